"""A file's statements, by the names that each reads and writes. Each language fills this in."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Protocol

import msgspec

from eval_assets.scan.program import Extent

Keys = tuple[str, ...]

COMPUTED = ""  # a key that the code does not spell out
RESULT = "<result>"  # a statement's own value, or what a function returns that only does that
REST = "<rest>"  # what an object or a class has besides its parts, such as a base class
OTHERWISE = "<otherwise>"  # the branch that a function takes when no other fits
FIELDS = "<fields>"  # a class without its methods
SCHEMA = "model_json_schema"  # what is looked up in a class that a reply must fit


def as_sent(text: str) -> str:
    """A text or a key in a statement, with each word marked so that none passes for a name."""
    return re.sub(r"[\w$]+", r"ǂ\g<0>", ascii(text))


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

    @cached_property
    def members(self) -> dict[str, list[Statement]]:
        """A class's fields and methods."""
        fields = (name for name in self.writers if name.startswith("self."))
        return {name.removeprefix("self."): self.writers[name] for name in fields}

    def outwards(self) -> Iterator[Block]:
        """This block and those around it."""
        block: Block | None = self
        while block:
            yield block
            block = block.parent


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
    is_class: bool = False
    is_default: bool = False
    is_type: bool = False
    """Whether it is a parameter's type."""
    key: str = ""
    """Where a part lies in its table."""

    def parts(self, found: Iterable[tuple[str, Extent, object]]) -> dict[str, list[Statement]]:
        """Pieces of its syntax by key, to be traced on their own."""
        parts: dict[str, list[Statement]] = {}
        for key, extent, syntax in found:
            part = Statement(self.block, extent, syntax, under=self.under)
            part.key = f"{self.key}{as_sent(key)}: "
            parts.setdefault(key, []).append(part)
        return parts


class Lookup(msgspec.Struct, frozen=True):
    """A use of a name: `system = prompts.load("triage").text`."""

    name: str
    """`prompts`. A field goes as `self.prompts`."""
    way: Keys = ()
    """The attributes and keys that are looked up in turn: `load` and `text`."""
    given: Keys = ()
    """The plain arguments of the first call on the way: `triage`."""
    is_called: bool = False
    into: str | None = None
    """`system`. None where the value is used on the spot."""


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

    def text(self, statement: Statement) -> str:
        """What one of this file's statements says, without its comments and layout."""

    def lookups(self, statement: Statement) -> list[Lookup]:
        """The names that it uses."""

    def parts(self, statement: Statement) -> Mapping[str, Sequence[Statement]]:
        """A table's entries, a class's members, or what a function chooses between, by key."""
