"""What a component's own cases give a model to read: from history, or else by a dry call."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from eval_assets.core.cases import Case, Turn
from eval_assets.core.scripts import Conversation
from eval_assets.core.stories import Story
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
    """A case, or one turn of a script, with the requests that it was seen to make."""

    case: Case
    requests: list[TracedRequest]
    context: list[str] | None
    error: str | None = None
    after: list[Turn] = field(default_factory=list)  # the turns before it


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
    script = case.script and [Turn(user=turn.input, context=turn.context) for turn in case.turns]
    stubs = stubs | (case.stubs or {})
    return Case(
        id=case.id, input=case.input, script=script, context=case.context, stubs=stubs or None
    )


def _turns(case: Case) -> Iterator[tuple[Case, list[Turn]]]:
    """Each turn as a case with no script, and the turns before it. The first needs only a call."""
    if not case.script:
        yield case, []
    for index, turn in enumerate(script := case.script or []):
        given = turn.user if index else Conversation().ask(turn.user)
        yield Case(id=case.id, input=given, context=turn.context, stubs=case.stubs), script[:index]


def from_history(project: Project, component: Component, cases: list[Case]) -> Iterator[Surveyed]:
    """The cases and turns whose last run got an answer from a model."""
    keys, history = project.selected([component.id]), History(project.state)
    load_pending(history)
    if not history.path.exists():
        return
    with history.reading() as connection:
        for case in cases:
            for story in (each.story for each in last_runs_of(connection, case.id, keys)):
                if story.output is not None and (answered := list(_answered(case, story))):
                    yield from answered
                    break


def _answered(case: Case, story: Story) -> Iterator[Surveyed]:
    for number, (turn, after) in enumerate(_turns(case), 1):
        requests = [each for each in story.requests if (each.turn or 1) == number]
        if any(not each.reply.problem for each in requests):
            context = turn.context if case.script else story.context or case.context
            yield Surveyed(turn, requests, context, after=after)


class _SendNothing(Step):
    def before(self, exchange: Exchange) -> None:
        exchange.refuse("this call only shows what the application asks. Nothing is sent.")


def by_dry_call(project: Project, component: Component, cases: list[Case]) -> Iterator[Surveyed]:
    """Each case as far as its first request, which is refused. The keys are not the real ones."""
    own = [name for name in variables_set() if name in KEYS]
    named = component.target.api_key_env if component.target else None
    cases = [next(_turns(case))[0] for case in cases]
    dry = Replay()
    dry.environment = {n: stand_in(n) for n in filter(None, [*(own or KEYS), *BASE_URLS, named])}
    with open_target(project, component, replay=dry) as target:
        replies = target.call(cases, tiers_of(component, cases)[0], steps=[_SendNothing()])
    for case, reply in zip(cases, replies, strict=True):
        yield Surveyed(case, reply.trace.requests if reply.trace else [], case.context, reply.error)
