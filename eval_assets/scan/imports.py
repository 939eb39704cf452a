"""Finds the module that an import names, without knowing how the project sets `sys.path`."""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from eval_assets.scan.libraries import Libraries
from eval_assets.scan.program import Import, Module, Slot

# An absolute path in parts, less `.py` and `__init__.py`.
Place = tuple[str, ...]


class ModuleIndex:
    def __init__(self, modules: Sequence[Module], libraries: Libraries) -> None:
        self._libraries = libraries
        self._at: dict[Place, Module] = {}
        self._places: dict[Module, Place] = {}
        self._packages: set[Place] = set()
        self._folders_holding: dict[str, list[Place]] = defaultdict(list)
        self._found: dict[tuple[Place, str], Module | None] = {}
        self._bindings: dict[Module, dict[Slot | None, list[Import]]] = {}
        for module in modules:
            place = module.path.parts[:-1]
            if module.name == "__init__":
                self._packages.add(place)
            else:
                place += (module.name,)
            self._add(place, module)
        self._files = set(modules)
        for module in modules:
            folder = module.path.parts[:-1]
            while folder and folder not in self._at:
                self._add(folder, Module(Path(*folder)))
                folder = folder[:-1]

    def _add(self, place: Place, module: Module) -> None:
        self._places[module] = place
        if place not in self._at or module.name == "__init__":
            self._at[place] = module
            self._folders_holding[place[-1]].append(place[:-1])

    def submodule(self, package: Module, name: str) -> Module | None:
        return self._at.get((*self._places[package], name))

    def source_of(self, statement: Import, importer: Module) -> Module | None:
        """The project's module that a statement imports from. None for a library."""
        folder = importer.path.parts[:-1]
        if statement.level:
            base = folder[: len(folder) - statement.level + 1]
            return self._at.get(base + tuple(filter(None, statement.module.split("."))))
        key = (folder, statement.module)
        if key not in self._found:
            self._found[key] = self._search(folder, tuple(statement.module.split(".")))
        return None if self._found[key] is importer else self._found[key]

    def _search(self, folder: Place, dotted: Place) -> Module | None:
        """Tries the importer's own folders, nearest first, then any other likely import root."""
        if dotted[0] not in self._folders_holding or dotted[0] in sys.stdlib_module_names:
            return None
        above = [folder[:length] for length in range(len(folder), 0, -1)]
        for base in above:
            if base not in self._packages and (module := self._at.get(base + dotted)):
                return module
        if self._libraries.knows(dotted[0]) and len(dotted) == 1:
            return None
        # A script's own folder is on the path even when it is also a package.
        bases = [
            base
            for base in self._folders_holding[dotted[0]]
            if (base not in self._packages or base in above) and base + dotted in self._at
        ]
        nearest = max(bases, key=lambda base: _shared_depth(base, folder), default=None)
        return None if nearest is None else self._at[nearest + dotted]

    def _imports_binding(self, module: Module, slot: Slot | None) -> list[Import]:
        if module not in self._bindings:
            self._bindings[module] = defaultdict(list)
            for statement in module.imports:
                self._bindings[module][statement.slot].append(statement)
        return self._bindings[module].get(slot, [])

    def star_imports(self, module: Module) -> list[Import]:
        return [found for found in self._imports_binding(module, None) if found.name == "*"]

    def exporter(self, module: Module, name: str) -> Module | None:
        """The module that binds `module.name`: itself, or one that it imports with a star."""
        queue = [module]
        for candidate in queue:
            if name in candidate.names and name not in candidate.undefined:
                return candidate
            for statement in self.star_imports(candidate):
                source = self.source_of(statement, candidate)
                if source and source not in queue:
                    queue.append(source)
        return module if name in module.names else None

    def definition(self, module: Module, name: str, member: str) -> tuple[Module, str] | None:
        """Where an imported name is defined, and as what. `member` is for an imported module."""
        seen = set()
        while (module, name) not in seen:
            seen.add((module, name))
            exporter = self.exporter(module, name)
            if exporter is None:
                return None
            slot = exporter.names[name]
            if package := next((v for v in slot.values if isinstance(v, Module)), None):
                module, name, member = package, member, ""
            elif bindings := self._imports_binding(exporter, slot):
                source = self.source_of(bindings[0], exporter)
                if source is None or bindings[0].name is None:
                    return None
                module, name = source, bindings[0].name
            else:
                return None if name in exporter.undefined else (exporter, name)
        return None

    def imported_modules(self, importer: Module) -> Iterator[Module]:
        for statement in importer.imports:
            if source := self.source_of(statement, importer):
                yield self.submodule(source, statement.name or "") or source

    def applications(self) -> dict[Module, Module]:
        """Groups the modules that imports tie together, each under one of its members.

        A module that is tied to no other is left out: it may be a plugin of any of them.
        """
        neighbours: dict[Module, list[Module]] = defaultdict(list)
        for module in self._places:
            for source in self.imported_modules(module):
                neighbours[module].append(source)
                neighbours[source].append(module)
        groups: dict[Module, Module] = {}
        for first in neighbours:
            queue = [first]
            for module in queue:
                if module not in groups:
                    groups[module] = first
                    queue += neighbours[module]
        return groups

    def imported_files(self, importer: Module) -> list[Path]:
        found: set[Module] = set()
        for statement in importer.imports:
            if source := self.source_of(statement, importer):
                found.add(source)
                if statement.name == "*":
                    for name in importer.undefined:
                        found.update(self._origins(source, name, set()))
                elif statement.name:
                    found.update(self._origins(source, statement.name, set()))
                found.update(self._reached_through(statement.slot))
        return sorted(module.path for module in (found & self._files) - {importer})

    def _reached_through(self, slot: Slot | None) -> Iterator[Module]:
        """The modules behind `package.name`, where only the package was imported."""
        if slot is None or not slot.attributes:
            return
        for package in slot.values:
            if isinstance(package, Module):
                for attribute in slot.attributes.values():
                    yield from self._origins(package, attribute.name, set())
                    yield from self._reached_through(attribute)

    def _origins(self, module: Module, name: str, seen: set[Slot]) -> Iterator[Module]:
        """Each module that a name is re-exported through, down to the one that defines it."""
        if submodule := self.submodule(module, name):
            yield submodule
        exporter = self.exporter(module, name)
        if exporter is None or exporter.names[name] in seen:
            return
        yield exporter
        seen.add(exporter.names[name])
        for statement in self._imports_binding(exporter, exporter.names[name]):
            if source := self.source_of(statement, exporter):
                yield source
                if statement.name:
                    yield from self._origins(source, statement.name, seen)


def _shared_depth(one: Place, other: Place) -> int:
    return sum(one[:depth] == other[:depth] for depth in range(1, len(one) + 1))
