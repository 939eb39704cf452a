"""O69: the cheap tier against the strong one. The statistics inform, and never move the bar."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

import msgspec

from eval_assets.core.errors import BadInput
from eval_assets.core.grades import CaseStatus, GradedCase, Status, Tier, worst
from eval_assets.core.results import BindingRun, Discordance, EvalResult, Fingerprint
from eval_assets.core.scripts import each_turn
from eval_assets.core.seen import Evidence
from eval_assets.core.verdicts import Assessment, Verdict, verdict_of_tiers
from eval_assets.golden import load_golden
from eval_assets.project.folder import Project
from eval_assets.targets.planning import is_live

_Z = 1.9599639845400536  # the normal distribution's 97.5th percentile


def wilson_interval(passed: int, total: int) -> tuple[float, float] | None:
    """The 95% score interval for an accuracy. There is none for zero cases."""
    if total == 0:
        return None
    centre = passed + _Z**2 / 2
    margin = _Z * math.sqrt(passed * (total - passed) / total + _Z**2 / 4)
    scale = total + _Z**2
    return max(0.0, (centre - margin) / scale), min(1.0, (centre + margin) / scale)


def paired_p_value(discordance: Discordance) -> float:
    """McNemar's exact test, two-sided. With no discordant case it is 1."""
    fewer, more = sorted((discordance.only_first, discordance.only_second))
    n = fewer + more
    # In logarithms, since exact binomials of a million cases take minutes.
    scale = math.lgamma(n + 1) - n * math.log(2)
    terms = (
        math.exp(scale - math.lgamma(k + 1) - math.lgamma(n - k + 1)) for k in range(fewer + 1)
    )
    return min(1.0, 2 * math.fsum(terms))


def passes(cases: Iterable[GradedCase]) -> dict[str, bool]:
    """Whether each case passed, by its id."""
    return {case.id: case.status is CaseStatus.PASSED for case in cases}


def discordance(first: dict[str, bool], second: dict[str, bool]) -> Discordance | None:
    """Of the cases that both have, how many only one passed. None if they share none."""
    shared = first.keys() & second.keys()
    if not shared:
        return None
    return Discordance(
        only_first=sum(first[case] and not second[case] for case in shared),
        only_second=sum(second[case] and not first[case] for case in shared),
    )


class TierScore(msgspec.Struct, frozen=True, kw_only=True):
    """One tier's result in a row of the matrix."""

    accuracy: float | None
    result: EvalResult  # has no counts when a stored matrix gave only the accuracy

    @property
    def interval(self) -> tuple[float, float] | None:
        return wilson_interval(self.result.passed, self.result.total)

    @property
    def cost_per_thousand(self) -> float | None:
        spend = self.result.spend
        known = spend.calls and spend.cost_usd is not None
        return 1000 * spend.priced_usd / spend.calls if known else None


class TierRow(msgspec.Struct, frozen=True, kw_only=True):
    """One binding on both tiers."""

    graph: str  # the component's id
    binding: str | None
    std: TierScore
    deep: TierScore
    serving_tier: Tier | None = None
    p_value: float | None = None
    fingerprint: Fingerprint | None = None
    evidence: Evidence = Evidence.LIVE
    files: list[str] = []  # those that the target was seen to use, as the fingerprint counts them
    outdated: list[str] = []  # what has changed since these scores

    @property
    def name(self) -> str:
        return self.binding or self.graph

    @property
    def scores(self) -> dict[Tier, TierScore]:
        return {Tier.STD: self.std, Tier.DEEP: self.deep}

    @property
    def delta(self) -> float | None:
        if self.std.accuracy is None or self.deep.accuracy is None:
            return None
        if self.std.result.has_no_score or self.deep.result.has_no_score:
            return None
        return round(self.deep.accuracy - self.std.accuracy, 9)

    @property
    def verdict(self) -> Verdict:
        return verdict_of_tiers([self.std.result, self.deep.result], self.serving_tier)

    def blocks_on(self, tier: Tier) -> bool:
        return self.verdict is Verdict.FAILED and self.scores[tier].result.status is Status.FAILED

    @property
    def line(self) -> str:
        """`DEEP-ONLY`, `FAIL std`, `FAIL deep` and the like. Empty when both tiers pass."""
        if self.verdict is Verdict.FAILED:
            return " and ".join(f"FAIL {tier}" for tier in Tier if self.blocks_on(tier))
        return "" if self.verdict is Verdict.PASSED else self.verdict.upper()


class TierAdvice(msgspec.Struct, frozen=True, kw_only=True):
    """The cheapest tier on which every one of a component's evals meets the bar."""

    component_id: str
    cheapest: Tier | None
    serving_tier: Tier | None
    saving_per_thousand: float | None  # US dollars, std against deep
    ungraded: Tier | None = None  # the cheapest tier of which an outage left that unknown

    @property
    def sentence(self) -> str:
        if self.ungraded:
            return f"{self.ungraded} could not be graded, so there is no advice"
        if self.cheapest is None:
            return "no tier meets the bar"
        sentence = f"{self.cheapest} is the cheapest tier that meets the bar"
        if self.cheapest is Tier.DEEP or self.serving_tier is Tier.STD:
            return sentence
        if self.saving_per_thousand is None:
            return f"{sentence}; the saving is unknown"
        return f"{sentence}; it saves ${self.saving_per_thousand:,.2f} in 1,000 calls"


