"""The files that only an eval uses to reach the application, and what a change did to them."""

from functools import cached_property
from pathlib import Path

from eval_assets.core.literals import Words, literals_in
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.project.graph import Component
from eval_assets.pull_request.regressions.pairs import Pair
from eval_assets.pull_request.spelt_names import spelt_in
from eval_assets.scan import is_code
from eval_assets.targets.watch.canned import beside_the_evals


class Adapters:
    """They lie beside the evals, and are no part of an application that is kept there too."""

    def __init__(self, pair: Pair) -> None:
        self._pair, self._sides = pair, pair.sides

    def edited(self) -> list[str]:
        """Their names, with the data that they name. A shortcut in the application does ship."""
        code = set(filter(is_code, self._at_head))
        named = set[str]().union(*map(spelt_in, code))
        data = {file for file in self._at_head if file.name in named}
        data.discard(self._sides.head.path(self._pair.binding.golden or ""))
        return sorted(map(self._sides.name, filter(self._pair.tree.differs, code | data)))

    def new_texts(self) -> set[Words]:
        """A golden set's texts are new whenever an adapter answers from it."""
        files = self._base.adapters - {self._sides.base.path(self._pair.base_binding.golden or "")}
        self._pair.tree.fetch(files)
        return literals_in(self._at_head) - literals_in(files)

    @cached_property
    def _base(self) -> "_Side":
        return _Side(self._pair, self._sides.before, self._pair.base_component)

    @cached_property
    def _at_head(self) -> set[Path]:
        """A file stays what it was at the base, whatever the change declares."""
        component = self._sides.head.components[self._pair.binding.component_id]
        head, in_head = _Side(self._pair, self._sides.after, component), self._sides.in_head
        new = head.used - head.application - set(map(in_head, self._base.used))
        return new | head.used.intersection(map(in_head, self._base.adapters))


class _Side:
    """The files beside the evals that a component uses, at the base or in the change."""

    def __init__(self, pair: Pair, version: Fingerprinter, component: Component) -> None:
        self._version, self._project, self._component = version, version.project, component
        read = map(self._project.path, pair.run.seen.files if pair.run.seen else ())
        code = version.files_of(component) | version.imports_of(component)
        self.used = beside_the_evals(self._project, [*code, *filter(version.tree.has, read)])
        old = (c for c in self._project.components.values() if c.id in pair.sides.base.components)
        named = (self._project.path(c.source_file) for c in (component, *old) if c.source_file)
        self._sources = set(filter(self._is_scanned, named))

    @cached_property
    def application(self) -> set[Path]:
        """The sources, what they import, and the folders that they are in."""
        root, tree = self._project.root, self._version.tree
        tree.fetch(self._sources)
        code = self._version.dependencies.imported_by(filter(tree.has, self._sources))
        folders = {root / file.relative_to(root).parts[0] for file in self._sources}
        return {f for f in self.used if f in code or any(map(f.is_relative_to, folders))}

    @cached_property
    def adapters(self) -> set[Path]:
        return {file for file in self.used - self.application if not self._is_entry_point(file)}

    def _is_entry_point(self, file: Path) -> bool:
        """It stands between the target and a source, as a `main.py` does."""
        is_between = is_code(file) and file not in self._version.files_of(self._component)
        if not (is_between and self._sources and self._is_scanned(file)):
            return False
        self._version.tree.fetch([file])
        return not self._sources.isdisjoint(self._version.dependencies.imported_by([file]))

    def _is_scanned(self, file: Path) -> bool:
        roots = map(self._project.path, self._project.settings.source.roots or ["."])
        return self._project.root in file.parents and any(map(file.is_relative_to, roots))
