"""The `alerts` table: when each trouble began and ended, and whether the webhook has heard."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from eval_assets.core.verdicts import Finding
from eval_assets.history.database import Connection, literal
from eval_assets.history.rows import stored
from eval_assets.project.state import next_sequence


class Notice(NamedTuple):
    """The start or the end of an alert."""

    alert_id: int
    priority: str
    message: str
    resolved: bool

    @property
    def text(self) -> str:
        return f"[{'Resolved' if self.resolved else self.priority}] {self.message}"


def update_alerts(
    connection: Connection, findings: Sequence[Finding], now: datetime, *, may_close: bool
) -> None:
    """Open an alert for each new finding, and close those whose finding is gone."""
    query = "SELECT key, alert_id FROM alerts WHERE closed_at IS NULL"
    open_ids = dict(connection.execute(query).fetchall())
    moment = literal(stored(now))
    new = [finding for finding in findings if finding.key not in open_ids]
    rows = [
        f"({alert_id}, {literal(finding.key)}, {literal(finding.priority)}, "
        f"{literal(finding.message)}, {moment}, NULL, false, false)"
        for alert_id, finding in enumerate(new, next_sequence())
    ]
    if rows:
        connection.execute(f"INSERT INTO alerts VALUES {', '.join(rows)}")
    if may_close:
        gone = open_ids.keys() - {finding.key for finding in findings}
        _set(connection, f"closed_at = {moment}", [open_ids[key] for key in gone])


def unsent(connection: Connection) -> list[Notice]:
    """Oldest first, and each alert's start before its end."""
    rows = connection.execute("""
        SELECT alert_id, priority, message, false FROM alerts WHERE NOT opening_sent
        UNION ALL
        SELECT alert_id, priority, message, true FROM alerts
        WHERE closed_at IS NOT NULL AND NOT closing_sent
        ORDER BY 1, 4
    """).fetchall()
    return [Notice(*row) for row in rows]


def mark_sent(connection: Connection, notices: Sequence[Notice]) -> None:
    """Note that the webhook has had these."""
    _set(connection, "opening_sent = true", [n.alert_id for n in notices if not n.resolved])
    _set(connection, "closing_sent = true", [n.alert_id for n in notices if n.resolved])


def _set(connection: Connection, assignment: str, alert_ids: list[int]) -> None:
    if alert_ids:
        connection.execute(f"UPDATE alerts SET {assignment} WHERE alert_id IN {alert_ids}")


def forget_closed(connection: Connection) -> None:
    """A webhook that is added later should hear only of what is still open."""
    connection.execute(
        "UPDATE alerts SET opening_sent = true, closing_sent = true "
        "WHERE closed_at IS NOT NULL AND NOT closing_sent"
    )
