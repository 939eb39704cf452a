"""`caps` and `prices`: what a run of the evals may spend, and what models cost."""

from pydantic import NonNegativeFloat, NonNegativeInt

from eval_assets.project.schema import Model


class Caps(Model):
    """For a whole run: hosted judge requests and calls to targets that use a model."""

    calls: NonNegativeInt = 20_000
    usd: NonNegativeFloat = 25.0


class Price(Model):
    """US dollars for a million tokens."""

    input: NonNegativeFloat
    output: NonNegativeFloat
