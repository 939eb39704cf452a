"""Whole-process timing, as the operating system accounts for it."""

import os
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

EVAL_ASSETS = [str(Path(sys.executable).with_name("eval-assets"))]
SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@dataclass(frozen=True)
class Timing:
    wall: float
    cpu: float
    megabytes: float

    def __str__(self):
        return f"{self.wall:7.2f} s wall {self.cpu:7.2f} s CPU {self.megabytes:6.0f} MB"


def time_once(command, *, cwd=None, env=None, exit_codes=(0,), stdout=subprocess.DEVNULL):
    environment = {**os.environ, **(env or {})}
    # Without compiled bytecode, imports are several times slower than users see.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    started = time.perf_counter()
    process = subprocess.Popen(
        command, cwd=cwd, env=environment, stdout=stdout, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    wall = time.perf_counter() - started
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in exit_codes:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Timing(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def time_command(command, *, runs=3, before=lambda: None, **options):
    """The median of each figure over several runs. `before` resets state ahead of each."""
    timings = []
    for _ in range(runs):
        before()
        timings.append(time_once(command, **options))
    return Timing(
        wall=statistics.median(timing.wall for timing in timings),
        cpu=statistics.median(timing.cpu for timing in timings),
        megabytes=statistics.median(timing.megabytes for timing in timings),
    )


def show(label, figure):
    print(f"{label:<58}{figure}", flush=True)
