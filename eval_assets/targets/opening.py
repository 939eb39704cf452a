"""Choosing how to call a component. Each kind's imports wait until one is opened."""

from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING, Any

from eval_assets.core.cases import Case
from eval_assets.core.errors import CannotEvaluate
from eval_assets.models.meter import Meter
from eval_assets.project.folder import Project
from eval_assets.project.graph import Component, Dimension, Kind
from eval_assets.project.target import Target
from eval_assets.targets.planning import OpenTarget, RecordedTarget, is_live, uses_model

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
        return nullcontext(RecordedTarget(component, project.settings.prices))

    from eval_assets.targets.live import LiveTarget

    meter = meter or Meter(project.settings.caps, project.settings.prices)
    caller = _caller(project, component, target, meter, hash_seed or 0)
    return LiveTarget(component, target, caller, concurrency or target.concurrency).running()


def _caller(
    project: Project, component: Component, target: Target, meter: Meter, hash_seed: int
) -> "Caller":
    models = [component.tiers.std, component.tiers.deep] if component.tiers else []
    if target.prompt:
        from eval_assets.targets.prompt import PromptCaller

        return PromptCaller(project, target, meter, models)  # its client meters and retries

    from eval_assets.targets.metered import Metered
    from eval_assets.targets.programs import CommandCaller, PythonCaller

    caller: Caller
    if target.python:
        caller = PythonCaller(project, target, hash_seed, tiered=bool(models))
    elif target.command:
        caller = CommandCaller(project, target, hash_seed)
    else:
        from eval_assets.targets.web import WebCaller

        caller = WebCaller(target)
    return Metered(caller, meter, models, paid=uses_model(component))


def items_from(project: Project, function: str, interpreter: str | None) -> list[Any]:
    """Call a function of the application that takes no argument, and list what it returns."""
    target = Target(python="_eval_assets_worker.application:call_named", interpreter=interpreter)
    caller = Component(function, Kind.TOOL, [Dimension.CORRECTNESS], target=target)
    with open_target(project, caller) as worker:
        [reply] = worker.call([Case(id=function, input=function)], None)
    if reply.response is None:
        raise CannotEvaluate(reply.error)
    return list(reply.response.output)
