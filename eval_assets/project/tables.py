"""CSV files and workbooks as people and spreadsheets save them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import msgspec

from eval_assets.core.errors import BadInput
from eval_assets.project.files import MEGABYTE, read_bytes, read_spreadsheet_text

DELIMITERS = ",;\t|"
_HEAD_CHARACTERS = MEGABYTE
_HEAD_ROWS = 60
_TOTALS = {"total", "totals", "grand total", "sum", "mean", "average", "avg", "overall"}
_LARGEST_CELL = 2**31 - 1  # the most that `csv` takes on every platform


class Row(NamedTuple):
    """A row that is not blank."""

    line: int  # where it starts in the file
    cells: list[str]


class Layout(msgspec.Struct, frozen=True):
    """Where a table's header is, and what separates its cells."""

    delimiter: str
    skip: int  # lines above the header: a `sep=` line, titles, blank rows
    header: list[str]  # by `column_name`; may hold repeats and blanks; empty for an empty file
    titles: list[str]  # the header as it was typed


class Table(msgspec.Struct, frozen=True):
    """A whole table, with every cell as text."""

    path: Path
    layout: Layout
    rows: list[Row]  # those under the header that are not blank, each at least as wide as it

    @property
    def header(self) -> list[str]:
        return self.layout.header

    def records(self) -> Iterator[tuple[int, dict[str, str]]]:
        """Each row's line, and its cells by column. A cell that no column owns is bad input."""
        header = self.header
        for name, count in Counter(filter(None, header)).items():
            if count > 1:
                message = f'the column "{name}" is repeated. Keep one.'
                raise BadInput(message, self.path, self.layout.skip + 1)
        unnamed = [index for index, name in enumerate(header) if not name]
        for line, cells in self.rows:
            strays = [*(cells[index] for index in unnamed), *cells[len(header) :]]
            if stray := next(filter(str.strip, strays), None):
                raise BadInput(
                    f'"{stray[:40]}" is under no column. Name its column, '
                    f"or quote the cell that holds {self.layout.delimiter!r}.",
                    self.path,
                    line,
                )
            yield line, {name: cell for name, cell in zip(header, cells, strict=False) if name}


def column_name(title: str) -> str:
    """`Expected Output`, ` expected-output ` and `EXPECTED_OUTPUT` are one name."""
    return re.sub(r"[\s_-]+", "_", title.strip().lower())


def labels_totals(cell: object) -> bool:
    """Whether a cell reads as people label a row of totals or means."""
    return isinstance(cell, str) and cell.strip(" :").lower() in _TOTALS


def sniff_layout(path: Path, expected: Collection[str] = ()) -> Layout:
    """Find the header from the head of a file of any size.

    It is the row that holds most of the `expected` column names. Where no row holds one, it is
    the first that is as full as the rows under it.
    """
    try:
        with path.open(encoding="utf-8-sig") as file:
            return _layout(file.read(_HEAD_CHARACTERS), expected)
    except OSError as error:
        raise BadInput(f"cannot be read ({error.strerror}). Check the path.", path) from None
    except UnicodeDecodeError:
        raise BadInput("this is not UTF-8 text. Save the file as UTF-8.", path) from None


def read_table(path: Path, expected: Collection[str] = ()) -> Table:
    """Read a whole file. Spaces ahead of a cell are dropped, and each line break is a line feed."""
    text = read_spreadsheet_text(path).replace("\r\n", "\n").replace("\r", "\n")
    layout = _layout(text[:_HEAD_CHARACTERS], expected)
    rows: list[Row] = []
    try:
        rows.extend(_rows(text, layout.delimiter, layout.skip, strict=True))
    except _BrokenRow as broken:
        raise BadInput(
            f"not valid CSV ({broken.__cause__}). Close the quote that opens in this row, "
            'and write a quote inside a cell as "".',
            path,
            broken.args[0],
        ) from None
    for row in rows:
        row.cells.extend([""] * (len(layout.header) - len(row.cells)))
    return Table(path, layout, rows[1:])


