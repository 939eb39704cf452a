"""The bar, and the words for how a case, an eval or a command ended."""

from collections.abc import Iterable
from enum import StrEnum

BAR = 0.80
ROUNDING = 1e-9


def meets(value: float, threshold: float) -> bool:
    """Whether `value` reaches `threshold`, inclusive, allowing for rounding. NaN never does."""
    return value >= threshold - ROUNDING


class Tier(StrEnum):
    STD = "std"
    DEEP = "deep"


class CaseStatus(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    ERRORED = "errored"


class Status(StrEnum):
    """How an eval, a check or a whole command ended."""

    PASSED = "passed"
    FAILED = "failed"
    ERROR = "error"
    DEFERRED = "deferred"

    @property
    def concluded(self) -> bool:
        """Whether there is a verdict. Only such an eval counts as a run."""
        return self in (Status.PASSED, Status.FAILED)

    @property
    def exit_code(self) -> int:
        return {Status.PASSED: 0, Status.FAILED: 1}.get(self, 2)


def worst(statuses: Iterable[Status]) -> Status:
    """A failure outranks an error, which outranks a pass. Deferred counts as an error."""
    seen = set(statuses)
    if Status.FAILED in seen:
        return Status.FAILED
    return Status.PASSED if seen <= {Status.PASSED} else Status.ERROR


def status_at_bar(passed: int, errored: int, total: int, bar: float) -> Status:
    """Errored cases stay in the denominator, and make an error only where they could matter."""
    if total == 0:
        return Status.ERROR
    if meets(passed / total, bar):
        return Status.PASSED
    return Status.ERROR if meets((passed + errored) / total, bar) else Status.FAILED
