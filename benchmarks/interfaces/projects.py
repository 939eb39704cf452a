"""Writing the projects that are timed."""

import json
import subprocess

import yaml

COMPONENTS, CASES, RESULT_FILES = 500, 100, 1000
MODULE = """from openai import OpenAI

def answer(question):
    return OpenAI().responses.create(model="any", input=f"Answer briefly: {question}")
"""
QUIET = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}


def write_large(root):
    files, components, bindings = {}, [], []
    for number in range(COMPONENTS):
        name = f"part_{number}"
        files[f"app/{name}.py"] = MODULE
        files[f"golden/{name}.jsonl"] = "\n".join(
            json.dumps(
                {
                    "id": f"{name}-{case}",
                    "input": f"Question {case} for {name}",
                    "recorded": {"std": f"It takes {case % 19} days.", "deep": "It takes days."},
                    "expect": {"must_contain_signals": ["days"], "must_not_contain": ["18"]},
                }
            )
            for case in range(CASES)
        )
        dimensions = ["correctness", "safety"]
        kind = {"kind": "generator", "applicable_dimensions": dimensions}
        components.append({"id": name, "source": f"app/{name}.py", **kind})
        cell = {"component_id": name, "golden_set_refreshed_at": "2027-01-01"}
        gated = {"golden": f"golden/{name}.jsonl", "gates": ["expectations"]}
        bindings.append({**cell, "dimension": "correctness", **gated})
        bindings.append({**cell, "dimension": "safety", "results": f"results/{name}/*"})
    for number in range(RESULT_FILES):
        tests = "".join(f'<testcase name="test_{number}_{case}"/>' for case in range(20))
        files[f"results/part_{number % COMPONENTS}/{number}.xml"] = (
            f"<testsuite>{tests}</testsuite>"
        )
    files["architecture_graph.yaml"] = yaml.safe_dump({"components": components})
    files["bindings.yaml"] = yaml.safe_dump({"bindings": bindings})
    files["settings.yaml"] = yaml.safe_dump({"now": "2027-01-02", "source": {"roots": ["app"]}})
    write_files(root, files)


def write_files(root, files):
    """A list is written as JSON lines, and a dict as JSON, which is YAML too."""
    for name, content in files.items():
        rows = content if isinstance(content, list) else [content]
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(
            content if isinstance(content, str) else "".join(json.dumps(row) + "\n" for row in rows)
        )


def commit(root):
    identity = ["-c", "user.name=benchmark", "-c", "user.email=benchmark@example.com"]
    for words in (["init", "-q"], ["add", "."], [*identity, "commit", "-qm", "Start"]):
        subprocess.run(["git", *words], cwd=root, check=True)
