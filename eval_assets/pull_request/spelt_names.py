"""The files and keys that code spells out, which is all there is to go by where it never ran."""

import re
from functools import cached_property
from pathlib import Path

from eval_assets.scan import Site
from eval_assets.scan.contents import content_of
from eval_assets.scan.folders import TEST_FOLDERS

_FOR_PEOPLE = re.compile(
    r"(README|CHANGE(LOG|S)|LICEN[CS]E|CONTRIBUTING|CODEOWNERS|NOTICE)\b", re.I
)
_PART_OF_A_PATH = re.compile(rb"""["'`/]([\w.-]+)(?=["'`/?])""")
_ATTRIBUTE = re.compile(rb"\.(\w+)")
_IMPORTED_FILE = re.compile(rb"""^import\s+(?:\*\s*as\s+)?(\w+)\s+from\s+(["'].*)""", re.MULTILINE)
_PART_OF_A_MESSAGE = re.compile(
    rb"""[{(,]\s*["']?(?:role|type)["']?\s*[:=]\s*["']\w+["']"""  # role: "system"
    rb"""|[{,]\s*["']\w+["']\s*:"""  # {"content":
    rb"""|[\[,]\s*[(\[]\s*["']\w+["']\s*,"""  # [("system",
)


def is_overlooked(name: str) -> bool:
    """Hidden files, tests and files for people count only where the code names them."""
    *folders, file = parts = name.split("/")
    hidden = any(part.startswith(".") for part in parts)
    return bool(hidden or TEST_FOLDERS.intersection(folders) or _FOR_PEOPLE.match(file))


def spelt_in(file: Path) -> set[str]:
    """Each quoted name, and each part of a quoted path."""
    return _found(_PART_OF_A_PATH, content_of(file).data)


class SpeltBy:
    """What the statements that build one site's request spell."""

    def __init__(self, site: Site) -> None:
        self._site = site

    @property
    def modules(self) -> set[Path]:
        """Its own, and those that define what it uses, such as a loader."""
        return {self._site.path, *filter(None, self._site.code.names.values())}

    @cached_property
    def names(self) -> set[str]:
        return _found(_PART_OF_A_PATH, _PART_OF_A_MESSAGE.sub(b" ", self._source))

    @cached_property
    def keys(self) -> set[str]:
        """Those of `table["a"]`, `table.a` and `load("a.b")`."""
        dotted = (name.split(".") for name in self.names)
        return _found(_ATTRIBUTE, self._source).union(self.names, *dotted)

    @cached_property
    def _source(self) -> bytes:
        places = self._site.code.lines
        lines = {file: content_of(file).data.splitlines() for file in {at[0] for at in places}}
        own = b"\n".join(
            line for file, first, last in places for line in lines[file][first - 1 : last]
        )
        imported = _IMPORTED_FILE.findall(content_of(self._site.path).data)
        words = set(re.findall(rb"\w+", own))
        return b"\n".join([own, *(path for name, path in imported if name in words)])


def _found(pattern: re.Pattern[bytes], source: bytes) -> set[str]:
    return {name.decode() for name in pattern.findall(source)}
