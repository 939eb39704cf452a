"""Each file format, read into cases and the line on which each starts."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec

from eval_assets.core.cases import Case
from eval_assets.core.errors import BadInput
from eval_assets.golden.expect import LIST_FIELDS, one_or_many
from eval_assets.golden.lists import decode_json, number_as_typed
from eval_assets.golden.promptfoo import Fetch, SharedByTests, is_test
from eval_assets.golden.shapes import to_case
from eval_assets.golden.spreadsheet import parquet_rows, table_rows
from eval_assets.project.files import TOO_DEEP, read_text, read_text_in_parts
from eval_assets.project.yaml_file import read_yaml

CASE_LISTS = ("cases", "goldens", "examples", "tests")
_Rows = Iterable[tuple[int, Any]]
_ONE_CASE_A_LINE = re.compile(r"\{.*\}[ \t]*\n\s*\{")
_MOST_REFERENCES = 5  # files that lead one to the next


def read_cases(path: Path, fetch: Fetch) -> tuple[list[Case], list[int], set[str]]:
    """The cases, their lines, and the keys that had another tool's name. An id may be empty."""
    cases, lines = [], []
    borrowed: set[str] = set()
    for line, row in _rows(path, SharedByTests(path.parent, fetch)):
        try:
            cases.append(row if isinstance(row, Case) else to_case(row, borrowed))
        except ValueError as error:
            raise BadInput(str(error), path, line) from None
        except RecursionError:
            raise BadInput(TOO_DEEP, path, line) from None
        lines.append(line)
    return cases, lines, borrowed


def _rows(path: Path, suite: SharedByTests, depth: int = 0) -> _Rows:
    """A file at some `depth` is one that a promptfoo configuration names for its tests."""
    match path.suffix.lower():
        case ".csv" | ".tsv" | ".txt" | ".xlsx":
            return table_rows(path, suite, of_promptfoo=depth > 0)
        case ".parquet":
            return parquet_rows(path)
        case ".jsonl" | ".ndjson":
            document, rows = None, _jsonl_rows(path)
        case ".json":
            document, rows = _json_rows(path)
        case ".yaml" | ".yml":
            document, rows = _yaml_rows(path)
        case _:
            formats = ".jsonl, .json, .yaml, .csv, .tsv, .txt, .xlsx or .parquet"
            raise BadInput(f"a golden set's name must end in {formats}.", path)
    if not depth and isinstance(document, dict):
        suite.document = document
    return _with_shared_parts(rows, path, suite, depth)


def _with_shared_parts(rows: _Rows, path: Path, suite: SharedByTests, depth: int) -> _Rows:
    """promptfoo and pydantic-evals keep checks for all the cases beside the list of them."""
    evaluators, about_all = (suite.document.get(f"{kind}evaluators") for kind in ("", "report_"))
    is_suite = "tests" in suite.document
    for line, row in rows:
        try:
            if isinstance(row, Case) and not is_suite:
                yield line, row
            elif isinstance(row, str) and is_suite and depth < _MOST_REFERENCES:
                yield from ((line, named) for named in _named(row, suite, depth))
            elif is_suite or is_test(row):
                yield from ((line, each) for each in suite.rows(row))
            elif isinstance(row, dict) and (evaluators or about_all):
                shared = one_or_many(evaluators) + one_or_many(about_all)
                yield line, row | {"evaluators": one_or_many(row.get("evaluators")) + shared}
            else:
                yield line, row
        except ValueError as error:
            raise BadInput(str(error), path, line) from None
        except RecursionError:
            raise BadInput(TOO_DEEP, path, line) from None


def _named(reference: str, suite: SharedByTests, depth: int) -> Iterator[Any]:
    return (row for file in suite.files(reference) for _, row in _rows(file, suite, depth + 1))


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
    if case.usage or case.recorded_usage or case.input is None or case.script is not None:
        return True
    for field, value in (case.expect or {}).items():
        if type(value) is list:
            for item in value:
                if type(item) is float:
                    return True
        elif type(value) is float and field in LIST_FIELDS:
            return True
    return False


def _json_rows(path: Path) -> tuple[Any, _Rows]:
    text = _text(path)
    if not text.strip():
        return None, []
    if _ONE_CASE_A_LINE.match(text):  # as Hugging Face's `to_json` writes, whatever the name
        return None, _jsonl_rows(path)
    fix = "Check the commas, quotes and brackets."
    document = _decode(text, path, 1, fix)
    key, rows = _listed(document, path)
    if key and isinstance(document[key], str):
        return document, [(1, document[key])]
    items = list(_items(text, key))
    if _may_repeat_a_key(text, document):
        for line, item in items:
            _refuse_repeated_keys(item.decode(), path, line)
        _refuse_repeated_keys(text, path, 1)
    return document, zip((line for line, _ in items), rows, strict=True)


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


def _yaml_rows(path: Path) -> tuple[Any, _Rows]:
    file = read_yaml(path, number_as_typed)
    key, rows = _listed(file.data, path)
    lines = (file.line_of((key, index) if key else (index,)) for index in range(len(rows)))
    return file.data, zip(lines, rows, strict=True)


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
    keys = [key for key in CASE_LISTS if isinstance(document, dict) and key in document]
    rows = document[keys[0]] if len(keys) == 1 else document
    if isinstance(document, dict) and "scenarios" in document:
        raise BadInput("promptfoo's scenarios have no counterpart. List the tests.", path, 1)
    if keys == ["tests"] and isinstance(rows, str):
        rows = [rows]
    if rows is not None and not isinstance(rows, list):
        raise BadInput("this must be a list of cases, alone or under `cases`.", path, 1)
    of_a_case = {*Case.__struct_fields__, "assert", "defaultTest"} - {"id", "metadata"}
    if keys == ["tests"]:
        of_a_case.remove("defaultTest")
    if keys and (misplaced := document.keys() & of_a_case):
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
