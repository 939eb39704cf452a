"""Telling a webhook when a trouble starts and ends. Its address is a secret."""

import html
import json
import urllib.error
import urllib.request
from collections.abc import Iterator, Sequence
from http.client import HTTPException

from filelock import FileLock

from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.verdicts import Finding
from eval_assets.history import alerts
from eval_assets.history.alerts import Notice
from eval_assets.history.database import History
from eval_assets.project.folder import Project
from eval_assets.telemetry.secrets import read_secret, redact

TIMEOUT_SECONDS = 10
MAX_CHARACTERS = 3500  # Slack splits or cuts a message of more than 4,000


def post(url_variable: str, text: str) -> None:
    """Post `text` as Slack takes it to the address in that environment variable. One attempt."""
    url = read_secret(url_variable)
    if not url:
        raise CannotEvaluate(f"{url_variable} is not set. Set it to the webhook's address.")
    if not url.lower().startswith(("https://", "http://")):
        raise CannotEvaluate(f"{url_variable} must hold an address that starts with https://.")
    problem = _send(url, _message(redact(text)))
    if problem:
        # Raised here, where no exception that holds the address can be chained to it.
        raise CannotEvaluate(f"the webhook in {url_variable} {problem}.")


def _message(text: str) -> bytes:
    if len(text) > MAX_CHARACTERS:
        text = text[: MAX_CHARACTERS - 1] + "…"
    # With &, < and > escaped and markup off, text can neither ping a channel nor disguise a link.
    fields = {"text": html.escape(text, quote=False), "mrkdwn": False, "unfurl_links": False}
    return json.dumps(fields).encode()


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    """A redirected POST becomes a GET with no body, which would pass for a delivery."""

    def redirect_request(self, *_: object, **__: object) -> None:
        return None


def _send(url: str, body: bytes) -> str | None:
    """What went wrong, if anything. Other HTTP clients log the address of each request."""
    headers = {"Content-Type": "application/json", "User-Agent": "eval-assets"}
    try:
        request = urllib.request.Request(url, body, headers)
        urllib.request.build_opener(_NoRedirects).open(request, timeout=TIMEOUT_SECONDS).close()
    except urllib.error.HTTPError as error:
        error.close()
        return f"answered with HTTP {error.code}"
    except (OSError, HTTPException, ValueError) as error:
        cause = error.reason if isinstance(error, urllib.error.URLError) else error
        return f"could not be reached ({type(cause).__name__})"
    return None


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
            post(variable, "\n".join(lines))
            with history.writing() as connection:
                alerts.mark_sent(connection, notices)


def _messages(notices: list[Notice]) -> Iterator[list[Notice]]:
    """As few as Slack's limit on length allows, with room for the heading."""
    message: list[Notice] = []
    length = 0
    for notice in notices:
        if message and length + len(notice.text) > MAX_CHARACTERS - 200:
            yield message
            message, length = [], 0
        message.append(notice)
        length += len(notice.text) + 1
    if message:
        yield message
