"""`budgets`: what the application may spend in production."""

from pydantic import NonNegativeFloat

from eval_assets.project.schema import Model


class Budgets(Model):
    daily_usd: NonNegativeFloat | None = None
