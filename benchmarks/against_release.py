"""This checkout beside another installed version, on every path that both have.

    python -m benchmarks.against_release OTHER_EVAL_ASSETS [ROW...] [--pairs N] [--keep FOLDER]

OTHER_EVAL_ASSETS is the other version's command, with its `python` beside it. A ROW is a row's
name, or a pattern such as `large/*`. Each version gets its own copy of the same project, and the
two take turns. Figures are CPU seconds of the whole process, and the ratio is the median of the
pairs. The example is the other version's own, so that both do the same work.
"""

import argparse
import re
import shutil
import statistics
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from fnmatch import fnmatch
from functools import partial
from pathlib import Path

from benchmarks import gate, interfaces, recorded_cases, targets
from benchmarks.timing import EVAL_ASSETS, SHARED_DATA, time_once

LABELS = SHARED_DATA / "judge" / "ragtruth_qa.jsonl"
JOBS = ("eval_pipeline", "import_results")
JOB = """
import eval_assets
job = eval_assets.build_definitions("evals").resolve_job_def({!r})
assert job.execute_in_process({!r}).success
"""
DEFINITIONS = "import eval_assets; eval_assets.build_definitions('evals').get_repository_def()"
TICK = """
import dagster, eval_assets
definitions = eval_assets.build_definitions("evals")
with dagster.instance_for_test() as instance:
    context = dagster.build_sensor_context(instance=instance, definitions=definitions)
    definitions.resolve_sensor_def("new_result_files").evaluate_tick(context)
"""
SQL = """
from eval_assets import check_read_only_sql
for n in range(1000):
    check_read_only_sql(f"WITH t AS (SELECT a, {n} FROM x) SELECT * FROM t JOIN y USING (a)")
"""
GROUNDING = """
from eval_assets import check_grounding
for n in range(300):
    text = f"Senior engineer with {n} years of Python and PostgreSQL at Fernhollow Foods. " * 30
    check_grounding(text, text)
"""
AUDITOR = """
from eval_assets import Component, EvalBinding, EvalCoverageAuditor
components = [Component(f"c{n}", "tool", ["cost", "safety"]) for n in range(2000)]
bindings = [EvalBinding(c.id, "cost", "2027-01-01", "2027-01-01") for c in components]
for _ in range(10):
    EvalCoverageAuditor(components, bindings, now="2027-01-02").audit()
"""
# `Case` has moved between versions, but `gates.base` imports it in each.
TARGETS = targets.OURS.replace("core.cases", "gates.base").replace("cwd()", "cwd() / 'evals'")
# Recorded outputs no longer gate a component, so the example of 0.1.0 would not pass with these.
MUST_BE_GATED = re.compile(r"^ *(auto_send: true|registries:\n.*must_be: gated).*\n", re.MULTILINE)


@dataclass(frozen=True)
class Row:
    """A command to time: `eval-assets` or `python`, and its arguments."""

    name: str
    program: str
    arguments: tuple[str, ...]
    fresh: bool = False  # state is removed before each run


@dataclass(frozen=True)
class Project:
    """`write` fills a folder, and each version then runs `setup` in its own copy."""

    name: str
    write: Callable[[Path], object]
    setup: Callable[[Path, Path], object]
    rows: list[Row]


def cli(words, name=None, *, fresh=False):
    name = name or "-".join(word.strip("-") for word in words.split()[:2])
    return Row(name, "eval-assets", tuple(words.split()), fresh)


def python(name, code, *arguments):
    return Row(name, "python", ("-c", code, *arguments))


def run_and_commit(top, command):
    for _ in range(2):  # `history --diff` compares two
        gate.run(top, command, "run")
    (top / ".gitignore").write_text(".state/\n__pycache__/\n")
    interfaces.commit(top)


def edit_a_module(top, command):
    gate.run(top, command, "run")
    gate.run(top, command, "audit", "--write")
    run_and_commit(top, command)
    with (top / "app/feature_0.py").open("a") as module:
        module.write("# A note.\n")
    gate.run(top, command, "run", "--changed", "HEAD")
    gate.run(top, command, "audit", "--write")


def write_targets(top):
    (top / "evals").mkdir(parents=True)
    (top / "evals/app.py").write_text(targets.APP)
    (top / "evals/architecture_graph.yaml").write_text(targets.GRAPH)


