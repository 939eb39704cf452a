"""Finding the files that other tools left, and knowing each by its content."""

import glob
import hashlib
import os
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from eval_assets.project.folder import RESULTS_FOLDER, Project

_UNFINISHED = (".tmp", ".part", ".crdownload", "~")
# DeepEval leaves a `.test_run.lock` beside the results that it saves.
_NOT_RESULTS = (".gitkeep", ".gitignore", ".DS_Store", ".md", ".lock", *_UNFINISHED)


@dataclass(frozen=True)
class Arrival:
    """A file that is there now."""

    path: Path
    digest: str
    bindings: tuple[str, ...]  # the keys of those whose `results` pattern matches it
    modified: float  # as the file says, which a copy can keep
    touched: float  # when it really last changed here

    @classmethod
    def at(cls, path: Path, bindings: tuple[str, ...]) -> "Arrival":
        stat = path.stat()
        digest = _digest(path, (stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns))
        return cls(path, digest, bindings, stat.st_mtime, stat.st_ctime)

    def name(self, project: Project) -> str:
        """Its path from the project's folder."""
        return Path(os.path.relpath(self.path, project.root)).as_posix()


def matches(project: Project) -> dict[Path, tuple[str, ...]]:
    """Each file in `results/` or under a binding's pattern, with the bindings that it is for."""
    found: dict[Path, tuple[str, ...]] = dict.fromkeys(_files(project, RESULTS_FOLDER), ())
    for key, binding in project.bindings.items():
        for path in _files(project, binding.results) if binding.results else ():
            found[path] = (*found.get(path, ()), key)
    return found


def arrivals(project: Project) -> list[Arrival]:
    """The files of `matches`, each with the digest of its content."""
    found = []
    for path, bindings in matches(project).items():
        try:
            found.append(Arrival.at(path, bindings))
        except FileNotFoundError:
            continue  # renamed while we looked; it comes under its new name
    return found


def by_binding(found: Iterable[Arrival]) -> defaultdict[str, list[Arrival]]:
    """The files that are for each binding."""
    grouped = defaultdict(list)
    for arrival in found:
        for key in arrival.bindings:
            grouped[key].append(arrival)
    return grouped


def _files(project: Project, pattern: str) -> set[Path]:
    # Hidden files count: DeepEval calls its own `.latest_test_run.json`.
    names = glob.glob(pattern, root_dir=project.root, recursive=True, include_hidden=True)  # noqa: PTH207
    paths = map(project.path, names)
    files = (file for path in paths for file in (path.rglob("*") if path.is_dir() else [path]))
    return {file for file in files if file.is_file() and not file.name.endswith(_NOT_RESULTS)}


@lru_cache(maxsize=100_000)
def _digest(path: Path, _unchanged_while: tuple[int, ...]) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:32]
    except PermissionError:
        return f"locked:{path}"  # Its import fails and is reported, and the others go on.
