"""The bar, the tiers, and how things end. `--help` loads this, so it needs no library."""

from collections.abc import Iterable
from enum import StrEnum

BAR = 0.80


class Tier(StrEnum):
    """The cheap model, and the strong one."""

    STD = "std"
    DEEP = "deep"


class CaseStatus(StrEnum):
    """How a case or a check ended. Errored means that nobody could tell."""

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
