import asyncio
import pickle
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from eval_assets.judges import estimate_judge_calls, estimate_probe, run_faithfulness_probe
from eval_assets.models.meter import Meter
from eval_assets.project.settings import Caps
from eval_assets.project.state import State
from tests.judges.scripted import GENERATION, PROTOCOLS, case, grade, judge_at, statuses
from tests.mock_endpoint import MockEndpoint, Reply

CASES = [case("Acme"), case("Globex", output="Globex sells rockets.")]


@pytest.fixture
def server():
    with MockEndpoint() as server:
        yield server


@pytest.fixture
def run(server, tmp_path):
    """Grades with a new judge on the same state. Gives the checks, and the requests they took."""

    def run(cases=CASES, *, cached=True, **options):
        server.requests.clear()
        with judge_at(server, state=State(tmp_path), **options) as judge:
            return grade(judge, cases, GENERATION, cached=cached), len(server.requests)

    return run


@pytest.fixture
def database(tmp_path):
    return tmp_path / "caches" / "judge" / "cache.db"


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_a_second_run_sends_nothing(run, protocol):
    first, _ = run(protocol=protocol)
    assert run(protocol=protocol) == (first, 0)


@pytest.mark.parametrize("change", [{"model": "other"}, {"parameters": {"seed": 1}}])
def test_another_judge_is_not_answered_from_the_cache(run, change):
    first = run()
    assert run(**change) == first


def test_an_uncached_grading_neither_reads_nor_writes(run):
    first = run(cached=False)
    assert run() == first
    assert run(cached=False) == first


def test_an_invalid_reply_is_not_kept(run, server):
    server.script = lambda request: request.step == "faithfulness" and Reply({"verdicts": []})
    assert statuses(run()[0]).count("errored") == 2
    server.script = None
    rows, requests = run()
    assert (statuses(rows), requests) == (["passed", "passed", "failed", "passed"], 2)


def test_a_run_that_was_stopped_pays_for_nothing_twice(run):
    _, before = run(meter=Meter(Caps(calls=7)))
    _, after = run()
    assert (before, after) == (7, 3)


@pytest.mark.parametrize("damage", ['{"verdicts": [{"verd', "{}", '{"verdicts": []}', b"\xff", 7])
def test_a_corrupt_entry_is_asked_for_again_and_replaced(run, database, damage):
    first = run()
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("UPDATE Cache SET value = ?", [damage])
    assert run() == first
    assert run()[1] == 0


def test_an_entry_is_never_unpickled(run, database, tmp_path):
    class Touch:
        def __reduce__(self):
            return Path.touch, (tmp_path / "touched",)

    first = run()
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("UPDATE Cache SET mode = 4, value = ?", [pickle.dumps(Touch())])
    assert run() == first
    assert not (tmp_path / "touched").exists()


@pytest.mark.parametrize("kept", [0, 4096])
def test_a_corrupt_file_is_started_again(run, database, kept):
    first = run()
    whole = database.read_bytes()
    database.write_bytes(whole[:kept] + b"x" * (len(whole) - kept))
    assert run() == first
    run()
    assert run()[1] == 0


def test_a_cache_that_cannot_be_written_costs_no_score(run, tmp_path, caplog):
    (tmp_path / "caches").write_text("a file is in the way")
    assert statuses(run()[0]) == ["passed", "passed", "failed", "passed"]
    assert "not being saved" in caplog.text


def test_identical_prompts_are_sent_once_across_tiers_threads_and_loops(server):
    async def from_a_running_loop(judge, output):
        return grade(judge, [case(output=output)] * 3)

    server.delay = 0.05
    with judge_at(server) as judge, ThreadPoolExecutor(2) as pool:
        calls = [from_a_running_loop(judge, output) for output in ("Acme, 1999.", "Acme, 2015.")]
        std, deep = pool.map(asyncio.run, calls)
    assert (statuses(std), statuses(deep)) == (["passed"] * 3, ["failed"] * 3)
    steps = sorted(request.step for request in server.requests)
    assert steps == ["claims", "claims", "faithfulness", "faithfulness", "truths"]


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_the_plan_counts_the_calls_that_a_run_makes(server, protocol):
    std = [case(f"Firm{number}") for number in range(5)]
    deep = [case(each.id, output=f"In 1999, {each.id} was founded.") for each in std]
    with judge_at(server, protocol) as judge:
        run_faithfulness_probe(judge)
        grade(judge, std + deep, GENERATION)
    planned = [*std, case("Skipped", judged=False)]
    plan = estimate_judge_calls(judge.settings, GENERATION, planned, 2)
    plan += estimate_probe(judge.settings)
    assert plan.calls == judge.spend.calls == len(server.requests)
    assert 0.5 < plan.cost_usd / judge.spend.cost_usd < 3
