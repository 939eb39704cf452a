"""Assets, checks, jobs, the schedule and the sensor. No other package imports Dagster."""

from eval_assets.core.bulk import collecting_seldom, spare_from_collecting

with collecting_seldom():  # importing Dagster makes many objects, and no garbage
    from eval_assets.defs.factory import build_definitions

    spare_from_collecting()

__all__ = ["build_definitions"]
