"""A golden set in CSV, where every cell is text and nested keys are columns of their own."""

import difflib
import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from eval_assets.core.errors import BadInput, unknown
from eval_assets.golden.expect import EXPECT_FIELDS, LIST_FIELDS, NUMBER_FIELDS
from eval_assets.golden.lists import edges_in, names_in, passages_in, phrases_in, printed_data
from eval_assets.golden.shapes import CASE_KEYS, FLAG_KEYS, FOREIGN_KEYS, TRUTH
from eval_assets.project.tables import read_table

_KEYS = CASE_KEYS | FOREIGN_KEYS
_COLUMNS = CASE_KEYS | EXPECT_FIELDS
_LISTS: dict[str, Callable[[str], list[Any]]] = {
    **dict.fromkeys(
        (*LIST_FIELDS, "must_drop", "hard_negatives"), partial(phrases_in, in_cell=True)
    ),
    **dict.fromkeys(("expected_steps", "relevant_ids", "outranks", "expected_tools"), names_in),
    **dict.fromkeys(("context", "retrieval_context", "tools_called", "tags"), passages_in),
    "allowed_edges": edges_in,
}
_FLAGS = {*FLAG_KEYS, "pass"}
_OBJECTS = {"expect", "recorded", "usage", "recorded_usage", "stubs", "metadata"}
_NESTED = _OBJECTS | {"input", "output", "expected_output", "inputs", "outputs"}
_FREE_KEYED = _NESTED - {"expect", "recorded", "usage", "recorded_usage"}


def csv_rows(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    table = read_table(path, _KEYS | EXPECT_FIELDS)
    try:
        named = zip(table.header, table.layout.titles, strict=True)
        places = {
            name: _place(name, title)
            for column, (name, title) in enumerate(named)
            if name and any(row.cells[column].strip() for row in table.rows)
        }
    except ValueError as error:
        raise BadInput(str(error), path, table.layout.skip + 1) from None
    readers = {name: _reader(place) for name, place in places.items()}
    for line, record in table.records():
        row: dict[str, Any] = {}
        for name, cell in record.items():
            if cell.strip():
                try:
                    if table.layout.delimiter != "," and readers[name] is _number:
                        _refuse_thousands(cell.strip(), ".")  # as many locales write 1200
                    _put(row, places[name], readers[name](cell.strip()))
                except ValueError as error:
                    raise BadInput(f"{name}: {error}", path, line) from None
        yield line, row


def _place(name: str, title: str) -> list[str]:
    """The keys that lead to a column's value in a case."""
    first, *rest = name.split(".")
    if rest and first in _NESTED:
        return [first, *(title.split(".")[1:] if first in _FREE_KEYED else rest)]
    if name in _KEYS:
        return [name]
    misspelt = difflib.get_close_matches(name, CASE_KEYS, cutoff=0.9)
    if name in EXPECT_FIELDS or (name.startswith("expected_") and not misspelt):
        return ["expect", name]
    if exported := re.fullmatch(r"(input|output)_(.+)", name):  # as LangSmith exports them
        return [f"{exported[1]}s", exported[2]]
    if name in ("recorded_std", "recorded_deep"):
        return name.split("_")
    # Not kept silently: it may hold a check that the author believes is running.
    problem = unknown("column", name, difflib.get_close_matches(name, _COLUMNS, cutoff=0.7))
    raise ValueError(f'{problem} If it only describes the case, name it "metadata.{name}".')


def _put(row: dict[str, Any], place: list[str], value: Any) -> None:
    for key in place[:-1]:
        row = row.setdefault(key, {})
        if not isinstance(row, dict):
            raise ValueError(f'"{key}" is given whole in another column. Keep one.')
    if isinstance(value, dict) and isinstance(row.get(place[-1]), dict):
        value = row[place[-1]] | value
    elif place[-1] in row:
        raise ValueError("another column gives this too. Keep one.")
    row[place[-1]] = value


def _reader(place: list[str]) -> Callable[[str], Any]:
    key = place[-1]
    if (
        place[0] in ("usage", "recorded_usage")
        and key not in _OBJECTS
        and key not in ("std", "deep")
    ):
        return _number
    if len(place) > 1 and place[0] != "expect":
        return printed_data
    if key in _LISTS:
        return _LISTS[key]
    for keys, reader in (
        (_FLAGS, _flag),
        ((*NUMBER_FIELDS, "input_token_count", "output_token_count"), _number),
        (_OBJECTS, _object),
    ):
        if key in keys:
            return reader
    if place[0] == "expect" and key.startswith("expected_"):
        return _scalar
    return str if key in ("id", "variant_of") else printed_data


def _object(cell: str) -> Any:
    if not isinstance(value := printed_data(cell), dict):
        raise ValueError('write this as a JSON object, such as {"key": "value"}.')
    return value


def _flag(cell: str) -> bool:
    if cell.lower() not in TRUTH:
        raise ValueError(f'"{cell[:40]}" is neither true nor false. Write one of them.')
    return TRUTH[cell.lower()]


def _refuse_thousands(cell: str, mark: str) -> None:
    if re.fullmatch(rf"[1-9]\d{{0,2}}[{mark}]\d{{3}}", cell):
        whole = cell.replace(mark, "")
        raise ValueError(f'"{cell}" can be read in two ways. Write {whole}, or {cell}0.')


def _number(cell: str) -> float:
    _refuse_thousands(cell, ",")
    match = re.fullmatch(r"([-+]?\d*[.,]?\d+(?:[eE][-+]?\d\d?)?) ?(%?)", cell)
    if not match:
        raise ValueError(f'"{cell[:40]}" is not a number. Write it as 12 or 0.5.')
    value = float(match[1].replace(",", ".")) / (100 if match[2] else 1)
    return int(value) if value.is_integer() else value


def _scalar(cell: str) -> Any:
    if cell.lower() in ("true", "false"):
        return _flag(cell)
    return (
        _number(cell) if re.fullmatch(r"-?(0|[1-9]\d{0,14})(\.\d+)?", cell) else printed_data(cell)
    )
