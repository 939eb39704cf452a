"""What blocks a run and what only alerts. It feeds both the exit code and Dagster's checks."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from eval_assets.core.grades import Status, Tier, beside, meets
from eval_assets.core.mutants import Mutation
from eval_assets.core.results import BindingRun, EvalResult, Flake
from eval_assets.core.seen import Evidence
from eval_assets.core.verdicts import ALERT, Assessment, Finding, Verdict, verdict_of_tiers
from eval_assets.coverage.matrix import Cell, Coverage, Matrix, Reason
from eval_assets.coverage.mutated import UNCHECKED, unchecked_findings
from eval_assets.coverage.shipped import untested_models
from eval_assets.project.folder import Project

ERRORED, NOTHING_EVALUATED = "errored", "nothing-evaluated"
_URGENCY = (
    ERRORED,
    "deep-only",
    "catches-nothing",
    UNCHECKED,
    "budget",
    "score",
    "uncovered",
    "partial",
)
_NAMED_CASES = 8
_MAKE_IT_FAIL = "Check what a good output must hold. `eval-assets mutate` has examples."


def worst_first(findings: Iterable[Finding]) -> list[Finding]:
    """Each finding once: failures, then errors, then alerts by urgency."""

    def place(finding: Finding) -> tuple[bool, bool, int]:
        urgency = _URGENCY.index(finding.kind) if finding.kind in _URGENCY else -1
        return finding.status is not Status.FAILED, not finding.blocks, urgency

    return sorted({finding.key: finding for finding in findings}.values(), key=place)


def verdict_findings(
    project: Project,
    assessments: Mapping[str, Assessment],
    matrix: Matrix,
    ran: Sequence[BindingRun] = (),
    *,
    pull_request: bool = False,
) -> list[Finding]:
    """All that the evals and the matrix have to say. A run's status is the worst of its findings.

    `ran` holds this run's own results. They count even if an overlapping run has replaced them.
    """
    findings = [
        *assessment_findings(project, assessments),
        *(f for result in ran for f in run_findings(project, result) if f.blocks),
        *untested_models(project, assessments),
        *unchecked_findings(assessments),
        *_still_failing_live(project, assessments, ran),
        *gap_findings(matrix),
        *_outvoted(matrix),
    ]
    judged = any(a.verdict not in (None, Verdict.DEFERRED) for a in assessments.values())
    declared = any(binding.last_run_at for binding in project.bindings.values())
    if not (judged or declared):
        # A change that touches no eval is not to blame for a project that has none.
        findings.append(
            Finding(
                kind=NOTHING_EVALUATED,
                subject="project",
                status=ALERT if pull_request else Status.ERROR,
                message="No eval has a result for this version",
                remedy="Add a binding to bindings.yaml, or run the evals that are there.",
            )
        )
    return worst_first(findings)


def _still_failing_live(
    project: Project, assessments: Mapping[str, Assessment], ran: Iterable[BindingRun]
) -> Iterator[Finding]:
    for result in ran:
        stands = assessments.get(result.binding)
        target = project.components[result.component_id].target
        if not (stands and stands.verdict is Verdict.FAILED and target):
            continue
        failed_live = stands.latest.evidence is Evidence.LIVE
        if failed_live and result.rests_on_old_answers and not result.failed:
            old, fix = "recorded outputs", f"Set {target.when_env}."
            if result.ran_target:
                old, fix = "replayed replies", "Run it with its key, and without --changed."
            yield Finding(
                kind="not-live",
                subject=result.binding,
                status=ALERT,
                message=f"{result.binding} last failed live, which its {old} cannot undo. {fix}",
            )


def assessment_findings(
    project: Project, assessments: Mapping[str, Assessment]
) -> Iterator[Finding]:
    """Over every binding's result for this version, so no partial run turns a red day green."""
    for key, assessment in assessments.items():
        if assessment.verdict is None:
            continue
        run = assessment.latest
        yield from run_findings(project, run)
        yield from _forbidding_nothing(project, run)
        untiered = run.evidence is Evidence.RECORDED and run.concluded and run.on(None)
        if untiered and project.components[run.component_id].tiers:
            yield Finding(
                kind="one-tier",
                subject=key,
                status=ALERT,
                message=f"{key} has tiers, but its cases record one output for both",
                remedy="Give each case `recorded: {std: ..., deep: ...}`, or add a target.",
            )


