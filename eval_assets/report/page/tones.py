"""How a state looks. Each tone has a sign as well as a colour, so colour is never needed."""

from enum import StrEnum

from eval_assets.coverage.matrix import Cell, Coverage
from eval_assets.records.verdicts import Finding, Verdict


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
