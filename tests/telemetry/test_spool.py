import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from eval_assets.telemetry import configure_telemetry, lost_rows, record_graph_cost
from tests.conftest import REPOSITORY
from tests.telemetry.conftest import spooled

RECORD = "from eval_assets import record_graph_cost as record\n"


def application(code, cwd):
    """Runs with no site-packages, as in an install made with --no-deps."""
    environment = {**os.environ, "PYTHONPATH": str(REPOSITORY)}
    done = subprocess.run(
        [sys.executable, "-S", "-c", RECORD + code],
        cwd=cwd,
        env=environment,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode == 0, done.stderr
    return done


def test_rows_reach_the_project_in_the_working_directory(make_project, tmp_path, monkeypatch):
    monkeypatch.delenv("EVAL_ASSETS_STATE")
    root = make_project()
    application("record('before'); import os; os.chdir('/'); record('after')", tmp_path)
    assert [row["graph"] for row in spooled(root / ".state")] == ["before", "after"]
    assert (root / ".state/spool/.gitignore").read_text() == "*\n"


def test_rows_reach_the_project_that_pyproject_names(make_project, tmp_path, monkeypatch):
    monkeypatch.delenv("EVAL_ASSETS_STATE")
    root = make_project(root=tmp_path / "quality")
    (tmp_path / "pyproject.toml").write_text('[tool.eval-assets]\nproject = "quality"\n')
    (tmp_path / "app").mkdir()
    application("record('g')", tmp_path / "app")
    assert len(spooled(root / ".state")) == 1


def test_with_no_project_no_folder_appears_and_the_loss_is_told(tmp_path, monkeypatch):
    monkeypatch.delenv("EVAL_ASSETS_STATE")
    done = application("for _ in range(3): record('g')", tmp_path)
    assert list(tmp_path.iterdir()) == []
    first, last = done.stderr.splitlines()
    assert "Set EVAL_ASSETS_PROJECT or EVAL_ASSETS_STATE" in first
    assert "3 cost rows were lost" in last


def test_losses_reach_the_spool_once_it_is_writable(state, caplog):
    state.write_text("a file where the folder should be")
    for _ in range(5):
        record_graph_cost("g")
    assert (lost_rows(), len(caplog.messages)) == (5, 1)
    state.unlink()
    record_graph_cost("g")
    record_graph_cost("g")
    assert [row.get("lost_rows") for row in spooled(state)] == [5, None, None]


def test_half_a_row_on_a_full_disk_harms_no_other(state, tmp_path):
    code = """
import resource
record("first")
resource.setrlimit(resource.RLIMIT_FSIZE, (150, 150))
record("torn")
record("next")
"""
    assert "is full" in application(code, tmp_path).stderr
    files = sorted((file.read_text() for file in state.rglob("*.jsonl")), key=len)
    assert [text.count("\n") for text in files] == [2, 1]
    assert '"lost_rows":1' in files[0]
    assert '"graph":"next"' in files[0]


def test_a_deleted_spool_is_made_again(state):
    record_graph_cost("first")
    shutil.rmtree(state)
    record_graph_cost("second")
    assert [row["graph"] for row in spooled(state)] == ["second"]


def test_a_configured_spool_wins(tmp_path, state):
    configure_telemetry(spool=tmp_path / "elsewhere/spool")
    record_graph_cost("g")
    assert (len(spooled(tmp_path / "elsewhere")), spooled(state)) == (1, [])


def test_each_hour_has_its_own_file(state, monkeypatch):
    for now in (7200.0, 10_799.0, 10_800.0):
        monkeypatch.setattr(time, "time", lambda now=now: now)
        record_graph_cost("g")
    files = sorted((state / "spool").glob("*.jsonl"))
    assert [file.read_text().count("\n") for file in files] == [2, 1]


def test_threads_lose_nothing(state):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: record_graph_cost("g", tokens=n), range(4000)))
    assert sorted(row["tokens"] for row in spooled(state)) == list(range(4000))


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_forking_while_a_thread_records(state, tmp_path):
    code = """
import os, threading
thread = threading.Thread(target=lambda: [record("parent") for _ in range(3000)])
thread.start()
for _ in range(20):
    if not (child := os.fork()):
        record("child")
        os._exit(0)
    os.waitpid(child, 0)
thread.join()
"""
    application(code, tmp_path)
    graphs = [row["graph"] for row in spooled(state)]
    assert (graphs.count("parent"), graphs.count("child")) == (3000, 20)
