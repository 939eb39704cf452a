"""What Python code looks up by key, and what it keeps under keys."""

import ast
import re
from collections.abc import Iterator

from eval_assets.scan.outline import BASES, COMPUTED, OTHERWISE, RESULT, SCHEMA, Lookup, Way
from eval_assets.scan.python.syntax import last_name, text_of

_Ahead = tuple[Way, str | None, str | None]
"""The way, the given key and the receiver, as far as the syntax around a node shows them."""

_USED_HERE: _Ahead = ((), None, None)
_AS_SCHEMA: _Ahead = ((SCHEMA,), None, None)
_TAKES_SCHEMA = re.compile(
    r"(response|output|result|text)_(format|model|type|schema|cls|pydantic|json)"
    r"|with_structured_output|pydantic_object|schema"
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
    queue: list[tuple[ast.AST, _Ahead]] = [(syntax, ((), None, RESULT))]
    for node, ahead in queue:
        if name := name_of(node):
            found.append(Lookup(name, *ahead))
        else:
            onward = _onward(node, ahead)
            queue += [(each, onward.get(each, _USED_HERE)) for each in ast.iter_child_nodes(node)]
    return [lookup for lookup in dict.fromkeys(found) if lookup.name != "self"]


def _onward(node: ast.AST, ahead: _Ahead) -> dict[ast.AST | None, _Ahead]:
    """The children whose value goes on to be the node's, or a variable's."""
    way, given, into = ahead
    match node:
        case ast.Constant() | ast.expr_context():
            return {}
        case ast.Attribute(owner, key):
            return {owner: ((key, *way), given, into)}
        case ast.Subscript(ast.Name("list" | "List"), item):
            return {item: ahead}
        case ast.Subscript(table, key):
            return {table: ((_key(key), *way), given and COMPUTED, into)}
        case ast.Call(callee, arguments, keywords):
            if first := (arguments or [keyword.value for keyword in keywords])[:1]:
                given = _key(first[0])
                is_get = isinstance(callee, ast.Attribute) and callee.attr == "get"
                way = (given, *way) if is_get else way
            schemas = arguments[:1] if _TAKES_SCHEMA(last_name(callee)) else []
            return {callee: (way, given or COMPUTED, into), **dict.fromkeys(schemas, _AS_SCHEMA)}
        case ast.keyword(str(name), value) if _TAKES_SCHEMA(name):
            return {value: _AS_SCHEMA}
        case ast.Await(value):
            return {value: ahead}
        case ast.BoolOp(values=values):
            return dict.fromkeys(values, ahead)
        case ast.IfExp(_, one, other) | ast.BinOp(one, ast.BitOr(), other):
            return {one: ahead, other: ahead}
        case ast.Assign([target], value):
            return dict.fromkeys((target, value), ((), None, name_of(target) or None))
        case ast.AnnAssign(target, kind, value):
            return dict.fromkeys((target, kind, value), ((), None, name_of(target) or None))
        case ast.arg(name, kind):
            return {kind: ((), None, name)}
        case ast.Return(value) | ast.FunctionDef(returns=value):
            return {value: ((), None, RESULT)}
    return {}


def entries_of(node: ast.AST | None) -> list[tuple[str, ast.expr]]:
    """Of a dict with plain keys, or of an object that is made from named values alone."""
    match node:
        case ast.Assign(value=value) | ast.AnnAssign(value=value):
            return entries_of(value)
        case ast.Dict(keys, values) if all(map(_key, keys)):
            return list(zip(map(_key, keys), values, strict=True))
        case ast.Call(callee, [], named) if named and all(keyword.arg for keyword in named):
            if last_name(callee) == "dict" or last_name(callee)[:1].isupper():
                return [(BASES, callee), *((str(keyword.arg), keyword.value) for keyword in named)]
    return []


def choices_in(function: ast.AST) -> list[tuple[str, ast.expr | ast.stmt]]:
    """The entries of a function's tables, and the branches that its first argument picks."""
    nodes = list(ast.walk(function))
    tables = (node for node in nodes if isinstance(node, ast.expr))
    entries = [entry for table in tables for entry in entries_of(table) if entry[0] != BASES]
    parameters = (node.arg for node in nodes if isinstance(node, ast.arg))
    first = next((name for name in parameters if name not in ("self", "cls")), None)
    branches = [branch for node in nodes for branch in _branches_on(first, node)]
    if branches and isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef):
        branches += [(OTHERWISE, last) for last in function.body if isinstance(last, ast.Return)]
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
