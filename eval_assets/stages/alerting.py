"""Telling the webhook when a trouble starts and when it ends."""

from collections.abc import Iterator, Sequence

from filelock import FileLock

from eval_assets.history import alerts
from eval_assets.history.alerts import Notice
from eval_assets.history.database import History
from eval_assets.project.folder import Project
from eval_assets.records.verdicts import Finding
from eval_assets.report import webhook


def raise_alerts(project: Project, findings: Sequence[Finding]) -> None:
    """Raises `CannotEvaluate` if the webhook is down. What it missed goes with the next run."""
    history, variable = History(project.state), project.settings.alerts.webhook_env
    # A stage that broke has no findings of its own, which does not mean that they ended.
    whole = not any(finding.kind == "stage" and finding.blocks for finding in findings)
    # Overlapping runs take turns, or both would send the same notices.
    with FileLock(project.state.create().root / "alerts.lock"):
        with history.writing() as connection:
            alerts.update_alerts(connection, findings, project.now, may_close=whole)
            if variable is None:
                alerts.forget_closed(connection)
                return
            waiting = alerts.unsent(connection)
        for notices in _messages(waiting):
            lines = [f"eval-assets: {project.name}", *(notice.text for notice in notices)]
            webhook.post(variable, "\n".join(lines))
            with history.writing() as connection:
                alerts.mark_sent(connection, notices)


def _messages(notices: list[Notice]) -> Iterator[list[Notice]]:
    """As few as Slack's limit on length allows, with room for the heading."""
    message: list[Notice] = []
    length = 0
    for notice in notices:
        if message and length + len(notice.text) > webhook.MAX_CHARACTERS - 200:
            yield message
            message, length = [], 0
        message.append(notice)
        length += len(notice.text) + 1
    if message:
        yield message
