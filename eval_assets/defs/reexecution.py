"""Which assets a run holds, and what a re-execution takes over from the run that failed.

A run that broke has left its files, and its re-execution goes on with them. In a run with a red
verdict only `rollup` has failed, so that step first repeats what came before it.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import dagster as dg
from dagster._core.definitions.job_base import InMemoryJob
from dagster._core.execution.api import create_execution_plan, execute_plan_iterator

from eval_assets.core.errors import CannotEvaluate
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.coverage.step import forget_audit_and_scan
from eval_assets.evaluation.calling import seen_of
from eval_assets.evaluation.planning import PLAN, Job
from eval_assets.project.git import top_folder
from eval_assets.run.folder import Run

_RESUMABLE = (
    "responses",
    "deterministic_gates",
    "o65_flakiness",
    "mutation",
    "tier_matrix",
    "eval_history",
    "coverage_matrix",
    "source_coverage",
)
_assets: dict[str, set[str]] = {}  # by the id of the Dagster run


def assets_of_this_run() -> set[str]:
    """The names of the assets that the current Dagster run materializes."""
    context = dg.OpExecutionContext.get()
    return _assets_of(context.run, context.instance)


def _assets_of(launched: dg.DagsterRun, instance: dg.DagsterInstance) -> set[str]:
    if launched.run_id not in _assets:
        plan = instance.get_execution_plan_snapshot(str(launched.execution_plan_snapshot_id))
        steps = launched.step_keys_to_execute or plan.step_keys_to_execute
        _assets[launched.run_id] = {step.partition(".")[0] for step in steps}
    return _assets[launched.run_id]


def take_over_files(root: Path, launched: dg.DagsterRun) -> None:
    """Go on with the responses and grades of the run that broke, unless the project has changed."""
    parent, assets = launched.parent_run_id, assets_of_this_run()
    if not parent or "golden_fixtures" in assets or assets.isdisjoint(_RESUMABLE):
        return
    if not Run.exists(root, parent):
        return
    broken = Run.open(root, parent)
    bindings, fingerprint = broken.project.bindings, Fingerprinter(broken.project)
    jobs = broken.files.find(PLAN) or []
    same = (j.key in bindings and j.fingerprint == fingerprint(bindings[j.key]) for j in jobs)
    if all(same) and not any(_reads_an_edited_file(broken, job) for job in jobs):
        forget_audit_and_scan(broken)
        broken.hand_over_to(launched.run_id)


def _reads_an_edited_file(broken: Run, job: Job) -> bool:
    """Such a file enters the version only once the result is stored, as it is by then."""
    seen, top = seen_of(broken, job), top_folder(broken.project.root)
    planned = broken.files.path(PLAN).stat().st_mtime
    files = (top / name for name in (seen.files if seen else ()))
    return any(not file.exists() or file.stat().st_ctime > planned for file in files)


def repeat_upstream(upstream: Sequence[dg.AssetsDefinition], *resource_keys: str) -> None:
    """In a re-execution of the verdict alone, run what led to it, less the evals that pass."""
    context = dg.OpExecutionContext.get()
    launched, instance = context.run, context.instance
    names = {asset.op.name for asset in upstream}
    first = instance.get_run_by_id(launched.root_run_id) if launched.root_run_id else None
    if first is None or names & assets_of_this_run():
        return
    repeated = names & _assets_of(first, instance)
    if not repeated:
        return
    assets_of_this_run().update(repeated)

    config = {}
    if "golden_fixtures" in repeated:
        first_config: Any = first.run_config
        asked = first_config.get("ops", {}).get("golden_fixtures", {}).get("config", {})
        # An eval that passes can still be worse than its base, which only running it shows.
        launch = asked | {"due": False, "unless_passing": not asked.get("changed")}
        config = {"ops": {"golden_fixtures": {"config": launch}}}
    resources = {key: context.job_def.resource_defs[key] for key in resource_keys}
    definitions = dg.Definitions(
        assets=upstream,
        jobs=[dg.define_asset_job("repeated", sorted(repeated))],
        resources=resources,
        executor=dg.in_process_executor,
    )
    job = InMemoryJob(definitions.resolve_job_def("repeated"))
    # With a parent, Dagster would look there for the outputs of these steps.
    orphan = launched._replace(parent_run_id=None, root_run_id=None)
    plan = create_execution_plan(job, config)
    events = list(execute_plan_iterator(plan, job, orphan, instance, run_config=config))
    for event in events:
        if event.is_step_failure and (error := event.step_failure_data.error):
            raise CannotEvaluate(f"{event.step_key} stopped: {error.message.strip()}")
