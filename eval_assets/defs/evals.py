"""The assets that call the application, grade what it says, and keep the results."""

from typing import Any

import dagster as dg

from eval_assets.coverage import findings as verdict
from eval_assets.defs.reporting import PREVIEW_ROWS, Result, outcome
from eval_assets.defs.stage import Claim, stage
from eval_assets.evaluation import grading as gating
from eval_assets.evaluation.calling import call_targets
from eval_assets.evaluation.concluding import conclude, record
from eval_assets.evaluation.judging import judge_shard
from eval_assets.evaluation.planning import jobs_of, problem_findings
from eval_assets.run.folder import WRITE_HISTORY, Run
from eval_assets.run.metering import total_spend


@stage(
    group="evals",
    kinds={"python"},
    after=["golden_fixtures"],
    check=Claim("targets_start", "Every target starts, and stays within the run's caps."),
    shardable=call_targets,
)
def responses(run: Run) -> Result:
    """Each target's output, once for each case and tier: live, or as recorded."""
    jobs, spend = [job for job in jobs_of(run) if job.calls], total_spend(run, "targets")
    rows = ({"binding": j.key, "live": j.live, "responses": j.size * len(j.passes)} for j in jobs)
    findings = problem_findings(run, jobs)
    return outcome(rows, findings, model_calls=spend.calls, cost_usd=spend.cost_usd)


@stage(
    group="evals",
    kinds={"python"},
    after=["responses"],
    check=Claim("gates_meet_the_bar", "Each binding meets the bar on its gates."),
)
def deterministic_gates(run: Run) -> Result:
    """The checks that need no model: phrases, schemas, SQL, grounding, budgets and your own."""
    results = gating.run_gates(run)
    evals = [(key, result) for key, tiers in results.items() for result in tiers]
    return outcome(
        (
            {"binding": key, "tier": e.tier, "passed": e.passed, "total": e.total}
            for key, e in evals
        ),
        (
            f
            for key, tiers in results.items()
            for f in verdict.eval_findings(run.project, key, tiers)
        ),
        cases_passed=sum(result.passed for _, result in evals),
        cases=sum(result.total for _, result in evals),
    )


@stage(
    group="evals",
    kinds={"python"},
    after=["deterministic_gates"],
    check=Claim(
        "gates_are_stable",
        "Each gate gives every case the same score and reason each time.",
    ),
)
def o65_flakiness(run: Run) -> Result:
    """The gates and the deterministic targets again, to catch randomness and hidden state."""
    found = gating.find_flakes(run)
    return outcome(
        (
            {"binding": key, "flaky": ", ".join(f.gate for f in flakes)}
            for key, flakes in found.items()
        ),
        (f for key, flakes in found.items() for f in verdict.flake_findings(key, flakes)),
        flaky_gates=sum(map(len, found.values())),
    )


@stage(
    group="evals",
    kinds={"python"},
    after=["deterministic_gates"],
    check=Claim("evals_can_fail", "Each binding catches some damaged output."),
)
def mutation(run: Run) -> Result:
    """Outputs that passed, damaged and graded again: an eval that passes anything is none."""
    found = gating.mutate_gates(run)
    total = sum(result.total for result in found.values())
    return outcome(
        ({"binding": key, "caught": m.caught, "total": m.total} for key, m in found.items()),
        (f for key, result in found.items() for f in verdict.mutation_findings(key, result)),
        share_caught=sum(result.caught for result in found.values()) / total if total else None,
    )


@stage(
    group="evals",
    kinds={"deepeval"},
    after=["o65_flakiness"],
    check=Claim(
        "evals_meet_the_bar", "Each eval meets the bar on both tiers. Deep-only is a warning."
    ),
    shardable=judge_shard,
)
def tier_matrix(run: Run) -> Result:
    """The judged metrics, then each eval held to the bar on the cheap and the strong tier (O69)."""
    results, spend = conclude(run), total_spend(run, "judge")
    evals = [(result, tier) for result in results for tier in result.evals]
    accuracies: dict[str, Any] = {
        " ".join(filter(None, ["accuracy", result.binding, tier.tier])): tier.accuracy
        for result, tier in evals[:PREVIEW_ROWS]
    }
    return outcome(
        (result.row(tier) for result, tier in evals),
        (f for r in results for f in verdict.eval_findings(run.project, r.binding, r.evals)),
        judge_calls=spend.calls,
        judge_cost_usd=spend.cost_usd,
        **accuracies,
    )


@stage(
    group="evals",
    kinds={"duckdb"},
    after=["tier_matrix", "mutation"],
    check=Claim("history_is_written", "This run's results are in the history file."),
)
def eval_history(run: Run) -> Result:
    """This run's evals and every graded case, written to DuckDB in one transaction."""
    evals = [result.row(tier) for result in record(run) for tier in result.evals]
    path = dg.MetadataValue.path(run.history.path)
    return outcome(evals, run.noted_about(WRITE_HISTORY), evals=len(evals), history=path)
