"""Progress on standard error while a command works."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout

from rich.progress import BarColumn, Progress, SpinnerColumn, TaskProgressColumn, TextColumn

from eval_assets.core import bulk
from eval_assets.core.console import console, printable, say
from eval_assets.report.summary import Summary
from eval_assets.run import progress


class TerminalWatcher(progress.Watcher):
    """One bar in a terminal, and a line for each kind of work in a log."""

    def __init__(self, bar: Progress) -> None:
        self.bar = bar
        self.summary: Summary | None = None
        self._logged: set[str] = set()

    def begin(self, doing: str, total: int | None) -> bulk.Progress:
        if self.bar.disable:
            if total != 0 and doing not in self._logged:
                self._logged.add(doing)
                say(f"{doing}...", stderr=True)
            return super().begin(doing, total)
        for earlier in self.bar.task_ids:
            self.bar.remove_task(earlier)
        task = self.bar.add_task(printable(doing), total=total)
        return lambda done: self.bar.advance(task, done) if task in self.bar.task_ids else None

    def finish(self, summary: Summary) -> None:
        self.summary = summary


@contextmanager
def watching() -> Iterator[TerminalWatcher]:
    """Whatever a library or a plugin prints meanwhile goes to standard error too."""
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
    watcher = TerminalWatcher(bar)
    token = progress.watcher.set(watcher)
    try:
        with redirect_stdout(sys.stderr), bar:
            watcher.begin("Starting", None)
            yield watcher
    finally:
        progress.watcher.reset(token)
