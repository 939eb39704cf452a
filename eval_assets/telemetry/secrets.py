"""Keeping keys, passwords and webhook addresses out of everything that is stored or shown."""

import json
import os
import re
from collections.abc import Iterable
from functools import lru_cache
from urllib.parse import quote, unquote

REDACTED = "[redacted]"
SHORTEST_SECRET = 6

_SECRET_NAME = re.compile(
    r"(?:(?:^|_)(?:KEYS?|PASS|PAT|AUTH|DSN)|APIKEY|TOKEN|SECRETS?|PASSWORD|PASSWD|PASSPHRASE|_PWD"
    r"|CREDENTIALS?|AUTHORIZATION|WEBHOOK|CONN(?:ECTION)?_?STR(?:ING)?)(?:_|\d*$)",
    re.IGNORECASE,
)
# SSH_AUTH_SOCK, TOKEN_LIMIT and the like say something about a secret without being one.
_ABOUT_A_SECRET = re.compile(
    r"_(?:FILE|PATH|DIR|SOCK|ENV|NAME|USER|USERNAME|TYPE|MODE|METHOD|PROVIDER|PREFIX|HEADER"
    r"|LIMIT|BUDGET|COUNT|TTL|TIMEOUT|ENABLED)$|^GIT_CONFIG_KEY_",
    re.IGNORECASE,
)
# What local services ship with. These are no secret, and they are words that outputs use.
_PLACEHOLDERS = {"changeme", "example", "ollama", "password", "postgres", "secret", "unused"}
_URL_PASSWORD = re.compile(r"://[^\s/:@]*:([^\s/]+)@")
_VALUE = r"""(?:"[^"\n]*"|'[^'\n]*'|\{[^}\n]*\}|[^\s;&'"]+)"""
# Each keeps its first group and drops the rest of the match.
_CREDENTIALS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"""(://)(?:[^\s/:@"']*:(?!\d+/)[^\s"']{1,256}|[^\s/@"']{1,256})(?=@)""",
        rf"((?:password|passwd|\bpwd|secret|api[_-]?key|accountkey|accesskey|(?:\b|_)token)=){_VALUE}",
        r"""((["'])(?:password|secret|(?:x-)?api[_-]?key|\w{1,20}_token)\2: ?["'])[^"'\n]+""",
        r"""([?&](?:key|token|sig|signature|auth|code)=)[^\s&'"]+""",
        r"(\bBearer\s+)(?![a-z]{1,15}\b(?![\w.~+/-]{2}))[\w.~+/-]{6,}=*",
        r"""(\bAuthorization["']?\s*[:=]\s*["']?(?:Basic|Bearer|Token)\s+)[\w.~+/-]+=*""",
        r"""(://(?:hooks\.slack\.com|discord(?:app)?\.com/api/webhooks)/)[^\s'"]+""",
        r"()\bsk-(?:[\w-]{20,}|(?=[\w-]*\d)[\w-]{8,})",
    )
]

_declared: set[str] = set()


def read_secret(variable: str) -> str | None:
    """The value of a variable, if it is set. From now on it is redacted, whatever its name."""
    _declared.add(variable)
    return os.environ.get(variable, "").strip() or None


def secret_values() -> tuple[str, ...]:
    """The secrets in the environment, as they are and as URLs and JSON spell them."""
    # Decoding the whole environment would take longer than all the rest of `record_graph_cost`.
    undecoded = getattr(os.environ, "_data", os.environ)
    return _find_secrets(tuple(undecoded.items()), frozenset(_declared))


def without(secrets: Iterable[str], text: str) -> str:
    for secret in secrets:
        text = text.replace(secret, REDACTED)
    return text


def redact(text: str) -> str:
    """`text` without secret variables' values, credentials in addresses, or bearer tokens."""
    text = without(secret_values(), text)
    for pattern in _CREDENTIALS:
        text = pattern.sub(rf"\g<1>{REDACTED}", text)
    return text


@lru_cache(maxsize=1)
def _find_secrets(_unchanged_while: object, declared: frozenset[str]) -> tuple[str, ...]:
    secrets: set[str] = set()
    for name, value in os.environ.copy().items():
        passwords = _URL_PASSWORD.findall(value)
        secrets.update(passwords, map(unquote, passwords))
        looks_secret = _SECRET_NAME.search(name) and not _ABOUT_A_SECRET.search(name)
        if passwords or looks_secret or name in declared:
            secrets.add(value.strip())
    spellings = {
        spelling
        for secret in secrets
        if len(secret) >= SHORTEST_SECRET and secret.lower() not in _PLACEHOLDERS
        for spelling in (secret, quote(os.fsencode(secret), safe=""), json.dumps(secret)[1:-1])
    }
    # Longest first, so that a secret which holds another goes whole.
    return tuple(sorted(spellings, key=lambda secret: (-len(secret), secret)))
