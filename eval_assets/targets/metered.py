"""What calls to an application share: waiting out rate limits, prices, and the run's caps."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import tenacity

from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.responses import Response, Usage
from eval_assets.models.failures import RateLimited
from eval_assets.models.meter import Meter, price_of
from eval_assets.targets.protocol import Caller, Request

MAX_ATTEMPTS = 8
LONGEST_WAIT_SECONDS = 300
_BACK_OFF = tenacity.wait_exponential(multiplier=0.5, max=30) + tenacity.wait_random(0, 0.25)


@dataclass(frozen=True)
class Metered:
    """Only calls that reach a model are `paid`, and only those count against the caps."""

    caller: Caller
    meter: Meter
    models: list[str]
    paid: bool

    async def start(self) -> None:
        await self.caller.start()
        for model in self.models:  # loading prices later would add to the latency of open calls
            price_of(model, 0, 0, self.meter.prices)

    async def check_stubs(self, stubs: Mapping[str, Any]) -> None:
        await self.caller.check_stubs(stubs)

    async def close(self) -> None:
        await self.caller.close()

    async def ask(self, request: Request) -> Response:
        try:  # setting up retries costs more than a fast call, so it waits for a refusal
            return await self._attempt(request)
        except RateLimited as refusal:
            if not _is_worth_waiting(refusal):
                raise
            await asyncio.sleep(refusal.retry_after)
        retrying = tenacity.AsyncRetrying(
            retry=tenacity.retry_if_exception(_is_worth_waiting),
            wait=_pause,
            stop=tenacity.stop_after_attempt(MAX_ATTEMPTS - 1),
            reraise=True,
        )
        return await retrying(self._attempt, request)

    async def _attempt(self, request: Request) -> Response:
        if not self.paid:
            return await self.caller.ask(request)
        self.meter.admit()
        try:
            response = await self.caller.ask(request)
        except CannotEvaluate as error:
            self.meter.record(cost_usd=0.0 if isinstance(error, RateLimited) else None)
            raise
        used = response.usage or Usage()
        cost = self.meter.record(
            request.model,
            used.input_tokens,
            used.output_tokens,
            cost_usd=used.cost_usd,
            total_tokens=used.total_tokens,
        )
        return replace(response, usage=replace(used, cost_usd=cost))


def _is_worth_waiting(error: BaseException) -> bool:
    return isinstance(error, RateLimited) and error.retry_after <= LONGEST_WAIT_SECONDS


def _pause(state: tenacity.RetryCallState) -> float:
    error = state.outcome and state.outcome.exception()
    assert isinstance(error, RateLimited)  # nothing else is retried
    return error.retry_after or _BACK_OFF(state)
