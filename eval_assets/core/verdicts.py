"""What a binding's evals come to together, and the findings that a run reports."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

import msgspec

from eval_assets.core.grades import Status, Tier, worst
from eval_assets.core.results import BindingRun, EvalResult

ALERT = Status.PASSED  # the status of a finding that blocks nothing


class Verdict(StrEnum):
    """Worst first."""

    FAILED = "failed"
    ERROR = "error"
    DEFERRED = "deferred"
    DEEP_ONLY = "deep-only"
    PASSED = "passed"

    @property
    def status(self) -> Status:
        """Deep-only is the one failed eval that blocks nothing."""
        return Status.PASSED if self is Verdict.DEEP_ONLY else Status(self.value)

    @property
    def blocks(self) -> bool:
        return self.status is not Status.PASSED


_WORST_FIRST = list(Verdict)


def worst_verdict(verdicts: Iterable[Verdict | None]) -> Verdict | None:
    """None if there is no verdict among them."""
    return min(filter(None, verdicts), key=_WORST_FIRST.index, default=None)


def verdict_of_tiers(evals: Sequence[EvalResult], serving_tier: Tier | None) -> Verdict:
    """O69. The cheap tier may miss the bar, unless it serves or misses a case that must pass."""
    by_tier = {result.tier: result for result in evals}
    std, deep = by_tier.get(Tier.STD), by_tier.get(Tier.DEEP)
    verdicts = {result.tier: Verdict(result.status.value) for result in evals}
    excusable = std and deep and not std.critical_failed and serving_tier is not Tier.STD
    if std and excusable and std.status is Status.FAILED:
        deep_failed = verdicts[Tier.DEEP] is Verdict.FAILED
        unsure = std.critical_errored and not deep_failed
        verdicts[Tier.STD] = Verdict.ERROR if unsure else Verdict.DEEP_ONLY
    return worst_verdict(verdicts.values()) or Verdict.ERROR


def verdict_of_run(run: BindingRun, serving_tier: Tier | None) -> Verdict:
    """A flaky gate fails its eval, whatever it scored."""
    if run.flakes:
        return Verdict.FAILED
    return verdict_of_tiers(run.evals, run.serving_tier(serving_tier))


class Credit(msgspec.Struct, frozen=True):
    """An eval was seen to exercise another component than its own, or checks a tool's call."""

    component_id: str
    passed: bool  # whether any case that did so passed


class Assessment(msgspec.Struct, frozen=True, kw_only=True):
    """Where one binding stands, on all the evidence.

    Results of another version are here only to show, and only where this version has none.
    """

    latest: BindingRun  # the result that speaks for it, however it ended
    last_run: BindingRun | None  # the one that does among those that ended passed or failed
    changed: list[str]  # the parts of what it tests that differ from `last_run`
    verdict: Verdict | None  # of `latest`; none when there is no result for this version
    outdated: bool = False  # `last_run` graded outputs that were recorded with other code
    inside: BindingRun | None = None  # what `mutate --inside` stored for this version
    credits: list[Credit] = []  # that `last_run` gives
    tools_on_the_way: list[str] = []  # the ids of those that it ran, and did not check

    @property
    def current_run(self) -> BindingRun | None:
        """`last_run`, if it tested the version at hand."""
        return None if self.changed else self.last_run

    @property
    def catches_nothing(self) -> bool:
        mutation = self.last_run.mutation if self.last_run else None
        return mutation is not None and mutation.catches_nothing


class Finding(msgspec.Struct, frozen=True, kw_only=True):
    """Something that a person should know. A run's status is the worst of its findings'.

    `message` holds names and figures only, since it goes to the webhook. Text from a case, a
    model or an exception belongs in `detail`.
    """

    kind: str
    subject: str  # with `kind`, the same for as long as the trouble lasts
    status: Status  # `PASSED` for an alert, which blocks nothing
    message: str
    detail: str = ""
    remedy: str = ""  # a sentence, then any lines of YAML
    rule: int | None = None  # of the PR gate, if it breaks one
    # What it is about, as a waiver would name it.
    component_id: str | None = None
    dimension: str | None = None
    module: str | None = None  # relative to the repository
    setting: str | None = None
    # Where to look.
    file: str | None = None  # relative to the repository
    line: int | None = None
    waiver: str | None = None  # the expiry and reason of what excuses it

    @property
    def cell(self) -> str | None:
        return "/".join(filter(None, (self.component_id, self.dimension))) or None

    @property
    def text(self) -> str:
        return "\n".join(filter(None, (self.message, self.detail)))

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.subject}"

    @property
    def blocks(self) -> bool:
        return self.status is not Status.PASSED

    @property
    def priority(self) -> str:
        return "P1" if self.blocks else "P2"


def status_of(findings: Iterable[Finding]) -> Status:
    """The worst status among the findings. With none, it is a pass."""
    return worst(finding.status for finding in findings)
