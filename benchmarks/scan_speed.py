"""CPU time of the source scan against a bare `ast.parse` of the same files.

python -m benchmarks.scan_speed FOLDER [--lines 50000 100000 200000 400000]

FOLDER holds checkouts of applications. Files are taken in order of path until they reach each size.
"""

import argparse
import ast
import contextlib
import gc
import shutil
import statistics
import tempfile
import time
import warnings
from pathlib import Path

from benchmarks.timing import show
from eval_assets.scan import scan_source
from eval_assets.scan.sources import find_sources


def copy_lines(folder, wanted, target):
    lines, copies = 0, []
    for path in find_sources([folder]).python:
        if lines >= wanted:
            break
        copy = target / path.relative_to(folder)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copies.append(shutil.copyfile(path, copy))
        lines += path.read_bytes().count(b"\n")
    return lines, copies


def parse_all(paths):
    for path in paths:
        with contextlib.suppress(SyntaxError):
            ast.parse(path.read_bytes())


def cpu_seconds(work, argument):
    gc.collect()
    started = time.process_time()
    work(argument)
    return time.process_time() - started


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--lines", type=int, nargs="+", default=[50_000, 100_000, 200_000, 400_000])
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    warnings.simplefilter("ignore")
    for wanted in arguments.lines:
        with tempfile.TemporaryDirectory() as target:
            lines, paths = copy_lines(arguments.folder.resolve(), wanted, Path(target))
            pairs = [
                (cpu_seconds(parse_all, paths), cpu_seconds(scan_source, [Path(target)]))
                for _ in range(arguments.runs)
            ]
        parse, scan = map(statistics.median, zip(*pairs, strict=True))
        show(
            f"{lines:,} lines in {len(paths):,} files",
            f"ast.parse {parse:5.2f} s  scan {scan:5.2f} s  {scan / parse:4.1f}x",
        )


if __name__ == "__main__":
    main()
