from contextlib import ExitStack

import pytest

from eval_assets.history.database import History
from eval_assets.project.state import State
from tests.conftest import cli
from tests.faults.running import background_run, counts, finished, notebook, said, small_project


def test_four_runs_and_a_reader_on_fresh_state(make_project):
    root = small_project(make_project)
    history, seen = History(State.of(root)), []
    with ExitStack() as stack:
        runs = [stack.enter_context(background_run(root)) for _ in range(4)]
        while any(run.poll() is None for run in runs):
            with history.reading() as connection:
                both = "SELECT (SELECT count(*) FROM runs), (SELECT count(*) FROM cases)"
                seen += connection.execute(both).fetchall()
            audit = cli("audit", "--project", root)
            assert audit.code == 0, audit
        done = [finished(run) for run in runs]

    assert [run.code for run in done] == [0] * 4, done
    assert all(cases == 10 * runs for runs, cases in seen)
    assert counts(root, "runs", "evals", "cases", "snapshots", "latest") == [4, 4, 40, 4, 1]
    assert not list((root / ".state").glob("pending/*"))


@pytest.mark.parametrize("read_only", [False, True])
def test_a_notebook_delays_results_and_loses_none(make_project, read_only):
    root = small_project(make_project)
    history = History(State.of(root))
    with history.writing():
        pass

    with notebook(history.path, read_only=read_only) as holder:
        held_up = cli("run", "--json", "--project", root, env={"EVAL_ASSETS_LOCK_WAIT": "0.2"})
    assert held_up.code == 2
    assert f"(PID {holder.pid})" in said(held_up)
    assert [row["passed"] for row in held_up.json["evals"]] == [10]
    assert counts(root, "runs") == [0]

    assert cli("run", "--project", root).code == 0
    assert counts(root, "runs", "cases", "snapshots") == [2, 20, 2]
