"""Whether a project's code could depend on the hash seed. Each seed to try costs a process."""

import ast
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from eval_assets.project.files import module_at

_HASH_ORDERED = {"set", "frozenset", "hash"}
_ORDER_BLIND = {"sorted", "len", "bool"}


def may_follow_hash_order(files: Iterable[Path], roots: Sequence[Path]) -> bool:
    """Whether these modules, or those of the project's that they import, build a set or a hash."""
    queue = [file for file in files if file.suffix == ".py"]
    seen = set(queue)
    while queue:
        file = queue.pop()
        try:
            tree = ast.parse(file.read_bytes())
        except (OSError, SyntaxError, ValueError, RecursionError):
            return True
        for node in ast.walk(tree):
            if not _ignores_order(node) and any(map(_is_hash_ordered, ast.iter_child_nodes(node))):
                return True
            imported = set(_imported_files(node, file, roots)) - seen
            seen |= imported
            queue += imported
    return False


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


def _imported_files(node: ast.AST, file: Path, roots: Sequence[Path]) -> Iterator[Path]:
    if isinstance(node, ast.Import):
        names = [alias.name for alias in node.names]
    elif isinstance(node, ast.ImportFrom):
        names = [f"{node.module or ''}.{alias.name}".strip(".") for alias in node.names]
        roots = file.parents[node.level - 1 : node.level] if node.level else roots
    else:
        return
    for name in names:
        parts = name.split(".")
        for root in [*roots, file.parent] if parts[0] != "eval_assets" else ():
            for depth in range(1, len(parts) + 1):
                path = root.joinpath(*parts[:depth])
                yield from filter(Path.is_file, module_at(path))
