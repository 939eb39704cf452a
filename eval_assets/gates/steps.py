"""The steps that an application took: those that its output holds, or that the watch saw."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from eval_assets.core.cases import as_text
from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.messages import (
    Message,
    UnusableReply,
    read_message,
    read_text,
    read_turn,
)
from eval_assets.core.messages.parts import PartKind, classify, read_content
from eval_assets.core.outputs import (
    MISSING,
    WHOLE,
    WrongShape,
    as_data,
    field_of,
    find,
    first_of,
    same,
)
from eval_assets.core.responses import Response
from eval_assets.gates.base import quoted

_LIST_KEYS = (
    "trajectory",
    "steps",
    "stages",
    "plan",
    "messages",
    "tool_calls",
    "toolCalls",
    "tools_called",
)
_NAME_KEYS = ("name", "tool", "tool_name", "stage", "step", "node")
_ARGUMENT_KEYS = (
    *("args", "arguments", "input", "tool_input", "input_parameters", "inputParameters"),
    *("parameters", "params", "kwargs"),
)
_REMARKS = ("type", "id", "role", "description", "reasoning", "output", "note")


class TakenStep(NamedTuple):
    """A tool call, or a stage of a pipeline."""

    name: str
    arguments: Any = MISSING

    def is_met_by(self, taken: "TakenStep", *, exactly: bool) -> bool:
        """An expected step that gives no arguments accepts any."""
        if self.name != taken.name or self.arguments is MISSING:
            return self.name == taken.name
        arguments = {} if taken.arguments is MISSING else taken.arguments
        return (same if exactly else _includes)(arguments, self.arguments)

    def __str__(self) -> str:
        return self.name if self.arguments is MISSING else f"{self.name}({as_text(self.arguments)})"


def _includes(actual: Any, named: Any) -> bool:
    """Equal, but for keys that the case does not name, at any depth."""
    if isinstance(named, dict) and isinstance(actual := as_data(actual), dict):
        return all(key in actual and _includes(actual[key], named[key]) for key in named)
    if isinstance(named, list) and isinstance(actual := as_data(actual), list):
        return len(actual) == len(named) and all(map(_includes, actual, named))
    return same(actual, named)


def read_steps(output: Any, asked: Any = None) -> list[TakenStep]:
    """The steps that an output lists, or this turn's tool calls. `asked` is the case's input."""
    data = as_data(read_text(output).whole().text if isinstance(output, str) else output)
    if isinstance(data, str) or data is None:
        raise WrongShape("the output is not a list of steps, tool calls or messages")
    return list(_steps(data, asked))


def _steps(item: Any, asked: Any) -> Iterator[TakenStep]:
    if isinstance(item, str):
        yield TakenStep(item.strip())
    elif isinstance(inner := first_of(item, _LIST_KEYS), list | tuple) and not read_message(item):
        yield from _steps(inner, asked)
    elif turn := read_turn(item, asked):
        yield from _calls(turn)
    elif isinstance(item, list | tuple):
        for part in item:
            yield from _steps(part, asked)
    elif not isinstance(item, dict):
        raise WrongShape(f"{quoted(item)} is not a step")
    elif "type" in item and classify(item)[0] in (PartKind.RESULT, PartKind.TEXT):
        return
    elif name := next((item[key] for key in _NAME_KEYS if isinstance(item.get(key), str)), None):
        yield TakenStep(name.strip(), as_data(first_of(item, _ARGUMENT_KEYS)))
    elif (part := _as_part(item)) is not None:
        yield from _calls(part)
    elif (inner := first_of(item, ("message", "output"))) is not MISSING:
        yield from read_steps(inner, asked)
    else:
        raise WrongShape(f"{quoted(item)} is not a step: it has no name")


def _as_part(item: dict[str, Any]) -> Message | None:
    """A provider's tool call, or its reasoning, with no message around it."""
    part = read_content({"type": "tool-call", **item} if "toolName" in item else item)
    is_reasoning = "type" in item and classify(item)[0] is PartKind.REASONING
    return part if part.tool_calls or is_reasoning else None


def _calls(turn: Message) -> Iterator[TakenStep]:
    turn.whole()
    if turn.unread_calls or (turn.tool_results and not turn.tool_calls):
        place = quoted(*turn.unread_calls) or "a tool's result with no call"
        raise UnusableReply(
            f"the reply's tool calls cannot be told: it holds {place}. Return the messages as "
            "the provider gave them, or name the list of steps in `field`."
        )
    for call in turn.tool_calls:
        yield TakenStep(call.name, MISSING if call.arguments is None else call.arguments)


def ignored_key(step: Any) -> str | None:
    """A key that may be meant as an argument, in an expected step that has none."""
    if not isinstance(step, dict) or first_of(step, _NAME_KEYS) is MISSING or read_message(step):
        return None
    if first_of(step, _ARGUMENT_KEYS) is not MISSING:
        return None
    known = (*_NAME_KEYS, *_REMARKS)
    return next(
        (key for key, value in step.items() if key not in known and value is not None), None
    )


class Taken(NamedTuple):
    """The steps of one answer."""

    steps: list[TakenStep]
    seen: list[TakenStep]  # the model's tool calls, where the output may not show them all


def steps_taken(response: Response, field: str | None, asked: Any) -> Taken:
    """The output's, or the watch's if it holds none. A list that `field` names stands alone."""
    output = _part(response, field)
    if response.steps is None:
        return Taken(read_steps(output, asked), [])
    own = _own_steps(output, asked)
    if own is not None and field and not read_turn(output):
        return Taken(own, [])
    if own is None and response.steps.problem:
        raise CannotEvaluate(f"its steps cannot be told: {response.steps.problem}")
    seen = [
        TakenStep(call["name"], MISSING if call["args"] is None else call["args"])
        for call in response.steps.calls
    ]
    return Taken(seen if own is None else own, seen)


def holds_steps(response: Response, field: str | None, asked: Any) -> bool:
    """Whether the output has steps of its own."""
    return _own_steps(_part(response, field), asked) is not None


def _part(response: Response, field: str | None) -> Any:
    found = find(response.output, field or WHOLE)
    return field_of(response.output, field) if found is MISSING else found


def _own_steps(output: Any, asked: Any) -> list[TakenStep] | None:
    """None for text, for other data, and for messages with no call. An empty list says none."""
    try:
        steps = read_steps(output, asked)
    except WrongShape:
        return None
    data = as_data(output)
    if read_turn(data):
        return steps or None
    is_record = isinstance(data, dict) and first_of(data, _LIST_KEYS) is MISSING
    return None if is_record and all(step.arguments is MISSING for step in steps) else steps


def with_steps_in_output(response: Response) -> Any:
    """The output in a form that shows its tool calls with no watch, if it is a model's answer."""
    output, seen = response.output, response.steps
    turn = read_turn(output)
    if not (seen and (turn or isinstance(output, str))) or _own_steps(output, None) is not None:
        return output
    answer = {"role": "assistant", "content": turn.text if turn else output}
    calls = {"role": "assistant", "content": "", "tool_calls": seen.calls}
    return [calls, answer] if seen.calls else [answer]
