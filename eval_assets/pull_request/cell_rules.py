"""Rules 1 to 3 of the PR gate: new generators, the score, and each cell."""

import dataclasses
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from fractions import Fraction
from itertools import product

from msgspec.structs import replace

from eval_assets.core.seen import Evidence
from eval_assets.core.verdicts import Assessment, Finding
from eval_assets.coverage.auditor import audit
from eval_assets.coverage.findings import assessment_findings, next_step
from eval_assets.coverage.matrix import Cell, Coverage, Matrix, Reason
from eval_assets.coverage.shipped import untested_models
from eval_assets.coverage.source.remedies import RUN_CHANGED, add_binding
from eval_assets.gates.registry import BUDGET_GATES
from eval_assets.golden import NoCases, load_golden
from eval_assets.project.folder import Project
from eval_assets.project.graph import Dimension, Kind
from eval_assets.pull_request.asks_less.cases import what_it_asks
from eval_assets.pull_request.causes import failing_cases, without_result
from eval_assets.pull_request.changes import Touched
from eval_assets.pull_request.rules import Rule, violation

_OWED_BY_GENERATORS = (Dimension.CORRECTNESS, Dimension.SAFETY)
_NOT_RUN = "{} has not run since the change touched it."
_AGELESS = dict.fromkeys(("stale_after", "drift_after"), timedelta(days=365_000))


@dataclass(frozen=True)
class Base:
    """What these rules need to know of the base, from a git ref or from a baseline."""

    matrix: Matrix
    kinds: Mapping[str, Kind]
    sources: Collection[str] = ()  # of the generators that the change retires


@dataclass(frozen=True)
class Change:
    """The working tree's side, as the rules see it."""

    project: Project
    assessments: Mapping[str, Assessment]
    matrix: Matrix
    touched: Touched
    begun_at: datetime | None = None  # when work on it started, if git says


def cell_violations(base: Base, change: Change) -> Iterator[Finding]:
    """What rules 1 to 3 find."""
    before = {cell.name: cell for cell in kept_cells(base, change.project).applicable}
    lapsed = _lapsed(change)
    change = dataclasses.replace(change, matrix=_sparing(lapsed, before, change))
    unevaluated = list(_new_generators(base, change))
    yield from unevaluated
    yield from _score(before, change)
    named = {finding.cell for finding in unevaluated}
    ungraded = without_result(change.project, change.assessments)
    for cell in change.matrix.applicable:
        if cell.reason is Reason.CHANGED and cell.name in ungraded:
            cell = replace(cell, detail="its eval ran, and could not be graded")
        problem = _worse(before.get(cell.name), cell)
        if cell.name not in lapsed:
            problem = problem or _touched_and_partial(cell, change)
        if problem and cell.name not in named:
            named.add(cell.name)
            yield _on(cell, Rule.CELL, f"{cell.name} {problem}.", _fix(cell, change.project))
    yield from (finding for finding in _not_run_again(change) if finding.cell not in named)


def retired_sources(base: Project, head: Project) -> set[str]:
    """The `source` of each generator that the base has and the change does not."""
    gone = (each for each in base.components.values() if each.id not in head.components)
    return {each.source for each in gone if each.source and each.kind is Kind.GENERATOR}


def _lapsed(change: Change) -> set[str]:
    """The cells that are partial only because time has passed."""
    settings = change.project.settings.model_copy(update=_AGELESS)
    ageless = _covered(dataclasses.replace(change.project, settings=settings), change)
    return {cell.name for cell in change.matrix.cells if cell.is_gap} & ageless


def _sparing(lapsed: set[str], before: Mapping[str, Cell], change: Change) -> Matrix:
    """The matrix, in which a cell that lapsed while the change waited still counts as covered."""
    now = min(change.project.now, change.begun_at or change.project.now)
    at_first = _covered(dataclasses.replace(change.project, now=now), change) if lapsed else set()

    def spared(cell: Cell) -> bool:
        if cell.name not in before:
            return cell.name in at_first
        # Both sides drift by one clock, so only an edit can make one drift alone.
        return cell.reason is Reason.STALE and not before[cell.name].is_gap

    return Matrix(
        [
            replace(cell, state=Coverage.COVERED) if cell.name in lapsed and spared(cell) else cell
            for cell in change.matrix.cells
        ]
    )


