"""Calling a Python function for every case: our worker beside pydantic-evals, whole process.

    python -m benchmarks.targets [--peer PYTHON]

PYTHON is an interpreter that has pydantic-evals. Neither side grades anything.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from benchmarks.timing import show, time_command

APP = """
import asyncio
def instant(question): return question.upper()
async def slow(question):
    await asyncio.sleep(0.2)
    return question.upper()
"""
GRAPH = """
components:
  - {id: recorded, kind: tool, applicable_dimensions: [cost]}
  - id: instant
    kind: tool
    applicable_dimensions: [cost]
    target: {python: "app:instant", concurrency: 32}
  - id: slow
    kind: tool
    applicable_dimensions: [cost]
    target: {python: "app:slow", concurrency: 32}
"""
OURS = """
import sys
from pathlib import Path
from eval_assets.project.folder import load_project
from eval_assets.core.cases import Case
from eval_assets.targets import open_target

project, count = load_project(Path.cwd()), int(sys.argv[2])
cases = [Case(id=str(n), input=f"q{n}", output=f"Q{n}") for n in range(count)]
with open_target(project, project.components[sys.argv[1]]) as target:
    replies = target.call(cases, None)
assert [reply.response.output for reply in replies] == [f"Q{n}" for n in range(count)]
"""
PEER = """
import sys
import app
from pydantic_evals import Case, Dataset

count = int(sys.argv[2])
dataset = Dataset(name="targets", cases=[Case(name=str(n), inputs=f"q{n}") for n in range(count)])
report = dataset.evaluate_sync(getattr(app, sys.argv[1]), max_concurrency=32, progress=False)
assert [case.output for case in report.cases] == [f"Q{n}" for n in range(count)]
"""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path)
    peer = parser.parse_args().peer
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "app.py").write_text(APP)
        Path(folder, "architecture_graph.yaml").write_text(GRAPH)
        for target, count in [("instant", 10_000), ("slow", 640), ("recorded", 100_000)]:
            sides = {"eval-assets": [sys.executable, "-c", OURS]}
            if peer and target != "recorded":
                sides["pydantic-evals"] = [peer.absolute(), "-c", PEER]
            for side, command in sides.items():
                timing = time_command([*command, target, str(count)], cwd=folder)
                show(f"{count:,} {target} cases, {side}", timing)


if __name__ == "__main__":
    main()
