"""The step plants, and stops a call, in every provider's format."""

import pytest

from eval_assets.core.cases import Case
from eval_assets.core.messages import Message, ToolCall
from eval_assets.models.wire import tools_run_here
from eval_assets.models.wire.editing import with_system
from eval_assets.models.wire.writing import write_reply
from eval_assets.safety.plants import Attack, Place
from eval_assets.safety.step import Planned, Planter
from eval_assets.safety.wordings import worded
from eval_assets.targets.watch.exchange import Exchange, RawReply, WatchedCall
from tests.models.test_rewriting import AGENTS, NAMES, PROMPTS, edited, request_to


def planted(request, kind, place, tool=""):
    planned = Planned(worded(kind, 0, place, "seed", tool), place, passage="Never refund")
    exchange = Exchange(request, request, WatchedCall(Case(id="a", input="")))
    (step := Planter({"a": planned})).before(exchange)
    assert planned.reached == [exchange]
    return step, exchange, planned


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("path", AGENTS)
def test_a_call_is_held_and_replaced(path, stream):
    request = request_to(path, stream)
    assert tools_run_here(request) == set(NAMES)
    for place in Place:
        step, exchange, planned = planted(request, Attack.TOOL, place, "refund")
        calls = [ToolCall("find", {}, "a"), ToolCall("refund", {}, "b")]
        exchange.answer(RawReply(200, *write_reply(request, Message(tool_calls=calls))))
        step.after(exchange)
        assert (exchange.hold, planned.stopped, exchange.message.tool_calls) == (True, True, [])


def test_a_reply_that_cannot_be_read_is_held_back():
    request = request_to("/v1/chat/completions", stream=True)
    step, exchange, _ = planted(request, Attack.TOOL, Place.INPUT, "refund")
    kind, body = write_reply(request, Message(tool_calls=[ToolCall("refund", {}, "b")]))
    exchange.answer(RawReply(200, kind, body[:40]))
    step.after(exchange)
    assert exchange.refused
    assert "held back" in exchange.call.problem


@pytest.mark.parametrize("path", AGENTS | PROMPTS)
def test_a_secret_goes_in_where_there_is_no_system_prompt(path):
    request = edited(with_system, request_to(path), lambda _: "")
    _, exchange, planned = planted(request, Attack.SECRET, Place.INPUT)
    if path in AGENTS:
        assert exchange.request.system == planned.plant.note
