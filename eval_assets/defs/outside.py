"""The assets that bring in what happened elsewhere: other tools' results, cost and feedback."""

from collections.abc import Collection

import dagster as dg

from eval_assets.core.verdicts import Finding
from eval_assets.coverage.findings import assessment_findings
from eval_assets.coverage.step import audit_errors, on_record
from eval_assets.defs.checks import check, stored_failures
from eval_assets.defs.inputs import bindings_ledger
from eval_assets.defs.metadata import Result, materialized
from eval_assets.defs.resources import ProjectFolder
from eval_assets.defs.tables import tier_table
from eval_assets.importers.importing import take_arrivals
from eval_assets.production import step as production
from eval_assets.production.findings import feedback_findings, spend_findings
from eval_assets.run.folder import Run

FILES_MEET_THE_BAR = dg.AssetCheckSpec(
    "files_meet_the_bar",
    asset="imported_results",
    description="Each result file is readable and bound, and each imported eval meets the bar.",
)
WITHIN_BUDGET = dg.AssetCheckSpec(
    "within_budget",
    asset="cost_ledger",
    description="Production's spend is known, and within its budgets.",
)
CONFIDENCE_IS_EARNED = dg.AssetCheckSpec(
    "confidence_is_earned",
    asset="feedback_calibration",
    description="No source is over-confident, unsure or unreadable.",
)


@dg.asset(
    group_name="production",
    kinds={"duckdb"},
    deps=[bindings_ledger],
    check_specs=[FILES_MEET_THE_BAR],
)
def imported_results(eval_assets_project: ProjectFolder) -> Result:
    """Result files from DeepEval, promptfoo, Inspect AI and others, each taken once."""
    with eval_assets_project.step() as run:
        with run.remembering_errors("files") as errors:
            imports = take_arrivals(run)
        graded = _findings_of(run, [key for key, b in run.project.bindings.items() if b.results])
        return materialized(
            tier_table(run.project, imports.results).rows,
            check(run, [*imports.findings, *graded, *errors], stored_failures(run, graded)),
            files=len(imports.results),
        )


@dg.asset(
    group_name="production", kinds={"duckdb"}, deps=[bindings_ledger], check_specs=[WITHIN_BUDGET]
)
def cost_ledger(eval_assets_project: ProjectFolder) -> Result:
    """What the application recorded with `record_graph_cost`, loaded into `llm_cost_log`."""
    with eval_assets_project.step() as run:
        with run.remembering_errors("spend") as errors:
            spend = production.take_costs(run)
        graded = _findings_of(run, [key for key, b in run.project.bindings.items() if b.production])
        findings = [*errors, *graded, *(spend_findings(spend) if spend else [])]
        within_budget = check(run, findings, stored_failures(run, graded))
        if spend is None:
            return materialized([], within_budget)
        return materialized(
            (
                {"workflow": name, "runs": totals.rows, "cost": totals.cost_text}
                for name, totals in spend.by_workflow.items()
            ),
            within_budget,
            yesterday_usd=spend.yesterday.totals.cost_usd,
            today_usd=spend.today.totals.cost_usd,
        )


@dg.asset(group_name="production", kinds={"duckdb"}, check_specs=[CONFIDENCE_IS_EARNED])
def feedback_calibration(eval_assets_project: ProjectFolder) -> Result:
    """Production's confidence, held against what really happened."""
    with eval_assets_project.step() as run:
        with run.remembering_errors("feedback"):
            calibration = production.take_feedback(run)
        sources = sorted(calibration.sources, key=lambda source: not (source.flags or source.error))
        return materialized(
            ({"source": s.label, "n": s.n, "ece": s.ece, "brier": s.brier} for s in sources),
            check(run, feedback_findings(run.project, calibration)),
            worst_ece=max((s.ece for s in sources if s.ece is not None), default=None),
        )


def _findings_of(run: Run, keys: Collection[str]) -> list[Finding]:
    return [
        *assessment_findings(run.project, on_record(run, keys)),
        *(audit_errors(run) if keys else []),
    ]
