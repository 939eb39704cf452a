"""What a file of prompts or settings holds: its entries, and the other files that they name."""

import json
import posixpath
import re
import tomllib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from eval_assets.pull_request.spelt_names import is_overlooked

Way = tuple[str, ...]  # the keys that lead to an entry, or the parts of a file's path

_PLAIN = (".txt", ".md", ".xml", ".tmpl", ".tpl", ".hbs", ".mustache", ".liquid")
_READERS: dict[str, Callable[[str], Any]] = {
    ".json": json.loads,
    ".toml": tomllib.loads,
    # The base loader leaves an application's own tags alone.
    **dict.fromkeys((".yaml", ".yml"), lambda text: list(yaml.load_all(text, yaml.BaseLoader))),
}
SUFFIXES = (*_PLAIN, *_READERS, ".j2", ".jinja", ".jinja2")
_INCLUDED = re.compile(r"""\{%\S?\s*(?:include|extends|import|from|render)\s+["']([^"']+)""")
_A_FILES_NAME = re.compile(rf"\w({'|'.join(map(re.escape, SUFFIXES))})\b")
_WRITTEN_TO = re.compile(r"(^|_)(?i:out|output|log|save|destination)(?![a-z])")


class Mention(NamedTuple):
    """An entry that is another file's path, or a template that includes it."""

    file: Path
    way: Way


def mentions(top: Path, files: Iterable[Path], names: Iterable[str]) -> dict[Path, list[Mention]]:
    """Of the repository's files, all in `names`: by these files, and by those that they name."""
    by_name = defaultdict(list)
    for name in filter(lambda name: name.endswith(SUFFIXES), names):
        by_name[name.rpartition("/")[2]].append(name)
    found: dict[Path, list[Mention]] = {}
    queue = list(files)
    for file in queue:
        for way, spelt in _paths_in(top / file):
            for meant in _meant(Path(spelt), file, by_name.get(Path(spelt).name, [])):
                queue += () if meant in found else [meant]
                found.setdefault(meant, []).append(Mention(file, way))
    return found


def _paths_in(file: Path) -> Iterator[tuple[Way, str]]:
    # To parse a large file takes long.
    if file.is_file() and _A_FILES_NAME.search(_read(file)):
        for way, text in _texts_in(file):
            if not any(map(_WRITTEN_TO.search, way[-1:])):
                paths = [text] if way and text.endswith(SUFFIXES) else _INCLUDED.findall(text)
                yield from ((way, path) for path in paths)


def _meant(spelt: Path, holder: Path, namesakes: list[str]) -> list[Path]:
    """A path starts from a folder around its holder, or from one that the code knows."""
    starts = {posixpath.normpath(folder / spelt) for folder in holder.parents}
    if exact := starts.intersection(namesakes):
        return list(map(Path, sorted(exact)))
    files = [Path(name) for name in namesakes]
    files = [file for file in files if not any(map(lies_aside, file.parent.parts))]
    shared = {file: len({*file.parts} & {*spelt.parts}) for file in files}
    return [file for file in files if shared[file] == max(shared.values())]


def lies_aside(folder: str) -> bool:
    """Whether a folder of this name holds what the application does not ship."""
    return folder == "docs" or folder.startswith("example") or is_overlooked(f"{folder}/")


def _read(file: Path) -> str:
    return file.read_text("utf-8-sig", "surrogateescape")


def entries_in(file: Path) -> defaultdict[Way, list[str]]:
    """The words of each."""
    entries = defaultdict[Way, list[str]](list)
    for way, text in _texts_in(file) if file.is_file() else ():
        entries[way] += text.split()
    return entries


def _texts_in(file: Path) -> list[tuple[Way, str]]:
    text = _read(file)
    if read := _READERS.get(file.suffix):
        # A template may not parse until it is filled in.
        with suppress(ValueError, yaml.YAMLError, RecursionError):
            return list(_leaves(read(text)))
    return [((), text)]


def _leaves(value: Any, *keys: str) -> Iterator[tuple[Way, str]]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _leaves(item, *keys, key)
    elif isinstance(value, list):
        for item in value:
            name = isinstance(item, dict) and (item.get("name") or item.get("id"))
            yield from _leaves(item, *keys, str(name)) if name else _leaves(item, *keys)
    else:
        yield keys, str(value)
