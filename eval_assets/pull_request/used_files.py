"""The evals that a change touches through a file which their target reads, and no import names."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path, PurePosixPath

from eval_assets.core.results import BindingRun
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.project.folder import (
    ACCEPTED_FILE,
    BINDINGS_FILE,
    COVERAGE_FILE,
    GRAPH_FILE,
    RECORDED_WITH_FILE,
    SETTINGS_FILE,
)
from eval_assets.project.git import relative_name
from eval_assets.project.graph import Component
from eval_assets.pull_request.base_tree import BaseTree
from eval_assets.scan import is_code, loads_code_by_name
from eval_assets.scan.folders import TEST_FOLDERS
from eval_assets.scan.unread import is_other_language
from eval_assets.targets import is_live

_FOR_PEOPLE = re.compile(
    r"(README|CHANGE(LOG|S)|LICEN[CS]E|CONTRIBUTING|CODEOWNERS|NOTICE)\b", re.I
)


def using_changed_files(
    before: Fingerprinter, after: Fingerprinter, evidence: Iterable[BindingRun]
) -> set[str]:
    """The keys of those bindings. One that was never watched may use any file."""
    project = after.project
    used: dict[str, set[str]] = defaultdict(set)
    for run in evidence:
        if run.seen:
            used[run.binding].update(run.seen.files)
    changed = cache(lambda: _changed_files(before, after))
    keys = set()
    for key, binding in project.bindings.items():
        component = project.components[binding.component_id]
        if key in used:
            names = sorted(used[key])
            if before.seen_files(names) != after.seen_files(names):
                keys.add(key)
        elif (
            binding.golden and _can_be_watched(component) and _may_use(after, component, changed())
        ):
            keys.add(key)
    return keys


def _can_be_watched(component: Component) -> bool:
    return bool(component.target and component.target.runs_here and is_live(component))


def _may_use(fingerprint: Fingerprinter, component: Component, changed: set[Path]) -> bool:
    code = fingerprint.files_of(component) | fingerprint.imports_of(component)
    if any(not (is_code(file) or is_other_language(file)) for file in changed - code):
        return True
    return bool(changed - code) and any(map(loads_code_by_name, code))


def _changed_files(before: Fingerprinter, after: Fingerprinter) -> set[Path]:
    """Without tests, files for people, and the project's own, which the fingerprint has read."""
    base, tree, project = before.tree, after.tree, after.project
    assert isinstance(base, BaseTree)
    own = [GRAPH_FILE, BINDINGS_FILE, SETTINGS_FILE, COVERAGE_FILE, ACCEPTED_FILE]
    own.append(RECORDED_WITH_FILE)
    own += [binding.golden for binding in project.bindings.values() if binding.golden]
    known = {relative_name(project.path(name), tree.top) for name in own}
    names = (name for name in {*base.names, *tree.names} - known if _may_be_read(name))
    files = (tree.top / name for name in names)
    return {f for f in files if not f.is_dir() and (not f.is_file() or base.differs(f))}


def _may_be_read(name: str) -> bool:
    *folders, file = parts = PurePosixPath(name).parts
    hidden = any(part.startswith(".") for part in parts)
    return not (hidden or TEST_FOLDERS.intersection(folders) or _FOR_PEOPLE.match(file))
