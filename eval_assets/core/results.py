"""What a run of a binding came to. History, `coverage.json` and the reports all hold these."""

import operator
import secrets
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import compress
from typing import NamedTuple

import msgspec
from msgspec.structs import astuple, replace

from eval_assets.core.cases import ASSERTION_PREFIX
from eval_assets.core.grades import CaseStatus, GradedCase, Status, Tier, status_at_bar, worst
from eval_assets.core.mutants import MutatedSite, Mutation
from eval_assets.core.seen import Evidence, Exercised, Seen, ZonedTime

SCHEME = 2  # how fingerprints are made
OWN_CASES = "cases"  # the group of those that are no assertion about the whole set
ANY_ANSWER = "any answer"  # the stratum of cases that would pass whatever was answered
_MUST_PASS = "cases that must pass"
_REPLACED_KEPT = 8


class Fingerprint(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What a binding tests, in parts, so that a change can be named."""

    scheme: int = 1
    cases: str = ""
    checks: str = ""
    judge: str = ""
    models: str = ""
    code: str = ""
    imports: str = ""
    files: str = ""  # those that the target was seen to use
    packages: str = ""

    def changes_since(self, earlier: "Fingerprint") -> list[str]:
        """The names of the parts that differ."""
        parts = self.__struct_fields__[1:]
        return [part for part in parts if getattr(self, part) != getattr(earlier, part)]


class RecordedOutputs(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Digests of a golden set's outputs, and of the code that they were recorded with."""

    code: str = ""
    ids: str
    outputs: str
    sample: str  # "case:output" for some cases, by which they are known when others come or go
    sites: list[str] = []  # the ids of the model calls that `record` saw behind them

    def same_outputs(self, other: "RecordedOutputs") -> bool:
        """Adding or removing a case records nothing again."""
        if self.ids == other.ids:
            return self.outputs == other.outputs
        ours, theirs = (
            dict(x.partition(":")[::2] for x in s.sample.split()) for s in (self, other)
        )
        shared = ours.keys() & theirs.keys()
        return bool(shared) and all(ours[case] == theirs[case] for case in shared)


class Spend(msgspec.Struct, frozen=True, omit_defaults=True):
    """Calls made and what they cost. One unpriced call makes the cost unknown."""

    calls: int = 0
    tokens: int = 0
    priced_usd: float = 0.0
    unpriced_calls: int = 0
    estimated_usd: float = 0.0  # for those of them whose model has a price, by their length

    @property
    def capped_usd(self) -> float:
        """What counts against the cap in dollars."""
        return self.priced_usd + self.estimated_usd

    @property
    def cost_usd(self) -> float | None:
        return None if self.unpriced_calls else self.priced_usd

    def row(self) -> dict[str, object]:
        return {"calls": self.calls, "tokens": self.tokens, "cost_usd": self.cost_usd}

    def __add__(self, other: "Spend") -> "Spend":
        return Spend(*map(operator.add, astuple(self), astuple(other)))

    def __sub__(self, other: "Spend") -> "Spend":
        return Spend(*map(operator.sub, astuple(self), astuple(other)))


class Flake(msgspec.Struct, frozen=True, kw_only=True):
    """A deterministic gate that did not give the same answer on every repeat."""

    gate: str
    tier: Tier | None
    pass_rates: list[float]
    variance: float
    cases: list[str]


class Origin(msgspec.Struct, frozen=True):
    """When an eval ran, and where history holds its cases."""

    ran_at: datetime
    sequence: int = 0


class Discordance(msgspec.Struct, frozen=True):
    """Of the cases that two evals share, how many only one of them passed."""

    only_first: int
    only_second: int


class Tally(NamedTuple):
    """Some cases of an eval, counted."""

    passed: int
    errored: int
    total: int


def case_key(case_id: str) -> str:
    """Stands for a case in stored results. An imported id can hold what a user wrote."""
    return f"{zlib.crc32(case_id.encode(errors='replace')):08x}"


def case_keys(cases: Iterable[GradedCase]) -> str:
    """As one line of `coverage.json`, however many they are."""
    return " ".join(sorted(case_key(case.id) for case in cases))


class EvalResult(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One binding on one tier."""

    tier: Tier | None
    status: Status
    bar: float
    passed: int = 0
    failed: int = 0
    errored: int = 0
    critical_failed: int = 0
    critical_errored: int = 0
    # Each meets the bar alone. None where the counts alone did not decide the status.
    groups: dict[str, Tally] | None = None
    cause: str = ""  # what the counts do not say
    model: str | None = None
    spend: Spend = Spend()
    unstable: list[str] = []  # cases that flipped between a target's repeats
    failing: str = ""  # `case_keys` of those that did not pass. Release 0.1.0 kept none
    passing: str = ""  # and of the rest, for another tool's cases, which no golden set lists
    carried_from: Origin | None = None  # for a tier that came in an earlier result file

    @property
    def total(self) -> int:
        return self.passed + self.failed + self.errored

    @property
    def accuracy(self) -> float | None:
        return self.passed / self.total if self.total else None

    @property
    def has_no_score(self) -> bool:
        """Whether errors left it with no verdict. Its accuracy then only measures the outage."""
        return bool(self.errored) and not self.status.concluded

    def held_to(self, bar: float) -> "EvalResult":
        """This result under today's bar, which may have moved since."""
        if bar == self.bar or not self.status.concluded:
            return self
        if self.groups is not None:
            return replace(self, bar=bar)._decided()
        if self.status is Status.FAILED:
            return self
        status = status_at_bar(self.passed, self.errored, self.total, bar)
        return replace(self, status=status, bar=bar)

    @classmethod
    def of(cls, cases: Sequence[GradedCase], *, tier: Tier | None, bar: float) -> "EvalResult":
        """Hold cases to the bar: together, apart from what is asserted of the whole set, each
        stratum alone, and each critical one. Cases that take any answer carry no others."""
        statuses = [case.status for case in cases]
        counts = Counter(
            (status, case.stratum, case.critical, case.id.startswith(ASSERTION_PREFIX))
            for case, status in zip(cases, statuses, strict=True)
        )
        everything: Counter[CaseStatus] = Counter()
        critical: Counter[CaseStatus] = Counter()
        groups: dict[str, Counter[CaseStatus]] = {}
        kinds = {name == ANY_ANSWER for _, name, _, is_assertion in counts if not is_assertion}
        mixed = len(kinds) > 1 or any(is_assertion for *_, is_assertion in counts)
        for (status, stratum, is_critical, is_assertion), count in counts.items():
            everything[status] += count
            critical[status] += count * is_critical
            is_apart = is_assertion or (stratum == ANY_ANSWER and len(kinds) > 1)
            own = OWN_CASES if mixed and not is_apart else None
            for name in filter(None, [own, None if stratum == ANY_ANSWER else stratum]):
                groups.setdefault(name, Counter())[status] += count
        return cls(
            tier=tier,
            status=Status.ERROR,
            bar=bar,
            passed=everything[CaseStatus.PASSED],
            failed=everything[CaseStatus.FAILED],
            errored=everything[CaseStatus.ERRORED],
            critical_failed=critical[CaseStatus.FAILED],
            critical_errored=critical[CaseStatus.ERRORED],
            failing=case_keys(compress(cases, (s is not CaseStatus.PASSED for s in statuses))),
            groups={name: _tally(counted) for name, counted in groups.items()}
            | ({_MUST_PASS: _tally(critical)} if critical.total() else {}),
        )._decided()

    def _decided(self) -> "EvalResult":
        statuses = [status_at_bar(self.passed, self.errored, self.total, self.bar)]
        causes = [] if self.total else ["no graded cases"]
        for name, tally in (self.groups or {}).items():
            statuses.append(status_at_bar(*tally, 1.0 if name == _MUST_PASS else self.bar))
            if statuses[-1] is not Status.PASSED:
                causes.append(f"{name}: {tally.passed} of {tally.total} passed")
        return replace(self, status=worst(statuses), cause="; ".join(causes))


def _tally(counted: Counter[CaseStatus]) -> Tally:
    return Tally(counted[CaseStatus.PASSED], counted[CaseStatus.ERRORED], counted.total())


class FileResult(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What one result file came to on one tier, and what is known of when it ran."""

    digest: str
    path: str
    arrived: ZonedTime
    stamp: ZonedTime | None = None  # its own time
    clock: str = ""  # that the stamp was read from
    task: str = ""
    to_rerun: str = ""  # keys of the tests that did not pass, and that no later file has run
    of_earlier_code: bool = False  # it only holds the place of what has yet to run again
    result: EvalResult


class BindingRun(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One run of one binding, on each of its tiers."""

    binding: str  # the binding's key in `Project.bindings`
    component_id: str
    dimension: str
    ran_at: datetime
    evidence: Evidence
    fingerprint: Fingerprint
    evals: list[EvalResult]
    id: str = ""
    replaces: list[str] = []  # the ids of earlier results of this version
    flakes: list[Flake] = []
    mutation: Mutation | None = None
    # Only in what `mutate --inside` stores. That has no evals, and stands beside the verdict.
    mutated_sites: list[MutatedSite] = []
    seen: Seen | None = None  # none where nothing could be watched
    exercised: Exercised = Exercised()
    recorded: RecordedOutputs | None = None  # where those were graded
    between_tiers: Discordance | None = None  # std first
    judge_spend: Spend = Spend()
    file_digest: str | None = None  # of the result file, for an imported run
    files: list[FileResult] = []  # those that no later file has replaced
    replaced_files: list[str] = []  # the digests of the others that could come up again
    sequence: int = 0  # where history holds its cases; 0 for evidence from a file
    previous: int = 0  # the sequence of the run before it

    @property
    def concluded(self) -> bool:
        """Whether this counts as a run: every tier passed or failed."""
        return bool(self.evals) and all(result.status.concluded for result in self.evals)

    @property
    def failed(self) -> bool:
        """Whether a tier missed the bar, or a gate was flaky."""
        return bool(self.flakes) or any(result.status is Status.FAILED for result in self.evals)

    @property
    def identity(self) -> str:
        """Its id. A result from before there were ids is known by its time."""
        return self.id or self.ran_at.isoformat()

    @property
    def ran_target(self) -> bool:
        """Whether the application ran, live or on replayed replies."""
        return self.evidence in (Evidence.LIVE, Evidence.REPLAYED)

    @property
    def rests_on_old_answers(self) -> bool:
        """Whether any output or reply was not given in this run."""
        return self.evidence is Evidence.RECORDED or bool(self.seen and self.seen.replayed)

    def supersedes(self, earlier: "BindingRun") -> bool:
        """An outage ends no verdict, and old replies or outputs say nothing of a live failure."""
        if self.mutated_sites or earlier.mutated_sites:
            return bool(self.mutated_sites and earlier.mutated_sites)
        if earlier.failed and earlier.evidence is Evidence.LIVE:
            return self.concluded and not self.rests_on_old_answers
        if earlier.failed and earlier.evidence is Evidence.REPLAYED:
            return self.concluded and self.evidence is not Evidence.RECORDED
        return self.concluded or not (earlier.concluded or earlier.failed)

    def after(self, earlier: Iterable["BindingRun"]) -> "BindingRun":
        """This result, marked as coming after these results of its version."""
        replaced = [run for run in earlier if self.supersedes(run) and run.identity != self.id]
        direct = dict.fromkeys([*(run.identity for run in replaced), *self.replaces])
        inherited = [id for run in replaced for id in run.replaces if id not in direct]
        ids = [*direct, *dict.fromkeys(inherited)][: max(len(direct), _REPLACED_KEPT)]
        return replace(self, id=self.id or secrets.token_hex(4), replaces=ids)

    def held_to(self, bar: float) -> "BindingRun":
        """Each tier under today's bar."""
        return replace(self, evals=[result.held_to(bar) for result in self.evals])

    def serving_tier(self, declared: Tier | None) -> Tier | None:
        """What was seen outranks what is declared."""
        return Tier.STD if self.seen and self.seen.ships_cheap_tier else declared

    def on(self, tier: Tier | None) -> EvalResult | None:
        return next((result for result in self.evals if result.tier == tier), None)

    def origin_of(self, result: EvalResult) -> Origin:
        return result.carried_from or Origin(self.ran_at, self.sequence)

    @property
    def oldest_ran_at(self) -> datetime:
        """Evidence is as old as its oldest tier, and its oldest reply."""
        times = [self.origin_of(result).ran_at for result in self.evals] or [self.ran_at]
        return min(filter(None, [*times, self.seen.replies_from if self.seen else None]))

    def row(self, result: EvalResult) -> dict[str, object]:
        """One of its evals, flat: as `run --json`, history and Dagster's tables show it."""
        return {
            "binding": self.binding,
            "component_id": self.component_id,
            "dimension": self.dimension,
            "tier": result.tier,
            "status": result.status,
            "passed": result.passed,
            "failed": result.failed,
            "errored": result.errored,
            "total": result.total,
            "accuracy": result.accuracy,
            "bar": result.bar,
            "model": result.model,
            "evidence": self.evidence,
            "cause": result.cause or None,
        }