class TierMatrix(msgspec.Struct, frozen=True):
    """The rows, and the O69 verdict over them."""

    rows: list[TierRow]
    omitted: list[str] = []  # tiered components that have no row, and such bindings of the rest

    @property
    def deep_only(self) -> list[str]:
        return _graphs(row for row in self.rows if row.verdict is Verdict.DEEP_ONLY)

    def failures(self, tier: Tier) -> list[str]:
        return _graphs(row for row in self.rows if row.blocks_on(tier))

    @property
    def status(self) -> Status:
        """A row of another version says nothing of this one, either way."""
        incomplete = [Status.ERROR] if self.omitted or not self.rows else []
        statuses = (Status.ERROR if row.outdated else row.verdict.status for row in self.rows)
        return worst([*incomplete, *statuses])

    @property
    def advice(self) -> list[TierAdvice]:
        rows_of: dict[str, list[TierRow]] = {}
        for row in self.rows:
            rows_of.setdefault(row.graph, []).append(row)
        return [_advice(graph, rows) for graph, rows in rows_of.items()]


def summary_word(status: Status, *, deep_only: bool) -> str:
    """The first word of a headline."""
    alerts = " (with deep-only alerts)" if deep_only and status is Status.PASSED else ""
    return status.upper() + alerts


def _graphs(rows: Iterator[TierRow]) -> list[str]:
    return list(dict.fromkeys(row.graph for row in rows))


def _advice(graph: str, rows: list[TierRow]) -> TierAdvice:
    def passes(tier: Tier) -> bool:
        return all(row.scores[tier].result.status is Status.PASSED for row in rows)

    def may_pass(tier: Tier) -> bool:
        return all(row.scores[tier].result.status is not Status.FAILED for row in rows)

    hope = next(filter(may_pass, Tier), None)
    costs = [(row.std.cost_per_thousand, row.deep.cost_per_thousand) for row in rows]
    savings = [deep - std for std, deep in costs if std is not None and deep is not None]
    return TierAdvice(
        component_id=graph,
        cheapest=next(filter(passes, Tier), None),
        serving_tier=rows[0].serving_tier,
        saving_per_thousand=sum(savings) / len(savings) if savings else None,
        ungraded=hope if hope and not passes(hope) else None,
    )


def with_omissions(
    rows: list[TierRow], project: Project, on_record: Callable[[], Iterable[BindingRun]]
) -> TierMatrix:
    """The matrix, naming what it lacks. A row with no binding speaks for its whole component."""
    tiered = [component.id for component in project.components.values() if component.tiers]
    present, named = {row.graph for row in rows}, {row.binding for row in rows}
    by_binding = present.intersection(tiered) - {row.graph for row in rows if not row.binding}
    ran_live = {row.graph for row in rows if row.evidence is Evidence.LIVE}
    omitted = [id for id in tiered if id not in present]
    for key, binding in project.bindings.items():
        if key in named or binding.optional or (id := binding.component_id) not in by_binding:
            continue
        if binding.golden:
            is_called = id in ran_live or is_live(project.components[id])
            has_tiers = is_called or not _holds_one_output(project.path(binding.golden))
        else:  # only its files can say
            has_tiers = any(run.binding == key and all(map(run.on, Tier)) for run in on_record())
        omitted += [key] * has_tiers
    return TierMatrix(rows, omitted)


def _holds_one_output(golden: Path) -> bool:
    """Such a set is graded once, on no tier."""
    try:
        turns = each_turn(load_golden(golden).cases)
    except BadInput:
        return False
    return any(t.output is not None for t in turns) and not any(t.recorded for t in turns)


def matrix_of(project: Project, assessments: Mapping[str, Assessment]) -> TierMatrix:
    """From each binding that has a result on both tiers for the version at hand."""
    rows = []
    for key, assessment in assessments.items():
        run = assessment.latest
        std, deep = run.on(Tier.STD), run.on(Tier.DEEP)
        untiered, earlier = run.on(None), assessment.last_run
        if untiered and not run.concluded and earlier and earlier.on(Tier.DEEP):
            # Its tiers were recorded in a golden set that can no longer be read.
            std, deep = (msgspec.structs.replace(untiered, tier=tier) for tier in Tier)
        if std and deep and assessment.verdict:
            rows.append(
                TierRow(
                    graph=run.component_id,
                    binding=key,
                    std=TierScore(accuracy=std.accuracy, result=std),
                    deep=TierScore(accuracy=deep.accuracy, result=deep),
                    serving_tier=run.serving_tier(
                        project.components[run.component_id].serving_tier
                    ),
                    p_value=paired_p_value(run.between_tiers)
                    if run.between_tiers and run.concluded
                    else None,
                    fingerprint=run.fingerprint,
                    evidence=run.evidence,
                    files=run.seen.files if run.seen else [],
                )
            )
    return with_omissions(rows, project, lambda: (each.latest for each in assessments.values()))
