"""A program as the scan sees it: slots that hold values, and the values that they can hold.

A slot is a variable, or the result of an expression. It holds every value that can ever reach it,
in any order of execution. A list stands for its items, and a dictionary for its items with their
keys. Numbers and nearly all strings are no value at all, so most slots stay empty and cost nothing.
"""

from __future__ import annotations

from enum import Enum, auto
from pathlib import Path

import msgspec

from eval_assets.scan.libraries import Effect, LibraryKind

Extent = tuple[int, int, int, int]
"""Where some syntax starts and ends: a line from 1 and a column in UTF-8 bytes from 0, twice."""


def contains(outer: Extent, inner: Extent) -> bool:
    """Whether one piece of syntax lies within another."""
    return outer[:2] <= inner[:2] and inner[2:] <= outer[2:]


SELF = frozenset({"self", "this"})


class Slot(msgspec.Struct, eq=False):
    """Made by the hundred thousand, which a struct does several times faster than a class."""

    name: str = ""
    is_plain: bool = False
    """Annotated as text or a number, so that no object can be in it."""
    values: tuple[Value, ...] = ()
    flows: list[Slot] = []
    uses: list[Use] = []
    attributes: dict[str, Attribute] | None = None


class Parameter(Slot):
    """What a function is given."""


class Imported(Slot):
    """A name that an import statement binds."""


class Attribute(Slot, kw_only=True):
    """`owner.name`, or `owner["name"]`."""

    owner: Slot
    scope: Scope


class Manner(Enum):
    """What is done with a callee."""

    CALL = auto()
    DECORATE = auto()
    BIND = auto()
    """Arguments are handed over, but nothing runs yet, as with `functools.partial`."""


class Call(Slot, kw_only=True):
    """A call, and the slot of its result."""

    callee: Slot
    arguments: list[Slot | None]
    keywords: dict[str, Slot | None]
    scope: Scope
    extent: Extent
    manner: Manner

    @property
    def line(self) -> int:
        return self.extent[0]

    def given(self) -> list[Slot]:
        return [slot for slot in (*self.arguments, *self.keywords.values()) if slot]


class Store(msgspec.Struct, eq=False):
    """`owner.name = source`, as a use of the owner."""

    name: str
    source: Slot


class Annotation(msgspec.Struct, eq=False):
    """`target: Type`, as a use of the type."""

    target: Slot


class ItemRead(msgspec.Struct, eq=False):
    """`owner[key]` or `owner.get(key)`, as a use of the owner. With no key, it is any item."""

    method: str
    key: str | None
    target: Slot


class ItemWrite(msgspec.Struct, eq=False):
    """`target[key] = source`, as a use of the source."""

    key: str
    target: Slot


class Result(msgspec.Struct, eq=False):
    """What calling a value would give, as a use of the slot that holds it."""

    target: Slot


class Unpack(msgspec.Struct, eq=False):
    """`function(**source)`, as a use of the source."""

    function: Function


class DynamicRead(msgspec.Struct, eq=False):
    """`getattr(owner, prefix + something)`, as a use of the owner."""

    prefix: str
    target: Slot


class Invocation(msgspec.Struct, eq=False):
    """A call that runs whatever a library object holds, as a use of its contents."""

    call: Call


class Fills(msgspec.Struct, eq=False):
    """`target = {key: source}`, as a use of the source. An empty record is no value at all."""

    record: ObjectLiteral
    target: Slot


class FieldRead(msgspec.Struct, eq=False):
    """`{...source}.name`, as a use of the source. With no name, it is every field."""

    name: str | None
    target: Slot


Use = (
    Fills
    | FieldRead
    | Call
    | Store
    | Annotation
    | ItemRead
    | ItemWrite
    | Result
    | Unpack
    | DynamicRead
    | Invocation
)


class Scope:
    """A module, a class body or a function."""

    def __init__(self, name: str, line: int, parent: Scope | None, module: Module) -> None:
        self.name, self.line, self.parent, self.module = name, line, parent, module
        self.names: dict[str, Slot] = {}

    def lineage(self) -> list[Scope]:
        """The definitions around this one, outermost first, ending with itself."""
        return [*self.parent.lineage(), self] if self.parent else []

    @property
    def qualified_name(self) -> str:
        return ".".join(scope.name for scope in self.lineage())


class Import(msgspec.Struct, frozen=True):
    """`from module import name`, or `import module` when there is no name."""

    module: str
    name: str | None
    level: int
    slot: Slot | None
    """None where nothing is bound: a star import, or the tail of `import a.b`."""
    package: str
    """What the module is called in the library description. Empty for a relative import."""
    is_type: bool = False


