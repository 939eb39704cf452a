"""A request to a model with its reply, and the steps that may act on either."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self

import msgspec

from eval_assets.core.cases import Case
from eval_assets.core.messages import Ending, Message
from eval_assets.core.responses import Usage
from eval_assets.models.wire import ModelRequest, read_reply, read_request

_NOT_CONNECTED = re.compile(
    r"Connect(or\w*)?(Error|Timeout)|NewConnection|ConnectionRefused"
    r"|ECONNREFUSED|ENOTFOUND|EAI_AGAIN|CONNECT_TIMEOUT"
)


@dataclass(frozen=True)
class RawReply:
    """A reply as HTTP carried it, uncompressed. A stream is all of its bytes."""

    status: int  # 0 if none came
    content_type: str = ""
    body: bytes = b""
    seconds: float = 0.0
    error: str | None = None  # why it did not come, or broke off
    abandoned: bool = False  # the application stopped reading, so the server may have had more

    @classmethod
    def refusal(cls, why: str) -> Self:
        """An error that SDKs raise at once, without trying again."""
        error = {"type": "invalid_request_error", "message": f"eval-assets: {why}"}
        body = {"type": "error", "error": error, "message": error["message"]}
        return cls(400, "application/json", msgspec.json.encode(body))


class Line(NamedTuple):
    """A line of the application."""

    path: str
    number: int
    function: str


class Provenance(NamedTuple):
    """Where in the application a request comes from."""

    sites: Sequence[str] = ()  # their ids, outermost first
    lines: Sequence[Line] = ()  # innermost first
    agent: str | None = None


@dataclass(eq=False)
class WatchedCall:
    """The target's work on one case."""

    case: Case
    exchanges: list["Exchange"] = field(default_factory=list)
    ran: set[str] = field(default_factory=set)  # sites, with a request or without
    earlier_attempts: int = 0  # how many of those came before a rate limit or a crash
    unplaced: bool = False  # a request of no known case came meanwhile, and may be this one's
    traceback: str | None = None
    problem: str | None = None  # why the case is errored, whatever the target answers
    turn: int | None = None  # of a script: the one that is being answered

    def begin_attempt(self) -> None:
        self.earlier_attempts = len(self.exchanges)
        self.unplaced, self.traceback = False, None


@dataclass(eq=False)
class Exchange:
    """One request on its way through the steps, and then its reply."""

    asked: ModelRequest  # as the application made it
    request: ModelRequest  # as it will be sent
    call: WatchedCall | None = None
    source: Provenance = field(default_factory=Provenance)
    reply: RawReply | None = None
    hold: bool = False
    wait: float = 0.0  # seconds until the application gets a step's answer
    sent: bool = False
    refused: bool = False
    turn: int | None = None  # of a script
    steps: list["Step"] = field(default_factory=list)  # those that have let it pass

    def change(self, url: str, body: bytes) -> None:
        """Send this in place of the application's request."""
        changed = read_request("POST", url, body)
        assert changed, "a step must leave a request one that a model takes"
        self.request = changed

    def outgoing(self, url: str, body: bytes) -> tuple[str, bytes]:
        """What to send: the application's own address and bytes, unless a step changed them."""
        if self.request is self.asked:
            return url, body
        return self.request.url, msgspec.json.encode(self.request.body)

    def answer(self, reply: RawReply) -> None:
        """Give the application this reply: in `before`, or in `after` if it was held."""
        self.reply = reply
        self.__dict__.pop("message", None)

    def say(self, message: Message) -> None:
        """`answer` with this message, written in the request's format, whole or streamed."""
        from eval_assets.models.wire.writing import write_reply

        seconds = self.reply.seconds if self.reply else 0.0
        self.answer(RawReply(200, *write_reply(self.request, message), seconds))

    def refuse(self, why: str) -> None:
        """Give the application an error, as `answer` gives it a reply."""
        self.answer(RawReply.refusal(why))
        self.refused = True

    def fail(self, why: str) -> None:
        """Refuse, and error the case even if the application carries on."""
        self.refuse(why)
        if self.call:
            self.call.problem = self.call.problem or why

    @property
    def succeeded(self) -> bool:
        """Whether the application got a reply that is no error."""
        return self.reply is not None and 200 <= self.reply.status < 300

    @cached_property
    def message(self) -> Message:
        """The reply, read."""
        reply = self.reply
        assert reply, "there is no reply yet"
        if reply.error and not reply.body:
            return Message().end(Ending.FAILED, reply.error)
        return read_reply(self.request.format, reply.status, reply.content_type, reply.body)

    @cached_property
    def usage(self) -> Usage:
        """What the first reply used. A step that replaces the reply does not change that."""
        assert self.reply, "there is no reply yet"
        # Providers do not charge for what they refuse, or for what never reached them.
        is_free = self.reply.status >= 300 or _NOT_CONNECTED.search(self.reply.error or "")
        return self.message.usage or (Usage(0, 0, 0.0) if is_free else Usage())

    def price(self, cost_usd: float | None) -> None:
        """Add the cost to `usage`, unless the provider stated one."""
        if self.usage.cost_usd is None:
            self.usage = replace(self.usage, cost_usd=cost_usd)


class Step:
    """Something that is done to every request. `before` runs in order, and `after` in reverse.

    A step that answers in `before` ends the way: nothing is sent, and the later steps see nothing.
    """

    def before(self, exchange: Exchange) -> None:
        """May `change`, `answer` or `refuse`, or set `hold` to get the reply first."""

    def after(self, exchange: Exchange) -> None:
        """May `answer` or `refuse` if the reply was held. Otherwise the application has it."""
