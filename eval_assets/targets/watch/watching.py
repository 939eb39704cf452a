"""Watching one target or command: whose each request is, its way through the steps, and the sum."""

import asyncio
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from eval_assets.core.errors import describe
from eval_assets.core.seen import Seen
from eval_assets.models.wire import read_request
from eval_assets.targets.watch.exchange import Exchange, Provenance, RawReply, Step, WatchedCall

_STRAGGLERS_SECONDS = 2.0


@dataclass
class SitesAsked:
    """The sites under which requests were made."""

    answered: set[str] = field(default_factory=set)
    failed: set[str] = field(default_factory=set)

    def add(self, exchange: Exchange) -> None:
        (self.answered if exchange.succeeded else self.failed).update(exchange.source.sites)

    def among(self, ran: Iterable[str]) -> Seen:
        """A site whose every request failed is not reached: what passed was a fallback."""
        return Seen(sites=list(self.answered), silent_sites=list(set(ran) - self.failed))


@dataclass
class Witness(Step):
    """Counts requests, and keeps their models."""

    sites: SitesAsked = field(default_factory=SitesAsked)  # of the requests that belong to no case
    asked_for: set[str] = field(default_factory=set)
    sent_to: set[str] = field(default_factory=set)
    requests: int = 0
    replayed: int = 0

    def after(self, exchange: Exchange) -> None:
        if exchange.call is None:
            self.sites.add(exchange)
        self.asked_for.update(filter(None, [exchange.asked.model]))
        if exchange.sent or not exchange.refused:
            self.sent_to.update(filter(None, [exchange.request.model]))
            self.requests += exchange.sent
            self.replayed += not exchange.sent


class Watch:
    """Shims, the relay and prompt targets all hand their requests to `begin` and `finish`."""

    def __init__(self, steps: Sequence[Step] = ()) -> None:
        self.steps = steps
        self.sees = False  # whether there is any way for requests to reach this watch
        self.has_seen_requests = False
        self.has_seen_tools = False  # whether a request has offered any
        self.ran: set[str] = set()  # the sites that ran outside any case
        self.files: set[str] = set()
        self.requests_sent = 0
        self._calls: dict[str, WatchedCall] = {}  # by the id that the target was given
        self._running: dict[str, tuple[str, bool]] = {}  # each one's process, and if it is alone
        self._open: set[Exchange] = set()
        self._none_open = asyncio.Event()

    @contextmanager
    def during(self, call: WatchedCall, id: str, process: str, *, alone: bool) -> Iterator[None]:
        """The target is working on this call, under this id."""
        call.begin_attempt()
        self._calls[id], self._running[id] = call, (process, alone)
        try:
            yield
        finally:
            del self._running[id]

    def begin(
        self,
        url: str,
        body: bytes,
        *,
        call: str = "",
        process: str = "",
        source: Provenance | None = None,
    ) -> Exchange | None:
        """Take a POST through the steps. None if it is not a model's, and is to be left alone.

        Unless the exchange then has a `reply`, send its `request` and call `finish`.
        """
        request = read_request("POST", url, body)
        if request is None:
            return None
        self.sees = self.has_seen_requests = True
        self.has_seen_tools |= bool(request.tools)
        exchange = Exchange(request, request, self._whose(call, process), source or Provenance())
        if exchange.call:
            exchange.call.exchanges.append(exchange)
            exchange.turn = exchange.call.turn
        for step in self.steps:
            with self._guarding(exchange):
                step.before(exchange)
            if exchange.reply:
                self._go_back(exchange)
                return exchange
            exchange.steps.append(step)
        exchange.sent = True
        self.requests_sent += 1
        self._open.add(exchange)
        self._none_open.clear()
        return exchange

    def finish(self, exchange: Exchange, reply: RawReply) -> None:
        """Take the reply back through the steps. If it was held, deliver `exchange.reply`."""
        if exchange in self._open:
            self._open.remove(exchange)
            exchange.answer(reply)
            self._go_back(exchange)
            if not self._open:
                self._none_open.set()

    def note_run(self, sites: Iterable[str], process: str) -> None:
        """These sites ran, in a call that the shim does not know of."""
        call = self._alone_in(process)
        (call.ran if call else self.ran).update(sites)

    async def settle(self) -> None:
        """Once the calls are over: wait a little for requests that run on in the background."""
        if self._open:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._none_open.wait(), _STRAGGLERS_SECONDS)
        for exchange in list(self._open):
            self.finish(exchange, RawReply(0, error="none had come when the cases ended"))
        self._calls.clear()

    def _whose(self, id: str, process: str) -> WatchedCall | None:
        # A thread that outlives the call which started it still carries that call's id.
        if id not in self._running and (only := self._alone_in(process)):
            return only
        if id not in self._calls:
            for other, (where, _) in self._running.items():
                self._calls[other].unplaced |= where == process
        return self._calls.get(id)

    def _alone_in(self, process: str) -> WatchedCall | None:
        alone = (id for id, place in self._running.items() if place == (process, True))
        return self._calls.get(next(alone, ""))

    def _go_back(self, exchange: Exchange) -> None:
        for step in reversed(exchange.steps):
            with self._guarding(exchange):
                step.after(exchange)

    @contextmanager
    def _guarding(self, exchange: Exchange) -> Iterator[None]:
        """A fault in a step must not let the request go by unseen and uncapped."""
        try:
            yield
        except Exception as error:
            exchange.fail(describe(error))


def merged(parts: Sequence[Seen]) -> Seen:
    """What several passes or shards saw, as one."""

    def union(lists: Iterable[Iterable[str]]) -> list[str]:
        return sorted({item for listed in lists for item in listed})

    sites = union(part.sites for part in parts)
    tiers = union(part.sent_models for part in parts)
    return Seen(
        sites=sites,
        silent_sites=sorted(set(union(part.silent_sites for part in parts)) - set(sites)),
        idle_cases=union(part.idle_cases for part in parts),
        canned=union(part.canned for part in parts),
        files=union(part.files for part in parts),
        built=union(part.built for part in parts),
        shipped_models=union(part.shipped_models for part in parts),
        sent_models={
            tier: union(part.sent_models.get(tier, ()) for part in parts) for tier in tiers
        },
        calls=sum(part.calls for part in parts),
        requests=sum(part.requests for part in parts),
        replayed=sum(part.replayed for part in parts),
        replies_from=min(filter(None, (part.replies_from for part in parts)), default=None),
        recordings=next(filter(None, (part.recordings for part in parts)), None),
    )
