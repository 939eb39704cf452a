"""The scan as a whole: each language's files are analysed once for each state that they are in."""

import posixpath
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from eval_assets.core.bulk import collector_paused, spare_from_collecting
from eval_assets.project.git import Tree
from eval_assets.scan.cache import ScanCache, key_of
from eval_assets.scan.contents import TreeFiles, content_of, hashed
from eval_assets.scan.findings import SourceScan
from eval_assets.scan.language import Language
from eval_assets.scan.sources import SourceFile, find_sources


def scan_source(
    roots: Sequence[Path],
    *,
    extra_calls: Sequence[str] = (),
    extra_libraries: Sequence[Path] = (),
    tree: Tree | None = None,
) -> SourceScan:
    """Every file of code under the roots, in order of path, with whether it calls a model.

    `extra_calls` are dotted names or patterns that count as model calls. `extra_libraries` are
    files in the format of `libraries.yaml`. Given the `tree` that the roots lie in, the scan uses
    its cache. None of the scanned code is run.
    """
    found = find_sources(roots)
    if not found.code and (extra_libraries or extra_calls):
        from eval_assets.scan.libraries import Libraries

        Libraries(extra_libraries, extra_calls)  # A mistake in them is still reported.
    scanner = _Scanner(tree, found.manifests, extra_calls, extra_libraries)
    whole = SourceScan([], dict(sorted(Counter(p.suffix.lower() for p in found.others).items())))
    for language, sources in found.code.items():
        part, first = scanner.scan(language, sources), len(whole.graph)
        whole.modules.extend(part.modules)
        whole.sites.extend(part.sites)
        whole.graph.extend(
            replace(node, calls=[(line, first + callee) for line, callee in node.calls])
            for node in part.graph
        )
    whole.modules.sort(key=lambda module: module.path)
    whole.sites.sort(key=lambda site: (site.path, site.span))
    return whole


class _ScannedFiles(TreeFiles):
    """An import can name only what is scanned. Whatever else is read is noted, for the cache."""

    def __init__(self, tree: Tree, code: Mapping[Path, SourceFile], manifests: set[Path]) -> None:
        super().__init__(tree)
        self._code, self._manifests = {path.as_posix() for path in code}, manifests
        self.consulted: dict[str, str | None] = {}

    @cached_property
    def manifests(self) -> set[str]:
        listed = (file for file in super().listed() if file.endswith("/package.json"))
        return {*listed, *(path.as_posix() for path in self._manifests)}

    def listed(self) -> list[str]:
        return [*self._code, *self.manifests]

    def has(self, path: str) -> bool:
        return path in self._code

    def text(self, path: str) -> str | None:
        text = super().text(path)
        self.consulted[self.name_of(path)] = text and hashed(text.encode())
        return text

    def name_of(self, path: str) -> str:
        inside = path.removeprefix(f"{self.top}/")
        return inside if inside != path else posixpath.relpath(path, self.top)

    def path_of(self, name: str) -> str:
        return posixpath.normpath(f"{self.top}/{name}")

    def are_still(self, consulted: dict[str, str | None]) -> bool:
        for name in consulted:
            self.text(self.path_of(name))
        return consulted.items() <= self.consulted.items()


class _Scanner:
    def __init__(
        self,
        tree: Tree | None,
        manifests: set[Path],
        extra_calls: Sequence[str],
        extra_libraries: Sequence[Path],
    ) -> None:
        self._tree, self._cache = tree, ScanCache(tree.top if tree else None)
        self._manifests, self._calls, self._libraries = manifests, extra_calls, extra_libraries

    def scan(self, language: Language, sources: dict[Path, SourceFile]) -> SourceScan:
        tree = self._tree or Tree(Path(next(iter(sources)).anchor))
        files = _ScannedFiles(tree, sources, self._manifests)
        if not self._cache:
            return self._analysed(language, sources, files)
        # Paths are kept from the top, so that a change and its base can share an answer.
        key = key_of(
            language,
            tree.top.name,
            [
                (files.name_of(path.as_posix()), source.is_test, source.content.sha256)
                for path, source in sources.items()
            ],
            sorted(map(files.name_of, files.manifests)),
            list(self._calls),
            [content_of(file).sha256 for file in self._libraries],
        )
        path_of = cache(lambda name: Path(files.path_of(name)))

        def decoded(_: type, name: Any) -> Path:
            return path_of(name)

        if stored := self._cache.get([key]).get(key):
            kind = tuple[dict[str, str | None], SourceScan]
            consulted, scan = msgspec.msgpack.decode(stored, type=kind, dec_hook=decoded)
            if files.are_still(consulted):
                return scan
        scan = self._analysed(language, sources, files)
        name_of = cache(lambda path: files.name_of(path.as_posix()))
        with suppress(UnicodeEncodeError):  # a name that is not UTF-8
            self._cache.put(
                {key: msgspec.msgpack.encode((files.consulted, scan), enc_hook=name_of)}
            )
        return scan

    def _analysed(
        self, language: Language, sources: dict[Path, SourceFile], files: _ScannedFiles
    ) -> SourceScan:
        from eval_assets.scan.analysis import analyse  # a cached answer needs none of it
        from eval_assets.scan.libraries import Libraries

        libraries = Libraries(
            self._libraries, self._calls, language.libraries, camel_case=language.camel_case
        )
        with collector_paused():
            scan = analyse(language, sources, files, libraries)
            # Collecting what it leaves costs half as much as parsing did, and a command is about
            # to end.
            spare_from_collecting()
        return scan
