"""Keeping keys, passwords and webhook addresses out of everything that is stored or shown."""

import json
import os
import re
import string
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import Any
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
    r"|LIMIT|BUDGET|COUNT|TTL|TIMEOUT|ENABLED)$|^GIT_CONFIG_KEY_"
    r"|(?:^|_)(?:SORT|PARTITION|FOREIGN|GROUP|ORDER|RANGE|SHARD|INDEX|JOIN)_KEYS?$",
    re.IGNORECASE,
)
# What local services ship with. These are no secret, and they are words that outputs use.
_PLACEHOLDERS = {"changeme", "example", "ollama", "password", "postgres", "secret", "unused"}
_URL_PASSWORD = re.compile(r"://[^\s/:@]*:([^\s/]+)@")

_PEM = "-----BEGIN"
# Keys of well-known forms: how each starts, and what follows.
_KEY_FORMS = {
    "sk-": r"(?=[\w-]{0,80}[A-Z\d]|[a-z-]{0,20}[a-z]{20})[\w-]{20,}",  # not `sk-learn-in-a-day`
    **dict.fromkeys(("sk_", "rk_"), r"(?:live_|test_)?[A-Za-z\d]{20,}"),
    "gh": r"[pousr]_\w{20,}",
    "xox": r"[abeprs]-[\w-]{20,}",
    **dict.fromkeys(("AKIA", "ASIA"), r"[A-Z\d]{16}\b"),
    **dict.fromkeys(("AIza", "ya29.", "github_pat_", "glpat-", "lsv2_", "pcsk_"), r"[\w-]{20,}"),
    **dict.fromkeys(("hf_", "gsk_", "npm_", "r8_", "xai-", "pplx-", "whsec_"), r"[A-Za-z\d]{30,}"),
    **dict.fromkeys(("nvapi-", "tvly-", "pypi-Ag"), r"[\w-]{30,}"),
    "SG.": r"[\w-]{20,}\.[\w-]{20,}",
    "eyJ": r"[\w-]{8,2000}\.[\w-]{8,}\.[\w-]{8,}",
    _PEM: r"[ A-Z]* PRIVATE KEY[ A-Z]*-----"
    r"(?:(?:\s|\\[nr])*[A-Za-z\d+/=]{16,})+(?:[\w\s\\+/=]{0,40}-----END[ A-Z]*-----)?",
}
# Each of those has 20 such characters in a row, and most text does not.
_IN_A_KEY = f"{string.ascii_letters}{string.digits}_-.+".encode()
_AS_ONE_LETTER = bytes.maketrans(_IN_A_KEY, b"k" * len(_IN_A_KEY))
_LONG_RUN = re.compile(b"k" * 20 + b"+")
# Secrets that are known by what stands before them.
_ANNOUNCED = {
    "Bearer ": r"(?=[\w.~+/-]{0,80}\d)[\w.~+/-]{20,}=*",
    "hooks.slack.com/": r"[\w/]{20,}",
    "AccountKey=": r"[\w+/]{40,}=*",
    "://": r"[^\s/:@\"]{0,64}:(?!\d+[/?])[^\s/@\"]{3,256}(?=@)",
}
# A key may follow an escape, as in JSON text or an address, but not a letter or a digit.
_GOES_ON = re.compile(r"(?<=[A-Za-z\d])(?<!\\[nrt])(?<!%[\dA-F]{2})", re.ASCII)
_PIECE = re.compile(rf"[^\W_]{{{SHORTEST_SECRET},}}")

_VALUE = r"""(?:"[^"\n]*"|'[^'\n]*'|\{[^}\n]*\}|[^\s;&'"]+)"""
# Each keeps its first group and drops the rest of the match. It is tried only on text that holds
# one of the words before it.
_CREDENTIALS = [
    (signs.split(), re.compile(pattern, re.IGNORECASE))
    for signs, pattern in (
        ("://", r"""(://)(?:[^\s/:@"']*:(?!\d+/)[^\s"']{1,256}|[^\s/@"']{1,256})(?=@)"""),
        (
            "password= passwd= pwd= secret= key= token=",
            r"((?:password|passwd|\bpwd|secret|api[_-]?key|accountkey|accesskey|(?:\b|_)token)=)"
            + _VALUE,
        ),
        (
            "\": ':",
            r"""((["'])(?:password|secret|(?:x-)?api[_-]?key|\w{1,20}_token)\2: ?["'])[^"'\n]+""",
        ),
        ("=", r"""([?&](?:key|token|sig|signature|auth|code)=)[^\s&'"]+"""),
        ("bearer", r"(\bBearer\s+)(?![a-z]{1,15}\b(?![\w.~+/-]{2}))[\w.~+/-]{6,}=*"),
        (
            "authorization",
            r"""(\bAuthorization["']?\s*[:=]\s*["']?(?:Basic|Bearer|Token)\s+)[\w.~+/-]+=*""",
        ),
        ("://", r"""(://(?:hooks\.slack\.com|discord(?:app)?\.com/api/webhooks)/)[^\s'"]+"""),
        ("sk-", r"()\bsk-(?:[\w-]{20,}|(?=[\w-]*\d)[\w-]{8,})"),
    )
]

