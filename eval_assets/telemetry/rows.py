"""One run of a workflow as a row, from whatever values the application had at hand."""

import json
import re
from typing import Any, TypedDict

from eval_assets.telemetry.secrets import redact

MAX_TEXT = 200
MAX_NUMBER = 10**12

_BARE = re.compile(r"[!#-<>-\[\]-~]+")  # printable ASCII but for space, quote, = and backslash
# Of an address only the host is kept: an application calls services whose paths are credentials.
_ADDRESS = re.compile(r"://(?:\S*@)?([\w.:\[\]-]*)\S*")
_LOGGED = (
    "graph",
    "feature",
    "vertical",
    "status",
    "cost_usd",
    "tokens",
    "calls",
    "retries",
    "model",
    "error",
)
_UNKNOWN = ("cost_usd", "tokens", "calls")


class CostRow(TypedDict):
    """`None` is unknown, which is never read as zero."""

    time: float  # seconds since 1970, UTC
    graph: str
    feature: str
    vertical: str | None
    status: str
    model: str | None
    calls: int | None
    deep_calls: int | None
    retries: int
    tokens: int | None
    input_tokens: int | None
    output_tokens: int | None
    cost_usd: float | None
    latency_ms: float | None
    token_budget: int | None
    error: str | None


def as_amount(value: Any) -> float | None:
    """Anything that is not a plausible quantity (NaN, a negative, a word) is unknown."""
    if value is None:
        return None
    try:
        amount = float(value)
    except Exception:
        return None
    return amount if 0 <= amount <= MAX_NUMBER else None


def as_count(value: Any) -> int | None:
    """A whole number, or none for a value that is no amount."""
    amount = as_amount(value)
    return None if amount is None else round(amount)


def as_name(value: object) -> str | None:
    """Bounded text, or none."""
    if value is None:
        return None
    # Half a surrogate pair would make the whole row unreadable.
    return _as_text(value)[:MAX_TEXT].encode(errors="replace").decode() or None


def as_error(error: object) -> str | None:
    """An error as bounded text with no secret in it, or none."""
    if error is None or error is False:
        return None
    text = _as_text(error)
    if isinstance(error, BaseException):
        text = f"{type(error).__name__}: {text}".removesuffix(": ")
    # Redacted before it is cut, so that the cut cannot leave half of a secret.
    return as_name(_ADDRESS.sub(r"://\1", redact(text[: 20 * MAX_TEXT])))


def _as_text(value: object) -> str:
    try:
        return str(value)
    except Exception:
        return f"<{type(value).__name__}>"


def known_fields(row: CostRow) -> dict[str, Any]:
    """A row without what is unknown."""
    return {key: value for key, value in row.items() if value is not None}


def log_line(row: CostRow) -> str:
    """`key=value` pairs on one line. A value that could pass for more pairs is quoted."""
    fields: dict[str, object] = dict(row)
    pairs = []
    for key in _LOGGED:
        value = fields[key]
        if value is None:
            value = "unknown" if key in _UNKNOWN else "-"
        elif isinstance(value, float):
            value = f"{value:.6f}"
        elif isinstance(value, str) and not _BARE.fullmatch(value):
            value = json.dumps(value)
        pairs.append(f"{key}={value}")
    return " ".join(pairs)
