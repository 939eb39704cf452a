"""Gated: a quality eval of the component really ran, on what is there now, and met the bar."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from eval_assets.core.verdicts import Assessment, Verdict, verdict_of_run, worst_verdict
from eval_assets.coverage.mutated import mutated_sites
from eval_assets.coverage.shipped import untested_models
from eval_assets.coverage.source.records import SiteCoverage, SiteState
from eval_assets.gates.registry import BUDGET_GATES, SAFETY_GATE
from eval_assets.project.bindings import EvalBinding
from eval_assets.project.folder import Project
from eval_assets.project.graph import Dimension

_FAILS = "did not meet the bar"


def why_not_gated(
    project: Project, assessments: Mapping[str, Assessment], sites: Iterable[SiteCoverage] = ()
) -> dict[str, str]:
    """The reason for each component that is not gated, by id.

    One sound eval is enough, unless another one fails: a passing correctness eval does not make
    up for a failing safety eval. An outage changes nothing, since only concluded runs count.
    """
    faults: dict[str, dict[str, str | None]] = defaultdict(dict)
    for key, binding in project.bindings.items():
        if _tests_quality(binding):
            faults[binding.component_id][key] = _fault(project, binding, assessments.get(key))

    reasons = {}
    for component_id in project.components:
        found = faults[component_id]
        failing = [key for key, fault in found.items() if fault == _FAILS]
        if not found:
            reasons[component_id] = "it has no correctness, faithfulness or safety eval"
        elif failing or all(found.values()):
            reasons[component_id] = "; ".join(f"{key} {found[key]}" for key in failing or found)
    for finding in untested_models(project, assessments):
        reasons.setdefault(finding.subject, "no eval tests the model that it ships")
    for unchecked in (site for site in mutated_sites(assessments) if site.is_unchecked):
        for component_id in project.components.keys() & unchecked.components:
            reason = f"no eval notices damage to its model call at {unchecked.place}"
            reasons.setdefault(component_id, reason)
    for site in sites:
        if site.is_silent or site.state not in (SiteState.EXEMPT, SiteState.REACHED):
            unseen = f"no eval was seen to make its model call at {site.path}:{site.line}"
            for component_id in site.components:
                reasons.setdefault(component_id, f"{unseen} ({site.note})" if site.note else unseen)
    return reasons


def undecided(project: Project, assessments: Mapping[str, Assessment]) -> set[str]:
    """Components whose quality evals ended in an error, with none that failed."""
    verdicts: dict[str, list[Verdict | None]] = defaultdict(list)
    for key, assessment in assessments.items():
        if _tests_quality(binding := project.bindings[key]):
            verdicts[binding.component_id].append(assessment.verdict)
    return {name for name, found in verdicts.items() if worst_verdict(found) is Verdict.ERROR}


def only_plants(binding: EvalBinding) -> bool:
    """Whether nothing but the `safety` gate reads its answers."""
    names = {gate.name for gate in binding.gates}
    return names - BUDGET_GATES == {SAFETY_GATE} and not binding.metrics


def _tests_quality(binding: EvalBinding) -> bool:
    names = {gate.name for gate in binding.gates}
    only_budgets = bool(names) and names <= BUDGET_GATES and not binding.metrics
    return binding.dimension not in (Dimension.LATENCY, Dimension.COST) and not only_budgets


def _fault(project: Project, binding: EvalBinding, assessment: Assessment | None) -> str | None:
    if not binding.is_eval:
        return "is only a declared date"
    if assessment is None or assessment.last_run is None:
        return "has never run"
    run = assessment.last_run
    serving_tier = project.components[binding.component_id].serving_tier
    if assessment.current_run and verdict_of_run(run, serving_tier).blocks:
        return _FAILS
    if only_plants(binding):
        return "only plants texts, and passes a wrong answer"
    if project.now - run.oldest_ran_at > project.settings.stale_after:
        return f"last ran on {run.oldest_ran_at:%Y-%m-%d}"
    if assessment.changed:
        return f"has not run since its {' and '.join(assessment.changed)} changed"
    if assessment.outdated:
        return "grades outputs that were recorded with other code"
    return "passes damaged outputs too" if assessment.catches_nothing else None
