"""A row is one use of an interface, with a check that its work was done."""

import json
import resource
import shlex
import tempfile
from collections.abc import Callable
from dataclasses import dataclass

from benchmarks.timing import EVAL_ASSETS, time_once


@dataclass
class Row:
    """`do` gives the CPU seconds and the result. `after` names the rows that it builds on."""

    name: str
    do: Callable[[], tuple[float, object]]
    check: Callable[[object], object]
    after: tuple[str, ...] = ()


def command(root, words, check, *, name=None, after=(), env=None):
    """A whole process, with its children. The result is what `--json` prints."""

    def do():
        own, dashes, rest = words.partition(" -- ")
        line = [*EVAL_ASSETS, *shlex.split(f"{own} --json{dashes}{rest}")]
        with tempfile.TemporaryFile() as printed:
            timing = time_once(line, cwd=root, env=env, exit_codes=(0, 1, 2), stdout=printed)
            printed.seek(0)
            return timing.cpu, json.load(printed)

    def is_done(out):
        return out.get("status", "passed") == "passed" and check(out)

    return Row(name or words, do, is_done, after)


def function(name, action, check, *, after=()):
    """A call in this process, with any children that it waits for."""

    def do():
        started = _cpu_seconds()
        result = action()
        return _cpu_seconds() - started, result

    return Row(name, do, check, after)


def _cpu_seconds():
    usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)


def graded(fields):
    """How many cases passed in the evals that a `run` really ran."""
    return sum(row["passed"] for row in fields["evals"] if row["ran"])
