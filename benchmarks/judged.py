"""`eval-assets run` beside DeepEval's `evaluate()`: whole processes, against one mock judge.

    python -m benchmarks.judged [--skip-defaults] [--runs N]

200 cases on 2 tiers, faithfulness and answer relevancy, 200 ms a request, 60 requests in flight.
"""

import argparse
import json
import random
import shutil
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import duckdb
import yaml

from benchmarks.timing import EVAL_ASSETS, Timing, show, time_command
from eval_assets.project.state import State
from tests.mock_endpoint import MockEndpoint

CASES, IN_FLIGHT, LATENCY = 200, 60, 0.2
REPOSITORY = Path(__file__).resolve().parents[1]
TERMS = ("return", "exchange", "repair", "cancel", "upgrade", "insure", "transfer", "renew")


@dataclass
class Measured:
    timing: Timing
    requests: int
    megabytes_sent: float
    in_flight: int

    def __str__(self):
        sent = f"{self.requests:5} requests {self.megabytes_sent:5.2f} MB sent"
        return f"{self.timing} {sent} {self.in_flight:3} in flight"


def golden_rows(reworded=0.0):
    """Support answers of four sentences on eight passages. Some invent a fact or wander off."""
    seeded = random.Random(0)
    for number in range(CASES):
        facts = [
            f"Customers can {term} product {number} within {seeded.randint(7, 90)} days of "
            "delivery, provided that they show the receipt and the packaging is intact."
            for term in TERMS
        ]
        recorded = {}
        for tier, said, faults in (("std", facts[:4], 0.12), ("deep", facts[2:6], 0.04)):
            if seeded.random() < faults:
                said = [*said[:2], f"Product {number} is free on Mondays.", "Cats purr loudly."]
            if number < reworded * CASES:
                said = [sentence.replace("Customers can", "You can") for sentence in said]
            recorded[tier] = " ".join(said)
        question = f"What can customers do with product {number} after delivery?"
        yield {"id": f"case-{number}", "input": question, "context": facts, "recorded": recorded}


def write_project(root, url, protocol, reworded=0.0):
    component = {"id": "answer", "kind": "generator", "applicable_dimensions": ["faithfulness"]}
    binding = {"component_id": "answer", "dimension": "faithfulness", "golden": "golden.jsonl"}
    judge = {"model": "gpt-4o", "base_url": url, "concurrency": IN_FLIGHT, "protocol": protocol}
    tiers = {"std": "small", "deep": "large"}
    files = {
        "architecture_graph.yaml": {"components": [{**component, "tiers": tiers}]},
        "bindings.yaml": {"bindings": [{**binding, "metrics": ["generation"]}]},
        "settings.yaml": {"judge": judge},
    }
    for name, data in files.items():
        (root / name).write_text(yaml.safe_dump(data))
    rows = (json.dumps(row) + "\n" for row in golden_rows(reworded))
    (root / "golden.jsonl").write_text("".join(rows))


def measure(server, label, command, *, runs, forget=None, **options):
    def before():
        server.requests.clear()
        server.most_in_flight = 0
        if forget:
            shutil.rmtree(forget, ignore_errors=True)

    timing = time_command(command, runs=runs, before=before, **options)
    sent = sum(request.size for request in server.requests) / 1e6
    measured = Measured(timing, len(server.requests), sent, server.most_in_flight)
    show(label, measured)
    return measured


def peer(server, root, way, runs):
    write_project(root, server.url, "deepeval")
    arguments = [way, server.url, "golden.jsonl", str(IN_FLIGHT), "scores.json"]
    environment = {
        "PYTHONPATH": str(REPOSITORY),
        "DEEPEVAL_TELEMETRY_OPT_OUT": "1",
        "CONFIDENT_API_KEY": "",  # with one, it uploads the run
    }
    command = [sys.executable, "-m", "benchmarks.judged_peer", *arguments]
    options = {"runs": runs, "forget": root / ".deepeval", "cwd": root, "env": environment}
    return measure(server, f"evaluate(), {way}", command, **options)


def product(server, root, protocol, runs):
    """A first run, and its scores. Then a second, and a third with a tenth of the outputs new."""
    write_project(root, server.url, protocol)
    state = State(root / ".state")
    command = [*EVAL_ASSETS, "run", "--project", str(root)]
    options = {"cwd": root, "env": {"EVAL_ASSETS_STATE": str(state.root)}}
    label = f"eval-assets run, {protocol}"
    first = measure(server, label, command, runs=runs, forget=state.root, **options)
    scores = stored_scores(state)
    measure(server, "  again, nothing changed", command, runs=1, **options)
    write_project(root, server.url, protocol, reworded=0.1)
    third = measure(server, "  again, a tenth of the outputs changed", command, runs=1, **options)
    show("  that run's share of the first one's requests", f"{third.requests / first.requests:.1%}")
    return first, scores


def stored_scores(state):
    with duckdb.connect(state.history, read_only=True) as history:
        rows = history.execute("SELECT case_id, tier, checks FROM cases").fetchall()
    return {
        f"{case} {tier} {check['name']}": check.get("score")
        for case, tier, checks in rows
        for check in json.loads(checks)
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--skip-defaults", action="store_true", help="skip the slowest peer")
    parser.add_argument("--runs", type=int, default=3, help="report the median of this many")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder, MockEndpoint(delay=LATENCY) as server:
        root = Path(folder)
        default, scores = product(server, root, "deepeval", options.runs)
        single, _ = product(server, root, "single_call", options.runs)
        tuned = peer(server, root, "tuned", options.runs)
        expected = json.loads((root / "scores.json").read_text())
        defaults = None if options.skip_defaults else peer(server, root, "defaults", 1)

    same = sum(scores.get(name) == score for name, score in expected.items())
    show("scores equal to DeepEval's", f"{same} of {len(expected)}")
    if defaults:
        speed = defaults.timing.wall / default.timing.wall
        show("deepeval protocol against evaluate(), defaults", f"{speed:.1f}x as fast")
    show(
        "single_call against evaluate(), tuned",
        f"{tuned.timing.wall / single.timing.wall:.1f}x as fast, "
        f"{single.requests / tuned.requests:.0%} of the requests, "
        f"{single.megabytes_sent / tuned.megabytes_sent:.0%} of the bytes",
    )
    if same != CASES * 2 * 2:
        sys.exit("The scores differ, so these timings do not compare the same work.")


if __name__ == "__main__":
    main()
