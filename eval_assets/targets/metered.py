"""What calls to an application share: waiting out rate limits, prices, and the run's caps."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.responses import Response, Usage
from eval_assets.models.failures import RateLimited
from eval_assets.models.meter import FREE, Meter, price_of
from eval_assets.models.retries import retried
from eval_assets.targets.protocol import Caller, Request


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
            price_of(model, Usage(0, 0), self.meter.prices)

    async def check_stubs(self, stubs: Mapping[str, Any]) -> None:
        await self.caller.check_stubs(stubs)

    async def close(self) -> None:
        await self.caller.close()

    async def ask(self, request: Request) -> Response:
        return await retried(partial(self._attempt, request))

    async def _attempt(self, request: Request) -> Response:
        if not self.paid:
            return await self.caller.ask(request)
        self.meter.admit()
        try:
            response = await self.caller.ask(request)
        except CannotEvaluate as error:
            self.meter.record(usage=FREE if isinstance(error, RateLimited) else Usage())
            raise
        used = response.usage or Usage()
        cost = self.meter.record(request.model, used)
        return replace(response, usage=replace(used, cost_usd=cost))
