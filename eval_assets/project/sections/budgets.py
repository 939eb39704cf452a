"""`budgets`: what the application may spend in production."""

from pydantic import NonNegativeFloat, NonNegativeInt

from eval_assets.project.schema import Model


class Budgets(Model):
    daily_usd: NonNegativeFloat | None = None  # for a UTC day
    tokens: dict[str, NonNegativeInt] = {}  # for one run, by exact workflow name or `_default`
