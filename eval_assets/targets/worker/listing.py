"""Calling one of the application's functions that takes no argument, and lists things."""

from __future__ import annotations

import dataclasses
import inspect
import json
import pkgutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any


def list_items(function: str) -> list[Any]:
    """What a function returns, as a list."""
    return list(_result_of(function))


def write_rows(given: dict[str, str]) -> bool:
    """Write what `function` returns to `file`, as JSON Lines: it may be more than a reply holds."""
    rows = _result_of(given["function"])
    if hasattr(rows, "to_dict"):
        rows = rows.to_dict("records")  # a pandas table
    with Path(given["file"]).open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(_as_mapping(row), default=str) + "\n" for row in rows)
    return True


def _result_of(function: str) -> Any:
    result = pkgutil.resolve_name(function)()
    if inspect.iscoroutine(result):
        import asyncio

        return asyncio.run(result)
    return result


def _as_mapping(row: Any) -> Mapping[str, Any]:
    if dataclasses.is_dataclass(row) and not isinstance(row, type):
        return dataclasses.asdict(row)
    for method in ("model_dump", "_asdict"):
        if hasattr(row, method):
            row = getattr(row, method)()
    if not hasattr(row, "keys"):
        raise TypeError(f"each row must be a dict, not {type(row).__name__}")
    return dict(row)
