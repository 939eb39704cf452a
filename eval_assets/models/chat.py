"""One client for an OpenAI-compatible chat endpoint: bounded, patient, metered and discreet."""

import asyncio
import os
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, Self
from urllib.parse import urlencode

import aiohttp
import msgspec

from eval_assets.core.messages import Ending, Message
from eval_assets.core.responses import Usage
from eval_assets.models.failures import (
    OPENAI_KEY,
    Address,
    CallFailed,
    Transient,
    Unusable,
    failure_of,
    status_in,
)
from eval_assets.models.meter import FREE, Meter
from eval_assets.models.posting import Posted, open_session, post
from eval_assets.models.retries import InFlight, retried
from eval_assets.models.wire import read_reply
from eval_assets.models.wire.openai import OpenAIChat
from eval_assets.telemetry.settings import kill_switch_is_set

KILL_SWITCH = "LLM_KILL_SWITCH"
_FAILURES_TO_GIVE_UP = 8
_OPENAI_HEADERS = {"OpenAI-Organization": "OPENAI_ORG_ID", "OpenAI-Project": "OPENAI_PROJECT_ID"}


class ChatClient:
    """Use it on one event loop, and close it there: `async with ChatClient(...) as client`.

    Raises `CannotEvaluate` at once if the address is wrong or the key's variable is not set.
    """

    def __init__(
        self,
        *,
        base_url: str | None = None,
        api_key_env: str | None = None,
        concurrency: int = 8,
        timeout: float = 120,
        retries: int = 2,
        meter: Meter | None = None,
        post: Callable[[aiohttp.ClientSession, str, bytes, Address], Awaitable[Posted]] = post,
    ) -> None:
        self.address = Address.of(base_url, api_key_env)
        self.meter = meter or Meter()
        self._post = post
        query = urlencode(self.address.query)
        self._url = f"{self.address.url}/chat/completions{query and '?'}{query}"
        self._calls = asyncio.Semaphore(concurrency)
        self._in_flight = InFlight(concurrency, timeout)
        self._timeout, self._retries = timeout, retries
        self._stopped: dict[str, str] = {}  # why, by model
        self._answered: set[str] = set()
        self._successes = self._lone_failures = 0

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def aclose(self) -> None:
        if session := self.__dict__.pop("_session", None):
            await session.close()

    async def complete(
        self, model: str, messages: Sequence[Mapping[str, Any]], **parameters: Any
    ) -> Message:
        """One reply, finished or cut off. `parameters` go into the request as they are.

        Its latency is that of the request that succeeded, with no waiting. Raises `CallFailed`
        for this call alone, and `Unusable` or `CapReached` when later calls will fail too. Each
        is a `CannotEvaluate` whose message is safe to store.
        """
        body = msgspec.json.encode({**parameters, "model": model, "messages": list(messages)})
        # A call keeps its place while it backs off, so a struggling endpoint gets fewer requests.
        async with self._calls:
            successes_before = self._successes
            try:
                return await retried(partial(self._attempt, model, body), self._retries)
            except Unusable as error:
                self._stopped[model] = str(error)
                raise
            except Transient as error:
                self._lone_failures += self._successes == successes_before
                if self._lone_failures >= _FAILURES_TO_GIVE_UP:
                    self._stopped[model] = f"gave up, as call after call failed: {error}"
                raise

    async def _attempt(self, model: str, body: bytes) -> Message:
        try:
            async with self._in_flight.turn():
                self._admit(model)
                started = time.perf_counter()
                posted = await self._send(model, body)
                latency_ms = (time.perf_counter() - started) * 1000
        except TimeoutError:
            self.meter.record()  # The provider may bill for it all the same.
            problem = f"gave no reply in {self._timeout:g} s. Raise `timeout` if it is only slow."
            raise Transient(f"{self.address.url} {problem}") from None

        content_type = posted.headers.get("content-type", "")
        reply = read_reply(OpenAIChat.name, posted.status, content_type, posted.content)
        usage = reply.usage or Usage()
        cost = self.meter.record(model, usage, self.address.url)
        if reply.ending not in (Ending.FINISHED, Ending.CUT_OFF):
            raise self._failure(model, reply, posted)
        self._answered.add(model)
        self._successes, self._lone_failures = self._successes + 1, 0
        reply.usage = replace(usage, cost_usd=cost, latency_ms=latency_ms)
        return reply

    def _admit(self, model: str) -> None:
        if kill_switch_is_set():
            raise Unusable(f"{KILL_SWITCH} is set, so no hosted model is called. Unset it.")
        if model in self._stopped:
            raise Unusable(self._stopped[model])
        self.meter.admit()

    async def _send(self, model: str, body: bytes) -> Posted:
        """A reply with a status of success. Any other outcome is metered here, and raised."""
        try:
            posted = await self._post(self._session, self._url, body, self.address)
        except aiohttp.ClientConnectorError as error:
            self.meter.record(usage=FREE)
            cause = error.os_error.strerror or type(error.os_error).__name__
            problem = f"cannot reach {self.address.url} ({cause}). Check `base_url`."
            raise Transient(problem) from None
        except aiohttp.ClientError as error:
            self.meter.record()
            cause = type(error).__name__  # Its text can hold a proxy's password.
            raise Transient(f"the connection to {self.address.url} broke ({cause}).") from None
        except (CallFailed, Unusable) as error:
            self.meter.record(usage=FREE if isinstance(error, Unusable) else Usage())
            raise
        if posted.status >= 300:
            self.meter.record(usage=FREE)
            raise self._refusal(posted.status, model, posted)
        return posted

    def _failure(self, model: str, reply: Message, posted: Posted) -> Exception:
        """What a reply that is no answer means, though its status was one of success."""
        said = self.address.redact(f"{self.address.url}: {reply.problem}")
        if reply.ending is Ending.FAILED:
            status = status_in(posted.text)
            return self._refusal(status, model, posted) if status else Transient(said)
        if reply.ending is Ending.FILTERED or reply.usage:
            return CallFailed(said)
        return Transient(f"{said} Check `base_url`.")

    def _refusal(self, status: int, model: str, posted: Posted) -> Exception:
        return failure_of(
            status,
            posted.headers,
            posted.text,
            address=self.address,
            model=model,
            has_answered=model in self._answered,
        )

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        headers = {}
        # What the environment holds for OpenAI goes only where OpenAI's key goes.
        if self.address.key_variable == OPENAI_KEY:
            headers = {name: os.environ.get(key, "") for name, key in _OPENAI_HEADERS.items()}
            for line in os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines():
                name, _, value = line.partition(":")
                headers[name.strip()] = value.strip()
        headers["Authorization"] = self.address.authorization or ""
        return open_session(self._url, {name: value for name, value in headers.items() if value})