def _forbidding_nothing(project: Project, run: BindingRun) -> Iterator[Finding]:
    """A misspelt name forbids nothing. A tool of an agent that no case got to is in the graph."""
    names = set(run.exercised.unoffered_tools)
    for component in project.components.values() if names else ():
        names -= component.tool_names
    if names:
        yield Finding(
            kind="forbids-nothing",
            subject=run.binding,
            status=ALERT,
            message=f"{run.binding} forbids steps that no model was offered",
            detail=", ".join(sorted(names)),
            remedy="Check their spelling in `forbidden_steps`.",
        )


def run_findings(project: Project, run: BindingRun) -> Iterator[Finding]:
    """All that one result has to say."""
    yield from eval_findings(project, run.binding, run.evals, run.serving_tier(None))
    yield from flake_findings(run.binding, run.flakes)
    yield from mutation_findings(run.binding, run.mutation)


def eval_findings(
    project: Project, key: str, evals: list[EvalResult], seen_serving: Tier | None = None
) -> Iterator[Finding]:
    """What a binding's tiers come to."""
    binding = project.bindings[key]
    serving_tier = seen_serving or project.components[binding.component_id].serving_tier
    verdict = verdict_of_tiers(evals, serving_tier)
    short = [result for result in evals if result.status is not Status.PASSED]
    causes = "; ".join(dict.fromkeys(result.cause for result in short if result.cause))
    figures = "; ".join(_figures(result) for result in evals if result.total)

    def finding(status: Status, message: str, remedy: str) -> Finding:
        return Finding(
            kind=verdict, subject=key, status=status, message=message, detail=causes, remedy=remedy
        )

    if verdict is Verdict.FAILED:
        failed = [result for result in short if result.status is Status.FAILED]
        line = " and ".join(f"FAIL {result.tier or ''}".strip() for result in failed)
        yield finding(Status.FAILED, f"{line} {key}: {figures}", "Fix the failing cases.")
    elif verdict is Verdict.DEEP_ONLY:
        remedy = (
            "The deep tier serves it. Improve the prompt before you move it to the cheap one."
            if serving_tier is Tier.DEEP
            else "Serve it on the deep tier, or improve the prompt for the cheap one."
        )
        yield finding(ALERT, f"DEEP-ONLY {key}: {figures}", remedy)
    elif verdict is Verdict.ERROR:
        remedy = "" if causes else "Read why its cases errored."
        yield finding(Status.ERROR, f"ERROR {key}: {figures or 'nothing was graded'}", remedy)
    elif verdict is Verdict.DEFERRED:
        status = ALERT if binding.optional else Status.ERROR
        yield finding(status, f"DEFERRED {key}: it could not start", "")

    if not verdict.blocks and (errored := sum(result.errored for result in evals)):
        total = sum(result.total for result in evals)
        yield Finding(
            kind=ERRORED,
            subject=key,
            status=ALERT,
            message=f"ERRORED {key}: {errored:,} of {total:,} cases could not be graded",
            remedy="It meets the bar without them. Read why they errored.",
        )
    unstable = sorted({case for result in evals for case in result.unstable})
    if unstable:
        yield Finding(
            kind="unstable",
            subject=key,
            status=ALERT,
            message=f"UNSTABLE {key}: {len(unstable)} of its cases flip between repeats",
            detail=_some(unstable),
            remedy="Tighten the prompt, or loosen what those cases expect.",
        )


def _figures(result: EvalResult) -> str:
    if result.has_no_score:
        return f"{result.tier or ''} no score, {result.errored}/{result.total} errored".strip()
    accuracy = result.passed / result.total
    counts = f"{result.passed}/{result.total} = {beside(accuracy, result.bar)}"
    parts = [f"{result.tier or ''} {counts}".strip()]
    if not meets(accuracy, result.bar):
        parts.append(f"{result.bar - accuracy:#.2g} under the {result.bar:.2f} bar")
    if result.errored:
        parts.append(f"{result.errored} errored")
    if result.critical_failed:
        parts.append(f"{result.critical_failed} failed that must pass")
    return ", ".join(parts)


