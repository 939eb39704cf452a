"""The files that only an eval uses to reach the application, and what a change did to them."""

from functools import cached_property
from pathlib import Path

from eval_assets.core.literals import Words, literals_in
from eval_assets.pull_request.regressions.pairs import Pair


class Adapters:
    """They lie in the project folder, and are no part of an application that is kept there too.

    The base says which files those are, or a change could declare its adapter to be one of them.
    """

    def __init__(self, pair: Pair) -> None:
        self._pair, self._sides = pair, pair.sides
        seen = pair.run.seen
        self._read = [name for name in (seen.files if seen else ()) if not name.endswith("/")]

    def edited(self) -> list[str]:
        """Their names. A shortcut in the application is one that ships, so it is not among them."""
        edited = filter(self._pair.tree.differs, self._at_head)
        return sorted(map(self._sides.name, edited))

    def new_texts(self) -> set[Words]:
        """A golden set's texts are new whenever an adapter answers from it."""
        pair, base, before = self._pair, self._sides.base, self._sides.before
        files = before.files_of(pair.base_component) | before.imports_of(pair.base_component)
        files |= set(map(base.path, self._read))
        files -= {base.path(pair.base_binding.golden or "")}
        at_base = [file for file in files if self._includes(self._sides.in_head(file))]
        pair.tree.fetch(at_base)
        read = filter(self._includes, map(self._sides.head.path, self._read))
        return literals_in({*self._at_head, *read}) - literals_in(at_base)

    @cached_property
    def _at_head(self) -> list[Path]:
        after = self._sides.after
        component = self._sides.head.components[self._pair.binding.component_id]
        return list(filter(self._includes, after.files_of(component) | after.imports_of(component)))

    def _includes(self, file: Path) -> bool:
        folder = self._sides.head.root
        if not file.is_relative_to(folder):
            return False
        if not any(map(file.is_relative_to, self._application_roots)):
            return True
        # A root that is the folder itself has the adapter in it, beside the application.
        return file.parent == folder and file not in self._declared_code

    @cached_property
    def _application_roots(self) -> list[Path]:
        """The source roots in the project folder that hold a component's source."""
        roots = map(self._sides.moved, self._sides.base.settings.source.roots)
        inside = (root for root in roots if root.is_relative_to(self._sides.head.root))
        return [root for root in inside if any(f.is_relative_to(root) for f in self._sources)]

    @cached_property
    def _sources(self) -> list[Path]:
        names = (component.source_file for component in self._sides.base.components.values())
        return list(map(self._sides.moved, filter(None, names)))

    @cached_property
    def _declared_code(self) -> set[Path]:
        return self._sides.after.dependencies.imported_by(filter(Path.is_file, self._sources))
