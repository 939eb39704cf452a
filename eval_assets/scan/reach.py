"""Which functions reach a model, and by which shortest chain of calls."""

from collections import defaultdict, deque
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass

from eval_assets.scan.calls import ModelCall
from eval_assets.scan.classes import Hierarchy
from eval_assets.scan.findings import GraphNode, Hop, Site
from eval_assets.scan.flow import Edge
from eval_assets.scan.program import (
    SELF,
    Attribute,
    Class,
    Function,
    Instance,
    Method,
    Module,
    Parameter,
    Scope,
)

# A function, with the exact object that it runs on where that is known. Without the object, a
# base class's `run` would reach a model for all of its subclasses as soon as it did for one.
Visit = tuple[Scope, Instance | None]


@dataclass(frozen=True, slots=True)
class ChainLink:
    """One hop, and the rest of the way to a model."""

    hop: Hop
    then: "ChainLink | None"
    length: int

    def chain(self) -> list[Hop]:
        hops, step = [self.hop], self.then
        while step:
            hops.append(step.hop)
            step = step.then
        return hops


class Reach:
    """The call graph, as far as it leads to a model."""

    def __init__(
        self, model_calls: Sequence[ModelCall], edges: Sequence[Edge], hierarchy: Hierarchy
    ) -> None:
        self._hierarchy = hierarchy
        direct: dict[Scope, ChainLink] = {}
        for call in sorted(model_calls, key=lambda call: call.line):
            hop = Hop(call.scope.module.path, call.line, call.name)
            direct.setdefault(call.scope, ChainLink(hop, None, 1))
        edges = self.edges = _without_generic_helpers(edges, _leading_to(direct, edges))
        leading = _leading_to(direct, edges)
        heirs = _inherited(leading)
        callers = self._callers = self._callers_by_visit(leading, heirs)
        steps: dict[Visit, ChainLink] = {(scope, None): step for scope, step in direct.items()}
        steps |= {visit: direct[visit[0]] for visit in (*callers, *heirs) if visit[0] in direct}
        self.calls: dict[Module, set[Module]] = defaultdict(set)
        queue = deque(steps)
        while queue:
            visit = queue.popleft()
            for caller, edge in callers.get(visit, ()):
                module = caller[0].module
                if caller[1] is None and edge.function.module is not module:
                    self.calls[module].add(edge.function.module)
                if caller not in steps:
                    hop = Hop(module.path, edge.call.line, edge.function.qualified_name)
                    steps[caller] = ChainLink(hop, steps[visit], steps[visit].length + 1)
                    queue.append(caller)
        self.steps = {scope: step for (scope, receiver), step in steps.items() if receiver is None}
        self.heirs = {heir.of for scope, heir in heirs if heir and (scope, heir) in steps}
        """The classes that reach a model through a method that they inherit."""

    def graph(self, sites: Mapping[Scope, list[Site]]) -> list[GraphNode]:
        """The same calls as plain data, with each function's sites."""
        calls: dict[Visit, set[tuple[int, Visit]]] = {(scope, None): set() for scope in sites}
        for callee, callers in self._callers.items():
            calls.setdefault(callee, set())
            for caller, edge in callers:
                calls.setdefault(caller, set()).add((edge.call.line, callee))
        number = {visit: position for position, visit in enumerate(calls)}
        return [
            GraphNode(
                scope.module.path,
                scope.qualified_name,
                receiver.of.qualified_name if receiver else None,
                [site.id for site in sites.get(scope, ())],
                sorted((line, number[callee]) for line, callee in made),
            )
            for (scope, receiver), made in calls.items()
        ]

    def _callers_by_visit(
        self, edges_from: dict[Scope, list[Edge]], heirs: list[Visit]
    ) -> dict[Visit, list[tuple[Visit, Edge]]]:
        callers: dict[Visit, list[tuple[Visit, Edge]]] = defaultdict(list)
        queue: list[Visit] = [(scope, None) for scope in edges_from]
        queue += heirs
        seen = set(queue)
        for visit in queue:
            scope, running_on = visit
            for edge in edges_from.get(scope, ()):
                receiver = edge.receiver
                exact = receiver if isinstance(receiver, Instance) and receiver.exact else None
                if running_on and _is_on_self(edge):
                    if not self._dispatches_to(running_on, edge):
                        continue
                    exact = running_on
                target = (edge.function, exact)
                if target not in seen:
                    seen.add(target)
                    queue.append(target)
                callers[target].append((visit, edge))
        return callers

    def _dispatches_to(self, instance: Instance, edge: Edge) -> bool:
        if not isinstance(edge.receiver, Instance):  # A call through `super()`.
            return True
        methods = self._hierarchy.members(instance, edge.function.name).methods
        return any(method.function is edge.function for method in methods)


def _is_on_self(edge: Edge) -> bool:
    callee = edge.call.callee
    return (
        isinstance(callee, Attribute)
        and (callee.owner.name in SELF or callee.owner.name == "super")
        and callee.name == edge.function.name
        and edge.receiver is not None
        and edge.receiver.of in edge.call.scope.lineage()
    )


def _without_generic_helpers(edges: Sequence[Edge], leading: Container[Scope]) -> list[Edge]:
    """Drops the calls that a helper makes to its parameter, when most of them reach no model."""

    def is_generic(callee: Parameter) -> bool:
        given = [v.function if isinstance(v, Method) else v for v in callee.values]
        reaching = [function in leading for function in given if isinstance(function, Function)]
        return 2 * sum(reaching) < len(reaching)

    return [
        edge
        for edge in edges
        if edge.function in leading
        and not (isinstance(edge.call.callee, Parameter) and is_generic(edge.call.callee))
    ]


def _inherited(functions: Iterable[Scope]) -> list[Visit]:
    return [
        (function, heir.instance)
        for function in functions
        if isinstance(function.parent, Class)
        for heir in function.parent.descendants
        if function.name not in heir.methods and function.parent in heir.ancestry
    ]


def _leading_to(direct: Iterable[Scope], edges: Sequence[Edge]) -> dict[Scope, list[Edge]]:
    """The edges that can lead to a model at all, by caller."""
    into: dict[Scope, list[Edge]] = defaultdict(list)
    for edge in edges:
        into[edge.function].append(edge)
    leading: dict[Scope, list[Edge]] = {scope: [] for scope in direct}
    queue = list(leading)
    for scope in queue:
        for edge in into.get(scope, ()):
            caller = edge.call.scope
            if caller not in leading:
                leading[caller] = []
                queue.append(caller)
            leading[caller].append(edge)
    return leading
