"""Every command, job, sensor and Python function, on a small input and a large one.

    python -m benchmarks.interfaces [ROW...] [--list]

A ROW is a row's name, or a pattern such as `live/large/*` or `*/golden*`. Each row runs once, and
is checked for having done its work. Figures are CPU seconds, without the loopback servers' share.
"""

import argparse
import sys
import tempfile
from fnmatch import fnmatch
from pathlib import Path

from benchmarks.interfaces import files, library, live, whole
from benchmarks.timing import show

GROUPS = {"whole": whole.rows, "live": live.rows, "files": files.rows, "library": library.rows}


def measure(prefix, set_up, rows, patterns):
    """Gives whether each chosen row did its work. Those that it builds on run unreported."""
    wanted = {r.name for r in rows if any(fnmatch(prefix + r.name, each) for each in patterns)}
    needed = set(wanted)
    for row in reversed(rows):
        needed.update(row.after if row.name in needed else ())
    if needed:
        set_up()
    for row in (row for row in rows if row.name in needed):
        seconds, result = row.do()
        if not (is_done := row.check(result)):
            show(prefix + row.name, f"NOT DONE: {str(result)[:1000]}")
        elif row.name in wanted:
            show(prefix + row.name, f"{seconds:8.3f}")
        yield bool(is_done)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", default=["*"], metavar="ROW")
    parser.add_argument("--list", action="store_true", help="only name the rows")
    options, outcomes = parser.parse_args(), []
    for group, rows_in in GROUPS.items():
        for size in ("small", "large"):
            prefix = f"{group}/{size}/"
            with (
                tempfile.TemporaryDirectory() as folder,
                rows_in(Path(folder).resolve(), is_large=size == "large") as (set_up, rows),
            ):
                if options.list:
                    print(*(prefix + row.name for row in rows), sep="\n")
                else:
                    outcomes += measure(prefix, set_up, rows, options.rows)
    if not (outcomes or options.list):
        parser.error("no row matches. --list names them.")
    sys.exit(0 if all(outcomes) else "Some rows did not do their work.")


if __name__ == "__main__":
    main()
