"""Edits to prompts that are kept in files, and the sites that ask for them by name."""

import json
import math
import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from eval_assets.coverage.packages import lists_packages
from eval_assets.project.git import Tree
from eval_assets.pull_request.base_tree import BaseTree
from eval_assets.pull_request.spelt_names import SpeltBy, is_overlooked, spelt_in
from eval_assets.scan import Site, is_code

Way = tuple[str, ...]  # the keys that lead to an entry, or the parts of a file's path

_FOR_PROMPTS = re.compile(
    r"(?i:prompt|instruction)s?(/|(?![a-z])[^/]*$)|prompt.templates/|(?<!\.html)\.(j2|jinja2?)$"
)
_ABOUT_A_PROMPT = {("description",), ("author",), ("authors",), ("version",), ("tags",)}
_TEXTS = (".txt", ".md", ".xml", ".tmpl", ".tpl", ".hbs", ".mustache", ".liquid")
_READERS: dict[str, Callable[[str], Any]] = {
    ".json": json.loads,
    ".toml": tomllib.loads,
    # The base loader leaves an application's own tags alone.
    **dict.fromkeys((".yaml", ".yml"), lambda text: list(yaml.load_all(text, yaml.BaseLoader))),
}


class _EditedFile(NamedTuple):
    """A plain text is one entry, with no keys."""

    path: Path  # from the top of the repository
    entries: set[Way]
    worded: set[Way]
    edited: set[Way]


class _Choice:
    """What a site spells of each of several ways."""

    def __init__(self, ways: Collection[Way], spelt: set[str]) -> None:
        self._spelt = spelt
        self._alike = Counter(map(self.spelt_of, ways))

    def spelt_of(self, way: Way) -> frozenset[str]:
        return frozenset(self._spelt.intersection(way))

    def one_in(self, way: Way) -> float:
        """How many ways fit as well. `sorry.system` does not fit if `greeting.system` is spelt."""
        own = self.spelt_of(way)
        return math.inf if any(own < other for other in self._alike) else self._alike[own] or 1


