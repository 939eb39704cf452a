"""Rows from history in the terminal."""

from collections.abc import Callable, Mapping
from typing import Any

from eval_assets.history.browsing import Diff, Table
from eval_assets.report import figures
from eval_assets.report.console import say, table

CELL_LENGTH = 200

_FIGURES: dict[str, Callable[[Any], str]] = {
    "ran_at": "{:%Y-%m-%d %H:%M}".format,
    "coverage_score": figures.percent,
    "accuracy": figures.two_places,
    "bar": figures.two_places,
    "delta": "{:+.2f}".format,
}


def show_rows(rows: Table, *, as_figures: bool) -> None:
    """`as_figures` is for the product's own queries, whose columns it knows."""

    def cell(column: str, value: object) -> str:
        if value is None:
            return "" if as_figures else "NULL"
        text = _FIGURES.get(column, str)(value) if as_figures else str(value)
        return figures.shortened(" ".join(text.split()), CELL_LENGTH)

    if rows.rows:
        table(rows.columns, (map(cell, rows.columns, row) for row in rows.rows))
    else:
        say("No rows.", "dim")
    if rows.cut:
        say("There are more rows. Use --limit, --json or --output.", "dim")


def diff_sentence(diff: Diff, changes: Mapping[str, int]) -> str:
    counts = ", ".join(f"{count:,} {change}" for change, count in changes.items())
    sentence = (
        f"From {diff.before[:15]} to {diff.after[:15]}, in "
        f"{figures.counted(diff.compared, 'eval')}: {counts or 'no case changed'}."
    )
    if diff.not_compared:
        sentence += f" Only one of the runs has {figures.counted(diff.not_compared, 'more eval')}."
    return sentence