class NumberCell(str):
    """A workbook's number as text. How it was shown, such as 19.90 or 50%, is not known."""


def read_workbook(path: Path, expected: Collection[str]) -> Table:
    """The one sheet that has some of the `expected` columns."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(read_bytes(path)))
        sheets = {n: book.get_sheet_by_name(n, load_merged_cells=True) for n in book.sheet_names}
    except CalamineError as error:
        raise BadInput(f"not a workbook ({error}). Save it again as .xlsx.", path) from None
    wanted = set(map(column_name, expected))
    tables = {}
    for name, sheet in sheets.items():
        values = sheet.to_python(skip_empty_area=False)
        for (top, left), (bottom, _) in sheet.merged_cell_ranges:
            for row in values[top + 1 : bottom + 1]:  # a cell that spans rows speaks for each
                row[left : left + 1] = values[top][left : left + 1]
        numbered = (Row(line, list(map(_as_text, row))) for line, row in enumerate(values, 1))
        rows = [each for each in numbered if any(map(str.strip, each.cells))]
        if rows:
            header, hits = _header(rows[:_HEAD_ROWS], wanted)
            under = rows[rows.index(header) + 1 :]
            tables[name] = hits, Table(path, _layout_at(header, ","), under)
    fitting = [name for name, (hits, _) in tables.items() if hits > 1] or list(tables)
    if len(fitting) > 1:
        sheets_named = " and ".join(f'"{name}"' for name in fitting[:2])
        raise BadInput(f"both {sheets_named} hold a table. Save each in a file of its own.", path)
    return tables[fitting[0]][1] if fitting else Table(path, Layout(",", 0, [], []), [])


def _as_text(value: object) -> str:
    if isinstance(value, float):  # to the 15 digits that a spreadsheet keeps
        return NumberCell(f"{value:.15g}")
    return str(value).lower() if isinstance(value, bool) else str(value)


class _BrokenRow(Exception):
    """Holds the line on which the row starts."""


def _rows(text: str, delimiter: str, skip: int, *, strict: bool) -> Iterator[Row]:
    csv.field_size_limit(_LARGEST_CELL)
    lines = islice(io.StringIO(text), skip, None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = skip + 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                yield Row(line, cells)
            line = skip + reader.line_num + 1
    except csv.Error as error:
        raise _BrokenRow(line) from error


def _layout(head: str, expected: Collection[str]) -> Layout:
    declared = re.match(r'"?sep=(.)"?[,;\t]*\n', head, re.IGNORECASE)
    wanted = {column_name(name) for name in expected}
    best, best_fit = Layout(",", 0, [], []), (-1, -1, False)
    for delimiter in declared[1] if declared else DELIMITERS:
        rows = list(islice(_rows(head, delimiter, int(bool(declared)), strict=False), _HEAD_ROWS))
        if not rows:
            continue
        header, hits = _header(rows, wanted)
        alike = sum(len(row.cells) == len(header.cells) for row in rows)
        splits = len(header.cells) > 1
        # Commas turn up in prose and numbers, so in a tie another delimiter is the likelier.
        fit = (hits, alike * splits, splits and delimiter != ",")
        if fit > best_fit:
            best, best_fit = _layout_at(header, delimiter), fit
    return best


def _header(rows: list[Row], wanted: set[str]) -> tuple[Row, int]:
    """And how many of the wanted names it holds."""
    hits = [len(wanted.intersection(map(column_name, row.cells))) for row in rows]
    return rows[hits.index(max(hits))] if any(hits) else _first_full(rows), max(hits)


def _layout_at(header: Row, delimiter: str) -> Layout:
    titles = [cell.strip() for cell in header.cells]
    return Layout(delimiter, header.line - 1, list(map(column_name, titles)), titles)


def _first_full(rows: list[Row]) -> Row:
    filled = [sum(bool(cell.strip()) for cell in row.cells) for row in rows]
    counts = Counter(filled)
    usual = max(counts, key=lambda count: (counts[count], count))
    return next(row for row, count in zip(rows, filled, strict=True) if count >= usual)
