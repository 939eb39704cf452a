from concurrent.futures import ThreadPoolExecutor

import pytest

from eval_assets.core.responses import Usage
from eval_assets.core.results import Spend
from eval_assets.models.meter import CapReached, Meter, price_of
from eval_assets.project.settings import Caps, Price

PRICES = {"ours": Price(input=1, output=2)}


def test_prices_come_from_the_project_then_from_the_bundled_table():
    assert price_of("ours", Usage(1_000_000, 500_000), PRICES) == 2
    assert price_of("gpt-4o", Usage(1_000_000, 0), PRICES) == 2.5
    assert price_of("gateway/gpt-4o", Usage(1_000_000, 0)) == 2.5
    assert price_of("gpt-4o", Usage(1_000_000, 0), {"gpt-4o": Price(input=0, output=0)}) == 0


def test_cached_and_thinking_tokens_have_their_own_rates():
    cached = Usage(1000, 0, cache_read_tokens=800)
    assert price_of("gpt-4.1", cached) == pytest.approx(0.0008)
    assert price_of("ours", cached, PRICES) == pytest.approx(0.001)
    cheaper = {"ours": Price(input=1, output=2, cache_read=0.25)}
    assert price_of("ours", cached, cheaper) == pytest.approx(0.0004)
    written = Usage(1000, 0, cache_write_tokens=1000, cache_write_1h_tokens=400)
    assert price_of("claude-haiku-4-5", written) == pytest.approx(0.0006 * 1.25 + 0.0004 * 2)
    assert price_of("ours", Usage(20, 30, total_tokens=9050), PRICES) == pytest.approx(0.01808)


def test_the_provider_sets_the_price():
    model, usage = "llama-3.3-70b-versatile", Usage(1_000_000, 0)
    assert price_of(model, usage) is None
    at_groq = price_of(model, usage, url="https://api.groq.com/openai/v1")
    assert at_groq == price_of(f"groq/{model}", usage) == pytest.approx(0.59)


def test_many_short_requests_do_not_pay_the_rate_of_a_long_one():
    one = price_of("gemini-2.5-pro", Usage(1000, 100))
    many = price_of("gemini-2.5-pro", Usage(1_000_000, 100_000, requests=1000))
    assert many == pytest.approx(1000 * one)


@pytest.mark.parametrize(
    "call", [("no-such-model", Usage(5, 5)), ("ours", Usage(None, 5)), (None, Usage(5, 5))]
)
def test_an_unknown_cost_is_not_zero(call):
    meter = Meter(Caps(), PRICES)
    meter.record("ours", Usage(10, 10))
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
        return shares[number % 2].record("ours", Usage(1, 1))

    with ThreadPoolExecutor(8) as pool:
        refusals = [result for result in pool.map(call, range(200)) if isinstance(result, str)]
    assert len(refusals) == 150
    assert "caps.calls" in refusals[0]
    assert meter.spend.calls == shares[0].spend.calls + shares[1].spend.calls == 50


def test_the_cap_on_spend_counts_earlier_stages():
    meter = Meter(Caps(usd=1), PRICES, spent=Spend(calls=1, priced_usd=0.5))
    meter.admit()
    meter.record("ours", Usage(500_000, 0))
    with pytest.raises(CapReached, match=r"caps\.usd"):
        meter.admit()