class Module(Scope):
    """A file, or a folder that has no `__init__.py`."""

    def __init__(self, path: Path, *, is_test: bool = False) -> None:
        super().__init__(path.stem, 1, None, self)
        self.path, self.is_test = path, is_test
        self.imports: list[Import] = []
        self.seeds: list[tuple[Slot, Value]] = []
        self.calls: list[Call] = []
        self.attributes: list[Attribute] = []
        self.stores: list[tuple[Slot, Store]] = []
        self.piped: list[Slot] = []
        """The right-hand sides of `|`."""
        self.classes: list[Class] = []
        self.decorated: list[tuple[Function, Slot, Extent]] = []
        self.wording: list[Extent] = []
        """Where it has text for a model, as against a docstring, a log line or an error."""
        self.undefined: dict[str, Slot] = {}
        """Names that are read but never bound here. A star import may bring them."""
        self.syntax: object = None
        """Its tree, if the reader expects that it will be outlined. Trees are large."""
        self.exported: set[str] | None = None
        """The names that others can import. None where that is all of them."""


class Function(Scope):
    """A function, a method or a lambda."""

    rest: Slot | None = None
    other_keywords: Slot | None = None
    required = 0
    takes_self = False
    is_property = False
    is_lazy = False
    """Whether calling it only makes a coroutine or a generator."""
    is_inline = False
    """Whether it is written in the arguments of a call, which is taken to run it."""

    def __init__(self, name: str, line: int, parent: Scope) -> None:
        super().__init__(name, line, parent, parent.module)
        self.positional: list[Slot] = []
        """Without `self` or `cls`."""
        self.returns = Slot()
        self.echoes: list[tuple[Slot, bool]] = []
        """Parameters that it hands back, each with whether it calls it first. These are wired at
        each call, so that a generic helper does not give every caller what any caller passed."""


class Class(Scope):
    """A class, or a type with members."""

    def __init__(self, name: str, line: int, parent: Scope) -> None:
        super().__init__(name, line, parent, parent.module)
        self.base_slots: list[Slot] = []
        self.methods: dict[str, list[Function]] = {}
        self.fields: dict[str, Slot] = {}
        self.instance = Instance(self, exact=True)
        self.any_instance = Instance(self, exact=False)
        self.self_slot, self.cls_slot = Slot("self"), Slot("cls")
        self.super_slot = Slot("super")
        # Filled once imports are resolved.
        self.ancestry: list[Class] = [self]
        self.descendants: list[Class] = []
        self.kinds: list[LibraryKind] = []


class Instance(msgspec.Struct, eq=False):
    """An object of a project's class, or, unless `exact`, of any class derived from it."""

    of: Class
    exact: bool


class Super(msgspec.Struct, eq=False):
    """What `super` stands for inside a class."""

    of: Class


class Method(msgspec.Struct, eq=False):
    """A function, with the object that it was read from."""

    function: Function
    receiver: Instance | Super


class Symbol(msgspec.Struct, eq=False):
    """Something imported from a known library, by its dotted name."""

    dotted: str
    effect: Effect | None
    makes: LibraryKind | None


class Made(msgspec.Struct, eq=False):
    """An object that a known library made, or the attribute of one that `path` names."""

    kind: LibraryKind
    path: str = ""
    contents: Slot | None = None
    """What it was given to run: the nodes of a graph, the tools of an agent."""
    subclass: Instance | None = None
    """The project's own object, when the library's class is only its base."""
    members: dict[str, Made | None] = {}
    whole: Made | None = None


class Keyed(msgspec.Struct, eq=False):
    """A value inside a dictionary, under a literal key."""

    key: str
    value: Value


class ObjectLiteral(msgspec.Struct, eq=False):
    """An object that is written out with its fields, as JavaScript's are."""

    fields: dict[str, Slot] = {}
    spreads: list[Slot] = []
    """The objects whose fields it copies."""
    asked: set[str] = set()
    """The names that have been looked for in those."""


class Text(Enum):
    """The two kinds of literal that give a raw HTTP call to a model away."""

    ENDPOINT = auto()
    PAYLOAD = auto()


Value = (
    Module
    | Function
    | Class
    | Instance
    | Super
    | Method
    | Symbol
    | Made
    | Keyed
    | ObjectLiteral
    | Text
)  # fmt: skip


def spelling(slot: Slot) -> str:
    """An expression as it was written, less its arguments: `self.client.messages.create`."""
    if isinstance(slot, Attribute):
        return f"{spelling(slot.owner)}.{slot.name}".lstrip(".")
    if isinstance(slot, Call):
        return f"{spelling(slot.callee)}()"
    return slot.name


def name_of(slot: Slot) -> str:
    """What an object is called: `llm` for `self._llm`, and `get_llm` for `get_llm()`."""
    if isinstance(slot, Call) and not slot.name:
        return name_of(slot.callee)
    return slot.name.lstrip("_")
