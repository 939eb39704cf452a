"""Masking an error's text before it leaves the application, whose secrets only it can know."""

import functools
import os
import re

MASK = "[redacted]"

_SECRET_VARIABLE = re.compile(r"(KEY|TOKEN|SECRET|PASS|PASSWORD|DSN|WEBHOOK|WEBHOOK_URL)$")
_SHORTEST_SECRET = 6
# Of an address only the host is kept, since any other part may be the credential.
_ADDRESS = re.compile(r"://(?:\S*@)?([\w.:\[\]-]*)\S*")
_LABELLED = re.compile(
    r"""(bearer\s+|(?:password|pwd|secret|key|token)["']?(?:=|(?<=["']):)\s*|\bsk-)"""
    r"""(?:"[^"]*"|'[^']*'|\S+)""",
    re.IGNORECASE,
)


def mask(text: str) -> str:
    for secret in _secrets():
        text = text.replace(secret, MASK)
    return _LABELLED.sub(rf"\1{MASK}", _ADDRESS.sub(r"://\1", text))


def _secrets() -> list[str]:
    values = (os.environ.get(name, "").strip() for name in _secret_names(len(os.environ)))
    return sorted((v for v in values if len(v) >= _SHORTEST_SECRET), key=len, reverse=True)


@functools.lru_cache(maxsize=1)
def _secret_names(variables: int) -> list[str]:
    """Looked for again when the number of variables changes, as it does once `.env` is read."""
    return [name for name in list(os.environ) if _SECRET_VARIABLE.search(name.upper())]
