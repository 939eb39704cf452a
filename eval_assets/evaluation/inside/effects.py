"""Telling from its code that an application only asks models and computes, and so cannot act."""

import ast
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from eval_assets.scan import Site

_HARMLESS = frozenset(
    """__future__ abc anthropic collections concurrent contextlib copy dataclasses datetime decimal
    enum eval_assets functools google.genai itertools jinja2 json litellm logging math msgspec
    openai operator os.environ os.getenv os.path pathlib.Path pydantic random re statistics string
    sys.path textwrap time tomllib typing unicodedata urllib.error urllib.parse
    urllib.request.Request uuid""".split()  # noqa: SIM905
)
# Of Python itself, and of `Path`. Its `replace` is left out, since every text has one.
_ACTING = frozenset(
    """__import__ chmod eval exec hardlink_to mkdir move open rename rmdir symlink_to touch unlink
    write_bytes write_text""".split()  # noqa: SIM905
)
_SENDING = ("urllib.request.urlopen", "httpx.post", "requests.post")  # harmless to a model


def only_computes(
    files: Collection[Path], sites: Iterable[Site], stubs: Collection[str] = ()
) -> bool:
    """False unless all of them are Python that uses nothing but each other and what is harmless.

    A function of theirs that `stubs` names does not run.
    """
    asking = {(site.path, *site.span[:2]) for site in sites if site.kind == "call"}
    for file in files:
        try:
            nodes = list(ast.walk(ast.parse(file.read_bytes()))) if file.suffix == ".py" else None
        except (SyntaxError, ValueError):
            return False
        if nodes is None:
            return False
        others = (other for other in files if other != file)
        allowed = _HARMLESS.union(*map(_imported_as, others))
        running = set(nodes).difference(*map(ast.walk, _stubbed(file, nodes, stubs)))
        if any(_name_of(node) in _ACTING for node in running):
            return False
        for name, use in (each for each in _imported(nodes) if each[1] in running):
            parts = name.split(".")
            asks = name in _SENDING and (file, use.lineno, use.col_offset) in asking
            if not asks and allowed.isdisjoint(".".join(parts[:n]) for n in (1, 2, 3)):
                return False
    return bool(files)


def _imported_as(file: Path) -> set[str]:
    """A package's `stripe.py` is not what `import stripe` gets."""
    top = file
    while (top.parent / "__init__.py").exists() and top.parent != top:
        top = top.parent
    return {top.stem, f"{top.parent.name}.{top.stem}"}


def _stubbed(file: Path, nodes: list[ast.AST], stubs: Collection[str]) -> Iterator[ast.AST]:
    for node in ast.iter_child_nodes(nodes[0]):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            name = ".".join([*file.with_suffix("").parts, node.name])
            if any(name.endswith(f".{stub}") for stub in stubs):
                yield node


def _name_of(node: ast.AST) -> str | None:
    return node.id if isinstance(node, ast.Name) else getattr(node, "attr", None)


def _imported(nodes: list[ast.AST]) -> Iterator[tuple[str, ast.expr | ast.alias]]:
    """Each use of an import, by its dotted name. Another file may use one that this does not."""
    taken = {node.value: node for node in nodes if isinstance(node, ast.Attribute)}
    for node in nodes:
        if not isinstance(node, ast.Import | ast.ImportFrom) or getattr(node, "level", None):
            continue
        package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
        for alias in node.names:
            bound = alias.name if alias.asname else alias.name.partition(".")[0]
            uses = [n for n in nodes if isinstance(n, ast.Name) and n.id == (alias.asname or bound)]
            if not uses:
                yield package + alias.name, alias
            for use in uses:
                name, outer = package + bound, taken.get(use)
                while outer:
                    name, outer = f"{name}.{outer.attr}", taken.get(outer)
                yield name, use
