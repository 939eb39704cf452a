"""Ctrl-C while a stage is stuck for good: the run can only end by obeying it."""

import os
import select
import signal
import socket
from functools import partial

import pytest

from eval_assets.history.database import History
from eval_assets.project.state import State
from tests.faults.running import (
    background_run,
    counts,
    finished,
    notebook,
    small_project,
    wait_until,
)
from tests.mock_endpoint import NEVER, MockEndpoint

STUCK = """
import fcntl, os, pathlib, time
from eval_assets import GateResult, register_gate

def stuck(*_, **__):
    draft = pathlib.Path(__file__).with_name("pid")
    fcntl.flock(os.open(draft.with_name("alive.lock"), os.O_CREAT | os.O_RDWR), fcntl.LOCK_EX)
    draft.write_text(str(os.getpid()))
    draft.rename(draft.with_name("stuck"))
    time.sleep(3600)

def answer(input):
    stuck()

register_gate("stuck")(stuck)
"""
STAGES = {
    "a target": {"target": {"python": "app:answer", "timeout": 3600, "concurrency": 1}},
    "a gate": {"checks": {"gates": ["stuck"]}, "settings": {"plugins": ["app"]}},
    "feedback": {
        "settings": {
            "feedback": {"sources": [{"name": "s", "python": "app:stuck", "timeout": 3600}]}
        }
    },
}


def interrupt(root, is_stuck, env=None, signal_number=signal.SIGINT):
    # A process that was started in the background inherits an ignored SIGINT.
    obey = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with background_run(root, env, preexec_fn=obey) as run:
        wait_until(is_stuck, run)
        os.killpg(run.pid, signal_number)
        done = finished(run)
    assert done.code == 130, done
    assert done.json == {"status": "error", "error": "interrupted."}
    assert "Traceback" not in done.err


@pytest.mark.parametrize("stage", STAGES)
def test_in_the_projects_code(make_project, stage):
    root = small_project(make_project, files={"app.py": STUCK}, **STAGES[stage])
    interrupt(root, (root / "stuck").exists)
    assert not (root / ".state" / "reports").exists()
    with pytest.raises(ProcessLookupError):
        os.kill(int((root / "stuck").read_text()), 0)


def test_in_the_judge_when_ci_cancels_the_job(make_project):
    with MockEndpoint(lambda _: NEVER) as judge:
        settings = {"judge": {"model": "judge", "base_url": judge.url, "timeout": 3600}}
        checks = {"gates": ["expectations"], "metrics": ["faithfulness"]}
        root = small_project(make_project, checks=checks, settings=settings)
        interrupt(root, lambda: judge.requests, signal_number=signal.SIGTERM)
    assert not (root / ".state" / "history.duckdb").exists()


def test_while_waiting_for_history_keeps_the_results(make_project):
    root = small_project(make_project)
    history = History(State.of(root))
    with history.writing():
        pass
    with notebook(history.path):
        waiting = partial(history.state.pending.glob, "*")
        interrupt(root, lambda: list(waiting()), {"EVAL_ASSETS_LOCK_WAIT": "3600"})
    assert len(list(waiting())) == 1


def test_while_alerting(make_project):
    root = small_project(make_project, settings={"alerts": {"webhook_env": "HOOK"}})
    (root / "bindings.yaml").unlink()  # an uncovered cell raises an alert
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"http://127.0.0.1:{silent.getsockname()[1]}/"
        interrupt(root, lambda: select.select([silent], [], [], 0)[0], {"HOOK": address})
    assert counts(root, "alerts WHERE opening_sent") == [0]
    assert counts(root, "alerts") != [0]
