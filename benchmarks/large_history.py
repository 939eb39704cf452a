"""What three years of history cost, and a million cases: python -m benchmarks.large_history

One real run of 2,000 components is the first day. Its rows are then repeated for each earlier
day. Give `history` or `million` to measure only one of the two.
"""

import json
import shutil
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import duckdb

from benchmarks.timing import EVAL_ASSETS, show, time_command, time_once

COMPONENTS = 2000
CASES = 5
DAYS = 3 * 365
_DAY = 86_400_000_000  # in the microseconds that `sequence` counts
# For each table, the columns that differ from day to day.
_RUN = f"sequence - days * {_DAY} AS sequence"
_AGED = {
    "batches": "batch_id || days AS batch_id",
    "runs": f"{_RUN}, run_id || days AS run_id, ran_at - to_days(days) AS ran_at",
    "evals": f"{_RUN}, run_id || days AS run_id, ran_at - to_days(days) AS ran_at",
    "cases": f"{_RUN}, output || days AS output",
    "snapshots": f"{_RUN}, run_id || days AS run_id, taken_at - to_days(days) AS taken_at",
}


def write_project(root, components, cases):
    root.mkdir()
    names = [f"answer_{number}" for number in range(components)]
    component = {"kind": "generator", "applicable_dimensions": ["correctness"]}
    binding = {"dimension": "correctness", "golden": "cases.jsonl", "gates": "expectations"}
    binding["golden_set_refreshed_at"] = "2026-12-01"
    graph = {"components": [{"id": name, **component} for name in names]}
    ledger = {"bindings": [{"component_id": name, **binding} for name in names]}
    (root / "architecture_graph.yaml").write_text(json.dumps(graph, indent=1))
    (root / "bindings.yaml").write_text(json.dumps(ledger, indent=1))
    (root / "settings.yaml").write_text("now: 2027-01-02\n")
    with (root / "cases.jsonl").open("w") as file:
        for n in range(cases):
            days = 30 if n % 5 == 4 else 14
            case = {
                "id": f"case-{n}",
                "input": f"Can I return sale item {n}, which I bought last week in your shop?",
                "context": [f"Sale item {n} can be returned within 14 days, with its receipt."],
                "output": f"Yes, you have {days} days to return item {n}. Bring your receipt.",
                "expect": {"must_contain_signals": ["14 days", "receipt"]},
            }
            file.write(json.dumps(case) + "\n")
    return root


def add_earlier_days(history, days):
    """Oldest first, as they would have been written."""
    with duckdb.connect(history) as connection:
        for table, aged in _AGED.items():
            connection.execute(f"CREATE OR REPLACE TEMP TABLE one_day AS FROM {table}")
            connection.execute(f"DELETE FROM {table}")
            for oldest in range(days - 1, 0, -73):
                connection.execute(f"""
                    INSERT INTO {table} SELECT one_day.* REPLACE ({aged})
                    FROM range({oldest}, {max(oldest - 73, 0)}, -1) AS ago(days), one_day
                    ORDER BY days DESC
                """)
            connection.execute(f"INSERT INTO {table} FROM one_day")
        return connection.execute("SELECT count(*) FROM cases").fetchone()[0]


def command(name, root):
    return [*EVAL_ASSETS, name, "--json", "--project", root]


def three_years(folder):
    young = write_project(folder / "young", COMPONENTS, CASES)
    time_once(command("run", young))
    old = shutil.copytree(young, folder / "old")
    history = old / ".state" / "history.duckdb"
    with ProcessPoolExecutor(1) as pool:  # or the commands would inherit its peak memory
        rows = pool.submit(add_earlier_days, history, DAYS).result()
    show(f"{DAYS:,} days", f"{rows:,} cases in {history.stat().st_size / 2**20:,.0f} MB")
    for name, runs in (("audit", 3), ("run", 1)):
        timings = [time_command(command(name, root), runs=runs) for root in (young, old)]
        show(f"{name}, one day of history", timings[0])
        show(f"{name}, three years", f"{timings[1]}  {timings[1].cpu / timings[0].cpu:.2f}x")


def a_million_cases(folder):
    root = write_project(folder / "million", 1, 1_000_000)
    show("run, 1,000,000 cases", time_once(command("run", root)))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for part in sys.argv[1:] or ["history", "million"]:
            {"history": three_years, "million": a_million_cases}[part](Path(scratch))
