"""What names suggest about the slots that value flow left empty.

Objects often arrive from where no analysis can follow: an untyped parameter that a framework
fills, a session's state, a class loaded by name. Giving up there would hide model calls.
"""

import re
from collections import defaultdict
from collections.abc import Sequence, Set
from functools import cache

from eval_assets.scan import idioms
from eval_assets.scan.flow import Flow
from eval_assets.scan.libraries import Effect, Guess, LibraryKind, matcher
from eval_assets.scan.program import (
    SELF,
    Annotation,
    Attribute,
    Call,
    Class,
    Imported,
    Made,
    Module,
    Parameter,
    Scope,
    Slot,
    Symbol,
    name_of,
)

MAX_CANDIDATES = 50
MAX_UNRELATED_CLASSES = 3
FOREIGN_STEPS = 5
_OWN_MEMBERS = frozenset({Symbol, Made, Module, Class})  # values whose members are all known
_OTHER_MEDIA = re.compile(r"embed|rerank|(gen\w*|create|edit)_?image|image_?gen|tts|speech", re.I)


def guess_the_rest(flow: Flow, builtin_methods: Set[str]) -> None:
    """Fills empty slots by their names, and lets the values settle again."""
    _guess_fields(flow.modules, flow)
    flow.settle()
    guesser = _Guesser(flow, builtin_methods)
    for module in flow.modules:
        guesser.guess_in(module)
    flow.settle()


def is_for_other_media(scope: Scope) -> bool:
    """Embeddings and images share clients and request shapes with text."""
    return bool(_OTHER_MEDIA.search(f"{scope.module.name}.{scope.qualified_name}"))


def _guess_fields(modules: Sequence[Module], flow: Flow) -> None:
    """What one function stores as `state.agent` is what another reads as `state["agent"]`."""
    stored: dict[tuple[str, str], Slot] = defaultdict(Slot)
    for module in modules:
        for owner, store in () if module.is_test else module.stores:
            flow.connect(store.source, stored[name_of(owner), store.name])
    names = {name for _, name in stored}
    for module in modules:
        for attribute in module.attributes:
            if attribute.name in names and not attribute.values:
                source = stored.get((name_of(attribute.owner), attribute.name))
                if source:
                    flow.connect(source, attribute)


def _from_other_libraries(module: Module, flow: Flow) -> set[Slot]:
    """The slots near an import of a library that calls no model: `client = httpx.Client()`."""
    layer = [
        statement.slot
        for statement, source in flow.index.sources(module)
        if statement.slot
        and not (source or statement.slot.values or statement.module.startswith("typing"))
    ]
    found = set(layer)
    for _ in range(FOREIGN_STEPS):
        onward: list[Slot] = []
        for slot in layer:
            onward += (slot.attributes or {}).values()
            onward += (target for target in slot.flows if type(target) is not Parameter)
            onward += (use for use in slot.uses if type(use) is Call)
            onward += (use.target for use in slot.uses if type(use) is Annotation)
        layer = [slot for slot in set(onward) - found if not slot.values]
        found.update(layer)
    return found


