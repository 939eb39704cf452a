"""`kill -9` at 50 seeded moments of a run: python -m benchmarks.crashes

After each, history must open and hold only whole runs, the published files must be whole, and
the next run must pass. A moment is a sign that the run has reached a phase, then a seeded delay.
"""

import json
import os
import random
import signal
import subprocess
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import duckdb

from benchmarks.timing import EVAL_ASSETS, show

KILLS = 50
BINDINGS = 2
CASES = 2000


@dataclass(frozen=True)
class Phase:
    name: str
    sign: str  # a pattern under the state folder, which a new file comes to match
    seconds: float  # the longest delay after the sign
    fresh: bool  # whether the run starts with no state


PHASES = [
    Phase("creating the state", ".gitignore", 0.5, fresh=True),
    Phase("creating history", ".history.duckdb.tmp", 0.03, fresh=True),
    Phase("writing history", "pending/*", 0.1, fresh=False),
    Phase("committing history", "history.duckdb.wal", 0.01, fresh=False),
    Phase("writing the report", "reports/**/.*.tmp", 0.005, fresh=False),
    Phase("auditing and alerting", "runs/*/audit.json", 0.4, fresh=False),
    Phase("grading", "runs/*/start.json", 0.8, fresh=False),
]


def write_project(root, cases=CASES):
    (root / "golden").mkdir(parents=True)
    names = [f"answer_{number}" for number in range(BINDINGS)]
    component = {"kind": "generator", "applicable_dimensions": ["correctness"]}
    binding = {"dimension": "correctness", "golden": "golden/cases.jsonl", "gates": "expectations"}
    graph = {"components": [{"id": name, **component} for name in names]}
    ledger = {"bindings": [{"component_id": name, **binding} for name in names]}
    (root / "architecture_graph.yaml").write_text(json.dumps(graph))
    (root / "bindings.yaml").write_text(json.dumps(ledger))
    with (root / "golden" / "cases.jsonl").open("w") as file:
        for number in range(cases):
            case = {
                "input": f"Can I return item {number}?",
                "output": f"Yes, within {30 if number % 10 == 9 else 14} days.",
                "expect": {"must_contain_signals": ["14 days"]},
            }
            file.write(json.dumps(case) + "\n")
    return root


def start_run(root, state):
    environment = {**os.environ, "EVAL_ASSETS_STATE": str(state)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    return subprocess.Popen(
        [*EVAL_ASSETS, "run", "--json", "--project", root],
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


def finish_run(root, state):
    run = start_run(root, state)
    out, err = run.communicate()
    assert run.returncode == 0, out + err
    return json.loads(out)["run_id"]


def kill_run(root, state, phase, delay):
    """Whether the kill landed. A run can pass a short-lived sign unseen, and finish."""

    def signs():
        try:
            return set(state.glob(phase.sign))
        except FileNotFoundError:
            return set()  # the run deleted a folder under the search

    earlier = signs()
    run = start_run(root, state)
    while run.poll() is None and not signs() - earlier:
        time.sleep(0.0005)
    time.sleep(delay)
    if run.poll() is None:
        os.killpg(run.pid, signal.SIGKILL)
    run.communicate()
    return run.returncode == -signal.SIGKILL


def whole_runs(state, cases=CASES):
    """The ids of the runs in history, having checked that each is whole and there once."""
    if not (state / "history.duckdb").exists():
        return []
    with duckdb.connect(state / "history.duckdb", read_only=True) as connection:

        def per_run(query):
            return Counter(sequence for (sequence,) in connection.execute(query).fetchall())

        runs = connection.execute("SELECT sequence, run_id FROM runs ORDER BY 1").fetchall()
        ids = dict(runs)
        assert len(runs) == len(set(ids.values()))
        assert per_run("SELECT sequence FROM evals") == dict.fromkeys(ids, BINDINGS)
        assert per_run("SELECT sequence FROM cases") == dict.fromkeys(ids, BINDINGS * cases)
        newest = per_run("SELECT (result ->> 'sequence')::BIGINT FROM latest")
        assert newest == dict.fromkeys(list(ids)[-1:], BINDINGS)
    return list(ids.values())


def check_published(state):
    for file in state.glob("reports/**/*.json"):
        json.loads(file.read_text())
    for file in state.glob("reports/**/*.html"):
        assert file.read_text().rstrip().endswith("</html>"), file


def crash(root, seed):
    """One kill and its checks. Gives the phase, and what became of the killed run's results."""
    phase, chance = PHASES[seed % len(PHASES)], random.Random(seed)
    state = root / (f".state-{seed}" if phase.fresh else ".state")
    before = whole_runs(state)
    if not kill_run(root, state, phase, chance.uniform(0, phase.seconds)):
        return phase.name, "missed"
    after = whole_runs(state)
    assert after[: len(before)] == before
    check_published(state)

    next_run = finish_run(root, state)
    *earlier, last = whole_runs(state)
    assert last == next_run
    assert earlier[: len(after)] == after
    assert not list(state.glob("pending/*"))
    if len(after) > len(before):
        return phase.name, "already in history"
    return phase.name, "loaded by the next run" if len(earlier) > len(after) else "absent"


def main():
    outcomes, seed = Counter(), 0
    with tempfile.TemporaryDirectory() as folder:
        root = write_project(Path(folder))
        while outcomes.total() < KILLS:
            phase, fate = crash(root, seed)
            show(f"seed {seed}: {phase}", fate)
            outcomes[phase, fate] += fate != "missed"
            seed += 1
    for (phase, fate), count in sorted((+outcomes).items()):
        show(f"{phase}: {fate}", count)
    show("kills survived", outcomes.total())


if __name__ == "__main__":
    main()
