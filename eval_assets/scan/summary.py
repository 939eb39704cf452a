"""Sums up what the analysis found, for one module at a time."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator

from eval_assets.scan.findings import CallsModel, ScannedFunction, ScannedModule
from eval_assets.scan.flow import Flow
from eval_assets.scan.libraries import Effect
from eval_assets.scan.program import Call, Function, Method, Module, Scope, spelling
from eval_assets.scan.reach import Reach


class Summaries:
    """Turns a module into plain data."""

    def __init__(self, flow: Flow, reach: Reach) -> None:
        self._flow, self._reach = flow, reach
        self._reaching = _by_module(reach.steps)
        self._retrieving = _by_module(call.scope for call in flow.retrievals)
        held = (v.function if isinstance(v, Method) else v for v in flow.objects.steps())
        self._steps = {_outermost(step) for step in held if isinstance(step, Function)}
        self._definitions: dict[Module, list[Call]] = defaultdict(list)
        for call in flow.definitions:
            self._definitions[call.scope.module].append(call)

    def of(self, module: Module) -> ScannedModule:
        steps = self._reach.steps
        reaching = self._reaching[module]
        nearest = min(
            (steps[scope] for scope in reaching),
            key=lambda step: (step.length, step.hop.line),
            default=None,
        )
        line = min(self._lines_of_definitions(module), default=None)
        calls_model: CallsModel = "defines" if line else "none"
        if nearest:
            calls_model, line = "indirect" if nearest.then else "direct", nearest.hop.line
        return ScannedModule(
            path=module.path,
            calls_model=calls_model,
            line=line,
            chain=nearest.chain() if nearest else [],
            is_test=module.is_test,
            holds_prompt=bool(module.wording),
            imports=self._flow.index.imported_files(module),
            calls=sorted(called.path for called in self._reach.calls[module]),
            functions=_listed(reaching, [s for s in reaching if not steps[s].then], self._steps),
            retrievers=_listed(self._retrievers(module)),
            tools=_listed(self._tools(module)),
            names=[
                *(name for name in module.names if name not in module.undefined),
                *{statement.name for statement in module.imports if statement.name == "*"},
            ],
        )

    def _lines_of_definitions(self, module: Module) -> Iterator[int]:
        """Agents that are made here, and subclasses that give an inherited call its prompt."""
        yield from (call.line for call in self._definitions[module])
        for defined in self._reach.heirs.intersection(module.classes):
            if any("prompt" in name.lower() for name in defined.names):
                yield defined.line

    def _retrievers(self, module: Module) -> list[Scope]:
        subclasses = [
            defined
            for defined in module.classes
            if any(Effect.RETRIEVE in kind.effects.values() for kind in defined.kinds)
        ]
        return [*self._retrieving[module], *subclasses]

    def _tools(self, module: Module) -> list[Scope]:
        is_tool = self._flow.objects.libraries.is_tool_decorator
        return [
            *(function for function, named, _ in module.decorated if is_tool(spelling(named))),
            *(defined for defined in module.classes if any(kind.tool for kind in defined.kinds)),
        ]


def _by_module(scopes: Iterable[Scope]) -> dict[Module, list[Scope]]:
    grouped = defaultdict(list)
    for scope in scopes:
        grouped[scope.module].append(scope)
    return grouped


def _outermost(scope: Scope) -> Scope:
    """The function around a nested one, since only that can be imported."""
    return next((outer for outer in scope.lineage() if isinstance(outer, Function)), scope)


def _is_exported(scope: Scope) -> bool:
    exported = scope.module.exported
    return exported is None or scope.qualified_name.partition(".")[0] in exported


def _listed(
    scopes: list[Scope], direct: Iterable[Scope] = (), steps: Container[Scope] = ()
) -> list[ScannedFunction]:
    if not scopes:
        return []
    calling = set(map(_outermost, direct))
    found = {
        ScannedFunction(
            scope.qualified_name, scope.line, scope in calling, scope in steps, _is_exported(scope)
        )
        for scope in map(_outermost, scopes)
        if scope.parent and scope.name != "<lambda>"
    }
    return sorted(found, key=lambda function: (function.line, function.name))
