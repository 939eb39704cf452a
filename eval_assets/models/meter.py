"""What calls cost, and stopping a run at its caps."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass, field

from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.results import Spend
from eval_assets.project.settings import Caps, Price

CHARACTERS_PER_TOKEN = 4  # for estimates, before there is a count
_MILLION = 1_000_000


def price_of(
    model: str | None,
    input_tokens: int | None,
    output_tokens: int | None,
    overrides: Mapping[str, Price] | None = None,
) -> float | None:
    """US dollars, or `None` when the model is unpriced or a count is unknown. Uses no network."""
    if not model or input_tokens is None or output_tokens is None:
        return None
    if overrides and (price := overrides.get(model)):
        return (input_tokens * price.input + output_tokens * price.output) / _MILLION

    import genai_prices

    usage = genai_prices.Usage(input_tokens=input_tokens, output_tokens=output_tokens)
    # Gateways name models as "provider/model".
    for name in dict.fromkeys((model, model.rpartition("/")[2])):
        try:
            return float(genai_prices.calc_price(usage, name).total_price)
        except LookupError:
            continue
    return None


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
        self._account = _Account(spent.calls, spent.priced_usd)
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

    def record(
        self,
        model: str | None = None,
        input_tokens: int | None = None,
        output_tokens: int | None = None,
        *,
        cost_usd: float | None = None,
        total_tokens: int | None = None,
    ) -> float | None:
        """Count one call and return its cost: `cost_usd`, else its price, else unknown."""
        if cost_usd is None:
            cost_usd = price_of(model, input_tokens, output_tokens, self.prices)
        tokens = total_tokens or (input_tokens or 0) + (output_tokens or 0)
        call = Spend(1, tokens, cost_usd or 0.0, int(cost_usd is None))
        with self._account.lock:
            self._account.usd += call.priced_usd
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