_declared: set[str] = set()


def read_secret(variable: str) -> str | None:
    """The value of a variable, if it is set. From now on it is redacted, whatever its name."""
    _declared.add(variable)
    return os.environ.get(variable, "").strip() or None


def secret_values() -> Mapping[str, str]:
    """The secrets in the environment, as they are and as URLs and JSON spell them.

    Each has a label, its variable's name and a number, that is the same in every process.
    """
    # Decoding the whole environment would take longer than all the rest of `record_graph_cost`.
    undecoded = getattr(os.environ, "_data", os.environ)
    return _find_secrets(tuple(undecoded.items()), frozenset(_declared))


def key_spans(text: str) -> Iterator[tuple[int, int]]:
    """Where the text holds a key of a well-known form."""
    data = text.encode(errors="replace")
    runs = _LONG_RUN.finditer(data.translate(_AS_ONE_LETTER))
    long_words = b" ".join({data[slice(*run.span())] for run in runs}).decode()
    for start in _KEY_FORMS if long_words else ():
        if start in (text if start == _PEM else long_words):
            for key in _form(start).finditer(text):
                if not (start[0].isalpha() and _GOES_ON.match(text, key.start())):
                    yield key.span()
    for start in _ANNOUNCED:
        if start in text:
            yield from (key.span(1) for key in _form(start).finditer(text))


def secrets_in(text: str) -> list[str]:
    """The secret variables' values and the keys of well-known forms in a text, longest first."""
    found = [secret for secret in secret_values().values() if secret in text]
    found += (text[start:end] for start, end in key_spans(text))
    return sorted(dict.fromkeys(found), key=len, reverse=True)


def storable(value: Any, *, quoting: str = "") -> Any:
    """Text or JSON-like data, in the same shape, without what `secrets_in` finds. Grade first.

    `quoting` is a text that `value` quotes from. Pieces of the secrets in that go too.
    """
    if isinstance(value, dict):
        return {storable(key): storable(item, quoting=quoting) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return type(value)(storable(item, quoting=quoting) for item in value)
    if not isinstance(value, str):
        return value
    for secret in secrets_in(value):
        value = value.replace(secret, REDACTED)
    if quoting and (whole := " ".join(secrets_in(quoting)).lower()):
        value = _PIECE.sub(lambda piece: REDACTED if piece[0].lower() in whole else piece[0], value)
    return value


def redact(text: str) -> str:
    """For an error: `storable` text, also without whatever only looks like a credential."""
    text = storable(text)
    lowered = text.lower()
    for signs, pattern in _CREDENTIALS:
        for sign in signs:
            if sign in lowered:
                text = pattern.sub(rf"\g<1>{REDACTED}", text)
                break
    return text


@cache
def _form(start: str) -> re.Pattern[str]:
    return re.compile(f"{re.escape(start)}({(_KEY_FORMS | _ANNOUNCED)[start]})", re.ASCII)


@lru_cache(maxsize=1)
def _find_secrets(_unchanged_while: object, declared: frozenset[str]) -> dict[str, str]:
    labels: dict[str, str] = {}
    for name, value in sorted(os.environ.copy().items()):
        passwords = _URL_PASSWORD.findall(value)
        looks_secret = _SECRET_NAME.search(name) and not _ABOUT_A_SECRET.search(name)
        if passwords or looks_secret or name in declared:
            spellings = (
                spelling
                for secret in (value.strip(), *passwords, *map(unquote, passwords))
                if len(secret) >= SHORTEST_SECRET and secret.lower() not in _PLACEHOLDERS
                for spelling in (
                    secret,
                    quote(os.fsencode(secret), safe=""),
                    json.dumps(secret)[1:-1],
                )
            )
            for number, spelling in enumerate(spellings):
                labels.setdefault(spelling, f"{name}.{number}")
    # Longest first, so that a secret which holds another goes whole.
    return {labels[secret]: secret for secret in sorted(labels, key=len, reverse=True)}
