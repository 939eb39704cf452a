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
_PART_OF_A_PATH = re.compile(rb"""["'`/]([\w\x80-\xff.-]+|[\w\x80-\xff -]+\.\w+)(?=["'`/?])""")
_GIVEN_TO_A_LOADER = re.compile(
    rb"""(?:(?<!\.get)(?<=\w)\(|=|(?i:prompts?)(?:\[|\.get\())\s*"""
    rb"""["'`](?:[\w-]+/)*([\w\x80-\xff.-]+)["'`]"""
)
_ATTRIBUTE = re.compile(rb"\.(\w+)")
_IMPORTED_FILE = re.compile(rb"""^import\s+(?:\*\s*as\s+)?(\w+)\s+from\s+(["'].*)""", re.MULTILINE)
_NAMES_NO_PROMPT = re.compile(
    rb"""[{(,]\s*["']?(?:role|type)["']?\s*[:=]\s*["']\w+["']"""  # role: "system"
    rb"""|[{,]\s*["']\w+["']\s*:"""  # {"content":
    rb"""|[\[,]\s*[(\[]\s*["']\w+["']\s*,"""  # [("system",
    rb"""|["'][\w./-]+["']\)\.write"""  # Path("report.md").write_text
    rb"""|(?m:^[ \t]*(?:#|//|/?\*\s).*)|(?<=:\n)[ \t]*"{3}(?s:.*?)"{3}"""  # comments and docstrings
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
        code = self._site.code
        return {*(file for file, _, _ in code.lines), *filter(None, code.names.values())}

    @cached_property
    def names(self) -> set[str]:
        """The quoted names, and the parts of paths."""
        return _found(_PART_OF_A_PATH, self._source)

    @cached_property
    def stems(self) -> set[str]:
        """The names that a loader may be given, as in `load("apology")`."""
        return _found(_GIVEN_TO_A_LOADER, self._source) - {"prompts"}

    @cached_property
    def quoted_keys(self) -> set[str]:
        """Those of `table["a"]` and `load("a.b")`."""
        return self.names.union(*(name.split(".") for name in self.names))

    @cached_property
    def keys(self) -> set[str]:
        """With those of `table.a`."""
        return self.quoted_keys | _found(_ATTRIBUTE, self._source)

    @cached_property
    def _source(self) -> bytes:
        """With the functions that they call, and the files that they import as values."""
        code = self._site.code
        sources = {
            file: content_of(file).data for file in dict.fromkeys(at[0] for at in code.lines)
        }
        lines = {file: source.splitlines() for file, source in sources.items()}
        parts = [line for file, first, last in code.lines for line in lines[file][first - 1 : last]]
        parts += (_function(name, file) for name, file in code.names.items() if file)
        words = set(re.findall(rb"\w+", b" ".join(parts)))
        imports = (each for source in sources.values() for each in _IMPORTED_FILE.findall(source))
        parts += (path for name, path in imports if name in words)
        return _NAMES_NO_PROMPT.sub(b" ", b"\n".join(parts))


def _function(name: str, file: Path) -> bytes:
    """Told by indentation, which serves any language that is laid out as usual."""
    start = rb"(?:def|function) %b\b" % re.escape(name.encode())
    found = re.search(start + rb".*(?:\n(?:[ \t)].*)?$)*", content_of(file).data, re.MULTILINE)
    return found[0] if found else b""


def _found(pattern: re.Pattern[bytes], source: bytes) -> set[str]:
    return {name.decode(errors="replace") for name in pattern.findall(source)}
