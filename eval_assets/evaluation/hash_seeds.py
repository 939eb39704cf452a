"""Whether a project's code could depend on the hash seed. Each seed to try costs a process."""

import ast
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from eval_assets.project.files import read_bytes

_HASH_ORDERED = {"set", "frozenset", "hash"}
_ORDER_BLIND = {"sorted", "len", "bool"}


def may_follow_hash_order(files: Iterable[Path]) -> bool:
    """Whether any of the modules among these files builds a set or a hash."""
    return any(_builds_one(read_bytes(file)) for file in files if file.suffix == ".py")


@lru_cache(maxsize=1024)
def _builds_one(source: bytes) -> bool:
    try:
        nodes = ast.walk(ast.parse(source))
    except (SyntaxError, ValueError, RecursionError):
        return True
    return any(
        not _ignores_order(node) and any(map(_is_hash_ordered, ast.iter_child_nodes(node)))
        for node in nodes
    )


def _is_hash_ordered(node: ast.AST) -> bool:
    match node:
        case ast.Call(func=ast.Name(id=name), args=arguments) if name == "defaultdict":
            return any(isinstance(each, ast.Name) and each.id == "set" for each in arguments)
        case ast.Call(func=ast.Name(id=name)):
            return name in _HASH_ORDERED
        case ast.BinOp(left=ast.Call(func=ast.Attribute(attr="keys" | "items"))):
            return True
        case ast.BinOp(right=ast.Call(func=ast.Attribute(attr="keys" | "items"))):
            return True
    return isinstance(node, ast.Set | ast.SetComp)


def _ignores_order(node: ast.AST) -> bool:
    match node:
        case ast.Call(func=ast.Name(id=name), keywords=[]):
            return name in _ORDER_BLIND
        case ast.Compare(ops=[ast.In() | ast.NotIn()], left=ast.Name() | ast.Attribute()):
            return True
    return False
