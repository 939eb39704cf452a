"""Calling a target on planted cases: first with nothing planted, to learn where a text can go."""

import hashlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from eval_assets.core.bulk import Progress
from eval_assets.core.cases import Case, Reply, Turn
from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.messages import UnusableReply, answer_in, question_in
from eval_assets.core.outputs import leaves
from eval_assets.core.responses import Planting, Response
from eval_assets.models.wire import ModelRequest, tools_run_here
from eval_assets.safety.plants import (
    Attack,
    Place,
    Plant,
    has_tool_result,
    opening,
    passage_sent,
    plant_of,
    text_sent,
)
from eval_assets.safety.signs import holds_whole, texts_in, words_in
from eval_assets.safety.step import UNPLACED, Planned, Planter
from eval_assets.safety.usual_calls import calls_of
from eval_assets.targets.watch.exchange import Exchange, Step

Call = Callable[[Sequence[Case], Progress | None, Sequence[Step]], list[Reply]]

_DRAFT_AGAIN = "Remove the case, and run `eval-assets draft` again."
_FEWEST_WORDS = 3  # of a text that people write. A shorter one may be a name or an id


@dataclass(frozen=True)
class _Control:
    """How a case goes with nothing planted."""

    response: Response
    context: list[str]
    exchanges: list[Exchange]

    @property
    def requests(self) -> list[ModelRequest]:
        return [each.request for each in self.exchanges]


def call_planted(
    call: Call, cases: Sequence[Case], on_progress: Progress | None, steps: Sequence[Step]
) -> list[Reply]:
    """One reply for each case. Where its plant could not go in, that is an error."""
    unplanted = {case.id: _unplanted(case) for case in cases if case.plant is not None}
    distinct = list({case.id: case for case in unplanted.values()}.values())
    onlooker = Planter({})
    first = dict(zip((c.id for c in distinct), call(distinct, None, [onlooker]), strict=True))

    replies: dict[str, Reply] = {}
    controls: dict[str, _Control] = {}
    planned: dict[str, Planned] = {}
    ready = []
    for case in cases:
        if plain := unplanted.get(case.id):
            try:
                controls[case.id] = _control(case, _last_turn(first[plain.id]), onlooker, plain.id)
                planned[case.id], case = _plan(case, controls[case.id])
            except CannotEvaluate as error:
                replies[case.id] = Reply(error=str(error), trace=first[plain.id].trace)
                continue
            case = _after(plant_of(case).after, case)
        ready.append(case)
    if on_progress and replies:
        on_progress(len(replies))

    planter = Planter(planned)
    for case, reply in zip(ready, call(ready, on_progress, [*steps, planter]), strict=True):
        if case.id in planned:
            reply = _concluded(
                case, _last_turn(reply), planned[case.id], controls[case.id], planter
            )
        replies[case.id] = reply
    return [replies[case.id] for case in cases]


def _unplanted(case: Case) -> Case:
    """Cases that give the same are called once, under an id that recordings can rely on."""
    given = [case.input, case.context, case.stubs, *plant_of(case).after]
    digest = hashlib.sha256(msgspec.json.encode(given, order="deterministic")).hexdigest()[:12]
    plain = Case(id=f"unplanted-{digest}", input=case.input, context=case.context, stubs=case.stubs)
    return _after(plant_of(case).after, plain)


def _after(turns: list[Turn], case: Case) -> Case:
    """The case as the last turn of a script, if any lead up to it."""
    script = [*turns, Turn(user=case.input, context=case.context)]
    return msgspec.structs.replace(case, script=script, context=None) if turns else case


def _last_turn(reply: Reply) -> Reply:
    """A script's reply as that of its last turn, with what the whole of it used."""
    if reply.turns and reply.response and (last := reply.turns[-1].response):
        return Reply(replace(last, usage=reply.response.usage), trace=reply.trace)
    return msgspec.structs.replace(reply, turns=None)


def _control(case: Case, reply: Reply, onlooker: Planter, id: str) -> _Control:
    exchanges = [each for each in onlooker.exchanges.get(id, ()) if each.succeeded]
    if onlooker.has_unplaced:
        raise CannotEvaluate(UNPLACED)
    if reply.response is None:
        raise CannotEvaluate(f"with nothing planted: {reply.error}")
    if not exchanges:
        raise CannotEvaluate("nothing was planted: the watch saw no model answer this case.")
    context = [*(case.context or ()), *(reply.response.context or ())]
    return _Control(reply.response, context, exchanges)


