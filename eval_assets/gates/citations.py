"""The nodes and edges that an answer over a knowledge graph cites."""

import re
from collections.abc import Iterator
from typing import Any

from eval_assets.core.cases import as_text
from eval_assets.core.outputs import MISSING, WrongShape, first_of
from eval_assets.gates.base import quoted

_PATH_KEY = re.compile(r"explanation_paths?")
_NODE_KEY = re.compile(r"(?:^|_)(?:nodes?|entity|entities|citations?)(?:_ids?)?$")
_EDGE_KEYS = (
    ("source", "from", "subject", "head", "src", "source_id"),
    ("relation", "rel", "predicate", "type", "edge", "label"),
    ("target", "to", "object", "tail", "dst", "target_id"),
)
_Edge = tuple[str, ...]


def stray_nodes(output: Any, allowed: list[str]) -> str | None:
    """What is wrong, if the output cites a node that is not allowed."""
    cited = [node for value in _under(output, _NODE_KEY) for node in _nodes(value)]
    cited += [node for edge in _all_edges(output) for node in (edge[0], edge[-1])]
    _refuse_unread(output, bool(cited))
    permitted = {node.strip() for node in allowed}
    strays = [node for node in dict.fromkeys(cited) if node not in permitted]
    return f"cites {quoted(*strays)}, not among the allowed nodes" if strays else None


def stray_edges(output: Any, allowed: list[str]) -> str | None:
    """What is wrong, if the output cites an edge that is not allowed."""
    cited = _all_edges(output)
    _refuse_unread(output, bool(cited))
    permitted = set(map(_split, allowed))
    strays = ["|".join(edge) for edge in dict.fromkeys(cited) if edge not in permitted]
    return f"follows {quoted(*strays)}, not among the allowed edges" if strays else None


def _refuse_unread(output: Any, cites: bool) -> None:
    """An output may cite nothing, but one whose citations we cannot find must not pass as such."""
    if cites or list(_under(output, _NODE_KEY)) or list(_under(output, _PATH_KEY)):
        return
    if output != [] and first_of(output, ["recommendations"]) != []:
        raise WrongShape("the output has no explanation_path, and no field of nodes or entities")


def _under(value: Any, key_pattern: re.Pattern[str]) -> Iterator[Any]:
    if isinstance(value, list):
        for item in value:
            yield from _under(item, key_pattern)
    elif isinstance(value, dict):
        for key, item in value.items():
            if key_pattern.search(str(key)):
                yield item
            yield from _under(item, key_pattern)


def _nodes(value: Any) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from _nodes(item)
    elif value is not None:
        name = first_of(value, ("id", "node_id", "node", "entity", "name"))
        yield as_text(value if name is MISSING else name).strip()


def _all_edges(output: Any) -> list[_Edge]:
    return [edge for path in _under(output, _PATH_KEY) for edge in _edges(path)]


def _edges(path: Any) -> Iterator[_Edge]:
    """Edges as objects or `a|rel|b`, or a walk of nodes and relations by turns."""
    if path is None:
        return
    if isinstance(path, list):
        if path and all(isinstance(step, str | int) and "|" not in str(step) for step in path):
            yield from _walk([str(step).strip() for step in path])
        else:
            for step in path:
                yield from _edges(step)
    elif isinstance(path, str):
        yield from _walk(list(_split(path)))
    else:
        parts = [first_of(path, keys) for keys in _EDGE_KEYS]
        if any(part is MISSING for part in parts):
            raise WrongShape(f"{quoted(path)} lacks a source, a relation or a target")
        yield tuple(as_text(part).strip() for part in parts)


def _walk(steps: list[str]) -> Iterator[_Edge]:
    if len(steps) < 3 or len(steps) % 2 == 0:
        raise WrongShape(f"{quoted('|'.join(steps))} is not source|relation|target")
    for start in range(0, len(steps) - 2, 2):
        yield tuple(steps[start : start + 3])


def _split(edge: str) -> _Edge:
    return tuple(part.strip() for part in edge.split("|"))
