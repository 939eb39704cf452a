"""The coverage score over time."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta

import msgspec

from eval_assets.records.outcomes import meets


class Trend(msgspec.Struct, frozen=True, kw_only=True):
    weeks: list[tuple[date, float]]  # each week's Monday, and its last score
    goal: float
    floor: float
    goal_first_met: date | None
    previous_score: float | None  # of the run before this one


def trend_of(scores: Sequence[tuple[datetime, float]], *, goal: float, floor: float) -> Trend:
    """`scores` holds one for each run, in the order recorded, and ends with this run's."""
    in_time_order = sorted(scores, key=lambda score: score[0])
    weekly = {at.date() - timedelta(at.weekday()): score for at, score in in_time_order}
    return Trend(
        weeks=list(weekly.items()),
        goal=goal,
        floor=floor,
        goal_first_met=min((at.date() for at, score in scores if meets(score, goal)), default=None),
        previous_score=scores[-2][1] if len(scores) > 1 else None,
    )
