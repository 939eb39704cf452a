"""Calling the application under test, or reading what it was recorded to say."""

from eval_assets.targets.opening import items_from, open_target
from eval_assets.targets.planning import (
    CannotStart,
    OpenTarget,
    estimate_calls,
    goes_live,
    is_live,
    tiers_of,
    uses_model,
)

__all__ = [
    "CannotStart",
    "OpenTarget",
    "estimate_calls",
    "goes_live",
    "is_live",
    "items_from",
    "open_target",
    "tiers_of",
    "uses_model",
]
