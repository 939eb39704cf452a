"""What history adds to a report: each eval over time, the failing cases, and the other runs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from msgspec.structs import replace

from eval_assets.core.grades import Status, Tier, status_at_bar
from eval_assets.core.judged import JudgeAgreement
from eval_assets.core.results import BindingRun, EvalResult
from eval_assets.core.verdicts import Assessment, Verdict, verdict_of_tiers
from eval_assets.history import queries
from eval_assets.history.database import Connection
from eval_assets.history.failing import Eval, explained_failures
from eval_assets.history.failures import Blocking, Failures, Movement
from eval_assets.history.timelines import PastRun, Timeline, past_runs, timelines
from eval_assets.project.folder import Project

MAX_TIMELINES = 300


@dataclass
class Past:
    """All of it may be missing, on a day when history is."""

    scores: list[tuple[datetime, float]] = field(default_factory=list)
    architecture: str | None = None
    failures: Failures = field(default_factory=Failures)
    movements: list[Movement] = field(default_factory=list)
    agreement: JudgeAgreement | None = None
    timelines: list[Timeline] = field(default_factory=list)  # worst first
    runs: list[PastRun] = field(default_factory=list)


def read_past(
    connection: Connection, project: Project, assessments: Mapping[str, Assessment]
) -> Past:
    """For the results of this version."""
    results = {key: each.latest for key, each in assessments.items() if each.verdict}
    evals = [(run, result) for run in results.values() for result in run.evals]
    blocking = {
        (run.binding, result.tier): _blocking(project, run, result)
        for run, result in evals
        if result.status is not Status.PASSED
    }

    def urgency(key: Eval, status: Status) -> tuple[bool, int]:
        return not any(blocking.get(key, ())), list(Verdict).index(Verdict(status.value))

    def before_history(each: tuple[BindingRun, EvalResult]) -> tuple[object, ...]:
        run, result = each
        return urgency((run.binding, result.tier), result.status), result.accuracy or 0

    evals.sort(key=before_history)
    lines = timelines(connection, evals[:MAX_TIMELINES])
    lines.sort(key=lambda line: (urgency((line.binding, line.tier), line.now.status), -line.fall))
    worst_first = dict.fromkeys([*(line.binding for line in lines), *(r.binding for r, _ in evals)])
    last_passes = {(t.binding, t.tier): point.sequence for t in lines if (point := t.last_pass)}
    return Past(
        scores=queries.scores(connection),
        architecture=queries.last_architecture(connection),
        failures=explained_failures(
            connection, [results[key] for key in worst_first], blocking, last_passes
        ),
        movements=queries.movements(connection, results.values()),
        agreement=queries.judge_agreement(connection, project.settings.judge.label),
        timelines=lines,
        runs=past_runs(connection),
    )


def _blocking(project: Project, run: BindingRun, result: EvalResult) -> Blocking:
    """An eval that meets the bar but for a stratum, or a case that must pass, blocks by those."""
    if result.status is Status.DEFERRED and project.bindings[run.binding].optional:
        return Blocking()
    critical = bool(result.critical_failed or result.critical_errored)
    if result.tier is Tier.STD and (deep := run.on(Tier.DEEP)):
        serving = run.serving_tier(project.components[run.component_id].serving_tier)
        ordinary = replace(result, critical_failed=0, critical_errored=0)
        tiers = [ordinary, replace(deep, status=Status.PASSED)]
        if verdict_of_tiers(tiers, serving) is Verdict.DEEP_ONLY:
            return Blocking(critical=critical)

    def misses(passed: int, errored: int, total: int) -> bool:
        return status_at_bar(passed, errored, total, result.bar) is not Status.PASSED

    return Blocking(
        every=result.groups is None or misses(result.passed, result.errored, result.total),
        critical=critical,
        strata=tuple(name for name, tally in (result.groups or {}).items() if misses(*tally)),
    )
