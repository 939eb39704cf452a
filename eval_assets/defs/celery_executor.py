"""Dagster's Celery executor, made to notice a worker that dies.

Left alone it waits for ever on a dead worker, and fails the run when a worker's child dies. Here
both count as a failed attempt, under the step's retry policy.
"""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import dagster as dg
from celery import Celery, states
from celery.result import AsyncResult
from dagster._core.execution.context.system import IStepContext, PlanOrchestrationContext
from dagster._core.execution.plan.plan import ExecutionPlan
from dagster._core.execution.plan.state import KnownExecutionState
from dagster._core.execution.plan.step import ExecutionStep
from dagster._core.execution.retries import RetryMode
from dagster_celery.core_execution_loop import core_celery_execution_loop
from dagster_celery.executor import CeleryExecutor, _submit_task
from dagster_celery.make_app import make_app
from dagster_shared.error import SerializableErrorInfo

from eval_assets.core.errors import describe
from eval_assets.defs.connections import BROKER_VARIABLE, broker_url, reaching
from eval_assets.telemetry.secrets import redact

_ROLL_CALLS = 3  # that a worker must miss in a row


def app_arguments() -> dict[str, Any]:
    """The same for the run and for its workers."""
    url = broker_url()
    return {
        "broker": url,
        "backend": url,
        "config_source": {
            # These win over CELERY_BROKER_URL, which the application may set for itself.
            "broker_read_url": url,
            "broker_write_url": url,
            "task_default_queue": "dagster",
            "task_track_started": True,
            "worker_disable_prefetch": True,  # a shard waits in the queue, not on a busy worker
            "worker_max_tasks_per_child": 1,  # each shard reads the project and its plugins anew
        },
    }


class WatchfulCeleryExecutor(CeleryExecutor):
    """Sends a step again when its worker has died or cannot be found."""

    def __init__(self, worker_timeout: float) -> None:
        super().__init__(RetryMode.ENABLED, **app_arguments())  # type: ignore[no-untyped-call]
        app = make_app(app_arguments())
        with reaching(BROKER_VARIABLE), app.connection_for_write() as connection:
            connection.ensure_connection(max_retries=1)
        self._roll_call = _RollCall(app, worker_timeout)

    def execute(
        self, plan_context: PlanOrchestrationContext, execution_plan: ExecutionPlan
    ) -> Iterator[dg.DagsterEvent]:
        yield from core_celery_execution_loop(plan_context, execution_plan, self._submit)

    def _submit(
        self,
        app: Celery,
        context: PlanOrchestrationContext,
        step: ExecutionStep,
        queue: str,
        priority: int,
        known_state: KnownExecutionState,
    ) -> "_Attempt":
        task = _submit_task(app, context, step, queue, priority, known_state)
        return _Attempt(task, self, context.for_step(step), known_state, self._roll_call)


@dataclass
class _RollCall:
    """Asks the workers what they are doing. They answer even while a shard holds every core."""

    app: Celery
    timeout: float
    number: int = 0
    running: set[str] = field(default_factory=set)
    _taken_at: float = field(default_factory=time.monotonic)

    def take_if_due(self) -> None:
        if time.monotonic() - self._taken_at >= self.timeout / _ROLL_CALLS:
            self._taken_at = time.monotonic()
            answers = self.app.control.inspect().active(safe=True) or {}
            self.running = {task["id"] for tasks in answers.values() for task in tasks}
            self.number += 1


class _Attempt:
    """One try at a step, with the three methods of a Celery result that Dagster's loop calls."""

    def __init__(
        self,
        task: AsyncResult,
        executor: dg.Executor,
        context: IStepContext,
        known_state: KnownExecutionState,
        roll_call: _RollCall,
    ) -> None:
        self._task, self._executor, self._context = task, executor, context
        self._known_state, self._roll_call = known_state, roll_call
        self._last_seen = roll_call.number
        self._revoked = False

    def ready(self) -> bool:
        if self._revoked or self._task.ready():
            return True
        roll_call = self._roll_call
        roll_call.take_if_due()
        waits_its_turn = roll_call.running and self._task.state == states.PENDING
        if waits_its_turn or self._task.id in roll_call.running:
            self._last_seen = roll_call.number
        return roll_call.number - self._last_seen >= _ROLL_CALLS

    def revoke(self) -> None:
        self._task.revoke(terminate=True)
        self._revoked = True

    def get(self) -> list[str]:
        """The step's events, or one that says why there are none."""
        if self._task.successful():
            return list(self._task.get())
        if self._revoked:
            return []
        if self._task.ready():
            cause = f"its Celery worker failed ({redact(describe(self._task.result))})."
        else:
            cause = (
                f"no Celery worker has had it for {self._roll_call.timeout:g} s. "
                f"Start one with the same {BROKER_VARIABLE}."
            )
            self.revoke()
        error = SerializableErrorInfo(cause, stack=[], cls_name=None)
        event = self._executor.log_failure_or_retry_event_after_error(
            self._context, error, self._known_state
        )
        return [dg.serialize_value(event)]
