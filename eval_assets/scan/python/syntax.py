"""Parses a file, even when it is written for a newer Python than the one that is running.

Newer syntax is rewritten into older syntax that makes the same calls on the same lines.
"""

import ast
import re
import warnings
from contextlib import suppress
from difflib import SequenceMatcher
from functools import lru_cache
from importlib.util import decode_source

from eval_assets.scan.program import Extent
from eval_assets.scan.python import idioms

_STRING_START = r"(?P<prefix>\b[A-Za-z]{1,2})?(?P<quote>'''|\"\"\"|'|\")"
_IN_CODE = re.compile(rf"#[^\n]*|{_STRING_START}")
_IN_FIELD = re.compile(rf"#[^\n]*|{_STRING_START}|[][(){{}}:]|!(?!=)")
_TYPE_PARAMETERS = re.compile(r"^[ \t]*(?:async +def|def|class|type) +\w+ *\[", re.MULTILINE)
_BRACKET = re.compile(r"[][]")
_TYPE_ALIAS = re.compile(r"^([ \t]*)type +(?=\w+[\s\\]*=)", re.MULTILINE)
_BARE_EXCEPTS = re.compile(r"^([ \t]*except\*? +)([\w.]+(?: *, *[\w.]+)+) *:", re.MULTILINE)
_LAZY_IMPORT = re.compile(r"^([ \t]*)lazy +(?=import |from )", re.MULTILINE)


def parse(source: bytes) -> ast.Module:
    """Raises the original error if rewriting does not help."""
    with warnings.catch_warnings(action="ignore"):
        try:
            return ast.parse(source)
        except SyntaxError as original:
            try:
                return ast.parse(_in_older_syntax(decode_source(source)))
            except (SyntaxError, ValueError):
                raise original from None


def text_of(node: ast.expr) -> str | None:
    """What a string literal says."""
    return node.value if type(node) is ast.Constant and type(node.value) is str else None


def last_name(node: ast.expr) -> str:
    """`create` for `client.messages.create`."""
    if type(node) is ast.Name:
        return node.id
    return node.attr if type(node) is ast.Attribute else ""


def is_plain(annotation: ast.expr) -> bool:
    """Whether a type is made of nothing but text, numbers and containers of them."""
    if type(annotation) is ast.Name:
        return annotation.id in idioms.PLAIN_TYPES
    if type(annotation) is ast.Subscript:
        form = last_name(annotation.value)
        transparent = form in idioms.TYPE_FORMS or form in idioms.CONTAINER_TYPES
        return form == "Literal" or (transparent and is_plain(annotation.slice))
    if type(annotation) is ast.BinOp:
        return is_plain(annotation.left) and is_plain(annotation.right)
    if type(annotation) is ast.Tuple:
        return all(map(is_plain, annotation.elts))
    return type(annotation) is ast.Constant and type(annotation.value) is not str


def extent_of(node: ast.expr | ast.stmt) -> Extent:
    """Where a node is in the text that was parsed."""
    return node.lineno, node.col_offset, node.end_lineno or 0, node.end_col_offset or 0


def as_written(source: bytes, extent: Extent) -> Extent:
    """Where a call that `parse` found is in the file. Rewriting keeps lines, but moves columns."""
    rewritten = _rewritten_lines(source)
    if rewritten is None:
        return extent
    written = decode_source(source).encode().split(b"\n")
    line, column, end_line, end_column = extent
    start = _same_column(rewritten[line - 1], written[line - 1], column)
    last = _same_column(rewritten[end_line - 1], written[end_line - 1], end_column - 1)
    return line, start, end_line, last + 1


@lru_cache(maxsize=8)
def _rewritten_lines(source: bytes) -> list[bytes] | None:
    with warnings.catch_warnings(action="ignore"), suppress(SyntaxError):
        ast.parse(source)
        return None
    return _in_older_syntax(decode_source(source)).encode().split(b"\n")


