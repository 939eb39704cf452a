"""Edits to prompts that are kept in files, and the sites that ask for them by name."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from eval_assets.coverage.packages import lists_packages
from eval_assets.project.git import Tree
from eval_assets.pull_request.base_tree import BaseTree
from eval_assets.pull_request.prompt_files import (
    SUFFIXES,
    Mention,
    Way,
    entries_in,
    lies_aside,
    mentions,
)
from eval_assets.pull_request.spelt_names import SpeltBy, is_overlooked, spelt_in
from eval_assets.scan import Site, is_code

_FOR_PROMPTS = re.compile(
    r"(?i:prompt|instruction)s?(/|(?![a-z])[^/]*$)|prompt.templates/|(?<!\.html)\.(j2|jinja2?)$"
)
_ABOUT_A_PROMPT = {("description",), ("author",), ("authors",), ("version",), ("tags",)}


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
        top = self._tree.repository.root
        for file in self._edited:
            tried = reached if top / file.path in read else ()
            # If an eval read it but not what names it, a reached site has another way to it.
            naming = [m for m in self._naming(file.path) if not tried or top / m.path in read]
            asked = {id: self._asked_for(file, spelt, naming) for id, spelt in self._spelt.items()}
            for way in file.edited:
                one_in = {id: own[way] for id, own in asked.items() if way in own}
                best = min((one_in[id] for id in one_in if id in tried), default=math.inf)
                files |= {id: file.path.as_posix() for id in one_in if one_in[id] < best}
        return files

    def _naming(self, file: Path) -> list[_EditedFile]:
        """To edit a file is to edit the entries that name it, and the templates around those."""
        ways, queue = defaultdict[Path, set[Way]](set), [file]
        for named in queue:
            for holder, way in self._mentions.get(named, ()):
                queue += () if way or holder in queue else [holder]
                ways[holder].add(way)
        entries = {holder: entries_in(self._tree.repository.root / holder) for holder in ways}
        return [
            _EditedFile(holder, {*own}, {w for w in own if _is_wording(own[w])} | at, at)
            for (holder, own), at in zip(entries.items(), ways.values(), strict=True)
        ]

    def _asked_for(
        self, file: _EditedFile, spelt: SpeltBy, naming: Sequence[_EditedFile] = ()
    ) -> dict[Way, float]:
        """The edited entries that a site may mean, each with how many fit its code as well."""
        path, for_prompts = file.path, _is_for_prompts(file.path)
        asked = (one_in for holder in naming for one_in in self._asked_for(holder, spelt).values())
        by_holder = min(asked, default=math.inf) + 0.5  # A site that names it itself is surer.
        is_held = by_holder < math.inf
        if not is_held and any(map(lies_aside, set(path.parent.parts) - spelt.names)):
            return {}
        is_spelt = path.name in spelt.names or (for_prompts and _goes_by(path, spelt.stems))
        is_named = is_spelt or is_held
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
        if is_held:
            files = min(files, by_holder) if is_spelt else by_holder
        elif files > 1 and not for_prompts:  # One of many, such as `index.md`, is its input.
            return {}
        if not is_at_hand:  # Its key may be chance, so a site that names the file outranks it.
            files *= len(file.entries)
        # To take `model` from a prompt's file is not to pass over its template.
        entries = _Choice(file.worded if for_prompts else file.entries, spelt.keys)
        return {way: files * entries.one_in(way) for way in filter(is_meant, file.edited)}

    @cached_property
    def _in_view(self) -> list[Path]:
        """The base's files that the code names, or whose names say that they hold prompts."""
        modules = set[Path]().union(*(spelt.modules for spelt in self._spelt.values()))
        named = set[str]().union(*map(self._spelt_in, modules))
        texts = {name for name in named if name.endswith(SUFFIXES)}
        texts = {name for name in texts if not (is_overlooked(name) or ".example." in name)}
        names = self._tree.entries
        files = (Path(n) for n in names if n.rpartition("/")[2] in texts or _FOR_PROMPTS.search(n))
        return [file for file in files if not (is_code(file) or lists_packages(file))]

    @cached_property
    def _mentions(self) -> dict[Path, list[Mention]]:
        found = mentions(self._tree.repository.root, self._in_view, self._tree.entries)
        return {file: found[file] for file in found if not is_overlooked(file.name)}

    @cached_property
    def _namesakes(self) -> dict[str, list[Path]]:
        """The base's files that may hold a prompt, by stem."""
        files = defaultdict(list)
        for file in dict.fromkeys([*self._in_view, *self._mentions]):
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
        old = entries_in(then)
        new = entries_in(top / (file if (top / file).exists() else self._moved(file)))
        ways = old.keys() | new.keys()
        worded = {way for way in ways if not way or _is_wording(old[way]) or _is_wording(new[way])}
        return _EditedFile(file, ways, worded, {way for way in ways if old[way] != new[way]})

    def _moved(self, gone: Path) -> Path:
        alike = [file for file in self._added if _stem(file) == _stem(gone)]
        alike = [f for f in alike if not any(map(lies_aside, {*f.parent.parts} - {*gone.parts}))]
        return max(alike, key=lambda file: len({*file.parts} & {*gone.parts}), default=gone)

    @cached_property
    def _added(self) -> list[Path]:
        names = set(Tree(self._tree.repository.root).names).difference(self._tree.entries)
        return list(map(Path, sorted(names)))


def _is_wording(words: list[str]) -> bool:
    """Not every script has spaces."""
    return len(words) > 1 or not all(map(str.isascii, words))


def _goes_by(file: Path, stems: set[str]) -> bool:
    return file.parent.name in stems or any(file.name.startswith(f"{stem}.") for stem in stems)


def _is_for_prompts(file: Path) -> bool:
    return bool(_FOR_PROMPTS.search(file.as_posix()))


def _parts(file: Path) -> Way:
    return *file.parts, _stem(file)


def _stem(file: Path) -> str:
    return file.name.partition(".")[0]
