"""Where a chart's marks go, in percent of its plot, so that it fits any width with sharp text."""

import math
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from eval_assets.coverage.trend import Trend
from eval_assets.records.spending import DaySpend, SpendReport


class Week(NamedTuple):
    x: float
    y: float
    monday: date
    score: float


@dataclass(frozen=True)
class TrendChart:
    trend: Trend

    @property
    def lowest(self) -> float:
        """The bottom of the axis: a round figure under the floor, the goal and every score."""
        least = min(self.trend.floor, self.trend.goal, *(score for _, score in self.trend.weeks))
        return max(0.0, math.floor((least - 0.03) * 10) / 10)

    def y(self, score: float) -> float:
        return round(100 * (1 - score) / (1 - self.lowest), 2)

    @property
    def weeks(self) -> list[Week]:
        """Spaced by date, so that weeks with no run show as a longer step."""
        first, last = self.trend.weeks[0][0], self.trend.weeks[-1][0]

        def x(day: date) -> float:
            return round(100 * ((day - first) / (last - first)), 2) if last > first else 50

        return [Week(x(day), self.y(score), day, score) for day, score in self.trend.weeks]

    @property
    def labelled(self) -> list[Week]:
        """The first and the last week, and those that lie near the thirds."""
        weeks = self.weeks
        nearest = {x: min(weeks, key=lambda week: abs(week.x - x)) for x in (0, 33, 67, 100)}
        return [week for x, week in nearest.items() if abs(week.x - x) < 8] or weeks

    @property
    def goal_week(self) -> Week | None:
        met = self.trend.goal_first_met
        return max((week for week in self.weeks if met and week.monday <= met), default=None)


class Bar(NamedTuple):
    x: float
    y: float
    spend: DaySpend


@dataclass(frozen=True)
class SpendChart:
    report: SpendReport

    @property
    def highest(self) -> float:
        days = (day.totals.priced_usd for day in self.report.by_day)
        return max(self.report.daily_budget_usd or 0, *days)

    def y(self, usd: float) -> float:
        return round(100 * (1 - usd / (self.highest or 1)), 2)

    @property
    def step(self) -> float:
        return 100 / len(self.report.by_day)

    @property
    def bars(self) -> list[Bar]:
        """A day that cost next to nothing still shows."""
        return [
            Bar(round(index * self.step, 2), min(self.y(day.totals.priced_usd), 98), day)
            for index, day in enumerate(self.report.by_day)
        ]
