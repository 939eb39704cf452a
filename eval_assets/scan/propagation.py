"""Moves values through slots until nothing changes.

Each value crosses each connection once, and a slot holds a bounded number of values, so the work
grows linearly with the program.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from eval_assets.scan import idioms
from eval_assets.scan.classes import Hierarchy
from eval_assets.scan.imports import ModuleIndex
from eval_assets.scan.objects import LibraryObjects
from eval_assets.scan.program import (
    Annotation,
    Call,
    Class,
    DynamicRead,
    FieldRead,
    Fills,
    Function,
    Import,
    Instance,
    Invocation,
    ItemRead,
    ItemWrite,
    Keyed,
    Made,
    Method,
    Module,
    ObjectLiteral,
    Parameter,
    Result,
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


class Propagation(ABC):
    """The part of the flow that needs no knowledge of calls."""

    def __init__(
        self, modules: Sequence[Module], index: ModuleIndex, objects: LibraryObjects
    ) -> None:
        self.index, self.objects = index, objects
        self._keyed: dict[tuple[str, Value], Keyed] = {}
        self._listed: set[tuple[ObjectLiteral, Slot]] = set()
        self._pending: list[tuple[Slot, Value]] = []
        for module in modules:
            self._pending += module.seeds
            self._link_imports(module)
        # Base classes arrive by import, and nothing can be looked up on a class without them.
        postponed = self._settle_imports()
        classes = [defined for module in modules for defined in module.classes]
        self.hierarchy = Hierarchy(classes, objects.libraries.kinds["unknown base"])
        for defined in classes:
            self._pending += [(defined.cls_slot, heir) for heir in defined.descendants]
        for slot, value in postponed:
            self._react(slot, value)
        self.settle()

    @abstractmethod
    def _call(self, call: Call, callee: Value) -> None: ...

    @abstractmethod
    def _run_part(self, call: Call, part: Value) -> None: ...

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
                if type(value) is Module or type(value) is Symbol:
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
        slot.values = (*held, value) if held else (value,)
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
        for statement, source in self.index.sources(module):
            name, slot = statement.name, statement.slot
            if name == "*":
                for undefined in module.undefined.values():
                    self._link(statement, source, undefined.name, undefined)
            elif slot:
                self._link(statement, source, name, slot)

    def _link(self, statement: Import, source: Module | None, name: str | None, slot: Slot) -> None:
        if source and (name is None or (name == "default" and not self._has(source, name))):
            self.add(slot, source)
        elif source and name and self._has(source, name):
            self.look_up(source, name, slot)
        elif statement.package and self.is_library(statement.package):
            is_whole = name in (None, "default")
            dotted = statement.package if is_whole else f"{statement.package}.{name}"
            self.add(slot, self.objects.symbol(dotted))

    def _has(self, module: Module, name: str) -> bool:
        return bool(self.index.exporter(module, name) or self.index.submodule(module, name))

    def is_library(self, dotted: str) -> bool:
        return self.objects.libraries.knows(dotted.partition(".")[0])

    def look_up(self, owner: Value, name: str, target: Slot) -> None:
        """Sends `owner.name` to the target."""
        if type(owner) is Instance or type(owner) is Super:
            self._look_up_member(owner, name, target)
        elif type(owner) is ObjectLiteral:
            self.connect(self._field(owner, name), target)
        elif type(owner) is Module:
            if exporter := self.index.exporter(owner, name):
                self.connect(exporter.names[name], target)
            if submodule := self.index.submodule(owner, name):
                self.add(target, submodule)
        elif type(owner) is Class:
            self._look_up_member(owner.instance, name, target)
        elif type(owner) is Symbol:
            if symbol := self.objects.symbol_member(owner, name):
                self.add(target, symbol)
        elif type(owner) is Made:
            if member := self.objects.member(owner, name):
                self.add(target, member)
        elif (type(owner) is Function or type(owner) is Method) and name in idioms.RUNS_FUNCTION:
            self.add(target, owner)

    def _field(self, record: ObjectLiteral, name: str) -> Slot:
        if name not in record.fields:
            record.fields[name] = Slot(name)
        if record.spreads and name not in record.asked:
            record.asked.add(name)
            copied = FieldRead(name, Slot(name))
            self.connect(record.fields[name], copied.target)
            record.fields[name] = copied.target
            for spread in record.spreads:
                self.watch(spread, copied)
        return record.fields[name]

    def _every_field(self, record: ObjectLiteral, target: Slot) -> None:
        if (record, target) not in self._listed:
            self._listed.add((record, target))
            for slot in list(record.fields.values()):
                self.connect(slot, target)
            for spread in record.spreads:
                self.watch(spread, FieldRead(None, target))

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
        if type(use) is Fills:
            self.add(use.target, use.record)
        elif type(use) is FieldRead:
            if use.name:
                self.look_up(value, use.name, use.target)
            elif type(value) is ObjectLiteral:
                self._every_field(value, use.target)
        elif type(use) is Annotation:
            if type(value) is Class:
                self.add(use.target, value.any_instance)
            elif type(value) is Symbol and value.makes and value.makes.paths:
                self.add(use.target, self.objects.made(value.makes))
            elif type(value) is Instance or type(value) is Made:
                self.add(use.target, value)
        elif type(use) is ItemRead:
            self._read_item(use, value)
        elif type(use) is ItemWrite:
            self._write_item(use, value)
        elif type(use) is Result:
            self._give_result(value, use.target)
        elif type(use) is Unpack:
            if type(value) is Keyed:
                parameter = use.function.names.get(value.key)
                if type(parameter) is Parameter:
                    self.add(parameter, value.value)
                elif use.function.other_keywords:
                    self.add(use.function.other_keywords, value)
        elif type(use) is Store:
            self._store(value, use.name, use.source)
        elif type(use) is DynamicRead:
            for name in self._names_on(value, use.prefix):
                self.look_up(value, name, use.target)
        elif type(use) is Invocation:
            self._run_part(use.call, value)

    def _give_result(self, callee: Value, target: Slot) -> None:
        if type(callee) is Method:
            callee = callee.function
        if type(callee) is Function:
            self.connect(callee.returns, target)
        elif type(callee) is Class:
            self.add(target, callee.instance)
        elif type(callee) is Instance and not callee.exact:
            self.add(target, callee)
        elif type(callee) is Symbol and callee.makes and callee.makes.paths:
            self.add(target, self.objects.made(callee.makes))

    def _read_item(self, read: ItemRead, value: Value) -> None:
        if type(value) is Keyed:
            if read.key is None or read.key == value.key:
                self.add(read.target, value.value)
            return
        if type(value) is ObjectLiteral and read.method != "get":
            self._every_field(value, read.target)
        if type(value) is Instance:
            own = self.hierarchy.members(value, read.method).methods
            fields = self.hierarchy.members(value, read.key).slots if read.key else []
            for slot in (*fields, *(method.function.returns for method in own)):
                self.connect(slot, read.target)
            if own or fields:
                return
        if value is not Text.PAYLOAD:
            self.add(read.target, value)

    def _write_item(self, write: ItemWrite, value: Value) -> None:
        if type(value) is Keyed and type(value.value) is Keyed:
            return  # Two levels of dictionary are followed, or a loop could nest them for ever.
        if (write.key, value) not in self._keyed:
            self._keyed[write.key, value] = Keyed(write.key, value)
        self.add(write.target, self._keyed[write.key, value])

    def _store(self, owner: Value, name: str, source: Slot) -> None:
        if type(owner) is Class:
            owner = owner.instance
        if type(owner) is Instance:
            for slot in self.hierarchy.members(owner, name).slots[:1]:
                self.connect(source, slot)
        elif type(owner) is ObjectLiteral:
            self.connect(source, self._field(owner, name))
        elif type(owner) is Module and name in owner.names:
            self.connect(source, owner.names[name])

    def _names_on(self, owner: Value, prefix: str) -> list[str]:
        """What `getattr` may fetch. With no prefix to go by, an object's could be any field."""
        if type(owner) is Module:
            return [name for name in owner.names if name.startswith(prefix)]
        if type(owner) is Instance:
            names = [name for base in owner.of.ancestry for name in base.methods]
            return [name for name in names if name.startswith(prefix) and name[:2] != "__"]
        return []
