- id: eval-assets-scan
  name: No new model call without an eval
  description: Fails on a module that calls a model with no eval, unless HEAD already has it.
  entry: eval-assets scan --base HEAD
  language: python
  pass_filenames: false
  always_run: true
- id: eval-assets-gate
  name: Eval gate
  description: The whole PR gate. Run `eval-assets run --changed` first.
  entry: eval-assets gate
  args: [--base, origin/HEAD]
  language: python
  pass_filenames: false
  always_run: true
  stages: [pre-push]
