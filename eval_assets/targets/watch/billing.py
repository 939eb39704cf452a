"""Counting a target's real requests against the run's caps, and pricing them."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

import msgspec

from eval_assets.core.responses import Response, Usage
from eval_assets.models.failures import RateLimited
from eval_assets.models.meter import FREE, CapReached, Meter, price_of
from eval_assets.targets.protocol import Request
from eval_assets.targets.watch.exchange import Exchange, Step
from eval_assets.targets.watch.watching import Watch

_BYTES_PER_TOKEN = 3  # fewer than in prose, so that a cap errs on the safe side


class Pricing(Step):
    """Prices a reply that a step gave, so that a budget holds for it as if it had been sent."""

    def __init__(self, meter: Meter) -> None:
        self._prices = meter.prices

    def after(self, exchange: Exchange) -> None:
        if not exchange.sent:
            request = exchange.request
            exchange.price(price_of(request.model, exchange.usage, self._prices, request.url))


class Billing(Step):
    """The last step: whatever passes it is really sent.

    Until a request has been seen, each call to a `paid` target counts as one. That is all that
    can be known of a target that asks its model in a way that the watch cannot see.
    """

    def __init__(self, meter: Meter, watch: Watch, *, paid: bool) -> None:
        self._meter, self._watch, self._paid = meter, watch, paid
        self._presumed = 0  # calls that were admitted, and are not yet recorded

    def before(self, exchange: Exchange) -> None:
        self._take_back()
        try:
            self._meter.admit()
        except CapReached as cap:
            exchange.fail(str(cap))

    def after(self, exchange: Exchange) -> None:
        request, usage = exchange.request, exchange.usage
        estimate = _by_length(exchange) if usage.tokens is None else Usage()
        exchange.price(self._meter.record(request.model, usage, request.url, estimate))

    async def ask(
        self, ask: Callable[[Request], Awaitable[Response]], request: Request
    ) -> Response:
        """One attempt at a case. What it reports is recorded, unless its requests were."""
        if not self._paid:
            return await ask(request)
        if not self._watch.has_seen_requests:
            self._meter.admit()
            self._presumed += 1
        try:
            response = await ask(request)
        except RateLimited:
            if not self._watch.has_seen_requests:
                self._record(None, FREE)
            raise
        used = response.usage or Usage()
        if used.tokens is None and used.cost_usd is None:
            return response
        if request.call.exchanges or request.call.unplaced:
            return response
        return replace(response, usage=replace(used, cost_usd=self._record(request.model, used)))

    def settle(self) -> None:
        """Once the calls are over, those that said nothing of their use count as unpriced."""
        if self._watch.has_seen_requests:
            self._take_back()
        while self._presumed:
            self._record(None, Usage())

    def _record(self, model: str | None, usage: Usage) -> float | None:
        if self._presumed:
            self._presumed -= 1
        else:
            self._meter.admit()
        return self._meter.record(model, usage)

    def _take_back(self) -> None:
        while self._presumed:
            self._presumed -= 1
            self._meter.release()


def _by_length(exchange: Exchange) -> Usage:
    """For a reply with no counts, such as a stream that did not ask for them."""
    request = exchange.request
    sides = [request.system, request.messages, request.body.get("tools")], exchange.message
    sent, received = (len(msgspec.json.encode(side)) // _BYTES_PER_TOKEN for side in sides)
    return Usage(sent, received)
