"""The calls that matter once values have settled: to a model, and from function to function."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from eval_assets.scan import idioms
from eval_assets.scan.flow import Edge, Flow
from eval_assets.scan.guesses import is_for_other_media
from eval_assets.scan.libraries import Effect, matcher
from eval_assets.scan.program import (
    Attribute,
    Call,
    Class,
    Extent,
    Function,
    Made,
    Manner,
    Method,
    Module,
    ObjectLiteral,
    Parameter,
    Scope,
    Slot,
    Symbol,
    Text,
    Value,
    spelling,
)


@dataclass(frozen=True, slots=True)
class ModelCall:
    """One call to a model."""

    scope: Scope
    extent: Extent
    name: str
    call: Call | None = None
    """None where a decorator turns the function into a call."""

    @property
    def line(self) -> int:
        return self.extent[0] if self.call else self.scope.line


def find_calls(modules: Sequence[Module], flow: Flow) -> tuple[list[ModelCall], list[Edge]]:
    """The calls to a model, and the calls between the project's functions."""
    to_model = dict(flow.model_calls)
    edges = [edge for edge in flow.edges if not (_only_forwards(edge.call) or _constructs(edge))]
    is_extra = matcher(*flow.objects.libraries.extra_calls)
    has_extras = bool(flow.objects.libraries.extra_calls)
    senders = flow.objects.libraries.senders
    for module in modules:
        for call in module.calls:
            if call.manner is not Manner.CALL:
                continue
            if has_extras and any(map(is_extra, _names_of(call))):
                to_model[call] = None
            given = []
            for slot in call.given() if call.keywords else call.arguments:
                if slot and slot.values:
                    given.append(slot)
            if call.callee.name.lstrip("_") in senders and _is_request_to_model(call, given):
                to_model[call] = None
            for value in _callbacks(call, given) if given else ():
                if isinstance(value, Function):
                    edges.append(Edge(call, value, None))
                elif isinstance(value, Method):
                    edges.append(Edge(call, value.function, value.receiver))
                else:
                    to_model[call] = None
    found = [ModelCall(call.scope, call.extent, spelling(call.callee), call) for call in to_model]
    return [*found, *_prompt_functions(modules)], edges


def _only_forwards(call: Call) -> bool:
    """Whether this is the `function(*args)` of a decorator or a retry helper.

    Such a helper runs whatever it is given. The call belongs to whoever gave it, or else every
    user of the helper would seem to reach a model.
    """
    return (
        type(call.callee) is Parameter
        and not call.arguments
        and call.keywords.keys() <= {"*", "**"}
    )


def _constructs(edge: Edge) -> bool:
    """Whether a slot holds both a class and its instance, and the call can only be the class's."""
    call = edge.call
    return (
        edge.function.name == "__call__"
        and edge.receiver is not None
        and len(call.arguments) + len(call.keywords.keys() - {"**"}) < edge.function.required
        and "*" not in call.keywords
        and any(type(value) is Class for value in call.callee.values)
    )


def _is_request_to_model(call: Call, given: list[Slot]) -> bool:
    if any(isinstance(value, Function) for value in call.callee.values):
        return False
    if call.callee.name == "post" and any(
        Function in map(type, a.values) for a in call.arguments if a
    ):
        return False  # It serves that address.
    client = [call.callee.owner] if isinstance(call.callee, Attribute) else []
    given = [*given, *(slot for outer in given for slot in _fields_in(outer))]
    if any(Text.ENDPOINT in slot.values for slot in (*given, *client)):
        return True
    if client and client[0].name in idioms.ANSWERS_A_REQUEST:
        return False
    return any(Text.PAYLOAD in slot.values for slot in given) and not is_for_other_media(call.scope)


def _fields_in(slot: Slot) -> list[Slot]:
    """The address and the body, where a request's options are an object."""
    records = (value for value in slot.values if isinstance(value, ObjectLiteral))
    return [r.fields[name] for r in records for name in ("url", "body", "data") if name in r.fields]


def _callbacks(call: Call, given: list[Slot]) -> Iterator[Value]:
    """The functions that a call hands to something that will run them."""
    if call.callee.name in idioms.NEVER_RUNS_ARGUMENTS:
        return
    for slot in given:
        if type(slot) is not Parameter:
            runnable = list(filter(_is_runnable, slot.values))
            if not call.callee.values:
                yield from (value for value in runnable if _is_named_by(value, slot))
            elif runnable and _is_run_by(call, slot):
                yield from runnable


def _is_runnable(value: Value) -> bool:
    if type(value) is Symbol:
        return value.effect is Effect.MODEL
    if type(value) is Made:
        return value.kind.effects.get(value.path) is Effect.MODEL
    return type(value) in (Function, Method)


def _is_named_by(value: Value, slot: Slot) -> bool:
    """Whether the slot is this very function, and not a container that has it somewhere."""
    function = value.function if isinstance(value, Method) else value
    return not isinstance(function, Function) or function.name == slot.name


def _is_run_by(call: Call, argument: Slot) -> bool:
    """Whether the function called goes on to call this argument, itself or through another."""
    functions = [v.function if isinstance(v, Method) else v for v in call.callee.values]
    own = {slot for f in functions if isinstance(f, Function) for slot in f.names.values()}
    queue = [slot for slot in argument.flows if type(slot) is Parameter and slot in own]
    for parameter in queue:
        if any(type(use) is Call and use.manner is Manner.CALL for use in parameter.uses):
            return True
        queue += [on for on in parameter.flows if type(on) is Parameter and on not in queue]
    return False


def _names_of(call: Call) -> Iterator[str]:
    """The call as it is written, and each ending of the dotted name of what it calls."""
    yield spelling(call.callee).replace("()", "")
    for callee in call.callee.values:
        function = callee.function if isinstance(callee, Method) else callee
        if isinstance(function, Function):
            place = function.module.path.with_suffix("").parts[1:]
            parts = [part for part in place if part not in ("__init__", "index")]
            parts += function.qualified_name.split(".")
            yield from (".".join(parts[start:]) for start in range(len(parts)))


def _prompt_functions(modules: Sequence[Module]) -> Iterator[ModelCall]:
    """Functions whose decorator turns them into a call to a model."""
    for module in modules:
        for function, decorator, extent in module.decorated:
            if any(isinstance(value, Symbol) and value.effect for value in decorator.values):
                yield ModelCall(function, extent, f"@{spelling(decorator)}")
