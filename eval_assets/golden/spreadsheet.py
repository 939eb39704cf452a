"""A golden set as a table: CSV, a workbook or Parquet. Nested keys are columns of their own."""

import difflib
import glob
import re
from collections.abc import Callable, Collection, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from eval_assets.core.cases import RUBRICS
from eval_assets.core.errors import BadInput, unknown
from eval_assets.core.outputs import plain
from eval_assets.golden import promptfoo
from eval_assets.golden.datasets import (
    CASE_KEYS,
    CONTEXTS,
    FOREIGN_KEYS,
    TOKEN_COUNTS,
    only_describes,
)
from eval_assets.golden.expect import (
    EXPECT_FIELDS,
    JSON_FIELDS,
    LIST_FIELDS,
    NUMBER_FIELDS,
    PATTERN_FIELDS,
)
from eval_assets.golden.lists import (
    as_json_data,
    names_in,
    passages_in,
    phrases_in,
    printed_data,
    sentences_in,
)
from eval_assets.golden.shapes import FLAG_KEYS, TRUTH
from eval_assets.project.files import check_size
from eval_assets.project.tables import (
    NumberCell,
    Table,
    column_name,
    labels_totals,
    read_table,
    read_workbook,
)

_KEYS = CASE_KEYS | FOREIGN_KEYS
_COLUMNS = CASE_KEYS | EXPECT_FIELDS
_HEADINGS = _KEYS | EXPECT_FIELDS | {"__description", *(f"__expected{n}" for n in ("", 1, 2))}
_phrases = partial(phrases_in, in_cell=True)
_LISTS: dict[str, Callable[[str], Any]] = {
    **{field: _phrases if read is phrases_in else read for field, read in LIST_FIELDS.items()},
    **dict.fromkeys(("must_drop", "hard_negatives"), _phrases),
    **dict.fromkeys(("expected_steps", "relevant_ids", "outranks", "expected_tools"), names_in),
    **dict.fromkeys(("forbidden_steps", "reference_tool_calls", "reference_context_ids"), names_in),
    **dict.fromkeys(("context", "retrieval_context", "tools_called", "tags"), passages_in),
    # Only we and DeepEval join passages with `|`.
    **dict.fromkeys(CONTEXTS[1:], sentences_in),
    RUBRICS: lambda cell: (
        printed_data(cell) if cell[0] == "{" else sentences_in(cell, in_cell=True)
    ),
}
_GROUPED = re.compile(r"-?[1-9]\d{0,2}([.,\s])\d{3}(?:\1\d{3})*(?!\1)[.,]\d+")  # 1.250,5
_PLAIN_NUMBER = re.compile(r"-?(0|[1-9]\d{0,14})([.,]\d+)?|-?[1-9]\d{0,2}(\.\d{3})+,\d+")
_FLAGS = {*FLAG_KEYS, "pass"}
_OBJECTS = {"expect", "recorded", "usage", "recorded_usage", "stubs", "metadata"}
_NESTED = _OBJECTS | {"input", "output", "expected_output", "inputs", "outputs"}
_FREE_KEYED = _NESTED - {"expect", "recorded", "usage", "recorded_usage"}
# Beside promptfoo's own columns, every other is a variable, but for these.
_OURS_AMONG_VARIABLES = re.compile(
    rf"(?:{'|'.join(EXPECT_FIELDS)}|critical|(?:expect|recorded|usage|within)\..+)"
)


def table_rows(
    path: Path, suite: promptfoo.SharedByTests, *, of_promptfoo: bool
) -> Iterator[tuple[int, Any]]:
    """The rows of a CSV file or a workbook. Its own columns can show that it is promptfoo's."""
    read = read_workbook if path.suffix.lower() == ".xlsx" else read_table
    table = read(path, _HEADINGS)
    if table.header[:1] == [""] and all(row.cells[0].isdecimal() for row in table.rows):
        for numbered in table.rows:  # pandas writes its index there
            numbered.cells[0] = ""
    _refuse_totals(table)
    titles = dict(zip(table.header, table.layout.titles, strict=True))
    is_ours = not (of_promptfoo or any(map(promptfoo.is_special, titles.values())))
    try:
        places = {
            name: _place(name, titles[name], titles)
            for column, name in enumerate(table.header)
            if name
            and (is_ours or _OURS_AMONG_VARIABLES.fullmatch(name))
            and any(row.cells[column].strip() for row in table.rows)
        }
    except ValueError as error:
        raise BadInput(str(error), path, table.layout.skip + 1) from None
    readers = {name: _reader(place) for name, place in places.items()}
    # An empty column still shows which tool wrote the file.
    blank = dict.fromkeys(titles.keys() & FOREIGN_KEYS if is_ours else ())
    for line, record in table.records():
        row: dict[str, Any] = {}
        for name, place in places.items():
            if record[name].strip():
                try:
                    _put(row, place, _read(record[name], readers[name], table.layout.delimiter))
                except ValueError as error:
                    raise BadInput(f"{name}: {error}", path, line) from None
        if is_ours:
            yield line, blank | row
            continue
        try:
            test = promptfoo.test_in({titles[n]: record[n] for n in record if n not in places})
            yield from ((line, _joined(theirs, row)) for theirs in suite.rows(test))
        except ValueError as error:
            raise BadInput(str(error), path, line) from None


