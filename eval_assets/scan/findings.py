"""What a scan returns: plain data, with no reference to the analysis behind it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

CallsModel = Literal["direct", "indirect", "defines", "none", "unreadable"]
SiteKind = Literal["call", "wrapper", "agent"]


class Hop(msgspec.Struct, frozen=True):
    """One call on the way to a model: where it is made, and the name of what it calls."""

    path: Path
    line: int
    name: str


class ScannedFunction(msgspec.Struct, frozen=True):
    """A function or a class, named as within its module: `answer`, or `Support.answer`."""

    name: str
    line: int
    direct: bool = False
    """Whether its own body calls a model."""
    is_step: bool = False
    """Whether it is, or makes, a node of a graph or a step of a workflow."""
    is_exported: bool = True


class ScannedModule(msgspec.Struct, frozen=True, kw_only=True):
    """One file, and how it reaches a model."""

    path: Path
    calls_model: CallsModel
    line: int | None = None
    """The line of the call, of the definition for `defines`, or of the syntax error."""
    chain: list[Hop] = []
    """The shortest way to a model. The first hop is in this module; the last is the model call."""
    error: str | None = None
    is_test: bool = False
    holds_prompt: bool = False
    """Whether it has wording that is not a docstring, a log line or an error."""
    imports: list[Path] = []
    """The project's modules that it imports, with re-exports followed to where they are defined."""
    calls: list[Path] = []
    """The other modules whose functions it calls, one hop away, on the way to a model."""
    functions: list[ScannedFunction] = []
    """Its functions that reach a model. A nested one is listed as the function around it."""
    retrievers: list[ScannedFunction] = []
    tools: list[ScannedFunction] = []
    names: list[str] = []
    """What it binds at its top, with `*` if it takes in all that another module has."""

    def may_define(self, dotted: str) -> bool:
        """Whether it binds the name. A method may be inherited, so its class is enough."""
        return bool(self.error or {dotted.partition(".")[0], "*"}.intersection(self.names))


class CallSpan(NamedTuple):
    """Lines count from 1, and columns in UTF-8 bytes from 0. The end column is exclusive."""

    line: int
    column: int
    end_line: int
    end_column: int


class Tool(msgspec.Struct, frozen=True, order=True):
    """A function or a class of the project that an agent may call."""

    path: Path
    name: str


class Tie(IntEnum):
    """How surely a statement goes into a request. A site stands for those whose tie is no surer."""

    BY_TYPE = 0
    """It is wording in the class that a parameter is said to have."""
    IF_WORDED = 1
    """It lies behind a function with no wording, most of which has nothing to do with a prompt."""
    IF_NAMED = 2
    """The same, but a key is looked up in what that function returns: `get_settings().model`."""
    UNLIKELY = 3
    """It stands beside the member or the entry that is asked for."""
    PERHAPS = 4
    """It is an entry, and the key is computed."""
    SURE = 5

    @property
    def is_near(self) -> bool:
        """Whether a statement counts without wording of its own."""
        return self >= Tie.UNLIKELY


class RequestCode(NamedTuple):
    """The statements that build a site's request, spelt out."""

    own: list[str]
    """Those of its own function, in order."""
    outside: dict[str, Tie]
    """The others, each after the name of its file and a slash."""
    names: dict[str, Path | None]
    """The project's own names in them, each with the file that defines it. A local has none."""
    locals: frozenset[str]
    """Those of the functions around it, whether they go in or not."""
    lines: list[tuple[Path, int, int]]
    """The first and the last of each statement."""


