"""Moves values through slots until nothing changes, and notes what each call turns out to call.

Each value crosses each connection once, and a slot holds a bounded number of values, so the work
grows linearly with the program.
"""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from eval_assets.scan import idioms
from eval_assets.scan.classes import Hierarchy
from eval_assets.scan.imports import ModuleIndex
from eval_assets.scan.libraries import Effect
from eval_assets.scan.objects import LibraryObjects
from eval_assets.scan.program import (
    Annotation,
    Attribute,
    Call,
    Class,
    DynamicRead,
    Function,
    Import,
    Instance,
    ItemRead,
    ItemWrite,
    Keyed,
    Made,
    Manner,
    Method,
    Module,
    Parameter,
    Run,
    Slot,
    Store,
    Super,
    Symbol,
    Text,
    Unpack,
    Use,
    Value,
)

MAX_VALUES = 100
"""A slot with more than this is a generic helper's. Library objects get twice the room."""


class Edge(NamedTuple):
    call: Call
    function: Function
    receiver: Instance | Super | None


class Flow:
    def __init__(
        self, modules: Sequence[Module], index: ModuleIndex, objects: LibraryObjects
    ) -> None:
        self.index, self.objects = index, objects
        self.edges: list[Edge] = []
        self.model_calls: dict[Call, None] = {}
        self.retrievals: list[Call] = []
        self.definitions: list[Call] = []
        """Calls that make an agent, or give a graph its nodes."""
        self._keyed: dict[tuple[str, Value], Keyed] = {}
        self._pending: list[tuple[Slot, Value]] = []
        self._ran: set[tuple[Call, Made]] = set()
        for module in modules:
            self._pending += module.seeds
            self._link_imports(module)
        # Base classes arrive by import, and nothing can be looked up on a class without them.
        postponed = self._settle_imports()
        self.hierarchy = Hierarchy([defined for module in modules for defined in module.classes])
        for module in modules:
            for defined in module.classes:
                self._pending += [(defined.cls_slot, heir) for heir in defined.descendants]
        for slot, value in postponed:
            self._react(slot, value)
        self.settle()

    def add(self, slot: Slot, value: Value) -> None:
        self._pending.append((slot, value))

    def connect(self, source: Slot, target: Slot) -> None:
        source.flows.append(target)
        for value in source.values:
            self._pending.append((target, value))

    def watch(self, slot: Slot, use: Use) -> None:
        slot.uses.append(use)
        for value in slot.values:
            self._use(use, value)

    def settle(self) -> None:
        pending = self._pending
        while pending:
            slot, value = pending.pop()
            if self._admit(slot, value) and (slot.uses or slot.attributes):
                self._react(slot, value)

    def _settle_imports(self) -> list[tuple[Slot, Value]]:
        postponed = []
        while self._pending:
            slot, value = self._pending.pop()
            if self._admit(slot, value):
                if isinstance(value, Module | Symbol):
                    for attribute in (slot.attributes or {}).values():
                        self.look_up(value, attribute.name, attribute)
                postponed.append((slot, value))
        return postponed

    def _admit(self, slot: Slot, value: Value) -> bool:
        held = slot.values
        if held and (value in held or len(held) >= MAX_VALUES * (1 + (type(value) is Made))):
            return False
        if slot.is_plain and type(value) is not Text:
            return False
        slot.values = (*held, value)
        for target in slot.flows:
            self._pending.append((target, value))
        return True

    def _react(self, slot: Slot, value: Value) -> None:
        if slot.attributes:
            for key, attribute in slot.attributes.items():
                if key[0] != "[":
                    self.look_up(value, key, attribute)
        for use in slot.uses:
            if type(use) is Call:
                self._call(use, value)
            else:
                self._use(use, value)

    def _link_imports(self, module: Module) -> None:
        for statement in module.imports:
            source = self.index.source_of(statement, module)
            name, slot = statement.name, statement.slot
            if name == "*":
                for undefined in module.undefined.values():
                    self._link(statement, source, undefined.name, undefined)
            elif slot:
                self._link(statement, source, name, slot)

    def _link(self, statement: Import, source: Module | None, name: str | None, slot: Slot) -> None:
        if source and name is None:
            self.add(slot, source)
        elif source and name and self._has(source, name):
            self.look_up(source, name, slot)
        elif not statement.level and self.is_library(statement.module):
            dotted = f"{statement.module}.{name}" if name else statement.module
            self.add(slot, self.objects.symbol(dotted))

    def _has(self, module: Module, name: str) -> bool:
        return bool(self.index.exporter(module, name) or self.index.submodule(module, name))

    def is_library(self, dotted: str) -> bool:
        return self.objects.libraries.knows(dotted.partition(".")[0])

    def look_up(self, owner: Value, name: str, target: Slot) -> None:
        """Sends `owner.name` to the target."""
        if isinstance(owner, Instance | Super):
            self._look_up_member(owner, name, target)
        elif isinstance(owner, Module):
            if exporter := self.index.exporter(owner, name):
                self.connect(exporter.names[name], target)
            if submodule := self.index.submodule(owner, name):
                self.add(target, submodule)
        elif isinstance(owner, Class):
            self._look_up_member(owner.instance, name, target)
        elif isinstance(owner, Symbol):
            if symbol := self.objects.symbol_member(owner, name):
                self.add(target, symbol)
        elif isinstance(owner, Made):
            if member := self.objects.member(owner, name):
                self.add(target, member)
        elif isinstance(owner, Function | Method) and name in idioms.RUNS_FUNCTION:
            self.add(target, owner)

    def _look_up_member(self, owner: Instance | Super, name: str, target: Slot) -> None:
        members = self.hierarchy.members(owner, name)
        for method in members.methods:
            self._pending.append((target, method))
        for slot in members.slots:
            self.connect(slot, target)
        for kind in members.kinds:
            instance = owner if isinstance(owner, Instance) else owner.of.instance
            self.look_up(self.objects.base_of(instance, kind), name, target)

    def _use(self, use: Use, value: Value) -> None:
        if isinstance(use, Annotation):
            if isinstance(value, Class):
                self.add(use.target, value.any_instance)
            elif isinstance(value, Symbol) and value.makes and value.makes.paths:
                self.add(use.target, self.objects.made(value.makes))
            elif isinstance(value, Instance | Made):
                self.add(use.target, value)
        elif isinstance(use, ItemRead):
            self._read_item(use, value)
        elif isinstance(use, ItemWrite):
            self._write_item(use, value)
        elif isinstance(use, Unpack):
            if isinstance(value, Keyed):
                parameter = use.function.names.get(value.key)
                if type(parameter) is Parameter:
                    self.add(parameter, value.value)
                elif use.function.other_keywords:
                    self.add(use.function.other_keywords, value)
        elif isinstance(use, Store):
            self._store(value, use.name, use.source)
        elif isinstance(use, DynamicRead):
            for name in self._names_on(value, use.prefix):
                self.look_up(value, name, use.target)
        elif isinstance(use, Run):
            self._run_part(use.call, value)

    def _read_item(self, read: ItemRead, value: Value) -> None:
        if isinstance(value, Keyed):
            if read.key is None or read.key == value.key:
                self.add(read.target, value.value)
            return
        if isinstance(value, Instance):
            own = self.hierarchy.members(value, read.method).methods
            fields = self.hierarchy.members(value, read.key).slots if read.key else []
            for slot in (*fields, *(method.function.returns for method in own)):
                self.connect(slot, read.target)
            if own or fields:
                return
        if value is not Text.PAYLOAD:
            self.add(read.target, value)

    def _write_item(self, write: ItemWrite, value: Value) -> None:
        if isinstance(value, Keyed) and isinstance(value.value, Keyed):
            return  # Two levels of dictionary are followed, or a loop could nest them for ever.
        if (write.key, value) not in self._keyed:
            self._keyed[write.key, value] = Keyed(write.key, value)
        self.add(write.target, self._keyed[write.key, value])

    def _store(self, owner: Value, name: str, source: Slot) -> None:
        if isinstance(owner, Class):
            owner = owner.instance
        if isinstance(owner, Instance):
            for slot in self.hierarchy.members(owner, name).slots[:1]:
                self.connect(source, slot)
        elif isinstance(owner, Module) and name in owner.names:
            self.connect(source, owner.names[name])

    def _names_on(self, owner: Value, prefix: str) -> list[str]:
        """What `getattr` may fetch. With no prefix to go by, an object's could be any field."""
        if isinstance(owner, Module):
            return [name for name in owner.names if name.startswith(prefix)]
        if isinstance(owner, Instance):
            names = [name for base in owner.of.ancestry for name in base.methods]
            return [name for name in names if name.startswith(prefix) and name[:2] != "__"]
        return []

    def _call(self, call: Call, callee: Value) -> None:
        if type(callee) is Method:
            self._enter(call, callee.function, callee.receiver)
        elif type(callee) is Function:
            self._enter(call, callee, None)
        elif type(callee) is Class:
            self._construct(call, callee)
        elif type(callee) is Symbol:
            self._call_symbol(call, callee)
        elif type(callee) is Made:
            self._call_made(call, callee)
        elif type(callee) is Instance:
            members = self.hierarchy.members(callee, "__call__")
            for method in members.methods:
                self._enter(call, method.function, callee)
            for kind in members.kinds:
                self._call_made(call, self.objects.base_of(callee, kind))
            if not members.methods and not callee.exact:  # A class that was typed `type[Base]`.
                self.add(call, callee)

    def _enter(self, call: Call, function: Function, receiver: Instance | Super | None) -> None:
        if call.manner is Manner.CALL:
            self.edges.append(Edge(call, function, receiver))
        if call.manner is not Manner.BIND:
            self.connect(function.returns, call)
        # What tests pass in is often a fake, and says nothing about the application.
        if call.scope.module.is_test and not function.module.is_test:
            return
        arguments = call.arguments
        if arguments and receiver and _passes_self(call, function):
            arguments = arguments[1:]
        for position, argument in enumerate(arguments):
            if argument:
                if position < len(function.positional):
                    self.connect(argument, function.positional[position])
                elif function.rest:
                    self.connect(argument, function.rest)
        for name, argument in call.keywords.items():
            if argument:
                parameter = function.names.get(name)
                if type(parameter) is Parameter:
                    self.connect(argument, parameter)
                elif name == "**":
                    self.watch(argument, Unpack(function))
                elif name != "*" and function.other_keywords:
                    self.watch(argument, ItemWrite(name, function.other_keywords))

    def _construct(self, call: Call, defined: Class) -> None:
        instance = defined.instance
        self.add(call, instance)
        initializers = self.hierarchy.members(instance, "__init__").methods
        for method in initializers + self.hierarchy.members(instance, "__post_init__").methods:
            self._enter(call, method.function, instance)
        if call.scope.module.is_test and not defined.module.is_test:
            return
        # A dataclass or a pydantic model takes its fields as arguments.
        fields = [] if initializers else [n for base in defined.ancestry[::-1] for n in base.names]
        for name, argument in (*zip(fields, call.arguments, strict=False), *call.keywords.items()):
            if argument:
                self._store(instance, name, argument)

    def _call_symbol(self, call: Call, symbol: Symbol) -> None:
        if symbol.effect is Effect.MODEL:
            self._calls_model(call)
            for argument in call.arguments[:1]:
                if argument:  # The agent that a runner is given.
                    self.watch(argument, Run(call))
        elif symbol.makes:
            if symbol.makes.paths or symbol.makes.agent:
                self._fill(call, self.objects.made(symbol.makes, call))
            if symbol.makes.agent:
                self.definitions.append(call)
        elif self.objects.libraries.is_extra_package(symbol.dotted.partition(".")[0]):
            self.add(call, symbol)  # So that `Client().ask` is `Client.ask`.

    def _call_made(self, call: Call, made: Made) -> None:
        effect = made.kind.effects.get(made.path or "__call__")
        if effect is Effect.KEEP:
            self._fill(call, made.whole or made)
            if made.subclass:
                self.add(call, made.subclass)
        elif effect is Effect.GIVE:
            kind = self.objects.libraries.kinds[made.kind.gives[made.path]]
            self.add(call, self.objects.made(kind))
        elif effect is Effect.RETRIEVE:
            self.retrievals.append(call)
        elif effect is not None:
            if effect is Effect.MODEL:
                self._calls_model(call)
            self._run(call, made.whole or made)

    def _calls_model(self, call: Call) -> None:
        if call.manner is Manner.CALL:
            self.model_calls[call] = None

    def _fill(self, call: Call, made: Made) -> None:
        self.add(call, made)
        if made.contents:
            for part in call.given():
                self.connect(part, made.contents)

    def _run(self, call: Call, made: Made) -> None:
        """Runs what a library object holds, and the methods that its subclass gives it."""
        if (call, made) in self._ran:
            return
        self._ran.add((call, made))
        if made.contents:
            self.watch(made.contents, Run(call))
        if made.subclass:
            for name in self._hooks(made.subclass, made.kind.hooks):
                for method in self.hierarchy.members(made.subclass, name).methods:
                    self._enter(call, method.function, made.subclass)

    def _hooks(self, instance: Instance, patterns: list[str]) -> list[str]:
        exact = [pattern for pattern in patterns if "*" not in pattern]
        if len(exact) == len(patterns):
            return exact
        names = self._names_on(instance, "")
        return [name for name in names if any(fnmatchcase(name, hook) for hook in patterns)]

    def _run_part(self, call: Call, part: Value) -> None:
        if call.manner is not Manner.CALL:
            return
        if isinstance(part, Keyed):
            self._run_part(call, part.value)
        elif isinstance(part, Function):
            self.edges.append(Edge(call, part, None))
        elif isinstance(part, Method):
            self.edges.append(Edge(call, part.function, part.receiver))
        elif isinstance(part, Instance):
            for method in self.hierarchy.members(part, "__call__").methods:
                self.edges.append(Edge(call, method.function, part))
            for kind in part.of.kinds:
                self._run_part(call, self.objects.base_of(part, kind))
        elif isinstance(part, Made):
            if Effect.MODEL in part.kind.effects.values():
                self._calls_model(call)
            self._run(call, part.whole or part)


def _passes_self(call: Call, function: Function) -> bool:
    """Whether this is `Base.method(self, ...)`."""
    first, callee = call.arguments[0], call.callee
    return (
        function.takes_self
        and first is not None
        and first.name == "self"
        and isinstance(callee, Attribute)
        and callee.owner.name[:1].isupper()
    )
