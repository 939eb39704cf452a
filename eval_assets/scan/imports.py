"""The project's modules by path, and where each name that they import comes from."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from eval_assets.scan.language import Resolver
from eval_assets.scan.outline import Keys
from eval_assets.scan.program import Import, Module, Slot


class ModuleIndex:
    """One language's modules, tied together by its resolver."""

    def __init__(self, modules: Sequence[Module], resolver: Resolver) -> None:
        self._resolver, self._files = resolver, dict.fromkeys(modules)
        self._paths = {module: module.path.as_posix() for module in modules}
        self._at = {path: module for module, path in self._paths.items()}
        self._bindings: dict[Module, dict[Slot | None, list[Import]]] = {}
        self._source, self.submodule = cache(self._source_of), cache(self._submodule)
        self.sources, self.imported_modules = cache(self._sources), cache(self._imported_modules)

    def _module_at(self, path: str | None) -> Module | None:
        if path and path not in self._at:  # A folder that is imported as a package.
            self._at[path] = Module(Path(path))
            self._paths[self._at[path]] = path
        return self._at[path] if path else None

    def _submodule(self, package: Module, name: str) -> Module | None:
        return self._module_at(self._resolver.submodule(self._paths[package], name))

    def source_of(self, statement: Import, importer: Module) -> Module | None:
        """The project's module that a statement imports from. None for a library."""
        return self._source(statement.module, statement.level, importer)

    def _sources(self, importer: Module) -> list[tuple[Import, Module | None]]:
        """A module's imports, each with its source. Ask once the module is read in full."""
        return [(s, self._source(s.module, s.level, importer)) for s in importer.imports]

    def _source_of(self, name: str, level: int, importer: Module) -> Module | None:
        found = self._module_at(self._resolver.source(name, level, self._paths[importer]))
        return None if found is importer and not level else found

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

    def definition(self, module: Module, name: str, way: Keys) -> tuple[Module, str, Keys] | None:
        """Where an imported name is defined and as what, with the way that is left from there."""
        seen = set()
        while (module, name) not in seen:
            seen.add((module, name))
            exporter = self.exporter(module, name)
            slot = exporter.names[name] if exporter else None
            values = slot.values if slot else [self.submodule(module, name)] if name else []
            if package := next((v for v in values if isinstance(v, Module)), None):
                module, name, way = package, "".join(way[:1]), way[1:]
            elif exporter is None:
                return None
            elif bindings := self._imports_binding(exporter, slot):
                source = self.source_of(bindings[0], exporter)
                if source is None or bindings[0].name is None:
                    return None
                module, name = source, bindings[0].name
            else:
                return None if name in exporter.undefined else (exporter, name, way)
        return None

    def _imported_modules(self, importer: Module) -> list[Module]:
        named = ((source, statement.name) for statement, source in self.sources(importer) if source)
        return [self.submodule(source, name or "") or source for source, name in named]

    def applications(self) -> dict[Module, Module]:
        """Groups the modules that imports tie together, each under one of its members.

        A module that is tied to no other is left out: it may be a plugin of any of them.
        """
        neighbours: dict[Module, list[Module]] = defaultdict(list)
        for module in self._files:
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
        for statement, source in self.sources(importer):
            if source and not statement.is_type:
                found.add(source)
                if statement.name == "*":
                    for name in importer.undefined:
                        found.update(self._origins(source, name, set()))
                elif statement.name:
                    found.update(self._origins(source, statement.name, set()))
                found.update(self._reached_through(statement.slot))
        paths = [m.path for m in found if m in self._files and m is not importer]
        return sorted(paths, key=lambda path: path.parts)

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
