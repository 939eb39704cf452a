"""Production prompts from an application's logs, or a tracing tool's export: JSONL, JSON or CSV."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import pydantic_core

from eval_assets.core.cases import as_text
from eval_assets.core.errors import BadInput
from eval_assets.core.messages import read_messages, read_turn
from eval_assets.core.outputs import as_data
from eval_assets.golden.feedback import has_many_stars, is_disliked
from eval_assets.project.files import read_text
from eval_assets.project.schema import to_moment
from eval_assets.project.tables import column_name, read_table

PROMPT_FIELDS = ("input", "inputs", "prompt", "question", "query", "messages")
TIME_FIELDS = (
    "time",
    "timestamp",
    "@timestamp",
    "created_at",
    "start_time",
    "ts",
    "date",
    "startTime",
    "createdAt",
)
CONTEXT_FIELDS = ("context", "contexts", "retrieval_context")
OUTPUT_FIELDS = ("output", "outputs", "response", "answer", "completion")
_ID_FIELDS = ("id", "run_id", "trace_id", "traceId", "request_id")
_PARENT_FIELDS = ("parent_run_id", "parentObservationId", "parent_observation_id")
_TRACE_FIELDS = ("trace_id", "traceId")
_LISTED_UNDER = ("data", "runs", "traces")  # as Langfuse's and LangSmith's APIs answer

_EPOCH = re.compile(r"(\d{10})(\d*|\.\d+)")  # seconds, or any finer unit
_ONE_DOCUMENT = re.compile(r"\s*(?:\[\s*\{|\{[^\n]*(?<![}\s])[ \t]*\n|\{[ \t]*\n)")
_name = lru_cache(maxsize=4096)(column_name)


@dataclass(frozen=True, slots=True)
class Prompt:
    """What a user asked, with whatever else the row says."""

    input: Any
    at: datetime | None = None
    context: list[str] | None = None
    output: Any = None
    id: str | None = None
    part_of: str | None = None  # the trace in which this is an inner step
    disliked: bool = False


Rows = Iterable[tuple[int | None, Any]]


def read_prompts(
    path: Path,
    field: str | None = None,
    time_field: str | None = None,
    unpack: Callable[[Rows], Rows] = iter,
) -> Iterator[Prompt | None]:
    """One item for each row: `None` where it holds no prompt, as many lines of a log do not.

    `unpack` makes rows of a format that has none, such as OTLP.
    """
    prompt_fields = (field,) if field else PROMPT_FIELDS
    time_fields = (time_field,) if time_field else TIME_FIELDS
    found = dated = False
    keys: set[str] = set()

    def rows() -> Rows:
        return _one_by_one(unpack(_rows(path, (*prompt_fields, *time_fields))))

    rated_in_stars = cache(lambda: any(has_many_stars(_by_name(row)) for _, row in rows()))
    for line, row in rows():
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
        id, trace = _first(fields, _ID_FIELDS)[1], _first(fields, _TRACE_FIELDS)[1]
        parent = _first(fields, _PARENT_FIELDS)[1]
        yield Prompt(
            input=_as_given(name, value),
            at=at,
            context=_passages(_first(fields, CONTEXT_FIELDS)[1]),
            output=_answer(_first(fields, OUTPUT_FIELDS)[1]),
            id=None if id is None else str(id),
            part_of=parent and str(trace or parent),
            disliked=is_disliked(fields, rated_in_stars),
        )
    if not keys:
        raise BadInput("no rows. Give one JSON object a line, a list of them, or a .csv.", path)
    if not found:
        has = f" Its rows have: {', '.join(sorted(keys)[:20])}."
        wanted = " or ".join(prompt_fields)
        raise BadInput(f"no row has a prompt under {wanted}.{has} Name it with --field.", path)
    if time_field and not dated:
        raise BadInput(f"no row has a time under {time_field}. Correct --time-field.", path)


def _rows(path: Path, columns: Sequence[str]) -> Rows:
    if path.suffix.lower() in (".csv", ".tsv"):
        yield from read_table(path, (*columns, *OUTPUT_FIELDS)).records()
        return
    try:
        with path.open(encoding="utf-8-sig", errors="surrogateescape") as file:
            is_whole = _ONE_DOCUMENT.match(file.read(4096))
            if is_whole and (whole := _decoded(read_text(path))) is not None:
                yield from ((None, row) for row in (whole if isinstance(whole, list) else [whole]))
                return
            file.seek(0)
            yield from ((n, _decoded(text)) for n, text in enumerate(file, 1) if text.strip())
    except OSError as error:
        raise BadInput(f"cannot be read ({error.strerror}). Check the path.", path) from None


def _one_by_one(rows: Rows) -> Rows:
    """The traces in a page of an API's, and the one in a file that Langfuse's page downloads."""
    for line, row in rows:
        if not isinstance(row, dict) or not row.keys().isdisjoint(PROMPT_FIELDS):
            yield line, row
        elif key := next((k for k in _LISTED_UNDER if isinstance(row.get(k), list)), None):
            yield from ((line, each) for each in row[key])
        elif isinstance(row.get("trace"), dict):
            yield line, row | row["trace"]
        else:
            yield line, row


def _as_given(name: str, value: Any) -> Any:
    """The input as the application took it, out of the wrapping that a tracer gave it."""
    if name in ("input", "inputs") and isinstance(data := as_data(value), dict | list):
        value = data
    if isinstance(value, dict) and value.keys() == {"args", "kwargs"}:
        args, kwargs = value["args"], value["kwargs"]
        if not args and kwargs:
            return kwargs
        return args[0] if isinstance(args, list) and len(args) == 1 and not kwargs else value
    if isinstance(value, list) and (name == "messages" or read_messages(value)):
        return {"messages": value}
    return value


def _answer(output: Any) -> Any:
    turn = read_turn(output) if isinstance(output, dict | list) else None
    return turn.text if turn and turn.text else output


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