def projects(other):
    def recorded(size, *rows):
        return Project(
            f"cases-{size}",
            lambda top: recorded_cases.write_project(top / "evals", size),
            run_and_commit,
            [cli("run", "run-fresh", fresh=True), cli("run"), cli("mutate"), *rows],
        )

    def write_example(top):
        top.mkdir()
        gate.run(top, other, "init", "--example", "evals")
        for file in (top / "evals").glob("*.yaml"):
            file.write_text(MUST_BE_GATED.sub("", file.read_text()))

    def write_labels(top):
        write_example(top)
        (top / "labels.jsonl").write_bytes(b"\n".join(LABELS.read_bytes().splitlines()[::7]))

    judged = [cli("judge-check labels.jsonl", "judge-check", fresh=True)] * LABELS.exists()
    whole = [
        cli("run", "run-fresh", fresh=True),
        *map(cli, ["run", "run --plan", "run --changed HEAD", "mutate", "audit", "tiers", "scan"]),
        cli("gate --base HEAD", "gate"),
        *map(cli, ["history", "history --diff", "cost"]),
        python("build_definitions", DEFINITIONS),
        *(python(job, JOB.format(job, interfaces.QUIET)) for job in JOBS),
        python("sensor-tick", TICK),
    ]
    return [
        Project(
            "library",
            write_targets,
            lambda top, command: None,
            [
                cli("--help"),
                python("check_read_only_sql", SQL),
                python("check_grounding", GROUNDING),
                python("EvalCoverageAuditor", AUDITOR),
                python("instant-calls", TARGETS, "instant", "10000"),
                python("recorded-replies", TARGETS, "recorded", "100000"),
            ],
        ),
        recorded(100, cli("run --plan"), cli("history")),
        recorded(20_000),
        recorded(100_000),
        Project(
            "components-100",
            partial(gate.write_repository, settings={}),
            edit_a_module,
            [
                cli("audit"),
                cli("gate --base HEAD", "gate"),
                cli("gate --base HEAD", "gate-fresh", fresh=True),
            ],
        ),
        Project("example", write_example, run_and_commit, whole),
        Project("ragtruth-qa", write_labels, lambda top, command: None, judged),
        Project("large", lambda top: interfaces.write_large(top / "evals"), run_and_commit, whole),
    ]


def cpu_seconds(row, top, command):
    """Any exit code but 0 is an error, so a version that stops early gives no figure."""
    state = {}
    if row.fresh:
        shutil.rmtree(top / ".fresh", ignore_errors=True)
        state = {"EVAL_ASSETS_STATE": str(top / ".fresh" / ".state")}
    return time_once([command.with_name(row.program), *row.arguments], cwd=top, env=state).cpu


def compare(project, rows, folder, commands, pairs):
    sides = {folder / project.name / side: command for side, command in commands.items()}
    for top, command in sides.items():
        if not top.exists():
            top.parent.mkdir(parents=True, exist_ok=True)
            project.write(top)
            project.setup(top, command)
    for row in rows:
        timed = [[cpu_seconds(row, *side) for side in sides.items()] for _ in range(pairs)]
        other, ours = map(statistics.median, zip(*timed, strict=True))
        ratio = statistics.median(ours / other for other, ours in timed)
        print(f"{project.name + '/' + row.name:<36}{other:8.3f}{ours:8.3f}{ratio:8.2f}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, metavar="OTHER_EVAL_ASSETS")
    parser.add_argument("rows", nargs="*", default=["*"], metavar="ROW")
    parser.add_argument("--pairs", type=int, default=5)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="reuse the projects in it")
    arguments = parser.parse_args()
    commands = {"other": arguments.other.absolute(), "ours": Path(EVAL_ASSETS[0])}
    every = projects(commands["other"])
    names = [f"{project.name}/{row.name}" for project in every for row in project.rows]
    for pattern in arguments.rows:
        if not any(fnmatch(name, pattern) for name in names):
            parser.error(f"no row matches {pattern}. The rows are {', '.join(names)}.")
    print(f"{'':<36}{'other':>8}{'ours':>8}{'ratio':>8}")
    with tempfile.TemporaryDirectory() as temporary:
        folder = (arguments.keep or Path(temporary)).absolute()
        for project in every:
            rows = [
                row
                for row in project.rows
                if any(fnmatch(f"{project.name}/{row.name}", each) for each in arguments.rows)
            ]
            if rows:
                compare(project, rows, folder, commands, arguments.pairs)


if __name__ == "__main__":
    main()
