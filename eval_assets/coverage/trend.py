"""The coverage score over time."""

from collections.abc import Sequence
from datetime import date, datetime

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
    import pandas as pd

    times, values = zip(*scores, strict=True)
    series = pd.Series(values, index=pd.DatetimeIndex(times)).sort_index(kind="stable")
    weekly = series.resample("W-MON", label="left", closed="left").last().dropna()
    return Trend(
        weeks=list(zip(pd.DatetimeIndex(weekly.index).date, weekly.tolist(), strict=True)),
        goal=goal,
        floor=floor,
        goal_first_met=min((at.date() for at, score in scores if meets(score, goal)), default=None),
        previous_score=values[-2] if len(values) > 1 else None,
    )
