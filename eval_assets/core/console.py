"""Users' text as text: in the terminal, with no markup or control characters, and in Markdown."""

import re
from collections.abc import Iterable
from itertools import zip_longest

from rich.console import Console, RenderableType
from rich.segment import Segment, Segments
from rich.text import Text

_GAP = "   "
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Spell out the characters that a terminal would obey."""
    return _CONTROLS.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def console(*, stderr: bool = False) -> Console:
    """A terminal that reads no markup in what it prints."""
    terminal = Console(stderr=stderr, markup=False, highlight=False, emoji=False)
    if not terminal.is_terminal:
        terminal.width = max(terminal.width, 120)
    return terminal


def say(text: str = "", style: str = "", *, stderr: bool = False) -> None:
    """One line, left unwrapped so that a path in it can be copied."""
    say_lines([(text, style)], stderr=stderr)


def say_lines(lines: Iterable[tuple[str, str]], *, stderr: bool = False) -> None:
    """Each text in its style. For many, this is far quicker than a `say` for each."""
    terminal, parts = console(stderr=stderr), []
    for text, style in lines:
        styled = Segment(printable(text).expandtabs(), terminal.get_style(style or "none"))
        parts += [styled, Segment.line()]
    terminal.print(Segments(parts), soft_wrap=True)


def table(headers: Iterable[str], rows: Iterable[Iterable[str | Text]]) -> None:
    """Print a table whose long cells fold."""
    terminal = console()
    titles, *body = (
        [Text(printable(cell)) if isinstance(cell, str) else cell for cell in row]
        for row in (headers, *rows)
    )
    terminal.print(_unfolded(titles, body, terminal) or _folded(titles, body))


def _folded(titles: list[Text], body: list[list[Text]]) -> RenderableType:
    from rich import box
    from rich.table import Table

    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for title in titles:
        grid.add_column(title, overflow="fold")
    for row in body:
        grid.add_row(*row)
    return grid


def _unfolded(titles: list[Text], body: list[list[Text]], terminal: Console) -> Segments | None:
    """The same table, if every row fits on a line. Rich lays one out several times slower."""
    columns = list(zip_longest(titles, *body, fillvalue=Text()))
    widths = [max(cell.cell_len for cell in column) for column in columns]
    whole = sum(widths) + len(_GAP) * (len(widths) - 1)
    is_plain = all(cell.plain.isprintable() for column in columns for cell in column)
    if whole > terminal.width or terminal.options.ascii_only or not is_plain:
        return None
    lines = [
        Text(_GAP).join(
            cell + " " * (width - cell.cell_len) for cell, width in zip(row, widths, strict=True)
        )
        for row in zip(*columns, strict=True)
    ]
    lines[0].stylize("table.header")
    lines.insert(1, Text("─" * whole))
    return Segments(part for line in lines for part in line.render(terminal, end="\n"))


def block(text: str) -> str:
    """A Markdown code block that the text cannot break out of."""
    return f"{_ticks(text, 3)}text\n{printable(text)}\n{_ticks(text, 3)}"


def span(text: str) -> str:
    """A Markdown code span, on one line, that the text cannot break out of."""
    return f"{_ticks(text, 1)} {' '.join(printable(text).split())} {_ticks(text, 1)}"


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])
