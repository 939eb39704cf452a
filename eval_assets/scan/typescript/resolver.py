"""Finds the file that an import names, as TypeScript and the bundlers do."""

import json
import posixpath
import re
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from itertools import chain
from typing import Any

from eval_assets.scan.folders import folders_above, parent_of
from eval_assets.scan.language import Files

_ENDINGS = (".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs", ".json")
_COMPILED = re.compile(r"(\.d\.ts|\.[cm]?jsx?)$")
_OUTPUT_FOLDER = re.compile(r"^(\./)?(dist|build|lib|out)(/(esm|cjs|types|src))?/")
_COMMENT = re.compile(r'("(?:\\.|[^"\\])*")|//[^\n]*|/\*.*?\*/', re.DOTALL)
_TRAILING_COMMA = re.compile(r'("(?:\\.|[^"\\])*")|,(?=\s*[]}])')

Settings = dict[str, Any]
Aliases = dict[str, list[str]]


class TypeScriptResolver:
    """The `Resolver` of TypeScript and JavaScript."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self._found, self._json = cache(self._find), cache(self._read_json)
        self._aliases, self._file = cache(self._aliases_in), cache(self._file_at)

    def source(self, module: str, level: int, importer: str) -> str | None:
        return self._found(module.partition("?")[0], parent_of(importer))

    def submodule(self, package: str, name: str) -> None:
        return None

    def packages(self, module: str, level: int, importer: str) -> tuple[()]:
        return ()

    def _find(self, specifier: str, folder: str) -> str | None:
        return next(filter(None, map(self._file, self._places(specifier, folder))), None)

    def _places(self, specifier: str, folder: str) -> Iterator[str]:
        if specifier.startswith("."):
            yield f"{folder}/{specifier}"
            return
        yield from _expanded(self._aliases(folder), specifier)
        steps = specifier.split("/")
        length = 2 if specifier.startswith("@") else 1
        if home := self._workspaces.get("/".join(steps[:length])):
            yield from self._in_package(home, "/".join([".", *steps[length:]]))
        elif specifier.startswith(("#", "@/", "~/")):
            for above in folders_above(folder, self._files.top):
                if package := self._json(f"{above}/package.json"):
                    for target in _expanded(_targets(package.get("imports")), specifier):
                        yield from _built_from(above, target)
                    # A framework may set these two aliases itself.
                    yield from (f"{above}/{inside}{specifier[2:]}" for inside in ("src/", ""))
                    return

    def _file_at(self, place: str) -> str | None:
        """`./chat.js` may mean `chat.ts`, and a folder means its index."""
        place = posixpath.normpath(place)
        stems = (_COMPILED.sub("", place), f"{place}/index")
        files = (stem + ending for stem in stems for ending in _ENDINGS)
        exact = [] if place.endswith(".d.ts") else [place]
        return next(filter(self._files.has, chain(exact, files)), None)

    def _in_package(self, home: str, subpath: str) -> Iterator[str]:
        package = self._json(f"{home}/package.json")
        exports = package.get("exports")
        if not (isinstance(exports, dict) and any(key.startswith(".") for key in exports)):
            exports = {".": [exports, *map(package.get, ("source", "module", "main", "types"))]}
        for target in (*_expanded(_targets(exports), subpath), subpath):
            yield from _built_from(home, target)

    @cached_property
    def _workspaces(self) -> dict[str, str]:
        """The folder of each of the repository's own packages, by name."""
        listed = sorted(file for file in self._files.listed() if file.endswith("/package.json"))
        return {str(self._json(file).get("name")): parent_of(file) for file in listed}

    def _aliases_in(self, folder: str) -> Aliases:
        """The `paths` and `baseUrl` of the nearest configuration, as absolute patterns."""
        if not folder:
            return {}
        for name in ("tsconfig.json", "jsconfig.json"):
            if self._json(file := f"{folder}/{name}"):
                return self._aliases_of(file)
        return {} if folder == self._files.top else self._aliases(parent_of(folder))

    def _aliases_of(self, file: str) -> Aliases:
        base, paths, home = None, None, ""
        for config in self._lineage(file):
            options = self._json(config).get("compilerOptions")
            if isinstance(options, dict):
                if base is None and "baseUrl" in options:
                    base = f"{parent_of(config)}/{options['baseUrl']}"
                if paths is None and "paths" in options:
                    paths, home = _targets(options["paths"]), parent_of(config)
        aliases = {
            pattern: [f"{base or home}/{target}" for target in targets]
            for pattern, targets in (paths or {}).items()
        }
        if base:
            aliases.setdefault("*", []).append(f"{base}/*")
        return aliases

    def _lineage(self, file: str) -> list[str]:
        """A configuration, then those that it extends or refers to."""
        queue = [file]
        for config in queue:
            settings = self._json(config)
            extended = list(_texts(settings.get("extends")))[::-1]
            for name in (*extended, *_texts(settings.get("references"))):
                home = next((p for p in self._workspaces if name.startswith(f"{p}/")), None)
                place = f"{parent_of(config)}/{name}"
                if home:
                    place = self._workspaces[home] + name.removeprefix(home)
                other = posixpath.normpath(place.removesuffix(".json") + ".json")
                if other not in queue:
                    queue.append(other)
        return queue

    def _read_json(self, file: str) -> Settings:
        try:
            settings = _parsed(self._files.text(file) or "{}")
        except (ValueError, RecursionError):  # Its own tools will refuse it too.
            return {}
        return settings if isinstance(settings, dict) else {}


def _parsed(text: str) -> object:
    """JSON, which may have comments and trailing commas."""
    try:
        return json.loads(text)
    except ValueError:
        return json.loads(_TRAILING_COMMA.sub(r"\1", _COMMENT.sub(r"\1", text)))


def _built_from(home: str, target: str) -> Iterator[str]:
    """A package points at `dist/`, which is made from its source."""
    source = _OUTPUT_FOLDER.sub("", target)
    yield from (f"{home}/src/{source}", f"{home}/{target}", f"{home}/{source}")


def _texts(value: object) -> Iterator[str]:
    """Every text inside a setting, which may be a list or a table of conditions."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)


def _targets(table: object) -> Aliases:
    rows = table.items() if isinstance(table, dict) else ()
    return {pattern: list(_texts(targets)) for pattern, targets in rows}


def _expanded(aliases: Aliases, specifier: str) -> Iterator[str]:
    """What a specifier stands for. The most exact pattern comes first."""
    yield from aliases.get(specifier, ())
    for pattern, start, end in _wildcards(*aliases):
        if specifier.startswith(start) and specifier.endswith(end):
            middle = specifier[len(start) : len(specifier) - len(end)]
            yield from (target.replace("*", middle) for target in aliases[pattern])


@lru_cache(maxsize=256)
def _wildcards(*patterns: str) -> list[tuple[str, str, str]]:
    """Each with what comes before its star and after it, the longest start first."""
    found = [(pattern, *pattern.split("*", 1)) for pattern in patterns if "*" in pattern]
    return sorted(((p, start, end) for p, start, end in found), key=lambda each: -len(each[1]))
