"""Turning what a target returns into JSON-like data."""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Iterable, Mapping, Set
from datetime import date, time, timedelta
from enum import Enum
from numbers import Number
from pathlib import PurePath
from types import SimpleNamespace
from typing import Any

from .failures import Refused

MAX_NESTING = 100
_RESPONSE_FIELDS = {"output", "context", "usage"}
_USAGE_FIELDS = (
    *("input_tokens", "output_tokens", "total_tokens", "cost_usd", "latency_ms"),
    *("prompt_tokens", "completion_tokens"),
)


def reply_for(result: Any) -> dict[str, Any]:
    if _is_response(result):
        output, usage = result.output, getattr(result, "usage", None)
        context = getattr(result, "context", None)
    else:
        output, context = result, None
        usage = getattr(result, "usage_metadata", None) if _is_message(result) else None
    if usage is not None and not isinstance(usage, Mapping):
        usage = {name: getattr(usage, name, None) for name in _USAGE_FIELDS}
    if usage is not None:
        usage = {name: as_data(usage.get(name)) for name in _USAGE_FIELDS}
    return {"output": as_data(output), "context": as_data(context), "usage": usage}


def joined(chunks: list[Any]) -> Any:
    """A stream of text as one text. Any other stream stays a list."""
    pieces = [chunk.content if _is_chunk(chunk) else chunk for chunk in chunks]
    return "".join(pieces) if all(isinstance(piece, str) for piece in pieces) else chunks


def as_data(value: Any, depth: int = 0) -> Any:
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
        # Its id and metadata differ from call to call, and are not what it says.
        extras = {name: getattr(value, name, None) for name in ("name", "tool_calls")}
        present = {name: extra for name, extra in extras.items() if extra}
        return {"type": value.type, "content": value.content, **present}
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, SimpleNamespace):
        return vars(value)
    if isinstance(value, (date, time)):
        return value.isoformat()
    if isinstance(value, (bytes, bytearray)):
        return value.decode()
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
    if all(hasattr(value, name) for name in _RESPONSE_FIELDS):
        return True
    fields = set(getattr(value, "_fields", None) or getattr(value, "__dict__", ()))
    return fields <= _RESPONSE_FIELDS and (len(fields) > 1 or type(value).__name__ == "Response")


def _is_message(value: Any) -> bool:
    return all(hasattr(value, name) for name in ("type", "content", "additional_kwargs"))


def _is_chunk(value: Any) -> bool:
    is_chunk = _is_message(value) and type(value).__name__.endswith("Chunk")
    return is_chunk and not getattr(value, "tool_call_chunks", None)
