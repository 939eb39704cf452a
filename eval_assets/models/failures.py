"""Where an endpoint is, and the ways that a call to it fails, sorted by what to do next."""

import os
import re
import time
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass, field
from email.utils import mktime_tz, parsedate_tz
from typing import Self
from urllib.parse import parse_qsl, unquote, urlsplit

from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.messages.message import error_text
from eval_assets.core.messages.parts import decoded
from eval_assets.project.files import MEGABYTE
from eval_assets.telemetry.secrets import read_secret

MAX_REPLY_BYTES = 64 * MEGABYTE
_OPENAI = "https://api.openai.com/v1"
OPENAI_KEY = "OPENAI_API_KEY"
_SHORTEST_SECRET = 4


@dataclass(frozen=True)
class Address:
    """An endpoint, and the credentials that go to it."""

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
            api_key_env = api_key_env or OPENAI_KEY
        parts = urlsplit(checked_url(base_url))
        if api_key_env is None and parts.hostname == urlsplit(_OPENAI).hostname:
            api_key_env = OPENAI_KEY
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
    """The URL, if it is one that can be posted to."""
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


_UNKNOWN_MODEL = re.compile(
    r"model_not_found|(?:invalid|unknown|no such) model|not a valid model"
    r"|model\b[^,;]{0,80}(?:not exist|not found)",
    re.IGNORECASE,
)
# Gemini and xAI refuse a bad key with a 400, and Anthropic an empty account.
_BAD_KEY = re.compile(
    r"API_KEY_INVALID|API key (?:not valid|expired)|pass a valid API key"
    r"|(?:incorrect|invalid)[ _](?:x-)?api[ _-]key",
    re.IGNORECASE,
)
_NO_CREDIT = re.compile(
    r"insufficient[ _](?:quota|balance|credits)|credit balance is too low"
    r"|reached your specified [\w ]*usage limits",
    re.IGNORECASE,
)
_FILTERED = re.compile(
    r"content[_ ](?:filter|policy|management policy)|Content Exists Risk|flagged"
)
# Providers quote the two ends of a key that they refuse.
_MASKED_KEY = re.compile(r"[\w-]*(?:\*{2,}|\.{3}\w)[\w*-]*|\b(?:sk|gsk|xai)[-_][\w-]+")
_LONGEST_DETAIL = 300


class CallFailed(CannotEvaluate):
    """One call got no usable reply. Others still may."""


class Rejected(CallFailed):
    """The endpoint does not accept this request as it is written."""


class Transient(CallFailed):
    """Worth another try: a time-out, a lost connection or a server's error."""

    def __init__(self, message: str, retry_after: float = 0.0) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class RateLimited(Transient):
    """The endpoint is well, and asks for patience."""


class Unusable(CannotEvaluate):
    """No later call can succeed: a bad key, an unknown model, or an endpoint that is down."""


def failure_of(
    status: int,
    headers: Mapping[str, str],
    body: str,
    *,
    address: Address,
    model: str,
    has_answered: bool,
) -> CannotEvaluate:
    """What an HTTP error means. Once a model has answered, a 403 or 404 is about one request."""
    message = " ".join(address.redact(error_text(decoded(body))).split()) or "no message"
    said = f"{address.url} answered {status}: {_MASKED_KEY.sub('***', message[:_LONGEST_DETAIL])}"
    said, wait = said.rstrip("."), _retry_after(headers, body)
    if 300 <= status < 400:
        return Unusable(f"{said}. That is a redirect: give the final address as `base_url`.")
    if status in (400, 403) and _FILTERED.search(body):
        return CallFailed(f"{said}. Its content filter refused this request.")
    is_bad_key = status == 400 and _BAD_KEY.search(body)
    if status == 401 or (status == 403 and not has_answered) or is_bad_key:
        fix = "Name the variable that holds the key in `api_key_env`."
        if address.key_variable:
            fix = f'Check the key in {address.key_variable}, and that it may use "{model}".'
        return Unusable(f"{said}. Access is refused. {fix}")
    # OpenRouter holds credit back for each request in flight, and frees it when they end.
    is_held = status == 402 and ("retry-after" in headers or re.search(r"in.flight", body))
    if not is_held and (status == 402 or (status in (400, 429) and _NO_CREDIT.search(body))):
        return Unusable(f"{said}. The account is out of credit: top it up.")
    if status in (402, 429):
        return RateLimited(f"{said}. It is rate limited.", wait)
    if status in (408, 409) or status >= 500:
        return Transient(said, wait)
    if not has_answered and (status in (404, 405) or _UNKNOWN_MODEL.search(body)):
        return Unusable(f'{said}. Check `model` ("{model}") and `base_url`.')
    return (Rejected if status in (400, 422) else CallFailed)(said)


def status_in(body: str) -> int | None:
    """The status that an error body names. Gateways send it after they have said 200."""
    match decoded(body):
        case {"error": {"code": int(status)}} if 400 <= status < 600:
            return status
    return None


def _retry_after(headers: Mapping[str, str], body: str) -> float:
    """Seconds to wait: a number or a date in the standard header, or Azure's or Gemini's way."""
    if delay := re.search(r'"retryDelay":\s*"(\d+(?:\.\d+)?)s"', body):
        return float(delay[1])
    for name, in_a_second in (("retry-after", 1), ("retry-after-ms", 1000)):
        if re.fullmatch(r"\d+(\.\d+)?", value := headers.get(name, "").strip()):
            return float(value) / in_a_second
    date = parsedate_tz(headers.get("retry-after", ""))
    return max(mktime_tz(date) - time.time(), 0.0) if date else 0.0
