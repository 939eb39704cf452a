name: Eval gate

on:
  pull_request:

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
      BASE: origin/${{ github.base_ref }}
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
        run: eval-assets run --changed "$BASE"
      - name: Gate
        if: ${{ !cancelled() && steps.evals.outcome != 'skipped' }}
        run: |
          options=(--base "$BASE" --markdown "$RUNNER_TEMP/gate/summary.md")
          options+=(--sarif "$RUNNER_TEMP/gate/gate.sarif" --junit "$RUNNER_TEMP/gate/gate.xml")
          if [ -f "$RUNNER_TEMP/evidence/coverage.json" ]; then
            options+=(--evidence "$RUNNER_TEMP/evidence/coverage.json")
          fi
          status=0
          eval-assets gate "${options[@]}" || status=$?
          if [ -f "$RUNNER_TEMP/gate/summary.md" ]; then
            cat "$RUNNER_TEMP/gate/summary.md" >> "$GITHUB_STEP_SUMMARY"
          fi
          exit "$status"
      - uses: actions/upload-artifact@v5
        if: ${{ !cancelled() }}
        with:
          name: eval-gate
          path: ${{ runner.temp }}/gate
          if-no-files-found: ignore
