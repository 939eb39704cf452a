"""Sharing a run's caps among its stages and shards."""

from eval_assets.endpoints.meter import Meter
from eval_assets.records.results import Spend
from eval_assets.stages.run import Run, Shard


def total_spend(run: Run, stage: str) -> Spend:
    return sum(run.files.all_in(f"spend/{stage}", Spend), Spend())


def meter_for(run: Run, shard: Shard, *, already: Spend = Spend()) -> Meter:
    """A shard may use its part of what is left, so the shards together stay within the caps."""
    settings = run.project.settings
    caps = settings.caps
    calls_left = max(caps.calls - already.calls, 0)
    own_calls = (calls_left + shard.number) // shard.total
    own_usd = max(caps.usd - already.priced_usd, 0) / shard.total
    others = Spend(calls=caps.calls - own_calls, priced_usd=caps.usd - own_usd)
    return Meter(caps, settings.prices, spent=others)


def narrowed(shard: Shard, in_flight: int) -> tuple[Shard, int] | None:
    """The shard and its part of a limit on requests in flight. None if there is none for it."""
    total = min(shard.total, in_flight)
    if shard.number >= total:
        return None
    return Shard(shard.number, total), (in_flight + shard.number) // total
