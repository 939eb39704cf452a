"""Golden sets: JSONL, JSON, YAML or CSV, in our shape, DeepEval's or LangSmith's."""

from eval_assets.golden.loading import NoCases, load_golden

__all__ = ["NoCases", "load_golden"]
