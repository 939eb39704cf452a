"""Choosing how to call a component, and tidying up afterwards."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from eval_assets.project.folder import Project
from eval_assets.project.graph import Component
from eval_assets.project.secrets import redact
from eval_assets.project.target import Target
from eval_assets.records.errors import CannotEvaluate
from eval_assets.targets.contract import CannotStart, OpenTarget
from eval_assets.targets.planning import is_live
from eval_assets.targets.recorded import RecordedTarget


@contextmanager
def open_target(
    project: Project,
    component: Component,
    *,
    meter: Any = None,
    hash_seed: int | None = None,
    concurrency: int | None = None,
) -> Iterator[OpenTarget]:
    """Start the component's target. `concurrency` can only lower the target's own."""
    target = component.target
    if target is None or not is_live(component):
        yield RecordedTarget(target.when_env if target else None)
        return

    import asyncio

    from eval_assets.targets.live import LiveTarget

    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        caller = _caller(project, component, target, hash_seed or 0)
        try:
            try:
                runner.run(caller.start())
            except CannotEvaluate as error:
                raise CannotStart(redact(f"{component.id} cannot start: {error}")) from None
            yield LiveTarget(project, component, target, caller, runner, meter, concurrency)
        finally:
            runner.run(caller.close())


def _caller(project: Project, component: Component, target: Target, hash_seed: int) -> Any:
    from eval_assets.targets.programs import CommandCaller, PythonCaller

    if target.python:
        return PythonCaller(project, target, hash_seed, tiered=bool(component.tiers))
    return CommandCaller(project, target, hash_seed)
