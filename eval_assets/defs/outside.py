"""The assets that bring in what happened elsewhere: other tools' results, cost and feedback."""

from eval_assets.coverage import findings as verdict
from eval_assets.defs.reporting import Result, outcome
from eval_assets.defs.stage import Claim, stage
from eval_assets.importers.importing import IMPORT_FILES, take_arrivals
from eval_assets.production import step as production
from eval_assets.production.findings import feedback_findings, spend_findings
from eval_assets.run.folder import Run


@stage(
    group="production",
    kinds={"duckdb"},
    after=["bindings_ledger"],
    check=Claim(
        "files_meet_the_bar", "Each new result file is readable, bound, and meets the bar."
    ),
)
def imported_results(run: Run) -> Result:
    """Result files from DeepEval, promptfoo, Inspect AI and others, each taken once."""
    imports = take_arrivals(run)
    graded = (f for result in imports.standing for f in verdict.run_findings(run.project, result))
    return outcome(
        (result.row(tier) for result in imports.results for tier in result.evals),
        [*imports.findings, *graded, *run.noted_about(IMPORT_FILES)],
        files=len(imports.results),
    )


@stage(
    group="production",
    kinds={"duckdb"},
    after=["bindings_ledger"],
    check=Claim("within_budget", "Production's spend is known, and within its budgets."),
)
def cost_ledger(run: Run) -> Result:
    """What the application recorded with `record_graph_cost`, loaded into `llm_cost_log`."""
    spend = production.take_costs(run)
    broken = run.noted_about(production.LOAD_COSTS)
    if spend is None:
        return outcome([], broken)
    return outcome(
        (
            {"workflow": name, "runs": t.rows, "cost": t.cost_text}
            for name, t in spend.by_workflow.items()
        ),
        [*broken, *spend_findings(spend)],
        yesterday_usd=spend.yesterday.totals.cost_usd,
        today_usd=spend.today.totals.cost_usd,
    )


@stage(
    group="production",
    kinds={"duckdb"},
    check=Claim("confidence_is_earned", "No source is over-confident, unsure or unreadable."),
)
def feedback_calibration(run: Run) -> Result:
    """Production's confidence, held against what really happened."""
    calibration = production.take_feedback(run)
    sources = calibration.sources
    return outcome(
        ({"source": s.label, "n": s.n, "ece": s.ece, "brier": s.brier} for s in sources),
        feedback_findings(run.project, calibration),
        worst_ece=max((source.ece for source in sources if source.ece is not None), default=None),
    )
