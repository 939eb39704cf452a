"""What a TypeScript file imports, and a digest of it that no comment or formatter moves."""

import re
from collections.abc import Callable

from ast_grep_py import SgNode

from eval_assets.scan.contents import hashed
from eval_assets.scan.language import Code, Dependency
from eval_assets.scan.typescript.syntax import imports_in, key_of, loaded_by, parse

_LAYOUT = frozenset({"comment", "empty_statement", ";", ",", "(", ")"})
_GROUPING = frozenset({"formal_parameters", "parenthesized_expression", "required_parameter"})
_VERBATIM = frozenset({"ERROR", "regex", "string_fragment"})
_ESCAPED_QUOTE = re.compile(r"\\(['\"])|(\\.)")


def read_code(source: bytes, suffix: str) -> Code:
    """The digest and the imports of one file."""
    root = parse(source, suffix)
    return Code(hashed(spelt_out(root).encode()), _imports(root))


def spelt_out(root: SgNode, quoted: Callable[[str], str] = ascii) -> str:
    """The tree in words. Quotes, semicolons, brackets and trailing commas do not count."""
    words: list[str] = []
    stack: list[SgNode | None] = [root]
    while stack:
        node = stack.pop()
        if node is None:
            words.append(")")
        elif (kind := node.kind()) in _LAYOUT:
            continue
        elif kind == "string":
            text = node.text()[1:-1]
            words.append(quoted(_ESCAPED_QUOTE.sub(r"\1\2", text) if "\\" in text else text))
        elif kind == "jsx_text":
            words += map(ascii, node.text().split())
        elif kind in _VERBATIM:
            words.append(quoted(node.text()))
        elif node.is_leaf():
            words.append(ascii(node.text()) if node.is_named() else kind)
        else:
            children = node.children()
            if kind not in _GROUPING:
                words.append(f"({kind}")
                stack.append(None)
            if kind == "pair" and (key := key_of(children[0])):
                words.append(quoted(key))
                del children[0]
            elif kind == "array_pattern":  # `[, second]` is not `[second]`
                words.append(re.sub(r"[^,\w]|,\s*\]$", "", node.text()))
            stack += reversed(children)
    return " ".join(words)


def _imports(root: SgNode) -> list[Dependency]:
    """Those of types alone are gone before the file runs."""
    found = []
    for statement in root.named_children():
        if statement.kind() in ("import_statement", "export_statement"):
            source, bindings = imports_in(statement)
            passes_on = statement.kind() == "export_statement"
            found += [
                Dependency(0, source, name, local if passes_on else None)
                for name, local, is_type in bindings
                if source and not is_type
            ]
    loaded = map(loaded_by, root.find_all(kind="call_expression"))
    return [*found, *(Dependency(0, module) for module in loaded if module)]
