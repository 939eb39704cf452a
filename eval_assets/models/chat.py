"""One client for an OpenAI-compatible chat endpoint: bounded, patient, metered and discreet."""

import asyncio
import os
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, Self

import msgspec
import tenacity

from eval_assets.core.responses import Usage
from eval_assets.models.failures import (
    Address,
    CallFailed,
    RateLimited,
    Transient,
    Unusable,
    failure_of,
)
from eval_assets.models.meter import Meter
from eval_assets.telemetry.settings import kill_switch_is_set

if TYPE_CHECKING:
    import openai

KILL_SWITCH = "LLM_KILL_SWITCH"
_BACK_OFF = tenacity.wait_exponential(multiplier=0.25, max=30) + tenacity.wait_random(0, 0.25)
_EXTRA_RATE_LIMIT_RETRIES = 5  # enough back-off to outlast a limit that is counted by the minute
_LONGEST_WAIT = 300  # seconds; a longer Retry-After fails the call
_FAILURES_TO_GIVE_UP = 8


@dataclass(frozen=True, slots=True)
class Completion:
    text: str
    usage: Usage  # its latency is that of the request that succeeded, with no waiting
    finish_reason: str | None = None
    tool_calls: list[dict[str, Any]] | None = None

    @property
    def cut_off(self) -> bool:
        return self.finish_reason == "length"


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
        retries: int = 3,
        meter: Meter | None = None,
    ) -> None:
        self.address = Address.of(base_url, api_key_env)
        self.meter = meter or Meter()
        self._slots = asyncio.Semaphore(concurrency)
        self._timeout, self._retries = timeout, retries
        self._stopped: dict[str, str] = {}  # why, by model
        self._answered: set[str] = set()
        self._successes = self._lone_failures = 0

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def aclose(self) -> None:
        if client := self.__dict__.pop("_client", None):
            await client.close()

    async def complete(
        self, model: str, messages: Sequence[Mapping[str, Any]], **parameters: Any
    ) -> Completion:
        """One reply. `parameters` go into the request as they are.

        Raises `CallFailed` for this call alone, and `Unusable` or `CapReached` when later calls
        will fail too. Each is a `CannotEvaluate` whose message is safe to store.
        """
        body = {**parameters, "model": model, "messages": list(messages)}
        retrying = tenacity.AsyncRetrying(
            retry=tenacity.retry_if_exception_type(Transient),
            wait=lambda state: max(_BACK_OFF(state), _failure(state).retry_after),
            stop=self._out_of_patience,
            reraise=True,
        )
        # A call keeps its slot while it backs off, so a struggling endpoint gets fewer requests.
        async with self._slots:
            successes_before = self._successes
            try:
                return await retrying(self._attempt, model, body)
            except Unusable as error:
                self._stopped[model] = str(error)
                raise
            except Transient as error:
                self._lone_failures += self._successes == successes_before
                if self._lone_failures >= _FAILURES_TO_GIVE_UP:
                    self._stopped[model] = f"gave up, as call after call failed: {error}"
                raise

    def _out_of_patience(self, state: tenacity.RetryCallState) -> bool:
        failure = _failure(state)
        extra = _EXTRA_RATE_LIMIT_RETRIES if isinstance(failure, RateLimited) else 0
        return state.attempt_number > self._retries + extra or failure.retry_after > _LONGEST_WAIT

    async def _attempt(self, model: str, body: dict[str, Any]) -> Completion:
        if kill_switch_is_set():
            raise Unusable(f"{KILL_SWITCH} is set, so no hosted model is called. Unset it.")
        if model in self._stopped:
            raise Unusable(self._stopped[model])
        self.meter.admit()
        content, seconds = await self._post(model, body)
        try:
            reply = _REPLY.decode(content)
        except (msgspec.DecodeError, UnicodeDecodeError):
            self.meter.record()
            problem = "answered with something other than a chat completion. Check `base_url`."
            raise Transient(f"{self.address.url} {problem}") from None
        self._answered.add(model)
        self._successes, self._lone_failures = self._successes + 1, 0

        used, choice = reply.usage or _Tokens(), reply.choices[0]
        cost = self.meter.record(model, used.prompt_tokens, used.completion_tokens)
        if choice.finish_reason == "content_filter":
            raise CallFailed(f"{self.address.url} withheld the reply: its content filter fired.")
        usage = Usage(used.prompt_tokens, used.completion_tokens, cost, seconds * 1000)
        message = choice.message
        return Completion(message.text, usage, choice.finish_reason, message.tool_calls or None)

    async def _post(self, model: str, body: dict[str, Any]) -> tuple[bytes, float]:
        """The reply's bytes, and the seconds that it took. A failure is metered here."""
        import openai

        client, url = self._client, self.address.url
        started = time.perf_counter()
        try:
            # One deadline for the whole request: a reply that trickles in must end too.
            async with asyncio.timeout(self._timeout):
                content = await client.post(
                    "/chat/completions",
                    cast_to=bytes,
                    body=body,
                    options={"headers": self._headers},
                )
        except openai.APIStatusError as error:
            self.meter.record(cost_usd=0.0)
            raise failure_of(
                error.status_code,
                error.response.headers,
                error.response.text,
                address=self.address,
                model=model,
                has_answered=model in self._answered,
            ) from None
        except (TimeoutError, openai.APITimeoutError):
            self.meter.record()  # The provider may bill for it all the same.
            problem = f"gave no reply in {self._timeout:g} s. Raise `timeout` if it is only slow."
            raise Transient(f"{url} {problem}") from None
        except openai.APIConnectionError as error:
            self.meter.record(cost_usd=0.0)
            cause = type(error.__cause__).__name__  # Its text can hold a proxy's password.
            raise Transient(f"cannot reach {url} ({cause}). Check `base_url`.") from None
        return content, time.perf_counter() - started

    @cached_property
    def _client(self) -> "openai.AsyncOpenAI":
        import openai

        return openai.AsyncOpenAI(
            base_url=self.address.url,
            api_key="unused",  # `_headers` decides; without this the library reads the environment
            default_query=self.address.query,
            max_retries=0,
            timeout=None,
        )

    @cached_property
    def _headers(self) -> dict[str, Any]:
        """What the environment holds for OpenAI goes only where OpenAI's key goes."""
        import openai

        ambient = []
        if self.address.key_variable != "OPENAI_API_KEY":
            custom = os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines()
            names = [line.partition(":")[0].strip() for line in custom]
            ambient = ["OpenAI-Organization", "OpenAI-Project", *names]
        omitted = dict.fromkeys(ambient, openai.omit)
        return {**omitted, "Authorization": self.address.authorization or openai.omit}


def _failure(state: tenacity.RetryCallState) -> Transient:
    failure = state.outcome and state.outcome.exception()
    assert isinstance(failure, Transient)  # Nothing else is retried.
    return failure


class _Part(msgspec.Struct):
    type: str = "text"
    text: str = ""


class _Message(msgspec.Struct):
    content: str | list[_Part] | None = None
    refusal: str | None = None
    tool_calls: list[dict[str, Any]] | None = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "".join(part.text for part in self.content if part.type == "text")
        return self.content or self.refusal or ""


class _Choice(msgspec.Struct):
    message: _Message
    finish_reason: str | None = None


class _Tokens(msgspec.Struct):
    prompt_tokens: Annotated[int, msgspec.Meta(ge=0)] | None = None
    completion_tokens: Annotated[int, msgspec.Meta(ge=0)] | None = None


class _Reply(msgspec.Struct):
    choices: Annotated[list[_Choice], msgspec.Meta(min_length=1)]
    usage: _Tokens | None = None


_REPLY = msgspec.json.Decoder(_Reply, strict=False)
