"""The evals that a change touches through a file which their target reads, and no import names."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cache, cached_property
from pathlib import Path, PurePosixPath

from eval_assets.core.results import BindingRun
from eval_assets.core.seen import Seen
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
from eval_assets.pull_request.spelt_names import is_overlooked, spelt_in
from eval_assets.scan import is_code, loads_code_by_name
from eval_assets.scan.unread import is_other_language
from eval_assets.targets import is_live
from eval_assets.targets.watch.files import may_be_built


class ChangedFiles:
    """The files that a change adds, edits or removes, by their names from the top."""

    def __init__(self, before: Fingerprinter, after: Fingerprinter) -> None:
        assert isinstance(before.tree, BaseTree)
        self._before, self._after, self._base = before, after, before.tree
        self._top = after.tree.top
        self._spelt_in = cache(spelt_in)

    def used_by_bindings(self, evidence: Iterable[BindingRun]) -> set[str]:
        """The keys of the bindings whose target may use one of them."""
        watched: dict[str, list[BindingRun]] = defaultdict(list)
        for run in evidence:
            watched[run.binding] += [run] if run.seen else []
        return {key for key in self._after.project.bindings if self._is_used(key, watched[key])}

    def built_from_them(self, component: Component, seen: Seen | None) -> str | None:
        """What the target reads that git ignores, such as an index, if it is newer than an edit."""
        if not (built := self._built(component, [seen] if seen else [])):
            return None
        edits = {self._top / name for name in self._all if not is_overlooked(name)}
        if not (seen and seen.built):  # it is only named, and may as well be an output
            edits -= self._code(component)
            edits -= set(map(self._after.project.path, seen.files if seen else ()))
        times = [file.stat().st_mtime if file.exists() else 0 for file in edits]
        newer = (name for name in built if times and _written_since(self._top / name, min(times)))
        return min(newer, default=None)

    def _is_used(self, key: str, watched: Sequence[BindingRun]) -> bool:
        binding = self._after.project.bindings[key]
        component = self._after.project.components[binding.component_id]
        names = sorted({name for run in watched if run.seen for name in run.seen.files})
        if self._before.seen_files(names) != self._after.seen_files(names):
            return True
        if not (binding.golden and _can_be_watched(component)):
            return False
        # What other code read, or a run that errored, says nothing of what this code reads.
        current = [run.seen for run in watched if run.seen and self._is_current(key, run)]
        if self._built(component, current):
            return any(not is_overlooked(name) for name in self._all)
        if current:  # no watch sees the test for whether a file is there
            return self._names_any(component, filter(_is_data, self._come_or_gone))
        code = self._code(component)
        others = {name for name in self._all if self._top / name not in code}
        if not (others and any(map(loads_code_by_name, code))):
            others = set(filter(_is_data, others))
        return not all(map(is_overlooked, others)) or self._names_any(component, others)

    def _is_current(self, key: str, run: BindingRun) -> bool:
        return run.concluded and any(
            key in side.project.bindings and not side.changes(side.project.bindings[key], run)
            for side in (self._before, self._after)
        )

    def _built(self, component: Component, seen: Sequence[Seen]) -> set[str]:
        """A native library opens its files unseen, so those that the code names count too."""
        spelt = self._spelt_by(component) if self._ignored else ()
        named = {name for name in self._ignored if PurePosixPath(name).name in spelt}
        return named.union(*(each.built for each in seen))

    def _names_any(self, component: Component, names: Iterable[str]) -> bool:
        """Whether its code spells out one of these files, or the folder that holds one."""
        parts = {part for name in names for part in name.split("/")[-2:]}
        return bool(parts) and not parts.isdisjoint(self._spelt_by(component))

    def _spelt_by(self, component: Component) -> set[str]:
        return set[str]().union(*map(self._spelt_in, filter(is_code, self._code(component))))

    def _code(self, component: Component) -> set[Path]:
        return self._after.files_of(component) | self._after.imports_of(component)

    @cached_property
    def _ignored(self) -> list[str]:
        state = self._after.project.state.root
        names = (n for n in self._base.repository.ignored() if may_be_built(self._top, n))
        return [name for name in names if not (self._top / name).is_relative_to(state)]

    @cached_property
    def _come_or_gone(self) -> set[str]:
        return self._without_own(set(self._base.names) ^ set(self._after.tree.names))

    @cached_property
    def _all(self) -> set[str]:
        def differs(file: Path) -> bool:
            return not file.is_dir() and (not file.is_file() or self._base.differs(file))

        names = self._without_own({*self._base.names, *self._after.tree.names})
        return {name for name in names if differs(self._top / name)}

    def _without_own(self, names: Collection[str]) -> set[str]:
        """Without the project's own files, which the fingerprint has read."""
        project = self._after.project
        own = [GRAPH_FILE, BINDINGS_FILE, SETTINGS_FILE, COVERAGE_FILE, ACCEPTED_FILE]
        own.append(RECORDED_WITH_FILE)
        own += [binding.golden for binding in project.bindings.values() if binding.golden]
        return set(names) - {relative_name(project.path(name), self._top) for name in own}


def _can_be_watched(component: Component) -> bool:
    return bool(component.target and component.target.runs_here and is_live(component))


def _is_data(name: str) -> bool:
    return not (is_code(Path(name)) or is_other_language(Path(name)))


def _written_since(path: Path, time: float) -> bool:
    files = path.rglob("*") if path.is_dir() else [path]
    return any(file.is_file() and file.stat().st_mtime >= time for file in files)
