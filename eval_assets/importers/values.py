"""Single values as other tools spell them: numbers, times, verdicts and data in a cell."""

import math
from collections.abc import Iterable
from datetime import datetime

from eval_assets.project.schema import to_moment
from eval_assets.records.outcomes import CaseStatus


def number(value: object) -> float | None:
    """A finite number, or text that spells one. Anything else is unknown."""
    if not isinstance(value, int | float | str):
        return None
    try:
        parsed = float(value)
    except (ValueError, OverflowError):
        return None
    return parsed if math.isfinite(parsed) else None


def count(value: object) -> int | None:
    parsed = number(value)
    return None if parsed is None or not 0 <= parsed < 2**63 else int(parsed)


def milliseconds(seconds: object) -> float | None:
    parsed = number(seconds)
    return None if parsed is None else number(parsed * 1000)


def earliest(stamps: Iterable[object]) -> datetime | None:
    """When a run began. A time that cannot be read is an error: it could hide an old file."""
    return min((to_moment(stamp) for stamp in set(stamps) if stamp), default=None)


def verdict(success: object) -> CaseStatus | None:
    if not isinstance(success, bool):
        return None
    return CaseStatus.PASSED if success else CaseStatus.FAILED
