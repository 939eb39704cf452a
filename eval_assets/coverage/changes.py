"""What is different since the last run."""

from collections.abc import Iterator, Mapping

import msgspec

from eval_assets.coverage.coverage_file import CoverageFile
from eval_assets.coverage.matrix import Coverage, Matrix
from eval_assets.records.verdicts import Standing, Verdict


class Change(msgspec.Struct, frozen=True, kw_only=True):
    """A cell in another state, or a binding with another verdict. `None` means absent."""

    subject: str
    before: str | None
    after: str | None
    worse: bool


def changes_since(
    earlier: CoverageFile, matrix: Matrix, standings: Mapping[str, Standing]
) -> list[Change]:
    """Those for the worse come first."""
    changes = [*_cell_changes(earlier, matrix), *_verdict_changes(earlier, standings)]
    return sorted(changes, key=lambda change: not change.worse)


def _cell_changes(earlier: CoverageFile, matrix: Matrix) -> Iterator[Change]:
    cells = {cell.name: cell for cell in matrix.applicable}
    for name, cell in cells.items():
        before = earlier.cells.get(name)
        if before != cell.label:
            was = Coverage(before.split()[0]) if before else Coverage.COVERED
            worse = cell.state.rank < was.rank
            yield Change(subject=name, before=before, after=cell.label, worse=worse)
    for name in sorted(earlier.cells.keys() - cells.keys()):
        yield Change(subject=name, before=earlier.cells[name], after=None, worse=False)


def _verdict_changes(earlier: CoverageFile, standings: Mapping[str, Standing]) -> Iterator[Change]:
    order = list(Verdict)
    for key, standing in standings.items():
        entry = earlier.bindings.get(key)
        was = entry.verdict if entry else Verdict.PASSED
        if was is not standing.verdict:
            worse = order.index(standing.verdict) < order.index(was)
            yield Change(
                subject=key, before=was if entry else None, after=standing.verdict, worse=worse
            )
