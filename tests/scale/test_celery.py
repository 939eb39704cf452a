import os
import signal

import pytest

from tests.conftest import cli
from tests.scale.cluster import running_cluster, wait_until
from tests.scale.conftest import CASES, calls, graded, started, verdict

pytestmark = pytest.mark.servers
SPLIT = {"shards": 2, "executor": "celery", "worker_timeout": 9}


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with running_cluster(tmp_path_factory.mktemp("workers")) as running:
        yield running


def run(root, env=None):
    return cli("run", "--json", "--project", root, env=env)


def test_two_workers_give_the_results_of_one_process_and_store_no_address(cluster, shop):
    cluster.have_workers("a", "b")
    whole, split = shop("whole"), shop("split", **SPLIT)
    expected, finished = run(whole), run(split, cluster.env)
    assert verdict(finished) == verdict(expected)
    assert finished.json["spend"] == expected.json["spend"]
    assert graded(split) == graded(whole)
    assert len(calls(split)) == len(graded(split)) == 2 * CASES
    assert {worker for worker, _ in calls(split)} <= {"a", "b"}

    tables = cluster.postgres.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    stored = "".join(str(cluster.postgres.execute(f"SELECT * FROM {name}")) for (name,) in tables)
    assert "shard_of_responses[2_of_2]" in stored
    files = [path for path in [*split.rglob("*"), *cluster.logs.iterdir()] if path.is_file()]
    written = "".join(path.read_text(errors="replace") for path in files)
    for password in (cluster.redis.password, cluster.postgres.password):
        assert password not in stored + written + finished.out + finished.err


@pytest.mark.parametrize("victim", ["worker", "its child"])
def test_a_run_outlives_a_killed_worker(cluster, shop, victim):
    cluster.have_workers("a", "b")
    whole, split = shop("whole"), shop("split", **SPLIT)
    (split / "trap").touch()
    with started(split, cluster.env) as finish:
        wait_until((split / "trapped").exists)
        worker, child = (split / "trapped").read_text().split()
        if victim == "worker":
            cluster.kill(worker)
        else:
            os.kill(int(child), signal.SIGKILL)
        expected, finished = run(whole), finish()
    assert verdict(finished) == verdict(expected)
    assert graded(split) == graded(whole)
    made = [call for _, call in calls(split)]
    assert made.count("large Where is order 7") == 2
    assert made.count("small Where is order 7") == 1


def test_a_run_with_no_worker_ends_and_says_so(cluster, shop):
    for name in list(cluster.workers):
        cluster.kill(name)
    finished = run(shop("shop", **SPLIT | {"worker_timeout": 0.5}), cluster.env)
    assert finished.code == 2
    assert "no Celery worker" in finished.json["error"]


@pytest.mark.parametrize("variable", ["EVAL_ASSETS_REDIS_URL", "EVAL_ASSETS_POSTGRES_URL"])
def test_a_wrong_password_is_not_repeated(cluster, shop, variable):
    wrong = cluster.env[variable].replace(":made-up-", ":mistaken-")
    finished = run(shop("shop", **SPLIT), cluster.env | {variable: wrong})
    assert finished.code == 2
    assert variable in finished.json["error"]
    assert "mistaken-" not in finished.out + finished.err
