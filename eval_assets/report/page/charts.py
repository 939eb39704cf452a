"""How a state looks, and where a chart's marks go. A sign stands beside each colour."""

import math
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from eval_assets.core.grades import Status
from eval_assets.core.verdicts import Finding, Verdict
from eval_assets.coverage.changes import Trend
from eval_assets.coverage.matrix import Cell, Coverage
from eval_assets.history.timelines import Point, Timeline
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


def of_component(cells: list[Cell]) -> Tone:
    """As its worst cell looks. It is uncovered only if all of them are."""
    tones = {of_cell(cell) for cell in cells if cell.state is not Coverage.NOT_APPLICABLE}
    worst = max(tones, key=list(Tone).index, default=Tone.DECLARED)
    return Tone.PARTIAL if worst is Tone.UNCOVERED and len(tones) > 1 else worst


def of_timeline(line: Timeline, verdict: Verdict | None) -> Tone:
    """A cheap tier that may miss the bar, and a slide that has not reached it, only alert."""
    if line.now.status is Status.FAILED and verdict is Verdict.DEEP_ONLY:
        return Tone.ALERT
    return Tone.ALERT if line.is_sliding else of_outcome(line.now.status)


def of_finding(finding: Finding) -> Tone:
    """The tone of a finding."""
    if finding.blocks:
        return of_outcome(finding.status)
    return Tone(finding.kind) if finding.kind in (Tone.PARTIAL, Tone.UNCOVERED) else Tone.ALERT


class Week(NamedTuple):
    """A point on the score's line."""

    x: float
    y: float
    monday: date
    score: float


@dataclass(frozen=True)
class TrendChart:
    """Where the marks of the score's chart go, in percent of its plot."""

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


class Dot(NamedTuple):
    """A result on a chart. One with no score has no height."""

    x: float
    y: float | None
    point: Point


class AccuracyChart:
    """An eval's timeline. Runs are evenly spaced, since several may share a day."""

    def __init__(self, line: Timeline) -> None:
        self._points, self._scores = line.points, [point.accuracy for point in line.points]
        least = min(score for score in {line.bar, *self._scores} if score is not None)
        self.lowest = max(0.0, math.floor((least - 0.05) * 10) / 10)
        self.first, self.last = self._dot(0), self._dot(len(self._points) - 1)
        self.onset = None if line.onset is None else self._dot(line.onset)
        self.path = self._path(0)
        self.path_since_onset = "" if line.onset is None else self._path(line.onset)

    def y(self, score: float) -> float:
        return round(100 * (1 - score) / (1 - self.lowest), 1)

    def dots(self, every: bool) -> list[Dot]:
        """Of every run, or only of the last and of those with no score."""
        places = enumerate(self._scores[:-1])
        return [*(self._dot(n) for n, score in places if every or score is None), self.last]

    def _dot(self, place: int) -> Dot:
        score, last = self._scores[place], len(self._scores) - 1
        x = round(100 * place / last, 1) if last else 50
        return Dot(x, None if score is None else self.y(score), self._points[place])

    def _path(self, start: int) -> str:
        """In `view_box`. It breaks off where a run has no score."""
        scores = enumerate(self._scores[start:], start)
        stops = ("|" if at is None else f"{n},{round(1000 - 1000 * at)}" for n, at in scores)
        return "".join(f"M{run.strip()}h0" for run in " ".join(stops).split("|") if run.strip())

    @property
    def view_box(self) -> str:
        """A unit is a run across, and a thousandth of accuracy down."""
        last, height = len(self._scores) - 1, round(1000 - 1000 * self.lowest)
        return f"0 0 {last} {height}" if last else f"-1 0 2 {height}"


class Bar(NamedTuple):
    """A day on the spend's chart."""

    x: float
    y: float
    spend: DaySpend


@dataclass(frozen=True)
class SpendChart:
    """Where the marks of the spend's chart go, in percent of its plot."""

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
