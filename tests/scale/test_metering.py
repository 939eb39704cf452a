from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from eval_assets.core.responses import Usage
from eval_assets.core.results import Spend
from eval_assets.evaluation.calling import call_targets
from eval_assets.evaluation.planning import Selection, plan_run, problem_of
from eval_assets.models.meter import CapReached
from eval_assets.run.folder import Run, Shard
from eval_assets.run.metering import meter_for, narrowed, total_spend


def opened(root):
    return Run.open(root, f"run-{hash(root)}")


def test_shards_together_make_exactly_the_calls_that_are_left(make_project):
    run = opened(make_project(settings={"caps": {"calls": 60}}))

    def spend(number):
        meter = meter_for(run, Shard(number, 4), "judge", already=Spend(calls=10)).share()
        with suppress(CapReached):
            while True:
                meter.admit()
                meter.record(usage=Usage(cost_usd=0.25, total_tokens=2))
        return meter.spend

    with ThreadPoolExecutor() as pool:
        spent = sum(pool.map(spend, range(4)), Spend())
    assert spent == total_spend(run, "judge") == Spend(50, 100, 12.5)


def test_one_shard_may_spend_the_whole_cap_and_a_retry_gets_no_more(make_project):
    run = opened(make_project(settings={"caps": {"usd": 1}}))
    meter = meter_for(run, Shard(0, 4))
    for _ in range(4):
        meter.admit()
        meter.record(usage=Usage(cost_usd=0.25))
    for number in (0, 1):
        with pytest.raises(CapReached, match=r"caps\.usd"):
            meter_for(run, Shard(number, 4)).admit()


def test_a_call_that_died_with_its_shard_has_an_unknown_cost(make_project):
    run = opened(make_project())
    meter_for(run, Shard(0, 2)).admit()
    assert total_spend(run, "judge").row() == {"calls": 1, "tokens": 0, "cost_usd": None}


@pytest.mark.parametrize(("shards", "limit"), [(1, 8), (3, 8), (8, 3), (5, 1)])
def test_shards_divide_the_limit_in_flight_and_leave_no_case_out(shards, limit):
    parts = [part for n in range(shards) if (part := narrowed(Shard(n, shards), limit))]
    assert sum(in_flight for _, in_flight in parts) == limit
    assert [case for shard, _ in parts for case in shard.of(list(range(7)))] == list(range(7))


def test_a_worker_that_cannot_call_the_target_does_not_grade_recordings(shop, monkeypatch):
    run = opened(shop("shop", {"python": "app:answer", "when_env": "SHOP_IS_UP"}))
    monkeypatch.setenv("SHOP_IS_UP", "1")
    [job] = plan_run(run, Selection())
    monkeypatch.delenv("SHOP_IS_UP")
    call_targets(run, Shard(0, 2))
    assert "SHOP_IS_UP must be set" in problem_of(run, job).cause
