"""What a call costs: the project's own prices, else the table bundled with `genai-prices`."""

from collections.abc import Mapping

from eval_assets.project.sections.spending import Price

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
