"""The one factory, for the UI, the `run` command, the tests and other teams' code locations."""

from datetime import datetime
from os import PathLike
from pathlib import Path

import dagster as dg

from eval_assets.core.errors import CannotEvaluate
from eval_assets.defs import automation, coverage, evals, inputs, outside
from eval_assets.defs.components import component_specs
from eval_assets.defs.executor import sharding_executor
from eval_assets.defs.resources import RESOURCE_KEY, ProjectFolder
from eval_assets.defs.sharding import sharded_asset
from eval_assets.defs.stage import Stage
from eval_assets.project.folder import find_project, load_project
from eval_assets.project.settings import Settings


def build_definitions(
    project: str | PathLike[str] | None = None,
    *,
    now: datetime | None = None,
    show_components: bool = True,
) -> dg.Definitions:
    """The pipeline for a project folder, ready for `Definitions.merge`.

    A project with a broken file still loads, so that its schedule fails with the reason instead
    of going quiet.
    """
    root = find_project(Path(project) if project else None)
    try:
        loaded = load_project(root, now)
        settings, components = loaded.settings, component_specs(loaded) if show_components else []
    except CannotEvaluate:
        settings, components = Settings(), []

    split = settings.shards > 1
    modules = [inputs, evals, outside, coverage]
    stages = [
        sharded_asset(declared) if split and declared.shardable else declared.asset()
        for module in modules
        for declared in vars(module).values()
        if isinstance(declared, Stage)
    ]
    main_job = dg.define_asset_job(
        automation.MAIN_JOB,
        selection=stages,
        description="Runs the evals, audits coverage, and writes history and the report.",
        executor_def=sharding_executor(settings) if split else dg.in_process_executor,
    )
    import_job = dg.define_asset_job(
        automation.IMPORT_JOB,
        selection=automation.IMPORT_ASSETS,
        description="Takes new result files and audits again. It calls no model.",
        executor_def=dg.in_process_executor,
    )
    folder = ProjectFolder(root=str(root), now=now.isoformat() if now else None)
    return dg.Definitions(
        assets=[*stages, *components],
        jobs=[main_job, import_job],
        schedules=[automation.daily_schedule(settings.schedule)],
        sensors=[automation.results_sensor(folder)],
        resources={RESOURCE_KEY: folder},
    )


def own_code_location() -> dg.Definitions:
    """Where the location is ours alone, "Materialize all" can use the main job's executor too.

    Dagster's default starts a process for each of the sixteen steps.
    """
    definitions = build_definitions()
    executor = definitions.resolve_job_def(automation.MAIN_JOB).executor_def
    return dg.Definitions.merge(definitions, dg.Definitions(executor=executor))
