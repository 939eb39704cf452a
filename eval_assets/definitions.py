"""The code location that `eval-assets ui` and `dagster dev` load."""

from eval_assets.defs import build_definitions

defs = build_definitions()
