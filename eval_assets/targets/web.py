"""A target behind a URL: each request is posted as JSON."""

import asyncio
import time
from urllib.parse import urlsplit

import aiohttp
import msgspec

from eval_assets.core.errors import CannotEvaluate, describe
from eval_assets.core.responses import Response
from eval_assets.models.failures import Address, CallFailed, failure_of
from eval_assets.models.posting import open_session, post, proxy_for
from eval_assets.project.target import Target
from eval_assets.targets.protocol import (
    DECODER,
    Request,
    TimedOut,
    WithoutStubs,
    new_id,
    response_in,
)
from eval_assets.telemetry.secrets import read_secret


class WebCaller(WithoutStubs):
    """Posts each case to the application."""

    _address: Address

    def __init__(self, target: Target) -> None:
        self._target, self._url = target, target.url or ""
        self._session: aiohttp.ClientSession | None = None

    async def start(self) -> None:
        target, parts = self._target, urlsplit(self._url)
        self._address = Address.of(self._url, target.api_key_env)
        headers = {}
        if key := target.api_key_env and read_secret(target.api_key_env):
            name = target.auth_header
            headers[name or "Authorization"] = key if name else f"Bearer {key}"
        if not proxy_for(self._url):
            await self._knock(parts.hostname, parts.port or parts.scheme)
        self._session = open_session(self._url, headers)

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    async def ask(self, request: Request) -> Response:
        await self.check_stubs(request.stubs)
        started = time.perf_counter()
        try:
            async with asyncio.timeout(self._target.timeout):
                text = await self._post(msgspec.json.encode(request.message(new_id())))
        except TimeoutError:
            raise TimedOut(self._target.timeout) from None
        except aiohttp.ClientError as error:
            raise self._failed(f"did not answer: {describe(error)}") from None
        latency_ms = (time.perf_counter() - started) * 1000
        try:
            message = DECODER.decode(text)
        except (ValueError, RecursionError):
            raise self._failed(f'must answer with {{"output": ...}}, and sent: {text}') from None
        return response_in(message, latency_ms)

    async def _knock(self, host: str | None, port: int | str) -> None:
        try:
            async with asyncio.timeout(self._target.timeout):
                _, writer = await asyncio.open_connection(host, port)
        except (OSError, UnicodeError) as error:
            message = f"cannot reach {self._address.url} ({describe(error)}). Is it running?"
            raise CannotEvaluate(message) from None
        writer.close()

    async def _post(self, body: bytes) -> str:
        assert self._session
        answer = await post(self._session, self._url, body, self._address)
        text, status = answer.text, answer.status
        if status == 429:
            raise failure_of(
                429, answer.headers, text, address=self._address, model="", has_answered=True
            )
        if status in (401, 403):  # the body is left out: servers quote part of the key in it
            raise self._failed(f"answered {status}: access is refused. Check `api_key_env`.")
        if 300 <= status < 400:
            raise self._failed(f"answered {status}, a redirect. Give the final address as `url`.")
        if status >= 400:
            raise self._failed(f"answered {status}: {text}")
        return text

    def _failed(self, problem: str) -> CallFailed:
        return CallFailed(f"{self._address.url} {self._address.redact(problem)}")
