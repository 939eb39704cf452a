"""`eval-assets ui`, with Dagster's real daemon."""

import json
import os
import signal
import subprocess
import urllib.request

import dagster as dg
import pytest
import tenacity

from tests.conftest import EVAL_ASSETS, binding, cli, component
from tests.pipeline.running import deepeval_results
from tests.servers import free_port

pytestmark = pytest.mark.servers
SCHEDULES = "{repositoriesOrError {... on RepositoryConnection {nodes {schedules {cronSchedule}}}}}"
eventually = tenacity.retry(
    stop=tenacity.stop_after_delay(240), wait=tenacity.wait_fixed(1), reraise=True
)


def test_a_dropped_file_starts_one_run_and_covers_its_cell(make_project, tmp_path):
    components = [component("first"), component("second")]
    bindings = [binding("first", results="results/first/*")]
    # A schedule that cannot tick during the test.
    settings = {"schedule": "0 0 29 2 *"}
    root, port = make_project(components, bindings, settings), free_port()

    def drop(name):
        (root / "results" / name).mkdir(parents=True)
        (root / "results" / name / "run.json").write_text(deepeval_results(len(name)))

    @eventually
    def runs_end(expected):
        with dg.DagsterInstance.from_config(str(root / ".state" / "dagster")) as instance:
            assert [run.status.value for run in instance.get_runs()] == expected

    @eventually
    def schedule_is(cron):
        body = json.dumps({"query": SCHEDULES}).encode()
        asking = urllib.request.Request(
            f"http://127.0.0.1:{port}/graphql", body, {"Content-Type": "application/json"}
        )
        with urllib.request.urlopen(asking) as answer:
            assert cron in answer.read().decode()

    def score():
        return cli("audit", "--json", "--project", root).json["coverage_score"]

    command = [EVAL_ASSETS, "ui", "--port", str(port)]
    with subprocess.Popen(command, cwd=tmp_path, start_new_session=True) as server:
        try:
            eventually(urllib.request.urlopen)(f"http://127.0.0.1:{port}/server_info").close()
            twice = cli("ui", "--port", free_port(), cwd=tmp_path)
            assert (twice.code, f"served at http://127.0.0.1:{port}" in twice.err) == (2, True)
            drop("first")
            runs_end(["SUCCESS"])
            assert score() == 0.5

            settings = {"schedule": "30 1 29 2 *"}
            make_project(
                components, [*bindings, binding("second", results="results/second/*")], settings
            )
            drop("second")
            runs_end(["SUCCESS", "SUCCESS"])
            assert score() == 1
            schedule_is(settings["schedule"])
            server.send_signal(signal.SIGINT)
            server.wait(120)
        finally:
            if server.poll() is None:
                os.killpg(server.pid, signal.SIGKILL)
    assert [path.name for path in tmp_path.iterdir()] == ["evals"]
