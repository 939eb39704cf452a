"""Golden sets: ours or another tool's, in any of their formats."""

from eval_assets.golden.loading import NoCases, has_rubrics, load_golden

__all__ = ["NoCases", "has_rubrics", "load_golden"]
