"""A stored `coverage.json` as the base. It holds states and runs, and little of the project."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import asdict, replace

from eval_assets.core.grades import Status
from eval_assets.core.laxer import added, lower
from eval_assets.core.results import BindingRun, EvalResult, case_key
from eval_assets.core.verdicts import Finding
from eval_assets.coverage.coverage_file import Asked, AskedByBinding, CoverageFile, asked_by
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.coverage.matrix import Cell, Coverage, Matrix, Reason
from eval_assets.golden import load_golden
from eval_assets.golden.personal_data import shareable_about
from eval_assets.project.bindings import EvalBinding
from eval_assets.project.folder import Project
from eval_assets.project.git import relative_name, top_folder
from eval_assets.project.graph import Dimension, Kind
from eval_assets.pull_request.asks_less.bindings import moved_refresh, typed_date
from eval_assets.pull_request.asks_less.components import asked_less
from eval_assets.pull_request.asks_less.settings import (
    WINDOWS_AND_BAR,
    asked_less_in_settings,
    dropped_root,
    root_is_dropped,
)
from eval_assets.pull_request.asks_less.sides import Less, laxer_values
from eval_assets.pull_request.cell_rules import Base, Change
from eval_assets.pull_request.changes import Touched
from eval_assets.pull_request.regressions.comparing import can_block
from eval_assets.pull_request.regressions.confirming import ONE_TRY, PassCount
from eval_assets.pull_request.regressions.pairs import names_its_failures
from eval_assets.pull_request.regressions.records import Comparison, MovedCase

UNCHECKED = [
    "Rule 4: options other than a threshold; expectations, and cases that were swapped; `every`, "
    "targets, watched files, registries, and the settings of other stages.",
    "Rule 5: which source findings the base already had. All block, unless time alone made them.",
    "Rule 5: whether a file in a language that the scan does not read newly imports a model SDK.",
    "Rule 6: whether a case that newly fails is noise, or is itself new. Each one blocks.",
]
CONFIRM = "Mend it. If it is noise or a new case, compare with `--base REF`, which can tell."


def stored_cells(file: CoverageFile) -> dict[str, Cell]:
    """A baseline's cells, by name."""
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
    kinds = {name: project.components[name].kind for name in known} | file.asked.kinds
    return Base(Matrix(list(cells.values())), kinds)


def touched_since(file: CoverageFile, fingerprint: Fingerprinter) -> Touched:
    """What differs from the versions that a baseline's results tested."""
    project = fingerprint.project
    components = set(project.components) - {c.component_id for c in stored_cells(file).values()}
    bindings = set()
    for key, binding in project.bindings.items():
        run = file.bindings[key].latest if key in file.bindings else None
        changes = fingerprint.changes(binding, run) if run else []
        if {"code", "imports", "models"}.intersection(changes):
            components.add(binding.component_id)
        bars = {result.bar for result in run.evals} if run else set()
        if changes or bars != {project.bar_for(binding)}:
            bindings.add(key)
    bindings |= {key for key, b in project.bindings.items() if b.component_id in components}
    return Touched(components, bindings)


def comparisons(file: CoverageFile, change: Change) -> Iterator[Comparison]:
    """Each touched eval beside its stored result. Nothing can be tried again."""
    project = change.project
    for key, assessment in change.assessments.items():
        entry, run, golden = (
            file.bindings.get(key),
            assessment.current_run,
            project.bindings[key].golden,
        )
        then = entry and (entry.last_run or entry.latest)
        if not (
            run and then and (key in change.touched.bindings or run.file_digest != then.file_digest)
        ):
            continue
        for result in run.evals:
            if before := then.on(result.tier):
                newly = _newly_failing(before, result)
                cases = load_golden(project.path(golden)).cases if golden and newly else []
                names = {case_key(case.id): shareable_about(case, case.id) for case in cases}
                tries = ONE_TRY if result.status is Status.PASSED else None
                yield Comparison(
                    binding=key,
                    tier=result.tier,
                    before=PassCount(before.passed, before.total),
                    after=PassCount(result.passed, result.total),
                    newly_failing=[MovedCase(k, names.get(k, k), "", tries) for k in sorted(newly)],
                    can_block=can_block(project, run, result.tier),
                )


def _newly_failing(before: EvalResult, after: EvalResult) -> set[str]:
    newly = set(after.failing.split()) - set(before.failing.split())
    if not names_its_failures(before):
        return newly if len(newly) > before.total - before.passed else set()
    return newly & set(before.passing.split()) if before.passing else newly


