name: Eval daily run

on:
  schedule:
    - cron: "0 6 * * *"
  workflow_dispatch:

permissions:
  contents: read
  actions: read # to download the history

concurrency:
  group: eval-daily

env:
  # Where eval-assets is installed from. Set this repository variable to a git URL or a path.
  EVAL_ASSETS_REQUIREMENT: %%requirement
  EVAL_ASSETS_PROJECT: %%project
  HISTORIES: repos/${{ github.repository }}/actions/artifacts?name=eval-history&per_page=100
  # The newest first. A fork can upload an artifact of the same name from a branch of the same name.
  OF_THIS_BRANCH: >-
    .artifacts | sort_by(.created_at) | reverse | .[] | select(.expired | not)
    | select(.workflow_run | .head_branch == env.GITHUB_REF_NAME
    and .head_repository_id == .repository_id)

jobs:
  run:
    runs-on: ubuntu-latest
    timeout-minutes: 180
    outputs:
      history: ${{ steps.history.outputs.artifact-id }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
%%setup
      # Each run hands the history to the next in an artifact. If GitHub cannot be asked for it,
      # this step fails, so that an empty history never takes its place.
      - name: Restore the history
        run: |
          runs=$(gh api "$HISTORIES" --jq "$OF_THIS_BRANCH | .workflow_run.id")
          if [ -n "$runs" ]; then
            gh run download "${runs%%$'\n'*}" --name eval-history --dir "$EVAL_ASSETS_PROJECT/.state"
          elif [ "$GITHUB_RUN_NUMBER" -gt 1 ]; then
            lost="No earlier run's history is left on this branch, so trends and alerts start again."
            echo "::warning title=The eval history was lost::$lost"
            echo "**The eval history was lost.** $lost" >> "$GITHUB_STEP_SUMMARY"
          fi
        env:
          GH_TOKEN: ${{ github.token }}
      - name: Run the evals
        id: evals
        # The keys that live targets and a hosted judge need:
        # env:
        #   OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
        #   JUDGE_API_KEY: ${{ secrets.JUDGE_API_KEY }}
        run: eval-assets run --due
      # A failing day publishes its evidence, history and report too.
      - name: Write the evidence
        id: evidence
        if: ${{ !cancelled() && steps.evals.outcome != 'skipped' }}
        run: eval-assets audit --write
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() && steps.evidence.outcome == 'success' }}
        with:
          name: eval-evidence
          overwrite: true
          path: ${{ env.EVAL_ASSETS_PROJECT }}/coverage.json
      # Pull requests are given these replies again, where they make the same requests.
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() && steps.evidence.outcome == 'success' }}
        with:
          name: eval-replies
          overwrite: true
          path: ${{ env.EVAL_ASSETS_PROJECT }}/.state/replies
          include-hidden-files: true
          if-no-files-found: ignore
          retention-days: 8
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() && steps.evals.outcome != 'skipped' }}
        with:
          name: eval-report
          overwrite: true
          path: ${{ env.EVAL_ASSETS_PROJECT }}/.state/reports
          include-hidden-files: true
      - name: Save the history
        id: history
        uses: actions/upload-artifact@v7
        if: ${{ !cancelled() && steps.evals.outcome != 'skipped' }}
        with:
          name: eval-history
          path: |
            ${{ env.EVAL_ASSETS_PROJECT }}/.state
            !${{ env.EVAL_ASSETS_PROJECT }}/.state/runs
            !${{ env.EVAL_ASSETS_PROJECT }}/.state/reports/runs
          include-hidden-files: true
          overwrite: true
          retention-days: 90
%%save_models

  # A job of its own, so that the application's code never runs with the right to delete.
  tidy:
    needs: run
    if: ${{ !cancelled() && needs.run.outputs.history }}
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      actions: write
    steps:
      - name: Keep the three newest histories
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          ids=$(gh api "$HISTORIES" --jq "$OF_THIS_BRANCH | .id")
          for id in $(tail -n +4 <<<"$ids"); do
            gh api --method DELETE "repos/$GITHUB_REPOSITORY/actions/artifacts/$id"
          done
