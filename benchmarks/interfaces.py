"""Every command, the Python API, the Dagster job and a sensor tick: python -m benchmarks.interfaces

The small project is the example. The large one has 500 components, 1,000 bindings on 50,000
cases, 500 source modules and 1,000 result files.
"""

import json
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import dagster as dg
import yaml

import eval_assets
from benchmarks.timing import EVAL_ASSETS, show, time_command
from eval_assets.importers.sensor import SETTLE_SECONDS

COMPONENTS, CASES, RESULT_FILES = 500, 100, 1000
MODULE = """from openai import OpenAI

def answer(question):
    return OpenAI().responses.create(model="any", input=f"Answer briefly: {question}")
"""
COMMANDS = [
    "run",
    "run --plan",
    "audit",
    "tiers",
    "scan",
    "gate --base HEAD",
    "run --changed HEAD",
    "mutate",
    "history",
    "history --diff",
    "history --failing",
    "show {case}",
    "run --select {binding} --case {case}",
    "accept --base HEAD --reason none",
    "observe -- python3 -c pass",
    "cost",
]
ONE_CASE = {
    "example": {"binding": "text_to_sql/correctness", "case": "won-total"},
    "large": {"binding": "part_0/correctness", "case": "part_0-1"},
}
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
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)


def write_example(root):
    subprocess.run([*EVAL_ASSETS, "init", "--example", root], check=True, capture_output=True)


def commit(root):
    identity = ["-c", "user.name=benchmark", "-c", "user.email=benchmark@example.com"]
    for words in (["init", "-q"], ["add", "."], [*identity, "commit", "-qm", "Start"]):
        subprocess.run(["git", *words], cwd=root, check=True)


def timed(command, **options):
    """Without memory: a child's peak starts at this process's, which holds the jobs."""
    timing = time_command(command, **options)
    return f"{timing.wall:7.2f} s wall {timing.cpu:7.2f} s CPU"


def seconds(action, times=1):
    started = time.perf_counter()
    for _ in range(times):
        action()
    return (time.perf_counter() - started) / times


def time_project(label, root):
    def command(words):
        name, *options = words.format(**ONE_CASE[label]).split()
        return [*EVAL_ASSETS, name, "--project", str(root), *options]

    cold = timed(command("run"), before=lambda: shutil.rmtree(root / ".state", True))
    show(f"{label}: run, on fresh state", cold)
    for words in COMMANDS:
        show(f"{label}: {words}", timed(command(words), cwd=root))

    show(f"{label}: build_definitions", f"{seconds(lambda: build(root)):7.2f} s wall")
    definitions = build(root)
    for name in ("eval_pipeline", "import_results"):
        job = definitions.resolve_job_def(name)
        taken = seconds(lambda job=job: job.execute_in_process(QUIET))
        show(f"{label}: the job {name}, in process", f"{taken:7.2f} s wall")
    time.sleep(SETTLE_SECONDS)
    sensor = definitions.resolve_sensor_def("new_result_files")
    with dg.instance_for_test() as instance:
        context = dg.build_sensor_context(instance=instance, definitions=definitions)
        for which in ("first", "later"):
            taken = seconds(lambda: sensor.evaluate_tick(context))
            show(f"{label}: sensor tick, {which}", f"{taken:7.2f} s wall")


def build(root):
    definitions = eval_assets.build_definitions(root)
    definitions.get_repository_def()
    return definitions


def time_python_api():
    components = [eval_assets.Component(f"c{n}", "tool", ["cost", "safety"]) for n in range(2000)]
    bindings = [
        eval_assets.EvalBinding(c.id, "cost", "2027-01-01", "2027-01-01") for c in components
    ]
    query = "WITH t AS (SELECT a, sum(b) AS s FROM x GROUP BY a) SELECT * FROM t JOIN y USING (a)"
    cv = "Senior engineer with 6 years of Python and PostgreSQL at Fernhollow Foods. " * 30
    actions = {
        "EvalCoverageAuditor, 2,000 components": lambda: eval_assets.EvalCoverageAuditor(
            components, bindings, now="2027-01-02"
        ).audit(),
        "check_read_only_sql": lambda: eval_assets.check_read_only_sql(query),
        "check_grounding, 2 KB": lambda: eval_assets.check_grounding(cv, cv),
    }
    for name, action in actions.items():
        action()
        show(name, f"{seconds(action, 20) * 1000:7.2f} ms")


def main():
    show("--help", timed([*EVAL_ASSETS, "--help"], runs=9))
    time_python_api()
    for label, write in (("example", write_example), ("large", write_large)):
        with tempfile.TemporaryDirectory() as folder:
            root = Path(folder) / "evals"
            write(root)
            commit(root)
            time_project(label, root)


if __name__ == "__main__":
    main()
