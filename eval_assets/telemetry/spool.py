"""Appending rows to the spool, and counting those that could not be stored.

Each process appends JSON lines to a file of its own, under a name that is never used again, and
starts another every hour. So it shares no lock with other processes or with the pipeline, which
remembers how far it has read each file and deletes only those that have long been left alone.
"""

import atexit
import functools
import json
import os
import threading
import time
from collections.abc import Mapping
from pathlib import Path

from eval_assets.telemetry.location import (
    SPOOL_FOLDER,
    Place,
    current_place,
    project_of_application,
    state_folder,
)
from eval_assets.telemetry.settings import current_settings, kill_switch_is_set, warn

FILE_SECONDS = 3600
SUFFIX = ".jsonl"

_MINUTE = 60
_APPEND = os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0)
_encode = json.JSONEncoder(separators=(",", ":")).encode


@functools.lru_cache(maxsize=4)
def _find_spool(state: str | None, place: Place) -> Path | None:
    root = Path() if state else project_of_application(place)
    return root and state_folder(root) / SPOOL_FOLDER


class _Writer:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        """A forked child takes over neither its parent's file, nor its losses, nor a held lock."""
        self.lock = threading.RLock()  # re-entrant, for a call from a signal handler
        self.file: str | None = None
        self.file_is_for: tuple[Path, float] | None = None
        self.lost = self.lost_unrecorded = 0
        self.warned_at: float | None = None

    def store(self, row: Mapping[str, object], configured: Path | None) -> bool:
        with self.lock:
            try:
                self._record_losses(configured)
                self._append(row, configured)
                return True
            except Exception as error:
                self.lost += 1
                self.lost_unrecorded += 1
                cause = str(error)
            now = time.monotonic()
            due = self.warned_at is None or now - self.warned_at >= _MINUTE
            if due:
                self.warned_at = now
        if due:
            warn(f"could not store a cost row ({self.lost} lost so far): {cause}")
        return False

    def at_exit(self) -> None:
        if self.lost_unrecorded:
            warn(f"{self.lost} cost rows were lost: this process could not store them.")
            try:
                if not kill_switch_is_set():
                    self._record_losses(current_settings().spool)
            except Exception:
                pass  # the warning is all that can be done

    def _record_losses(self, configured: Path | None) -> None:
        """Tell the pipeline about rows that it will never see."""
        if self.lost_unrecorded:
            self._append({"time": time.time(), "lost_rows": self.lost_unrecorded}, configured)
            self.lost_unrecorded = 0

    def _append(self, row: Mapping[str, object], configured: Path | None) -> None:
        now = time.time()
        folder = configured or _find_spool(os.environ.get("EVAL_ASSETS_STATE"), current_place())
        if folder is None:
            raise LookupError("no project was found. Set EVAL_ASSETS_PROJECT or EVAL_ASSETS_STATE.")
        line = (_encode(row) + "\n").encode()
        # Opened for each row: a descriptor kept open would not survive daemonising, and would go
        # on writing to a file that someone has deleted.
        descriptor = self._open(folder, now)
        try:
            written = os.write(descriptor, line)
        finally:
            os.close(descriptor)
        if written < len(line):
            self.file = None  # the next row must not be joined to half of this one
            raise OSError(f"the disk that holds {folder} is full.")

    def _open(self, folder: Path, now: float) -> int:
        wanted = (folder, now // FILE_SECONDS)
        if self.file and self.file_is_for == wanted:
            try:
                return os.open(self.file, _APPEND)
            except OSError:
                pass  # a new file may still work
        _create(folder)
        started = time.strftime("%Y%m%dT%H%M%S", time.gmtime(now))
        file = str(folder / f"{started}-{os.urandom(8).hex()}{SUFFIX}")
        descriptor = os.open(file, _APPEND | os.O_CREAT | os.O_EXCL, 0o666)
        self.file, self.file_is_for = file, wanted
        return descriptor


def _create(folder: Path) -> None:
    if not folder.is_dir():
        folder.mkdir(parents=True, exist_ok=True)
        (folder / ".gitignore").write_text("*\n")


_writer = _Writer()
store = _writer.store
atexit.register(_writer.at_exit)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_writer.reset)


def lost_rows() -> int:
    """How many rows this process could not store."""
    return _writer.lost
