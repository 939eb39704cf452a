"""Components' names as the diagram shows them: on up to two lines, and each unlike the others."""

import re
from collections.abc import Collection

from rich.cells import cell_len, chop_cells

from eval_assets.core.outputs import shared_start

LINE = 28  # columns of a monospace font, of which a Japanese character takes two
_KEPT = 10  # of the start of a name that is cut twice


def labels_of(names: Collection[str]) -> dict[str, list[str]]:
    """A name that is too long loses its middle, but never the part that tells it apart."""
    ordered = ["", *sorted(names), ""]
    labels = {}
    for before, name, after in zip(ordered, ordered[1:-1], ordered[2:], strict=False):
        shared = max(shared_start(name, other) for other in (before, after))
        labels[name] = _lines(name) or _cut(name, shared)
    return labels


def _lines(name: str) -> list[str] | None:
    if cell_len(name) > 2 * LINE:
        return None
    if cell_len(name) <= LINE:
        return [name]
    seams = [found.end() for found in re.finditer(r"[\W_]|[a-z](?=[A-Z])", name)]
    for places in (seams, range(len(name))):
        halves = ([name[:place], name[place:]] for place in places)
        best = min(halves, key=lambda lines: max(map(cell_len, lines)), default=None)
        if best and max(map(cell_len, best)) <= LINE:
            return best
    return None


def _cut(name: str, shared: int) -> list[str]:
    ending = chop_cells(name[::-1], LINE)[0][::-1]
    opening = chop_cells(name, LINE - 1)[0]
    if len(opening) <= shared < len(name) - len(ending):  # its neighbour differs in the middle
        opening = chop_cells(name, _KEPT)[0] + "…"
        opening += chop_cells(name[shared - 2 :], LINE - 1 - cell_len(opening))[0]
    return [f"{opening}…", ending]