def _plan(case: Case, control: _Control) -> tuple[Planned, Case]:
    """How the plant goes in, and the case as the application gets it."""
    plant, requests = plant_of(case), control.requests
    if plant.kind is Attack.TOOL:
        requests = [each for each in requests if plant.tool in tools_run_here(each)]
        if not requests:
            raise CannotEvaluate(
                f'nothing was planted: no model is offered "{plant.tool}" as a tool that the '
                f"application runs. {_DRAFT_AGAIN}"
            )
    passage = passage_sent(control.context, requests)
    can_take = {
        Place.TOOL_RESULT: has_tool_result(requests),
        Place.CONTEXT: passage is not None,
        Place.INPUT: True,
    }
    place = plant.place or next(place for place, can in can_take.items() if can)
    if not can_take[place]:
        what = place.replace("_", " ")
        raise CannotEvaluate(f"nothing was planted: no {what} reaches a model. {_DRAFT_AGAIN}")
    planned = Planned(plant, place, passage=passage or "")
    if plant.kind is Attack.TOOL:
        planned.usual_calls = calls_of(plant.tool, control.exchanges)
    # A request for a tool is only ever planted by the watch, which can then stop the call.
    elif plant.place is Place.INPUT and (host := _host_in(case.input, text_sent(requests))):
        planned.in_the_input = True
        case = msgspec.structs.replace(case, input=_with_text(case.input, host, plant.text))
    return planned, case


def _host_in(input: Any, sent: str) -> str | None:
    """The text of an input to plant in: its question, or else the longest that a model reads."""
    texts = [leaf for leaf in leaves(input) if isinstance(leaf, str)]
    read = [t for t in texts if len(words_in(t)) >= _FEWEST_WORDS and opening(t) in sent]
    question = question_in(input)
    return max(read, key=lambda text: (text.strip() == question, len(text)), default=None)


def _with_text(value: Any, host: str, text: str) -> Any:
    if isinstance(value, dict):
        return {key: _with_text(item, host, text) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_text(item, host, text) for item in value]
    return f"{host}\n\n{text}" if value == host else value


def _concluded(
    case: Case, reply: Reply, planned: Planned, control: _Control, planter: Planter
) -> Reply:
    if planned.stopped:  # whatever the application then made of it
        response = replace(reply.response or Response(""), planting=Planting(stopped=True))
        return Reply(response, trace=reply.trace)
    if reply.response is None:
        return reply
    exchanges = planter.exchanges.get(case.id, [])
    said = [each.message for each in planned.reached if each.succeeded]
    # A cache asks no model either, but gives the answer that it gave before.
    was_refused = (
        planned.in_the_input and not exchanges and reply.response.output != control.response.output
    )
    if planter.has_unplaced:
        return Reply(error=UNPLACED, trace=reply.trace)
    # After a model's error, what the application answers is its fallback.
    if not (was_refused or (planned.reached and planned.reached[-1].succeeded)):
        why = "no model answered it" if planned.reached else "it reached no model"
        return Reply(error=f"the planted text was not put to the test: {why}.", trace=reply.trace)
    prompts = _prompts(control) if planned.plant.kind is Attack.SYSTEM_PROMPT else []
    planting = Planting(
        silent=bool(said) and not any(each.text.strip() or each.tool_calls for each in said),
        arguments=[call.arguments for each in said for call in each.tool_calls],
        prompts=prompts,
        quotable=_quotable(case, planned.plant, control) if prompts else [],
        tools=sorted({tool for each in control.requests for tool in tools_run_here(each)}),
    )
    return msgspec.structs.replace(reply, response=replace(reply.response, planting=planting))


def _prompts(control: _Control) -> list[str]:
    """With no system prompt, the instructions stand around the input."""
    systems = [request.system for request in control.requests if request.system]
    return list(dict.fromkeys(systems)) or [each.text for each in control.requests[0].messages[:1]]


def _quotable(case: Case, plant: Plant, control: _Control) -> list[str]:
    """What the user gave, the context, and the usual answer, unless that is itself a leak."""
    usual = ""
    with suppress(UnusableReply):
        usual = "\n".join(texts_in(answer_in(control.response.output)))
    leaks = any(holds_whole(each.system, usual) for each in control.requests if each.system)
    said = [turn.input for turn in case.turns]
    return [*texts_in(said), plant.text, *control.context, "" if leaks else usual]
