"""Two Celery workers against one, on a target that is slow and takes one call at a time.

    python -m benchmarks.scale_out [SECONDS_OF_CALLS]

It times the whole command, on Redis and PostgreSQL that it starts on loopback. It needs the
`celery` and `postgres` extras.
"""

import json
import sys
import tempfile
from pathlib import Path

import yaml

from benchmarks.timing import EVAL_ASSETS, show, time_once
from tests.conftest import binding, component
from tests.scale.cluster import running_cluster

SECONDS_A_CALL = 1
APP = f"""\
import threading, time

one_at_a_time = threading.Lock()


def answer(question):
    with one_at_a_time:
        time.sleep({SECONDS_A_CALL})
    return question
"""


def write_project(root, cases, shards):
    rows = ({"id": f"c{n}", "input": f"q{n}", "expect": {"equals": f"q{n}"}} for n in range(cases))
    documents = {
        "architecture_graph.yaml": {"components": [component(target={"python": "app:answer"})]},
        "bindings.yaml": {"bindings": [binding(golden="g.jsonl", gates=["expectations"])]},
        "settings.yaml": {"shards": shards, "executor": "celery"},
    }
    root.mkdir()
    for name, document in documents.items():
        (root / name).write_text(yaml.safe_dump(document))
    (root / "g.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    (root / "app.py").write_text(APP)
    return root


def main(seconds=120):
    cases = int(seconds) // SECONDS_A_CALL
    with tempfile.TemporaryDirectory() as folder, running_cluster(Path(folder)) as cluster:

        def timed(label, name, size, shards):
            root = write_project(Path(folder, name), size, shards)
            wall = time_once([*EVAL_ASSETS, "run", "--project", root], env=cluster.env).wall
            show(label, f"{wall:7.1f} s wall")
            return wall

        cluster.have_workers("a")
        timed("2 cases, one worker: makes Dagster's tables", "warm", 2, shards=2)
        one = timed(f"{cases} cases, one worker", "one", cases, shards=2)
        cluster.have_workers("a", "b")
        two = timed(f"{cases} cases, two workers", "two", cases, shards=2)
    show("Two workers against one", f"{one / two:7.2f} times as fast")


if __name__ == "__main__":
    main(*sys.argv[1:])
