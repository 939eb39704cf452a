"""The JSON that workers, commands and URLs all speak. `docs/targets.md` describes it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Annotated, Any, Protocol

import msgspec

from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.messages import usage_of
from eval_assets.core.responses import Response, Usage
from eval_assets.core.usage import UnreadableUsage
from eval_assets.models.failures import CallFailed, RateLimited
from eval_assets.targets.watch.exchange import WatchedCall

Message = dict[str, Any]
Amount = Annotated[float, msgspec.Meta(ge=0, le=1e15)]


@dataclass(frozen=True, slots=True)
class Request:
    """One call of a target."""

    input: Any
    context: list[str] | None
    model: str | None
    call: WatchedCall
    stubs: Mapping[str, Any] = field(default_factory=dict)
    alone: bool = False  # no other call may share its process meanwhile

    def message(self, call_id: str) -> Message:
        return {"id": call_id, "input": self.input, "context": self.context, "model": self.model}


class Disturbed(CallFailed):
    """The process died or froze with several calls in it. Any of them may be the cause."""


class Caller(Protocol):
    """One way of reaching an application."""

    takes_model: bool  # whether it can be told a tier's model. Known once it has started

    async def start(self) -> None:
        """Raises `CannotEvaluate` with the cause."""

    async def check_stubs(self, stubs: Mapping[str, Any]) -> None:
        """Raises `CannotEvaluate` if they cannot be put in place."""

    async def ask(self, request: Request) -> Response:
        """Raises `CannotEvaluate` if there is no response."""

    async def close(self) -> None: ...


class WithoutStubs:
    """A caller that cannot reach inside the application, and so must not call it unprotected."""

    takes_model = True

    async def check_stubs(self, stubs: Mapping[str, Any]) -> None:
        if stubs:
            raise CannotEvaluate("stubs work only with a python target. Remove them.")


class _Reply(msgspec.Struct):
    output: Any = None
    context: list[Any] | str | None = None
    usage: Any = None
    error: Any = None
    retry_after: Amount | None = None


_call_numbers = count(1)


def new_id() -> str:
    """An id that no other call of this process has."""
    return f"call-{next(_call_numbers)}"


class TimedOut(CallFailed):
    """The target gave no reply in time."""

    def __init__(self, seconds: float, more: str = "") -> None:
        fix = "Raise its `timeout` if needed."
        super().__init__(f"no reply within the time-out of {seconds:g} s. {fix}{more}")


# JSON has no NaN or infinity, though some programs print them.
DECODER = json.JSONDecoder(parse_constant=lambda _: None)


def response_in(message: object, latency_ms: float) -> Response:
    """The response that a reply holds. A latency that it reports replaces the measured one."""
    try:
        reply = msgspec.convert(message, _Reply, strict=False)
    except msgspec.ValidationError as error:
        raise CallFailed(f"the target's reply has the wrong shape: {error}") from None
    if reply.retry_after is not None and reply.output is None:
        raise RateLimited(str(reply.error or "rate limited"), reply.retry_after)
    if reply.error:
        raise CallFailed(_passage(reply.error))
    if reply.output is None:
        raise CallFailed("the target gave no output. Return text or JSON-like data.")
    passages = [reply.context] if isinstance(reply.context, str) else reply.context
    context = None if passages is None else [_passage(passage) for passage in passages]
    try:
        told = Usage(latency_ms=latency_ms) if reply.usage is None else reply.usage
        usage = usage_of(reply.output, told)
    except UnreadableUsage as error:
        raise CallFailed(f"the target's reply has the wrong shape: {error}") from None
    if usage.latency_ms is None:
        usage = replace(usage, latency_ms=latency_ms)
    return Response(reply.output, context, usage)


def _passage(value: object) -> str:
    if isinstance(value, dict) and "page_content" in value:  # a LangChain document
        value = value["page_content"]
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
