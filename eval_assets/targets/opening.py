"""Choosing how to call a component. Each kind's imports wait until one is opened."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any

from eval_assets.models.meter import Meter
from eval_assets.project.folder import Project
from eval_assets.project.graph import Component
from eval_assets.project.target import Target
from eval_assets.targets.planning import OpenTarget, RecordedTarget, is_live
from eval_assets.targets.replay import missing_key

if TYPE_CHECKING:
    from eval_assets.targets.protocol import Caller
    from eval_assets.targets.replay.step import Replay
    from eval_assets.targets.watch.watching import Watch
    from eval_assets.targets.workers import Workers

_LISTING_SECONDS = 120


@contextmanager
def open_target(
    project: Project,
    component: Component,
    *,
    workers: "Workers | None" = None,
    meter: Meter | None = None,
    hash_seed: int | None = None,
    concurrency: int | None = None,
    replay: "Replay | None" = None,
) -> Iterator[OpenTarget]:
    """The component's target, or its recorded outputs. Entering it may raise `CannotStart`.

    `concurrency` can only lower the target's own. With no `meter`, the project's caps hold for
    this target alone. With no `workers` it gets its own, which mark no call site. A target
    that lacks its key is answered from its committed recordings, whatever `replay` is.
    """
    target = component.target
    if target is None or not is_live(component):
        yield RecordedTarget(component, project.settings.prices)
        return

    from eval_assets.project.git import top_folder
    from eval_assets.targets.live import LiveTarget
    from eval_assets.targets.replay.step import Replay
    from eval_assets.targets.watch.watching import Watch
    from eval_assets.targets.workers import Workers

    if variable := missing_key(project, component):
        replay = Replay.without_key(project, component, variable)
    stand_ins = replay.environment if replay else {}
    meter = meter or Meter(project.settings.caps, project.settings.prices)
    with ExitStack() as stack:
        workers = workers or stack.enter_context(Workers(top_folder(project.root)))
        watch, at_once = Watch(), concurrency or target.concurrency
        caller = _caller(project, component, target, workers, watch, hash_seed or 0, stand_ins)
        live = LiveTarget(
            project, component, target, caller, workers, watch, meter, at_once, replay
        )
        yield stack.enter_context(live.running())


def _caller(
    project: Project,
    component: Component,
    target: Target,
    workers: "Workers",
    watch: "Watch",
    hash_seed: int,
    stand_ins: dict[str, str],
) -> "Caller":
    if target.prompt:
        from eval_assets.targets.prompt import PromptCaller

        return PromptCaller(
            project, target, watch, tiered=bool(component.tiers), keyless=bool(stand_ins)
        )
    if target.url:
        from eval_assets.targets.web import WebCaller

        return WebCaller(target)
    if target.node:
        from eval_assets.targets.node.caller import NodeCaller

        tiered = bool(component.tiers)
        return NodeCaller(project.root, target, workers, tiered=tiered, stand_ins=stand_ins)

    from eval_assets.project.interpreter import application_python
    from eval_assets.targets.programs import CommandCaller, PythonCaller

    if target.python:
        roots, tiered = project.import_roots, bool(component.tiers)
        python = target.interpreter or application_python(project, component.source_file)
        target = target.model_copy(update={"interpreter": python})
        return PythonCaller(
            project.root, roots, target, workers, hash_seed, tiered=tiered, stand_ins=stand_ins
        )
    return CommandCaller(project.root, target, workers, hash_seed, stand_ins)


def items_from(project: Project, function: str, interpreter: str | None) -> list[Any]:
    """Call a function of the application that takes no argument, and list what it returns."""
    from eval_assets.project.interpreter import application_python
    from eval_assets.targets.functions import LIST_ITEMS, WorkerFunction

    with WorkerFunction(
        LIST_ITEMS,
        cwd=project.root,
        import_roots=project.import_roots,
        interpreter=interpreter or application_python(project),
    ) as list_items:
        return list(list_items(function, timeout=_LISTING_SECONDS))
