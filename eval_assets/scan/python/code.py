"""What a Python file imports, and a digest of it that no comment, layout or interpreter moves."""

import ast
import inspect
import io
import tokenize
import warnings
from collections.abc import Callable
from contextlib import suppress

from eval_assets.scan.contents import hashed
from eval_assets.scan.language import EVERYTHING, Code, Dependency
from eval_assets.scan.python.syntax import parse

_UNPARSABLE = (SyntaxError, ValueError, RecursionError, tokenize.TokenError)
_LAYOUT_FIELDS = {"ctx", "kind", "type_comment", "type_ignores"}


class _Spelt(str):
    """A word that needs no more quoting."""


def read_code(content: bytes) -> Code:
    """A file that cannot be parsed is known by its bytes."""
    with suppress(*_UNPARSABLE), warnings.catch_warnings(action="ignore"):
        tree = ast.parse(content)
        return Code(hashed(spelt_out(tree).encode(errors="surrogatepass")), _imports(tree))
    with suppress(*_UNPARSABLE):
        # The tree of a file in newer syntax is a rewritten one, which leaves parts of it out.
        tokens = tokenize.tokenize(io.BytesIO(content).readline)
        words = [t.string for t in tokens if t.type not in (tokenize.COMMENT, tokenize.NL)]
        return Code(hashed(ascii(words).encode()), _imports(parse(content)))
    return Code(hashed(content))


def spelt_out(tree: ast.AST, quoted: Callable[[str], str] = ascii) -> str:
    """`ast.dump` differs between versions of Python. Docstrings count: models read them."""
    words: list[str] = []
    stack: list[object] = [tree]
    while stack:
        node = stack.pop()
        if isinstance(node, list):
            words.append(str(len(node)))
            stack += node
        elif isinstance(node, ast.Expr) and isinstance(text := _text_of(node.value), str):
            words.append(ascii([line.rstrip() for line in inspect.cleandoc(text).splitlines()]))
        elif isinstance(node, ast.JoinedStr):
            words.append("f")
            stack.append([part for part in node.values if _text_of(part) != ""])
        elif isinstance(node, ast.AST):
            words.append(type(node).__name__)
            for name, value in ast.iter_fields(node):
                if value is not None and value != [] and name not in _LAYOUT_FIELDS:
                    words.append(name)
                    is_sent = isinstance(node, ast.Constant | ast.keyword) and type(value) is str
                    stack.append(_Spelt(quoted(value)) if is_sent else value)
        elif isinstance(node, _Spelt):
            words.append(node)
        else:
            words.append(ascii(node))
    return " ".join(words)


def _text_of(node: ast.AST) -> object:
    return node.value if isinstance(node, ast.Constant) else None


def _imports(tree: ast.Module) -> list[Dependency]:
    """Those inside functions too, and those by `import_module` with a name that is spelt out."""
    found: list[tuple[Dependency, str | None]] = []
    used: set[str] = set()
    queue: list[ast.AST] = [tree]
    for node in queue:
        match node:
            case ast.Name(name):
                used.add(name)
            case ast.If(ast.Name("TYPE_CHECKING") | ast.Attribute(attr="TYPE_CHECKING")):
                queue += node.orelse
            case ast.Import(names):
                found += [(Dependency(0, alias.name), None) for alias in names]
            case ast.ImportFrom(module, names, level):
                for alias in names:
                    bound = None if alias.name == EVERYTHING else alias.asname or alias.name
                    found.append((Dependency(level, module or "", alias.name), bound))
            case ast.Call(
                ast.Name("import_module" | "__import__") | ast.Attribute(attr="import_module"),
                [ast.Constant(str(dotted)), *_],
            ):
                module = dotted.lstrip(".")
                found.append((Dependency(len(dotted) - len(module), module), None))
            case _:
                queue += ast.iter_child_nodes(node)
    return [each._replace(passed_on_as=None if name in used else name) for each, name in found]
