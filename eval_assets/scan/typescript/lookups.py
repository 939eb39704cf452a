"""What TypeScript code looks up by key, and what it keeps under keys."""

from collections.abc import Iterator

from ast_grep_py import SgNode
from msgspec.structs import replace

from eval_assets.scan.outline import COMPUTED, OTHERWISE, REST, RESULT, Lookup
from eval_assets.scan.typescript.syntax import (
    CALLS,
    TRANSPARENT,
    callee_of,
    field_text,
    inner,
    key_of,
    last_name,
    names_in,
    parts,
    text_of,
)

_NAMES = ("identifier", "shorthand_property_identifier", "this")
_CHOICES = ("object", "if_statement", "switch_statement")
_HANDS_ON = TRANSPARENT - {"spread_element"} | {"ternary_expression"}
_RETURNS = frozenset({"arrow_function", "export_statement", "return_statement"})
_ASSIGNS = frozenset({"assignment_expression", "variable_declarator"})


def name_of(node: SgNode | None) -> str:
    """`self.system` for a field. Empty for what is no variable."""
    kind = node.kind() if node else ""
    if node and kind == "member_expression" and field_text(node, "object") == "this":
        return f"self.{field_text(node, 'property')}"
    return node.text() if node and kind == "identifier" else ""


def lookups_in(syntax: SgNode) -> list[Lookup]:
    """One for each use of a name."""
    if syntax.kind() == "type_identifier":
        return [Lookup(syntax.text(), into=RESULT)]
    found: list[Lookup] = []
    for node in _all_of(_NAMES, syntax):
        if node.kind() != "this":
            found += _lookups_from(node.text(), node, syntax)
        elif (field := node.parent()) and (name := name_of(field)):
            found += _lookups_from(name, field, syntax)
    return list(dict.fromkeys(found))


def _lookups_from(name: str, node: SgNode, top: SgNode) -> list[Lookup]:
    """Climbs from a name for as long as its value is handed on."""
    way: list[str] = []
    called, is_keyed = Lookup(name), False  # Only the first arguments on the way are given.
    while node != top and (around := node.parent()):
        kind = around.kind()
        if kind == "member_expression":
            way.append(field_text(around, "property"))
        elif kind == "subscript_expression" and around.field("object") == node:
            index = around.field("index")
            way.append(text_of(index) or COMPUTED)
            if not (is_keyed or way[-1]) and _key(index):  # A constant's name hints at its value.
                called = replace(called, given=(_key(index),))
            is_keyed = True
        elif kind in CALLS and callee_of(around) == node:
            arguments = parts(around.field("arguments"))
            if way[-1:] == ["get"]:
                del arguments[1:]
                way += (text_of(each) or COMPUTED for each in arguments)
            keys = list(map(_key, arguments))
            given = called.given if is_keyed else tuple(filter(None, keys))
            called = Lookup(name, given=given, is_called=True)
            is_keyed |= bool(keys)
        elif not (kind in _HANDS_ON or _is_fallback(around)):
            return [replace(called, way=(*way, *k), into=into) for k, into in _receivers(around)]
        node = around
    return [replace(called, way=tuple(way), into=RESULT)]


def _is_fallback(node: SgNode) -> bool:
    return node.kind() == "binary_expression" and field_text(node, "operator") in ("??", "||")


def _receivers(around: SgNode) -> list[tuple[list[str], str | None]]:
    """The variables that a value goes to, each with the key that `const { a } = value` takes."""
    kind = around.kind()
    target = (around.field("name") or around.field("left")) if kind in _ASSIGNS else None
    if target and target.kind() == "object_pattern":
        pairs = [(part.field("key") or part, part.field("value") or part) for part in parts(target)]
        if all(key.text().isidentifier() and into.text().isidentifier() for key, into in pairs):
            return [([key.text()], into.text()) for key, into in pairs]
    return [([], RESULT if kind in _RETURNS else name_of(target) or None)]


def entries_of(node: SgNode) -> list[tuple[str, SgNode]]:
    """Of an enum or an object, whose members may use each other."""
    if node.kind() == "enum_declaration":
        members = parts(node.field("body"))
        return [(key_of(m.field("name") or m) or "", m.field("value") or m) for m in members]
    is_holder = node.kind() in (*_ASSIGNS, "export_statement")
    value = inner((is_holder and (node.field("value") or node.field("right"))) or node)
    if value.kind() == "call_expression" and field_text(value, "function") == "Object.freeze":
        value = inner((parts(value.field("arguments")) or [value])[0])
    if value.kind() != "object":
        return []
    entries = [(_key_of_member(each) or REST, each.field("value") or each) for each in parts(value)]
    return [*entries, (REST, value)] if value.find(kind="this") else entries


def choices_in(function: SgNode) -> list[tuple[str, SgNode]]:
    """A function's entries, the branches that its first argument picks, or its only result."""
    signature = function.field("parameters") or function.field("parameter")
    first = next(names_in(signature), None) if signature else None
    nodes = _all_of(_CHOICES, function)
    branches = [branch for node in nodes for branch in _branches_on(first, node)]
    body = parts(function.field("body")) if branches else ()
    branches += [(OTHERWISE, last) for last in body if last.kind() == "return_statement"]
    entries = [entry for node in nodes for entry in entries_of(node) if entry[0] != REST]
    result = _only_result(function.field("body")) if first is None else None
    return [*entries, *branches, *([(RESULT, result)] if result else ())]


def _only_result(body: SgNode | None) -> SgNode | None:
    if body is None or body.kind() != "statement_block":
        return body
    rest = [each for each in parts(body) if each.kind() != "expression_statement"]
    is_plain = [each.kind() for each in rest] == ["return_statement"]
    return next(iter(parts(rest[0])), None) if is_plain else None


def _branches_on(name: str | None, node: SgNode) -> Iterator[tuple[str, SgNode]]:
    if (test := node.field("condition")) and (branch := node.field("consequence")):
        left, operator = (field_text(inner(test), side) for side in ("left", "operator"))
        if left == name and operator in ("==", "===") and (key := _key(inner(test).field("right"))):
            rest = parts(node.field("alternative"))
            yield key, branch
            yield from ((OTHERWISE, each) for each in rest if each.kind() != "if_statement")
    elif last_name(node.field("value")) == name:
        for case in parts(node.field("body")):
            yield _key(case.field("value")) or OTHERWISE, case


def _all_of(kinds: tuple[str, ...], syntax: SgNode) -> list[SgNode]:
    return syntax.find_all(any=[{"kind": kind} for kind in kinds])


def _key_of_member(member: SgNode) -> str:
    key = member.field("key") or member.field("name") or member
    if key.kind() == "computed_property_name":
        return _key(parts(key)[0])
    return COMPUTED if key.kind() == "spread_element" else key_of(key) or COMPUTED


def _key(node: SgNode | None) -> str:
    """A text, or the name of a constant such as `Kind.Apology`."""
    owner = node.field("object") if node and node.kind() == "member_expression" else None
    is_constant = last_name(owner)[:1].isupper() if owner else last_name(node).isupper()
    return last_name(node) if is_constant else text_of(node) or COMPUTED
