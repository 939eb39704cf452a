"""What the fault tests share: small projects, runs in the background, and a notebook."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import duckdb

from tests.conftest import EVAL_ASSETS, Finished, binding, component

PATIENCE = 180  # seconds; everything that a test makes hang does so for an hour
CASES = [
    {
        "id": f"case-{number}",
        "input": f"Can I return item {number}?",
        "context": ["Items can be returned within 14 days."],
        "output": "Items can be returned within 14 days.",
        "expect": {"must_contain_signals": ["14 days"]},
    }
    for number in range(10)
]


def small_project(make_project, *, target=None, checks=None, cases=CASES, files=None, **options):
    return make_project(
        [component(target=target)],
        [binding(golden="golden/cases.jsonl", **(checks or {"gates": ["expectations"]}))],
        files={"golden/cases.jsonl": cases, **(files or {})},
        **options,
    )


@contextmanager
def background_run(root, env=None, **options):
    """In a process group of its own, as a shell starts it."""
    with subprocess.Popen(
        [EVAL_ASSETS, "run", "--json", "--project", root],
        env={**os.environ, **(env or {})},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        **options,
    ) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)


def finished(process):
    out, err = process.communicate(timeout=PATIENCE)
    return Finished(process.returncode, out, err)


def wait_until(condition, process):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert process.poll() is None, finished(process)
        assert time.monotonic() < deadline
        time.sleep(0.02)


@contextmanager
def notebook(history_file, *, read_only=False):
    """Another process that keeps the file open until the block ends."""
    script = (
        "import duckdb, sys; "
        f"held = duckdb.connect(sys.argv[1], read_only={read_only}); "
        "print(flush=True); sys.stdin.read()"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script, history_file], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as process:
        assert process.stdout.readline()
        yield process


def query(root, sql):
    with duckdb.connect(root / ".state" / "history.duckdb", read_only=True) as connection:
        return connection.execute(sql).fetchall()


def counts(root, *tables):
    return [query(root, f"SELECT count(*) FROM {table}")[0][0] for table in tables]


def said(done):
    """Every finding of a run, as one text."""
    return "\n".join(f"{f['message']}: {f.get('detail')}" for f in done.json["findings"])
