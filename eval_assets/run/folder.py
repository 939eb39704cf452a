"""One run of the pipeline: its project, its clock, and the folder where steps hand on files."""

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Self, TypeVar

import msgspec

from eval_assets.core.errors import CannotEvaluate, describe
from eval_assets.core.grades import Status
from eval_assets.core.verdicts import Finding
from eval_assets.project.folder import Project, load_project
from eval_assets.project.state import State, next_sequence
from eval_assets.run.handoff import Handoff, HandoffFolder
from eval_assets.telemetry.secrets import redact

if TYPE_CHECKING:  # DuckDB takes a tenth of a command that keeps no result, such as `mutate`
    from eval_assets.history.batches import Batch
    from eval_assets.history.database import History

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
    first_id: str = ""  # a re-execution goes on under an id of its own


GOLDEN_VERSIONS = Handoff("versions", dict[str, str])  # by path, so that none is parsed again
_START = Handoff("start", _Start)
_NOTED = Handoff("findings", Finding)
_LAST_ERRORS = Handoff("errors", list[Finding])
_STOP = _LAST_ERRORS.of("evals")
_loaded: dict[str, Project] = {}  # the steps that share a process read the files once


@dataclass(frozen=True)
class Run:
    """What every step is given."""

    id: str
    sequence: int
    project: Project
    files: HandoffFolder
    first_id: str
    _survived: list[Finding] = field(default_factory=list)  # by this step

    @staticmethod
    def exists(root: Path, run_id: str) -> bool:
        """Whether a step has opened this run, and none has closed it."""
        return HandoffFolder(State.of(root).runs / run_id).has(_START)

    @classmethod
    def start(cls, project: Project, run_id: str) -> Self:
        """A new run of a project that has just been loaded."""
        _loaded[run_id] = project
        return cls.open(project.root, run_id, project.now)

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
            start = _Start(project.now, next_sequence(), run_id)
            _sweep(state.create())
            files.put(_START, start)
        return cls(run_id, start.sequence, project, files, start.first_id or run_id)

    @property
    def history(self) -> "History":
        from eval_assets.history.database import History

        return History(self.project.state)

    @property
    def batch(self) -> "Batch":
        """This run's rows, which enter history together, and only once."""
        from eval_assets.history.batches import Batch

        return Batch(self.files.folder / "batch" / f"{self.sequence}-{self.first_id}")

    @property
    def last_checks(self) -> HandoffFolder:
        """How each check that is not an eval last ended, for the runs that skip it."""
        return HandoffFolder(self.project.state.checks, durable=True)

    def note(self, finding: Finding) -> None:
        """Add a finding to this run's verdict."""
        self.files.put(_NOTED.of(next_sequence()), finding)

    @property
    def noted(self) -> list[Finding]:
        return self.files.all_of(_NOTED)

    def noted_about(self, *subjects: str) -> list[Finding]:
        return [finding for finding in self.noted if finding.subject in subjects]

    @contextmanager
    def surviving(self, what: str, status: Status = Status.ERROR) -> Iterator[None]:
        """An error in the block becomes a finding, so that the report is still written."""
        try:
            yield
        except Exception as error:
            self._survived.append(stage_error(what, error, status))
            self.note(self._survived[-1])

    @contextmanager
    def remembering_errors(self, check: str) -> Iterator[list[Finding]]:
        """An error in the block, survived or not, blocks every run until this check runs again."""
        errors: list[Finding] = []
        earlier = len(self._survived)
        try:
            yield errors
        except Exception as error:
            errors.append(stage_error(f"check {check}", error))
            raise
        finally:
            # Rows that wait for history are loaded, or reported again, by any later run.
            errors += [each for each in self._survived[earlier:] if each.subject != WRITE_HISTORY]
            if errors:
                self.last_checks.put(_LAST_ERRORS.of(check), errors)
        if not errors:
            self.last_checks.clear(_LAST_ERRORS.of(check))

    @property
    def remembered_errors(self) -> list[Finding]:
        with self.surviving("read how the last checks ended"):
            return [error for errors in self.last_checks.all_of(_LAST_ERRORS) for error in errors]
        return []

    def forget_stop(self) -> None:
        """For a run that has recorded its evals."""
        self.last_checks.clear(_STOP)

    def submit(self, batch: "Batch") -> None:
        """The rows enter history whole, or wait whole on disk for a later run to load them."""
        batch.seal(self.project.state)
        self.load_waiting_results()

    def load_waiting_results(self) -> None:
        from eval_assets.history.batches import DamagedBatch, load_pending

        with self.surviving(WRITE_HISTORY):
            try:
                load_pending(self.history)
            except DamagedBatch as error:
                self.note(stage_error("load some results into history", error))

    def hand_over_to(self, run_id: str) -> None:
        """Let a re-execution go on with this run's files."""
        with suppress(FileNotFoundError):  # another of its steps got there first
            self.files.folder.rename(self.files.folder.with_name(run_id))

    def close(self) -> None:
        shutil.rmtree(self.files.folder, ignore_errors=True)


def stage_error(what: str, error: Exception, status: Status = Status.ERROR) -> Finding:
    """The finding for something that a step could not do."""
    return Finding(
        kind="stage",
        subject=what,
        status=status,
        message=f"{'ERROR ' if status is Status.ERROR else ''}could not {what}",
        detail=redact(describe(error)),
    )


@contextmanager
def remembering_stop(root: Path) -> Iterator[None]:
    """Around work on evals. An error in it blocks the runs that hold none, such as an import."""
    try:
        yield
    except Exception as error:
        state = State.of(root)
        stop = stage_error("finish the last run of the evals", error)
        stop = msgspec.structs.replace(stop, remedy="Mend that, and run the evals again.")
        with suppress(CannotEvaluate):  # the first error is the one to report
            if state.root.exists():
                HandoffFolder(state.checks, durable=True).put(_STOP, [stop])
        raise


def _sweep(state: State) -> None:
    """Delete what killed runs left behind, once nobody could still want to resume them."""
    for left in [*state.runs.glob("*"), *state.reports.glob("**/.*.tmp")]:
        with suppress(OSError):  # another run got there first
            if time.time() - left.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                shutil.rmtree(left) if left.is_dir() else left.unlink()
