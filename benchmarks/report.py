"""The size of the page, and the time to write it, with many cases and months of daily history.

After two real runs, it times what the second did last: reading history and writing every report.
"""

import argparse
import tempfile
import time
from pathlib import Path

from benchmarks.timing import EVAL_ASSETS, show, time_once
from eval_assets.defs.launching import run_main_job
from eval_assets.evaluation.planning import Selection
from eval_assets.history.database import History
from eval_assets.project.folder import load_project
from eval_assets.report.past import read_past
from eval_assets.report.publish import publish
from tests.report.making import add_earlier_days, write_large_project


def measure(root, *, components, cases, days):
    write_large_project(root, components=components, cases=cases)
    time_once([*EVAL_ASSETS, "run", "--project", str(root)], exit_codes=(0, 1))
    add_earlier_days(root, days)
    write_large_project(root, components=components, cases=cases, seed=1)
    summary = run_main_job(load_project(root), Selection())
    started = time.process_time()
    with History(summary.project.state).reading() as connection:
        read_past(connection, summary.project, summary.assessments)
    publish(summary)
    seconds = time.process_time() - started

    show("History", f"{components} components, {cases:,} cases a day, {days} days")
    with History(summary.project.state).reading() as connection:
        [(rows,)] = connection.execute("SELECT count(*) FROM cases").fetchall()
    show("Cases in history", f"{rows:,}")
    show("Failing cases", f"{summary.failures.total:,}")
    show("Reading history and writing the reports", f"{seconds:.2f} CPU s")
    show("The page", f"{summary.page.stat().st_size / 1e6:.2f} MB")
    return summary


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--components", type=int, default=200)
    parser.add_argument("--cases", type=int, default=100_000)
    parser.add_argument("--days", type=int, default=100)
    with tempfile.TemporaryDirectory() as folder:
        measure(Path(folder) / "evals", **vars(parser.parse_args()))
