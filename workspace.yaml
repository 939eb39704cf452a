# `dagster dev` in this checkout serves the example project in data/.
load_from:
  - python_module: eval_assets.definitions
