"""The assets that weigh every result on record: the matrix, the source, and the verdict."""

from collections.abc import Iterator

import dagster as dg

from eval_assets.coverage import step as covering
from eval_assets.coverage.findings import gap_findings
from eval_assets.coverage.matrix import Coverage
from eval_assets.defs import evals, inputs, outside
from eval_assets.defs.checks import check, stored_failures
from eval_assets.defs.components import observations
from eval_assets.defs.home import is_our_home
from eval_assets.defs.metadata import Result, materialized
from eval_assets.defs.reexecution import repeat_upstream
from eval_assets.defs.resources import RESOURCE_KEY, ProjectFolder
from eval_assets.defs.tables import TABLE_TYPE, TABLES_KEY, coverage_table, rollup_table, stored
from eval_assets.pull_request.step import excuse_old_findings, note_regressions
from eval_assets.report.rollup import finish, roll_up
from eval_assets.report.server import local_url
from eval_assets.report.summary import Summary

NO_GAPS = dg.AssetCheckSpec(
    "no_gaps",
    asset="coverage_matrix",
    description="No cell is partial or uncovered. A gap is a warning.",
)
MODEL_CALLS_HAVE_EVALS = dg.AssetCheckSpec(
    "model_calls_have_evals",
    asset="source_coverage",
    description="No module is missing an eval, not gated or not found.",
)
VERDICT = dg.AssetCheckSpec(
    "verdict",
    asset="rollup",
    description="Nothing failed, and everything could be evaluated.",
    blocking=True,
)


@dg.asset(
    group_name="coverage",
    kinds={"pandas"},
    deps=[evals.eval_history, outside.imported_results, outside.cost_ledger],
    dagster_type=TABLE_TYPE,
    io_manager_key=TABLES_KEY,
    check_specs=[NO_GAPS],
)
def coverage_matrix(eval_assets_project: ProjectFolder) -> Result:
    """Every component against every dimension: covered, partial or uncovered."""
    with eval_assets_project.step() as run:
        matrix = covering.audit_of(run).matrix
        return stored(
            coverage_table(matrix),
            check(run, [*gap_findings(matrix), *covering.audit_errors(run)]),
            coverage_score=matrix.score,
            partial=matrix.count(Coverage.PARTIAL),
            uncovered=matrix.count(Coverage.UNCOVERED),
        )


@dg.asset(
    group_name="coverage",
    kinds={"python"},
    deps=[inputs.source_scan, coverage_matrix],
    check_specs=[MODEL_CALLS_HAVE_EVALS],
)
def source_coverage(eval_assets_project: ProjectFolder) -> Result:
    """Whether each module that calls a model has an eval, and each one that must is gated."""
    with eval_assets_project.step() as run:
        coverage = covering.source_of(run, excuse_old_findings)
        if coverage is None:
            return materialized([], check(run, covering.source_errors(run)))
        troubled = {finding.module for finding in coverage.findings}
        modules = [module for module in coverage.modules if module.calls_model != "none"]
        modules.sort(key=lambda module: (module.path not in troubled, module.gated))
        return materialized(
            ({"module": m.path, "bucket": m.bucket, "gated": m.gated} for m in modules),
            check(run, [*coverage.findings, *covering.source_errors(run)]),
            gated=sum(module.gated for module in modules),
        )


@dg.asset(
    group_name="coverage",
    kinds={"pandas", "html"},
    deps=[coverage_matrix, source_coverage, outside.feedback_calibration],
    dagster_type=TABLE_TYPE,
    io_manager_key=TABLES_KEY,
    check_specs=[VERDICT],
)
def rollup(
    context: dg.AssetExecutionContext, eval_assets_project: ProjectFolder
) -> Iterator[Result]:
    """The verdict over every result for this version, by component, with the reports and alerts."""
    with eval_assets_project.step() as run:
        repeat_upstream(UPSTREAM_OF_ROLLUP, RESOURCE_KEY, TABLES_KEY)
        note_regressions(run)
        summary = roll_up(run)
        for observation in observations(summary):
            context.log_event(observation)
        report = _link_to_report(summary, context.instance)
        failures = stored_failures(run, (finding for finding in summary.findings if finding.blocks))
        verdict = check(run, summary.findings, failures, alerts_pass=True, report=report)
        result = stored(
            rollup_table(summary),
            verdict,
            verdict=summary.sentence,
            report=report,
            coverage_score=summary.matrix.score,
            bar=summary.project.settings.bar,
        )
        finish(run, summary)
    yield result
    if not verdict.passed:  # Dagster's own error would name the check, and not what failed
        why = f"{summary.sentence}\n{verdict.description}"
        raise dg.Failure(why, metadata={"report": report}, allow_retries=False)


def _link_to_report(summary: Summary, instance: dg.DagsterInstance) -> dg.MetadataValue[str]:
    state = summary.project.state
    served = summary.project.settings.reports_url or (is_our_home(instance) and local_url(state))
    if not served:
        return dg.MetadataValue.path(summary.page)
    page = summary.page.relative_to(state.reports).as_posix()
    return dg.MetadataValue.url(f"{served.rstrip('/')}/{page}")


UPSTREAM_OF_ROLLUP = [
    inputs.architecture_graph,
    inputs.bindings_ledger,
    inputs.source_scan,
    evals.golden_fixtures,
    evals.responses,
    evals.deterministic_gates,
    evals.o65_flakiness,
    evals.mutation,
    evals.tier_matrix,
    evals.eval_history,
    outside.imported_results,
    outside.cost_ledger,
    outside.feedback_calibration,
    coverage_matrix,
    source_coverage,
]
