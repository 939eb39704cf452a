"""The coverage matrix as a record."""

from collections.abc import Iterable
from datetime import datetime
from enum import StrEnum

import msgspec

from eval_assets.core.seen import Evidence
from eval_assets.core.verdicts import Verdict
from eval_assets.project.graph import Dimension


class Coverage(StrEnum):
    """The state of a cell."""

    COVERED = "covered"
    PARTIAL = "partial"
    UNCOVERED = "uncovered"
    NOT_APPLICABLE = "n/a"

    @property
    def rank(self) -> int:
        """Higher is better."""
        return {Coverage.COVERED: 2, Coverage.PARTIAL: 1}.get(self, 0)


class Reason(StrEnum):
    """Why a cell is partial, furthest from covered first."""

    STALE = "stale"
    CHANGED = "changed"
    OUTDATED = "outdated"
    UNREACHED = "unreached"
    CATCHES_NOTHING = "catches nothing"
    DRIFT = "drift"


class Cell(msgspec.Struct, frozen=True, kw_only=True):
    """One component on one dimension, and how well an eval covers it."""

    component_id: str
    dimension: Dimension
    state: Coverage
    reason: Reason | None = None
    detail: str = ""  # why it is not covered, in words
    binding: str | None = None  # the one that decides it
    through: str | None = None  # the same, if it is another component's
    own_cases_fail: bool = False  # that eval passes, but none of its cases that get here does
    run_by: str | None = None  # of an uncovered tool: an eval that runs it, and checks no call
    results: str | None = None  # where that binding's result files go, if another tool runs it
    last_run_at: datetime | None = None
    evidence: Evidence | None = None
    verdict: Verdict | None = None  # the worst among the latest of its bindings
    catches_nothing: bool = False
    lapses_at: datetime | None = None  # when a covered cell turns partial, if left alone
    lapses_as: Reason | None = None

    @property
    def name(self) -> str:
        return f"{self.component_id}/{self.dimension}"

    @property
    def label(self) -> str:
        return f"{self.state} ({self.reason})" if self.reason else str(self.state)

    @property
    def is_gap(self) -> bool:
        return self.state in (Coverage.PARTIAL, Coverage.UNCOVERED)


def coverage_score(states: Iterable[Coverage]) -> float:
    """Covered ÷ applicable cells. Partial earns nothing. With no applicable cell it is 1."""
    applicable = [state for state in states if state is not Coverage.NOT_APPLICABLE]
    return round(applicable.count(Coverage.COVERED) / len(applicable), 4) if applicable else 1.0


class Matrix(msgspec.Struct, frozen=True):
    """Every component against every dimension."""

    cells: list[Cell]  # component by component, every dimension

    @property
    def score(self) -> float:
        return coverage_score(cell.state for cell in self.cells)

    @property
    def applicable(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.state is not Coverage.NOT_APPLICABLE]

    def count(self, state: Coverage) -> int:
        return sum(cell.state is state for cell in self.cells)

    @property
    def sentence(self) -> str:
        partial, uncovered = self.count(Coverage.PARTIAL), self.count(Coverage.UNCOVERED)
        return (
            f"Coverage {self.score:.1%}: {self.count(Coverage.COVERED)} of "
            f"{len(self.applicable)} cells covered, {partial} partial, {uncovered} uncovered."
        )

    def lapsing_by(self, deadline: datetime) -> list[tuple[datetime, Cell]]:
        """The covered cells that go stale or drift by then, soonest first."""
        lapses = [(cell.lapses_at, cell) for cell in self.cells if cell.lapses_at]
        return sorted((lapse for lapse in lapses if lapse[0] <= deadline), key=lambda x: x[0])

    def rows(self) -> dict[str, list[Cell]]:
        rows: dict[str, list[Cell]] = {}
        for cell in self.cells:
            rows.setdefault(cell.component_id, []).append(cell)
        return rows
