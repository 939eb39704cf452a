"""The state folder: everything that the product writes without being asked."""

import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from eval_assets.core.errors import CannotEvaluate
from eval_assets.project.files import replace_file
from eval_assets.telemetry.location import SPOOL_FOLDER, state_folder


@dataclass(frozen=True)
class State:
    """Where each thing in the state folder is."""

    root: Path

    @classmethod
    def of(cls, project_root: Path) -> Self:
        return cls(state_folder(project_root))

    def create(self) -> Self:
        """Call before writing. The folder ignores itself in git."""
        if not (self.root / ".gitignore").exists():
            replace_file(self.root / ".gitignore", "*\n")
        return self

    @property
    def history(self) -> Path:
        return self.root / "history.duckdb"

    @property
    def reports(self) -> Path:
        return self.root / "reports"

    @property
    def caches(self) -> Path:
        return self.root / "caches"

    def cache(self, name: str) -> Path:
        """One cache's folder. Where it cannot be made, the cache itself says so."""
        with suppress(CannotEvaluate):
            self.create()
        return self.caches / name

    @property
    def replies(self) -> Path:
        """What models answered in recent live runs, for `run --changed` to give again."""
        return self.root / "replies"

    @property
    def runs(self) -> Path:
        """One folder for each run in progress, where its stages hand on files."""
        return self.root / "runs"

    @property
    def checks(self) -> Path:
        """The last outcome of each check that is not an eval, for the runs that skip it."""
        return self.root / "checks"

    @property
    def tables(self) -> Path:
        """The latest rows of each asset that lasts beyond its run."""
        return self.root / "tables"

    @property
    def pending(self) -> Path:
        """Results that wait to enter history."""
        return self.root / "pending"

    @property
    def spool(self) -> Path:
        """Where applications append cost rows."""
        return self.root / SPOOL_FOLDER

    @property
    def dagster_home(self) -> Path:
        return self.root / "dagster"


def next_sequence() -> int:
    """The present microsecond, which tells one run's rows from another's."""
    return time.time_ns() // 1000
