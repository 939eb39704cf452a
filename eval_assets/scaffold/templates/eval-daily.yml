name: Eval daily run

on:
  schedule:
    - cron: "0 6 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: eval-daily

env:
  # Where eval-assets is installed from. Set this repository variable to a git URL or a path.
  EVAL_ASSETS_REQUIREMENT: %%requirement
  EVAL_ASSETS_PROJECT: %%project

jobs:
  run:
    runs-on: ubuntu-latest
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
%%setup
      - name: Restore the history
        uses: actions/cache/restore@v4
        with:
          path: |
            ${{ env.EVAL_ASSETS_PROJECT }}/.state/history.duckdb*
            ${{ env.EVAL_ASSETS_PROJECT }}/.state/pending
            ${{ env.EVAL_ASSETS_PROJECT }}/.state/caches
            ${{ env.EVAL_ASSETS_PROJECT }}/.state/reports/coverage.json
          key: eval-history-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: eval-history-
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
      - uses: actions/upload-artifact@v5
        if: ${{ !cancelled() && steps.evidence.outcome == 'success' }}
        with:
          name: eval-evidence
          path: ${{ env.EVAL_ASSETS_PROJECT }}/coverage.json
      - uses: actions/upload-artifact@v5
        if: ${{ !cancelled() && steps.evals.outcome != 'skipped' }}
        with:
          name: eval-report
          path: ${{ env.EVAL_ASSETS_PROJECT }}/.state/reports
          include-hidden-files: true
      - name: Save the history
        uses: actions/cache/save@v4
        if: ${{ !cancelled() && steps.evals.outcome != 'skipped' }}
        with:
          path: |
            ${{ env.EVAL_ASSETS_PROJECT }}/.state/history.duckdb*
            ${{ env.EVAL_ASSETS_PROJECT }}/.state/pending
            ${{ env.EVAL_ASSETS_PROJECT }}/.state/caches
            ${{ env.EVAL_ASSETS_PROJECT }}/.state/reports/coverage.json
          key: eval-history-${{ github.run_id }}-${{ github.run_attempt }}
