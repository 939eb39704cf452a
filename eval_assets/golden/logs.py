"""Reading production prompts from an application's logs: JSONL, JSON or CSV."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import Any

import pydantic_core

from eval_assets.core.cases import as_text
from eval_assets.core.errors import BadInput
from eval_assets.project.files import read_text
from eval_assets.project.schema import to_moment
from eval_assets.project.tables import column_name, read_table

PROMPT_FIELDS = ("input", "inputs", "prompt", "question", "query", "messages")
TIME_FIELDS = ("time", "timestamp", "@timestamp", "created_at", "start_time", "ts", "date")
CONTEXT_FIELDS = ("context", "contexts", "retrieval_context")
OUTPUT_FIELDS = ("output", "outputs", "response", "answer", "completion")

_EPOCH = re.compile(r"(\d{10})(\d*|\.\d+)")  # seconds, or any finer unit
_LIST_OF_OBJECTS = re.compile(r"\s*\[\s*\{")
_name = lru_cache(maxsize=4096)(column_name)


@dataclass(frozen=True, slots=True)
class Prompt:
    input: Any
    at: datetime | None = None
    context: list[str] | None = None
    output: Any = None


def read_prompts(
    path: Path, field: str | None = None, time_field: str | None = None
) -> Iterator[Prompt | None]:
    """One item for each row: `None` where it holds no prompt, as many lines of a log do not."""
    prompt_fields = (field,) if field else PROMPT_FIELDS
    time_fields = (time_field,) if time_field else TIME_FIELDS
    found = dated = False
    keys: set[str] = set()
    for line, row in _rows(path, (*prompt_fields, *time_fields)):
        fields = _by_name(row)
        name, value = _first(fields, prompt_fields)
        if not found:
            keys.update(fields)
        if value is None:
            yield None
            continue
        try:
            at = _moment(_first(fields, time_fields)[1])
        except ValueError as error:
            raise BadInput(str(error), path, line) from None
        found, dated = True, dated or at is not None
        if name == "messages" and isinstance(value, list):
            value = {"messages": value}
        context = _passages(_first(fields, CONTEXT_FIELDS)[1])
        yield Prompt(value, at, context, _first(fields, OUTPUT_FIELDS)[1])
    if not keys:
        raise BadInput("no rows. Give one JSON object a line, a list of them, or a .csv.", path)
    if not found:
        has = f" Its rows have: {', '.join(sorted(keys)[:20])}."
        wanted = " or ".join(prompt_fields)
        raise BadInput(f"no row has a prompt under {wanted}.{has} Name it with --field.", path)
    if time_field and not dated:
        raise BadInput(f"no row has a time under {time_field}. Correct --time-field.", path)


def _rows(path: Path, columns: Sequence[str]) -> Iterator[tuple[int | None, Any]]:
    if path.suffix.lower() in (".csv", ".tsv"):
        yield from read_table(path, (*columns, *OUTPUT_FIELDS)).records()
        return
    try:
        with path.open(encoding="utf-8-sig", errors="surrogateescape") as file:
            is_list = _LIST_OF_OBJECTS.match(file.read(4096))
            if is_list and isinstance(rows := _decoded(read_text(path)), list):
                yield from ((None, row) for row in rows)
                return
            file.seek(0)
            yield from ((n, _decoded(text)) for n, text in enumerate(file, 1) if text.strip())
    except OSError as error:
        raise BadInput(f"cannot be read ({error.strerror}). Check the path.", path) from None


def _decoded(text: str) -> Any:
    try:
        # Python's loggers write NaN. A line that was not UTF-8 fails to encode, and is left out.
        return pydantic_core.from_json(text.encode(), allow_inf_nan=True)
    except ValueError:
        return None


def _by_name(row: Any) -> dict[str, Any]:
    return {_name(key): value for key, value in row.items()} if isinstance(row, dict) else {}


def _first(fields: dict[str, Any], names: Sequence[str]) -> tuple[str, Any]:
    """The first of `names` that holds something. A dot in a name reaches into nested data."""
    for name in map(_name, names):
        value = fields.get(name)
        if value is None and "." in name:
            outer, _, rest = name.partition(".")
            name, value = _first(_by_name(fields.get(outer)), [rest])
        if isinstance(value, str):
            value = value.strip()
        is_nan = isinstance(value, float) and math.isnan(value)  # an empty cell, to pandas
        if value not in (None, "", [], {}) and not is_nan:
            return name, value
    return "", None


def _moment(value: Any) -> datetime | None:
    if value is None:
        return None
    text = str(value)
    if epoch := _EPOCH.fullmatch(text):
        return datetime.fromtimestamp(int(epoch[1]), UTC)
    return to_moment(text.removesuffix(" UTC"))


def _passages(context: Any) -> list[str] | None:
    if isinstance(context, str):
        context = listed if isinstance(listed := _decoded(context), list) else [context]
    # An object under `context` is what loggers add: the user, the request and the like.
    return [as_text(passage) for passage in context] if isinstance(context, list) else None
