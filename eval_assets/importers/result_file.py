"""What every format is read into, before any binding has a say."""

from collections import Counter
from datetime import datetime
from typing import Any, NamedTuple

import msgspec

from eval_assets.core.grades import CaseStatus
from eval_assets.core.responses import Usage

UTC_CLOCK = "UTC"  # of a time that names its zone
LOCAL_CLOCK = "local"


class Mark(msgspec.Struct, gc=False):
    """What the other tool made of one case on one metric: a score, a verdict, both or neither."""

    name: str
    score: float | None = None
    verdict: CaseStatus | None = None
    reason: str = ""
    lower_is_better: bool | None = None  # none where only its name can tell


class ImportedCase(msgspec.Struct, kw_only=True, gc=False):
    """One case, as the other tool graded it."""

    name: str  # as the tool gives it, so it may repeat
    marks: list[Mark] = []
    verdict: CaseStatus | None = None  # the tool's own, on the whole case
    skipped: bool = False
    critical: bool = False
    model: str | None = None
    label: str | None = None  # the user's own name for the model
    prompt: str | None = None
    input: Any = None
    output: Any = None
    usage: Usage | None = None


class TracedCall(NamedTuple):
    """One model call in a trace."""

    id: str
    model: str | None
    usage: Usage


class ResultFile(msgspec.Struct, frozen=True, kw_only=True):
    """One file of any tool."""

    format: str
    ran_at: datetime | None = None  # a time with no zone is read as UTC
    clock: str = UTC_CLOCK  # two times can be compared only if this is the same
    dated_by_name: bool = False
    task: str = ""  # where the tool names what ran, and writes a file for each
    variant: str = ""  # the settings that the task ran with
    cases: list[ImportedCase] = []
    calls: list[TracedCall] = []  # of a trace
    unfinished: str | None = None  # why the cases are not the whole run
    classes: frozenset[str] = frozenset()  # of tests, where a run can be split over files by them
    is_trace: bool = False
    reports_errors: bool = True  # whether the format can say that a case errored or was skipped

    def counts(self) -> dict[str, Any]:
        """The file's own verdicts. What it does not say is `None`, never zero."""
        tally = Counter(case.verdict for case in self.cases if not case.skipped)
        decided = tally[CaseStatus.PASSED] + tally[CaseStatus.FAILED]
        has_verdicts = self.reports_errors and (decided > 0 or not tally[None])
        counts = {
            "format": self.format,
            "cases": None if self.is_trace else len(self.cases),
            "passed": tally[CaseStatus.PASSED] if has_verdicts else None,
            "failed": tally[CaseStatus.FAILED] if has_verdicts else None,
            "errored": tally[CaseStatus.ERRORED] if self.reports_errors else None,
            "skipped": len(self.cases) - tally.total() if self.reports_errors else None,
        }
        if self.is_trace:
            for side in ("input_tokens", "output_tokens"):
                known = [n for call in self.calls if (n := getattr(call.usage, side)) is not None]
                counts[side] = sum(known) if known else None
            counts["calls"] = len(self.calls)
            counts["calls_without_usage"] = sum(call.usage.tokens is None for call in self.calls)
        return counts
