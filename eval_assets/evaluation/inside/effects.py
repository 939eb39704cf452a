"""Telling from its code that an application cannot act on a reply, but for its tool calls."""

import ast
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from eval_assets.evaluation.inside.reaching import Reach, name_of
from eval_assets.scan import Site

_HARMLESS = frozenset(
    """__future__ abc agents.Agent agents.GuardrailFunctionOutput agents.ModelSettings
    agents.RunContextWrapper agents.Runner agents.function_tool agents.handoff
    agents.input_guardrail agents.output_guardrail anthropic asyncio.gather asyncio.run
    asyncio.sleep collections concurrent contextlib copy csv dataclasses datetime decimal
    dotenv.load_dotenv enum eval_assets functools google.genai hashlib itertools jinja2 json
    langchain.agents.create_agent langchain.chat_models langchain.tools.tool langchain_anthropic
    langchain_core langchain_openai langgraph.graph langgraph.prebuilt langgraph.types litellm
    logging math msgspec openai operator os.environ os.getenv os.path pathlib.Path pydantic
    pydantic_ai.Agent pydantic_ai.RunContext random re statistics string sys.path textwrap time
    tomllib typing typing_extensions unicodedata urllib.error urllib.parse urllib.request.Request
    uuid yaml.safe_load""".split()  # noqa: SIM905
)
# Of Python itself, and of `Path`. Its `replace` is left out, since every text has one.
_ACTING = frozenset(
    """__import__ chmod eval exec hardlink_to mkdir move open rename rmdir symlink_to touch unlink
    write_bytes write_text""".split()  # noqa: SIM905
)
_SENDING = ("urllib.request.urlopen", "httpx.post", "requests.post")  # harmless to a model


def only_computes(
    files: Collection[Path],
    sites: Iterable[Site],
    entries: Collection[str],
    *,
    stubs: Collection[str] = (),
    tools: Collection[str] = (),
) -> bool:
    """False unless all are Python, and what the functions in `entries` reach is harmless.

    A function that `stubs` names does not run, and one of `tools` runs only as a model chose.
    """
    if not files or any(file.suffix != ".py" for file in files):
        return False
    try:
        nodes = {file: list(ast.walk(ast.parse(file.read_bytes()))) for file in files}
    except (SyntaxError, ValueError):
        return False
    places = {(site.path, *site.span[:2]) for site in sites if site.kind == "call"}
    asking = {
        node
        for file in files
        for node in nodes[file]
        if isinstance(node, ast.expr) and (file, node.lineno, node.col_offset) in places
    }
    stubbed = {node for file in files for node in _stubbed(file, nodes[file], stubs)}
    modules = [nodes[file][0] for file in files]
    running = Reach(modules, stubbed, asking, tools).running(entries)
    if any(name_of(node) in _ACTING for node in running.difference(map(_opens_to_read, running))):
        return False
    for file in files:
        allowed = _HARMLESS.union(*(_imported_as(other) for other in files if other != file))
        lent = {name for other in files if other != file for name in _taken(nodes[other], file)}
        for name, use in (each for each in _imported(nodes[file], lent) if each[1] in running):
            parts, asks = name.split("."), name in _SENDING and use in asking
            if not asks and allowed.isdisjoint(".".join(parts[:n]) for n in (1, 2, 3)):
                return False
    return True


def _opens_to_read(node: ast.AST) -> ast.AST | None:
    """The `open` of such a call."""
    if not (isinstance(node, ast.Call) and name_of(node.func) == "open"):
        return None
    modes = node.args[isinstance(node.func, ast.Name) :][:1]
    modes += [each.value for each in node.keywords if each.arg in ("mode", None)]
    modes += [each for each in node.args if isinstance(each, ast.Starred)]
    reads = all(getattr(mode, "value", None) in ("r", "rb", "rt") for mode in modes)
    return node.func if reads else None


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


def _taken(nodes: list[ast.AST], file: Path) -> Iterator[str | None]:
    """The names that this code takes from another file."""
    module = file.parent.name if file.stem == "__init__" else file.stem
    renamed = (n for n in nodes if isinstance(n, ast.alias) and n.name.endswith(module))
    spellings = {module, *(alias.asname or module for alias in renamed)}
    for node in nodes:
        if isinstance(node, ast.Attribute) and name_of(node.value) in spellings:
            yield node.attr
        elif isinstance(node, ast.ImportFrom) and (node.module or module).endswith(module):
            names = [alias.name for alias in node.names]
            yield from map(name_of, nodes) if "*" in names else names


def _imported(
    nodes: list[ast.AST], lent: Collection[str | None]
) -> Iterator[tuple[str, ast.expr | ast.alias]]:
    """Each use of an import, by its dotted name, and the import if another file may use it."""
    taken = {node.value: node for node in nodes if isinstance(node, ast.Attribute)}
    for node in nodes:
        if not isinstance(node, ast.Import | ast.ImportFrom) or getattr(node, "level", None):
            continue
        package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
        for alias in node.names:
            bound = alias.name if alias.asname else alias.name.partition(".")[0]
            uses = [n for n in nodes if isinstance(n, ast.Name) and n.id == (alias.asname or bound)]
            if not uses or (alias.asname or bound) in lent:
                yield package + alias.name, alias
            for use in uses:
                name, outer = package + bound, taken.get(use)
                while outer:
                    name, outer = f"{name}.{outer.attr}", taken.get(outer)
                yield name, use
