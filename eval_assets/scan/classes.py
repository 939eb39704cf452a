"""The project's class hierarchy, and what a name on one of its objects can refer to."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from eval_assets.scan import idioms
from eval_assets.scan.libraries import LibraryKind
from eval_assets.scan.program import Class, Instance, Method, Slot, Super, Symbol


@dataclass(slots=True)
class Members:
    """What one name on an object can be."""

    methods: list[Method] = field(default_factory=list)
    slots: list[Slot] = field(default_factory=list)
    """Fields, and the results of properties."""
    kinds: list[LibraryKind] = field(default_factory=list)
    """The library bases that get the look-up, when the project's own classes lack the name."""


class Hierarchy:
    """Every class, with its ancestors and descendants."""

    def __init__(self, classes: Sequence[Class], unknown_base: LibraryKind) -> None:
        """The slots of the base classes must already hold what imports bring them."""
        self._members: dict[tuple[Instance | Super, str], Members] = {}
        self.defining: dict[str, list[Class]] = defaultdict(list)
        """The classes outside tests that have a method or a field of each name."""
        for defined in classes:
            _trace_ancestry(defined, unknown_base)
            if not defined.module.is_test:
                for name in defined.methods.keys() | defined.fields.keys():
                    self.defining[name].append(defined)
                for ancestor in defined.ancestry[1:]:
                    ancestor.descendants.append(defined)
        for defined in classes:
            if any(base.name == "Protocol" for base in defined.base_slots):
                defined.descendants += self._implementations(defined)

    def _implementations(self, protocol: Class) -> list[Class]:
        required = [name for name in protocol.methods if name != "__init__"]
        return [
            candidate
            for candidate in (self.defining.get(required[0], []) if required else [])
            if protocol not in candidate.ancestry
            and all(any(name in base.methods for base in candidate.ancestry) for name in required)
        ]

    def members(self, receiver: Instance | Super, name: str) -> Members:
        found = self._members.get((receiver, name))
        if found is None:
            found = self._members[receiver, name] = Members()
            if isinstance(receiver, Super):
                _inherit(found, receiver, name, receiver.of.ancestry[1:])
            else:
                _inherit(found, receiver, name, receiver.of.ancestry)
                if not receiver.exact:
                    for descendant in receiver.of.descendants:
                        _inherit(found, receiver, name, descendant.ancestry)
        return found


def _inherit(found: Members, receiver: Instance | Super, name: str, ancestry: list[Class]) -> None:
    """Adds every field of that name along one line of descent, up to the nearest method."""
    for ancestor in ancestry:
        if name in ancestor.fields and ancestor.fields[name] not in found.slots:
            found.slots.append(ancestor.fields[name])
        if name in ancestor.methods:
            for function in ancestor.methods[name]:
                if function.is_property:
                    found.slots.append(function.returns)
                elif all(method.function is not function for method in found.methods):
                    found.methods.append(Method(function, receiver))
            return
    for heir in (receiver.of, *ancestry[:1]):
        found.kinds += [kind for kind in heir.kinds if kind not in found.kinds]


def _trace_ancestry(defined: Class, unknown_base: LibraryKind) -> None:
    """Breadth first, which agrees with Python's order wherever it matters here."""
    for ancestor in defined.ancestry:
        for slot in ancestor.base_slots:
            for base in slot.values:
                if isinstance(base, Class) and base not in defined.ancestry:
                    defined.ancestry.append(base)
                elif isinstance(base, Symbol) and base.makes and base.makes not in defined.kinds:
                    defined.kinds.append(base.makes)
    if not defined.kinds and any(
        slot.name not in idioms.PASSIVE_BASES and Class not in map(type, slot.values)
        for ancestor in defined.ancestry
        for slot in ancestor.base_slots
    ):
        defined.kinds.append(unknown_base)
