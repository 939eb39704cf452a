"""What calls cost, and stopping a run at its caps."""

import threading
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.responses import Usage
from eval_assets.core.results import Spend
from eval_assets.project.settings import Caps, Price

CHARACTERS_PER_TOKEN = 4  # for estimates, before there is a count
FREE = Usage(cost_usd=0.0)  # a request that was refused, or never arrived
_MILLION = 1_000_000


def price_of(
    model: str | None,
    usage: Usage,
    overrides: Mapping[str, Price] | None = None,
    url: str | None = None,
) -> float | None:
    """US dollars, or `None` when the model is unpriced or a count is unknown. Uses no network.

    `url` is where the request went: one model has different prices at different providers.
    """
    sent, total = usage.input_tokens, usage.tokens
    if not model or sent is None or total is None:
        return None
    received = total - sent  # What a total holds beyond its parts is thinking, billed as output.
    read, written = usage.cache_read_tokens or 0, usage.cache_write_tokens or 0
    if overrides and (price := overrides.get(model)):
        cached = read * price.cache_read + written * price.cache_write
        return ((sent - read - written) * price.input + cached + received * price.output) / _MILLION

    import genai_prices

    counts = {
        "input_tokens": sent,
        "output_tokens": received,
        "cache_read_tokens": read,
        "cache_write_tokens": written,
        "cache_write_1h_tokens": usage.cache_write_1h_tokens or 0,
    }
    # Some models charge more for each token of a long request, so a sum is priced as its average.
    requests = usage.requests or 1
    each = genai_prices.Usage(**{name: count / requests for name, count in counts.items()})
    for name, provider in _listings(model, url):
        try:
            return requests * float(genai_prices.calc_price(each, name, **provider).total_price)
        except LookupError:
            continue
    return None


def _listings(model: str, url: str | None) -> Iterator[tuple[str, dict[str, Any]]]:
    """Where the price may be listed, from the most exact."""
    if url:
        yield model, {"provider_api_url": url.partition("?")[0]}
    provider, slash, name = model.partition("/")  # as gateways name models
    if slash:
        yield name, {"provider_id": provider}
    yield model, {}
    if slash:
        yield model.rpartition("/")[2], {}


class CapReached(CannotEvaluate):
    """The run has made as many calls, or spent as much, as its settings allow."""


@dataclass
class _Account:
    """What counts against the caps. A call counts from the moment it is admitted."""

    calls: int
    usd: float
    lock: threading.Lock = field(default_factory=threading.Lock)
    refusals: list[str] = field(default_factory=list)


class Meter:
    """Call `admit` before each paid call and `record` after it, from any thread.

    The cap on calls is exact. A call's cost is known only when it ends, so the calls then in
    flight can pass the cap on spend. `spent` is what earlier stages of the run have used.
    """

    def __init__(
        self,
        caps: Caps | None = None,
        prices: Mapping[str, Price] | None = None,
        *,
        spent: Spend = Spend(),
    ) -> None:
        self.caps = caps or Caps()
        self.prices = prices or {}
        self._account = _Account(spent.calls, spent.capped_usd)
        self._parent: Meter | None = None
        self._spend = Spend()

    @property
    def spend(self) -> Spend:
        """What was recorded here and on this meter's shares."""
        return self._spend

    @property
    def refusals(self) -> list[str]:
        """Why each call that `admit` turned away was refused."""
        return self._account.refusals

    def share(self) -> "Meter":
        """A meter for one part of the run: it has its own `spend`, under the same caps."""
        part = Meter(self.caps, self.prices)
        part._account, part._parent = self._account, self
        return part

    def admit(self) -> None:
        account, caps = self._account, self.caps
        with account.lock:
            if account.calls >= caps.calls:
                raise self._refuse(f"{caps.calls:,} model calls", "calls")
            # A cap of zero still lets a free or unpriced model through.
            if account.usd and account.usd >= caps.usd:
                raise self._refuse(f"${caps.usd:g}", "usd")
            account.calls += 1

    def release(self) -> None:
        """Take back an `admit` whose call was never made."""
        with self._account.lock:
            self._account.calls -= 1

    def record(
        self,
        model: str | None = None,
        usage: Usage = Usage(),
        url: str | None = None,
        estimate: Usage = Usage(),
    ) -> float | None:
        """Count one call and return its cost: the one it states, else its price, else unknown.

        Where it is unknown, the price of `estimate` counts against the cap.
        """
        cost_usd = usage.cost_usd
        if cost_usd is None:
            cost_usd = price_of(model, usage, self.prices, url)
        tokens = usage.tokens or (usage.input_tokens or 0) + (usage.output_tokens or 0)
        estimated = price_of(model, estimate, self.prices, url) if cost_usd is None else None
        call = Spend(1, tokens, cost_usd or 0.0, int(cost_usd is None), estimated or 0.0)
        with self._account.lock:
            self._account.usd += call.capped_usd
            meter: Meter | None = self
            while meter:
                meter._spend += call
                meter = meter._parent
        return cost_usd

    def _refuse(self, cap: str, setting: str) -> CapReached:
        self.refusals.append(
            f"the run reached its cap of {cap}. Raise `caps.{setting}` in settings.yaml, "
            "or run less with --select."
        )
        return CapReached(self.refusals[-1])
