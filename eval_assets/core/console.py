"""Users' text as text: in the terminal, with no markup or control characters, and in Markdown."""

import re
from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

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
    console(stderr=stderr).print(Text(printable(text), style), soft_wrap=True)


def table(headers: Iterable[str], rows: Iterable[Iterable[str | Text]]) -> None:
    """Print a table whose long cells fold."""
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for header in headers:
        grid.add_column(Text(printable(header)), overflow="fold")
    for row in rows:
        grid.add_row(*(Text(printable(cell)) if isinstance(cell, str) else cell for cell in row))
    console().print(grid)


def block(text: str) -> str:
    """A Markdown code block that the text cannot break out of."""
    return f"{_ticks(text, 3)}text\n{printable(text)}\n{_ticks(text, 3)}"


def span(text: str) -> str:
    """A Markdown code span, on one line, that the text cannot break out of."""
    return f"{_ticks(text, 1)} {' '.join(printable(text).split())} {_ticks(text, 1)}"


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])
