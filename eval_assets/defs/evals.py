"""The assets that call the application, grade what it says, and keep the results.

Each check speaks for every eval: from this run's work where there is some, and otherwise from the
result that is on record for this version.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import dagster as dg
from pydantic import Field

from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.grades import Status
from eval_assets.coverage import findings as verdict
from eval_assets.defs.checks import check, stored_failures
from eval_assets.defs.inputs import bindings_ledger
from eval_assets.defs.metadata import PREVIEW_ROWS, Result, materialized
from eval_assets.defs.outside import imported_results
from eval_assets.defs.reexecution import assets_of_this_run
from eval_assets.defs.resources import ProjectFolder
from eval_assets.defs.tables import TABLE_TYPE, TABLES_KEY, stored, tier_table
from eval_assets.evaluation import grading, standing
from eval_assets.evaluation.calling import call_targets
from eval_assets.evaluation.concluding import RESULTS, keeping_failures, record, record_failures
from eval_assets.evaluation.judging import judge_shard
from eval_assets.evaluation.planning import PLAN, Selection, jobs_of, plan_run, problem_of
from eval_assets.history.failures import Failures
from eval_assets.pull_request.step import changed_since, first_code_by_git
from eval_assets.run.folder import WRITE_HISTORY, Run, Shard
from eval_assets.run.handoff import Handoff
from eval_assets.run.metering import total_spend

# Each of these needs the files of the one before it, from the same run.
_CHAIN = ("golden_fixtures", "responses", "deterministic_gates", "o65_flakiness", "tier_matrix")
_FINISHED = Handoff("finished", bool)


def _spec(asset: str, name: str, description: str) -> list[dg.AssetCheckSpec]:
    return [dg.AssetCheckSpec(name, asset=asset, description=description)]


def _require(run: Run, asset: str) -> None:
    """Refuse to go on unless this run holds the files of `asset`."""
    if not run.files.has(_FINISHED.of(asset)):
        raise CannotEvaluate(
            f"this run has no files from {asset}. Select the assets upstream of this one too. "
            "After a change to the project, re-execute all steps."
        )


@contextmanager
def _link_of_chain(project: ProjectFolder, asset: str) -> Iterator[Run]:
    """A step after which, if the chain ends there, whatever has failed so far goes on record."""
    place = _CHAIN.index(asset)
    with project.step() as run:
        if place:
            _require(run, _CHAIN[place - 1])
        with keeping_failures(run):
            yield run
        run.files.put(_FINISHED.of(asset), True)
        if _CHAIN[place + 1] not in assets_of_this_run():
            record_failures(run)


class Launch(dg.Config):
    """Which evals a run holds."""

    select: list[str] = Field([], description="Component ids or binding keys. Empty means all.")
    changed: str | None = Field(None, description="Only what changed since this git ref.")
    evidence: str | None = Field(None, description="With `changed`: a published coverage.json.")
    due: bool = Field(False, description="Skip the bindings whose `every` has not passed.")
    unless_passing: bool = Field(False, description="Skip those that pass for this version.")


@dg.asset(
    group_name="project",
    kinds={"json"},
    deps=[bindings_ledger],
    check_specs=_spec(
        "golden_fixtures",
        "fixtures_load",
        "Every golden set has cases that its gates and metrics can grade.",
    ),
)
def golden_fixtures(config: Launch, eval_assets_project: ProjectFolder) -> Result:
    """The cases of the selected evals, validated and frozen for this run."""
    with _link_of_chain(eval_assets_project, "golden_fixtures") as run:
        published = Path(config.evidence) if config.evidence else None
        selection = Selection(
            select=config.select,
            changed=changed_since(run.project, config.changed, published),
            due=config.due,
            skip=standing.passing(run) if config.unless_passing else set(),
        )
        jobs = sorted(plan_run(run, selection), key=lambda job: not problem_of(run, job))
        return materialized(
            ({"binding": j.key, "cases": j.size, "version": j.fingerprint.cases} for j in jobs),
            check(run, standing.fixture_findings(run)),
            cases=sum(job.size for job in jobs),
        )


@dg.asset(
    group_name="evals",
    kinds={"python"},
    deps=[golden_fixtures],
    check_specs=_spec(
        "responses", "targets_start", "Every target starts, and stays within the run's caps."
    ),
)
def responses(eval_assets_project: ProjectFolder) -> Result:
    """Each target's output, once for each case and tier: live, or as recorded."""
    with eval_assets_project.step() as run:
        call_shard(run, Shard())
    return join_responses(eval_assets_project)


def call_shard(run: Run, shard: Shard) -> None:
    """The part of `responses` that can be split."""
    _require(run, "golden_fixtures")
    call_targets(run, shard)


def join_responses(project: ProjectFolder) -> Result:
    """The rest of `responses`, once every shard is done."""
    with _link_of_chain(project, "responses") as run:
        jobs = sorted((j for j in jobs_of(run) if j.calls), key=lambda j: not problem_of(run, j))
        spend = total_spend(run, "targets")
        return materialized(
            ({"binding": j.key, "live": j.live, "responses": j.size * len(j.passes)} for j in jobs),
            check(run, standing.target_findings(run)),
            model_calls=spend.calls,
            cost_usd=spend.cost_usd,
        )