class _Guesser:
    def __init__(self, flow: Flow, builtin_methods: Set[str]) -> None:
        self.flow, self.builtin_methods = flow, builtin_methods
        self.libraries = flow.objects.libraries
        self.makers: dict[tuple[str, Effect], Made] = {}
        self.applications = flow.index.applications()
        bare = (rule for _, rule in self.libraries.guesses_for("__call__") if not rule.keywords)
        is_named = matcher(*(name for rule in bare for name in rule.receivers))
        named = (rule.keywords for _, rule in self.libraries.guesses_for("__call__"))
        keywords = frozenset[str]().union(*named)
        self.is_telling_keyword = cache(lambda name: self.libraries.spelt(name) in keywords)
        self.is_callable_name = cache(lambda name: is_named(self.libraries.spelt(name)))
        self.classes_for = cache(self._classes_for)
        self.foreign = cache(lambda module: _from_other_libraries(module, flow))

    def guess_in(self, module: Module) -> None:
        rules_for, defining = self.libraries.guesses_for, self.flow.hierarchy.defining
        for attribute in module.attributes:
            if rules_for(attribute.name) and _is_unexplained(attribute):
                self._guess_library(attribute.name, attribute.owner, attribute, attribute.scope)
            if attribute.name in defining and not attribute.values:
                self._guess_member(attribute, module)
        for call in module.calls:
            callee = call.callee
            may_fit = self.is_callable_name(callee.name) or (
                call.keywords and any(map(self.is_telling_keyword, call.keywords))
            )
            if may_fit and _is_unexplained(callee):
                self._guess_library("__call__", callee, callee, call.scope)
        if module.piped and any(self.flow.is_library(s.package) for s in module.imports):
            for operand in module.piped:
                if not operand.values and self._rule_for("|", operand, operand, module):
                    model = self.libraries.kinds["langchain model"]
                    self.flow.add(operand, self.flow.objects.made(model))

    def _guess_library(self, method: str, receiver: Slot, target: Slot, scope: Scope) -> None:
        rule = self._rule_for(method, receiver, target, scope.module)
        if rule is None or (rule.any_media and is_for_other_media(scope)):
            return
        made = rule.gives or rule.defines
        if made is None:
            self.flow.add(target, self.flow.objects.model_call)
            return
        effect = Effect.GIVE if rule.gives else Effect.DEFINE
        if (made, effect) not in self.makers:
            kind = LibraryKind("guess", {"make": effect}, gives={"make": made})
            self.makers[made, effect] = Made(kind, "make")
        self.flow.add(target, self.makers[made, effect])

    def _rule_for(self, method: str, receiver: Slot, target: Slot, module: Module) -> Guess | None:
        spelt = self.libraries.spelt
        for before, rule in self.libraries.guesses_for(method):
            owner = _owner_before(receiver, before)
            if owner is None:
                continue
            # `llm(...)` calls a model, and `LLM(...)` only makes one.
            name = spelt(owner.name) if method == "__call__" else spelt(name_of(owner)).lower()
            if not matcher(*rule.receivers)(name) or matcher(*rule.except_receivers)(name):
                continue
            if spelt(method) not in rule.methods and not before and not _is_called(target):
                continue  # A pattern fits too many plain fields, such as `llm.completion_tokens`.
            if rule.keywords and not any(
                type(use) is Call and any(spelt(key) in rule.keywords for key in use.keywords)
                for use in target.uses
            ):
                continue
            if not rule.imports or any(
                matcher(*rule.imports)(statement.package.partition(".")[0])
                for statement in module.imports
            ):
                return rule
        return None

    def _guess_member(self, attribute: Attribute, module: Module) -> None:
        owner, name = attribute.owner, attribute.name
        if owner.is_plain or owner.name in (*SELF, "cls", "super") or name.startswith("__"):
            return
        if not _OWN_MEMBERS.isdisjoint(map(type, owner.values)):
            return
        application = self.applications.get(attribute.scope.module)
        classes = self.classes_for(name, name_of(owner), _is_called(attribute), application)
        is_common = name in idioms.COMMON_METHODS or type(owner) is Imported
        for defined in () if classes and is_common and owner in self.foreign(module) else classes:
            self.flow.look_up(defined.any_instance, name, attribute)

    def _classes_for(
        self, member: str, receiver: str, is_called: bool, application: Module | None
    ) -> list[Class]:
        """The classes that `receiver.member` most likely belongs to."""
        candidates = [
            found
            for found in self.flow.hierarchy.defining[member]
            if self.applications.get(found.module) in (application, None)
        ]
        if member in self.builtin_methods or len(candidates) > MAX_CANDIDATES:
            return []
        wanted = receiver.replace("_", "").lower()
        named = [
            found
            for found in (candidates if len(wanted) > 2 else ())
            if any(base.name.lower().endswith(wanted) for base in found.ancestry)
            and (is_called or member in found.fields)
        ]
        if named or not is_called or member in idioms.COMMON_METHODS:
            return named
        candidates = [found for found in candidates if member in found.methods]
        families = {found.ancestry[-1] for found in candidates}
        return candidates if len(families) <= MAX_UNRELATED_CLASSES else []


def _is_unexplained(slot: Slot) -> bool:
    return not slot.values or all(
        type(value) is Symbol and not (value.effect or value.makes) for value in slot.values
    )


def _owner_before(slot: Slot, attributes: list[str]) -> Slot | None:
    """`client`, given `client.chat.completions` and the names that must end it."""
    for name in reversed(attributes):
        if slot.name != name:
            return None
        if isinstance(slot, Attribute):
            slot = slot.owner
    return slot


def _is_called(slot: Slot) -> bool:
    return any(type(use) is Call for use in slot.uses)
