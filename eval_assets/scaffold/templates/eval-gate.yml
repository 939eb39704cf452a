name: Eval gate

on:
  pull_request:
  merge_group: # a merge queue waits for each required check

permissions:
  contents: read
  actions: read # to download the daily run's evidence

concurrency:
  group: eval-gate-${{ github.ref }}
  cancel-in-progress: true

env:
  # Where eval-assets is installed from. Set this repository variable to a git URL or a path.
  EVAL_ASSETS_REQUIREMENT: %%requirement
  EVAL_ASSETS_PROJECT: %%project

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      BASE: ${{ github.event.merge_group.base_sha || format('origin/{0}', github.base_ref) }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
%%setup
      - name: Fetch the daily run's evidence
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          runs=$(gh run list --workflow eval-daily.yml --event schedule --status completed \
            --limit 7 --json databaseId --jq '.[].databaseId') || runs=""
          for run in $runs; do
            if gh run download "$run" --name eval-evidence --dir "$RUNNER_TEMP/evidence"; then
              echo "EVIDENCE=$RUNNER_TEMP/evidence/coverage.json" >> "$GITHUB_ENV"
              gh run download "$run" --name eval-replies --dir "$EVAL_ASSETS_PROJECT/.state/replies" ||
                echo "::notice::The daily run left no replies, so every request is sent."
              exit 0
            fi
          done
          echo "::notice::No daily run has published evidence. The committed coverage.json is used."
      - name: Run the evals that this change touches
        id: evals
        # The keys that live targets and a hosted judge need:
        # env:
        #   OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
        #   JUDGE_API_KEY: ${{ secrets.JUDGE_API_KEY }}
        run: eval-assets run --changed "$BASE" ${EVIDENCE:+--evidence "$EVIDENCE"}
      - name: Gate
        if: ${{ !cancelled() && steps.evals.outcome != 'skipped' }}
        run: |
          options=(--base "$BASE" --markdown "$RUNNER_TEMP/gate/summary.md")
          options+=(--sarif "$RUNNER_TEMP/gate/gate.sarif" --junit "$RUNNER_TEMP/gate/gate.xml")
          status=0
          eval-assets gate "${options[@]}" ${EVIDENCE:+--evidence "$EVIDENCE"} || status=$?
          if [ -f "$RUNNER_TEMP/gate/summary.md" ]; then
            cat "$RUNNER_TEMP/gate/summary.md" >> "$GITHUB_STEP_SUMMARY"
          fi
          exit "$status"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: eval-gate
          path: ${{ runner.temp }}/gate
          if-no-files-found: ignore
          overwrite: true
%%save_models

  # A job of its own, so that the change's code never runs with the right to write. A pull request
  # from a fork gets no such right, and has the job summary alone.
  comment:
    needs: gate
    if: ${{ !cancelled() && github.event.pull_request.head.repo.full_name == github.repository }}
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      actions: read
      pull-requests: write
    steps:
      - name: Post the summary, or update it
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          NUMBER: ${{ github.event.pull_request.number }}
          MARKER: "%%marker"
        run: |
          gh run download "$GITHUB_RUN_ID" --name eval-gate || true
          if [ ! -f summary.md ]; then
            log="$GITHUB_SERVER_URL/$GH_REPO/actions/runs/$GITHUB_RUN_ID"
            printf '%s\n\n## PR gate ERROR\n\nIt did not finish: %s\n' "$MARKER" "$log" > summary.md
          fi
          ours='.[] | select(.user.login == "github-actions[bot]" and (.body | startswith(env.MARKER)))'
          ids=$(gh api --paginate "repos/$GH_REPO/issues/$NUMBER/comments" --jq "$ours | .id")
          if [ -n "$ids" ]; then
            gh api --method PATCH "repos/$GH_REPO/issues/comments/${ids%%$'\n'*}" -F body=@summary.md --silent
          else
            gh api "repos/$GH_REPO/issues/$NUMBER/comments" -F body=@summary.md --silent
          fi