def _covered(project: Project, change: Change) -> set[str]:
    return {cell.name for cell in audit(project, change.assessments).applicable if not cell.is_gap}


def never_run(change: Change, unread: Collection[str]) -> Iterator[Finding]:
    """These leave their cells as they were. `unread` have result files that nothing imported."""
    for key, binding in change.project.bindings.items():
        if key in unread or (key not in change.assessments and _is_owed(key, change)):
            yield violation(Rule.CELL, _NOT_RUN.format(key), RUN_CHANGED, *binding.cell)


def _is_owed(key: str, change: Change) -> bool:
    binding = change.project.bindings[key]
    return bool(key in change.touched.bindings and binding.golden and not binding.optional)


def kept_cells(base: Base, head: Project) -> Matrix:
    """The base's matrix without the components that the change retires."""
    return Matrix([cell for cell in base.matrix.cells if cell.component_id in head.components])


def failing_evals(change: Change) -> Iterator[Finding]:
    """Coverage says only that an eval runs. One that the change touches must pass too."""
    evaluated = {change.project.bindings[key].component_id for key in change.touched.bindings}
    for finding in untested_models(change.project, change.assessments):
        if finding.component_id in evaluated:
            yield replace(finding, rule=Rule.CELL)
    for key, assessment in change.assessments.items():
        binding = change.project.bindings[key]
        touched = {key: assessment} if key in change.touched.bindings else {}
        for finding in assessment_findings(change.project, touched):
            if finding.blocks:
                is_verdict = finding.kind == assessment.verdict
                cases = failing_cases(change.project, assessment.latest) if is_verdict else []
                yield replace(
                    finding,
                    detail="\n".join(filter(None, [finding.detail, *cases])),
                    rule=Rule.CELL,
                    component_id=binding.component_id,
                    dimension=binding.dimension,
                    remedy=f"{finding.remedy} {RUN_CHANGED}".strip(),
                )


def _new_generators(base: Base, change: Change) -> Iterator[Finding]:
    project = change.project
    for component in project.components.values():
        if component.kind is not Kind.GENERATOR or base.kinds.get(component.id) is Kind.GENERATOR:
            continue
        for dimension in _OWED_BY_GENERATORS:
            bound = {
                k: b for k, b in project.bindings.items() if b.cell == (component.id, dimension)
            }
            assessments = [change.assessments[key] for key in bound if key in change.assessments]
            if any(assessment.last_run and not assessment.changed for assessment in assessments):
                continue
            has_own = any(binding.is_eval for binding in bound.values())
            lenders = {} if has_own else _lenders(change, component.id, dimension)
            if any(lenders.values()):
                continue
            problem, fix = f"no {dimension} eval", add_binding(component.id, dimension, project.now)
            if lenders:
                problem = f"no case that passes in {', '.join(lenders)}, which exercises it"
                fix = f"Fix the cases that get to it. {RUN_CHANGED}"
            elif has_own:
                problem, fix = f"a {dimension} eval that has not run on it", RUN_CHANGED
            elif bound:
                problem += ": a typed date is not an eval"
            message = f"{component.id}/{dimension}: the new generator has {problem}."
            yield violation(Rule.NEW_GENERATOR, message, fix, component.id, dimension)
        # A component under a new id keeps the evals that it had.
        if component.source not in base.sources and _safety_is_a_copy(change, component.id):
            message = f"{component.id}/safety: it has no case or check that correctness lacks."
            fix = f"Give it cases of its own: `eval-assets draft {component.id} safety`."
            yield violation(Rule.NEW_GENERATOR, message, fix, component.id, Dimension.SAFETY)


def _lenders(change: Change, component_id: str, dimension: Dimension) -> dict[str, bool]:
    """The evals that exercise it as it is now, and whether a case that does so passes."""
    return {
        key: credit.passed
        for key, assessment in change.assessments.items()
        if assessment.current_run and change.project.bindings[key].dimension == dimension
        for credit in assessment.credits
        if credit.component_id == component_id
    }


