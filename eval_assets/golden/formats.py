"""Each file format, read into cases and the line on which each starts."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec

from eval_assets.core.cases import Case
from eval_assets.core.errors import BadInput
from eval_assets.golden.expect import LIST_FIELDS
from eval_assets.golden.lists import decode_json, number_as_typed
from eval_assets.golden.shapes import to_case
from eval_assets.golden.spreadsheet import csv_rows
from eval_assets.project.files import TOO_DEEP, read_text, read_text_in_parts
from eval_assets.project.yaml_file import read_yaml

_LIST_KEYS = ("cases", "goldens", "examples")
_Rows = Iterable[tuple[int, Any]]


def read_cases(path: Path) -> tuple[list[Case], list[int], set[str]]:
    """The cases, their lines, and the keys that had another tool's name. An id may be empty."""
    reader = _READERS.get(path.suffix.lower())
    if reader is None:
        raise BadInput(f"a golden set's name must end in one of {', '.join(_READERS)}.", path)
    cases, lines = [], []
    borrowed: set[str] = set()
    for line, row in reader(path):
        try:
            cases.append(row if isinstance(row, Case) else to_case(row, borrowed))
        except ValueError as error:
            raise BadInput(str(error), path, line) from None
        except RecursionError:
            raise BadInput(TOO_DEEP, path, line) from None
        lines.append(line)
    return cases, lines, borrowed


def _jsonl_rows(path: Path) -> _Rows:
    first = 1
    for part in map(_plain_newlines, read_text_in_parts(path)):
        yield from _jsonl_part(part, first, path)
        first += part.count("\n")


def _jsonl_part(whole: str, first: int, path: Path) -> _Rows:
    texts = whole.split("\n")
    lines = [line for line, text in enumerate(texts, first) if text and not text.isspace()]
    rows: list[Any]
    try:
        decode = msgspec.json.Decoder(Case).decode
        rows = [decode(texts[line - first]) for line in lines]
        regular = not any(map(_needs_a_closer_look, rows))
    except (msgspec.DecodeError, RecursionError):
        regular = False
    if not regular:
        fix = "Put each case on one line, as one object. For one list of cases, name it .json."
        rows = [_decode(texts[line - first], path, line, fix) for line in lines]
    if _may_repeat_a_key(whole, rows):
        for line in lines:
            _refuse_repeated_keys(texts[line - first], path, line)
    return zip(lines, rows, strict=True)


def _needs_a_closer_look(case: Case) -> bool:
    """The quick decoder drops a usage's misspelt key, keeps a null input, and respells 19.90."""
    if case.usage or case.recorded_usage or case.input is None:
        return True
    for field, value in (case.expect or {}).items():
        if type(value) is list:
            for item in value:
                if type(item) is float:
                    return True
        elif type(value) is float and field in LIST_FIELDS:
            return True
    return False


def _json_rows(path: Path) -> _Rows:
    text = _text(path)
    if not text.strip():
        return []
    fix = "Check the commas, quotes and brackets. With a case on each line, name the file .jsonl."
    document = _decode(text, path, 1, fix)
    key, rows = _listed(document, path)
    items = list(_items(text, key))
    if _may_repeat_a_key(text, document):
        for line, item in items:
            _refuse_repeated_keys(item.decode(), path, line)
        _refuse_repeated_keys(text, path, 1)
    return zip((line for line, _ in items), rows, strict=True)


def _may_repeat_a_key(text: str, decoded: Any) -> bool:
    """The decoder keeps the last of two values, and so would drop a check. Counting is quick."""
    try:
        return text.count('":') != msgspec.json.encode(decoded, enc_hook=float).count(b'":')
    except RecursionError:
        return True


def _refuse_repeated_keys(text: str, path: Path, line: int) -> None:
    def check(pairs: list[tuple[str, Any]]) -> None:
        if len(dict(pairs)) < len(pairs):
            [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
            raise BadInput(f'the key "{key}" is repeated. Keep one.', path, line)

    try:
        json.loads(text, object_pairs_hook=check)
    except RecursionError:
        raise BadInput(TOO_DEEP, path, line) from None


def _yaml_rows(path: Path) -> _Rows:
    file = read_yaml(path, number_as_typed)
    key, rows = _listed(file.data, path)
    for index, row in enumerate(rows):
        yield file.line_of((key, index) if key else (index,)), row


def _text(path: Path) -> str:
    return _plain_newlines(read_text(path))


def _plain_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _decode(text: str, path: Path, line: int, fix: str) -> Any:
    try:
        return decode_json(text)
    except RecursionError:
        raise BadInput(TOO_DEEP, path, line) from None
    except msgspec.DecodeError as error:
        at = re.search(r" \(byte (\d+)\)", str(error))
        line += text.rstrip().encode().count(b"\n", 0, int(at[1]) if at else None)
        problem = re.sub(r"^JSON is malformed: | \(byte \d+\)", "", str(error))
        raise BadInput(f"not valid JSON: {problem}. {fix}", path, line) from None


def _listed(document: Any, path: Path) -> tuple[str | None, list[Any]]:
    """The list of cases in a document, and the key that it sits under."""
    keys = [key for key in _LIST_KEYS if isinstance(document, dict) and key in document]
    rows = document[keys[0]] if len(keys) == 1 else document
    if rows is not None and not isinstance(rows, list):
        raise BadInput("this must be a list of cases, alone or under `cases`.", path, 1)
    if keys and (misplaced := document.keys() & set(Case.__struct_fields__) - {"id", "metadata"}):
        raise BadInput(f'"{min(misplaced)}" belongs in each case. Move it there.', path, 1)
    return keys[0] if keys else None, rows or []


def _items(text: str, key: str | None) -> Iterator[tuple[int, bytes]]:
    """The line and the text of each item in the list of cases of a valid JSON document."""
    items: Any = msgspec.json.decode(text, type=dict[str, msgspec.Raw])[key] if key else text
    data = text.encode()
    position = data.find(bytes(items)) if key else 0
    line = 1 + data.count(b"\n", 0, position)
    for item in msgspec.json.decode(items, type=list[msgspec.Raw] | None) or []:
        start = data.find(bytes(item), position)
        line += data.count(b"\n", position, start)
        yield line, bytes(item)
        position = start + len(item)
        line += data.count(b"\n", start, position)


_READERS: dict[str, Callable[[Path], _Rows]] = {
    ".jsonl": _jsonl_rows,
    ".ndjson": _jsonl_rows,
    ".json": _json_rows,
    ".yaml": _yaml_rows,
    ".yml": _yaml_rows,
    ".csv": csv_rows,
    ".tsv": csv_rows,
}
