"""How a stage reports to Dagster's UI: figures, a table, and its check."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

import dagster as dg

from eval_assets.core.console import span
from eval_assets.core.verdicts import Finding
from eval_assets.coverage.findings import worst_first

PREVIEW_ROWS = 50

Result = dg.MaterializeResult[Any]


def preview(rows: Iterable[Mapping[str, object]]) -> dg.MetadataValue[Any]:
    """A table, which the UI shows as plain text. Markdown would let a name carry a link."""

    def plain(value: object) -> str | int | float | bool | None:
        if isinstance(value, float):
            return round(value, 4)
        return value if value is None or isinstance(value, int) else str(value)

    records = [
        dg.TableRecord({column: plain(value) for column, value in row.items()})
        for row in islice(rows, PREVIEW_ROWS)
    ]
    if not records:
        return dg.MetadataValue.text("no rows")
    columns = [dg.TableColumn(name) for name in records[0].data]
    return dg.MetadataValue.table(records, schema=dg.TableSchema(columns))


def outcome(
    rows: Iterable[Mapping[str, object]],
    findings: Iterable[Finding] | None = None,
    *,
    alerts_pass: bool = False,
    **figures: Any,
) -> Result:
    """The asset's metadata, and the result of its check if it has one."""
    metadata = {**figures, "preview": preview(rows)}
    checks = [] if findings is None else [_check(worst_first(findings), alerts_pass)]
    return dg.MaterializeResult(metadata=metadata, check_results=checks)


def _check(findings: list[Finding], alerts_pass: bool) -> dg.AssetCheckResult:
    blocking = [finding for finding in findings if finding.blocks]
    counted = blocking if alerts_pass else findings
    rows = ({"finding": f.message, "detail": f.detail, "remedy": f.remedy} for f in findings)
    more = f" (and {len(counted) - 1} more)" if len(counted) > 1 else ""
    return dg.AssetCheckResult(
        passed=not counted,
        severity=dg.AssetCheckSeverity.WARN
        if counted and not blocking
        else dg.AssetCheckSeverity.ERROR,
        # The UI reads a description as Markdown, and a message can quote any name.
        description=span(counted[0].message) + more if counted else None,
        metadata={
            "blocking": len(blocking),
            "alerts": len(findings) - len(blocking),
            "findings": preview(rows),
        },
    )
