"""What Python code looks up by key, and what it keeps under keys."""

import ast
import re
from collections.abc import Iterator

from msgspec.structs import replace

from eval_assets.scan.outline import COMPUTED, OTHERWISE, REST, RESULT, SCHEMA, Lookup
from eval_assets.scan.python.syntax import last_name, text_of

# A lookup has no name until the walk gets down to one.
_USED_HERE, _RETURNED, _AS_SCHEMA = Lookup(""), Lookup("", into=RESULT), Lookup("", (SCHEMA,))
_TAKES_SCHEMA = re.compile(
    r"(response|output|result|text)_(format|model|type|schema|cls|pydantic|json)"
    r"|with_structured_output|pydantic_object"
).fullmatch


def name_of(node: ast.AST) -> str:
    """`self.system` for a field, also by way of `cls`. Empty for what is no variable."""
    if isinstance(node, ast.Name):
        return "self" if node.id == "cls" else node.id
    if isinstance(node, ast.Attribute) and name_of(node.value) == "self":
        return f"self.{node.attr}"
    return ""


def lookups_in(syntax: ast.AST) -> list[Lookup]:
    """One for each use of a name."""
    found = []
    queue = [(syntax, _RETURNED)]
    for node, ahead in queue:
        if name := name_of(node):
            found.append(replace(ahead, name=name))
        elif not isinstance(node, ast.Constant | ast.expr_context | ast.Raise):
            onward = _onward(node, ahead)
            queue += [(each, onward.get(each, _USED_HERE)) for each in ast.iter_child_nodes(node)]
    return [lookup for lookup in dict.fromkeys(found) if lookup.name != "self"]


def _onward(node: ast.AST, ahead: Lookup) -> dict[ast.AST | None, Lookup]:
    """The children whose value goes on to be the node's, or a variable's."""
    match node:
        case ast.Attribute(owner, key):
            return {owner: replace(ahead, way=(key, *ahead.way))}
        case ast.Subscript(ast.Name("list" | "List"), value) | ast.Await(value):
            return {value: ahead}
        case ast.Subscript(table, key) | ast.Call(ast.Name("getattr"), [table, key, *_]):
            # A constant's name only hints at its value.
            hint = (_key(key),) if _key(key) and not text_of(key) else ()
            return {table: replace(ahead, way=(text_of(key) or COMPUTED, *ahead.way), given=hint)}
        case ast.Call(callee, arguments, keywords):
            values: list[ast.expr | ast.keyword] = [*arguments, *keywords]
            keys = [_key(each.value if isinstance(each, ast.keyword) else each) for each in values]
            is_get = isinstance(callee, ast.Attribute) and callee.attr == "get"
            key_of_get = [text_of(each) or COMPUTED for each in arguments[:1] if is_get]
            given = tuple(filter(None, keys[:1] if is_get else keys)) if keys else ahead.given
            schemas = values[:1] if _TAKES_SCHEMA(last_name(callee)) else []
            called = replace(ahead, way=(*key_of_get, *ahead.way), given=given, is_called=True)
            return {callee: called, **dict.fromkeys(schemas, _AS_SCHEMA)}
        case ast.keyword(str(name), value) if ahead is _AS_SCHEMA or _TAKES_SCHEMA(name):
            return {value: _AS_SCHEMA}
        case ast.BoolOp(values=choices):
            return dict.fromkeys(choices, ahead)
        case ast.IfExp(_, one, other) | ast.BinOp(one, ast.BitOr(), other):
            return {one: ahead, other: ahead}
        case ast.Assign([target], value):
            return dict.fromkeys((target, value), Lookup("", into=name_of(target) or None))
        case ast.AnnAssign(target, kind, value):
            return dict.fromkeys((target, kind, value), Lookup("", into=name_of(target) or None))
        case ast.arg(name, kind):
            return {kind: Lookup("", into=name)}
        case ast.Return(value) | ast.FunctionDef(returns=value):
            return {value: _RETURNED}
    return {}


def entries_of(node: ast.AST | None) -> list[tuple[str, ast.expr]]:
    """Of a dict, or of an object that is made from named values, which it may combine."""
    match node:
        case ast.Assign(value=value) | ast.AnnAssign(value=value):
            return entries_of(value)
        case ast.Dict(keys, values):
            return [(_key(key) or REST, value) for key, value in zip(keys, values, strict=True)]
        case ast.Call(ast.Name("dict"), [], named):
            return [(keyword.arg or REST, keyword.value) for keyword in named]
        case ast.Call(callee, _, [_, *_] as named) if last_name(callee)[:1].isupper():
            return [(REST, callee), *((keyword.arg or REST, keyword.value) for keyword in named)]
    return []


def choices_in(function: ast.AST) -> list[tuple[str, ast.expr | ast.stmt]]:
    """A function's entries, the branches that its first argument picks, or its only result."""
    nodes = list(ast.walk(function))
    tables = (node for node in nodes if isinstance(node, ast.expr))
    entries = [entry for table in tables for entry in entries_of(table) if entry[0] != REST]
    parameters = (node.arg for node in nodes if isinstance(node, ast.arg))
    first = next((name for name in parameters if name not in ("self", "cls")), None)
    branches = [branch for node in nodes for branch in _branches_on(first, node)]
    if branches and isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef):
        branches += [(OTHERWISE, last) for last in function.body if isinstance(last, ast.Return)]
    match function:
        case ast.FunctionDef(body=[*before, ast.Return(ast.expr() as result)]) if first is None:
            entries += [(RESULT, result)] if all(isinstance(b, ast.Expr) for b in before) else ()
    return [*entries, *branches]


def _branches_on(name: str | None, node: ast.AST) -> Iterator[tuple[str, ast.stmt]]:
    match node:
        case ast.If(ast.Compare(ast.Name(tested), [ast.Eq() | ast.Is()], [key]), body, rest):
            if tested == name and _key(key):
                yield from ((_key(key), each) for each in body)
                yield from ((OTHERWISE, each) for each in rest if not isinstance(each, ast.If))
        case ast.Match(ast.Name(tested), cases) if tested == name:
            for case in cases:
                value = case.pattern.value if isinstance(case.pattern, ast.MatchValue) else None
                yield from ((_key(value) or OTHERWISE, each) for each in case.body)


def _key(node: ast.expr | None) -> str:
    """A text, or the name of a constant such as `Kind.APOLOGY`."""
    match node:
        case ast.Constant():
            return text_of(node) or COMPUTED
        case ast.Name(name) if name.isupper():
            return name
        case ast.Attribute(owner, name) if last_name(owner)[:1].isupper():
            return name
    return COMPUTED
