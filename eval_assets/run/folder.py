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

from eval_assets.core.bulk import collector_paused
from eval_assets.core.errors import BadInput, CannotEvaluate, describe
from eval_assets.core.grades import Status
from eval_assets.core.verdicts import Finding
from eval_assets.history.batches import Batch, DamagedBatch, load_pending, next_sequence
from eval_assets.history.database import History
from eval_assets.project.files import replace_file, to_json
from eval_assets.project.folder import Project, load_project
from eval_assets.project.state import State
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


class JsonFolder:
    """Records kept as JSON files in a folder, each replaced whole."""

    def __init__(self, folder: Path, *, durable: bool = False) -> None:
        self.folder, self.durable = folder, durable

    def _file(self, name: str) -> Path:
        return self.folder / f"{name}.json"

    def has(self, name: str) -> bool:
        return self._file(name).exists()

    def put(self, name: str, value: object) -> None:
        replace_file(self._file(name), to_json(value), durable=self.durable)

    def get(self, name: str, shape: type[T]) -> T:
        if not self.has(name):
            raise CannotEvaluate(
                f'this run has no "{name}" yet. Select the assets upstream of this one too.'
            )
        content = self._file(name).read_bytes()
        try:
            with collector_paused():
                return msgspec.json.decode(content, type=shape, dec_hook=lambda kind, it: kind(it))
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            message = f"this file is damaged ({error}). Delete it, and run again."
            raise BadInput(message, self._file(name)) from None

    def find(self, name: str, shape: type[T]) -> T | None:
        return self.get(name, shape) if self.has(name) else None

    def clear(self, *subfolders: str) -> None:
        for subfolder in subfolders:
            shutil.rmtree(self.folder / subfolder, ignore_errors=True)

    def all_in(self, subfolder: str, shape: type[T]) -> list[T]:
        files = sorted((self.folder / subfolder).glob("*.json"))
        return [self.get(f"{subfolder}/{file.stem}", shape) for file in files]

    def joined(self, subfolder: str, shape: type[list[T]], *, size: int) -> list[T]:
        """What the shards wrote there, in order. A shard that is missing is an error."""
        items = [item for part in self.all_in(subfolder, shape) for item in part]
        if len(items) != size:
            raise CannotEvaluate(f"an earlier stage finished {len(items)} of {size} cases.")
        return items


class _Start(msgspec.Struct):
    now: datetime
    sequence: int


_loaded: dict[str, Project] = {}  # the steps that share a process read the files once


@dataclass(frozen=True)
class Run:
    id: str
    sequence: int
    project: Project
    files: JsonFolder

    @classmethod
    def open(cls, root: Path, run_id: str, now: datetime | None = None) -> Self:
        """Every step of a run, in any process, gets the clock that its first step read."""
        state = State.of(root)
        files = JsonFolder(state.runs / run_id)
        start = files.find("start", _Start)
        project = _loaded.get(run_id) or load_project(root, start.now if start else now)
        _loaded.clear()
        _loaded[run_id] = project
        if start is None:
            start = _Start(project.now, next_sequence())
            _sweep(state.create())
            files.put("start", start)
        return cls(run_id, start.sequence, project, files)

    @property
    def history(self) -> History:
        return History(self.project.state)

    @property
    def batch(self) -> Batch:
        """This run's rows, which enter history together, and only once."""
        return Batch(self.files.folder / "batch" / f"{self.sequence}-{self.id}")

    @property
    def last_checks(self) -> JsonFolder:
        return JsonFolder(self.project.state.checks, durable=True)

    def note(self, finding: Finding) -> None:
        self.files.put(f"findings/{next_sequence()}", finding)

    @property
    def noted(self) -> list[Finding]:
        return self.files.all_in("findings", Finding)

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
