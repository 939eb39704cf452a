"""The PR gate on 100 components, whole process, beside merely importing DeepEval's metrics."""

import json
import subprocess
import sys
import tempfile
from datetime import UTC, datetime
from pathlib import Path

import yaml

from benchmarks.timing import EVAL_ASSETS, show, time_command

COMPONENTS, CASES, RUNS = 100, 20, 7
DIMENSIONS = ["correctness", "safety"]
MODULE = """\
from openai import OpenAI

def answer(text):
    return OpenAI().chat.completions.create(model="m", messages=[{"content": text}])
"""


def write_repository(top, settings):
    names = [f"feature_{number}" for number in range(COMPONENTS)]
    expect = {"must_contain_signals": ["14 days"]}
    components = [
        {
            "id": name,
            "kind": "generator",
            "applicable_dimensions": list(DIMENSIONS),
            "source": f"../app/{name}.py:answer",
        }
        for name in names
    ]
    bindings = [
        {
            "component_id": name,
            "dimension": dimension,
            "golden": f"golden/{name}.jsonl",
            "golden_set_refreshed_at": f"{datetime.now(UTC):%Y-%m-%d}",
            "gates": ["expectations"],
        }
        for name in names
        for dimension in DIMENSIONS
    ]
    files = {
        "evals/architecture_graph.yaml": yaml.safe_dump({"components": components}),
        "evals/bindings.yaml": yaml.safe_dump({"bindings": bindings}),
        "evals/settings.yaml": yaml.safe_dump(settings),
    }
    for name in names:
        rows = [
            {"input": f"{name} {number}", "output": "Within 14 days.", "expect": expect}
            for number in range(CASES)
        ]
        files[f"app/{name}.py"] = MODULE
        files[f"evals/golden/{name}.jsonl"] = "".join(json.dumps(row) + "\n" for row in rows)
    for name, text in files.items():
        (top / name).parent.mkdir(parents=True, exist_ok=True)
        (top / name).write_text(text)


def run(top, *command):
    subprocess.run(command, cwd=top, check=True, capture_output=True)


def main():
    quiet = {"DEEPEVAL_TELEMETRY_OPT_OUT": "1", "DEEPEVAL_DISABLE_DOTENV": "1"}
    with tempfile.TemporaryDirectory() as temporary:
        top = Path(temporary)
        importing = [sys.executable, "-c", "import deepeval.metrics"]
        peer = time_command(importing, runs=RUNS, cwd=top, env=quiet)
        show("import deepeval.metrics", peer)

        def time_gate(label, **environment):
            command = [*EVAL_ASSETS, "gate", "--base", "main"]
            timing = time_command(command, runs=RUNS, cwd=top, env=environment)
            show(label, f"{timing}  {timing.cpu / peer.cpu:.2f} of the import's CPU")

        write_repository(top, {})
        run(top, *EVAL_ASSETS, "run")
        run(top, *EVAL_ASSETS, "audit", "--write")
        run(top, "git", "init", "-b", "main")
        run(top, "git", "add", "app", "evals")
        run(
            top,
            "git",
            "-c",
            "user.name=B",
            "-c",
            "user.email=b@example.com",
            "commit",
            "-m",
            "Base",
        )
        with (top / "app/feature_0.py").open("a") as module:
            module.write("LIMIT = 1\n")
        run(top, *EVAL_ASSETS, "run", "--changed", "main")
        run(top, *EVAL_ASSETS, "accept", "--base", "main", "--reason", "It answers as before.")
        run(top, *EVAL_ASSETS, "audit", "--write")

        no_history = {"EVAL_ASSETS_STATE": str(top / "absent")}
        time_gate("gate, a fresh clone, no scan", **no_history)
        time_gate("gate, with history, no scan")
        (top / "evals/settings.yaml").write_text("source: {roots: ../app}\n")
        time_gate("gate, a fresh clone, with the scan", **no_history)


if __name__ == "__main__":
    main()
