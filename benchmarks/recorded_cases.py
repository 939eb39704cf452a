"""`run` on recorded cases with three phrase checks, beside pydantic-evals checking them once.

    python -m benchmarks.recorded_cases [--peer PYTHON]

PYTHON is an interpreter that has pydantic-evals. Ours includes Dagster, mutation, history and
the report. The peer runs with an evaluator for each check, and again with the three merged into
one, which is the fastest that it goes.
"""

import argparse
import json
import random
import shutil
import tempfile
from pathlib import Path

from benchmarks.timing import EVAL_ASSETS, show, time_command

WORDS = [
    "order",
    "parcel",
    "invoice",
    "account",
    "delivery",
    "warranty",
    "support",
    "billing",
    "store",
    "credit",
]

PEER = """
import json, sys
from dataclasses import dataclass
from pydantic_evals import Case, Dataset
from pydantic_evals.evaluators import Evaluator

CHECKS = {
    "must_contain_signals": all,
    "must_mention_any_of": any,
    "must_not_contain": lambda found: not any(found),
}

@dataclass
class Phrases(Evaluator):
    fields: list[str]

    def evaluate(self, ctx):
        text = ctx.output.casefold()
        return {f: CHECKS[f](phrase in text for phrase in ctx.metadata[f]) for f in self.fields}

async def recorded(row):
    return row["output"]

rows = map(json.loads, open(sys.argv[1]))
cases = [Case(name=row["id"], inputs=row, metadata=row["expect"]) for row in rows]
groups = [list(CHECKS)] if sys.argv[2] == "merged" else [[field] for field in CHECKS]
dataset = Dataset(name="recorded", cases=cases, evaluators=[Phrases(group) for group in groups])
report = dataset.evaluate_sync(recorded, progress=False, max_concurrency=64)
assert len(report.cases) == len(cases) and not report.failures
"""


def write_project(root, size):
    """One case in twenty fails."""
    rng = random.Random(size)
    (root / "golden").mkdir(parents=True)
    (root / "architecture_graph.yaml").write_text(
        "components: [{id: answer, kind: generator, applicable_dimensions: [correctness]}]"
    )
    (root / "bindings.yaml").write_text(
        "bindings: [{component_id: answer, dimension: correctness, "
        "golden: golden/cases.jsonl, gates: [expectations]}]"
    )
    with (root / "golden" / "cases.jsonl").open("w") as file:
        for number in range(size):
            days = rng.randrange(5, 60)
            said = days + 100 if number % 20 else 0
            row = {
                "id": f"case-{number}",
                "input": f"Can I return order {number}?",
                "output": f"You can get a refund within {said} days. "
                + " ".join(rng.choices(WORDS, k=30)),
                "expect": {
                    "must_contain_signals": [f"{days + 100} days"],
                    "must_mention_any_of": ["refund", "exchange"],
                    "must_not_contain": ["guarantee"],
                },
            }
            file.write(json.dumps(row) + "\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", metavar="PYTHON")
    parser.add_argument("--sizes", type=int, nargs="+", default=[100, 10_000, 100_000])
    arguments = parser.parse_args()
    for size in arguments.sizes:
        with tempfile.TemporaryDirectory() as folder:
            root = Path(folder) / "evals"
            write_project(root, size)
            ours = time_command(
                [*EVAL_ASSETS, "run", "--project", str(root)],
                before=lambda root=root: shutil.rmtree(root / ".state", ignore_errors=True),
            )
            show(f"{size:,} cases, eval-assets run", ours)
            for way in ("three", "merged") if arguments.peer else ():
                command = [arguments.peer, "-c", PEER, str(root / "golden" / "cases.jsonl"), way]
                peer = time_command(command, runs=1 if size > 10_000 else 3)
                label = f"{size:,} cases, pydantic-evals, {way} evaluators"
                show(label, f"{peer}  {peer.wall / ours.wall:.1f}x ours")


if __name__ == "__main__":
    main()
