"""Which of the files that an application was seen to use are part of what an eval tested."""

import os
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PurePosixPath

from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.seen import Seen
from eval_assets.project.files import MEGABYTE
from eval_assets.project.git import Repository
from eval_assets.scan import is_code
from eval_assets.scan.folders import NEVER_SOURCE

_NEVER_BUILT = re.compile(r"\.env.*|.*\.(env|log|(egg|dist)-info)|logs?|\.\w+_cache|\.DS_Store")


def may_be_built(top: Path, name: str) -> bool:
    """Whether what git ignores may be data that is made from the repository's files."""
    parts = name.split("/")
    is_tooling = NEVER_SOURCE.intersection(parts) or any(map(_NEVER_BUILT.fullmatch, parts))
    return not (is_tooling or is_code(top / name) or (top / name / "pyvenv.cfg").exists())


class UsedFiles:
    """Leaves out what the application writes, and what another clone would not have."""

    def __init__(self, top: Path) -> None:
        self.written: set[str] = set()
        self.top, self._since = top, time.time()

    def seen(self, used: Iterable[str]) -> Seen:
        """Paths are from the top of the repository, and that of a folder ends with a slash."""
        inputs = {name: self._ignored_as(name) for name in sorted(used) if self._is_input(name)}
        data = {entry for name, entry in inputs.items() if entry and may_be_built(self.top, name)}
        return Seen(
            files=[name for name, entry in inputs.items() if not entry],
            built=sorted(entry for entry in data if may_be_built(self.top, entry)),
        )

    def mention(self, word: str, used: Iterable[str]) -> bool:
        """Whether a variable or one of these files holds it as a value."""
        value = re.compile(rb"""(?m)(?:["']|[:=] ?)%s(?:["']|\s*$)""" % re.escape(word.encode()))
        files = (path for name in used if (path := self.top / name).is_file())
        small = (file for file in files if file.stat().st_size < MEGABYTE)
        return word in os.environ.values() or any(value.search(f.read_bytes()) for f in small)

    def _is_input(self, name: str) -> bool:
        path = self.top / name
        if name.endswith("/"):
            written = (file for file in self.written if file.startswith(name))
            return path.is_dir() and not any(map(self._is_output, written))
        return path.is_file() and not self._is_output(name)

    def _is_output(self, name: str) -> bool:
        """A database is opened for writing even to be read, so only a change counts."""
        with suppress(FileNotFoundError):
            return name in self.written and (self.top / name).stat().st_mtime >= self._since
        return False

    def _ignored_as(self, name: str) -> str | None:
        """The file itself, or the folder around it, if git ignores that."""
        path = PurePosixPath(name)
        return min(self._ignored.intersection(map(str, [path, *path.parents])), default=None)

    @cached_property
    def _ignored(self) -> set[str]:
        repository = Repository.around(self.top)
        with suppress(CannotEvaluate):  # without git, nothing is known to be ignored
            return {".git", *(repository.ignored() if repository else ())}
        return set()
