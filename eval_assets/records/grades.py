"""Graded cases: the one record that gates, judges and imported files all produce."""

from dataclasses import dataclass
from typing import Any

import msgspec

from eval_assets.records.outcomes import CaseStatus, meets
from eval_assets.records.responses import Usage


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

    @property
    def status(self) -> CaseStatus:
        """One failed check settles it. A case that nothing checked is never a pass."""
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
