"""How a state looks, and where a chart's marks go. A sign stands beside each colour."""

import math
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from eval_assets.core.verdicts import Finding, Verdict
from eval_assets.coverage.changes import Trend
from eval_assets.coverage.matrix import Cell, Coverage
from eval_assets.production.cost.records import DaySpend, SpendReport


class Tone(StrEnum):
    """Each value is a class in the style sheet."""

    PASSED = "passed"
    DECLARED = "declared"
    ALERT = "alert"
    PARTIAL = "partial"
    UNCOVERED = "uncovered"
    ERROR = "error"
    FAILED = "failed"

    @property
    def sign(self) -> str:
        return _SIGNS[self]


_SIGNS = {
    Tone.PASSED: "✓",
    Tone.DECLARED: "◇",
    Tone.ALERT: "▲",
    Tone.PARTIAL: "◐",
    Tone.UNCOVERED: "○",
    Tone.ERROR: "!",
    Tone.FAILED: "✕",
}
_OF_OUTCOMES = {"passed": Tone.PASSED, "failed": Tone.FAILED, "deep-only": Tone.ALERT}


def of_outcome(outcome: str) -> Tone:
    """For the status of a case, an eval or a run, or for a verdict."""
    return _OF_OUTCOMES.get(outcome, Tone.ERROR)


def of_cell(cell: Cell) -> Tone:
    """A covered cell looks green only if its eval passed and can fail."""
    outcome = of_outcome(cell.verdict) if cell.verdict else Tone.DECLARED
    if outcome in (Tone.FAILED, Tone.ERROR):
        return outcome
    if cell.is_gap:
        return Tone(cell.state)
    return Tone.ALERT if cell.catches_nothing else outcome


def of_coverage(cells: list[Cell]) -> Tone:
    """For a component, whatever its verdicts."""
    states = {cell.state for cell in cells} - {Coverage.NOT_APPLICABLE}
    if states == {Coverage.COVERED}:
        return Tone.PASSED
    return Tone.UNCOVERED if states == {Coverage.UNCOVERED} else Tone.PARTIAL


def of_trouble(cells: list[Cell]) -> Tone | None:
    """For a component with an eval that failed or could not be graded."""
    verdicts = {cell.verdict for cell in cells}
    if Verdict.FAILED in verdicts:
        return Tone.FAILED
    return Tone.ERROR if verdicts & {Verdict.ERROR, Verdict.DEFERRED} else None


def of_finding(finding: Finding) -> Tone:
    if finding.blocks:
        return of_outcome(finding.status)
    return Tone(finding.kind) if finding.kind in (Tone.PARTIAL, Tone.UNCOVERED) else Tone.ALERT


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
