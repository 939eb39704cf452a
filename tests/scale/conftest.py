import json
import subprocess
from contextlib import contextmanager
from os import environ

import duckdb
import pytest

from tests.conftest import EVAL_ASSETS, Finished, binding, component
from tests.mock_endpoint import MockEndpoint

CASES = 11
# Each call leaves a line. The one about order 7 stops for good if `trap` exists, and says where.
APP = """\
import os, pathlib, time

HERE = pathlib.Path(__file__).parent


def answer(question, model):
    with (HERE / "calls").open("a") as calls:
        calls.write(f"{os.environ.get('WORKER')} {model} {question}\\n")
    number = int(question.split()[-1])
    if number == 7 and model == "large" and (HERE / "trap").exists():
        (HERE / "trap").write_text(f"{os.environ.get('WORKER')} {os.getppid()}")
        (HERE / "trap").rename(HERE / "trapped")
        time.sleep(600)
    if number == 3 or (number % 4 == 0 and model == "small"):
        return f"Parcel {number} vanished overseas."
    return f"Order {number} ships today."
"""


@pytest.fixture
def judge():
    with MockEndpoint(delay=0.02) as server:
        yield server


@pytest.fixture
def shop(make_project, tmp_path, judge):
    """Makes a project with a live target, two tiers, a gate and a judged metric."""

    def make(name, target=None, **settings):
        cases = [
            {
                "id": f"order-{number}",
                "input": f"Where is order {number}",
                "context": [f"Order {number} ships today."],
                "expect": {"must_contain_signals": [str(number)]},
            }
            for number in range(CASES)
        ]
        hosted = {"model": "judge", "base_url": judge.url, "protocol": "single_call"}
        return make_project(
            components=[
                component(
                    target=target or {"python": "app:answer"},
                    tiers={"std": "small", "deep": "large"},
                )
            ],
            bindings=[binding(golden="g.jsonl", gates=["expectations"], metrics=["faithfulness"])],
            settings={"judge": hosted | {"concurrency": 3}, **settings},
            files={"g.jsonl": cases, "app.py": APP},
            root=tmp_path / name,
        )

    return make


@contextmanager
def started(root, env=None):
    """Starts a run, and gives a function that waits for it."""
    command = [EVAL_ASSETS, "run", "--json", "--project", str(root)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env={**environ, **(env or {})}, **pipes) as process:

        def finish():
            out, err = process.communicate(timeout=600)
            return Finished(process.returncode, out, err)

        try:
            yield finish
        finally:
            process.kill()


def graded(root):
    """Every case in history, which must hold one run."""
    with duckdb.connect(root / ".state" / "history.duckdb", read_only=True) as history:
        assert history.execute("SELECT count(*) FROM runs").fetchone() == (1,)
        return history.execute(
            "SELECT binding, tier, case_id, status, reason, checks, output FROM cases ORDER BY ALL"
        ).fetchall()


def verdict(finished):
    """What `--json` says, without the run's name and what it spent."""
    assert "evals" in finished.json, finished.out + finished.err
    fields = json.loads(finished.out)
    return finished.code, {k: fields[k] for k in fields.keys() - {"run_id", "report", "spend"}}


def calls(root):
    return [line.split(" ", 1) for line in (root / "calls").read_text().splitlines()]
