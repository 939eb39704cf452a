"""The size of the page, and the time to write it, with many cases and a year of daily history.

The timed stage is the last of a real run: it reads history, takes the snapshot, raises alerts,
compiles the templates and writes every report.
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
from eval_assets.run import progress
from tests.report.making import add_earlier_days, write_large_project


class Stopwatch:
    """Starts again with each piece of work, so it ends up timing the last."""

    def restart(self, *_):
        self.started = time.perf_counter(), time.process_time()
        return lambda _: None

    def stop(self):
        self.wall = time.perf_counter() - self.started[0]
        self.cpu = time.process_time() - self.started[1]


def measure(root, *, components, cases, days):
    write_large_project(root, components=components, cases=cases)
    time_once([*EVAL_ASSETS, "run", "--project", str(root)], exit_codes=(0, 1))
    add_earlier_days(root, days)
    write_large_project(root, components=components, cases=cases, seed=1)
    stopwatch = Stopwatch()
    progress.watcher.set(stopwatch.restart)
    summary = run_main_job(load_project(root), Selection())
    stopwatch.stop()

    show("History", f"{components} components, {cases:,} cases a day, {days} days")
    with History(summary.project.state).reading() as connection:
        [(rows,)] = connection.execute("SELECT count(*) FROM cases").fetchall()
    show("Cases in history", f"{rows:,}")
    show("Failing cases", f"{summary.failures.total:,}")
    show("The report stage", f"{stopwatch.wall:.2f} s wall, {stopwatch.cpu:.2f} s CPU")
    show("The page", f"{summary.page.stat().st_size / 1e6:.2f} MB")
    return summary


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--components", type=int, default=200)
    parser.add_argument("--cases", type=int, default=100_000)
    parser.add_argument("--days", type=int, default=365)
    with tempfile.TemporaryDirectory() as folder:
        measure(Path(folder) / "evals", **vars(parser.parse_args()))
