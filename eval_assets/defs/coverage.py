"""The assets that read history: the matrix, the source's coverage, and the verdict."""

import dagster as dg

from eval_assets.coverage import findings as verdict
from eval_assets.coverage import step as covering
from eval_assets.coverage.matrix import Coverage
from eval_assets.defs.components import observations
from eval_assets.defs.reporting import Result, outcome
from eval_assets.defs.stage import Claim, stage
from eval_assets.pull_request.step import excuse_old_findings
from eval_assets.report.rollup import roll_up
from eval_assets.run.folder import Run


@stage(
    group="coverage",
    kinds={"duckdb"},
    after=["eval_history", "imported_results", "cost_ledger"],
    check=Claim("no_gaps", "No cell is partial or uncovered. A gap is a warning."),
)
def coverage_matrix(run: Run) -> Result:
    """Every component against every dimension: covered, partial or uncovered."""
    matrix = covering.audit_of(run).matrix
    return outcome(
        (
            {"component": name} | {str(c.dimension): c.label for c in cells}
            for name, cells in matrix.rows().items()
        ),
        verdict.gap_findings(matrix),
        coverage_score=matrix.score,
        partial=matrix.count(Coverage.PARTIAL),
        uncovered=matrix.count(Coverage.UNCOVERED),
    )


@stage(
    group="coverage",
    kinds={"python"},
    after=["source_scan", "coverage_matrix"],
    check=Claim("model_calls_have_evals", "No module is missing an eval, not gated or not found."),
)
def source_coverage(run: Run) -> Result:
    """Whether each module that calls a model has an eval, and each one that must is gated."""
    coverage = covering.cover_source(run, excuse_old_findings)
    if coverage is None:
        return outcome([], run.noted_about(covering.COVER_SOURCE))
    modules = [module for module in coverage.modules if module.calls_model != "none"]
    rows = ({"module": m.path, "bucket": m.bucket, "gated": m.gated} for m in modules)
    return outcome(rows, coverage.findings, gated=sum(module.gated for module in modules))


@stage(
    group="coverage",
    kinds={"duckdb", "html"},
    after=["coverage_matrix", "source_coverage", "feedback_calibration"],
    check=Claim("verdict", "Nothing failed, and everything could be evaluated.", blocking=True),
)
def rollup(run: Run) -> Result:
    """The verdict over every binding's latest result, the score's trend, the reports and alerts."""
    summary = roll_up(run)
    for observation in observations(summary):
        dg.AssetExecutionContext.get().log_event(observation)
    return outcome(
        ({"week": week, "coverage_score": score} for week, score in reversed(summary.trend.weeks)),
        summary.findings,
        alerts_pass=True,
        coverage_score=summary.matrix.score,
        bar=summary.project.settings.bar,
        verdict=summary.sentence,
        report=dg.MetadataValue.path(summary.page),
    )
