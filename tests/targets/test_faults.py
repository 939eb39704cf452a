"""A target that misbehaves errors its own case, and nothing that it starts outlives the run."""

import asyncio
import os
import select
import signal
import subprocess
import sys

import pytest

from eval_assets.targets.workers import Workers
from tests.conftest import component
from tests.targets.conftest import ask

MISBEHAVING = """
    import asyncio, os, re, signal, sys, time

    def misbehave(q):
        print('{"id": "call-1", "output": "noise"}', end="")
        os.write(1, b"\\xff" * 100_000)
        if q == "raise": raise KeyError("lead")
        if q == "exit": sys.exit(0)
        if q == "interrupt": raise KeyboardInterrupt
        if q == "die": os._exit(7)
        if q == "signal": os.kill(os.getpid(), signal.SIGKILL)
        if q == "hang": time.sleep(600)
        if q == "freeze": re.match("(a+)+$", "a" * 99 + "!")
        if q == "prompt": input()

    def answer(q):
        misbehave(q)
        time.sleep(0.05)
        return q

    async def answer_later(q):
        async def task(): misbehave(q)
        await asyncio.create_task(task())
        await asyncio.sleep(0.05)
        return q
"""


@pytest.mark.parametrize("function", ["answer", "answer_later"])
@pytest.mark.parametrize("concurrency", [1, 4])
def test_a_crash_errors_only_its_own_case(opened, capfd, function, concurrency):
    causes = {
        "raise": "KeyError: 'lead' (app.py:7)",
        "exit": "called sys.exit(0)",
        "interrupt": "KeyboardInterrupt",
        "die": "exited with code 7",
        "signal": "ended by a signal",
        "prompt": "EOFError",
    }
    inputs = [each for fault in causes for each in (f"before {fault}", fault)] + ["last"]
    with opened(MISBEHAVING, python=f"app:{function}", concurrency=concurrency) as target:
        replies = ask(target, *inputs)
    assert replies[::2] == inputs[::2]
    for reply, cause in zip(replies[1::2], causes.values(), strict=True):
        assert reply.startswith("!") and cause in reply
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("function", "fault", "concurrency"),
    [
        ("answer", "hang", 1),
        ("answer", "hang", 3),
        ("answer", "freeze", 3),
        ("answer_later", "hang", 3),
    ],
)
def test_a_hang_errors_only_its_own_case(opened, function, fault, concurrency):
    with opened(MISBEHAVING, python=f"app:{function}", concurrency=concurrency, timeout=1) as app:
        first, stuck, *rest = ask(app, "a", fault, "b", "c", "d")
        assert ask(app, "e") == ["e"]
    assert [first, *rest] == ["a", "b", "c", "d"]
    assert "time-out of 1 s" in stuck


def test_time_in_a_queue_is_not_counted(opened):
    """Each call blocks the event loop, so the last waits for longer than its time-out."""
    code = "import time\nasync def answer(q):\n    time.sleep(0.2)\n    return q"
    with opened(code, timeout=1) as target:
        assert ask(target, *range(8)) == list(range(8))


def test_a_worker_that_will_not_start_again_errors_the_rest(opened):
    code = """
        import os
        open("started", "x").close()
        def answer(q): return q or os._exit(1)
    """
    with opened(code, concurrency=1) as target:
        first, crashed, *rest = ask(target, 1, 0, *range(1, 30))
    assert first == 1 and "exited" in crashed
    assert all("FileExistsError" in reply for reply in rest)


def test_the_application_may_tidy_up_at_exit(opened, tmp_path):
    code = "import atexit\natexit.register(open, 'flushed', 'w')\ndef answer(q): return q"
    with opened(code) as target:
        ask(target, "a")
    assert (tmp_path / "evals" / "flushed").exists()


DRIVER = """
import signal, sys
from pathlib import Path
from eval_assets.project.folder import load_project
from eval_assets.core.cases import Case
from eval_assets.targets import open_target

class Terminated(BaseException): ...
def terminate(*_): raise Terminated
signal.signal(signal.SIGTERM, terminate)  # as Dagster does
signal.signal(signal.SIGINT, signal.default_int_handler)

project = load_project(Path(sys.argv[1]))
with open_target(project, project.components["answer"]) as target:
    target.call([Case(id=str(n), input=n) for n in range(50)], None)
"""
STUCK = """
import re, subprocess
def answer(q):
    alive = open("alive", "w")
    subprocess.Popen(["sleep", "600"], stdout=alive)
    print("!", end="", file=alive, flush=True)
    re.match("(a+)+$", "a" * 99 + "!")
"""


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_stuck_worker_and_its_children_end_with_the_run(make_project, ending):
    root = make_project([component(target={"python": "app:answer"})], files={"app.py": STUCK})
    os.mkfifo(root / "alive")  # it reads as empty once every process that holds it has ended
    alive = os.open(root / "alive", os.O_RDONLY | os.O_NONBLOCK)
    with subprocess.Popen([sys.executable, "-c", DRIVER, root], stderr=subprocess.PIPE) as run:
        try:
            assert select.select([alive], [], [], 60)[0]
            run.send_signal(ending)
            _, printed = run.communicate(timeout=60)
        finally:
            run.kill()
    os.set_blocking(alive, True)
    while select.select([alive], [], [], 60)[0] or pytest.fail("the worker lives on"):
        if not os.read(alive, 100):
            break
    os.close(alive)
    assert run.returncode != 0
    assert b"never retrieved" not in printed and b"Exception ignored" not in printed


def test_an_interruption_that_lands_in_a_callback_of_the_loop_is_not_lost(tmp_path):
    class Terminated(BaseException): ...

    def terminate():
        raise Terminated

    async def work():
        asyncio.get_running_loop().call_soon(terminate)
        await asyncio.sleep(5)

    with pytest.raises(Terminated), Workers(tmp_path) as workers:
        workers.run(work())
