"""Weighing the evidence for each binding, from history and from `coverage.json`."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from msgspec.structs import replace

from eval_assets.core.results import BindingRun, Fingerprint
from eval_assets.core.verdicts import Assessment, Verdict, verdict_of_tiers
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.project.bindings import EvalBinding
from eval_assets.project.folder import CLOCK_SKEW, Project


def assessments_of(
    project: Project,
    runs: Iterable[BindingRun],
    fingerprint: Callable[[EvalBinding], Fingerprint] | None = None,
) -> dict[str, Assessment]:
    """The assessment of each binding that has any result, by the binding's key."""
    fingerprint = fingerprint or Fingerprinter(project)
    on_cell: dict[tuple[str, str], list[BindingRun]] = defaultdict(list)
    for run in runs:
        if run.ran_at <= project.now + CLOCK_SKEW:
            on_cell[run.component_id, run.dimension].append(run)

    assessments = {}
    for key, binding in project.bindings.items():
        if binding.is_eval and on_cell[binding.cell]:
            current = fingerprint(binding)
            # Bindings that were reordered or renamed find their own runs by what they test.
            own = [
                run
                for run in on_cell[binding.cell]
                if run.binding == key or (binding.golden and run.fingerprint == current)
            ]
            if own:
                assessments[key] = _assessment(project, key, own, current)
    return assessments


def _assessment(
    project: Project, key: str, runs: list[BindingRun], current: Fingerprint
) -> Assessment:
    binding = project.bindings[key]

    def relevance(run: BindingRun) -> tuple[object, ...]:
        # A run of exactly what is here now outranks a later run of another branch's version.
        return bool(binding.golden) and run.fingerprint == current, run.recency, not run.concluded

    latest = max(runs, key=relevance)
    last_run = max((run for run in runs if run.concluded), key=relevance, default=None)
    evals = [result.held_to(project.bar_for(binding)) for result in latest.evals]
    serving_tier = project.components[binding.component_id].serving_tier
    return Assessment(
        latest=replace(latest, binding=key, evals=evals),
        last_run=last_run,
        changed=current.changes_since(last_run.fingerprint) if last_run else [],
        verdict=Verdict.FAILED if latest.flakes else verdict_of_tiers(evals, serving_tier),
    )
