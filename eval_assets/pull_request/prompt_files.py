"""Edits to prompts that are kept in files, and the sites that ask for them by name.

No watch can say what a site that never ran would read, so this goes by the names in its code.
"""

import json
import re
import tomllib
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from eval_assets.core.errors import BadInput
from eval_assets.project.files import read_text
from eval_assets.project.yaml_file import read_yaml
from eval_assets.pull_request.base_tree import BaseTree
from eval_assets.scan import Site, is_code

_NAME_OR_PATH = re.compile(r"'([\w./-]+)'")  # as `RequestCode` spells names and short texts
_FOR_PROMPTS = re.compile(r"(?<![a-z])(prompt|instruction)s?(?![a-z])", re.IGNORECASE)
_READERS: dict[str, Callable[[Path], Any]] = {
    ".json": lambda file: json.loads(read_text(file)),
    ".toml": lambda file: tomllib.loads(read_text(file)),
    **dict.fromkeys((".yaml", ".yml"), lambda file: read_yaml(file).data),
}


class Step(NamedTuple):
    """A key on the way to an entry, and the keys of its table."""

    key: str
    among: Collection[str]


class Edit(NamedTuple):
    """An entry of a file, or with no steps all of it."""

    file: Path  # from the top of the repository
    steps: tuple[Step, ...]

    def named_by(self, site: Site) -> int:
        """How much of the way to it the site's code spells: the file, and each key."""
        spelt = _spelt_by(site)
        by_name = self.file.name in spelt
        by_stem = _is_for_prompts(self.file) and _stem(self.file) in spelt - site.code.names.keys()
        return (by_name or by_stem) + sum(step.key in spelt for step in self.steps)

    def may_go_into(self, site: Site) -> bool:
        spelt = _spelt_by(site)
        if not self.steps:
            return bool(self.named_by(site))
        if not (self.file.name in spelt or _is_for_prompts(self.file)):
            return False
        # `apology.system` is not `greeting.system`, so the first choice that it makes decides.
        chosen = (s for s in self.steps if len(s.among) > 1 and not spelt.isdisjoint(s.among))
        names_a_step = any(step.key in spelt for step in self.steps)
        return next((step.key in spelt for step in chosen), names_a_step)


def prompt_edits(tree: BaseTree, sites: Sequence[Site]) -> list[Edit]:
    """In the files that are not code, and that a site names or whose name says what they hold."""
    spelt = set[str]().union(*map(_spelt_by, sites))
    names = (n for n in tree.entries if n.rpartition("/")[2] in spelt or _FOR_PROMPTS.search(n))
    edits: list[Edit] = []
    for file in map(Path, names):
        then, now = tree.folder / file, tree.repository.root / file
        if not is_code(file) and now.is_file() and tree.differs(now):
            tree.fetch([then])
            edits += (Edit(file, steps) for steps in _edited_entries(then, now))
    return edits


def asking_for(edits: Sequence[Edit], sites: Sequence[Site], tried: Collection[str]) -> set[str]:
    """The ids of the sites that name an edited prompt more closely than any that is `tried`."""
    ids = set()
    for edit in edits:
        closest = max((edit.named_by(site) for site in sites if site.id in tried), default=0)
        ids |= {s.id for s in sites if edit.may_go_into(s) and edit.named_by(s) > closest}
    return ids


def _edited_entries(then: Path, now: Path) -> list[tuple[Step, ...]]:
    if read := _READERS.get(now.suffix):
        with suppress(BadInput, ValueError):  # A template may not parse until it is filled in.
            return list(_differences(read(then), read(now)))
    return [()]


def _differences(old: Any, new: Any, *steps: Step) -> Iterator[tuple[Step, ...]]:
    """A new entry is left out, since a site that comes to use it is itself edited."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from _differences(value, new.get(key), *steps, Step(key, old))
    elif old != new:
        yield steps


def _spelt_by(site: Site) -> frozenset[str]:
    return _spelt_in((*site.code.own, *(text for _, text in site.code.outside)))


@lru_cache(maxsize=4096)
def _spelt_in(statements: tuple[str, ...]) -> frozenset[str]:
    """Each part of a path, whole and split at its dots."""
    paths = {path for text in statements for path in _NAME_OR_PATH.findall(text)}
    parts = {part for path in paths for part in path.split("/")}
    return frozenset(parts.union(*(part.split(".") for part in parts)))


def _is_for_prompts(file: Path) -> bool:
    return bool(_FOR_PROMPTS.search(file.as_posix()))


def _stem(file: Path) -> str:
    return file.name.partition(".")[0]
