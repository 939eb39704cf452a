"""Coverage over time: what differs from the last run, and the score week by week."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date, datetime, timedelta

import msgspec

from eval_assets.core.grades import meets
from eval_assets.core.verdicts import Assessment, Verdict
from eval_assets.coverage.coverage_file import CoverageFile
from eval_assets.coverage.matrix import Coverage, Matrix


class Difference(msgspec.Struct, frozen=True, kw_only=True):
    """A cell in another state, or a binding with another verdict. `None` means absent."""

    subject: str
    before: str | None
    after: str | None
    worse: bool


def changes_since(
    earlier: CoverageFile, matrix: Matrix, assessments: Mapping[str, Assessment]
) -> list[Difference]:
    """Those for the worse come first."""
    changes = [*_cell_changes(earlier, matrix), *_verdict_changes(earlier, assessments)]
    return sorted(changes, key=lambda change: not change.worse)


def _cell_changes(earlier: CoverageFile, matrix: Matrix) -> Iterator[Difference]:
    cells = {cell.name: cell for cell in matrix.applicable}
    for name, cell in cells.items():
        before = earlier.cells.get(name)
        if before != cell.label:
            was = Coverage(before.split()[0]) if before else Coverage.COVERED
            worse = cell.state.rank < was.rank
            yield Difference(subject=name, before=before, after=cell.label, worse=worse)
    for name in sorted(earlier.cells.keys() - cells.keys()):
        yield Difference(subject=name, before=earlier.cells[name], after=None, worse=False)


def _verdict_changes(
    earlier: CoverageFile, assessments: Mapping[str, Assessment]
) -> Iterator[Difference]:
    order = list(Verdict)
    for key, assessment in assessments.items():
        entry = earlier.bindings.get(key)
        was = entry.verdict if entry else Verdict.PASSED
        if was and assessment.verdict and was is not assessment.verdict:
            worse = order.index(assessment.verdict) < order.index(was)
            yield Difference(
                subject=key, before=was if entry else None, after=assessment.verdict, worse=worse
            )


class Trend(msgspec.Struct, frozen=True, kw_only=True):
    """The score week by week, against its goal and its floor."""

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