def asks_less_than(
    file: CoverageFile, change: Change, fingerprint: Fingerprinter
) -> Iterator[Finding]:
    """Rule 4, as far as a baseline can show it."""
    project = change.project
    was, asked = file.asked, asked_by(project)
    yield from _settings(was, asked, project)
    for name, component in project.components.items():
        if was.kinds.get(name) is Kind.GENERATOR and component.kind is not Kind.GENERATOR:
            yield asked_less(Less(f"its kind is now {component.kind}", "kind: generator"), name)
        if name in was.auto_send and not component.auto_send:
            yield asked_less(Less("auto_send was dropped", "auto_send: true"), name)

    runs_on: dict[str, dict[str, BindingRun]] = defaultdict(dict)
    for key, entry in file.bindings.items():
        run = entry.last_run or entry.latest
        runs_on[f"{run.component_id}/{run.dimension}"][key] = run
    for cell in change.matrix.cells:
        before, runs = was.cells.get(cell.name, []), runs_on[cell.name]
        found = [*_bindings(before, asked.cells.get(cell.name, [])), *_runs(runs, change)]
        if cell.name in file.cells and cell.state is Coverage.NOT_APPLICABLE:
            found.insert(0, Less(f"{cell.dimension} was removed from its dimensions"))
        yield from (asked_less(less, cell.component_id, cell.dimension) for less in found)
    for binding in project.bindings.values():
        name = "/".join(binding.cell)
        for less in _dates(was.cells.get(name, []), runs_on[name].values(), binding, fingerprint):
            yield asked_less(less, *binding.cell)


def _settings(was: Asked, asked: Asked, project: Project) -> Iterator[Finding]:
    for key, less in laxer_values(asdict(was), asdict(asked), WINDOWS_AND_BAR):
        yield asked_less_in_settings(key, less)
    roots = list(map(project.path, asked.roots))
    for root in was.roots:
        if root_is_dropped(project.path(root), roots):
            yield asked_less_in_settings(*dropped_root(root, was.roots))
    for module in sorted(set(asked.excused) - set(was.excused)):
        finding = asked_less_in_settings("source", Less(f"{module} is newly excused"))
        yield replace(finding, module=relative_name(project.path(module), top_folder(project.root)))


def _bindings(before: list[AskedByBinding], after: list[AskedByBinding]) -> Iterator[Less]:
    def laxer(old: AskedByBinding, new: AskedByBinding) -> list[Less]:
        found = [
            Less(
                f"the threshold of {less.message}"
                if key in new.thresholds
                else f"{key} was removed"
            )
            for key, less in laxer_values(old.thresholds, new.thresholds, {}, lower)
        ]
        return found + [Less("it was made optional")] * added(old.optional, new.optional)

    for old in before:
        removed = [Less("its binding was removed")]
        yield from min((laxer(old, new) for new in after), key=len, default=removed)


def _dates(
    before: list[AskedByBinding],
    runs: Iterable[BindingRun],
    binding: EvalBinding,
    fingerprint: Fingerprinter,
) -> Iterator[Less]:
    if binding.last_run_at and all(old.last_run_at != binding.last_run_at for old in before):
        yield typed_date(binding.last_run_at)
    refreshed = binding.golden_set_refreshed_at
    was = max(filter(None, (old.golden_set_refreshed_at for old in before)), default=None)
    if before and refreshed and (was is None or refreshed > was) and not binding.production:
        # Only a stored run says what a golden set held. Another tool's cases are never seen.
        cases = fingerprint(binding).cases
        if not binding.golden or any(run.fingerprint.cases == cases for run in runs):
            yield moved_refresh(was, refreshed)


def _runs(runs: Mapping[str, BindingRun], change: Change) -> Iterator[Less]:
    project = change.project
    for key, then in runs.items():
        cell = (then.component_id, then.dimension)
        binding = project.bindings.get(key)
        if binding is None or not binding.is_eval:
            renamed = any(
                assessment.latest.fingerprint == then.fingerprint and name not in runs
                for name, assessment in change.assessments.items()
                if project.bindings[name].cell == cell
            )
            if not renamed:
                yield Less(f"the binding {key} was removed")
            continue
        bar = max((result.bar for result in then.evals), default=0)
        if lower(bar, project.bar_for(binding)):
            yield Less(f"bar went from {bar:g} to {project.bar_for(binding):g}", f"bar: {bar:g}")
        now = change.assessments[key].last_run if key in change.assessments else None
        if now and binding.golden and then.concluded:
            old, new = (max(result.total for result in run.evals) for run in (then, now))
            if new < old:
                yield Less(f"it has {new:,} cases, where it had {old:,}")
            if len(now.evals) < len(then.evals):
                yield Less("it runs on fewer tiers")
