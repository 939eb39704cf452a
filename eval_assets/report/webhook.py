"""Posting one message to a webhook. Its address is a secret, so no message or log shows it."""

import html
import json
import urllib.error
import urllib.request
from http.client import HTTPException

from eval_assets.records.errors import CannotEvaluate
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