class EditedPrompts:
    """In the files that are not code, and that a site names or whose name says what they hold."""

    def __init__(self, tree: BaseTree, sites: Sequence[Site]) -> None:
        self._tree, self._spelt = tree, {site.id: SpeltBy(site) for site in sites}
        self._spelt_in = cache(spelt_in)

    def __bool__(self) -> bool:
        return bool(self._edited)

    def untried(self, reached: Collection[str], read: Collection[Path]) -> dict[str, str]:
        """By site id, a file with an edit that the site names more exactly than any reached one.

        A reached site stands only for a file that an eval read.
        """
        files: dict[str, str] = {}
        for file in self._edited:
            asked = {id: self._asked_for(file, spelt) for id, spelt in self._spelt.items()}
            tried = reached if self._tree.repository.root / file.path in read else ()
            for way in file.edited:
                one_in = {id: own[way] for id, own in asked.items() if way in own}
                best = min((one_in[id] for id in one_in if id in tried), default=math.inf)
                files |= {id: file.path.as_posix() for id in one_in if one_in[id] < best}
        return files

    def _asked_for(self, file: _EditedFile, spelt: SpeltBy) -> dict[Way, float]:
        """The edited entries that a site may mean, each with how many fit its code as well."""
        path, for_prompts = file.path, _is_for_prompts(file.path)
        if any(_lies_aside(folder) and folder not in spelt.names for folder in path.parent.parts):
            return {}
        is_named = path.name in spelt.names or (for_prompts and _goes_by(path, spelt.stems))
        # A loader may know the file, and be given the key.
        is_at_hand = is_named or any(path.name in self._spelt_in(each) for each in spelt.modules)
        if not (is_at_hand or for_prompts):
            return {}

        def is_meant(way: Way) -> bool:
            if is_at_hand and spelt.keys.intersection(way[:1]):
                return True
            by_key = not spelt.quoted_keys.isdisjoint(way)
            as_a_whole = is_named and way not in _ABOUT_A_PROMPT
            return (by_key or as_a_whole) and (for_prompts or way in file.worded)

        namesakes = _Choice(list(map(_parts, self._namesakes[_stem(path)])), spelt.names)
        files = namesakes.one_in(_parts(path))
        if files > 1 and not for_prompts:  # One of many, such as `index.md`, is its input.
            return {}
        if not is_at_hand:  # Its key may be chance, so a site that names the file outranks it.
            files *= len(file.entries)
        # To take `model` from a prompt's file is not to pass over its template.
        entries = _Choice(file.worded if for_prompts else file.entries, spelt.keys)
        return {way: files * entries.one_in(way) for way in filter(is_meant, file.edited)}

    @cached_property
    def _namesakes(self) -> dict[str, list[Path]]:
        """The base's files that may hold a prompt, by stem."""
        modules = set[Path]().union(*(spelt.modules for spelt in self._spelt.values()))
        named = set[str]().union(*map(self._spelt_in, modules))
        texts = {name for name in named if name.endswith((*_TEXTS, *_READERS))}
        texts = {name for name in texts if not (is_overlooked(name) or ".example." in name)}
        files = defaultdict(list)
        for name in self._tree.entries:
            if name.rpartition("/")[2] in texts or _FOR_PROMPTS.search(name):
                file = Path(name)
                if not (is_code(file) or lists_packages(file)):
                    files[_stem(file)].append(file)
        return files

    @cached_property
    def _edited(self) -> list[_EditedFile]:
        files = (file for namesakes in self._namesakes.values() for file in namesakes)
        return [file for file in map(self._compared, filter(self._differs, files)) if file.edited]

    def _differs(self, file: Path) -> bool:
        now = self._tree.repository.root / file
        return self._tree.differs(now) if now.is_file() else not now.exists()

    def _compared(self, file: Path) -> _EditedFile:
        then, top = self._tree.folder / file, self._tree.repository.root
        self._tree.fetch([then])
        old = _entries(then)
        new = _entries(top / (file if (top / file).exists() else self._moved(file)))
        ways = old.keys() | new.keys()
        worded = {way for way in ways if not way or _is_wording(old[way]) or _is_wording(new[way])}
        return _EditedFile(file, ways, worded, {way for way in ways if old[way] != new[way]})

    def _moved(self, gone: Path) -> Path:
        alike = (file for file in self._added if _stem(file) == _stem(gone))
        return max(alike, key=lambda file: len({*file.parts} & {*gone.parts}), default=gone)

    @cached_property
    def _added(self) -> list[Path]:
        names = set(Tree(self._tree.repository.root).names).difference(self._tree.entries)
        return list(map(Path, sorted(names)))


def _entries(file: Path) -> defaultdict[Way, list[str]]:
    """The words of each."""
    entries = defaultdict[Way, list[str]](list)
    for way, text in _texts_in(file) if file.is_file() else ():
        entries[way] += text.split()
    return entries


def _texts_in(file: Path) -> list[tuple[Way, str]]:
    text = file.read_text("utf-8-sig", "surrogateescape")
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


def _is_wording(words: list[str]) -> bool:
    """Not every script has spaces."""
    return len(words) > 1 or not all(map(str.isascii, words))


def _lies_aside(folder: str) -> bool:
    return folder == "docs" or folder.startswith("example") or is_overlooked(f"{folder}/")


def _goes_by(file: Path, stems: set[str]) -> bool:
    return file.parent.name in stems or any(file.name.startswith(f"{stem}.") for stem in stems)


def _is_for_prompts(file: Path) -> bool:
    return bool(_FOR_PROMPTS.search(file.as_posix()))


def _parts(file: Path) -> Way:
    return *file.parts, _stem(file)


def _stem(file: Path) -> str:
    return file.name.partition(".")[0]
