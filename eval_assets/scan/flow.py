"""What each call turns out to call, as values arrive, and what that call gives back."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from eval_assets.scan.imports import ModuleIndex
from eval_assets.scan.libraries import Effect
from eval_assets.scan.objects import LibraryObjects
from eval_assets.scan.program import (
    Attribute,
    Call,
    Class,
    Function,
    Instance,
    Invocation,
    ItemWrite,
    Keyed,
    Made,
    Manner,
    Method,
    Module,
    ObjectLiteral,
    Parameter,
    Result,
    Slot,
    Super,
    Symbol,
    Text,
    Unpack,
    Value,
)
from eval_assets.scan.propagation import Propagation


class Edge(NamedTuple):
    """A call, and one function that it can run."""

    call: Call
    function: Function
    receiver: Instance | Super | None


class Flow(Propagation):
    """The program once its values have settled."""

    def __init__(
        self, modules: Sequence[Module], index: ModuleIndex, objects: LibraryObjects
    ) -> None:
        self.edges: list[Edge] = []
        self.model_calls: dict[Call, None] = {}
        self.retrievals: list[Call] = []
        self.definitions: list[Call] = []
        """Calls that make an agent."""
        self.ran: set[tuple[Call, Made]] = set()
        """Each call that runs a library's object, with that object."""
        self._opened: set[tuple[Call, ObjectLiteral]] = set()
        self.modules = modules
        super().__init__(modules, index, objects)

    def _call(self, call: Call, callee: Value) -> None:
        if type(callee) is Method:
            self._enter(call, callee.function, callee.receiver)
            for kind in callee.receiver.of.kinds:  # A model's subclass is still a model.
                if (
                    kind.effects.get(self.objects.libraries.spelt(callee.function.name))
                    is Effect.MODEL
                ):
                    self._calls_model(call)
        elif type(callee) is Function:
            self._enter(call, callee, None)
        elif type(callee) is Class:
            self._construct(call, callee)
        elif type(callee) is Symbol:
            self._call_symbol(call, callee)
        elif type(callee) is Made:
            self._call_made(call, callee)
        elif type(callee) is Instance:
            members = self.hierarchy.members(callee, "__call__")
            for method in members.methods:
                self._enter(call, method.function, callee)
            for kind in members.kinds:
                self._call_made(call, self.objects.base_of(callee, kind))
            if not members.methods and not callee.exact:  # A class that was typed `type[Base]`.
                self.add(call, callee)

    def _enter(self, call: Call, function: Function, receiver: Instance | Super | None) -> None:
        if call.manner is Manner.CALL:
            self.edges.append(Edge(call, function, receiver))
        arguments = call.arguments
        if arguments and receiver and _passes_self(call, function):
            arguments = arguments[1:]
        if call.manner is not Manner.BIND and not function.returns.is_plain:
            self._take_result(call, arguments, function)
        # What tests pass in is often a fake, and says nothing about the application.
        if function.module.is_test or not call.scope.module.is_test:
            self._pass_arguments(call, arguments, function)

    def _take_result(self, call: Call, arguments: list[Slot | None], function: Function) -> None:
        self.connect(function.returns, call)
        for parameter, is_called in function.echoes:
            position = function.positional.index(parameter)
            given = arguments[position] if position < len(arguments) else None
            source = given or call.keywords.get(parameter.name) or parameter
            if is_called:
                self.watch(source, Result(call))
            else:
                self.connect(source, call)

    def _pass_arguments(self, call: Call, arguments: list[Slot | None], function: Function) -> None:
        for position, argument in enumerate(arguments):
            if argument:
                if position < len(function.positional):
                    self.connect(argument, function.positional[position])
                elif function.rest:
                    self.connect(argument, function.rest)
        for name, argument in call.keywords.items():
            if argument:
                parameter = function.names.get(name)
                if type(parameter) is Parameter:
                    self.connect(argument, parameter)
                elif name == "**":
                    self.watch(argument, Unpack(function))
                elif name != "*" and function.other_keywords:
                    self.watch(argument, ItemWrite(name, function.other_keywords))

    def _construct(self, call: Call, defined: Class) -> None:
        instance = defined.instance
        self.add(call, instance)
        if any(kind.agent for kind in defined.kinds):
            self.definitions.append(call)
        initializers = self.hierarchy.members(instance, "__init__").methods
        for method in initializers + self.hierarchy.members(instance, "__post_init__").methods:
            self._enter(call, method.function, instance)
        if call.scope.module.is_test and not defined.module.is_test:
            return
        # A dataclass or a pydantic model takes its fields as arguments.
        fields = [] if initializers else [n for base in defined.ancestry[::-1] for n in base.names]
        for name, argument in (*zip(fields, call.arguments, strict=False), *call.keywords.items()):
            if argument:
                self._store(instance, name, argument)

    def _call_symbol(self, call: Call, symbol: Symbol) -> None:
        if symbol.effect is Effect.MODEL:
            self._calls_model(call)
            self._run_agent_given(call)
        elif symbol.makes:
            if symbol.makes.paths or symbol.makes.agent:
                self._fill(call, self.objects.made(symbol.makes, call))
            if symbol.makes.request:
                self.add(call, Text.PAYLOAD)
            if symbol.makes.agent:
                self.definitions.append(call)
        elif self.objects.libraries.is_extra_package(symbol.dotted.partition(".")[0]):
            self.add(call, symbol)  # So that `Client().ask` is `Client.ask`.

    def _call_made(self, call: Call, made: Made) -> None:
        effect = made.kind.effects.get(made.path or "__call__")
        if effect is Effect.KEEP or call.manner is Manner.DECORATE:
            self._fill(call, made.whole or made)
            if made.subclass:
                self.add(call, made.subclass)
        elif effect in (Effect.GIVE, Effect.DEFINE):
            kind = self.objects.libraries.kinds[made.kind.gives[made.path]]
            self._fill(call, self.objects.made(kind, call))
            if effect is Effect.DEFINE:
                self.definitions.append(call)
        elif effect is Effect.RETRIEVE:
            self.retrievals.append(call)
        elif effect is not None:
            if effect is Effect.MODEL:
                self._calls_model(call)
            if made.kind.runner:
                self._run_agent_given(call)
            self._run(call, made.whole or made)

    def _run_agent_given(self, call: Call) -> None:
        named = (slot for key, slot in call.keywords.items() if key.endswith("agent"))
        for agent in filter(None, (*call.arguments[:1], *named)):
            self.watch(agent, Invocation(call))

    def _calls_model(self, call: Call) -> None:
        if call.manner is Manner.CALL:
            self.model_calls[call] = None

    def _fill(self, call: Call, made: Made) -> None:
        self.add(call, made)
        if made.contents:
            for part in call.given():
                self.connect(part, made.contents)

    def _run(self, call: Call, made: Made) -> None:
        """Runs what a library object holds, and the methods that its subclass gives it."""
        if (call, made) in self.ran:
            return
        self.ran.add((call, made))
        if made.contents:
            self.watch(made.contents, Invocation(call))
        if made.subclass:
            for name in self._hooks(made.subclass, made.kind.hooks):
                for method in self.hierarchy.members(made.subclass, name).methods:
                    self._enter(call, method.function, made.subclass)

    def _hooks(self, instance: Instance, patterns: list[str]) -> list[str]:
        exact = [pattern for pattern in patterns if "*" not in pattern]
        if len(exact) == len(patterns):
            return exact
        names = self._names_on(instance, "")
        return [name for name in names if any(fnmatchcase(name, hook) for hook in patterns)]

    def _run_part(self, call: Call, part: Value) -> None:
        if call.manner is not Manner.CALL:
            return
        if isinstance(part, Keyed):
            self._run_part(call, part.value)
        elif isinstance(part, ObjectLiteral):
            if (call, part) not in self._opened:
                self._opened.add((call, part))
                for slot in (*part.fields.values(), *part.spreads):
                    self.watch(slot, Invocation(call))
        elif isinstance(part, Function):
            self.edges.append(Edge(call, part, None))
        elif isinstance(part, Method):
            self.edges.append(Edge(call, part.function, part.receiver))
        elif isinstance(part, Instance):
            for method in self.hierarchy.members(part, "__call__").methods:
                self.edges.append(Edge(call, method.function, part))
            for kind in part.of.kinds:
                self._run_part(call, self.objects.base_of(part, kind))
        elif isinstance(part, Made):
            if Effect.MODEL in part.kind.effects.values():
                self._calls_model(call)
            self._run(call, part.whole or part)


def _passes_self(call: Call, function: Function) -> bool:
    """Whether this is `Base.method(self, ...)`."""
    first, callee = call.arguments[0], call.callee
    return (
        function.takes_self
        and first is not None
        and first.name == "self"
        and isinstance(callee, Attribute)
        and callee.owner.name[:1].isupper()
    )
