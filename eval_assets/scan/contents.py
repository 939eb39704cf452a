"""Reading and hashing a file once for each command."""

import hashlib
import time
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from eval_assets.project.files import MEGABYTE, read_bytes
from eval_assets.project.git import Tree
from eval_assets.scan.folders import NEVER_SOURCE, TEST_FOLDERS

_SETTLED_NS = 2 * 10**9  # the coarsest clock of a file system


class FileContent(NamedTuple):
    """A file's bytes, with line endings as git stores them, and their hash."""

    data: bytes
    sha256: str


def hashed(data: bytes) -> str:
    """A short digest."""
    return hashlib.sha256(data).hexdigest()[:16]


def content_of(file: Path) -> FileContent:
    """A file that was written a moment ago is read again: its next edit could get the same time."""
    try:
        stat = file.stat()
    except (OSError, ValueError):
        return _read(file)  # which says what is wrong
    if time.time_ns() - stat.st_ctime_ns < _SETTLED_NS or stat.st_size > MEGABYTE:
        return _read(file)
    return _remembered(file, stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)


@lru_cache(maxsize=20_000)
def _remembered(file: Path, *version: int) -> FileContent:
    return _read(file)


def _read(file: Path) -> FileContent:
    data = read_bytes(file).replace(b"\r\n", b"\n")
    return FileContent(data, hashlib.sha256(data).hexdigest())


class TreeFiles:
    """The `Files` of one version of a repository."""

    def __init__(self, tree: Tree) -> None:
        self._tree, self.top = tree, tree.top.as_posix().rstrip("/")
        self.path = cache(Path)

    def listed(self) -> list[str]:
        names, foreign = self._tree.names, NEVER_SOURCE | TEST_FOLDERS
        return [f"{self.top}/{name}" for name in names if foreign.isdisjoint(name.split("/"))]

    def has(self, path: str) -> bool:
        return self._tree.may_have(path) and self._tree.has(self.path(path))

    def text(self, path: str) -> str | None:
        file = Path(path)
        if not (self._tree.may_have(path) and self._tree.has(file)):
            return None
        self._tree.fetch([file])
        return content_of(file).data.decode("utf-8-sig", errors="replace")
