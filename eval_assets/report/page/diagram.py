"""Laying out the architecture: each connected group in columns, with data flowing to the right.

This is Sugiyama's method. Edges that close a cycle are turned round, a long edge gets a lane in
each column that it crosses, and every box is drawn towards its neighbours.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import NamedTuple

from rich.cells import cell_len

from eval_assets.report.page.labels import labels_of

_LETTER_WIDTH = 7.4  # of the monospace font that names are set in
_LINE_HEIGHT = 15
_GUTTER = 40
_MARGIN = 12
_LANE = 7
_LONGEST_LANE = 12  # columns; a longer edge goes straight, which bounds the work
_SWEEPS = 4

Link = tuple[str, str]  # a dependency, and what depends on it


class Box(NamedTuple):
    """A component, with its name broken into lines."""

    name: str
    lines: list[str]
    x: int
    y: int
    width: int
    height: int


class Arrow(NamedTuple):
    """A dependency, as an SVG path."""

    start: str
    end: str
    path: str  # drawn from left to right
    loops: bool  # it points left


class Cluster(NamedTuple):
    """Components that dependencies join, laid out."""

    width: int
    height: int
    boxes: list[Box]
    edges: list[Arrow]


@dataclass(eq=False)
class _Slot:
    """A component's place in its column, or a lane's."""

    column: int
    height: int  # with the space around it
    y: float = 0  # of its middle
    before: list["_Slot"] = field(default_factory=list)
    after: list["_Slot"] = field(default_factory=list)


def lay_out(depends_on: Mapping[str, Sequence[str]], box_height: int) -> list[Cluster]:
    """The largest group first."""
    needs = {name: [o for o in dict.fromkeys(on) if o != name] for name, on in depends_on.items()}
    order = _dependencies_first(needs)
    groups = sorted(_connected(order, needs), key=len, reverse=True)
    labels = labels_of(order)
    return [
        _group(
            {name: labels[name] for name in names},
            [(other, name) for name in names for other in needs[name]],
            box_height,
        )
        for names in groups
    ]


def _dependencies_first(needs: Mapping[str, list[str]]) -> list[str]:
    """Depth first from what nothing depends on, so that only edges in a cycle run backwards."""
    needed = {other for others in needs.values() for other in others}
    order: list[str] = []
    seen: set[str] = set()
    stack = [("", iter(sorted(needs, key=needed.__contains__)))]
    while stack:
        following = next((name for name in stack[-1][1] if name not in seen), None)
        if following is None:
            order.append(stack.pop()[0])
        else:
            seen.add(following)
            stack.append((following, iter(needs[following])))
    return order[:-1]


def _connected(order: list[str], needs: Mapping[str, list[str]]) -> Iterator[list[str]]:
    group_of = {name: {name} for name in order}
    for name, others in needs.items():
        for other in others:
            small, large = sorted((group_of[name], group_of[other]), key=len)
            if small is not large:
                large |= small
                group_of.update(dict.fromkeys(small, large))
    place = {name: index for index, name in enumerate(order)}
    for group in {id(group): group for group in group_of.values()}.values():
        yield sorted(group, key=place.__getitem__)


def _columns(names: list[str], links: list[Link]) -> dict[str, int]:
    place = {name: index for index, name in enumerate(names)}
    later: dict[str, list[str]] = defaultdict(list)
    for link in links:
        first, second = sorted(link, key=place.__getitem__)
        later[first].append(second)
    column = dict.fromkeys(names, 0)
    for name in names:
        for other in later[name]:
            column[other] = max(column[other], column[name] + 1)
    for name in reversed(names):  # each sits just before its first user, which shortens edges
        column[name] = min((column[other] - 1 for other in later[name]), default=column[name])
    return column


def _group(labels: dict[str, list[str]], links: list[Link], box_height: int) -> Cluster:
    heights = {name: box_height + _LINE_HEIGHT * (len(lines) - 1) for name, lines in labels.items()}
    slots = {
        name: _Slot(column, heights[name] + box_height // 3)
        for name, column in _columns(list(labels), links).items()
    }
    lanes: dict[tuple[_Slot, int], _Slot] = {}  # the edges that leave a box share its lanes
    routes = []
    for link in links:
        left, right = sorted((slots[name] for name in link), key=lambda slot: slot.column)
        crossed = range(left.column + 1, right.column)
        between = crossed if len(crossed) <= _LONGEST_LANE else ()
        route = [left, *(lanes.setdefault((left, c), _Slot(c, _LANE)) for c in between), right]
        for first, second in pairwise(route):
            first.after.append(second)
            second.before.append(first)
        routes.append(route)
    height = _arrange([*slots.values(), *lanes.values()])

    widths = [0] * (1 + max(slot.column for slot in slots.values()))
    for name, slot in slots.items():
        letters = max(map(cell_len, labels[name]))
        least = 150 if box_height > 30 else 0  # a tall box has a second line
        widths[slot.column] = max(widths[slot.column], least, round(letters * _LETTER_WIDTH) + 42)
    lefts = list(accumulate((width + _GUTTER for width in widths), initial=_MARGIN))
    boxes = [
        Box(name, labels[name], lefts[s.column], round(s.y - tall / 2), widths[s.column], tall)
        for (name, s), tall in zip(slots.items(), heights.values(), strict=True)
    ]
    edges = []
    for (start, end), route in zip(links, routes, strict=True):
        loops = route[0] is not slots[start]
        shift = box_height // 4 if loops else 0  # clear of the edge that goes the other way
        stops = [
            (lefts[s.column], widths[s.column], round(s.y) + (2 if s.height == _LANE else shift))
            for s in route
        ]
        edges.append(Arrow(start, end, _path(stops), loops))
    return Cluster(lefts[-1] - _GUTTER + _MARGIN, height, boxes, edges)


def _arrange(slots: list[_Slot]) -> int:
    """Set each slot's `y`, and give the height of the whole."""
    by_column: dict[int, list[_Slot]] = defaultdict(list)
    for slot in slots:
        by_column[slot.column].append(slot)
    columns = [by_column[index] for index in sorted(by_column)]
    for column in columns:
        _settle(column, [[] for _ in column])
    for _ in range(_SWEEPS):
        for column in columns[1:]:
            _settle(column, [slot.before or slot.after for slot in column])
        for column in reversed(columns[:-1]):
            _settle(column, [slot.after or slot.before for slot in column])
    top = min(slot.y - slot.height / 2 for slot in slots) - _MARGIN / 2
    for slot in slots:
        slot.y -= top
    return round(max(slot.y + slot.height / 2 for slot in slots) + _MARGIN / 2)


