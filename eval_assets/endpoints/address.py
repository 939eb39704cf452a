"""Where an endpoint is, which key it gets, and keeping both out of messages."""

import os
from base64 import b64encode
from dataclasses import dataclass, field
from typing import Self
from urllib.parse import parse_qsl, unquote, urlsplit

from eval_assets.records.errors import CannotEvaluate
from eval_assets.telemetry.secrets import read_secret

_OPENAI = "https://api.openai.com/v1"
_OPENAI_KEY = "OPENAI_API_KEY"
_SHORTEST_SECRET = 4


@dataclass(frozen=True)
class Address:
    url: str  # with no credentials and no query, so it is safe to show
    key_variable: str | None
    authorization: str | None = field(repr=False)
    query: dict[str, str] = field(repr=False)
    secrets: tuple[str, ...] = field(repr=False)

    @classmethod
    def of(cls, base_url: str | None, api_key_env: str | None) -> Self:
        """`OPENAI_API_KEY` goes unasked only to OpenAI, or to the `OPENAI_BASE_URL` beside it."""
        if base_url is None:
            base_url = os.environ.get("OPENAI_BASE_URL") or _OPENAI
            api_key_env = api_key_env or _OPENAI_KEY
        parts = urlsplit(checked_url(base_url))
        if api_key_env is None and parts.hostname == urlsplit(_OPENAI).hostname:
            api_key_env = _OPENAI_KEY
        query = dict(parse_qsl(parts.query))
        login = [unquote(parts.username or ""), unquote(parts.password or "")]
        token, authorization = "", None
        if api_key_env:
            token = _key_in(api_key_env)
            authorization = f"Bearer {token}"
        elif any(login):
            token = b64encode(":".join(login).encode()).decode()
            authorization = f"Basic {token}"
        secrets = {token, *login, parts.password or "", *query.values()}
        path = parts.path.rstrip("/").removesuffix("/chat/completions")
        return cls(
            url=f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{path}",
            key_variable=api_key_env,
            authorization=authorization,
            query=query,
            secrets=tuple(sorted(secrets, key=len, reverse=True)),
        )

    def redact(self, text: str) -> str:
        """Servers and proxies echo what they were sent."""
        for secret in self.secrets:
            if len(secret) >= _SHORTEST_SECRET:
                text = text.replace(secret, "***")
        return text


def checked_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return url
    except ValueError:
        pass  # refused below, without the address: it may hold a password
    raise CannotEvaluate("base_url is not a web address. Write it as https://host/v1.")


def _key_in(variable: str) -> str:
    key = read_secret(variable)
    if not key:
        raise CannotEvaluate(f"the environment variable {variable} is not set. Put the key in it.")
    if not (key.isascii() and key.isprintable()):
        raise CannotEvaluate(f"{variable} holds characters that no key has. Copy the key again.")
    return key
