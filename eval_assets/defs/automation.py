"""The two jobs, the daily schedule, and the sensor on result files."""

import time

import dagster as dg
import msgspec
from dagster._utils.schedules import is_valid_cron_string

from eval_assets.core.bulk import collecting_seldom
from eval_assets.core.errors import BadInput, CannotEvaluate
from eval_assets.core.verdicts import ALERT, Finding
from eval_assets.defs.resources import ProjectFolder
from eval_assets.golden.personal_data import shareable
from eval_assets.importers.sensor import SensorCursor, next_watch
from eval_assets.project.folder import SETTINGS_FILE, Project
from eval_assets.project.settings import Settings
from eval_assets.project.yaml_file import read_yaml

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
_PRESUMED_DEAD_SECONDS = 900  # in a team's own deployment, a killed run may stay started


def require_valid_schedule(project: Project) -> None:
    """Raises `BadInput`, with the line, unless Dagster can read the project's `schedule`."""
    if not is_valid_cron_string(cron := project.settings.schedule):
        raise read_yaml(project.root / SETTINGS_FILE).error(
            ("schedule",),
            f'"{cron}" is not a cron expression. For 06:00 UTC each day, write "0 6 * * *".',
        )


def schedule_findings(project: Project, loaded: str | None) -> list[Finding]:
    """An alert if Dagster does not follow the schedule that the project gives."""
    try:
        require_valid_schedule(project)
    except BadInput as error:
        detail, remedy = str(error), "Correct it."
    else:
        if loaded in (None, project.settings.schedule):
            return []
        detail, remedy = f'Dagster still has "{loaded}".', "Reload the code location."
    message = f"The schedule in {SETTINGS_FILE} is not in force"
    return [
        Finding(
            kind="schedule",
            subject="schedule",
            status=ALERT,
            message=message,
            detail=detail,
            remedy=remedy,
        )
    ]


def daily_schedule(cron: str) -> dg.ScheduleDefinition:
    """At the default time if `cron` is none, so that the runs go on, and say so."""
    return dg.ScheduleDefinition(
        name="daily_evals",
        description="Runs every eval that is due.",
        job_name=MAIN_JOB,
        cron_schedule=cron if is_valid_cron_string(cron) else Settings().schedule,
        execution_timezone="UTC",
        run_config={"ops": {"golden_fixtures": {"config": {"due": True}}}},
        default_status=dg.DefaultScheduleStatus.RUNNING,
    )


def results_sensor(folder: ProjectFolder) -> dg.SensorDefinition:
    """Starts the import job when result files arrive."""
    return dg.SensorDefinition(
        name="new_result_files",
        description="Starts one run for the result files whose content history has not seen.",
        job_name=IMPORT_JOB,
        evaluation_fn=lambda context: _tick(context, folder),
        minimum_interval_seconds=10,
        default_status=dg.DefaultSensorStatus.RUNNING,
    )


@collecting_seldom()
def _tick(
    context: dg.SensorEvaluationContext, folder: ProjectFolder
) -> dg.RunRequest | dg.SkipReason:
    watch = msgspec.json.decode(context.cursor or "{}", type=SensorCursor)
    importing = dg.RunsFilter(job_name=IMPORT_JOB, statuses=_UNFINISHED)
    recent = time.time() - watch.asked_at < _PRESUMED_DEAD_SECONDS
    if recent and context.instance.get_runs_count(importing):
        return dg.SkipReason("An import is under way.")
    try:
        asked = next_watch(folder.load(), watch, time.time())
    except CannotEvaluate as error:
        return dg.SkipReason(shareable(str(error)))
    if asked is None:
        return dg.SkipReason("No new result files.")
    context.update_cursor(msgspec.json.encode(asked).decode())
    return dg.RunRequest()
