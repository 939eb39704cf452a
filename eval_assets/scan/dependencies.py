"""The files that code imports, and a digest of each in which comments and layout do not count.

Nothing is run, and the answers are the same in every clone and under every version of Python.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec

from eval_assets.project.git import Tree
from eval_assets.scan.cache import ScanCache, key_of
from eval_assets.scan.contents import TreeFiles, content_of
from eval_assets.scan.language import EVERYTHING, Code, Language, Resolver
from eval_assets.scan.languages import language_of
from eval_assets.scan.python import PYTHON

Step = tuple[str, str]  # a file, and the name that is asked of it

_OUR_PACKAGE = __name__.partition(".")[0]
_by_key: dict[str, Code] = {}  # a change and its base share most of their files


class Dependencies:
    """Follows imports through one tree of files, inside the source roots or not."""

    def __init__(self, tree: Tree, import_roots: Sequence[Path]) -> None:
        self._tree, self._files = tree, TreeFiles(tree)
        self._roots = [root.as_posix() for root in import_roots]
        self._cache = ScanCache(tree.top)
        self._codes: dict[Path, Code] = {}
        self._steps: dict[Step, set[Step]] = {}
        self._resolver, self._imports = cache(self._resolver_for), cache(self._imports_of)
        self._path, self._has = self._files.path, cache(self._files.has)
        self._reached = cache(self._reached_from)
        self._found: set[tuple[str, str]] = set()  # Python modules, each with its place

    def digest(self, file: Path) -> str:
        """Of a file's content. Line endings do not count, nor do a module's comments and layout."""
        if file not in self._codes:
            self._read([file])
        return self._codes[file].digest

    def module_files(self, module: str) -> list[Path]:
        """The files that importing a Python module runs: its packages, then its own."""
        resolver, importer = self._resolver(PYTHON), f"{self._roots[0]}/"
        if source := resolver.source(module, 0, importer):
            self._found.add((module, source))
        found = resolver.packages(module, 0, importer)
        files = [Path(file) for file in found if self._files.has(file)]
        self._tree.fetch(files)
        return files

    def imported_by(self, files: Iterable[Path], packages: Iterable[Path] = ()) -> set[Path]:
        """All that `files` import, at any depth. `packages` are only passed through on the way.

        To read one of a stored tree's files, fetch it first.
        """
        wave = {(file.as_posix(), EVERYTHING) for file in files}
        wave |= {(file.as_posix(), "") for file in packages}
        return set(self._reached(frozenset(wave)))

    def _reached_from(self, first: frozenset[Step]) -> set[Path]:
        seen, wave, steps = set(first), set(first), self._steps
        while wave:
            if unknown := wave.difference(steps):
                self._read(self._path(file) for file, _ in unknown)
                steps.update((step, self._steps_from(*step)) for step in unknown)
            wave = set[Step]().union(*map(steps.__getitem__, wave)) - seen
            seen |= wave
        return {self._path(file) for file, _ in seen}

    def import_folders(self) -> set[Path]:
        """What `sys.path` must hold for the imports that were followed so far."""
        places = ((Path(at.removesuffix("/__init__.py")), module) for module, at in self._found)
        return {place.parents[module.count(".")] for place, module in places}

    def _resolver_for(self, language: Language) -> Resolver:
        return language.resolver(self._files, self._roots, lambda _: False)

    def _steps_from(self, importer: str, wanted: str) -> set[Step]:
        always, passed_on = self._imports(importer)
        asked = passed_on.values() if wanted == EVERYTHING else [passed_on.get(wanted, set())]
        return always.union(*asked)

    def _imports_of(self, importer: str) -> tuple[set[Step], dict[str, set[Step]]]:
        """What a file needs itself, and by name what a package only passes on to those who ask."""
        file = self._path(importer)
        always: set[Step] = set()
        passed_on: dict[str, set[Step]] = defaultdict(set)
        language = language_of(file)
        if language is None:
            return always, passed_on
        resolver, index = self._resolver(language), f"/{language.index}"
        for level, module, name, passed_on_as in self._codes[file].imports:
            if not level and module.partition(".")[0] == _OUR_PACKAGE:
                continue  # the tool is no part of the application, wherever its source lies
            if source := resolver.source(module, level, importer):
                if language is PYTHON and not level:
                    self._found.add((module, source))
                submodule = resolver.submodule(source, name) if name else None
                is_passed_on = passed_on_as and file.stem == language.index and not submodule
                is_index = source.rpartition(".")[0].endswith(index)
                steps = [(package, "") for package in resolver.packages(module, level, importer)]
                steps += [(source, name if name and is_index else EVERYTHING)]
                steps += [(submodule, EVERYTHING)] if submodule else []
                found = passed_on[str(passed_on_as)] if is_passed_on else always
                found.update(step for step in steps if self._has(step[0]))
        return always, passed_on

    def _read(self, files: Iterable[Path]) -> None:
        """A file that git stores is known by its id there, and need not even be fetched."""
        unread = {file for file in files if file not in self._codes}
        stored = {file: _key(file, id) for file in unread if (id := self._tree.stored_id(file))}
        self._recall(stored)
        unread = {file for file in unread if file not in self._codes}
        self._tree.fetch(unread)
        contents = {file: content_of(file) for file in unread}
        keys = {file: _key(file, content.sha256) for file, content in contents.items()}
        self._recall(keys)
        fresh: dict[str, Code] = {}
        for file, content in contents.items():
            if file not in self._codes:
                language = language_of(file)
                code = language.code(content.data, file.suffix) if language else None
                self._codes[file] = code or Code(content.sha256[:16])
            known_as = filter(None, (keys[file], stored.get(file)))
            fresh |= {key: self._codes[file] for key in known_as if key not in _by_key}
        _by_key.update(fresh)
        with suppress(UnicodeEncodeError):  # a name that is not UTF-8
            self._cache.put({key: msgspec.msgpack.encode(code) for key, code in fresh.items()})

    def _recall(self, keys: Mapping[Path, str | None]) -> None:
        if unknown := {key for key in keys.values() if key and key not in _by_key}:
            for key, kept in self._cache.get(unknown).items():
                _by_key[key] = msgspec.msgpack.decode(kept, type=Code)
        self._codes |= {file: _by_key[key] for file, key in keys.items() if key in _by_key}


def _key(file: Path, version: str) -> str | None:
    """None for a file that is not code, whose digest costs nothing to work out."""
    language = language_of(file)
    return key_of(language, "code", file.suffix, version) if language else None
