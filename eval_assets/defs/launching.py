"""Running the main job from the command line."""

import re

import dagster as dg
from dagster._core.definitions.job_base import InMemoryJob
from dagster._core.execution.api import execute_run
from dagster._core.execution.execution_result import ExecutionResult
from dagster._core.instance.ref import InstanceRef
from dagster._core.remote_origin import (
    RegisteredCodeLocationOrigin,
    RemoteJobOrigin,
    RemoteRepositoryOrigin,
)
from dagster._utils.interrupts import capture_interrupts

from eval_assets.core.errors import CannotEvaluate
from eval_assets.defs.automation import MAIN_JOB
from eval_assets.defs.connections import broker_url
from eval_assets.defs.event_log import pooled_event_log
from eval_assets.defs.factory import build_definitions
from eval_assets.defs.home import (
    delete_old_runs,
    end_killed_runs,
    local_home,
    postgres_home,
    stay_alive,
)
from eval_assets.defs.sqlite_files import clear_errors
from eval_assets.evaluation.planning import Selection
from eval_assets.project.folder import Project
from eval_assets.report.rollup import await_summary, take_summary
from eval_assets.report.summary import Summary
from eval_assets.run.folder import Run
from eval_assets.telemetry.secrets import redact

CODE_LOCATION = "eval_assets.definitions"
# Without this, each shard's process announces itself.
_QUIET: dict[str, object] = {"python_logs": {"python_log_level": "CRITICAL"}}


def main_job(root: str) -> dg.JobDefinition:
    """A shard's process calls this too. It gets the run's clock from the run's folder."""
    definitions = build_definitions(root, show_components=False)
    return definitions.resolve_job_def(MAIN_JOB)


def run_main_job(project: Project, selection: Selection) -> Summary:
    """Raises `CannotEvaluate` if a step broke. A red verdict is in the summary instead."""
    with clear_errors(project.state.dagster_home):
        return _execute(project, selection)


def _execute(project: Project, selection: Selection) -> Summary:
    split, state = project.settings.shards > 1, project.state
    if split and project.settings.executor == "celery":
        broker_url()
        home = postgres_home(state)
    else:
        home = local_home(state)
    job = {"root": str(project.root)}
    launch: dict[str, object] = {"select": selection.select, "due": selection.due}
    if changed := selection.changed:
        launch |= {"changed": changed.ref, "evidence": changed.published and str(changed.published)}
    overrides = _QUIET if split else _QUIET | pooled_event_log(home)
    reference = InstanceRef.from_dir(str(home), overrides=overrides)
    with dg.DagsterInstance.from_ref(reference) as instance:
        end_killed_runs(instance)
        delete_old_runs(instance, project.settings.retention)
        recipe = dg.build_reconstructable_job(__name__, main_job.__name__, None, job, str(home))
        definition = recipe.get_definition()
        launched = instance.create_run_for_job(
            definition,
            run_config={
                "ops": {"golden_fixtures": {"config": launch}},
                "loggers": {"console": {"config": {"log_level": "CRITICAL"}}},
            },
            remote_job_origin=_as_the_ui_knows_it(),
            job_code_origin=recipe.get_python_origin(),
        )
        stay_alive(instance, launched.run_id)
        run = Run.start(project, launched.run_id)
        await_summary(run)
        try:
            with capture_interrupts():
                result = execute_run(
                    recipe if split else InMemoryJob(definition), launched, instance
                )
        finally:
            summary = take_summary(run)
    if summary is None or not result.asset_materializations_for_node("rollup"):
        if any(map(_is_interrupt, result.get_step_failure_events())):
            raise KeyboardInterrupt
        raise CannotEvaluate(redact(_first_error(result)))
    return summary


def _as_the_ui_knows_it() -> RemoteJobOrigin:
    """With this the UI lists a run under its job, and can re-execute it."""
    location = RegisteredCodeLocationOrigin(CODE_LOCATION)
    return RemoteJobOrigin(RemoteRepositoryOrigin(location, "__repository__"), MAIN_JOB)


def _is_interrupt(failure: dg.DagsterEvent) -> bool:
    error = failure.step_failure_data.error
    return bool(
        error and error.cls_name in ("KeyboardInterrupt", "DagsterExecutionInterruptedError")
    )


def _first_error(result: ExecutionResult) -> str:
    for event in result.get_step_failure_events():
        if error := event.step_failure_data.error:
            # Our own errors need no class name in front.
            message = re.sub(r"^eval_assets\.[\w.]+: ", "", (error.cause or error).message.strip())
            return f"the run stopped in {event.step_key}: {message}"
    for event in result.all_events:
        error = event.job_failure_data.error if event.is_job_failure else None
        if error and error.cls_name != dg.DagsterExecutionInterruptedError.__name__:
            return f"the run stopped: {error.message.strip()}"
    return "the run was interrupted."
