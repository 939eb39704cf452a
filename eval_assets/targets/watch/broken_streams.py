"""Telling an answer from what a model had said by the time that its stream failed."""

import re
from collections.abc import Sequence
from typing import Any

from eval_assets.core.messages import Ending
from eval_assets.core.outputs import leaves
from eval_assets.models.wire import BROKE_OFF
from eval_assets.targets.watch.exchange import Exchange

_STOPPED_BY_THE_APPLICATION = re.compile(r"Abort|Cancel|GeneratorExit")


def broken_stream(output: Any, exchanges: Sequence[Exchange]) -> str | None:
    """Why this output is only a fragment. The AI SDK's `textStream`, for one, just ends.

    An application that tries again has given an answer. So has one that meets an error with words
    of its own.
    """
    for place, exchange in enumerate(exchanges):
        asked_again = (each.request.messages for each in exchanges[place + 1 :])
        if _was_closed_early(exchange) and exchange.request.messages not in asked_again:
            return "the server closed the model's stream before its last event, with no error."
    if not (exchanges and exchanges[-1].request.stream and (cause := _failure(exchanges[-1]))):
        return None
    said = exchanges[-1].message.text
    for earlier in reversed(exchanges[:-1]):  # the steps of the same run
        if earlier.succeeded and not earlier.message.tool_calls:
            break
        said = earlier.message.text + said
    said = said.strip()
    texts = (leaf.strip() for leaf in leaves(output) if isinstance(leaf, str))
    is_its_start = isinstance(output, str) and said.startswith(output.strip())
    if is_its_start or (said and any(text.endswith(said) for text in texts)):
        return f"the output is what the model had said when its stream failed: {cause}"
    return None


def _was_closed_early(exchange: Exchange) -> bool:
    """Most SDKs take that for the end, so nothing made of the reply is an answer."""
    reply = exchange.reply
    if not (exchange.request.stream and reply) or reply.error or reply.abandoned:
        return False
    is_empty = exchange.succeeded and not reply.body.strip()
    return is_empty or BROKE_OFF in (exchange.message.problem or "")


def _failure(exchange: Exchange) -> str | None:
    if exchange.reply and (error := exchange.reply.error):
        return None if _STOPPED_BY_THE_APPLICATION.search(error) else error
    return exchange.message.problem if exchange.message.ending is Ending.FAILED else None
