"""Turning the application's exceptions into replies."""

from __future__ import annotations

import sysconfig
import traceback
from pathlib import Path
from typing import Any

_OURS = str(Path(__file__).parent)
_NOT_THE_APPLICATION = (_OURS, sysconfig.get_path("stdlib"), "<")


class Refused(Exception):
    """Our own complaint, worded for the user."""


def explain(error: BaseException) -> str:
    """The exception, and the last line of the application's own code that it passed."""
    if isinstance(error, Refused):
        return str(error)
    if isinstance(error, SystemExit):
        text = f"the target called sys.exit({error.code!r})"
    else:
        try:
            text = f"{type(error).__name__}: {error}".removesuffix(": ")
        except Exception:
            text = type(error).__name__
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        file = frame.f_code.co_filename
        if not file.startswith(_NOT_THE_APPLICATION) and "site-packages" not in file:
            return f"{text} ({Path(file).name}:{line})"
    return text


def _traceback(error: BaseException) -> str:
    """As Python prints it, without our own frames."""
    entries = traceback.format_exception(type(error), error, error.__traceback__)
    return "".join(entry for entry in entries if f'File "{_OURS}' not in entry)


def failure(error: BaseException) -> dict[str, Any]:
    """The reply for an exception."""
    reply: dict[str, Any] = {"error": explain(error)}
    if not isinstance(error, Refused):
        reply["traceback"] = _traceback(error)
    # The shape of a 429 in the OpenAI and Anthropic SDKs, httpx and requests.
    response = getattr(error, "response", None)
    if 429 in (getattr(error, "status_code", None), getattr(response, "status_code", None)):
        try:
            reply["retry_after"] = max(0.0, float(response.headers["retry-after"]))  # type: ignore[union-attr]
        except (AttributeError, KeyError, TypeError, ValueError):
            reply["retry_after"] = 0
    return reply
