"""`eval-assets cost` on a million new rows, beside DuckDB alone, and with years of history."""

import os
import sys
import tempfile
import time

import duckdb

from benchmarks.telemetry import new_project
from benchmarks.timing import EVAL_ASSETS, show, time_command
from eval_assets.history.database import History, literal

ROWS, FILES = 1_000_000, 8
OLD_ROWS = 20_000_000

# Every column is parsed, and nothing is kept.
DUCKDB_ALONE = """
import duckdb, sys
duckdb.execute(f"SELECT count(COLUMNS(*)) FROM read_json('{sys.argv[1]}/*.jsonl')").fetchall()
"""


def write_spool(folder, name, rows):
    folder.mkdir(parents=True, exist_ok=True)
    for part in range(FILES):
        duckdb.execute(
            f"""COPY (SELECT {time.time() - 86_400} + n * 86400 / {rows} AS time,
                    'workflow_' || hash(n) % 20 AS graph, 'feature_' || hash(n) % 5 AS feature,
                    'ok' AS status, 'model-' || hash(n, 1) % 4 AS model, 1 + n % 3 AS calls,
                    0 AS retries, hash(n, 2) % 9000 AS tokens,
                    hash(n, 3) % 100000 / 1e7 AS cost_usd, hash(n, 4) % 900000 / 1e2 AS latency_ms,
                    if(n % 101 = 0, 'TimeoutError: no reply to request ' || n, NULL) AS error
                FROM range({part}, {rows}, {FILES}) AS numbers(n))
                TO {literal(folder / f"{name}-{part}.jsonl")} (FORMAT json)"""
        )


def add_years(project):
    with History(project.state).writing() as connection:
        connection.execute(
            f"""INSERT INTO llm_cost_log (recorded_at, graph, status, tokens, cost_usd)
                SELECT make_timestamp((({time.time()} - 1e8 + n * 9e7 / {OLD_ROWS}) * 1e6)::BIGINT),
                    'workflow_' || n % 20, 'ok', n % 9000, 0.001
                FROM range({OLD_ROWS}) AS numbers(n)"""
        )


def million_rows(folder):
    project = new_project(folder)
    state, cost = project.state, [*EVAL_ASSETS, "cost", "--json", "--project", folder]

    def timed():
        return time_command(cost, runs=5, before=lambda: state.history.unlink(missing_ok=True))

    write_spool(state.spool, "rows", FILES)
    start_up = timed()
    write_spool(state.spool, "rows", ROWS)
    ours = timed()
    with History(state).reading() as connection:
        assert connection.execute("SELECT count(*) FROM llm_cost_log").fetchall() == [(ROWS,)]
    bare = time_command([sys.executable, "-c", "import duckdb; duckdb.execute('SELECT 1')"], runs=5)
    alone = time_command([sys.executable, "-c", DUCKDB_ALONE, state.spool], runs=5)
    show("DuckDB alone, start-up", bare)
    show(f"DuckDB alone, reading {ROWS:,} rows", alone)
    show(f"cost, start-up ({FILES} rows)", start_up)
    show(f"cost, loading and reporting {ROWS:,} rows", ours)
    show(
        "ratio in CPU, less start-up", f"{(ours.cpu - start_up.cpu) / (alone.cpu - bare.cpu):7.2f}"
    )


def years_of_history(folder):
    project = new_project(folder)
    names = iter(range(100))

    def daily_run():
        return time_command(
            [*EVAL_ASSETS, "cost", "--json", "--project", folder],
            before=lambda: write_spool(project.state.spool, next(names), 10_000),
        )

    show("cost, 10,000 new rows, new history", daily_run())
    add_years(project)
    show(f"cost, 10,000 new rows, {OLD_ROWS:,} old ones", daily_run())


def main():
    os.environ.pop("EVAL_ASSETS_STATE", None)
    for measure in (million_rows, years_of_history):
        with tempfile.TemporaryDirectory() as folder:
            measure(folder)


if __name__ == "__main__":
    main()
