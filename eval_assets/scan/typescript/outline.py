"""A TypeScript file's statements, by the names that each reads and writes."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import cast

from ast_grep_py import SgNode

from eval_assets.scan.outline import REST, Block, Located, Lookup, Statement, as_sent
from eval_assets.scan.program import Extent, Module, contains
from eval_assets.scan.prompts import is_never_sent
from eval_assets.scan.typescript.code import spelt_out
from eval_assets.scan.typescript.lookups import choices_in, entries_of, lookups_in, name_of
from eval_assets.scan.typescript.syntax import (
    CALLS,
    CLASSES,
    FUNCTION_DECLARATIONS,
    FUNCTIONS,
    TRANSPARENT,
    callee_of,
    extent_of,
    field_text,
    has_word,
    inner,
    key_of,
    last_name,
    names_in,
    parse,
    parts,
    text_of,
)

_LOOPS = frozenset({"do_statement", "for_in_statement", "for_statement", "while_statement"})
_HEADED = _LOOPS | {"if_statement", "switch_case", "switch_statement"}
_ASSIGNMENTS = frozenset({"assignment_expression", "augmented_assignment_expression"})
_DEFINITIONS = FUNCTIONS | CLASSES
_DECLARATIONS = FUNCTION_DECLARATIONS | CLASSES | {"enum_declaration"}
_WRITERS = _DECLARATIONS | _ASSIGNMENTS | CALLS | {"export_statement", "variable_declarator"}


class TypeScriptOutline:
    """The `Outline` of a TypeScript or JavaScript file."""

    def __init__(self, module: Module, source: bytes) -> None:
        self._root = cast(SgNode | None, module.syntax) or parse(source, module.path.suffix)
        self._source = source
        self.top = Block(None)
        self._blocks: dict[Extent, Block] = {}
        self._heads: dict[Extent, Statement] = {}
        self._fill(self.top, self._root, ())

    def locate(self, extent: Extent) -> Located:
        around = [self._root]
        while inside := _part_around(around[-1], extent):
            around.append(inside)
        node = around.pop()
        block = self.top
        for outer in around:
            if outer.kind() in _DEFINITIONS:
                block = self._block_of(outer, block)
        under = [self._heads[at] for at in map(extent_of, around[1:]) if at in self._heads]
        options = [part for given in parts(node.field("arguments")) for part in parts(inner(given))]
        texts = {key_of(part.field("key")): text_of(part.field("value")) for part in options}
        return Located(
            Statement(block, extent, node, under=under),
            self._in_bytes(node),
            lazy=True,  # Every request in JavaScript is a promise or a stream.
            variable=_variable(around),
            texts={key: text for key, text in texts.items() if key and text},
        )

    def text(self, statement: Statement) -> str:
        return spelt_out(cast(SgNode, statement.syntax), as_sent)

    def lookups(self, statement: Statement) -> list[Lookup]:
        return lookups_in(cast(SgNode, statement.syntax))

    def parts(self, statement: Statement) -> Mapping[str, Sequence[Statement]]:
        syntax = cast(SgNode, statement.syntax)
        if statement.is_class:
            defined = _value_of(syntax)
            heritage = (part for part in parts(defined) if part.kind() == "class_heritage")
            bases = (base for part in heritage for base in part.find_all(kind="identifier"))
            inherited = statement.parts((REST, extent_of(base), base) for base in bases)
            return inherited | self._block_of(defined, statement.block).members
        found = choices_in(_value_of(syntax)) if statement.is_definition else entries_of(syntax)
        return statement.parts((key, extent_of(part), part) for key, part in found)

    @cached_property
    def _lines(self) -> list[str]:
        return self._source.decode("utf-8-sig", errors="replace").split("\n")

    def _in_bytes(self, call: SgNode) -> Extent:
        line, column, end_line, end_column = extent_of(call)
        callee = callee_of(call)
        if callee and callee.kind() == "await_expression":  # How `await ask<T>()` is parsed.
            line, column, *_ = extent_of(parts(callee)[0])
        start, end = self._lines[line - 1][:column], self._lines[end_line - 1][:end_column]
        return line, len(start.encode()), end_line, len(end.encode())

    def _block_of(self, node: SgNode, parent: Block) -> Block:
        extent = extent_of(node)
        if extent in self._blocks:
            return self._blocks[extent]
        block = self._blocks[extent] = Block(parent, extent[0], node.kind() in FUNCTIONS)
        if not block.is_function:
            self._fill_class(block, node)
            return block
        if signature := node.field("parameters") or node.field("parameter"):
            block.parameters = set(names_in(signature))
            defaults = [
                *parts(signature),
                *signature.find_all(kind="object_assignment_pattern"),
            ]
            for parameter in defaults:
                if value := parameter.field("value") or parameter.field("right"):
                    names = set(names_in(parameter))
                    default = Statement(block, extent_of(value), value, names, is_default=True)
                    block.statements.append(default)
            block.statements += filter(None, (_typed(block, each) for each in parts(signature)))
        if (body := node.field("body")) and body.kind() == "statement_block":
            self._fill(block, body, ())
        return block

    def _fill_class(self, block: Block, node: SgNode) -> None:
        for member in parts(node.field("body")):
            value = member.field("value") or member
            is_method = value.kind() in FUNCTIONS
            names = {f"self.{field_text(member, 'name')}"}
            whole = Statement(block, extent_of(member), value, names, is_definition=is_method)
            inside = self._block_of(value, block).statements if is_method else []
            block.statements += [s for s in inside if any(n.startswith("self.") for n in s.binds)]
            block.statements.append(whole)

    def _fill(self, block: Block, body: SgNode, under: Sequence[Statement]) -> None:
        queue = [(node, under) for node in reversed(parts(body))]
        while queue:
            node, under = queue.pop()
            kind = node.kind()
            if kind == "import_statement":
                continue
            if kind in _HEADED:
                head = node.field("condition") or node.field("right") or node.field("value")
                if head:
                    found = Statement(block, extent_of(head), head, under=under)
                    found.binds = {
                        name for left in [node.field("left")] if left for name in names_in(left)
                    }
                    found.is_loop = kind in _LOOPS
                    block.statements.append(found)
                    self._heads[extent_of(node)] = found
                    under = (*under, found)
            elif statement := _statement(block, node, under):
                block.statements.append(statement)
                continue
            if (
                kind.endswith(("_statement", "_block", "_body", "_clause", "_declaration", "_case"))
                or kind == "switch_default"
            ):
                queue += [(part, under) for part in reversed(parts(node))]


def _part_around(node: SgNode, extent: Extent) -> SgNode | None:
    inside = parts(node)
    first = bisect_left(inside, extent[2:], key=lambda part: extent_of(part)[2:])
    return next((p for p in inside[first : first + 1] if contains(extent_of(p), extent)), None)


def _value_of(node: SgNode) -> SgNode:
    return inner(node.field("value") or node.field("right") or node)


def _typed(block: Block, parameter: SgNode) -> Statement | None:
    """The class of a parameter. `constructor(private prompts: Prompts)` makes a field of it."""
    kind = next(iter(parts(parameter.field("type"))), None)
    name = name_of(parameter.field("pattern"))
    if not (name and kind and kind.kind() == "type_identifier"):
        return None
    is_field = has_word(parameter, "accessibility_modifier", "readonly")
    names = {name, f"self.{name}"} if is_field else {name}
    return Statement(block, extent_of(kind), kind, names, is_type=True)


def _statement(block: Block, node: SgNode, under: Sequence[Statement]) -> Statement | None:
    """The statement that a node is, if it writes a name."""
    kind = node.kind()
    if kind == "expression_statement" and parts(node):
        node = inner(parts(node)[0])
        kind = node.kind()
    if kind not in _WRITERS:
        return None
    found = Statement(block, extent_of(node), node, under=under)
    value = node.field("value") or node.field("right")
    defined = _value_of(node)
    found.is_definition = defined.kind() in _DEFINITIONS
    found.is_class = defined.kind() in CLASSES
    if kind in _DECLARATIONS:
        around = node.parent()
        is_default = around is not None and has_word(around, "default")
        found.binds = {field_text(node, "name"), *["default"][:is_default]}
    elif kind == "variable_declarator" and value and (target := node.field("name")):
        if last_name(callee_of(inner(value))) != "require":
            found.binds = set(names_in(target))
    elif kind == "export_statement" and value:
        found.binds = {"default"}
    elif kind in _ASSIGNMENTS and (target := node.field("left")):
        owner, name = field_text(target, "object"), field_text(target, "property")
        if owner in ("exports", "module.exports", "module"):
            written = [key_of(part.field("key") or part) or "" for part in parts(value)]
            found.binds = {"default", *written} if owner == "module" else {name}
        elif owner == "this":
            found.binds = {f"self.{name}"}
        elif owner:
            found.changes = {_root(target)}
        else:
            found.binds = set(names_in(target))
    elif kind in CALLS and (callee := callee_of(node)) and not is_never_sent(last_name(callee)):
        # `messages.push(turn)` changes its receiver, and `addTurn(messages)` may its argument.
        is_method = field_text(callee, "object") not in ("", "this", "Object")
        given = [part for part in parts(node.field("arguments")) if part.kind() == "identifier"]
        found.changes = set(map(_root, [callee] if is_method else given))
    return found if found.binds or found.changes else None


def _root(node: SgNode) -> str:
    """`body` for `body.messages.push`, and `self.history` for `this.history[0]`."""
    while not name_of(inner(node)) and (owner := inner(node).field("object")):
        node = owner
    return name_of(inner(node))


def _variable(around: list[SgNode]) -> str | None:
    """The name that a call's result is given, also after `.withConfig(...)` and the like."""
    for node in reversed(around):
        kind = node.kind()
        if kind in ("variable_declarator", "public_field_definition"):
            return field_text(node, "name")
        if kind in _ASSIGNMENTS:
            return last_name(node.field("left")) or None
        if kind not in TRANSPARENT | CALLS | {"member_expression"}:
            break
    return None
