- id: eval-assets-scan
  name: No new model call without an eval
  description: Fails on a model call with no eval that is new in the commit, or since --from-ref.
  entry: eval-assets scan --pre-commit
  language: python
  pass_filenames: false
  always_run: true
  stages: [pre-commit, manual]
- id: eval-assets-gate
  name: Eval gate
  description: The whole PR gate, on the commit that is pushed. Run `eval-assets run --changed` first.
  entry: eval-assets gate --pre-commit
  args: [--base, origin/HEAD]
  language: python
  pass_filenames: false
  always_run: true
  stages: [pre-push]
