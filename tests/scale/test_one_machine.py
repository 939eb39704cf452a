import os
import signal

from tests.conftest import cli
from tests.mock_endpoint import MockEndpoint
from tests.scale.cluster import wait_until
from tests.scale.conftest import CASES, calls, graded, started, verdict


def run(root, env=None):
    return cli("run", "--json", "--project", root, env=env)


def test_a_split_run_equals_a_whole_one_and_fits_the_same_caps(shop, judge):
    whole = shop("whole")
    expected = run(whole, {"PYTHONPROFILEIMPORTTIME": "1"})
    spend = expected.json["spend"]
    assert len(graded(whole)) == 2 * CASES
    assert {row[3] for row in graded(whole)} == {"passed", "failed"}
    imported = {line.rpartition("|")[2].strip() for line in expected.err.splitlines()}
    assert "dagster" in imported
    assert not imported & {"celery", "dagster_celery", "dagster_postgres", "psycopg", "psycopg2"}

    # The cap leaves no call to spare, and three shards cannot be even.
    exact = {"calls": spend["targets"]["calls"] + spend["judge"]["calls"]}
    split = shop("split", shards=3, caps=exact)
    finished = run(split)
    assert verdict(finished) == verdict(expected)
    assert finished.json["spend"] == spend
    assert graded(split) == graded(whole)
    assert len(calls(split)) == 2 * CASES
    assert judge.most_in_flight <= 3
    assert "DEBUG" not in finished.err
    assert not list((split / ".state" / "dagster" / "storage").rglob("*"))


def test_a_killed_shard_is_retried_and_its_calls_still_count(shop):
    root = shop("shop", shards=2)
    (root / "trap").touch()
    with started(root) as finish:
        wait_until((root / "trapped").exists)
        os.kill(int((root / "trapped").read_text().split()[1]), signal.SIGKILL)
        finished = finish()
    assert len({row[:3] for row in graded(root)}) == len(graded(root)) == 2 * CASES
    assert {row[3] for row in graded(root)} == {"passed", "failed"}
    made = [call for _, call in calls(root)]
    assert made.count("large Where is order 7") == 2
    assert made.count("small Where is order 7") == 1  # the finished tier was kept
    assert finished.json["spend"]["targets"]["calls"] >= len(made) > 2 * CASES


def test_the_cap_and_the_limit_in_flight_hold_across_shards(shop):
    with MockEndpoint(delay=0.2) as model:
        target = {"prompt": "prompt.md", "base_url": model.url, "concurrency": 2}
        root = shop("shop", target, shards=3, caps={"calls": 20})
        (root / "prompt.md").write_text("{{input}}")
        finished = run(root)
    assert len(model.requests) == finished.json["spend"]["targets"]["calls"] == 20
    assert model.most_in_flight <= 2
    assert finished.code == 2
    assert "cap of 20 model calls" in finished.out


def test_celery_without_its_servers_is_refused_by_name(shop):
    finished = run(shop("shop", shards=2, executor="celery"), {"EVAL_ASSETS_REDIS_URL": ""})
    assert finished.code == 2
    assert "`executor: celery` needs" in finished.json["error"]
