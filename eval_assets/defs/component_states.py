"""The sensor that colours the user's components: red if failing, green if covered, else grey.

Dagster colours a node by its last materialization and its checks. Each of those costs more than
most evals do, so they are reported here, outside the runs, and only when they change.
"""

import time
from collections.abc import Iterator
from itertools import chain
from typing import Any

import dagster as dg
import msgspec

from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.results import BindingRun
from eval_assets.core.verdicts import Finding
from eval_assets.coverage.auditing import audit_with, gather_evidence
from eval_assets.coverage.findings import assessment_findings, gap_findings
from eval_assets.coverage.fingerprint import digest
from eval_assets.coverage.matrix import Coverage, Matrix
from eval_assets.coverage.step import history_version
from eval_assets.defs.checks import result_of
from eval_assets.defs.components import CHECK_NAME, component_key
from eval_assets.defs.metadata import PREVIEW_ROWS
from eval_assets.defs.resources import ProjectFolder
from eval_assets.golden.personal_data import shareable
from eval_assets.history.database import History
from eval_assets.history.failing import failures_by_component
from eval_assets.history.failures import Failures
from eval_assets.project.folder import Project

_AUDIT_SECONDS = 300  # with no new result, an edit or the clock can still change a cell
_TICK_SECONDS = 20  # Dagster ends a tick after 60


class _Shown(msgspec.Struct):
    """The sensor's cursor."""

    history: str = ""
    audited_at: float = 0.0
    components: dict[str, str] = {}  # a digest of what the UI shows of each


def component_checks(folder: ProjectFolder, project: Project) -> dg.AssetChecksDefinition:
    """One check on each component. The sensor keeps them current, and the UI can run them."""
    description = "Its evals pass, and each of its cells is covered. A gap is a warning."
    specs = [
        dg.AssetCheckSpec(CHECK_NAME, asset=component_key(name), description=description)
        for name in project.components
    ]

    @dg.multi_asset_check(specs=specs, can_subset=True)
    def components_pass_their_evals(
        context: dg.AssetCheckExecutionContext,
    ) -> Iterator[dg.AssetCheckResult]:
        selected = {key.asset_key for key in context.selected_asset_check_keys}
        for name, result in _results(folder.load()):
            if component_key(name) in selected:
                yield result._replace(asset_key=component_key(name), check_name=CHECK_NAME)

    return components_pass_their_evals


def states_sensor(folder: ProjectFolder) -> dg.SensorDefinition:
    """It starts no run."""
    return dg.SensorDefinition(
        name="component_states",
        description="Shows each of your components as failing, not fully covered, or covered.",
        evaluation_fn=lambda context: _tick(context, folder),
        minimum_interval_seconds=5,
        default_status=dg.DefaultSensorStatus.RUNNING,
    )


def _tick(context: dg.SensorEvaluationContext, folder: ProjectFolder) -> dg.SkipReason:
    shown, started = msgspec.json.decode(context.cursor or "{}", type=_Shown), time.time()
    try:
        project = folder.load()
        version = digest(
            [history_version(project.state), list(project.components), list(project.bindings)]
        )
        if version == shown.history and started - shown.audited_at < _AUDIT_SECONDS:
            return dg.SkipReason("There are no new results.")
        results = _results(project)
    except CannotEvaluate as error:
        return dg.SkipReason(shareable(str(error)))
    changed = 0
    for name, result in results:
        state = digest([result.description, repr(result.metadata)])
        if shown.components.get(name) != state:
            _show(context.instance, component_key(name), result)
            shown.components[name], changed = state, changed + 1
            if time.time() - started > _TICK_SECONDS:
                break  # the next tick goes on
    else:
        shown.history, shown.audited_at = version, started
    context.update_cursor(msgspec.json.encode(shown).decode())
    return dg.SkipReason(f"Components that changed: {changed}.")


def _results(project: Project) -> list[tuple[str, dg.AssetCheckResult]]:
    """Each component's check, the failing ones first."""
    audit = audit_with(project, gather_evidence(project))
    findings: dict[str, list[Finding]] = {name: [] for name in project.components}
    troubled: dict[str, list[BindingRun]] = {}
    for key, assessment in audit.assessments.items():
        name = project.bindings[key].component_id
        if blocking := [f for f in assessment_findings(project, {key: assessment}) if f.blocks]:
            findings[name] += blocking
            troubled.setdefault(name, []).append(assessment.latest)
    failures: dict[str, Failures] = {}
    if troubled:
        with History(project.state).reading() as connection:
            runs = chain.from_iterable(troubled.values())
            failures = failures_by_component(connection, runs, PREVIEW_ROWS)
    results = []
    for name, cells in audit.matrix.rows().items():
        found = [*findings[name], *gap_findings(Matrix(cells))]
        applicable = (cell for cell in cells if cell.state is not Coverage.NOT_APPLICABLE)
        states: dict[str, Any] = {str(cell.dimension): cell.label for cell in applicable}
        results.append((name, result_of(found, failures.get(name), **states)))
    return sorted(results, key=lambda each: each[0] not in troubled)


def _show(instance: dg.DagsterInstance, key: dg.AssetKey, result: dg.AssetCheckResult) -> None:
    if result.passed:
        instance.report_runless_asset_event(dg.AssetMaterialization(key, "Covered, and passing."))
    elif (
        result.severity is dg.AssetCheckSeverity.WARN
        and instance.get_latest_materialization_event(key)
    ):
        instance.wipe_assets([key])  # nothing else takes the green off a node
    instance.report_runless_asset_event(
        dg.AssetCheckEvaluation(
            key,
            CHECK_NAME,
            result.passed,
            result.metadata,
            severity=result.severity,
            description=result.description,
        )
    )
