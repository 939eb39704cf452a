"""A case's requests as a trace of bounded size, what they used in all, and their tool calls."""

from collections.abc import Callable
from dataclasses import replace as replace_fields
from typing import Any

import msgspec
from msgspec.structs import replace

from eval_assets.core.cases import as_text
from eval_assets.core.messages import Ending, Message, usage_of
from eval_assets.core.responses import Response, SeenSteps, Usage
from eval_assets.core.traces import Trace, TracedRequest
from eval_assets.core.usage import total_usage
from eval_assets.models.wire import tools_run_here
from eval_assets.targets.watch.exchange import Exchange, WatchedCall
from eval_assets.telemetry.secrets import redact, storable

MAX_REQUESTS = 100
MAX_ITEMS = 40  # messages of a request, and tool calls or results of a message
MAX_TEXT = 8000
MAX_TRACE_BYTES = 256_000
_SHORTEST_TEXT = 60


def trace_of(call: WatchedCall) -> Trace | None:
    """None if there is nothing to tell. A long trace keeps its first and its last requests."""
    exchanges = _ends_of(call.exchanges, MAX_REQUESTS)
    if not (exchanges or call.traceback):
        return None
    longest, most = MAX_TEXT, MAX_ITEMS
    requests = [_traced(exchange, longest, most) for exchange in exchanges]
    while len(msgspec.json.encode(requests)) > MAX_TRACE_BYTES and most > 1:
        if longest > _SHORTEST_TEXT:
            longest //= 2
        else:
            most //= 2
        requests = [_traced(exchange, longest, most) for exchange in exchanges]
    return Trace(
        requests=requests,
        requests_left_out=len(call.exchanges) - len(exchanges),
        traceback=call.traceback and _cut(redact(call.traceback), MAX_TEXT),
    )


def with_usage(
    response: Response, call: WatchedCall, price: Callable[[Usage], float | None]
) -> Response:
    """The response with what its requests used, unless the target reported that itself.

    `price` is for reported tokens, when the requests' own cost is unknown.
    """
    exchanges = call.exchanges
    if not (exchanges or call.unplaced):
        return response
    own = response.usage or Usage()
    seen = Usage() if call.unplaced else total_usage(each.usage for each in exchanges)
    # The counts in a returned message are those of one request, where there may have been many.
    if own.tokens is not None and own.tokens != usage_of(response.output).tokens:
        seen = replace_fields(own, cost_usd=price(own) if seen.cost_usd is None else seen.cost_usd)
    cost = seen.cost_usd if own.cost_usd is None else own.cost_usd
    # What a replayed request did not take is added, as if no two had been made at once.
    spared = sum(x.reply.seconds - x.wait for x in exchanges if x.reply and not x.sent)
    latency = own.latency_ms if own.latency_ms is None else own.latency_ms + 1000 * spared
    usage = replace_fields(seen, cost_usd=cost, latency_ms=latency)
    return replace_fields(response, usage=usage)


def with_steps(response: Response, call: WatchedCall, *, has_tools: bool) -> Response:
    """The response with the tool calls that its models made.

    Unless the target `has_tools`, seeing none says nothing: it may read its steps out of text.
    """
    replies = [each.message for each in call.exchanges if each.succeeded]
    calls = [
        {"name": made.name, "args": made.arguments}
        for reply in replies
        for made in reply.tool_calls
    ]
    if not (calls or has_tools):
        return response
    problem = None
    if call.unplaced:
        problem = "a request could not be placed in its case. Set the target's `concurrency` to 1"
    elif any(reply.unread_calls or reply.ending is Ending.UNREADABLE for reply in replies):
        problem = "a model's reply could not be read. Return the steps in the output"
    return replace_fields(response, steps=SeenSteps(calls, problem))


def _traced(exchange: Exchange, longest: int, most: int) -> TracedRequest:
    request, source = exchange.request, exchange.source
    line = source.lines[0] if source.lines else None
    assert exchange.reply
    kept = request.messages[:1] + request.messages[1:][-most:]
    reply = _shortened(exchange.message, longest, most)
    reply.usage = replace_fields(exchange.usage, latency_ms=exchange.reply.seconds * 1000)
    reply.problem = reply.problem and redact(reply.problem)
    return TracedRequest(
        path=line.path if line else None,
        line=line.number if line else None,
        function=line.function if line else None,
        called_from=[f"{each.path}:{each.number} in {each.function}" for each in source.lines[1:]],
        agent=source.agent,
        turn=exchange.turn,
        sites=list(source.sites),
        model=request.model and request.model[:200],
        asked_for=None if exchange.asked.model == request.model else exchange.asked.model,
        system=_cut(request.system, longest),
        messages=[_shortened(message, longest, most) for message in kept],
        messages_left_out=len(request.messages) - len(kept),
        tools=request.tools[: 5 * most],
        provider_tools=sorted(set(request.tools) - tools_run_here(request))[:most],
        reply=reply,
        sent=exchange.sent,
    )


def _shortened(message: Message, longest: int, most: int) -> Message:
    calls = message.tool_calls[:most]
    return replace(
        message,
        text=_cut(message.text, longest),
        reasoning=_cut(message.reasoning, longest),
        tool_calls=[replace(call, arguments=_cut(call.arguments, longest)) for call in calls],
        tool_results=[_cut(result, longest) for result in message.tool_results[:most]],
    )


def _cut(value: Any, longest: int) -> Any:
    """Data that is too long becomes text. Secrets go first: half of one is not recognised."""
    if len(text := as_text(value)) <= longest:
        return value
    text = storable(text)
    left_out = len(text) - longest
    if left_out <= 0:
        return text
    return f"{text[: longest // 2]} [... {left_out:,} characters ...] {text[-longest // 2 :]}"


def _ends_of(exchanges: list[Exchange], most: int) -> list[Exchange]:
    return exchanges if len(exchanges) <= most else exchanges[: most // 2] + exchanges[-most // 2 :]
