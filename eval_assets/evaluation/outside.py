"""Evals whose cases ran somewhere else: in another tool, or in production."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from msgspec.structs import replace

from eval_assets.core.cases import Case, Reply
from eval_assets.core.grades import CaseStatus, GradedCase, Tier
from eval_assets.core.responses import Response, Usage
from eval_assets.core.results import BindingRun, EvalResult, Fingerprint, case_keys
from eval_assets.core.seen import Evidence
from eval_assets.evaluation.gating import combine, grade_with_gates, prepare_gates, spend_of
from eval_assets.evaluation.tiers import discordance, passes
from eval_assets.project.folder import Project
from eval_assets.run.handoff import Handoff

GRADED_OUTSIDE = Handoff("outside", list[str])  # the keys of those that a run graded


def grade_usage(
    project: Project, key: str, usages: Sequence[tuple[str, Usage]]
) -> dict[Tier | None, list[GradedCase]]:
    """Named measurements, held to the binding's budget gates."""
    names = [gate.name for gate in project.bindings[key].gates]
    if not names or not all(name.endswith("_budget") for name in names):
        raise project.binding_error(
            key,
            "of result files, traces and production rows, gates read only the measured use. "
            "Use only token_budget, cost_budget and latency_budget as its gates.",
        )
    cases = [Case(id=name, input=None) for name, _ in usages]
    replies = [Reply(Response(None, None, usage)) for _, usage in usages]
    gated = grade_with_gates(prepare_gates(project, key, None), cases, replies) if cases else []
    return {None: combine(cases, replies, gated, None)}


def within_budgets(project: Project, key: str, cases: list[GradedCase]) -> list[GradedCase]:
    """Cases that another tool graded, held to the binding's budget gates as well."""
    usages = [(case.id, case.usage or Usage()) for case in cases]
    measured = {each.id: each for each in grade_usage(project, key, usages)[None]}
    for case in cases:
        if own := measured.pop(case.id, None):
            case.checks += own.checks
    # What is left is about the whole set, and the many cases must not outvote it.
    return [*cases, *(replace(each, critical=True) for each in measured.values())]


def outside_eval(
    project: Project, key: str, cases: Sequence[GradedCase], tier: Tier | None
) -> EvalResult:
    """One tier's cases, held to the binding's bar."""
    binding = project.bindings[key]
    result = EvalResult.of(cases, tier=tier, bar=project.bar_for(binding))
    model = project.components[binding.component_id].model_on(tier)
    passing = case_keys(c for c in cases if binding.results and c.status is CaseStatus.PASSED)
    return replace(result, model=model, spend=spend_of(cases), passing=passing)


def outside_run(
    project: Project,
    key: str,
    graded: Mapping[Tier | None, list[GradedCase]],
    *,
    evals: Sequence[EvalResult] = (),
    ran_at: datetime,
    fingerprint: Fingerprint,
    sequence: int,
) -> BindingRun:
    """`evals` are the cases' results, if those are known. With no case, the result is an error."""
    binding = project.bindings[key]
    tiers = (graded or {None: []}).items()
    return BindingRun(
        binding=key,
        component_id=binding.component_id,
        dimension=binding.dimension,
        ran_at=ran_at,
        evidence=Evidence.IMPORTED,
        fingerprint=fingerprint,
        evals=list(evals or (outside_eval(project, key, cases, tier) for tier, cases in tiers)),
        between_tiers=discordance(*(passes(graded.get(tier, [])) for tier in Tier)),
        sequence=sequence,
    )
