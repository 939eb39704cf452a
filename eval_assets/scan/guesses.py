"""What names suggest about the slots that value flow left empty.

Objects often arrive from where no analysis can follow: an untyped parameter that a framework
fills, a session's state, a class loaded by name. Giving up there would hide model calls.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache

from eval_assets.scan import idioms
from eval_assets.scan.flow import Flow
from eval_assets.scan.libraries import Effect, Guess, Kind, matcher
from eval_assets.scan.program import (
    Attribute,
    Call,
    Class,
    Imported,
    Instance,
    Made,
    Module,
    Scope,
    Slot,
    Symbol,
    root_of,
)

MAX_UNRELATED_CLASSES = 3
_OTHER_MEDIA = re.compile(r"embed|rerank|(gen\w*|create|edit)_?image|image_?gen|tts|speech", re.I)


def guess_the_rest(modules: Sequence[Module], flow: Flow) -> None:
    _guess_fields(modules, flow)
    flow.settle()
    guesser = _Guesser(flow)
    for module in modules:
        guesser.guess_in(module)
    flow.settle()


def is_for_other_media(scope: Scope) -> bool:
    """Embeddings and images share clients and request shapes with text."""
    return bool(_OTHER_MEDIA.search(f"{scope.module.name}.{scope.qualified_name}"))


def _guess_fields(modules: Sequence[Module], flow: Flow) -> None:
    """What was stored as `something.agent` is what is read as `something_else.agent`."""
    stored: dict[str, Slot] = defaultdict(Slot)
    for module in modules:
        for owner, store in () if module.is_test else module.stores:
            if not any(isinstance(value, Module) for value in owner.values):
                flow.connect(store.source, stored[store.name])
    for name, argument in flow.stray_keywords:
        flow.connect(argument, stored[name])
    for module in modules:
        for attribute in module.attributes:
            if attribute.name in stored and not attribute.values and not _is_called(attribute):
                flow.connect(stored[attribute.name], attribute)
        for call in module.calls:  # `state.get("agent")` bears the key's name.
            if call.name in stored and not call.values:
                flow.connect(stored[call.name], call)


class _Guesser:
    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.libraries = flow.objects.libraries
        self.makers: dict[str, Made] = {}
        self.classes_for = cache(self._classes_for)

    def guess_in(self, module: Module) -> None:
        rules, defining = self.libraries.guesses, self.flow.hierarchy.defining
        for attribute in module.attributes:
            if not attribute.values:
                if attribute.name in rules:
                    self._guess_library(attribute.name, attribute.owner, attribute, attribute.scope)
                if attribute.name in defining:
                    self._guess_member(attribute)
        for call in module.calls:
            if not call.callee.values and type(root_of(call.callee)) is not Imported:
                self._guess_library("__call__", call.callee, call.callee, call.scope)
        if any(self.flow.is_library(statement.module) for statement in module.imports):
            for operand in module.piped:
                if not operand.values and self._rule_for("|", operand, operand, module):
                    model = self.libraries.kinds["langchain model"]
                    self.flow.add(operand, self.flow.objects.made(model))

    def _guess_library(self, method: str, receiver: Slot, target: Slot, scope: Scope) -> None:
        rule = self._rule_for(method, receiver, target, scope.module)
        if rule is None or is_for_other_media(scope):
            return
        if rule.gives and rule.gives not in self.makers:
            kind = Kind("guess", {"make": Effect.GIVE}, gives={"make": rule.gives})
            self.makers[rule.gives] = Made(kind, "make")
        guessed = self.makers[rule.gives] if rule.gives else self.flow.objects.model_call
        self.flow.add(target, guessed)

    def _rule_for(self, method: str, receiver: Slot, target: Slot, module: Module) -> Guess | None:
        for before, rule in self.libraries.guesses.get(method, ()):
            owner = _owner_before(receiver, before)
            if owner is None:
                continue
            name = (_name_of(owner) if method != "__call__" else owner.name).lower()
            if not _matcher(*rule.receivers)(name) or _matcher(*rule.except_receivers)(name):
                continue
            if rule.keywords and not any(
                type(use) is Call and not use.keywords.keys().isdisjoint(rule.keywords)
                for use in target.uses
            ):
                continue
            if not rule.imports or any(
                _matcher(*rule.imports)(statement.module.partition(".")[0])
                for statement in module.imports
            ):
                return rule
        return None

    def _guess_member(self, attribute: Attribute) -> None:
        owner = attribute.owner
        if type(owner) is Imported and not owner.values:  # From a library that calls no model.
            return
        if owner.name in ("self", "cls", "super") or attribute.name.startswith("__"):
            return
        if any(isinstance(value, Symbol | Made | Module | Class) for value in owner.values):
            return
        # An object of a known class that lacks the name may still be a stand-in for another.
        known = any(isinstance(value, Instance) for value in owner.values)
        if known and not _is_called(attribute):
            return
        for defined in self.classes_for(attribute.name, _name_of(owner)):
            self.flow.look_up(defined.any_instance, attribute.name, attribute)

    def _classes_for(self, member: str, receiver: str) -> list[Class]:
        """The classes that `receiver.member` most likely belongs to."""
        candidates = self.flow.hierarchy.defining[member]
        if member in idioms.BUILTIN_METHODS or len(candidates) > 50:
            return []
        wanted = receiver.replace("_", "").lower()
        if len(wanted) > 2:
            named = [
                found
                for found in candidates
                if any(base.name.lower().endswith(wanted) for base in found.ancestry)
            ]
            if named:
                return named
        if member in idioms.COMMON_METHODS:
            return []
        if any(member in found.fields for found in candidates) and len(candidates) > 1:
            return []
        families = {found.ancestry[-1] for found in candidates}
        return candidates if len(families) <= MAX_UNRELATED_CLASSES else []


@cache
def _matcher(*patterns: str) -> Callable[[str], bool]:
    return cache(matcher(*patterns))


def _owner_before(slot: Slot, attributes: list[str]) -> Slot | None:
    """`client`, given `client.chat.completions` and the names that must end it."""
    for name in reversed(attributes):
        if slot.name != name:
            return None
        if isinstance(slot, Attribute):
            slot = slot.owner
    return slot


def _name_of(slot: Slot) -> str:
    """What a receiver is called: `llm` for `self._llm`, and `get_llm` for `get_llm()`."""
    if isinstance(slot, Call) and not slot.name:
        return _name_of(slot.callee)
    return slot.name.lstrip("_")


def _is_called(slot: Slot) -> bool:
    return any(type(use) is Call for use in slot.uses)