def _same_column(rewritten: bytes, written: bytes, column: int) -> int:
    if written.startswith(rewritten[: column + 1]):
        return column
    if ending := re.search(re.escape(rewritten[column:].rstrip()) + rb"\s*(#.*)?$", written):
        return ending.start()
    blocks = SequenceMatcher(None, rewritten, written, autojunk=False).get_matching_blocks()
    return next((b + column - a for a, b, size in blocks if a <= column < a + size), column)


def _in_older_syntax(source: str) -> str:
    source = _without_type_parameters(_without_templates(source))
    source = _TYPE_ALIAS.sub(r"\1", source)
    source = _LAZY_IMPORT.sub(r"\1", source)
    return _BARE_EXCEPTS.sub(r"\1(\2):", source)


def _without_type_parameters(source: str) -> str:
    pieces, position = [], 0
    while opening := _TYPE_PARAMETERS.search(source, position):
        depth, end = 1, opening.end()
        while depth:
            bracket = _next(_BRACKET, source, end)
            depth, end = depth + (1 if bracket[0] == "[" else -1), bracket.end()
        pieces += [source[position : opening.end() - 1]]
        pieces += ["\\\n" * source.count("\n", opening.end(), end)]
        position = end
    return "".join(pieces) + source[position:]


def _without_templates(source: str) -> str:
    """Rewrites f-strings, whose fields may now hold any quotes, and t-strings."""
    pieces, position = [], 0
    while found := _IN_CODE.search(source, position):
        pieces.append(source[position : found.start()])
        text, position = _read_token(source, found)
        pieces.append(text)
    return "".join(pieces) + source[position:]


def _read_token(source: str, found: re.Match[str]) -> tuple[str, int]:
    """A comment or a string, and where it ends. `f"a{b}"` comes out as `'a'+(b)+''`."""
    quote, prefix = found["quote"], (found["prefix"] or "").lower()
    if not quote:
        return "", found.end()
    is_template = prefix in ("f", "fr", "rf", "t", "tr", "rt")
    stop = re.compile(rf"\\[^{{}}]|{quote}" + (r"|\{\{|\{" if is_template else ""))
    parts: list[str] = []
    start = position = found.end()
    while True:
        mark = _next(stop, source, position)
        position = mark.end()
        if mark[0] == quote and not is_template:
            return source[found.start() : position], position
        if mark[0] in (quote, "{"):
            text = source[start : mark.start()]
            if len(quote) == 1 and "\n" in text.replace("\\\n", ""):
                raise SyntaxError("unterminated string")
            parts.append("\\\n" * text.count("\n") + repr(text))
            if mark[0] == quote:
                return "'' " + "+".join(parts), position
            field, position = _read_field(source, position)
            parts.append(field)
            start = position


def _read_field(source: str, position: int) -> tuple[str, int]:
    """The expression of a replacement field, in brackets, and where the field ends."""
    pieces, depth = [], 0
    while True:
        mark = _next(_IN_FIELD, source, position)
        pieces.append(source[position : mark.start()])
        if mark["quote"] or mark[0].startswith("#"):
            text, position = _read_token(source, mark)
            pieces.append(text)
        elif depth == 0 and mark[0] in "}:!":
            break
        else:
            depth += (mark[0] in "([{") - (mark[0] in ")]}")
            pieces.append(mark[0])
            position = mark.end()
    expression = re.sub(r"=(\s*)$", r"\1", "".join(pieces))
    position, depth = mark.start(), 1
    while depth:  # Past the conversion and the format.
        brace = _next(re.compile("[{}]"), source, position)
        depth, position = depth + (1 if brace[0] == "{" else -1), brace.end()
    return f"({expression})" + "\\\n" * source.count("\n", mark.start(), position), position


def _next(pattern: re.Pattern[str], source: str, position: int) -> re.Match[str]:
    found = pattern.search(source, position)
    if found is None:
        raise SyntaxError("never closed")
    return found
