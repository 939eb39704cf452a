"""Which of a project's code is scanned."""

import os
from collections import deque
from contextlib import suppress
from pathlib import Path

from eval_assets.core.errors import BadInput, CannotEvaluate
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.project.folder import SETTINGS_FILE, Project
from eval_assets.project.git import Repository, top_folder
from eval_assets.scan import SourceScan, is_code, scan_source
from eval_assets.scan.folders import NEVER_SOURCE

TEST_FOLDERS = ("tests", "test")
# Several steps of a run, and both sides of a change, ask for the same scan.
_recent: deque[tuple[Project, SourceScan]] = deque(maxlen=2)


def scan_project(project: Project, fingerprint: Fingerprinter | None = None) -> SourceScan:
    """The source roots, the tests beside them, and the components' code wherever it lies."""
    for scanned, scan in _recent:
        if scanned is project:
            return scan
    _recent.append((project, _scan(project, fingerprint or Fingerprinter(project))))
    return _recent[-1][1]


def _scan(project: Project, fingerprint: Fingerprinter) -> SourceScan:
    source = project.settings.source
    roots = [project.path(root).resolve() for root in source.roots]
    for given, root in zip(source.roots, roots, strict=True):
        if not root.exists():
            problem = f'the source root "{given}" does not exist.'
            raise BadInput(f"{problem} Paths start at this folder.", project.root / SETTINGS_FILE)
    tests = [folder for folder in folders_of_tests(project) if folder.is_dir()]
    fingerprint.read_ahead()
    used = set[Path]().union(
        *(fingerprint.files_of(c) | fingerprint.imports_of(c) for c in project.components.values())
    )
    inside = tuple(f"{root}{os.sep}" for root in roots)
    outside = sorted(f for f in filter(is_code, used) if not os.path.realpath(f).startswith(inside))
    fingerprint.tree.fetch(outside)
    return scan_source(
        [*_committed_though_ignored(project, roots), *tests, *roots, *outside],
        extra_calls=source.model_calls,
        extra_libraries=[project.path(file) for file in source.libraries],
        tree=fingerprint.tree,
    )


def folders_of_tests(project: Project) -> list[Path]:
    """Where tests of the source roots may be: beside each, and beside each folder above it."""
    top = top_folder(project.root)
    roots = [project.path(root) for root in project.settings.source.roots]
    above = {folder for root in roots for folder in root.parents if folder.is_relative_to(top)}
    beside = [folder / name for folder in sorted(above) for name in TEST_FOLDERS]
    # A root that itself lies in a test folder is a fixture, and those tests are not its own.
    return [f for f in beside if not any(path.is_relative_to(f) for path in roots)]


def _committed_though_ignored(project: Project, roots: list[Path]) -> list[Path]:
    """A line in `.gitignore` must not hide code that ships."""
    repository = Repository.around(project.root)
    with suppress(CannotEvaluate):  # without git, there is only `.gitignore` to go by
        return [
            file
            for file in (repository.tracked_but_ignored() if repository else [])
            if is_code(file) and file.is_file() and NEVER_SOURCE.isdisjoint(file.parts)
            if any(map(file.is_relative_to, roots))
        ]
    return []
