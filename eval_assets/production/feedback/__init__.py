"""The feedback gate: production's confidence, held against what really happened."""

from eval_assets.production.feedback.sources import check_feedback, check_sources

__all__ = ["check_feedback", "check_sources"]
