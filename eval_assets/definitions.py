"""The code location that `eval-assets ui` and `dagster dev` load."""

from eval_assets.defs.factory import own_code_location

defs = own_code_location()
