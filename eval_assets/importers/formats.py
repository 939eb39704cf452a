"""Telling a file's format from its content, whatever its name."""

import codecs
from collections.abc import Collection
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from eval_assets.core.bulk import collector_paused
from eval_assets.core.errors import BadInput, describe
from eval_assets.importers import (
    deepeval,
    inspect_ai,
    junit,
    langsmith,
    otlp,
    promptfoo,
    promptfoo_csv,
    ragas,
)
from eval_assets.importers.archive import Archive
from eval_assets.importers.result_file import ImportedCase, ResultFile
from eval_assets.importers.values import is_fault, parse_json, parse_json_lines, score
from eval_assets.project.files import read_bytes
from eval_assets.project.tables import Table, labels_totals, read_table

_KNOWN = "DeepEval, promptfoo, Inspect AI, JUnit, Ragas, LangSmith or OTLP"
_HEADINGS = ("user_input", "response", "input", "inputs", "scenario", "example_id", "grader_reason")
_XML_STARTS = (b"<", *(("\ufeff<").encode(code) for code in ("utf-16-le", "utf-16-be")))
# What reading raises when a known key holds a value of the wrong kind, or is missing.
_WRONG_SHAPE = (AttributeError, LookupError, TypeError, ValueError, OverflowError, OSError)


def read_results(path: Path) -> ResultFile:
    """Read another tool's file. One that is unreadable, cut short or unknown is `BadInput`."""
    data = read_bytes(path)
    try:
        with collector_paused():
            file = _read(data, path)
    except _WRONG_SHAPE as error:
        problem = f"this is not as its tool writes it ({describe(error)[:200]}). Export it again."
        raise BadInput(problem, path) from None
    if file is None:
        raise BadInput(f"this is not a result file. Export the run from {_KNOWN}.", path)
    return file


def _read(data: bytes, path: Path) -> ResultFile | None:
    if data.startswith(b"PK\x03\x04"):
        archive = Archive(data, path)
        return inspect_ai.read_archive(archive) if inspect_ai.recognises_archive(archive) else None
    data = data.removeprefix(codecs.BOM_UTF8)
    start = data[:4096].lstrip()
    if not start and not data.strip():
        raise BadInput("the file is empty. Wait until it is written, or export it again.", path)
    if start.startswith(_XML_STARTS):
        return junit.read(data if start[:1] != b"<" else data.lstrip(), path)
    # A promptfoo table can start with a bracket too: `[provider] prompt`.
    if start[:1] == b"{" or (start[:1] == b"[" and start[1:].lstrip()[:1] in b'{[]"'):
        lines = parse_json_lines(data, path)
        parsed = parse_json(data, path) if lines is None else lines
        if isinstance(parsed, dict):
            return _from_document(parsed, path) or _from_records([parsed], "jsonl", path)
        return _from_records(parsed, "json" if lines is None else "jsonl", path)
    return _from_csv(data, path)


def _from_document(document: dict[str, Any], path: Path) -> ResultFile | None:
    if deepeval.recognises(document):
        return deepeval.read(document, path)
    if inspect_ai.recognises(document):
        return inspect_ai.read(document)
    if promptfoo.recognises(document):
        return promptfoo.read(document)
    return _from_records(_rows_of(document), "json", path)


def _rows_of(columns: dict[str, Any]) -> list[dict[str, Any]]:
    """pandas's `to_json()` writes each column as an object, with the row numbers for keys."""
    rows: dict[str, dict[str, Any]] = {}
    for heading, cells in columns.items():
        if not (isinstance(cells, dict) and all(map(str.isdigit, cells))):
            return []
        for number, cell in cells.items():
            rows.setdefault(number, {})[heading] = cell
    return list(rows.values())


def _from_records(rows: list[Any], container: str, path: Path) -> ResultFile | None:
    if not rows or not all(isinstance(row, dict) for row in rows):
        return None
    if otlp.recognises(rows[0]):
        return otlp.read(rows)
    if promptfoo.recognises_row(rows[0]):
        return promptfoo.read_rows(rows)
    return _from_table(rows, dict.fromkeys(key for row in rows for key in row), container, path)


def _from_csv(data: bytes, path: Path) -> ResultFile | None:
    table = read_table(path, _HEADINGS)
    file = _from_cells(table)
    if file and table.rows and not data.endswith((b"\n", b"\r", b'"')):
        # The reader pads a short row with empty cells, which the file then has no separators for.
        line, cells = table.rows[-1]
        separators = len(data) - len(data.rstrip(table.layout.delimiter.encode()))
        if not any(cells[-separators - 1 :]):
            raise BadInput("the last row is cut short. Wait until it is written.", path, line)
    return file


def _from_cells(table: Table) -> ResultFile | None:
    titles, rows = table.layout.titles, [row.cells for row in table.rows]
    if promptfoo_csv.recognises(titles, rows):
        return promptfoo_csv.read(titles, rows)
    # pandas writes its index under no heading.
    header = [name or f"unnamed_{index}" for index, name in enumerate(table.header)]
    named = replace(table, layout=replace(table.layout, header=header))
    return _from_table([record for _, record in named.records()], header, "csv", table.path)


def _from_table(
    rows: list[dict[str, Any]], headings: Collection[str], container: str, path: Path
) -> ResultFile | None:
    if langsmith.recognises(headings):
        return langsmith.read(_without_totals(rows), headings, container)
    if ragas.recognises(rows, headings):
        return ragas.read(_without_totals(rows), headings, container)
    if "inputs" in headings:
        return _golden_set(f"langsmith-dataset-{container}", path)
    if "input" in headings or "scenario" in headings:
        return _golden_set(f"deepeval-goldens-{container}", path)
    return None


def _without_totals(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Such a row, which someone added, holds one label and otherwise only numbers."""

    def is_totals(cells: Collection[Any]) -> bool:
        labels = (cell for cell in cells if cell and not is_fault(cell) and score(cell) is None)
        return any(map(labels_totals, cells)) and len(list(labels)) == 1

    return [row for row in rows if not is_totals(row.values())]


def _golden_set(format: str, path: Path) -> ResultFile:
    """Cases that nobody ran. They are counted, and are evidence of nothing."""
    from eval_assets.golden import load_golden

    cases = [ImportedCase(name=case.id) for case in load_golden(path).cases]
    return ResultFile(format=format, cases=cases, reports_errors=False)
