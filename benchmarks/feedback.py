"""The feedback gate on a million rows, beside DuckDB reading the same file and nothing more."""

import sys
import tempfile
from pathlib import Path

import duckdb

from benchmarks.timing import EVAL_ASSETS, show, time_command

ROWS = 1_000_000
FILES = {"csv": "read_csv", "jsonl": "read_json", "parquet": "read_parquet"}
READ_ONLY = "import duckdb; duckdb.execute(\"CREATE TABLE t AS FROM {reader}('{path}')\")"


def write(path, rows):
    kind = "json" if path.suffix == ".jsonl" else path.suffix[1:]
    duckdb.execute(f"""
        COPY (
            SELECT 'class ' || i % 100 AS class, hash(i) % 1000000007 / 1000000007 AS confidence,
                (hash(i, 'outcome') % 10 < 6)::INTEGER AS outcome
            FROM range({rows}) numbers(i)
        ) TO '{path}' (FORMAT {kind})""")


def main():
    with tempfile.TemporaryDirectory() as folder:
        for suffix, reader in FILES.items():
            gate, alone = {}, {}
            for rows in (10, ROWS):
                path = Path(folder, f"{rows}.{suffix}")
                write(path, rows)
                command = [*EVAL_ASSETS, "feedback", path, "--json"]
                gate[rows] = time_command(command, runs=5, cwd=folder, exit_codes=(0, 1))
                command = [sys.executable, "-c", READ_ONLY.format(reader=reader, path=path)]
                alone[rows] = time_command(command, runs=5)
            show(f"{suffix}: the gate on 10 rows (start-up)", gate[10])
            show(f"{suffix}: the gate on {ROWS:,} rows", gate[ROWS])
            show(f"{suffix}: DuckDB alone on 10 rows (start-up)", alone[10])
            show(f"{suffix}: DuckDB alone on {ROWS:,} rows", alone[ROWS])
            ratio = (gate[ROWS].cpu - gate[10].cpu) / (alone[ROWS].cpu - alone[10].cpu)
            show(f"{suffix}: CPU time over DuckDB's, without start-up", f"{ratio:7.2f} x")


if __name__ == "__main__":
    main()
