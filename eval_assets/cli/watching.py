"""Progress on standard error while a command works."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout

from rich.progress import BarColumn, Progress, SpinnerColumn, TaskProgressColumn, TextColumn

from eval_assets.core import bulk
from eval_assets.core.console import console, printable, say
from eval_assets.run import progress


@contextmanager
def watching() -> Iterator[None]:
    """One bar in a terminal, and a line for each kind of work in a log.

    Whatever a library prints meanwhile goes to standard error too.
    """
    terminal = console(stderr=True)
    bar = Progress(
        SpinnerColumn(),
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TaskProgressColumn(),
        console=terminal,
        transient=True,
        disable=not terminal.is_terminal,
    )
    logged: set[str] = set()

    def log(doing: str, total: int | None) -> bulk.Progress:
        if total != 0 and doing not in logged:
            logged.add(doing)
            say(f"{doing}...", stderr=True)
        return lambda _: None

    def draw(doing: str, total: int | None) -> bulk.Progress:
        for earlier in bar.task_ids:
            bar.remove_task(earlier)
        task = bar.add_task(printable(doing), total=total)
        return lambda done: bar.advance(task, done) if task in bar.task_ids else None

    token = progress.watcher.set(log if bar.disable else draw)
    try:
        with redirect_stdout(sys.stderr), bar:
            progress.begin("Starting")
            yield
    finally:
        progress.watcher.reset(token)