class Site(msgspec.Struct, frozen=True, kw_only=True):
    """A model call, a call to a shared wrapper, or the definition of an agent."""

    id: str
    """Unique in the scan. It holds no path and no line, so it survives a move."""
    digest: str
    """Of the call and of the statements that build its request, less comments and layout."""
    code: RequestCode
    kind: SiteKind
    path: Path
    span: CallSpan
    """The whole call expression."""
    function: str
    """As within its module: `Support.answer`. Empty at the top of the file."""
    name: str
    """What is called, as it is written, or an agent's name."""
    lazy: bool = False
    """Whether the request may leave only once the result is awaited, entered or iterated."""
    is_decorator: bool = False
    """Whether the span is a decorator, and calling `function` is what asks the model."""
    in_wrapper: bool = False
    """Whether it passes on the prompt of its function's callers, which are sites themselves."""
    has_prompt: bool = False
    """Whether wording of its own goes into the request."""
    runs: list[str] = []
    """The ids of the agents that this call can run, through handoffs too."""
    library: str | None = None
    """An agent's kind in the library description. None for a chain, a crew or a runner."""
    variable: str | None = None
    """The name that an agent is assigned to."""
    handoffs: list[str] = []
    """The ids of the agents that this one hands over to, or uses as tools."""
    tools: list[Tool] = []
    prompt_files: list[Path] = []
    """The files that a framework reads an agent's prompt from."""

    @property
    def line(self) -> int:
        """Where the call starts."""
        return self.span.line

    def belongs_to(self, name: str) -> bool:
        """Whether it is inside the function or class of that name, or is that variable's agent."""
        return name == self.variable or _is_inside(self.function, name)


class GraphNode(msgspec.Struct, frozen=True):
    """A function on the way to a site."""

    path: Path
    function: str
    runs_on: str | None
    """The class of the object that a method runs on, in the copy that is kept for that class."""
    sites: list[str]
    calls: list[tuple[int, int]]
    """The line of each call, and the position of its callee in the graph."""


class SourceScan(msgspec.Struct, frozen=True, dict=True):
    """Everything that a scan found."""

    modules: list[ScannedModule]
    unread: dict[str, int]
    """How many source files in other languages there are, by suffix."""
    sites: list[Site] = []
    """In order of path and line. Tests have none."""
    graph: list[GraphNode] = []

    def reachable(self, path: Path, name: str | None = None) -> dict[str, list[Hop]]:
        """The sites that a file can reach, by id, each with the shortest chain of calls to it.

        `name` narrows the start to a function, a class or an agent's variable. A chain ends with
        the site itself.
        """
        sites = self.by_id
        chains: dict[str, list[Hop]] = {}

        def arrive(site: Site, chain: list[Hop]) -> None:
            if site.id not in chains:
                chains[site.id] = [*chain, Hop(site.path, site.line, site.name)]
                for other in (*site.runs, *site.handoffs):
                    arrive(sites[other], chains[site.id])

        for site in self._sites_in.get(path, ()):
            if name is None or site.belongs_to(name):
                arrive(site, [])
        ways: dict[int, list[Hop]] = {
            position: []
            for position, node in self._nodes_in.get(path, ())
            if node.runs_on is None
            if name is None or _is_inside(node.function, name)
        }
        queue = list(ways)
        for position in queue:
            node = self.graph[position]
            for site_id in node.sites:
                arrive(sites[site_id], ways[position])
            for line, callee in node.calls:
                if callee not in ways:
                    hop = Hop(node.path, line, self.graph[callee].function)
                    ways[callee] = [*ways[position], hop]
                    queue.append(callee)
        return chains

    @cached_property
    def by_id(self) -> dict[str, Site]:
        """The sites."""
        return {site.id: site for site in self.sites}

    @cached_property
    def _sites_in(self) -> dict[Path, list[Site]]:
        by_file = defaultdict(list)
        for site in self.sites:
            by_file[site.path].append(site)
        return by_file

    @cached_property
    def _nodes_in(self) -> dict[Path, list[tuple[int, GraphNode]]]:
        by_file = defaultdict(list)
        for position, node in enumerate(self.graph):
            by_file[node.path].append((position, node))
        return by_file


def new_or_edited(before: Sequence[Site], after: Sequence[Site]) -> list[Site]:
    """The sites that ask what none asked before. A move is no change, and a copy is new."""
    left = Counter(site.digest for site in before)
    places = {(site.digest, site.path.name, site.function) for site in before}
    changed = set()
    # Those that stayed where they were are matched first.
    for site in sorted(after, key=lambda s: (s.digest, s.path.name, s.function) not in places):
        left[site.digest] -= 1
        if left[site.digest] < 0:
            changed.add(site.id)
    return [site for site in after if site.id in changed]


def _is_inside(function: str, name: str) -> bool:
    return function == name or function.startswith(f"{name}.")
