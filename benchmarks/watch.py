"""What the watch costs: for each request, for one case, and for many live bindings.

    python -m benchmarks.watch [--peer PYTHON] [--only requests|case|bindings]

PYTHON is an interpreter that has pydantic-evals. The model is a loopback server with no delay.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.timing import EVAL_ASSETS, show, time_command
from tests.model_server import ModelServer

REQUESTS = """
import statistics, time
import openai

client = openai.OpenAI()
messages = [{"role": "system", "content": "A policy. " * 400}, {"role": "user", "content": "Why?"}]

def seconds(stream):
    started = time.perf_counter(), time.process_time()
    list(client.chat.completions.create(model="gpt-4o-mini", messages=messages, stream=stream))
    return time.perf_counter() - started[0], time.process_time() - started[1]

def answer(count):
    timings = [seconds(number % 2 == 0) for number in range(count)]
    return [statistics.median(column) for column in zip(*timings)]
"""
UNWATCHED = "import app; print([*app.answer(600), 0])"
WATCHED = """
import time
from pathlib import Path
from eval_assets.core.cases import Case
from eval_assets.project.folder import load_project
from eval_assets.scan import scan_source
from eval_assets.targets import open_target
from eval_assets.targets.workers import Workers

project = load_project(Path.cwd())
with Workers(Path.cwd(), scan_source([Path.cwd()]).sites) as workers:
    with open_target(project, project.components["c0"], workers=workers) as target:
        started = time.process_time()
        [reply] = target.call([Case(id="a", input=600)], None)
        print([*reply.response.output, (time.process_time() - started) / 600])
        assert target.seen().requests == 600 and target.seen().sites
"""
ASKING = """
import json, os, urllib.request

def answer(question):
    body = {"model": "gpt-4o-mini", "messages": [{"role": "user", "content": question}]}
    url = os.environ["OPENAI_BASE_URL"] + "/chat/completions"
    with urllib.request.urlopen(url, json.dumps(body).encode()) as reply:
        return json.load(reply)["choices"][0]["message"]["content"]
"""
PEER = """
import app
from pydantic_evals import Case, Dataset
from pydantic_evals.evaluators import Contains

dataset = Dataset(name="one", cases=[Case(name="a", inputs="Why?")], evaluators=[Contains("Why")])
dataset.evaluate_sync(app.answer, progress=False).print(include_input=True, include_output=True)
"""
COUNTED = "open('imports', 'a').write('x')\ndef answer(question): return question\n"


def project(folder, code, components=1, kind="generator"):
    ids = [f"c{number}" for number in range(components)]
    about = {"kind": kind, "applicable_dimensions": ["correctness"]}
    checks = {"dimension": "correctness", "golden": "cases.jsonl", "gates": ["expectations"]}
    listed = [{"id": id, **about, "target": {"python": "app:answer"}} for id in ids]
    files = {
        "app.py": code,
        "architecture_graph.yaml": json.dumps({"components": listed}),
        "bindings.yaml": json.dumps({"bindings": [{"component_id": id, **checks} for id in ids]}),
        "cases.jsonl": '{"id": "a", "input": "Why?", "expect": {"must_contain_signals": ["Why"]}}',
    }
    folder.mkdir()
    for name, text in files.items():
        (folder / name).write_text(text)
    return folder


def each_request(folder, env, peer):
    root = project(folder, REQUESTS)

    def medians(code):
        command = [sys.executable, "-c", code]
        return json.loads(subprocess.check_output(command, cwd=root, env=os.environ | env))

    rounds = [(medians(UNWATCHED), medians(WATCHED)) for _ in range(3)]
    for index, what in enumerate(["wall", "its own CPU", "our CPU"]):
        alone, watched = (statistics.median(r[side][index] for r in rounds) for side in (0, 1))
        figure = f"{alone * 1000:.2f} ms alone, {(watched - alone) * 1000:+.2f} ms watched"
        show(f"a request of 4 KB, half streamed, {what}", figure)


def one_case(folder, env, peer):
    root = project(folder, ASKING)
    sides = {
        "the target alone": [sys.executable, "-c", "import app; app.answer('Why?')"],
        "run --case": [*EVAL_ASSETS, "run", "--project", ".", "--select", "c0", "--case", "a"],
        **({"pydantic-evals": [peer.absolute(), "-c", PEER]} if peer else {}),
    }
    for side, command in sides.items():
        show(f"one case, {side}", time_command(command, runs=5, cwd=root, env=env))


def many_bindings(folder, env, peer):
    root = project(folder, COUNTED, 1000, "tool")
    timing = time_command([*EVAL_ASSETS, "run", "--project", "."], runs=1, cwd=root)
    show(f"1,000 live bindings, {len((root / 'imports').read_text())} import", timing)


def main():
    parts = {"requests": each_request, "case": one_case, "bindings": many_bindings}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path)
    parser.add_argument("--only", choices=parts)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ModelServer() as server:
        for name in [arguments.only] if arguments.only else parts:
            parts[name](Path(folder, name), server.environment, arguments.peer)


if __name__ == "__main__":
    main()
