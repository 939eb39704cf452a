"""Which of a binding's results speaks for it. This reads no file, and no clock decides.

A result belongs to the version that it tested. It stands until a later result of that version
names it as replaced, and of those that stand the worst wins.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from msgspec.structs import replace

from eval_assets.core.results import BindingRun
from eval_assets.core.verdicts import Assessment, Verdict, verdict_of_run
from eval_assets.project.bindings import EvalBinding
from eval_assets.project.folder import CLOCK_SKEW, Project

# The parts in which a binding, as it is now, differs from what a run tested.
Changes = Callable[[EvalBinding, BindingRun], list[str]]

_BEST_FIRST = list(Verdict)[::-1]


def assess(project: Project, runs: Iterable[BindingRun], changes: Changes) -> dict[str, Assessment]:
    """The assessment of each binding that has any result, by the binding's key."""
    assessments = {}
    for key, current, others in results_by_binding(project, runs, changes):
        others = [run for run in others if not run.mutated_sites]
        if current or others:
            assessments[key] = _assessment(project, key, current, others, changes)
    return assessments


def results_by_binding(
    project: Project, runs: Iterable[BindingRun], changes: Changes
) -> Iterator[tuple[str, list[BindingRun], list[BindingRun]]]:
    """Each eval's key, its results for the version at hand, and those for other versions."""
    on_cell: dict[tuple[str, str], list[BindingRun]] = defaultdict(list)
    for run in runs:
        on_cell[run.component_id, run.dimension].append(run)
    for key, binding in project.bindings.items():
        current, others = [], []
        for run in on_cell[binding.cell] if binding.is_eval else ():
            # A binding that was reordered or renamed finds its own runs by the cases it tests.
            if (run.binding == key or binding.golden) and not changes(binding, run):
                current.append(run)
            elif run.binding == key:
                others.append(run)
        yield key, current, others


def _assessment(
    project: Project,
    key: str,
    current: Sequence[BindingRun],
    others: Sequence[BindingRun],
    changes: Changes,
) -> Assessment:
    binding = project.bindings[key]
    bar, serving = project.bar_for(binding), project.components[binding.component_id].serving_tier

    def weight(run: BindingRun) -> tuple[object, ...]:
        return _BEST_FIRST.index(verdict_of_run(run, serving)), _nearness(run)

    def datable(run: BindingRun) -> bool:
        """A pass from the future has no age, so it would stay fresh for ever."""
        return run.ran_at <= project.now + CLOCK_SKEW

    replaced = {id for run in current for id in run.replaces}
    unreplaced = [run for run in current if run.identity not in replaced]
    inside = max((run for run in unreplaced if run.mutated_sites), key=_nearness, default=None)
    held = [run.held_to(bar) for run in unreplaced if not run.mutated_sites]
    standing = [run for run in held if datable(run) or verdict_of_run(run, serving).blocks]
    standing.sort(key=weight, reverse=True)
    latest = next(iter(standing), None)
    last_run = next((run for run in standing if run.concluded), None)
    if last_run is None:
        earlier = (run for run in others if run.concluded and datable(run))
        last_run = max(earlier, key=_nearness, default=None)
    shown = (
        latest
        or last_run
        or max([*current, *others], key=lambda run: (not run.mutated_sites, _nearness(run)))
    )
    return Assessment(
        latest=replace(shown, binding=key),
        last_run=last_run,
        changed=changes(binding, last_run) if last_run else [],
        verdict=verdict_of_run(latest, serving) if latest else None,
        inside=inside,
    )


def _nearness(run: BindingRun) -> tuple[object, ...]:
    """Among results that say the same, the freshest; then the one whose cases history holds."""
    return run.ran_at, run.sequence
