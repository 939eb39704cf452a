"""What the scan needs to be told about a language. The rest of the scan knows none."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

import msgspec

if TYPE_CHECKING:
    from eval_assets.scan.libraries import Libraries
    from eval_assets.scan.outline import Outline
    from eval_assets.scan.program import Module

EVERYTHING = "*"


class Files(Protocol):
    """The files that an import can name. Paths are absolute, and are text for the sake of speed."""

    top: str

    def listed(self) -> Iterable[str]:
        """Those that are known without asking."""

    def has(self, path: str) -> bool:
        """Whether this file is there."""

    def text(self, path: str) -> str | None:
        """What a file of settings or a prompt says. None where there is none."""


class Resolver(Protocol):
    """Finds the file that an import names. `level` counts the dots of a relative Python import."""

    def source(self, module: str, level: int, importer: str) -> str | None:
        """A file, or a folder that is imported as a package. None for a library."""

    def submodule(self, package: str, name: str) -> str | None:
        """The module that `name` stands for when it is imported from a package."""

    def packages(self, module: str, level: int, importer: str) -> Iterable[str]:
        """The files that run on the way to the source."""


class Dependency(NamedTuple):
    """One name that a file imports as it runs."""

    level: int
    module: str
    name: str | None = None  # none for the module as a whole
    passed_on_as: str | None = None  # its name here, if this file makes no use of it


class Code(NamedTuple):
    """What a fingerprint needs of a file."""

    digest: str
    imports: Sequence[Dependency] = ()


class Unparsable(Exception):
    """The file is not valid in its language."""

    def __init__(self, reason: str, line: int | None = None) -> None:
        super().__init__(reason)
        self.line = line


class SourceReader(msgspec.Struct, frozen=True, kw_only=True):
    """What the analysis needs of a language."""

    read_module: Callable[[Module, bytes, Libraries], Callable[[], None] | None]
    """Of a test it may read the imports alone, and then gives what reads the rest."""
    outline: Callable[[Module, bytes], Outline]
    builtin_methods: frozenset[str]


class Language(msgspec.Struct, frozen=True, kw_only=True, eq=False):
    """One language's side of the scan. Its parser is loaded only for a file that is not cached."""

    name: str
    runtime: str
    """The key of a target that calls one of its functions."""
    suffixes: frozenset[str]
    is_test: Callable[[str, bool], bool]
    """By a file's name, and whether it lies in a test folder."""
    reader: Callable[[], SourceReader]
    code: Callable[[bytes, str], Code]
    """Takes a file's content and its suffix."""
    resolver: Callable[[Files, Sequence[str], Callable[[str], bool]], Resolver]
    """Takes the files, the import roots, and a test for the name of a model library."""
    index: str
    """The stem of a package's own file, which passes names on."""
    loads_by_name: re.Pattern[bytes]
    is_built: Callable[[Path], bool]
    """Whether a file is a bundler's output, which nobody edits."""
    libraries: Sequence[Path] = ()
    """What it adds to the library description."""
    camel_case: bool = False
    id_mark: str = ""
    """Starts the ids of its sites, so that two languages never share one."""
    parser: str | None = None
    """The package whose version decides how a file is parsed."""