def _refuse_totals(table: Table) -> None:
    """Dropping the row could lose a case, since "sum" and 12 can be an input and its answer."""
    if len(table.rows) > 1 and len(table.header) > 1:
        line, cells = table.rows[-1]
        words = [cell for cell in cells if any(map(str.isalpha, cell))]
        if len(words) == 1 and labels_totals(words[0]):
            message = "this looks like a row of totals. Delete it, or move it up if it is a case."
            raise BadInput(message, table.path, line)


def parquet_rows(path: Path) -> Iterator[tuple[int, Any]]:
    """Its values have types already. A row's number stands for its line."""
    import duckdb

    check_size(path)
    try:
        with duckdb.connect() as connection:
            query = "FROM read_parquet(?, hive_partitioning = false)"
            result = connection.execute(query, [glob.escape(str(path.absolute()))])
            titles, records = [column[0] for column in result.description], result.fetchall()
    except duckdb.Error:
        raise BadInput("this is not a whole Parquet file. Write it again.", path) from None
    names = list(map(column_name, titles))
    for number, record in enumerate(records, 1):
        row: dict[str, Any] = dict.fromkeys(FOREIGN_KEYS.intersection(names))
        try:
            for name, title, value in zip(names, titles, as_json_data(record), strict=True):
                if value is not None and not title.startswith("__index_level"):
                    row.pop(name, None)
                    _put(row, _place(name, title, names), _without_padding(name, value))
        except ValueError as error:
            raise BadInput(str(error), path, number) from None
        yield number, row


def _without_padding(name: str, value: Any) -> Any:
    """Parquet gives every row the keys that any row has."""
    if name in _OBJECTS and isinstance(value, dict):
        return {key: item for key, item in value.items() if item is not None}
    return value


def _read(cell: str, reader: Callable[[str], Any], delimiter: str) -> Any:
    if isinstance(cell, NumberCell) and reader is _phrases and "." in cell:
        raise ValueError(f"{cell} may be shown otherwise, as 19.90 or 5% are. Format it as text.")
    if delimiter != "," and reader in (_number, _scalar):
        _refuse_thousands(cell.strip(), ".")  # as many locales write 1200
    return reader(cell.strip())


def _joined(theirs: dict[str, Any], ours: dict[str, Any]) -> dict[str, Any]:
    if twice := theirs["expect"].keys() & ours.get("expect", {}).keys():
        raise ValueError(f'"{min(twice)}" is given by an assertion too. Keep one.')
    return theirs | ours | {"expect": theirs["expect"] | ours.get("expect", {})}


def _place(name: str, title: str, names: Collection[str]) -> list[str]:
    """The keys that lead to a column's value in a case."""
    first, *rest = name.split(".")
    if rest and first in _NESTED:
        return [first, *(title.split(".")[1:] if first in _FREE_KEYED else rest)]
    if rest and first == "within":
        return ["expect", first, *rest]
    if name in _KEYS:
        return [name]
    misspelt = difflib.get_close_matches(name, CASE_KEYS, cutoff=0.9)
    if name in EXPECT_FIELDS or (name.startswith("expected_") and not misspelt):
        return ["expect", name]
    if name in ("recorded_std", "recorded_deep"):
        return name.split("_")
    if exported := re.fullmatch(r"(input|output)_(.+)", name):  # as LangSmith exports them
        return [f"{exported[1]}s", exported[2]]
    if only_describes(name, names):
        return ["metadata", name]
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
    if place[1:2] == ["within"] and len(place) > 2:
        return str if key == "field" else _tolerance if key == "tolerance" else _number
    if key in _LISTS:
        return _LISTS[key]
    for keys, reader in (
        (_FLAGS, _flag),
        ((*NUMBER_FIELDS, *TOKEN_COUNTS, "max_steps"), _number),
        (_OBJECTS, _object),
    ):
        if key in keys:
            return reader
    if place[0] == "expect" and (key.startswith("expected_") or key in JSON_FIELDS):
        return _scalar
    if key in PATTERN_FIELDS:  # `[12]` is a pattern, though JSON reads it too
        return lambda cell: (
            printed_data(cell) if re.match(r"""\[?\s*\{|\[\s*["']""", cell) else cell
        )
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
    if re.fullmatch(rf"-?[1-9]\d{{0,2}}[{mark}]\d{{3}}", cell):
        whole = cell.replace(mark, "")
        fraction = f"{cell}0" if cell[-1] != "0" else cell.rstrip("0").rstrip(mark)
        raise ValueError(f'"{cell}" can be read in two ways. Write {whole}, or {fraction}.')


def _number(cell: str) -> float:
    _refuse_thousands(cell := plain(cell), ",")
    if grouped := _GROUPED.fullmatch(cell):
        cell = cell.replace(grouped[1], "")
    match = re.fullmatch(r"([-+]?\d*[.,]?\d+(?:[eE][-+]?\d\d?)?) ?(%?)", cell)
    if not match:
        raise ValueError(f'"{cell[:40]}" is not a number. Write it as 12 or 0.5.')
    value = float(match[1].replace(",", ".")) / (100 if match[2] else 1)
    return int(value) if value.is_integer() else value


def _tolerance(cell: str) -> float | str:
    return f"{_number(cell[:-1].strip())}%" if cell.endswith("%") else _number(cell)


def _scalar(cell: str) -> Any:
    if cell.lower() in ("true", "false"):
        return _flag(cell)
    is_number = _PLAIN_NUMBER.fullmatch(plain(cell))
    return _number(cell) if is_number else printed_data(cell)
