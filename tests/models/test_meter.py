from concurrent.futures import ThreadPoolExecutor

import pytest

from eval_assets.core.results import Spend
from eval_assets.models.meter import CapReached, Meter, price_of
from eval_assets.project.settings import Caps, Price

PRICES = {"ours": Price(input=1, output=2)}


def test_prices_come_from_the_project_then_from_the_bundled_table():
    assert price_of("ours", 1_000_000, 500_000, PRICES) == 2
    assert price_of("gpt-4o", 1_000_000, 0, PRICES) == 2.5
    assert price_of("gateway/gpt-4o", 1_000_000, 0) == 2.5
    assert price_of("gpt-4o", 1_000_000, 0, {"gpt-4o": Price(input=0, output=0)}) == 0


@pytest.mark.parametrize("call", [("no-such-model", 5, 5), ("ours", None, 5), (None, 5, 5)])
def test_an_unknown_cost_is_not_zero(call):
    meter = Meter(Caps(), PRICES)
    meter.record("ours", 10, 10)
    assert meter.record(*call) is None
    assert meter.spend.cost_usd is None


def test_the_cap_on_calls_is_exact_across_threads_and_shares():
    meter = Meter(Caps(calls=50), PRICES)
    shares = [meter.share(), meter.share()]

    def call(number):
        try:
            shares[number % 2].admit()
        except CapReached as reached:
            return str(reached)
        return shares[number % 2].record("ours", 1, 1)

    with ThreadPoolExecutor(8) as pool:
        refusals = [result for result in pool.map(call, range(200)) if isinstance(result, str)]
    assert len(refusals) == 150
    assert "caps.calls" in refusals[0]
    assert meter.spend.calls == shares[0].spend.calls + shares[1].spend.calls == 50


def test_the_cap_on_spend_counts_earlier_stages():
    meter = Meter(Caps(usd=1), PRICES, spent=Spend(calls=1, priced_usd=0.5))
    meter.admit()
    meter.record("ours", 500_000, 0)
    with pytest.raises(CapReached, match=r"caps\.usd"):
        meter.admit()
