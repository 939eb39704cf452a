"""The steps in an output: plain names, tool calls, or the chat messages that hold tool calls."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from eval_assets.gates.base import quoted
from eval_assets.records.cases import as_text
from eval_assets.records.outputs import MISSING, WrongShape, as_data, first_of, same

_LIST_KEYS = ("trajectory", "steps", "stages", "plan", "messages", "tool_calls", "tools_called")
_NAME_KEYS = ("name", "tool", "tool_name", "stage", "step", "node")
_ARGUMENT_KEYS = ("args", "arguments", "input", "tool_input", "input_parameters", "inputParameters")
_ROLES = ("system", "developer", "user", "human", "assistant", "ai", "tool", "function")
_MESSAGE_TYPES = ("ai", "human", "system", "tool", "message", "AIMessageChunk", "constructor")
_NOT_CALLS = ("function_call_output", "tool_result", "reasoning", "text")


class Step(NamedTuple):
    name: str
    arguments: Any = MISSING

    def is_met_by(self, taken: "Step") -> bool:
        """An expected step that gives no arguments accepts any."""
        if self.name != taken.name or self.arguments is MISSING:
            return self.name == taken.name
        return same({} if taken.arguments is MISSING else taken.arguments, self.arguments)

    def __str__(self) -> str:
        return self.name if self.arguments is MISSING else f"{self.name}({as_text(self.arguments)})"


def read_steps(output: Any) -> list[Step]:
    data = as_data(output)
    if isinstance(data, str) or data is None:
        raise WrongShape("the output is not a list of steps, tool calls or messages")
    return list(_steps(data))


def _steps(item: Any) -> Iterator[Step]:
    if isinstance(item, str):
        yield Step(item.strip())
    elif isinstance(item, list | tuple):
        for part in item:
            yield from _steps(part)
    elif not isinstance(item, dict):
        raise WrongShape(f"{quoted(item)} is not a step")
    elif _is_message(item):
        yield from _calls_in(item)
    elif isinstance(item.get("function"), dict):
        yield from _steps(item["function"])
    elif item.get("type") in _NOT_CALLS:
        return
    elif isinstance(inner := first_of(item, _LIST_KEYS), list | tuple):
        yield from _steps(inner)
    elif name := next((item[key] for key in _NAME_KEYS if isinstance(item.get(key), str)), None):
        yield Step(name.strip(), as_data(first_of(item, _ARGUMENT_KEYS)))
    elif (inner := first_of(item, ("choices", "message", "output"))) is not MISSING:
        yield from read_steps(inner)
    else:
        raise WrongShape(f"{quoted(item)} is not a step: it has no name")


def _is_message(item: dict[str, Any]) -> bool:
    """A step of a team's own making may have a `role` or a `type` too."""
    bodies = {"content", "tool_calls", "function_call", "parts", "data", "kwargs"}
    has_body = not bodies.isdisjoint(item)
    is_spoken = item.get("role") in _ROLES or item.get("type") in _MESSAGE_TYPES
    return (has_body and is_spoken) or item.get("role") in ("tool", "function")


def _calls_in(message: dict[str, Any]) -> Iterator[Step]:
    """A tool's result names its tool too, but only a request for it is a step."""
    wrapped = first_of(message, ("kwargs", "data"))  # LangChain's two ways of saving a message
    if isinstance(wrapped, dict):
        message = wrapped
    if message.get("role") in ("user", "system"):
        return
    # LangChain repeats one call in several of these places.
    for holder in (message, message.get("additional_kwargs") or {}):
        if calls := holder.get("tool_calls") or holder.get("function_call"):
            yield from _steps(calls)
            return
    if isinstance(blocks := message.get("content"), list):
        for block in blocks:
            if isinstance(block, dict) and block.get("type") in ("tool_use", "tool_call"):
                yield from _steps(block)
