"""Which of the files that an application was seen to use are part of what an eval tested."""

import os
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PurePosixPath

from eval_assets.core.errors import CannotEvaluate
from eval_assets.project.files import MEGABYTE
from eval_assets.project.git import Repository


class UsedFiles:
    """Leaves out what the application writes, and what another clone would not have."""

    def __init__(self, top: Path) -> None:
        self.written: set[str] = set()
        self._top, self._since = top, time.time()

    def inputs(self, used: Iterable[str]) -> list[str]:
        """Paths are from the top of the repository, and that of a folder ends with a slash."""
        return sorted(filter(self._is_input, used))

    def mention(self, word: str, used: Iterable[str]) -> bool:
        """Whether a variable or one of these files holds it as a value."""
        value = re.compile(rb"""(?m)(?:["']|[:=] ?)%s(?:["']|\s*$)""" % re.escape(word.encode()))
        files = (path for name in used if (path := self._top / name).is_file())
        small = (file for file in files if file.stat().st_size < MEGABYTE)
        return word in os.environ.values() or any(value.search(f.read_bytes()) for f in small)

    def _is_input(self, name: str) -> bool:
        path = self._top / name
        if name.endswith("/"):
            written = (file for file in self.written if file.startswith(name))
            is_there = path.is_dir() and not any(map(self._is_output, written))
        else:
            is_there = path.is_file() and not self._is_output(name)
        return is_there and not self._is_ignored(name)

    def _is_output(self, name: str) -> bool:
        """A database is opened for writing even to be read, so only a change counts."""
        with suppress(FileNotFoundError):
            return name in self.written and (self._top / name).stat().st_mtime >= self._since
        return False

    def _is_ignored(self, name: str) -> bool:
        path = PurePosixPath(name)
        return not self._ignored.isdisjoint(map(str, [path, *path.parents]))

    @cached_property
    def _ignored(self) -> set[str]:
        repository = Repository.around(self._top)
        with suppress(CannotEvaluate):  # without git, nothing is known to be ignored
            return {".git", *(repository.ignored() if repository else ())}
        return set()
