"""Rewriting a TypeScript or JavaScript file so that its call sites announce themselves.

`ask(x)` becomes `M().leave(id, ask(x, ...M().enter(id)))`. The arguments stay where they are, so
`await`, `yield` and `this` keep their meaning, and no line moves.
"""

import json
from collections.abc import Iterator, Sequence

from ast_grep_py import SgNode

from eval_assets.scan import Site
from eval_assets.scan.typescript.syntax import CALLS, callee_of, parse, parts

_MARKS = "__evalAssetsMarks"
# Hoisted, so it can stand last. Where there is no shim, as in a browser, it does nothing.
_DECLARATION = f"""
function {_MARKS}() {{
  return globalThis.process?.{_MARKS} ?? {{ enter: () => [], leave: (site, value) => value }};
}}
"""
_LINKS = {"call_expression", "member_expression", "subscript_expression", "non_null_expression"}

_Insertion = tuple[int, int, str]  # where, its order among those at that place, and what


def marked(source: bytes, sites: Sequence[Site]) -> bytes:
    """The file that holds these sites, with a mark on each."""
    root = parse(source, sites[0].path.suffix)
    text = source.decode("utf-8-sig", errors="replace")
    lines = text.split("\n")
    by_end = {(site.span.end_line, site.span.end_column): site for site in sites}
    insertions: list[_Insertion] = []
    for call in root.find_all(any=[{"kind": kind} for kind in CALLS]):
        end = call.range().end
        if site := by_end.get((end.line + 1, len(lines[end.line][: end.column].encode()))):
            insertions += _marks_of(call, site)
    for at, _, inserted in sorted(insertions, reverse=True):
        text = text[:at] + inserted + text[at:]
    return (text + _DECLARATION).encode() if insertions else source


def _marks_of(call: SgNode, site: Site) -> Iterator[_Insertion]:
    arguments, callee = call.field("arguments"), callee_of(call)
    if not (arguments and callee) or arguments.kind() != "arguments" or callee.kind() == "import":
        return
    last = [child for child in arguments.children() if child.kind() != "comment"][-2]
    comma, id = "" if last.kind() in ("(", ",") else ", ", json.dumps(site.id)
    start, end = _start_of(call), _whole_chain(call).range().end.index
    yield start, -end, f"{_MARKS}().leave({id}, "
    yield arguments.range().end.index - 1, 0, f"{comma}...{_MARKS}().enter({id})"
    yield end, -1, ")"


def _start_of(call: SgNode) -> int:
    """The parser takes the `await` of `await ask<T>()` for a part of what is called."""
    first: SgNode | None = call
    while first and first.kind() in _LINKS:
        first = first.child(0)
    is_awaited = first and first.kind() == "await_expression"
    return (parts(first)[0] if is_awaited else call).range().start.index


def _whole_chain(call: SgNode) -> SgNode:
    """Brackets around the call in `a?.ask().text` would keep `?.` from skipping the rest."""
    link: SgNode | None = call
    while link and link.kind() in _LINKS:
        if any(child.kind() in ("optional_chain", "?.") for child in link.children()):
            start = call.range().start.index
            while (up := call.parent()) and up.kind() in _LINKS and up.range().start.index == start:
                call = up
            break
        link = link.child(0)
    return call
