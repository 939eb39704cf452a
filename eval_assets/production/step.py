"""Production's figures in a run: spend, the cells that its rows cover, and feedback."""

from msgspec.structs import replace

from eval_assets.core.grades import Status
from eval_assets.core.results import BindingRun
from eval_assets.coverage.auditing import superseding
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.evaluation.outside import GRADED_OUTSIDE, grade_usage, outside_run
from eval_assets.history.batches import Batch, new_batch
from eval_assets.history.rows import add_cases, add_run, stored
from eval_assets.production.cost.loading import load_costs, production_usage
from eval_assets.production.cost.records import SpendReport
from eval_assets.production.feedback.records import Calibration
from eval_assets.project.bindings import Production
from eval_assets.project.state import next_sequence
from eval_assets.run import progress
from eval_assets.run.folder import Run
from eval_assets.run.handoff import Handoff

LOAD_COSTS = "load production costs"
SPEND = Handoff("spend", SpendReport)
CALIBRATION = Handoff("feedback", Calibration)


def take_costs(run: Run) -> SpendReport | None:
    """None where no application has ever recorded a cost, and no budget expects one."""
    project, spend = run.project, None
    progress.begin("Loading production costs")
    if project.state.spool.exists() or project.settings.budgets.daily_usd is not None:
        with run.surviving(LOAD_COSTS):
            spend = load_costs(project)
            run.last_checks.put(SPEND, spend)

    batch, sequence, results = new_batch(project.state), next_sequence(), []
    for key, binding in project.bindings.items():
        if binding.production:
            with run.surviving(f"grade {key}"):
                results.append(_grade(run, key, binding.production, batch, sequence))
    if results:
        batch.add_results(superseding(project, results))
        add_run(
            batch, results, sequence=sequence, run_id=run.id, kind="production", ran_at=project.now
        )
        run.submit(batch)
        run.files.put(GRADED_OUTSIDE.of("production"), [result.binding for result in results])
    return spend


def _grade(run: Run, key: str, production: Production, batch: Batch, sequence: int) -> BindingRun:
    project = run.project
    rows = production_usage(project, production)
    named = [(f"{at:%Y-%m-%dT%H:%M:%S} #{n}", usage) for n, (at, usage) in enumerate(rows, 1)]
    graded = grade_usage(project, key, named)
    add_cases(batch, sequence, key, None, graded[None])
    result = outside_run(
        project,
        key,
        graded,
        ran_at=max((at for at, _ in rows), default=project.now),
        fingerprint=Fingerprinter(project)(project.bindings[key]),
        sequence=sequence,
    )
    if rows:
        return result
    cause = f'llm_cost_log has no rows for "{production.graph}" in the window'
    return replace(result, evals=[replace(result.evals[0], status=Status.DEFERRED, cause=cause)])


def take_feedback(run: Run) -> Calibration:
    """Check the feedback sources, and keep the outcome in history."""
    calibration = Calibration()
    if run.project.settings.feedback.sources:
        from eval_assets.production.feedback import check_feedback

        progress.begin("Checking production feedback")
        calibration = check_feedback(run.project)
        batch = new_batch(run.project.state)
        batch.add(
            "feedback_checks",
            (
                {
                    "run_id": run.id,
                    "checked_at": stored(run.project.now),
                    "source": source.label,
                    "n": source.n,
                    "ece": source.ece,
                    "brier": source.brier,
                    "flags": len(source.flags),
                    "error": source.error,
                }
                for source in calibration.sources
            ),
        )
        run.submit(batch)
    run.last_checks.put(CALIBRATION, calibration)
    return calibration
