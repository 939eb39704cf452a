"""Parses a file with ast-grep, and reads the pieces of syntax that every reader here needs."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from ast_grep_py import SgNode, SgRoot

from eval_assets.scan.program import Extent
from eval_assets.scan.typescript import GRAMMARS

FUNCTION_VALUES = frozenset({"arrow_function", "function_expression", "generator_function"})
FUNCTION_DECLARATIONS = frozenset({"function_declaration", "generator_function_declaration"})
FUNCTIONS = FUNCTION_VALUES | FUNCTION_DECLARATIONS | {"method_definition"}
CLASSES = frozenset({"class", "class_declaration", "abstract_class_declaration"})
CALLS = frozenset({"call_expression", "new_expression"})
# These have the value of the expression inside them.
TRANSPARENT = frozenset({
    "as_expression", "await_expression", "non_null_expression", "parenthesized_expression",
    "satisfies_expression", "spread_element",
})  # fmt: skip

_PACKAGE = re.compile(r"(?:npm:|jsr:|https?://[^/]+/)?@?([^@]+?)(?:@[^/]*)?(/.*?)??(?:\.[cm]?js)?")


Binding = tuple[str | None, str | None, bool]
"""One name of an `import` or an `export ... from`: its name there (none for the whole module, and
* for every export), its name here, and whether it is a type."""


def parse(source: bytes, suffix: str) -> SgNode:
    """Never fails: what the parser cannot place becomes an ERROR node."""
    return SgRoot(source.decode("utf-8-sig", errors="replace"), GRAMMARS[suffix]).root()


def parts(node: SgNode | None) -> list[SgNode]:
    """The named children, less comments, which can stand anywhere."""
    children = node.named_children() if node else []
    for child in children:
        if child.kind() == "comment":
            return [part for part in children if part.kind() != "comment"]
    return children


def inner(node: SgNode) -> SgNode:
    """The expression inside brackets, casts and `await`."""
    while node.kind() in TRANSPARENT and (inside := parts(node)):
        node = inside[0]
    return node


def extent_of(node: SgNode) -> Extent:
    """With columns in characters."""
    place = node.range()
    start, end = place.start, place.end
    return start.line + 1, start.column, end.line + 1, end.column


def field_text(node: SgNode, field: str) -> str:
    """The text of a named part, or nothing."""
    part = node.field(field)
    return part.text() if part else ""


def text_of(node: SgNode | None) -> str | None:
    """What a string says, if it has no blanks to fill."""
    if node is None or node.kind() not in ("string", "template_string"):
        return None
    text = node.text()
    return None if text[0] == "`" and "${" in text else text[1:-1]


def key_of(node: SgNode | None) -> str | None:
    """The name of a property, unless it is computed."""
    if node is None or node.kind() == "computed_property_name":
        return None
    return node.text().strip("'\"")


def last_name(node: SgNode | None) -> str:
    """`create` for `client.messages.create`."""
    node = node and inner(node)
    if node and node.kind() == "member_expression":
        return field_text(node, "property")
    return node.text() if node and node.kind() == "identifier" else ""


def callee_of(call: SgNode) -> SgNode | None:
    """What a call or a `new` names."""
    return call.field("function") or call.field("constructor")


def has_word(node: SgNode, *words: str) -> bool:
    """Whether a keyword such as `async` or `type` stands directly in this node."""
    return not set(words).isdisjoint(map(SgNode.kind, node.children()))


def names_in(pattern: SgNode) -> Iterator[str]:
    """The variables that a pattern binds."""
    kind = pattern.kind()
    if kind in ("identifier", "shorthand_property_identifier_pattern"):
        yield pattern.text()
    elif kind in ("object_pattern", "array_pattern", "rest_pattern", "formal_parameters"):
        for part in parts(pattern):
            yield from names_in(part)
    elif bound := pattern.field("pattern") or pattern.field("left") or pattern.field("value"):
        yield from names_in(bound)


def imports_in(statement: SgNode) -> tuple[str | None, list[Binding]]:
    """The module that an `import` or an `export` names, and what it takes from there."""
    keyword, source = statement.child(1), text_of(statement.field("source"))
    all_types = keyword is not None and keyword.kind() == "type"
    found: list[Binding] = []
    queue = statement.named_children()
    for node in queue:
        kind = node.kind()
        if kind in ("import_specifier", "export_specifier"):
            if (text := node.text()).isidentifier():
                found.append((text, text, all_types))
            else:
                name, alias = key_of(node.field("name")), key_of(node.field("alias"))
                found.append((name, alias or name, all_types or text.startswith("type ")))
        elif kind in ("import_clause", "named_imports", "export_clause"):
            queue += node.named_children()
        elif kind == "identifier":
            found.append(("default", node.text(), all_types))
        elif kind in ("namespace_import", "namespace_export", "import_require_clause"):
            source = source or text_of(node.field("source"))
            found.append((None, key_of(parts(node)[0]), all_types))
    if not found:
        found.append(("*" if has_word(statement, "*") else None, None, all_types))
    return source, found


def loaded_by(call: SgNode) -> str | None:
    """The module of a `require("...")` or an `import("...")`."""
    arguments = parts(call.field("arguments"))
    is_load = arguments and field_text(call, "function") in ("require", "import")
    return text_of(arguments[0]) if is_load else None


@lru_cache(maxsize=4096)
def package_name(specifier: str) -> str:
    """As the library description spells it: `ai-sdk/openai` for `npm:@ai-sdk/openai@2`."""
    found = None if specifier.startswith((".", "/")) else _PACKAGE.fullmatch(specifier)
    return found[1] + (found[2] or "") if found else ""


def broken_call(root: SgNode) -> SgNode | None:
    """Where the parser lost a call or an import. Its other stumbles hide nothing from the scan."""
    for error in root.find_all(kind="ERROR"):
        around = error.parent()
        if around is None or not around.kind().startswith(("jsx_", "type_", "string")):
            kinds = [child.kind() for child in error.children()]
            if "import" in kinds or any(
                before in ("identifier", "member_expression") and after == "("
                for before, after in pairwise(kinds)
            ):
                return error
    return None
