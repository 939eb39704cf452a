"""A file's statements, by the names that each reads and writes. Each language fills this in."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Protocol

import msgspec

from eval_assets.scan.program import Extent


class Block(msgspec.Struct, eq=False, dict=True):
    """The body of a function, of a class or of the file."""

    parent: Block | None
    line: int = 1
    is_function: bool = False
    parameters: set[str] = set()
    statements: list[Statement] = []
    """A class lists whatever writes `self.name`, in any of its methods."""

    @cached_property
    def writers(self) -> dict[str, list[Statement]]:
        """The statements that bind or change each name. Ask once the block is filled."""
        found: dict[str, list[Statement]] = {}
        for statement in self.statements:
            for name in statement.binds | statement.changes:
                found.setdefault(name, []).append(statement)
        return found


class Statement(msgspec.Struct, eq=False):
    """A simple statement, the head of a compound one, or a whole definition."""

    block: Block
    extent: Extent
    syntax: object
    binds: set[str] = set()
    changes: set[str] = set()
    """The names whose value it alters in place, as `messages.append(...)` does."""
    under: Sequence[Statement] = ()
    """The heads of the conditions and loops around it."""
    is_loop: bool = False
    is_definition: bool = False
    is_default: bool = False

    def part(self, extent: Extent, syntax: object) -> Statement:
        """An expression inside it, to be traced on its own."""
        return Statement(self.block, extent, syntax, under=self.under)


class Content(msgspec.Struct, frozen=True):
    """What a statement says, without its comments and layout."""

    text: str
    reads: set[str]
    """Names, and their first attribute: `prompts` and `prompts.TRIAGE`, or `self.system`."""
    keys: Mapping[str, set[str | None]]
    """What it looks up in each of those: "" if that is computed, and None for the whole."""
    entries: Mapping[str, Statement]
    """If it defines a table, such as a dict of prompts, the value under each key."""


class Located(msgspec.Struct, frozen=True):
    """A call, and what the code around it says of it."""

    call: Statement
    extent: Extent
    """Where it is in the file as written."""
    lazy: bool
    variable: str | None
    texts: dict[str, str]
    """The arguments that are given by name, and are plain text."""


class Outline(Protocol):
    """One file."""

    top: Block

    def locate(self, extent: Extent) -> Located:
        """The call that the reader found there."""

    def content(self, statement: Statement) -> Content:
        """What one of this file's statements says."""
