"""What a component's own cases give a model to read: from history, or else by a dry call."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from eval_assets.core.cases import Case
from eval_assets.core.scripts import Conversation
from eval_assets.core.traces import TracedRequest
from eval_assets.golden import NoCases, load_golden
from eval_assets.history.batches import load_pending
from eval_assets.history.database import History
from eval_assets.history.traces import last_runs_of
from eval_assets.project.folder import Project
from eval_assets.project.graph import Component
from eval_assets.targets import open_target, tiers_of
from eval_assets.targets.replay.keys import BASE_URLS, KEYS, stand_in, variables_set
from eval_assets.targets.replay.step import Replay
from eval_assets.targets.watch.exchange import Exchange, Step

MOST_CASES = 50


@dataclass(frozen=True)
class Surveyed:
    """A case, with the requests that it was seen to make."""

    case: Case
    requests: list[TracedRequest]
    context: list[str] | None
    error: str | None = None


def own_cases(project: Project, component: Component) -> list[Case]:
    """A spread of its cases, each with only what the application is given."""
    found: dict[str, Case] = {}
    for binding in project.bindings.values():
        if binding.component_id == component.id and binding.golden:
            with suppress(NoCases):
                for case in load_golden(project.path(binding.golden)).cases:
                    if case.plant is None:
                        found.setdefault(case.id, _as_given(case, binding.stubs))
    step = -(-len(found) // MOST_CASES) or 1
    return list(found.values())[::step]


def _as_given(case: Case, stubs: dict[str, Any]) -> Case:
    """Of a script, its first turn."""
    first = case.turns[0]
    given = Conversation().ask(first.input) if case.script else case.input
    stubs = stubs | (case.stubs or {})
    return Case(id=case.id, input=given, context=first.context, stubs=stubs or None)


def from_history(project: Project, component: Component, cases: list[Case]) -> Iterator[Surveyed]:
    """The cases whose last run got an answer from a model."""
    keys, history = project.selected([component.id]), History(project.state)
    load_pending(history)
    if not history.path.exists():
        return
    with history.reading() as connection:
        for case in cases:
            for story in (each.story for each in last_runs_of(connection, case.id, keys)):
                requests = [each for each in story.requests if each.turn in (None, 1)]
                if story.output is not None and any(not r.reply.problem for r in requests):
                    yield Surveyed(case, requests, story.context or case.context)
                    break


class _SendNothing(Step):
    def before(self, exchange: Exchange) -> None:
        exchange.refuse("this call only shows what the application asks. Nothing is sent.")


def by_dry_call(project: Project, component: Component, cases: list[Case]) -> Iterator[Surveyed]:
    """Each case as far as its first request, which is refused. The keys are not the real ones."""
    own = [name for name in variables_set() if name in KEYS]
    named = component.target.api_key_env if component.target else None
    dry = Replay()
    dry.environment = {n: stand_in(n) for n in filter(None, [*(own or KEYS), *BASE_URLS, named])}
    with open_target(project, component, replay=dry) as target:
        replies = target.call(cases, tiers_of(component, cases)[0], steps=[_SendNothing()])
    for case, reply in zip(cases, replies, strict=True):
        yield Surveyed(case, reply.trace.requests if reply.trace else [], case.context, reply.error)
