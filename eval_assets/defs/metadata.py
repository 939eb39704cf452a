"""What an asset shows in Dagster's UI: figures, a preview of its rows, and its check."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

import dagster as dg

PREVIEW_ROWS = 50

Row = Mapping[str, object]
if TYPE_CHECKING:
    Result = dg.MaterializeResult[Any]
else:  # Dagster refuses the type argument on an asset that has a check
    Result = dg.MaterializeResult


def preview(name: str, rows: Iterable[Row], total: int = 0) -> dict[str, Any]:
    """The first rows as a table, and how many are left out. Give the worst rows first.

    The UI shows a table as plain text, where Markdown would let a name carry a link.
    """

    def plain(value: object) -> str | int | float | bool | None:
        if isinstance(value, float):
            return round(value, 4)
        return value if value is None or isinstance(value, int) else str(value)

    listed = list(rows)
    if not listed:
        return {name: "no rows"}
    records = [
        dg.TableRecord({column: plain(value) for column, value in row.items()})
        for row in listed[:PREVIEW_ROWS]
    ]
    schema = dg.TableSchema([dg.TableColumn(column) for column in listed[0]])
    entries: dict[str, Any] = {name: dg.MetadataValue.table(records, schema=schema)}
    if (total := max(total, len(listed))) > len(records):
        entries[f"left out of {name}"] = (
            f"{total - len(records):,} of {total:,} rows. Any in trouble are shown first."
        )
    return entries


def materialized(rows: Iterable[Row], *checks: dg.AssetCheckResult, **figures: Any) -> Result:
    """The result of an asset whose data stays in the run's folder or in history."""
    return dg.MaterializeResult(metadata=figures | preview("preview", rows), check_results=checks)
