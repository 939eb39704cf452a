"""Turns expressions into slots, and wires up how values move between them."""

import ast
import builtins
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any

from eval_assets.scan.idioms import ITEM_READS, ITEM_WRITES, RETURNS_ARGUMENTS
from eval_assets.scan.program import (
    Annotation,
    Attribute,
    Call,
    Class,
    DynamicRead,
    Function,
    Import,
    Imported,
    Manner,
    Slot,
    Text,
)
from eval_assets.scan.prompts import is_lead_in, is_never_sent, is_prompt_name, is_wording
from eval_assets.scan.python import idioms
from eval_assets.scan.python.syntax import extent_of, is_plain, last_name, text_of
from eval_assets.scan.wiring import Wiring, merged

BUILTINS = frozenset(dir(builtins))


class PythonExpressions(Wiring, ABC):
    """Each method gives an expression's slot, or None when it can hold nothing of interest."""

    def read(self, node: ast.expr) -> Slot | None:
        return READERS[type(node)](self, node)

    @abstractmethod
    def read_lambda(self, node: ast.Lambda) -> Slot: ...

    def read_name(self, node: ast.Name) -> Slot | None:
        name = node.id
        if name.isupper() and is_prompt_name(name) and hasattr(node, "lineno"):
            self.module.wording.append(extent_of(node))
        return self.scope.names.get(name) or self.outer_name(name, BUILTINS)

    def read_constant(self, node: ast.Constant) -> Slot | None:
        text = node.value
        if type(text) is not str:
            return None
        if is_wording(text):
            self.module.wording.append(extent_of(node))
        elif len(text) < 200 and self.find_endpoint(text):
            return self.holding(Text.ENDPOINT)
        return None

    def read_lead_in(self, node: ast.expr, whole: ast.expr) -> None:
        if (text := text_of(node)) and is_lead_in(text):
            self.module.wording.append(extent_of(whole))

    def read_attribute(self, node: ast.Attribute) -> Slot | None:
        owner = READERS[type(node.value)](self, node.value)
        if owner is None and type(node.value) in (ast.Call, ast.Subscript):
            owner = Slot()  # Of unknown origin, as from `globals()`, but names may still tell.
        return owner and self.attribute(owner, node.attr)

    def read_subscript(self, node: ast.Subscript) -> Slot | None:
        if last_name(node.value) in idioms.TYPE_FORMS:
            return self.read_type(node)
        container = self.read(node.value)
        key = text_of(node.slice)
        if key is None:
            self.read(node.slice)
            if type(node.slice) in (ast.Constant, ast.Slice, ast.UnaryOp):
                return container
        return container and self.item(container, key, "__getitem__")

    def either(self, nodes: Iterable[ast.expr]) -> Slot | None:
        return merged([slot for node in nodes if (slot := READERS[type(node)](self, node))])

    def read_for_calls(self, *nodes: ast.expr | None) -> None:
        for node in nodes:
            if node is not None:
                READERS[type(node)](self, node)

    def read_dict(self, node: ast.Dict) -> Slot | None:
        items, others = {}, []
        for key, value in zip(node.keys, node.values, strict=True):
            if key is not None and (text := text_of(key)):
                items[text] = READERS[type(value)](self, value)
            else:
                self.read_for_calls(key)
                others.append(self.read(value))
        return self.dictionary(items, others)

    def read_operation(self, node: ast.BinOp) -> Slot | None:
        """`prompt | model` runs both sides, and `base + "/chat/completions"` is an endpoint."""
        parts: list[Slot] = []
        left: ast.expr = node
        while type(left) is ast.BinOp:  # A loop, since these chains can be very long.
            right = self.read(left.right)
            if right and type(left.op) in (ast.Add, ast.BitOr, ast.Mod, ast.Div):
                parts.append(right)
                if type(left.op) is ast.BitOr:
                    self.module.piped.append(right)
            left = left.left
        self.read_lead_in(left, left)
        first = self.read(left)
        return merged([first, *parts] if first else parts)

    def read_formatted(self, node: ast.JoinedStr) -> Slot | None:
        """Only an endpoint survives being formatted, and only a short text can be one."""
        parts = [self.read(part) for part in node.values]
        if node.values:
            self.read_lead_in(node.values[0], node)
        if any(" " in (text_of(part) or "") for part in node.values):
            return None
        return merged([part for part in parts if part])

    def read_choice(self, node: ast.IfExp) -> Slot | None:
        self.read(node.test)
        return self.either((node.body, node.orelse))

    def read_comprehension(self, node: ast.ListComp | ast.DictComp) -> Slot | None:
        for loop in node.generators:
            self.assign(loop.target, self.read(loop.iter))
            self.read_for_calls(*loop.ifs)
        if isinstance(node, ast.DictComp):
            self.read(node.key)
            return self.read(node.value)
        return self.read(node.elt)

    def read_walrus(self, node: ast.NamedExpr) -> Slot | None:
        return self.assign(node.target, self.read(node.value))

    def read_yield(self, node: ast.Yield | ast.YieldFrom | ast.Return) -> None:
        if type(node) is not ast.Return and isinstance(self.scope, Function):
            self.scope.is_lazy = True
        result = node.value and self.read(node.value)
        if result:
            self.returned.append(result)

    def read_call(self, node: ast.Call, manner: Manner = Manner.CALL) -> Slot | None:
        callee = READERS[type(node.func)](self, node.func)
        worded = len(self.module.wording)
        arguments = [READERS[type(argument)](self, argument) for argument in node.args]
        keywords = {}
        for keyword in node.keywords:
            keywords[keyword.arg or "**"] = READERS[type(keyword.value)](self, keyword.value)
        if arguments and type(node.args[-1]) is ast.Starred:
            keywords["*"] = arguments.pop()
        call = self.call(callee, arguments, keywords, extent_of(node), manner) if callee else None
        name = callee.name if callee else last_name(node.func)
        if len(self.module.wording) > worded and is_never_sent(last_name(node.func)):
            del self.module.wording[worded:]
            if last_name(node.func) == "Field":
                self.read_default(node)
        if name in idioms.ALL:
            return self.read_idiom(name, node, call, arguments, keywords)
        return call

    def read_default(self, field: ast.Call) -> None:
        """A field's description is no prompt, but its default may be one."""
        for value in (*field.args[:1], *(k.value for k in field.keywords if k.arg == "default")):
            if isinstance(value, ast.Constant | ast.Name):
                self.read(value)

    def read_idiom(
        self,
        name: str,
        node: ast.Call,
        call: Call | None,
        arguments: list[Slot | None],
        keywords: dict[str, Slot | None],
    ) -> Slot | None:
        """A call that the language or its standard library gives a meaning to."""
        results: list[Slot | None] = []
        owner = call.callee.owner if call and isinstance(call.callee, Attribute) else None
        first = arguments[0] if arguments else None
        key = text_of(node.args[0]) if node.args else None
        if name in ITEM_WRITES and owner and arguments and arguments[-1]:
            self.store_item(owner, key, arguments[-1])
        if name in ITEM_READS and call and owner:
            call.name = key or owner.name
            results += [self.item(owner, key, name), *arguments[1:]]
            if first and first.name[:1].isupper():  # `injector.get(Service)`
                first.uses.append(Annotation(call))
        elif name in idioms.RETURNS_OWNER:
            results.append(owner)
        elif name == "dict":
            results.append(self.dictionary(keywords, arguments))
        elif name in RETURNS_ARGUMENTS:
            results += [*arguments, *keywords.values()]
        elif name in idioms.RUNS_ARGUMENT:
            position = idioms.RUNS_ARGUMENT[name]
            if position < len(arguments) and (task := arguments[position]):
                results.append(
                    self.call(task, arguments[position + 1 :], keywords, extent_of(node))
                )
        elif name in idioms.RUNS_KEYWORD:
            if task := keywords.get(idioms.RUNS_KEYWORD[name]):
                results.append(self.call(task, [], {}, extent_of(node)))
            results.append(keywords.get("default"))
        elif name == "partial" and first:
            self.call(first, arguments[1:], keywords, extent_of(node), Manner.BIND)
            return first
        elif name == "cast" and len(arguments) == 2:
            results += [arguments[1], self.annotate(Slot(), node.args[0])]
        elif name == "getattr" and first and len(arguments) > 1:
            results += [self.read_getattr(first, node.args[1]), *arguments[2:]]
        elif name == "super" and call is None:
            classes = [scope for scope in self.scope.lineage() if isinstance(scope, Class)]
            return classes[-1].super_slot if classes else None
        elif name == "import_module" and node.args and (dotted := text_of(node.args[0])):
            results.append(imported := Imported(dotted))
            relative = dotted.lstrip(".")
            self.add_import(relative, None, len(dotted) - len(relative), imported)
        found = [result for result in results if result]
        if call is None:
            return merged(found)
        for result in found:
            result.flows.append(call)
        return call

    def add_import(self, module: str, name: str | None, level: int, slot: Slot | None) -> None:
        self.module.imports.append(Import(module, name, level, slot, "" if level else module))

    def read_getattr(self, owner: Slot, name: ast.expr) -> Slot:
        if literal := text_of(name):
            return self.attribute(owner, literal)
        if isinstance(name, ast.JoinedStr) and name.values:
            name = name.values[0]
        elif isinstance(name, ast.BinOp):
            name = name.left
        result = Slot()
        owner.uses.append(DynamicRead(text_of(name) or "", result))
        return result

    def assign(self, target: ast.expr, source: Slot | None) -> Slot | None:
        """Binds a target, and gives the slot that it names."""
        slot: Slot | None = None
        if type(target) is ast.Name:
            slot = self.variable(target.id)
            if target.id.isupper() and is_prompt_name(target.id):
                self.module.wording.append(extent_of(target))
        elif type(target) is ast.Attribute:
            slot = self.assign_attribute(self.read(target.value), target.attr, source)
        elif type(target) is ast.Subscript:
            self.read(target.slice)
            if (container := self.read(target.value)) and source:
                self.store_item(container, text_of(target.slice), source)
        elif isinstance(target, ast.Tuple | ast.List):
            for element in target.elts:
                self.assign(element, source)
        elif isinstance(target, ast.Starred):
            self.assign(target.value, source)
        if slot and source:
            source.flows.append(slot)
            self.rebound.add(slot)
            if type(source) is Call:  # `model: str` can be followed by `model = Client(model)`.
                slot.is_plain = False
        return slot

    def annotate(self, target: Slot, annotation: ast.expr) -> Slot:
        if is_plain(annotation):
            target.is_plain = True
        elif types := self.read_type(annotation):
            types.uses.append(Annotation(target))
        return target

    def read_type(self, node: ast.expr) -> Slot | None:
        """Every class that a type names, since a container stands for its items."""
        if type(node) is ast.Name or type(node) is ast.Attribute:
            return self.read(node)
        parts: list[ast.expr] = []
        if type(node) is ast.Subscript:
            form = last_name(node.value)
            if form not in ("Callable", "Literal"):
                generic = form not in idioms.TYPE_FORMS and form not in idioms.CONTAINER_TYPES
                parts = [node.value] if generic else [node.slice]
        elif type(node) is ast.Tuple:
            parts = node.elts
        elif type(node) is ast.BinOp:
            parts = [node.left, node.right]
        elif quoted := text_of(node):
            parts = [ast.Name(name) for name in re.findall(r"\w+", quoted)]
        return merged([slot for part in parts if (slot := self.read_type(part))])


