"""What the scan has worked out before, by the content that it came from.

The gate trusts these answers, so they are kept in the user's own cache folder, where no commit
can put a file. They are plain data, and a damaged or unusable cache only costs time.
"""

import hashlib
import os
import sqlite3
import sys
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path

from eval_assets.scan.language import Language

_KEPT_SECONDS = 14 * 24 * 3600
_KEPT_BYTES = 2**29
_DAMAGED = ("SQLITE_CORRUPT", "SQLITE_NOTADB")


class ScanCache:
    """For the repository at `top`. With none, nothing is kept."""

    def __init__(self, top: Path | None) -> None:
        self._file = _file_outside(top) if top else None

    def __bool__(self) -> bool:
        return self._file is not None

    def get(self, keys: Iterable[str]) -> dict[str, bytes]:
        """The entries that are there, and whole."""
        rows = []
        query = "SELECT key, CAST(value AS BLOB), seal FROM kept WHERE key = ?"
        with self._opened() as database:
            rows = (
                [row for key in keys for row in database.execute(query, [key])] if database else []
            )
        return {key: value for key, value, seal in rows if seal == _seal(key, value)}

    def put(self, entries: Mapping[str, bytes]) -> None:
        """Adds entries, and drops those that are old or over the limit."""
        if not entries:
            return
        now = time.time()
        rows = [(key, now, _seal(key, value), value) for key, value in entries.items()]
        with self._opened() as database:
            if database and self._file:
                is_full = self._file.stat().st_size > _KEPT_BYTES
                oldest = now if is_full else now - _KEPT_SECONDS
                database.execute("DELETE FROM kept WHERE written < ?", [oldest])
                database.executemany("INSERT OR REPLACE INTO kept VALUES (?, ?, ?, ?)", rows)

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection | None]:
        database = None
        with self._surviving_the_disk():
            database = _connect(self._file) if self._file else None
        if database is None:
            yield None
        else:
            with self._surviving_the_disk(), closing(database), database:
                yield database

    @contextmanager
    def _surviving_the_disk(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            if self._file and getattr(error, "sqlite_errorname", "") in _DAMAGED:
                with suppress(OSError):
                    self._file.unlink()


def key_of(language: Language, *parts: object) -> str:
    """Also holds all that decides how a file is read: the scan's own code, and its parser."""
    return hashlib.sha256(ascii([_version(language.parser), parts]).encode()).hexdigest()


@cache
def _version(parser: str | None) -> str:
    version = hashlib.sha256(sys.version.encode())
    if parser:
        from importlib import metadata

        version.update(metadata.version(parser).encode())
    for file in sorted(Path(__file__).parent.rglob("*")):
        if file.suffix in (".py", ".yaml"):
            version.update(file.read_bytes())
    return version.hexdigest()


def _file_outside(top: Path) -> Path | None:
    try:
        caches = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    except RuntimeError:  # no home
        return None
    folder = Path(os.environ.get("EVAL_ASSETS_CACHE") or caches / "eval-assets")
    places = (folder.absolute(), folder.resolve())
    # Some CI systems keep caches in the checkout, and the base's copy of it lies elsewhere.
    around = (above for place in places for above in (place, *place.parents))
    if any(above == top or (above / ".git").exists() for above in around):
        return None
    return folder / "scan.sqlite"


def _connect(file: Path) -> sqlite3.Connection:
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    database = sqlite3.connect(file)
    database.executescript(
        "PRAGMA synchronous = OFF; PRAGMA auto_vacuum = FULL;"
        "CREATE TABLE IF NOT EXISTS kept (key TEXT PRIMARY KEY, written, seal, value);"
        "CREATE INDEX IF NOT EXISTS by_age ON kept (written);"
    )
    return database


def _seal(key: str, value: bytes) -> bytes:
    return hashlib.sha256(key.encode() + value).digest()
