"""Rows from history in the terminal."""

from collections.abc import Callable, Mapping
from itertools import groupby
from typing import Any

from eval_assets.core.console import say, table
from eval_assets.core.grades import beside
from eval_assets.history.browsing import Diff, QueryRows, short_id
from eval_assets.report import figures

CELL_LENGTH = 200

_FIGURES: dict[str, Callable[[Any], str]] = {
    "ran_at": "{:%Y-%m-%d %H:%M}".format,
    "coverage_score": figures.percent,
    "bar": figures.two_places,
    "delta": "{:+.2f}".format,
}


def show_rows(rows: QueryRows, *, as_figures: bool) -> None:
    """`as_figures` is for the product's own queries, whose columns it knows."""

    def cell(column: str, row: dict[str, Any]) -> str:
        if (value := row[column]) is None:
            return "" if as_figures else "NULL"
        if as_figures and column == "accuracy":
            return beside(row[column], row["bar"])
        return _one_line(_FIGURES.get(column, str)(value) if as_figures else str(value))

    if rows.rows:
        named = (dict(zip(rows.columns, row, strict=True)) for row in rows.rows)
        table(rows.columns, ([cell(column, row) for column in row] for row in named))
    else:
        say("No rows.", "dim")
    _say_if_cut(rows)


def show_diff(rows: QueryRows) -> None:
    """Print the cases that differ between two runs, grouped by how."""
    for (change, binding, tier), cases in groupby(rows.rows, key=lambda row: row[:3]):
        style = {"newly failing": "red", "newly passing": "green"}.get(change, "yellow")
        say(f"{change.capitalize()} in {figures.on_tier(binding, tier)}", style)
        for *_, case_id, _, _, reason in cases:
            say(f"  {_one_line(f'{case_id}: {reason}' if reason else case_id)}")
    _say_if_cut(rows)


def show_failing(rows: QueryRows) -> None:
    """Only the columns that fit a terminal."""
    kept = [rows.columns.index(name) for name in ("binding", "tier", "case_id", "status", "reason")]
    narrow = [tuple(row[place] for place in kept) for row in rows.rows]
    show_rows(QueryRows([rows.columns[place] for place in kept], narrow, rows.cut), as_figures=True)


def _one_line(text: str) -> str:
    return figures.shortened(" ".join(text.split()), CELL_LENGTH)


def _say_if_cut(rows: QueryRows) -> None:
    if rows.cut:
        say("There are more rows. Use --limit, --json or --output.", "dim")


def diff_sentence(diff: Diff, changes: Mapping[str, int]) -> str:
    """How many cases changed, and in how many evals."""
    counts = ", ".join(f"{count:,} {change}" for change, count in changes.items())
    sentence = (
        f"From {short_id(diff.before)} to {short_id(diff.after)}, in "
        f"{figures.counted(diff.compared, 'eval')}: {counts or 'no case changed'}."
    )
    if diff.not_compared:
        sentence += f" Only one of the runs has {figures.counted(diff.not_compared, 'more eval')}."
    return sentence
