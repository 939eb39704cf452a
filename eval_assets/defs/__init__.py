"""Assets, checks, jobs, the schedule and the sensor. No other package imports Dagster."""

from eval_assets.defs.factory import build_definitions

__all__ = ["build_definitions"]