@dg.asset(
    group_name="evals",
    kinds={"python"},
    deps=[responses],
    check_specs=_spec(
        "deterministic_gates", "gates_meet_the_bar", "Each binding meets the bar on its gates."
    ),
)
def deterministic_gates(eval_assets_project: ProjectFolder) -> Result:
    """The checks that need no model: phrases, schemas, SQL, grounding, budgets and your own."""
    with _link_of_chain(eval_assets_project, "deterministic_gates") as run:
        results = grading.run_gates(run)
        evals = [(key, result) for key, tiers in results.items() for result in tiers]
        evals.sort(key=lambda each: (each[1].status is Status.PASSED, each[1].accuracy or 0))
        own = [f for key in results for f in verdict.eval_findings(run.project, key, results[key])]
        earlier = standing.earlier_gate_findings(run, results)
        failures = standing.failing_on_gates(run, {finding.subject for finding in own})
        kept = stored_failures(run, earlier)
        return materialized(
            (
                {"binding": k, "tier": e.tier, "passed": e.passed, "total": e.total}
                for k, e in evals
            ),
            check(
                run,
                own + earlier,
                Failures(failures.cases + kept.cases, failures.total + kept.total),
            ),
            cases_passed=sum(result.passed for _, result in evals),
            cases=sum(result.total for _, result in evals),
        )


@dg.asset(
    group_name="evals",
    kinds={"python"},
    deps=[deterministic_gates],
    check_specs=_spec(
        "o65_flakiness",
        "gates_are_stable",
        "Each gate gives every case the same score and reason each time.",
    ),
)
def o65_flakiness(eval_assets_project: ProjectFolder) -> Result:
    """The gates and the deterministic targets again, to catch randomness and hidden state."""
    with _link_of_chain(eval_assets_project, "o65_flakiness") as run:
        found = grading.find_flakes(run)
        flakes = {key: r.flakes for key, r in standing.ungraded(run, found).items()}
        flakes |= {key: own or flakes.get(key, []) for key, own in found.items()}
        return materialized(
            (
                {"binding": key, "flaky": ", ".join(flake.gate for flake in flakes[key])}
                for key in sorted(flakes, key=lambda key: not flakes[key])
            ),
            check(run, [f for key in flakes for f in verdict.flake_findings(key, flakes[key])]),
            flaky_gates=sum(map(len, flakes.values())),
        )


@dg.asset(
    group_name="evals",
    kinds={"python"},
    deps=[deterministic_gates],
    check_specs=_spec("mutation", "evals_can_fail", "Each binding catches some damaged output."),
)
def mutation(eval_assets_project: ProjectFolder) -> Result:
    """Outputs that passed, damaged and graded again: an eval that passes anything is none."""
    with eval_assets_project.step() as run:
        _require(run, "deterministic_gates")
        found = grading.mutate_gates(run)
        run.files.put(_FINISHED.of("mutation"), True)
        found = {
            k: r.mutation for k, r in standing.ungraded(run, found).items() if r.mutation
        } | found
        weakest = sorted(found.items(), key=lambda each: each[1].caught / (each[1].total or 1))
        total = sum(result.total for result in found.values())
        return materialized(
            ({"binding": key, "caught": m.caught, "total": m.total} for key, m in weakest),
            check(run, [f for key, m in weakest for f in verdict.mutation_findings(key, m)]),
            share_caught=sum(result.caught for result in found.values()) / total if total else None,
        )


@dg.asset(
    group_name="evals",
    kinds={"deepeval", "pandas"},
    deps=[o65_flakiness, mutation, imported_results],
    dagster_type=TABLE_TYPE,
    io_manager_key=TABLES_KEY,
    check_specs=_spec(
        "tier_matrix",
        "evals_meet_the_bar",
        "Each eval meets the bar on both tiers. Deep-only is a warning.",
    ),
)
def tier_matrix(eval_assets_project: ProjectFolder) -> Result:
    """The judged metrics, then each eval held to the bar on the cheap and the strong tier (O69)."""
    with eval_assets_project.step() as run, keeping_failures(run):
        judge_planned(run, Shard())
    return join_tier_matrix(eval_assets_project)


def judge_planned(run: Run, shard: Shard) -> None:
    """The part of `tier_matrix` that can be split. Materialized alone, it has nothing to judge."""
    if run.files.has(PLAN):
        _require(run, "o65_flakiness")
        judge_shard(run, shard)


def join_tier_matrix(project: ProjectFolder) -> Result:
    """The rest of `tier_matrix`. It records the results, so that no selection can lose them."""
    with project.step() as run:
        if run.files.has(PLAN):
            if not run.files.has(_FINISHED.of("mutation")):
                grading.mutate_gates(run)  # or an eval that catches nothing would count as covered
            record(run, first_code_by_git(run))
        results, findings = standing.of_every_eval(run)
        table, spend = tier_table(run.project, results), total_spend(run, "judge")
        accuracies: dict[str, Any] = {
            " ".join(filter(None, ["accuracy", row["binding"], row["tier"]])): row["accuracy"]
            for row in table.rows[:PREVIEW_ROWS]
        }
        return stored(
            table,
            check(run, findings, stored_failures(run, findings)),
            judge_calls=spend.calls,
            judge_cost_usd=spend.cost_usd,
            **accuracies,
        )


@dg.asset(
    group_name="evals",
    kinds={"duckdb"},
    deps=[tier_matrix],
    check_specs=_spec(
        "eval_history", "history_is_written", "This run's results are in the history file."
    ),
)
def eval_history(eval_assets_project: ProjectFolder) -> Result:
    """The DuckDB file, with this run's evals and every graded case in it."""
    with eval_assets_project.step() as run:
        rows = tier_table(run.project, run.files.get(RESULTS)).rows
        run.load_waiting_results()
        return materialized(
            rows,
            check(run, run.noted_about(WRITE_HISTORY)),
            evals=len(rows),
            history=dg.MetadataValue.path(run.history.path),
        )
