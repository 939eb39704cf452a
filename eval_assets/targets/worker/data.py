"""Turning what a target returns into JSON-like data."""

from __future__ import annotations

import dataclasses
import math
import operator
import re
from base64 import b64encode
from collections.abc import Iterable, Mapping, Set
from datetime import date, time, timedelta
from enum import Enum
from functools import reduce
from numbers import Number
from pathlib import PurePath
from types import SimpleNamespace
from typing import Any

from .failures import Refused

MAX_NESTING = 100
_RESPONSE_FIELDS = {"output", "context", "usage"}
# A LangChain message's id, and the rest of its metadata, differ from call to call.
_MESSAGE_FIELDS = ("name", "tool_calls", "invalid_tool_calls", "usage_metadata")
_SAYS_WHAT_HAPPENED = re.compile(
    r"(?:finish|stop|done)_?reason|status|incomplete_details|error|prompt_feedback"
    r"|refusal|audio|tool_calls|function_call",
    re.IGNORECASE,
)


def reply_for(result: Any) -> dict[str, Any]:
    """The result as plain data. Reading its messages and its usage is left to the other side."""
    if not _is_response(result):
        return {"output": as_data(result), "context": None, "usage": None}
    return {
        "output": as_data(result.output),
        "context": as_data(getattr(result, "context", None)),
        "usage": _usage(getattr(result, "usage", None)),
    }


def joined(chunks: list[Any]) -> Any:
    """A stream of text as one text, and of a message's chunks as one message. Else the list."""
    if all(isinstance(chunk, str) for chunk in chunks):
        return "".join(chunks)
    if all(_is_chunk(chunk) and hasattr(chunk, "__add__") for chunk in chunks):
        return reduce(operator.add, chunks)
    return chunks


def _usage(usage: Any) -> Any:
    try:
        return as_data(usage)
    except Refused:  # Any object with the right attributes serves.
        named = {name: getattr(usage, name) for name in dir(usage) if not name.startswith("_")}
        return {name: _usage(value) for name, value in named.items() if not callable(value)}


def as_data(value: Any, depth: int = 0) -> Any:
    """A value as JSON-like data. Raises `Refused` for one that cannot be."""
    if depth > MAX_NESTING:
        raise Refused(f"the output holds itself, or is nested over {MAX_NESTING} levels deep.")
    if isinstance(value, Enum):
        value = value.value
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, Mapping):
        return {_key(key): as_data(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        return [as_data(item, depth + 1) for item in value]
    if isinstance(value, Set):
        return sorted((as_data(item, depth + 1) for item in value), key=repr)
    return as_data(_plainer(value), depth + 1)


def _plainer(value: Any) -> Any:
    if _is_message(value):
        extras = {name: getattr(value, name, None) for name in _MESSAGE_FIELDS}
        for name in ("additional_kwargs", "response_metadata"):
            told = getattr(value, name, None) or {}
            extras[name] = {k: v for k, v in told.items() if v and _SAYS_WHAT_HAPPENED.fullmatch(k)}
        present = {name: extra for name, extra in extras.items() if extra}
        return {"type": value.type, "content": value.content, **present}
    # An agent's run holds the agent itself, with its tools and its client.
    if hasattr(value, "to_input_list") and hasattr(value, "final_output"):  # OpenAI's Agents SDK
        return {"final_output": value.final_output, "messages": value.to_input_list()}
    if hasattr(value, "new_messages") and hasattr(value, "output"):  # Pydantic AI
        return {"output": value.output, "messages": value.new_messages()}
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, SimpleNamespace):
        return vars(value)
    if isinstance(value, (date, time)):
        return value.isoformat()
    if isinstance(value, (bytes, bytearray)):
        try:
            return value.decode()
        except UnicodeDecodeError:  # such as the signature on a part of Gemini's reply
            return b64encode(value).decode()
    if isinstance(value, (PurePath, timedelta)) or type(value).__name__ == "UUID":
        return str(value)
    if hasattr(value, "columns") and hasattr(value, "to_dict"):  # iterating gives only the header
        return value.to_dict("records")
    # pydantic 2 and 1, named tuples, NumPy, and the commonest convention.
    for method in ("model_dump", "dict", "_asdict", "tolist", "to_dict", "toDict"):
        if callable(getattr(value, method, None)):
            return getattr(value, method)()
    if isinstance(value, Number):
        return float(value)  # type: ignore[arg-type]
    if isinstance(value, Iterable):
        return list(value)
    # Its repr would pass every check that only forbids something.
    raise Refused(f"the target returned a {type(value).__name__}. Return text or JSON-like data.")


def _key(key: Any) -> str:
    return str(key.value if isinstance(key, Enum) else key)


def _is_response(value: Any) -> bool:
    """Whether it has all the fields of a `Response`, or some of them and no others."""
    if isinstance(value, (str, Mapping)) or not hasattr(value, "output"):
        return False
    if getattr(value, "object", None) == "response":  # OpenAI's, which is read whole
        return False
    if all(hasattr(value, name) for name in _RESPONSE_FIELDS):
        return True
    fields = set(getattr(value, "_fields", None) or getattr(value, "__dict__", ()))
    return fields <= _RESPONSE_FIELDS and (len(fields) > 1 or type(value).__name__ == "Response")


def _is_message(value: Any) -> bool:
    return all(hasattr(value, name) for name in ("type", "content", "additional_kwargs"))


def _is_chunk(value: Any) -> bool:
    return _is_message(value) and type(value).__name__.endswith("Chunk")
