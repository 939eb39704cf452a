"""The executor of a split run: shards go to one of Dagster's own, and the rest stay here.

A process for each small step would cost more than most shards do. Keeping them also means that
only the run's own process opens history.
"""

import multiprocessing
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import dagster as dg
from dagster._core.execution.api import create_execution_plan, execute_plan_iterator
from dagster._core.execution.context.system import PlanOrchestrationContext
from dagster._core.execution.plan.plan import ExecutionPlan
from dagster._core.execution.retries import RetryMode
from dagster._core.executor.multiprocess import MultiprocessExecutor

from eval_assets.defs.sharding import SHARD_TAG
from eval_assets.project.settings import Settings
from eval_assets.report.notices import announcing_stops
from eval_assets.run import progress
from eval_assets.telemetry.settings import kill_switch_is_set


def sharding_executor(root: Path, settings: Settings) -> dg.ExecutorDefinition:
    """Shards run in other processes or on Celery, and the small steps in this one."""

    @dg.executor(
        name=f"{settings.executor}_shards",
        requirements=dg.multiple_process_executor_requirements(),
    )
    def executor(_: dg.InitExecutorContext) -> dg.Executor:
        # Workers have their own environment, and would not see a kill switch that is set here.
        if settings.executor == "celery" and not kill_switch_is_set():
            from eval_assets.defs.celery_executor import WatchfulCeleryExecutor

            with announcing_stops(root):  # no step would be there to say that Redis is down
                return _ShardsElsewhere(WatchfulCeleryExecutor(settings.worker_timeout))
        return _ShardsElsewhere(_processes(settings.shards))

    return executor


def _processes(count: int) -> dg.Executor:
    """Forked from one process that has done the imports, where the system allows it."""
    can_fork = "forkserver" in multiprocessing.get_all_start_methods()
    return MultiprocessExecutor(
        RetryMode.ENABLED,
        max_concurrent=count,
        start_method="forkserver" if can_fork else "spawn",
        explicit_forkserver_preload=["eval_assets.defs.launching"],
    )


class _ShardsElsewhere(dg.Executor):
    def __init__(self, elsewhere: dg.Executor) -> None:
        self._elsewhere = elsewhere

    def __getattr__(self, name: str) -> Any:
        """The other executor reads its own settings from the run's executor, which is this one."""
        return getattr(self._elsewhere, name)

    @property
    def retries(self) -> RetryMode:
        return RetryMode.ENABLED

    def execute(
        self, plan_context: PlanOrchestrationContext, execution_plan: ExecutionPlan
    ) -> Iterator[dg.DagsterEvent]:
        with execution_plan.start(retry_mode=self.retries) as active:
            while ready := active.get_steps_to_execute():
                shards = [step.key for step in ready if SHARD_TAG in step.tags]
                small = [step.key for step in ready if SHARD_TAG not in step.tags]
                for keys, execute in ((small, self._here), (shards, self._fan_out)):
                    if not keys:
                        continue
                    part = create_execution_plan(
                        plan_context.job,
                        plan_context.dagster_run.run_config,
                        step_keys_to_execute=keys,
                        known_state=active.get_known_state(),
                        repository_load_data=execution_plan.repository_load_data,
                    )
                    for event in execute(plan_context, part):
                        yield event
                        if not event.is_step_up_for_retry:  # each part does its own retrying
                            active.handle_event(event)
                    for key in keys:
                        active.verify_complete(plan_context, key)
                yield from active.plan_events_iterator(plan_context)

    def _here(
        self, context: PlanOrchestrationContext, part: ExecutionPlan
    ) -> Iterator[dg.DagsterEvent]:
        run = context.dagster_run
        return execute_plan_iterator(
            part, context.job, run, context.instance, self.retries, run.run_config
        )

    def _fan_out(
        self, context: PlanOrchestrationContext, part: ExecutionPlan
    ) -> Iterator[dg.DagsterEvent]:
        keys = part.step_keys_to_execute
        stage = part.get_executable_step_by_key(keys[0]).tags[SHARD_TAG]
        advance = progress.begin(f"Running {stage} in {len(keys)} shards", len(keys))
        for event in self._elsewhere.execute(context, part):
            advance(event.is_step_success)
            yield event
