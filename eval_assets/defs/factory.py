"""The one factory, for the UI, the `run` command, the tests and other teams' code locations."""

import warnings
from contextlib import suppress
from datetime import datetime, timedelta
from os import PathLike
from pathlib import Path

import dagster as dg

from eval_assets.core.bulk import collecting_seldom
from eval_assets.core.errors import CannotEvaluate
from eval_assets.defs import automation, coverage, evals
from eval_assets.defs.component_states import component_checks, states_sensor
from eval_assets.defs.components import component_specs
from eval_assets.defs.executor import sharding_executor
from eval_assets.defs.resources import RESOURCE_KEY, ProjectFolder
from eval_assets.defs.sharding import sharded
from eval_assets.defs.tables import TABLES_KEY, TableFiles
from eval_assets.project.folder import find_project, load_project, load_settings
from eval_assets.project.settings import Settings

# The schedule is daily, so an asset this old means that the pipeline has stopped.
_FRESHNESS = dg.FreshnessPolicy.time_window(
    fail_window=timedelta(hours=50), warn_window=timedelta(hours=26)
)


@collecting_seldom()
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
    settings, loaded = Settings(), None
    with suppress(CannotEvaluate):
        settings = load_settings(root)
        loaded = load_project(root, now) if show_components else None

    split = settings.shards > 1
    assets = _assets(split=split)
    main_job = dg.define_asset_job(
        automation.MAIN_JOB,
        selection=assets,
        description="Runs the evals, audits coverage, and writes history and the report.",
        executor_def=sharding_executor(root, settings) if split else dg.in_process_executor,
    )
    import_job = dg.define_asset_job(
        automation.IMPORT_JOB,
        selection=automation.IMPORT_ASSETS,
        description="Takes new result files and audits again. It calls no model.",
        executor_def=dg.in_process_executor,
    )
    folder = ProjectFolder(
        root=str(root), now=now.isoformat() if now else None, schedule=settings.schedule
    )
    return dg.Definitions(
        assets=[*assets, *(component_specs(loaded) if loaded else [])],
        asset_checks=[component_checks(folder, loaded)] if loaded else [],
        jobs=[main_job, import_job],
        schedules=[automation.daily_schedule(settings.schedule)],
        sensors=[automation.results_sensor(folder), *([states_sensor(folder)] if loaded else [])],
        resources={RESOURCE_KEY: folder, TABLES_KEY: TableFiles(root=str(root))},
    )


def _assets(*, split: bool) -> list[dg.AssetsDefinition]:
    with warnings.catch_warnings(action="ignore", category=dg.BetaWarning):
        linked = dg.with_source_code_references([*coverage.UPSTREAM_OF_ROLLUP, coverage.rollup])
    assets = {each.op.name: each for each in linked if isinstance(each, dg.AssetsDefinition)}
    if split:
        assets["responses"] = sharded(assets["responses"], evals.call_shard, evals.join_responses)
        assets["tier_matrix"] = sharded(
            assets["tier_matrix"], evals.judge_planned, evals.join_tier_matrix
        )
    return [
        asset.map_asset_specs(lambda spec: spec.replace_attributes(freshness_policy=_FRESHNESS))
        for asset in assets.values()
    ]


def own_code_location() -> dg.Definitions:
    """Where the location is ours alone, "Materialize all" can use the main job's executor too.

    Dagster's default starts a process for each step.
    """
    definitions = build_definitions()
    executor = definitions.resolve_job_def(automation.MAIN_JOB).executor_def
    return dg.Definitions.merge(definitions, dg.Definitions(executor=executor))