READERS: dict[type, Callable[[PythonExpressions, Any], Slot | None]] = {
    ast.Name: PythonExpressions.read_name,
    ast.Constant: PythonExpressions.read_constant,
    ast.Attribute: PythonExpressions.read_attribute,
    ast.Call: PythonExpressions.read_call,
    ast.Subscript: PythonExpressions.read_subscript,
    ast.Dict: PythonExpressions.read_dict,
    ast.BinOp: PythonExpressions.read_operation,
    ast.JoinedStr: PythonExpressions.read_formatted,
    ast.IfExp: PythonExpressions.read_choice,
    ast.NamedExpr: PythonExpressions.read_walrus,
    ast.Lambda: lambda reader, node: reader.read_lambda(node),
    ast.BoolOp: lambda reader, node: reader.either(node.values),
    ast.Compare: lambda reader, node: reader.read_for_calls(node.left, *node.comparators),
    ast.UnaryOp: lambda reader, node: reader.read_for_calls(node.operand),
    ast.Slice: lambda reader, node: reader.read_for_calls(node.lower, node.upper, node.step),
    **dict.fromkeys((ast.Yield, ast.YieldFrom), PythonExpressions.read_yield),
    **dict.fromkeys((ast.List, ast.Tuple, ast.Set), lambda reader, node: reader.either(node.elts)),
    **dict.fromkeys(
        (ast.Await, ast.Starred, ast.FormattedValue), lambda reader, node: reader.read(node.value)
    ),
    **dict.fromkeys(
        (ast.ListComp, ast.SetComp, ast.GeneratorExp, ast.DictComp),
        PythonExpressions.read_comprehension,
    ),
}
