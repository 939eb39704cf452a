"""What a scan returns: plain data, with no reference to the analysis behind it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

CallsModel = Literal["direct", "indirect", "defines", "none", "unreadable"]


@dataclass(frozen=True)
class Hop:
    """One call on the way to a model: where it is made, and the name of what it calls."""

    path: Path
    line: int
    name: str


@dataclass(frozen=True)
class ScannedFunction:
    """A function or a class, named as within its module: `answer`, or `Support.answer`."""

    name: str
    line: int
    direct: bool = False
    """Whether its own body calls a model."""


@dataclass(frozen=True, kw_only=True)
class ScannedModule:
    path: Path
    calls_model: CallsModel
    line: int | None = None
    """The line of the call, of the definition for `defines`, or of the syntax error."""
    chain: list[Hop] = field(default_factory=list)
    """The shortest way to a model. The first hop is in this module; the last is the model call."""
    error: str | None = None
    is_test: bool = False
    imports: list[Path] = field(default_factory=list)
    """The project's modules that it imports, with re-exports followed to where they are defined."""
    calls: list[Path] = field(default_factory=list)
    """The other modules whose functions it calls, one hop away, on the way to a model."""
    functions: list[ScannedFunction] = field(default_factory=list)
    """Its functions that reach a model. A nested one is listed as the function around it."""
    retrievers: list[ScannedFunction] = field(default_factory=list)
    tools: list[ScannedFunction] = field(default_factory=list)


@dataclass(frozen=True)
class SourceScan:
    modules: list[ScannedModule]
    unread: dict[str, int]
    """How many source files in other languages there are, by suffix."""