def _some(names: list[str]) -> str:
    more = f" and {len(names) - _NAMED_CASES:,} more" if len(names) > _NAMED_CASES else ""
    return "cases " + ", ".join(names[:_NAMED_CASES]) + more


def flake_findings(key: str, flakes: list[Flake]) -> Iterator[Finding]:
    """A failure for each gate that varied between repeats."""
    for flake in flakes:
        where = f"{key} on {flake.tier}" if flake.tier else key
        rates = ", ".join(f"{rate:.2f}" for rate in flake.pass_rates)
        yield Finding(
            kind="flaky",
            subject=f"{where}:{flake.gate}",
            status=Status.FAILED,
            message=f"FLAKY {where}: gate {flake.gate} varies between repeats (pass rates {rates})",
            detail=_some(flake.cases),
            remedy="Look for randomness, a clock, module state or set order in the gate or target.",
        )


def mutation_findings(key: str, mutation: Mutation | None) -> Iterator[Finding]:
    """An alert for an eval that caught no damage."""
    if mutation and mutation.catches_nothing:
        yield Finding(
            kind="catches-nothing",
            subject=key,
            status=ALERT,
            message=f"CATCHES NOTHING {key}: it passed all {mutation.total} damaged outputs",
            remedy=_MAKE_IT_FAIL,
        )


def gap_findings(matrix: Matrix) -> Iterator[Finding]:
    """An alert for each partial or uncovered cell."""
    for cell in matrix.cells:
        if cell.is_gap:
            reason = f" ({cell.reason})" if cell.reason else ""
            through = f" through {cell.through}" if cell.through else ""
            yield Finding(
                kind=cell.state,
                subject=cell.name,
                status=ALERT,
                message=f"{cell.state.upper()} {cell.name}{through}{reason}: {cell.detail}",
                remedy=next_step(cell),
            )


def _outvoted(matrix: Matrix) -> Iterator[Finding]:
    for cell in matrix.cells:
        if cell.own_cases_fail:
            yield Finding(
                kind="outvoted",
                subject=cell.name,
                status=ALERT,
                message=f"{cell.through} passes, but none of its cases of {cell.component_id} does",
                remedy="Fix those cases. Mark one `critical` to make it block.",
            )


def next_step(cell: Cell) -> str:
    if cell.run_by:
        return "List it under a case's `expected_steps`, with `trajectory` among the gates."
    """What would close a gap."""
    if cell.state is Coverage.UNCOVERED and cell.binding is None:
        return "Add a binding to bindings.yaml."
    if cell.reason is Reason.CATCHES_NOTHING:
        return _MAKE_IT_FAIL
    if cell.reason is Reason.UNREACHED:
        return "Point its target at the code that ships. `eval-assets scan` lists the calls."
    if cell.reason is Reason.OUTDATED:
        record = f"`eval-assets record --select {cell.through or cell.component_id}`"
        return f"Record them again with {record}. With no target, replace them or use `accept`."
    if cell.reason is Reason.DRIFT:
        return "Refresh its cases from production, then set golden_set_refreshed_at."
    if cell.evidence is Evidence.DECLARED:
        return "Run its eval, then update last_run_at."
    return f"Add a result file at {cell.results}." if cell.results else "Run its eval."


def score_findings(
    project: Project, score: float, *, new_architecture: bool | None
) -> Iterator[Finding]:
    """An alert when the score is under its floor."""
    floor = project.settings.alerts.score_floor
    if not meets(score, floor):
        context = {
            True: "The architecture changed.",
            False: "The architecture did not change.",
            None: "This is the first run.",
        }[new_architecture]
        yield Finding(
            kind="score",
            subject="coverage",
            status=ALERT,
            message=f"Coverage is {score:.1%}, under {floor:.0%}. {context}",
            remedy="Close the uncovered and partial cells.",
        )
