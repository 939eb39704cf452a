"""Holding a score to the bar, and a case with its checks."""

from dataclasses import dataclass
from typing import Any

import msgspec

from eval_assets.core.responses import Usage
from eval_assets.core.statuses import BAR as BAR
from eval_assets.core.statuses import CaseStatus as CaseStatus
from eval_assets.core.statuses import Status as Status
from eval_assets.core.statuses import Tier as Tier
from eval_assets.core.statuses import worst as worst
from eval_assets.core.traces import Trace

ROUNDING = 1e-9


def meets(value: float, threshold: float) -> bool:
    """Whether `value` reaches `threshold`, inclusive, allowing for rounding. NaN never does."""
    return value >= threshold - ROUNDING


def beside(value: float, threshold: float) -> str:
    """Two decimals, or as many as show which side of the threshold it is on: 0.796, not 0.80."""
    spellings = (f"{value:.{places}f}" for places in range(2, 10))
    side = meets(value, threshold)
    return next((text for text in spellings if meets(float(text), threshold) == side), str(value))


def status_at_bar(passed: int, errored: int, total: int, bar: float) -> Status:
    """Errored cases stay in the denominator, and make an error only where they could matter."""
    if total == 0:
        return Status.ERROR
    if meets(passed / total, bar):
        return Status.PASSED
    return Status.ERROR if meets((passed + errored) / total, bar) else Status.FAILED


@dataclass(frozen=True, slots=True)
class GateResult:
    """A gate's score from 0 to 1, and a reason that names the offender."""

    score: float
    reason: str = ""

    @property
    def passed(self) -> bool:
        return meets(self.score, 1.0)

    def __bool__(self) -> bool:
        # `if check_read_only_sql(sql):` must not wave a failure through.
        return self.passed


class Check(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """What one gate or metric made of one case."""

    name: str
    status: CaseStatus
    score: float | None = None
    reason: str = ""
    unsupported: tuple[str, ...] = ()  # sentences of the output, verbatim

    @classmethod
    def errored(cls, name: str, reason: str) -> "Check":
        return cls(name, CaseStatus.ERRORED, None, reason)


class GradedCase(msgspec.Struct, omit_defaults=True, gc=False):
    """A case with its checks, or one assertion about a whole set.

    A `critical` one must pass whatever the accuracy. Those that share a `stratum` must meet the
    bar among themselves too, so that many easy cases cannot outvote them.
    """

    id: str
    checks: list[Check]
    critical: bool = False
    stratum: str | None = None
    input: Any = None
    output: Any = None
    usage: Usage | None = None
    context: list[str] | None = None
    trace: Trace | None = None

    @property
    def status(self) -> CaseStatus:
        """One failed check settles it. A case that nothing checked is never a pass."""
        if len(self.checks) == 1:  # as in most cases, of which there may be very many
            return self.checks[0].status
        status = CaseStatus.PASSED if self.checks else CaseStatus.ERRORED
        for check in self.checks:
            if check.status is CaseStatus.FAILED:
                return CaseStatus.FAILED
            if check.status is CaseStatus.ERRORED:
                status = CaseStatus.ERRORED
        return status

    @property
    def reason(self) -> str:
        return "; ".join(
            f"{check.name}: {check.reason}"
            for check in self.checks
            if check.status is not CaseStatus.PASSED
        )
