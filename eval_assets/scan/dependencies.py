"""The files that code imports, and a digest of each in which comments and layout do not count.

Nothing is run, and the answers are the same in every clone and under every version of Python.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

import msgspec

from eval_assets.project.git import Tree
from eval_assets.scan.cache import ScanCache, key_of
from eval_assets.scan.contents import TreeFiles, content_of
from eval_assets.scan.language import EVERYTHING, Code, Language, Resolver
from eval_assets.scan.languages import language_of
from eval_assets.scan.python import PYTHON

_by_key: dict[str, Code] = {}  # a change and its base share most of their files


class Dependencies:
    """Follows imports through one tree of files, inside the source roots or not."""

    def __init__(self, tree: Tree, import_roots: Sequence[Path]) -> None:
        self._tree, self._files = tree, TreeFiles(tree)
        self._roots = [root.as_posix() for root in import_roots]
        self._cache = ScanCache(tree.top)
        self._codes: dict[Path, Code] = {}
        self._resolver, self._steps = cache(self._resolver_for), cache(self._steps_from)
        self._path = cache(Path)
        self._found: set[tuple[str, str]] = set()  # Python modules, each with its place

    def digest(self, file: Path) -> str:
        """Of a file's content. Line endings do not count, nor do a module's comments and layout."""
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
        """All that `files` import, at any depth. `packages` are only passed through on the way."""
        wave = {(file, EVERYTHING) for file in files} | {(file, "") for file in packages}
        seen = set(wave)
        while wave:
            self._read(file for file, _ in wave)
            wave = {step for file, name in wave for step in self._steps(file, name)} - seen
            seen |= wave
        return {file for file, _ in seen}

    def import_folders(self) -> set[Path]:
        """What `sys.path` must hold for the imports that were followed so far."""
        places = ((Path(at.removesuffix("/__init__.py")), module) for module, at in self._found)
        return {place.parents[module.count(".")] for place, module in places}

    def _resolver_for(self, language: Language) -> Resolver:
        return language.resolver(self._files, self._roots, lambda _: False)

    def _steps_from(self, file: Path, wanted: str) -> set[tuple[Path, str]]:
        """Each file that this one imports, with the name that is asked of it."""
        language = language_of(file)
        steps = set(self._imports(file, wanted, language) if language else ())
        return {(self._path(path), name) for path, name in steps if self._files.has(path)}

    def _imports(self, file: Path, wanted: str, language: Language) -> Iterator[tuple[str, str]]:
        resolver, importer = self._resolver(language), file.as_posix()
        is_index = file.stem == language.index
        for level, module, name, passed_on_as in self._codes[file].imports:
            source = resolver.source(module, level, importer)
            submodule = resolver.submodule(source, name) if source and name else None
            # What a package only passes on belongs to those who ask for it.
            passed_on = is_index and passed_on_as and not submodule
            if source is None or (passed_on and wanted not in (EVERYTHING, passed_on_as)):
                continue
            if not level and file.suffix == ".py":
                self._found.add((module, source))
            yield from ((package, "") for package in resolver.packages(module, level, importer))
            if submodule:
                yield submodule, EVERYTHING
            yield source, name if name and self._path(source).stem == language.index else EVERYTHING

    def _read(self, files: Iterable[Path]) -> None:
        unread = {file for file in files if file not in self._codes}
        if not unread:
            return
        self._tree.fetch(unread)
        code = {}
        for file in unread:
            content = content_of(file)
            if language := language_of(file):
                key = key_of(language, "code", file.suffix, content.sha256)
                code[file] = key, language, content.data
            else:
                self._codes[file] = Code(content.sha256[:16])
        if unknown := {key for key, _, _ in code.values()} - _by_key.keys():
            for key, stored in self._cache.get(unknown).items():
                _by_key[key] = msgspec.msgpack.decode(stored, type=Code)
        fresh = {}
        for file, (key, language, data) in code.items():
            if key not in _by_key:
                _by_key[key] = language.code(data, file.suffix)
                fresh[key] = msgspec.msgpack.encode(_by_key[key])
            self._codes[file] = _by_key[key]
        self._cache.put(fresh)
