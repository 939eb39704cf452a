"""Makes the slots of one module and connects them. It knows nothing of syntax."""

from collections.abc import Container

from eval_assets.scan.libraries import Libraries
from eval_assets.scan.program import (
    SELF,
    Attribute,
    Call,
    Class,
    Extent,
    Fills,
    Function,
    ItemRead,
    ItemWrite,
    Manner,
    Module,
    ObjectLiteral,
    Scope,
    Slot,
    Store,
    Super,
    Text,
    Value,
)


class Wiring:
    """The base of every language's reader."""

    def __init__(self, module: Module, libraries: Libraries) -> None:
        self.module = module
        self.scope: Scope = module
        self.returned: list[Slot] = []
        self.rebound: set[Slot] = set()
        self.find_endpoint, self.is_payload = libraries.endpoints.search, libraries.is_payload
        self.is_tool_maker = libraries.is_tool_decorator

    def holding(self, value: Value, name: str = "") -> Slot:
        slot = Slot(name)
        self.module.seeds.append((slot, value))
        return slot

    def variable(self, name: str) -> Slot:
        slot = self.scope.names.get(name)
        if slot is None:
            slot = self.scope.names[name] = Slot(name)
        return slot

    def outer_name(self, name: str, builtins: Container[str]) -> Slot | None:
        """A name that this scope does not bind."""
        scope = self.scope.parent
        while scope is not None:
            if name in scope.names and type(scope) is not Class:
                return scope.names[name]
            scope = scope.parent
        if name in builtins:
            return None
        slot = self.module.names[name] = self.module.undefined[name] = Slot(name)
        return slot

    def hold_record(self, slot: Slot, record: ObjectLiteral) -> None:
        filling = Fills(record, slot)
        for source in (*record.fields.values(), *record.spreads):
            source.uses.append(filling)

    def add_class(self, defined: Class) -> None:
        self.module.classes.append(defined)
        self.module.seeds += [
            (defined.self_slot, defined.any_instance),
            (defined.cls_slot, defined),
            (defined.super_slot, Super(defined)),
        ]

    def finish(self, function: Function) -> None:
        """Hands the function what its body returned."""
        for result in self.returned:
            given = result.callee if isinstance(result, Call) else result
            if given in function.positional and given not in self.rebound:
                function.echoes.append((given, given is not result))
            else:
                result.flows.append(function.returns)

    def attribute(self, owner: Slot, name: str) -> Attribute:
        if owner.attributes is None:
            owner.attributes = {}
        elif name in owner.attributes:
            return owner.attributes[name]
        attribute = owner.attributes[name] = Attribute(name, owner=owner, scope=self.scope)
        self.module.attributes.append(attribute)
        return attribute

    def item(self, container: Slot, key: str | None, method: str) -> Slot:
        """An item is filed among the attributes, so that guesses can go by its key."""
        filed_as = f"[{method} {key}"
        if container.attributes and filed_as in container.attributes:
            return container.attributes[filed_as]
        item = self.attribute(container, filed_as)
        item.name = container.name if key is None else key
        container.uses.append(ItemRead(method, key, item))
        return item

    def put(self, container: Slot, key: str | None, source: Slot) -> None:
        if container.name in SELF or (self.module.is_test and type(container) is not Slot):
            return
        self.rebound.add(container)
        if key is None:
            source.flows.append(container)
        else:
            source.uses.append(ItemWrite(key, container))

    def store_item(self, container: Slot, key: str | None, source: Slot) -> None:
        self.put(container, key, source)
        if key:
            self.module.stores.append((container, Store(key, source)))

    def dictionary(self, items: dict[str, Slot | None], others: list[Slot | None]) -> Slot | None:
        result = self.holding(Text.PAYLOAD) if self.is_payload(items.keys()) else None
        for key, source in (*items.items(), *((None, other) for other in others)):
            if source:
                result = result or Slot()
                self.put(result, None if key == "**" else key, source)
        return result

    def call(
        self,
        callee: Slot,
        arguments: list[Slot | None],
        keywords: dict[str, Slot | None],
        extent: Extent,
        manner: Manner = Manner.CALL,
    ) -> Call:
        call = Call(
            callee=callee,
            arguments=arguments,
            keywords=keywords,
            scope=self.scope,
            extent=extent,
            manner=manner,
        )
        callee.uses.append(call)
        self.module.calls.append(call)
        return call

    def assign_attribute(self, owner: Slot | None, name: str, source: Slot | None) -> Slot | None:
        if owner is None:
            return None
        if owner.name in SELF or owner.name == "cls":
            scope = self.scope.parent
            while scope is not None:
                if type(scope) is Class and owner in (scope.self_slot, scope.cls_slot):
                    return scope.fields.setdefault(name, Slot(name))
                scope = scope.parent
        if source and not self.module.is_test:
            store = Store(name, source)
            owner.uses.append(store)
            self.module.stores.append((owner, store))
        return None


def merged(slots: list[Slot]) -> Slot | None:
    """One slot that holds whatever any of these does."""
    if len(slots) < 2:
        return slots[0] if slots else None
    union = Slot(slots[0].name)
    for slot in slots:
        slot.flows.append(union)
    return union