def _safety_is_a_copy(change: Change, component_id: str) -> bool:
    project = change.project

    def asked(dimension: Dimension) -> set[object]:
        found: set[object] = set()
        bound = project.bindings.items()
        own = {
            key for key, each in bound if each.is_eval and each.cell == (component_id, dimension)
        }
        lent = _lenders(change, component_id, dimension)
        for key, binding in bound:
            if key in (own or lent):
                checks = {each.name for each in [*binding.gates, *binding.metrics]} - BUDGET_GATES
                cases = []
                with suppress(NoCases):
                    cases = (
                        load_golden(project.path(binding.golden)).cases if binding.golden else []
                    )
                found.update(product(map(what_it_asks, cases), checks))
                found.update([project.path(binding.results)] if binding.results else [])
        return found

    safety = asked(Dimension.SAFETY)
    return bool(safety) and safety <= asked(Dimension.CORRECTNESS)


def _score(before: Mapping[str, Cell], change: Change) -> Iterator[Finding]:
    """One violation for each cell that pulled it down, so that each can be fixed or waived."""
    after = {cell.name: cell for cell in change.matrix.applicable}
    if _exact_score(after) >= _exact_score(before):
        return
    scores = [Matrix(list(cells.values())).score for cells in (before, after)]
    fall = f"lowers the score from {scores[0]:.4f} to {scores[1]:.4f}"
    for name, cell in {**before, **after}.items():
        was_covered = name in before and before[name].state is Coverage.COVERED
        if name not in after:
            if was_covered:
                fix = "Put it back in applicable_dimensions."
                yield _on(cell, Rule.SCORE, f"{name} no longer applies, which {fall}.", fix)
        elif cell.is_gap and (was_covered or name not in before):
            message = f"{name} is {cell.state}, which {fall}."
            yield _on(cell, Rule.SCORE, message, _fix(cell, change.project))


def _exact_score(cells: Mapping[str, Cell]) -> Fraction:
    covered = sum(cell.state is Coverage.COVERED for cell in cells.values())
    return Fraction(covered, len(cells)) if cells else Fraction(1)


def _worse(before: Cell | None, after: Cell) -> str | None:
    if before is None:
        return f"is a new gap, {after.state}: {after.detail}" if after.is_gap else None
    if after.state.rank < before.state.rank:
        return f"was {before.state} and is now {after.state}: {after.detail}"
    return None


def _touched_and_partial(cell: Cell, change: Change) -> str | None:
    if cell.state is Coverage.PARTIAL and cell.component_id in change.touched.components:
        return f"is partial, and the change touches {cell.component_id}: {cell.detail}"
    return None


def _not_run_again(change: Change) -> Iterator[Finding]:
    """Another binding may hold the cell up, or the cell may have been partial already."""
    for key, assessment in change.assessments.items():
        if _is_owed(key, change) and assessment.verdict is None:
            cell = change.project.bindings[key].cell
            yield violation(Rule.CELL, _NOT_RUN.format(key), RUN_CHANGED, *cell)


def _fix(cell: Cell, project: Project) -> str:
    binding = project.bindings.get(cell.binding or "")
    if cell.run_by:
        return next_step(cell)
    if binding is None or not binding.is_eval:
        return add_binding(cell.component_id, cell.dimension, project.now)
    if cell.reason is Reason.DRIFT:
        date = f"golden_set_refreshed_at: {project.now:%Y-%m-%d}"
        return f"Add recent cases to its golden set, then set in bindings.yaml:\n    {date}"
    if cell.reason in (Reason.CATCHES_NOTHING, Reason.UNREACHED, Reason.OUTDATED):
        return next_step(cell)
    if binding.results or cell.evidence is Evidence.IMPORTED:
        return f"Run the tool that writes {binding.results}, then `eval-assets run`."
    return RUN_CHANGED


def _on(cell: Cell, rule: Rule, message: str, fix: str) -> Finding:
    return violation(rule, message, fix, cell.component_id, cell.dimension)
