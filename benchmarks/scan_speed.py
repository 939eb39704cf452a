"""CPU time of the source scan, with no cache, against a bare parse of the same files.

python -m benchmarks.scan_speed FOLDER...

Each FOLDER is a checkout of an application.
"""

import argparse
import ast
import contextlib
import gc
import statistics
import time
import warnings
from pathlib import Path

from ast_grep_py import SgRoot

from benchmarks.timing import show
from eval_assets.scan import scan_source
from eval_assets.scan.sources import find_sources
from eval_assets.scan.typescript.syntax import GRAMMARS


def code_in(folders):
    return [path for files in find_sources(folders).code.values() for path in files]


def parse_all(paths):
    for path in paths:
        if path.suffix in GRAMMARS:
            SgRoot(path.read_text(errors="replace"), GRAMMARS[path.suffix]).root()
        else:
            with contextlib.suppress(SyntaxError), warnings.catch_warnings(action="ignore"):
                ast.parse(path.read_bytes())


def cpu_seconds(work, argument):
    gc.collect()
    started = time.process_time()
    work(argument)
    return time.process_time() - started


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    paths = code_in(arguments.folders)
    lines = sum(path.read_bytes().count(b"\n") for path in paths)
    pairs = [
        (cpu_seconds(parse_all, paths), cpu_seconds(scan_source, arguments.folders))
        for _ in range(arguments.runs)
    ]
    parse, scan = map(statistics.median, zip(*pairs, strict=True))
    show(
        f"{lines:,} lines in {len(paths):,} files",
        f"parse {parse:5.2f} s  scan {scan:5.2f} s  {scan / parse:4.1f}x",
    )


if __name__ == "__main__":
    main()
