"""Dagster's home in the state folder, and running the main job from the command line."""

import shutil
import uuid
from pathlib import Path

import dagster as dg
import msgspec
from dagster._core.instance.ref import InstanceRef

from eval_assets.defs.automation import MAIN_JOB
from eval_assets.defs.factory import build_definitions
from eval_assets.project.folder import Project
from eval_assets.project.state import State
from eval_assets.records.errors import CannotEvaluate
from eval_assets.stages.planning import Selection

DAGSTER_YAML = """\
telemetry:
  enabled: false
nux:
  enabled: false
"""
# Capturing each step's output starts processes, and would swallow the progress bar.
_NO_CAPTURE = {
    "compute_logs": {
        "module": "dagster._core.storage.noop_compute_log_manager",
        "class": "NoOpComputeLogManager",
    }
}


def dagster_home(state: State) -> Path:
    """Made under another name, so that a crash or a second run never meets half of it."""
    home = state.dagster_home
    if not (home / "dagster.yaml").exists():
        draft = state.create().runs / f"dagster-{uuid.uuid4().hex}"
        draft.mkdir(parents=True)
        (draft / "dagster.yaml").write_text(DAGSTER_YAML, encoding="utf-8")
        with dg.DagsterInstance.from_config(str(draft)) as instance:
            instance.all_asset_keys()  # each store makes its tables on first use
        try:
            draft.rename(home)
        except OSError:
            shutil.rmtree(draft)  # another run made it first
            (home / "dagster.yaml").write_text(DAGSTER_YAML, encoding="utf-8")
    return home


def run_main_job(project: Project, selection: Selection) -> None:
    """Raises `CannotEvaluate` if a step broke. A red verdict goes to the watcher instead."""
    definitions = build_definitions(project.root, now=project.now, show_components=False)
    reference = InstanceRef.from_dir(str(dagster_home(project.state)), overrides=_NO_CAPTURE)
    with dg.DagsterInstance.from_ref(reference) as instance:
        result = definitions.resolve_job_def(MAIN_JOB).execute_in_process(
            instance=instance,
            raise_on_error=False,
            run_config={
                "ops": {"golden_fixtures": {"config": msgspec.to_builtins(selection)}},
                "loggers": {"console": {"config": {"log_level": "CRITICAL"}}},
            },
        )
    if not result.asset_materializations_for_node("rollup"):
        raise CannotEvaluate(_first_error(result))


def _first_error(result: dg.ExecuteInProcessResult) -> str:
    for event in result.get_step_failure_events():
        if error := event.step_failure_data.error:
            return f"the run stopped in {event.step_key}: {(error.cause or error).message.strip()}"
    return "the run was interrupted."
