"""Tests of whether a value now asks less than it did before."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from eval_assets.core.grades import meets

Laxer = Callable[[Any, Any], bool]


def lower(before: Any, after: Any) -> bool:
    """For a floor, where none is the laxest."""
    if isinstance(before, int | float) and isinstance(after, int | float):
        return not meets(after, before)
    return changed_once_set(before, after)


def higher(before: Any, after: Any) -> bool:
    """For a cap, where none is the laxest."""
    if isinstance(before, timedelta) and isinstance(after, timedelta):
        return after > before
    if isinstance(before, int | float) and isinstance(after, int | float):
        return not meets(before, after)
    return changed_once_set(before, after)


def fewer(before: Any, after: Any) -> bool:
    """For a list of what is asked."""
    return any(item not in (after or ()) for item in before or ())


def more(before: Any, after: Any) -> bool:
    """For a list of what is let through."""
    return fewer(after, before)


def wider(before: Any, after: Any) -> bool:
    """For a list of what is allowed, where none allows anything."""
    return before is not None and (after is None or more(before, after))


def dropped(before: Any, after: Any) -> bool:
    """For a switch that asks something."""
    return bool(before) and not after


def added(before: Any, after: Any) -> bool:
    """For a switch that excuses something."""
    return dropped(after, before)


def changed(before: Any, after: Any) -> bool:
    """For a value with no plainly stricter direction."""
    return bool(before != after)


def changed_once_set(before: Any, after: Any) -> bool:
    """The same, where none asks nothing."""
    return before is not None and changed(before, after)


def never(before: Any, after: Any) -> bool:
    """For a value that asks nothing."""
    return False