def _settle(column: list[_Slot], neighbours: list[list[_Slot]]) -> None:
    """Move each slot as near to its neighbours' mean as it can get without an overlap."""
    for slot, near in zip(column, neighbours, strict=True):
        slot.y = sum(other.y for other in near) / len(near) if near else slot.y
    column.sort(key=lambda slot: slot.y)
    offsets = [0.0, *accumulate((a.height + b.height) / 2 for a, b in pairwise(column))]
    # Pool adjacent violators: slots that would overlap move as one block.
    blocks: list[tuple[float, int]] = []
    for slot, offset in zip(column, offsets, strict=True):
        start, count = slot.y - offset, 1
        while blocks and blocks[-1][0] >= start:
            other, size = blocks.pop()
            start, count = (start * count + other * size) / (count + size), count + size
        blocks.append((start, count))
    starts = (start for start, count in blocks for _ in range(count))
    for slot, start, offset in zip(column, starts, offsets, strict=True):
        slot.y = start + offset


def _path(stops: list[tuple[int, int, int]]) -> str:
    """Each stop is a left side, a width and a height at which the edge passes."""
    steps = [f"M{stops[0][0] + stops[0][1]} {stops[0][2]}"]
    for (left, width, y), (next_left, _, next_y) in pairwise(stops):
        middle = (left + width + next_left) // 2
        steps.append(f"H{left + width + 4}C{middle} {y} {middle} {next_y} {next_left - 7} {next_y}")
    return "".join(steps) + f"H{stops[-1][0]}"
