"""The judge's valid replies, kept so that nothing is paid for twice."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import diskcache  # type: ignore[import-untyped]

from eval_assets.core.errors import describe

_SIZE_LIMIT = 2**30  # bytes; past it the oldest replies go
_DAMAGED = ("SQLITE_CORRUPT", "SQLITE_NOTADB")
_log = logging.getLogger(__name__)


class _TextOnly(diskcache.Disk):  # type: ignore[misc]
    """CI restores caches from elsewhere, so an entry is never unpickled, nor read as a path."""

    def store(self, value: str, read: bool, key: object = None) -> tuple[int, int, None, str]:
        return 0, diskcache.core.MODE_RAW, None, value

    def fetch(self, mode: int, filename: str | None, value: Any, read: bool) -> str | None:
        return value if isinstance(value, str) else None

    def remove(self, file_path: str) -> None:
        """No entry has a file."""


class ReplyCache:
    """In `folder`, else in memory. Trouble with the disk costs time or requests, never a case."""

    def __init__(self, folder: Path | None) -> None:
        self._memory: dict[str, str] = {}
        self._disk: diskcache.Cache | None = None
        self._folder = folder
        if folder:
            with self._surviving_the_disk():
                self._open()

    def get(self, key: str) -> str | None:
        if self._disk is not None:
            with self._surviving_the_disk():
                stored: str | None = self._disk.get(key)
                return stored
        return self._memory.get(key)

    def put(self, key: str, text: str) -> None:
        if self._disk is not None:
            with self._surviving_the_disk():
                self._disk.set(key, text)
                return
        self._memory[key] = text

    def close(self) -> None:
        if self._disk is not None:
            self._disk.close()
        self._disk = None

    def _open(self) -> None:
        self._disk = diskcache.Cache(self._folder, 10, _TextOnly, size_limit=_SIZE_LIMIT)

    @contextmanager
    def _surviving_the_disk(self) -> Iterator[None]:
        try:
            try:
                yield
            except sqlite3.DatabaseError as error:
                if not (self._folder and getattr(error, "sqlite_errorname", "") in _DAMAGED):
                    raise
                self.close()
                for file in self._folder.glob(f"{diskcache.core.DBNAME}*"):
                    file.unlink(missing_ok=True)
                self._open()
        except (sqlite3.Error, diskcache.Timeout, OSError) as error:
            _log.warning("The judge's replies are not being saved: %s", describe(error))
            self.close()
