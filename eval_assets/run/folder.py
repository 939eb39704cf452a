"""One run of the pipeline: its project, its clock, and the folder where stages hand on files."""

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, Self, TypeVar

import msgspec

from eval_assets.core.errors import describe
from eval_assets.core.grades import Status
from eval_assets.core.verdicts import Finding
from eval_assets.history.batches import Batch, DamagedBatch, load_pending, next_sequence
from eval_assets.history.database import History
from eval_assets.project.folder import Project, load_project
from eval_assets.project.state import State
from eval_assets.run.handoff import Handoff, HandoffFolder
from eval_assets.telemetry.secrets import redact

T = TypeVar("T")
WRITE_HISTORY = "write history; the results wait on disk for the next run"
_ABANDONED_AFTER_SECONDS = 7 * 24 * 3600


class Shard(NamedTuple):
    """One of `count` equal parts of every golden set."""

    number: int = 0
    total: int = 1

    def of(self, items: list[T]) -> list[T]:
        size = len(items)
        return items[size * self.number // self.total : size * (self.number + 1) // self.total]


class _Start(msgspec.Struct):
    now: datetime
    sequence: int


_START = Handoff("start", _Start)
_NOTED = Handoff("findings", Finding)
_loaded: dict[str, Project] = {}  # the steps that share a process read the files once


@dataclass(frozen=True)
class Run:
    id: str
    sequence: int
    project: Project
    files: HandoffFolder

    @classmethod
    def open(cls, root: Path, run_id: str, now: datetime | None = None) -> Self:
        """Every step of a run, in any process, gets the clock that its first step read."""
        state = State.of(root)
        files = HandoffFolder(state.runs / run_id)
        start = files.find(_START)
        project = _loaded.get(run_id) or load_project(root, start.now if start else now)
        _loaded.clear()
        _loaded[run_id] = project
        if start is None:
            start = _Start(project.now, next_sequence())
            _sweep(state.create())
            files.put(_START, start)
        return cls(run_id, start.sequence, project, files)

    @property
    def history(self) -> History:
        return History(self.project.state)

    @property
    def batch(self) -> Batch:
        """This run's rows, which enter history together, and only once."""
        return Batch(self.files.folder / "batch" / f"{self.sequence}-{self.id}")

    @property
    def last_checks(self) -> HandoffFolder:
        return HandoffFolder(self.project.state.checks, durable=True)

    def note(self, finding: Finding) -> None:
        self.files.put(_NOTED.of(next_sequence()), finding)

    @property
    def noted(self) -> list[Finding]:
        return self.files.all_of(_NOTED)

    def noted_about(self, what: str) -> list[Finding]:
        return [finding for finding in self.noted if finding.subject == what]

    @contextmanager
    def surviving(self, what: str, status: Status = Status.ERROR) -> Iterator[None]:
        """An error in the block becomes a finding, so that the report is still written."""
        try:
            yield
        except Exception as error:
            self.note(stage_error(what, error, status))

    def submit(self, batch: Batch) -> None:
        batch.seal(self.project.state)
        with self.surviving(WRITE_HISTORY):
            try:
                load_pending(self.history)
            except DamagedBatch as error:
                self.note(stage_error("load some results into history", error))

    def start_afresh(self) -> None:
        """A resumed run that plans again must not grade today's files with earlier responses."""
        for kept in self.files.folder.iterdir():
            if kept.is_dir() and kept.name not in (_NOTED.name, "spend"):
                shutil.rmtree(kept)

    def close(self) -> None:
        shutil.rmtree(self.files.folder, ignore_errors=True)


def stage_error(what: str, error: Exception, status: Status = Status.ERROR) -> Finding:
    return Finding(
        kind="stage",
        subject=what,
        status=status,
        message=f"{'ERROR ' if status is Status.ERROR else ''}could not {what}",
        detail=redact(describe(error)),
    )


def _sweep(state: State) -> None:
    """Delete what killed runs left behind, once nobody could still want to resume them."""
    for left in [*state.runs.glob("*"), *state.reports.glob("**/.*.tmp")]:
        with suppress(OSError):  # another run got there first
            if time.time() - left.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                shutil.rmtree(left) if left.is_dir() else left.unlink()
