"""The two jobs, the daily schedule, and the sensor on result files."""

import time

import dagster as dg
import msgspec

from eval_assets.core.errors import CannotEvaluate
from eval_assets.defs.resources import ProjectFolder
from eval_assets.importers.sensor import Watch, next_watch

MAIN_JOB = "eval_pipeline"
IMPORT_JOB = "import_results"
IMPORT_ASSETS = (
    "architecture_graph",
    "bindings_ledger",
    "source_scan",
    "imported_results",
    "tier_matrix",
    "coverage_matrix",
    "source_coverage",
    "rollup",
)
_UNFINISHED = [
    dg.DagsterRunStatus.QUEUED,
    dg.DagsterRunStatus.STARTING,
    dg.DagsterRunStatus.STARTED,
]
_PRESUMED_DEAD_SECONDS = 900  # a killed run stays "started" for ever


def daily_schedule(cron: str) -> dg.ScheduleDefinition:
    return dg.ScheduleDefinition(
        name="daily_evals",
        description="Runs every eval that is due.",
        job_name=MAIN_JOB,
        cron_schedule=cron,
        execution_timezone="UTC",
        run_config={"ops": {"golden_fixtures": {"config": {"due": True}}}},
        default_status=dg.DefaultScheduleStatus.RUNNING,
    )


def results_sensor(folder: ProjectFolder) -> dg.SensorDefinition:
    return dg.SensorDefinition(
        name="new_result_files",
        description="Starts one run for the result files whose content history has not seen.",
        job_name=IMPORT_JOB,
        evaluation_fn=lambda context: _tick(context, folder),
        minimum_interval_seconds=10,
        default_status=dg.DefaultSensorStatus.RUNNING,
    )


def _tick(
    context: dg.SensorEvaluationContext, folder: ProjectFolder
) -> dg.RunRequest | dg.SkipReason:
    watch = msgspec.json.decode(context.cursor or "{}", type=Watch)
    importing = dg.RunsFilter(job_name=IMPORT_JOB, statuses=_UNFINISHED)
    recent = time.time() - watch.asked_at < _PRESUMED_DEAD_SECONDS
    if recent and context.instance.get_runs_count(importing):
        return dg.SkipReason("An import is under way.")
    try:
        asked = next_watch(folder.load(), watch, time.time())
    except CannotEvaluate as error:
        return dg.SkipReason(str(error))
    if asked is None:
        return dg.SkipReason("No new result files.")
    context.update_cursor(msgspec.json.encode(asked).decode())
    return dg.RunRequest()
