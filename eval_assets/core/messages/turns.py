"""From a whole output to what the model said in this turn, and to its answer alone."""

import re
from dataclasses import replace
from typing import Any

from eval_assets.core.messages.envelopes import TELLING_KEYS, read_message, read_messages
from eval_assets.core.messages.message import (
    Ending,
    Message,
    as_one_turn,
    ending_of,
    since_the_question,
)
from eval_assets.core.messages.parts import decoded, first
from eval_assets.core.messages.reasoning import may_hold_tags, read_text
from eval_assets.core.messages.spoken import FINISH_KEYS
from eval_assets.core.responses import Usage
from eval_assets.core.usage import read_usage

# A state with nothing but its messages, and an agent's run as the worker hands it over.
_RUNS = ({"messages"}, {"messages", "output"}, {"messages", "final_output"})
# A spreadsheet's cell holds a message as JSON text.
_SPELLS_A_MESSAGE = re.compile(
    r'"(?:role|content|candidates|choices|finishReason|intermediate_steps|type":\s*"text)"'
)


def read_turn(output: Any, asked: Any = None) -> Message | None:
    """What the model said and did in this turn, or `None` if the output is other text or data.

    The output is a message, a whole response, a list of messages, or a state with `messages`.
    `asked` is the case's input: it shows where the turn begins.
    """
    if isinstance(output, str):
        output = _spelled(output)
    if message := read_message(output):
        return as_one_turn([message])
    messages = read_messages(output.get("messages") if isinstance(output, dict) else output)
    if messages is None:
        return None
    return _this_turn(messages, None if asked is None else question_in(asked))


def question_in(input: Any) -> str | None:
    """The user's last words: a text itself, or the last user turn of a chat."""
    if isinstance(input, str):
        return input.strip()
    messages = read_messages(input.get("messages") if isinstance(input, dict) else input) or []
    return next((each.text.strip() for each in reversed(messages) if each.role == "user"), None)


def usage_of(output: Any, reported: Any = None) -> Usage:
    """What a target reports, with the counts that its messages carry if it reports none."""
    told = reported if isinstance(reported, Usage) else read_usage(reported)
    if told.tokens is not None or not (turn := read_turn(output)) or not turn.usage:
        return told
    cost = turn.usage.cost_usd if told.cost_usd is None else told.cost_usd
    return replace(turn.usage, cost_usd=cost, latency_ms=told.latency_ms)


def answer_in(output: Any) -> Any:
    """The output as checks read it: each message in it is its answer, with no reasoning.

    Other data keeps its shape. Raises `UnusableReply` for a reply that is not whole.
    """
    if not isinstance(output, str):
        if isinstance(output, dict) and output.keys() in _RUNS and require_whole(output):
            output = first(output, "output", "final_output", "messages")
        return _answer(output, is_whole_output=True)
    if (data := _spelled(output)) is not output and (answer := answer_in(data)) != data:
        return answer
    return read_text(output).whole().text if may_hold_tags(output) else output


def _this_turn(messages: list[Message], question: str | None) -> Message:
    turn = as_one_turn(since_the_question(messages, question))
    if all(each.role == "assistant" and not each.tool_calls for each in messages):
        # Answers alone are a batch, or one reply in several bubbles: each of them counts.
        ended = next((each for each in messages if each.problem), turn)
        turn.ending, turn.problem = ended.ending, ended.problem
        turn.text = "\n".join(each.text for each in messages if each.text)
    return turn


def require_whole(output: Any) -> Message | None:
    """The output's turn, if it has one. Raises `UnusableReply` if that was not completed."""
    turn = read_turn(output)
    ended = read_text(output) if turn is None and isinstance(output, str) else turn
    if ended and ended.ending in (Ending.CUT_OFF, Ending.FILTERED, Ending.FAILED):
        ended.whole()
    return turn


def _spelled(text: str) -> Any:
    return decoded(text) if text[:1] in "{[" and _SPELLS_A_MESSAGE.search(text) else text


def _answer(value: Any, *, is_whole_output: bool = False) -> Any:
    if isinstance(value, str):
        return read_text(value).whole().text if may_hold_tags(value) else value
    if isinstance(value, dict):
        if not TELLING_KEYS.isdisjoint(value):
            if message := read_message(value):
                return _said([message], is_whole_output)
            reason = first(value, *FINISH_KEYS)  # An application's own data may hand it on.
            if reason and ending_of(reason) in (Ending.CUT_OFF, Ending.FILTERED):
                Message().end_for(reason).whole()
        return {key: _answer(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        if messages := read_messages(value):
            return _said(messages, is_whole_output)
        return [_answer(item) for item in value]
    return value


def _said(messages: list[Message], is_whole_output: bool) -> str:
    turn = _this_turn(messages, None)
    # A state may keep the question in `messages`, and its answer beside them.
    return "" if turn.ending is Ending.ABSENT and not is_whole_output else turn.whole().text
