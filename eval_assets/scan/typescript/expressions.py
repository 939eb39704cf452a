"""Turns expressions into slots, and wires up how values move between them."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar

from ast_grep_py import SgNode

from eval_assets.scan.libraries import Libraries
from eval_assets.scan.program import (
    Annotation,
    Class,
    Function,
    Module,
    ObjectLiteral,
    Scope,
    Slot,
    Text,
)
from eval_assets.scan.prompts import is_lead_in, is_prompt_name, is_wording
from eval_assets.scan.typescript import idioms
from eval_assets.scan.typescript.syntax import (
    FUNCTIONS,
    extent_of,
    field_text,
    key_of,
    parts,
    text_of,
)
from eval_assets.scan.wiring import Wiring, merged

Reader = Callable[[Any, SgNode], Slot | None]
_CARRYING_OPERATORS = frozenset({"+", "??", "||", "&&"})
_OLLAMA = re.compile(rb"llama|LLAMA|:11434")


class ScriptExpressions(Wiring, ABC):
    """Each method gives an expression's slot, or None when it can hold nothing of interest."""

    readers: ClassVar[dict[str, Reader]]
    """By kind of node. One of no special meaning is looked into."""

    def __init__(self, module: Module, libraries: Libraries, source: bytes) -> None:
        super().__init__(module, libraries)
        self.exported: set[str] = set()
        module.exported = self.exported
        self.this = Slot("this")
        self.blocks = 0
        """How many blocks of the function lie around what is being read."""
        self.naming = ""
        """The variable or property whose value is being read. A function takes its name."""
        self.fields: dict[Slot, dict[str, Slot | None]] = {}
        """What each object literal was written with."""
        self.literals: dict[Slot, Function] = {}
        self._source = source

    @abstractmethod
    def read_function(self, node: SgNode) -> Slot: ...

    @abstractmethod
    def read_members(self, defined: Class, body: SgNode) -> None: ...

    def read(self, node: SgNode | None) -> Slot | None:
        return None if node is None else self.readers[node.kind()](self, node)

    def read_named(self, node: SgNode | None, name: str) -> Slot | None:
        outer, self.naming = self.naming, name
        slot = self.readers[node.kind()](self, node) if node else None
        self.naming = outer
        return slot

    def read_inside(self, node: SgNode) -> None:
        readers = self.readers
        for part in node.named_children():
            readers[part.kind()](self, part)

    def read_any(self, node: SgNode) -> Slot | None:
        """A list stands for its items, and brackets for what is in them."""
        inside = node.named_children()
        if len(inside) == 1:
            return self.read(inside[0])
        return merged([slot for part in inside if (slot := self.read(part))])

    def read_name(self, node: SgNode) -> Slot | None:
        name = node.text()
        if name.isupper() and is_prompt_name(name):
            self.module.wording.append(extent_of(node))
        return self.scope.names.get(name) or self.outer_name(name, idioms.BUILTINS)

    def read_string(self, node: SgNode) -> Slot | None:
        text = node.text()[1:-1]
        if len(text) < 9:
            return None
        if is_wording(text):
            self.module.wording.append(extent_of(node))
        return self._endpoint(text)

    def read_template(self, node: SgNode) -> Slot | None:
        """Only an endpoint survives being formatted, and only a short text can be one."""
        pieces, found = [], []
        for part in node.named_children():
            if part.kind() == "template_substitution":
                found.append(self.read_any(part))
            else:
                pieces.append(part.text())
        if any(map(is_wording, pieces)) or (found and pieces and is_lead_in(pieces[0])):
            self.module.wording.append(extent_of(node))
        if any(" " in piece for piece in pieces):
            return None
        return merged([slot for slot in (*found, *map(self._endpoint, pieces)) if slot])

    def _endpoint(self, text: str) -> Slot | None:
        found = len(text) < 200 and self.find_endpoint(text)
        if not found:
            return None
        # `/api/chat` is Ollama's, and also the route of nearly every web application's own chat.
        is_own_route = found[0].startswith("/api/") and not _OLLAMA.search(self._source)
        return None if is_own_route else self.holding(Text.ENDPOINT)

    def read_member(self, node: SgNode) -> Slot | None:
        base = node.field("object")
        owner = self.readers[base.kind()](self, base) if base else None
        if owner is None and base and base.kind() == "call_expression":
            owner = Slot()  # Of unknown origin, but names may still tell.
        return owner and self.attribute(owner, field_text(node, "property") or "?")

    def read_subscript(self, node: SgNode) -> Slot | None:
        container, index = self.read(node.field("object")), node.field("index")
        if container and (key := text_of(index)):
            return self.attribute(container, key.lstrip("[") or "?")
        self.read(index)
        is_position = index is not None and index.kind() == "number"
        return container if is_position or not container else self.item(container, None, "[]")

    def read_operation(self, node: SgNode) -> Slot | None:
        found = []
        left: SgNode | None = node
        while left and left.kind() == "binary_expression":  # A loop: these chains can be long.
            right = self.read(left.field("right"))
            operator = field_text(left, "operator")
            if right and operator in _CARRYING_OPERATORS:
                found.append(right)
            left = left.field("left")
        if left and operator == "+" and is_lead_in(text_of(left) or ""):
            self.module.wording.append(extent_of(left))
        if (first := self.read(left)) and operator in _CARRYING_OPERATORS and operator != "&&":
            found.append(first)
        return merged(found[::-1])

    def read_choice(self, node: SgNode) -> Slot | None:
        self.read(node.field("condition"))
        sides = (self.read(node.field("consequence")), self.read(node.field("alternative")))
        return merged([side for side in sides if side])

    def read_object(self, node: SgNode) -> Slot:
        result, record = Slot(), ObjectLiteral()
        written: dict[str, Slot | None] = {}
        prefix = f"{self.naming}." if self.naming else ""
        for part in node.named_children():
            kind = part.kind()
            if kind == "pair":
                if (key := key_of(part.field("key"))) is None:
                    self.read(part.field("key"))
                slot = self.read_named(part.field("value"), prefix + key if key else "")
            elif kind == "shorthand_property_identifier":
                key, slot = part.text(), self.read_name(part)
            elif kind in FUNCTIONS:
                key = key_of(part.field("name"))
                outer, self.this = self.this, result
                slot = self.read_named(part, prefix + key if key else "")
                self.this = outer
            else:
                key, slot = "**", self.read_named(part, "")
            written[key or f"[{len(written)}"] = slot
            if slot and key == "**":
                record.spreads.append(slot)
        self.fields[result] = written
        if any(written.values()) or record.spreads:
            record.fields = {key: slot for key, slot in written.items() if slot and key != "**"}
            self.hold_record(result, record)
        if self.is_payload(written.keys()):
            self.module.seeds.append((result, Text.PAYLOAD))
        return result

    def read_assignment(self, node: SgNode) -> Slot | None:
        target = node.field("left")
        name = target.text().rpartition(".")[2] if target else ""
        source = self.read_named(node.field("right"), name if name.isidentifier() else "")
        if target:
            self.assign(target, source, declares=False)
        return source

    def assign(self, target: SgNode, source: Slot | None, *, declares: bool = True) -> Slot | None:
        """Binds a target or a pattern, and gives the slot that it names."""
        kind, slot = target.kind(), None
        if kind in ("identifier", "shorthand_property_identifier_pattern"):
            name = target.text()
            slot = self.declare(name) if declares else self.read_name(target)
            if name.isupper() and is_prompt_name(name):
                self.module.wording.append(extent_of(target))
        elif kind == "member_expression":
            slot = self._assign_member(target, source)
        elif kind == "subscript_expression":
            self.read(target.field("index"))
            if (container := self.read(target.field("object"))) and source:
                self.put(container, None, source)
        elif kind == "object_pattern":
            for part in parts(target):
                self._assign_field(part, source, declares)
        elif kind in ("array_pattern", "rest_pattern"):
            for part in parts(target):
                self.assign(part, source, declares=declares)
        elif left := target.field("left"):  # with a default
            self.assign(left, self.read(target.field("right")), declares=declares)
            return self.assign(left, source, declares=declares)
        if slot and source:
            source.flows.append(slot)
            self.rebound.add(slot)
        return slot

    def _assign_field(self, part: SgNode, source: Slot | None, declares: bool) -> None:
        if part.kind() == "rest_pattern":
            self.assign(part, source, declares=declares)
        elif key := key_of(part.field("key") or part.field("left") or part):
            field = source and self.attribute(source, key.lstrip("[") or "?")
            self.assign(part.field("value") or part, field, declares=declares)

    def _assign_member(self, target: SgNode, source: Slot | None) -> Slot | None:
        name, owner = field_text(target, "property"), field_text(target, "object")
        if owner in ("exports", "module.exports"):
            self.exported.add(name)
            return self.module.names.setdefault(name, Slot(name))
        if (owner, name) == ("module", "exports"):
            for key, value in self.fields.get(source, {}).items() if source else ():
                if value:
                    self.export(key, value)
            return self.module.names.setdefault("default", Slot("default"))
        return self.assign_attribute(self.read(target.field("object")), name, source)

    def declare(self, name: str) -> Slot:
        if self.scope is self.module:
            self.module.undefined.pop(name, None)  # It was used further up.
        elif self.blocks > 1 and name not in self.scope.names:
            # A function's blocks share one scope here, so a name must not hide the outer one.
            around = (scope.names for scope in (self.module, *self.scope.lineage()[:-1]))
            for outer in [names[name] for names in around if name in names]:
                outer.flows.append(self.variable(name))
        return self.variable(name)

    def export(self, name: str, source: Slot) -> None:
        self.exported.add(name)
        slot = self.module.names.setdefault(name, source)
        if slot is not source:
            source.flows.append(slot)

    def annotate(self, target: Slot, annotation: SgNode | None) -> None:
        if annotation is None:
            return
        if annotation.text().strip(": []") in idioms.PLAIN_TYPES:
            target.is_plain = True
        elif types := self.read_type(annotation):
            types.uses.append(Annotation(target))

    def read_type(self, node: SgNode) -> Slot | None:
        """Every class that a type names, since a container stands for its items."""
        kind = node.kind()
        if kind in ("type_identifier", "identifier"):
            return self.read_name(node)
        if kind == "nested_type_identifier" and (module := node.field("module")):
            owner = self.read_type(module)
            return owner and self.attribute(owner, field_text(node, "name"))
        if kind == "object_type":
            shape = self.new_class("<type>", node, self.scope)
            self.read_members(shape, node)
            return self.holding(shape) if shape.fields or shape.methods else None
        if kind == "generic_type":
            is_container = field_text(node, "name") in idioms.CONTAINER_TYPES
            inside = node.field("type_arguments" if is_container else "name")
            return self.read_type(inside) if inside else None
        if kind in ("function_type", "literal_type", "predefined_type", "type_query"):
            return None
        return merged([slot for part in node.named_children() if (slot := self.read_type(part))])

    def new_class(self, name: str, node: SgNode, outer: Scope) -> Class:
        defined = Class(name, node.range().start.line + 1, outer)
        defined.self_slot.name = "this"
        return defined

    def read_cast(self, node: SgNode) -> Slot | None:
        value, *types = parts(node)
        source = self.read(value)
        named = self.read_type(types[0]) if types and types[0].kind() != "object_type" else None
        if named is None or source in self.fields:
            return source
        result = Slot()
        named.uses.append(Annotation(result))
        if source:
            result.name = source.name
            source.flows.append(result)
        return result
