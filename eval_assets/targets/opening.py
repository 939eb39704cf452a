"""Choosing how to call a component. Each kind's imports wait until one is opened."""

from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING

from eval_assets.endpoints.meter import Meter
from eval_assets.project.folder import Project
from eval_assets.project.graph import Component
from eval_assets.project.target import Target
from eval_assets.targets.contract import OpenTarget
from eval_assets.targets.planning import is_live
from eval_assets.targets.recorded import RecordedTarget

if TYPE_CHECKING:
    from eval_assets.targets.protocol import Caller


def open_target(
    project: Project,
    component: Component,
    *,
    meter: Meter | None = None,
    hash_seed: int | None = None,
    concurrency: int | None = None,
) -> AbstractContextManager[OpenTarget]:
    """The component's target, or its recorded outputs. Entering it may raise `CannotStart`.

    `concurrency` can only lower the target's own. With no `meter`, the project's caps hold for
    this target alone.
    """
    target = component.target
    if target is None or not is_live(component):
        return nullcontext(RecordedTarget(target.when_env if target else None))

    from eval_assets.targets.live import LiveTarget

    meter = meter or Meter(project.settings.caps, project.settings.prices)
    models = [component.tiers.std, component.tiers.deep] if component.tiers else []
    caller = _caller(project, target, meter, models, hash_seed or 0)
    return LiveTarget(component, target, caller, concurrency or target.concurrency).running()


def _caller(
    project: Project, target: Target, meter: Meter, models: list[str], hash_seed: int
) -> "Caller":
    if target.prompt:
        from eval_assets.targets.prompt import PromptCaller

        return PromptCaller(project, target, meter, models)  # its client meters and retries

    from eval_assets.targets.metered import Metered
    from eval_assets.targets.programs import CommandCaller, PythonCaller

    if target.python:
        return Metered(PythonCaller(project, target, hash_seed, tiered=bool(models)), meter, models)
    if target.command:
        return Metered(CommandCaller(project, target, hash_seed), meter, models)

    from eval_assets.targets.web import WebCaller

    return Metered(WebCaller(target), meter, models)
