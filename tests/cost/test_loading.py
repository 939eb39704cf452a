import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from eval_assets.history.database import History, HistoryLocked
from eval_assets.production.cost import spool_files
from eval_assets.production.cost.loading import load_costs
from eval_assets.project.folder import load_project
from tests.cost.conftest import NOON, append, leave_alone, line, query

LOAD = """
from eval_assets.project.folder import find_project, load_project
from eval_assets.production.cost.loading import load_costs
load = lambda: load_costs(load_project(find_project()))
"""


def python(project, code, **options):
    environment = {**os.environ, "EVAL_ASSETS_PROJECT": str(project.root)}
    return subprocess.Popen([sys.executable, "-c", code], env=environment, **options)


def tokens(project):
    return [n for (n,) in query(project, "SELECT tokens FROM llm_cost_log ORDER BY 1")]


def test_only_new_whole_lines_are_loaded(project):
    second = line(tokens=2)
    append(project, line(tokens=1), second[:9])
    load_costs(project)
    assert tokens(project) == [1]
    append(project, second[9:], line(tokens=2))
    assert load_costs(project).unreadable_rows == 0
    load_costs(project)
    assert tokens(project) == [1, 2, 2]


def test_a_file_goes_once_loaded_and_left_alone(project):
    path = append(project, line(tokens=1))
    load_costs(project)
    assert path.exists()
    leave_alone(path)
    load_costs(project)
    assert (path.exists(), tokens(project)) == (False, [1])


def test_a_file_copied_in_again_adds_only_what_is_new(project):
    leave_alone(append(project, line(tokens=1), name="web-1/a.jsonl"))
    load_costs(project)
    append(project, line(tokens=1), line(tokens=2), name="web-1/a.jsonl")
    append(project, line(tokens=1), name="web-1/.a.jsonl.partial")
    assert load_costs(project).unreadable_files == []
    assert tokens(project) == [1, 2]


def test_a_reused_name_is_a_new_file(project):
    leave_alone(append(project, line(tokens=1)))
    load_costs(project)
    append(project, line(tokens=2))
    load_costs(project)
    assert tokens(project) == [1, 2]


@pytest.mark.parametrize(
    "junk",
    [
        b'{"time": 1, "gra',
        b'{"graph": "a \xff"}',
        b"\0\0\0",
        b"[1]",
        b"5",
        b"{}",
        line(time="yesterday").strip(),
        line(time=NOON * 1000).strip(),
        line(graph=None).strip(),
    ],
)
def test_a_bad_line_is_counted_and_harms_no_other(project, junk):
    append(project, line(tokens=1), junk + b"\n", b"\n", line(tokens=2))
    assert load_costs(project).unreadable_rows == 1
    assert load_costs(project).unreadable_rows == 1
    assert tokens(project) == [1, 2]


def test_an_endless_line_blocks_nothing(project):
    append(project, line(tokens=1), b"x" * (40 << 20) + b"\n", line(tokens=2))
    assert load_costs(project).unreadable_rows
    assert tokens(project) == [1, 2]


def test_what_a_dead_writer_left_is_counted(project):
    leave_alone(append(project, line(tokens=1), b'{"time": 1'))
    leave_alone(append(project, b"\xef\xbb\xbf", line(tokens=2).strip(), name="other.jsonl"))
    assert load_costs(project).unreadable_rows == 1
    assert (tokens(project), list(project.state.spool.iterdir())) == ([1, 2], [])


def test_a_file_of_another_kind_is_named_and_kept(project):
    append(project, line(cost_usd=1))
    leave_alone(path := append(project, b"\x1f\x8b", name="rows.jsonl.gz"))
    report = load_costs(project)
    assert "rows.jsonl.gz" in report.unreadable_files[0]
    assert (report.today.state, path.exists()) == ("unknown", True)


def test_secrets_in_another_programs_rows_never_reach_history(project):
    for attempt in ("first", "second"):
        append(project, line(error=f"{attempt}: postgres://app:hunter2@db"), line(error="it's\0"))
        load_costs(project)
    errors = query(project, "SELECT DISTINCT error FROM llm_cost_log ORDER BY 1")
    assert errors == [
        ("first: postgres://[redacted]@db",),
        ("it's\0",),
        ("second: postgres://[redacted]@db",),
    ]
    assert not any(b"hunter2" in f.read_bytes() for f in project.state.root.glob("history*"))


def test_many_batches(project, monkeypatch):
    monkeypatch.setattr(spool_files, "CHUNK_BYTES", 300)
    monkeypatch.setattr(spool_files, "BATCH_BYTES", 1000)
    for name in range(3):
        append(project, *(line(tokens=n) for n in range(name, 90, 3)), name=f"{name}.jsonl")
    assert load_costs(project).unreadable_rows == 0
    assert tokens(project) == list(range(90))


def test_an_awkward_path(make_project, tmp_path):
    project = load_project(make_project(root=tmp_path / "graph=it's [a] *"))
    append(project, line(tokens=1), name="it's.jsonl")
    assert list(load_costs(project).by_workflow) == ["search"]


def test_a_locked_history_loses_nothing(project, monkeypatch):
    monkeypatch.setenv("EVAL_ASSETS_LOCK_WAIT", "0.1")
    with History(project.state).writing():
        pass
    leave_alone(append(project, line(tokens=1)))
    hold = f"import duckdb; c = duckdb.connect({str(project.state.history)!r}); print(); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with python(project, hold, **pipes) as holder:
        holder.stdout.readline()
        with pytest.raises(HistoryLocked):
            load_costs(project)
        holder.communicate(b"\n")
    load_costs(project)
    assert tokens(project) == [1]


@pytest.mark.parametrize(
    "step", ["production.cost.log._add_gaps", "production.cost.loading.Spool.delete_loaded"]
)
def test_a_kill_before_or_after_the_commit(project, step):
    leave_alone(append(project, line(tokens=1), b"junk\n"))
    die = f"import eval_assets, os\neval_assets.{step} = lambda *_: os.kill(os.getpid(), 9)\n"
    assert python(project, LOAD + die + "load()").wait() == -signal.SIGKILL
    assert (load_costs(project).unreadable_rows, tokens(project)) == (1, [1])
    assert {path.name for path in project.state.root.rglob("*.jsonl")} == set()


def test_threads_load_each_row_once(project):
    append(project, *(line(tokens=n) for n in range(500)))
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(load_costs, [project] * 4))
    assert tokens(project) == list(range(500))


def test_writers_and_two_loaders_at_once(project):
    write = """
from eval_assets.telemetry import record_graph_cost
import time
for n in range(5000):
    record_graph_cost("w{}", tokens=n)
    n % 50 or time.sleep(0.01)
"""
    processes = [python(project, LOAD + "for _ in range(5): load()") for _ in range(2)]
    processes += [python(project, write.format(n)) for n in range(4)]
    assert [process.wait() for process in processes] == [0] * 6
    load_costs(project)
    counts = "SELECT count(*), count(DISTINCT (graph, tokens)) FROM llm_cost_log"
    assert query(project, counts) == [(20_000, 20_000)]


def test_a_moved_state_loads_nothing_twice(project, tmp_path, monkeypatch):
    append(project, line(tokens=1))
    load_costs(project)
    shutil.move(project.state.root, tmp_path / "moved")
    monkeypatch.setenv("EVAL_ASSETS_STATE", str(tmp_path / "moved"))
    assert load_costs(project).total.rows == 1
