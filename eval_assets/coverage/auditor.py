"""Deciding each cell's state. This reads no file and no clock."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from pathlib import Path

from msgspec.structs import replace

from eval_assets.core.seen import Evidence
from eval_assets.core.verdicts import Assessment, Verdict, worst_verdict
from eval_assets.coverage.matrix import Cell, Coverage, Matrix, Reason, coverage_score
from eval_assets.project.bindings import EvalBinding
from eval_assets.project.folder import Project, by_key, reference_problem
from eval_assets.project.graph import Component, Dimension
from eval_assets.project.schema import to_moment
from eval_assets.project.settings import Settings

OUTDATED = "its outputs were recorded with other code"


def audit(project: Project, assessments: Mapping[str, Assessment]) -> Matrix:
    """Every component against every dimension."""
    keys_on: dict[tuple[str, Dimension], list[str]] = defaultdict(list)
    for key, binding in project.bindings.items():
        keys_on[binding.cell].append(key)
    idle, lent = reaching_nothing(assessments), _lent_cells(project, assessments)
    run_by = {
        (tool, project.bindings[key].dimension): key
        for key, assessment in assessments.items()
        for tool in (assessment.tools_on_the_way if assessment.current_run else ())
    }

    def cell(component: Component, dimension: Dimension) -> Cell:
        place = component.id, dimension
        if dimension not in component.applicable_dimensions:
            return Cell(
                component_id=component.id, dimension=dimension, state=Coverage.NOT_APPLICABLE
            )
        cells = [
            cell_of_binding(project, key, assessments.get(key), component.id in idle)
            for key in keys_on[place]
        ]
        verdicts = [assessments[key].verdict for key in keys_on[place] if key in assessments]
        # An eval of its own speaks for it, and no other can make up for that one.
        if not any(project.bindings[key].is_eval for key in keys_on[place]):
            cells += lent.get(place, [])
            verdicts += (each.verdict for each in cells)
        if not cells:
            return _uncovered(*place, run_by.get(place))
        return replace(max(cells, key=_placing), verdict=worst_verdict(verdicts))

    components = project.components.values()
    return Matrix([cell(each, dimension) for each in components for dimension in Dimension])


def reaching_nothing(assessments: Mapping[str, Assessment]) -> set[str]:
    """The components that have model calls of their own, of which no watched eval ran any."""
    runs = [run for each in assessments.values() if (run := each.current_run)]
    with_sites = {run.component_id for run in runs if run.seen and run.seen.own_sites}
    return with_sites - {run.component_id for run in runs if run.seen and run.seen.own_reached}


def _lent_cells(
    project: Project, assessments: Mapping[str, Assessment]
) -> dict[tuple[str, Dimension], list[Cell]]:
    """Each eval's cell, verdict and all, for the components that it gives credit to."""
    lent = defaultdict(list)
    for key, assessment in assessments.items():
        for credit in assessment.credits:
            verdict = assessment.verdict
            # A few cases can all fail in an eval that passes.
            outvoted = bool(verdict and not verdict.blocks and not credit.passed)
            cell = replace(
                cell_of_binding(project, key, assessment),
                component_id=credit.component_id,
                through=key,
                own_cases_fail=outvoted,
                verdict=Verdict.FAILED if outvoted else verdict,
            )
            lent[cell.component_id, cell.dimension].append(cell)
    return lent


def _uncovered(component_id: str, dimension: Dimension, run_by: str | None) -> Cell:
    return Cell(
        component_id=component_id,
        dimension=dimension,
        state=Coverage.UNCOVERED,
        detail=f"{run_by} runs it on the way, but no case checks its call" if run_by else "no eval",
        run_by=run_by,
    )


def _placing(cell: Cell) -> tuple[object, ...]:
    nearness = list(Reason).index(cell.reason) if cell.reason else 0
    ran = cell.evidence is not Evidence.DECLARED
    lapses_at = cell.lapses_at.timestamp() if cell.lapses_at else 0
    return cell.state.rank, nearness, ran, not cell.catches_nothing, cell.own_cases_fail, lapses_at


def cell_of_binding(
    project: Project, key: str, assessment: Assessment | None, idle: bool = False
) -> Cell:
    """The cell as it would be if this were its only binding."""
    binding, settings, now = project.bindings[key], project.settings, project.now
    cell = Cell(
        component_id=binding.component_id,
        dimension=binding.dimension,
        state=Coverage.UNCOVERED,
        detail="its eval has never run",
        binding=key,
        results=binding.results,
    )
    run = assessment.last_run if assessment else None
    changed: list[str] = []
    if binding.last_run_at and (run is None or binding.last_run_at > run.ran_at):
        ran_at = binding.last_run_at
        cell = replace(cell, evidence=Evidence.DECLARED)
    elif assessment and run:
        ran_at, changed = run.oldest_ran_at, assessment.changed
        cell = replace(cell, evidence=run.evidence, catches_nothing=assessment.catches_nothing)
    else:
        return cell

    def partial(reason: Reason, detail: str) -> Cell:
        state = Coverage.PARTIAL
        return replace(cell, state=state, reason=reason, detail=detail, last_run_at=ran_at)

    refreshed_at = binding.golden_set_refreshed_at
    if now - ran_at > settings.stale_after:
        return partial(Reason.STALE, f"last run {(now - ran_at).days} days ago")
    if changed:
        return partial(Reason.CHANGED, f"its {' and '.join(changed)} changed since the last run")
    if run and assessment and assessment.outdated:
        return partial(Reason.OUTDATED, OUTDATED)
    if idle and run and run.seen:
        return partial(Reason.UNREACHED, "its evals reach none of its model calls")
    if cell.catches_nothing:
        return partial(Reason.CATCHES_NOTHING, "its eval passes damaged outputs too")
    if refreshed_at is None:
        return partial(Reason.DRIFT, "golden_set_refreshed_at is not set")
    if now - refreshed_at > settings.drift_after:
        return partial(Reason.DRIFT, f"golden set refreshed {(now - refreshed_at).days} days ago")
    lapses_at, lapses_as = min(
        (ran_at + settings.stale_after, Reason.STALE),
        (refreshed_at + settings.drift_after, Reason.DRIFT),
    )
    return replace(
        cell,
        state=Coverage.COVERED,
        detail="",
        last_run_at=ran_at,
        lapses_at=lapses_at,
        lapses_as=lapses_as,
    )


class EvalCoverageAuditor:
    """The audit over components and bindings made in code, with no project folder."""

    def __init__(
        self,
        components: Iterable[Component],
        bindings: Iterable[EvalBinding],
        now: datetime | None = None,
    ) -> None:
        listed = list(components)
        self._project = Project(
            root=Path(),
            now=to_moment(now) if now else datetime.now(UTC),
            settings=Settings(),
            components={component.id: component for component in listed},
            bindings=by_key(bindings),
        )
        if len(self._project.components) < len(listed):
            raise ValueError("a component's id is repeated. Give each component its own.")
        for binding in self._project.bindings.values():
            if problem := reference_problem(binding, self._project.components, self._project.now):
                raise ValueError(problem[1])

    def audit(self) -> dict[tuple[str, str], Coverage]:
        cells = audit(self._project, {}).cells
        return {(cell.component_id, cell.dimension.value): cell.state for cell in cells}

    @staticmethod
    def coverage_score(cells: Mapping[tuple[str, str], Coverage]) -> float:
        return coverage_score(cells.values())
