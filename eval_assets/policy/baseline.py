"""A stored `coverage.json` as the base. It holds states and runs, and little of the project."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from eval_assets.coverage.coverage_file import CoverageFile
from eval_assets.coverage.matrix import Cell, Coverage, Matrix, Reason
from eval_assets.policy.asks_less.components import asked_less
from eval_assets.policy.asks_less.directions import Less, laxer_values, lower
from eval_assets.policy.asks_less.settings import asked_less_in_settings, earlier_clock
from eval_assets.policy.cell_rules import Base, Change
from eval_assets.project.fingerprint import Fingerprinter
from eval_assets.project.folder import Project
from eval_assets.project.graph import Dimension, Kind
from eval_assets.records.results import BindingRun, Evidence
from eval_assets.records.violations import Touched, Violation

UNCHECKED = [
    "Rule 3: a change to a module that a component only imports.",
    "Rule 4: gates, metrics, thresholds and expectations; cases that were swapped; `optional`, "
    "`every`, `auto_send`, targets and watched files; settings other than the bar and `now`.",
    "Rule 5: which source findings the base already had, so all of them block.",
]


def stored_cells(file: CoverageFile) -> dict[str, Cell]:
    cells = {}
    for name, text in file.cells.items():
        component_id, _, dimension = name.rpartition("/")
        state, _, reason = text.removesuffix(")").partition(" (")
        cells[name] = Cell(
            component_id=component_id,
            dimension=Dimension(dimension),
            state=Coverage(state),
            reason=Reason(reason) if reason else None,
        )
    return cells


def base_of(file: CoverageFile, project: Project, matrix: Matrix) -> Base:
    """The baseline by today's clock: what time alone has made partial is partial in it too."""
    cells = stored_cells(file)
    for cell in matrix.cells:
        binding = project.bindings.get(cell.binding or "")
        dated = binding is not None and binding.golden_set_refreshed_at is not None
        lapsed = cell.reason is Reason.STALE or (cell.reason is Reason.DRIFT and dated)
        if lapsed and cell.name in cells and cells[cell.name].state is Coverage.COVERED:
            cells[cell.name] = replace(cells[cell.name], state=Coverage.PARTIAL)
    # A file without kinds cannot show that one changed.
    known = {cell.component_id for cell in cells.values()} & set(project.components)
    kinds = {name: project.components[name].kind for name in known} | file.kinds
    return Base(Matrix(list(cells.values())), kinds)


def touched_since(file: CoverageFile, fingerprint: Fingerprinter) -> Touched:
    project = fingerprint.project
    components = set(project.components) - {c.component_id for c in stored_cells(file).values()}
    bindings = set()
    for key, binding in project.bindings.items():
        run = file.bindings[key].latest if key in file.bindings else None
        changes = fingerprint(binding).changes_since(run.fingerprint) if run else []
        if {"code", "models"}.intersection(changes):
            components.add(binding.component_id)
        if run is None or changes or any(e.bar != project.bar_for(binding) for e in run.evals):
            bindings.add(key)
    bindings |= {key for key, b in project.bindings.items() if b.component_id in components}
    return Touched(components, bindings)


def asks_less_than(file: CoverageFile, change: Change) -> Iterator[Violation]:
    project = change.project
    clocks = {"now": file.pinned_now}, {"now": project.settings.now}
    for key, less in laxer_values(*clocks, {"now": earlier_clock}):
        yield asked_less_in_settings(key, less)
    for name, component in project.components.items():
        if file.kinds.get(name) is Kind.GENERATOR and component.kind is not Kind.GENERATOR:
            yield asked_less(Less(f"its kind is now {component.kind}", "kind: generator"), name)

    before = stored_cells(file)
    runs = {key: entry.last_run or entry.latest for key, entry in file.bindings.items()}
    for cell in change.matrix.cells:
        on_cell = {
            key: run
            for key, run in runs.items()
            if (run.component_id, run.dimension) == (cell.component_id, cell.dimension)
        }
        for less in [*_cell(before.get(cell.name), cell, on_cell, change), *_runs(on_cell, change)]:
            yield asked_less(less, cell.component_id, cell.dimension)


def _cell(
    before: Cell | None, cell: Cell, runs: Mapping[str, BindingRun], change: Change
) -> Iterator[Less]:
    if before and cell.state is Coverage.NOT_APPLICABLE:
        yield Less(f"{cell.dimension} was removed from its dimensions")
    improved = cell.state.rank > (before.state.rank if before else 0)
    if improved and cell.evidence is Evidence.DECLARED:
        yield Less("only a typed date improved it. A date is no run")
    elif improved and before and (key := cell.binding or "") in runs and key in change.standings:
        then, now = runs[key], change.standings[key].last_run
        if (
            now
            and before.reason is Reason.DRIFT
            and now.fingerprint.cases == then.fingerprint.cases
        ):
            yield Less("it stopped drifting with no change to the cases")
        if now and before.reason is Reason.STALE and now.ran_at == then.ran_at:
            yield Less("it stopped being stale with no new run")


def _runs(runs: Mapping[str, BindingRun], change: Change) -> Iterator[Less]:
    project = change.project
    for key, then in runs.items():
        cell = (then.component_id, then.dimension)
        binding = project.bindings.get(key)
        if binding is None or not binding.is_eval:
            renamed = any(
                standing.latest.fingerprint == then.fingerprint and name not in runs
                for name, standing in change.standings.items()
                if project.bindings[name].cell == cell
            )
            if not renamed:
                yield Less(f"the binding {key} was removed")
            continue
        bar = max((result.bar for result in then.evals), default=0)
        if lower(bar, project.bar_for(binding)):
            yield Less(f"bar went from {bar:g} to {project.bar_for(binding):g}", f"bar: {bar:g}")
        now = change.standings[key].last_run if key in change.standings else None
        if now and binding.golden and then.concluded:
            old, new = (max(result.total for result in run.evals) for run in (then, now))
            if new < old:
                yield Less(f"it has {new:,} cases, where it had {old:,}")
            if len(now.evals) < len(then.evals):
                yield Less("it runs on fewer tiers")
