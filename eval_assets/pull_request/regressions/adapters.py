"""The files that only an eval uses to reach the application, and what a change did to them."""

from functools import cached_property
from pathlib import Path

from eval_assets.core.literals import Words, literals_in
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.project.graph import Component
from eval_assets.pull_request.regressions.pairs import Pair


class Adapters:
    """They lie in the project folder, and are no part of an application that is kept there too."""

    def __init__(self, pair: Pair) -> None:
        self._pair, self._sides = pair, pair.sides

    def edited(self) -> list[str]:
        """Their names. A shortcut in the application is one that ships, so it is not among them."""
        files = self._at_head - {self._sides.head.path(self._pair.binding.golden or "")}
        return sorted(map(self._sides.name, filter(self._pair.tree.differs, files)))

    def new_texts(self) -> set[Words]:
        """A golden set's texts are new whenever an adapter answers from it."""
        files = self._at_base - {self._sides.base.path(self._pair.base_binding.golden or "")}
        self._pair.tree.fetch(files)
        return literals_in(self._at_head) - literals_in(files)

    @cached_property
    def _at_base(self) -> set[Path]:
        before, component = self._sides.before, self._pair.base_component
        return self._outside_application(before, component, self._used(before, component))

    @cached_property
    def _at_head(self) -> set[Path]:
        """A change cannot declare an adapter of the base to be part of the application."""
        after = self._sides.after
        component = after.project.components[self._pair.binding.component_id]
        used = self._used(after, component)
        former = used.intersection(map(self._sides.in_head, self._at_base))
        return former | self._outside_application(after, component, used)

    def _used(self, side: Fingerprinter, component: Component) -> set[Path]:
        seen = self._pair.run.seen
        read = filter(side.tree.has, map(side.project.path, seen.files if seen else ()))
        files = {*side.files_of(component), *side.imports_of(component), *read}
        return {file for file in files if file.is_relative_to(side.project.root)}

    def _outside_application(
        self, side: Fingerprinter, component: Component, files: set[Path]
    ) -> set[Path]:
        """The application is the scanned sources, what they import, and the folders they are in."""
        project = side.project
        known = (c for c in project.components.values() if c.id in self._sides.base.components)
        named = {project.path(c.source_file) for c in (component, *known) if c.source_file}
        roots = [project.path(root) for root in project.settings.source.roots]
        sources = {
            file
            for file in named
            if file.is_relative_to(project.root) and any(map(file.is_relative_to, roots))
        }
        side.tree.fetch(sources)
        code = side.dependencies.imported_by(filter(side.tree.has, sources))
        folders = {project.root / file.relative_to(project.root).parts[0] for file in sources}
        return {file for file in files - code if not any(map(file.is_relative_to, folders))}
