"""Putting stand-ins in place of named objects, and putting the objects back."""

from __future__ import annotations

import inspect
import pkgutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from types import ModuleType
from typing import Any

from .failures import Refused, explain
from .standins import NullDatabase, Script, ScriptedModel

_ANSWERING = ("invoke", "ainvoke", "stream", "astream")
Alias = tuple[dict[str, Any], str]  # a module's globals, and a name in them
_aliases_by_name: dict[str, tuple[int, Any, list[Alias]]] = {}


@contextmanager
def stubbed(stubs: dict[str, dict[str, Any]]) -> Iterator[None]:
    """The stand-ins are in place for the length of the block."""
    # All are found first: finding one may import modules that must see the real others.
    places = {name: _find(name) for name in stubs}
    scripts = []
    with ExitStack() as restore:
        for name, stub in stubs.items():
            owner, attribute, original = places[name]
            if "null_database" in stub:
                standin: Any = NullDatabase(attribute)
            else:
                scripts.append(Script(name, stub))
                factory = stub.get("factory", False)
                standin = ScriptedModel(scripts[-1], original, attribute, factory)
            for method in _methods_to_replace(original, standin):
                restore.enter_context(_replaced(name, original, method, getattr(standin, method)))
            if isinstance(owner, ModuleType) and not _is_plain_value(original):
                restore.enter_context(_replaced_in_modules(name, original, standin))
            restore.enter_context(_replaced(name, owner, attribute, standin))
        yield
    for script in scripts:
        if script.complaint:
            raise Refused(script.complaint)


def _find(name: str) -> tuple[Any, str, Any]:
    path, _, attribute = name.rpartition(".")
    try:
        owner = pkgutil.resolve_name(path)
        return owner, attribute, getattr(owner, attribute)
    except Exception as error:
        raise Refused(f'the stub "{name}" names nothing: {explain(error)}') from None


def _methods_to_replace(original: Any, standin: Any) -> list[str]:
    """A chain or repository built on import holds the object itself, under no name of ours."""
    if inspect.isclass(original) or inspect.isroutine(original):
        return []
    if not hasattr(original, "__dict__"):
        return []
    kind = type(original)
    names = dir(kind) if isinstance(standin, NullDatabase) else _ANSWERING
    return [
        name
        for name in names
        if not name.startswith("_") and inspect.isfunction(inspect.getattr_static(kind, name, None))
    ]


def _is_plain_value(value: Any) -> bool:
    """Such as the `None` of a connection not yet made, which unrelated names share."""
    return value is None or isinstance(value, (str, bytes, int, float, tuple, frozenset))


@contextmanager
def _replaced(name: str, owner: Any, attribute: str, standin: Any) -> Iterator[None]:
    # Past any `__setattr__`, since pydantic models and frozen dataclasses refuse assignment.
    base: Any = type if inspect.isclass(owner) else object
    is_own = attribute in getattr(owner, "__dict__", (attribute,))
    original = inspect.getattr_static(owner, attribute, None)
    if inspect.ismemberdescriptor(original) and base is object:
        is_own, original = True, getattr(owner, attribute)
    try:
        base.__setattr__(owner, attribute, standin)
    except (AttributeError, TypeError) as error:
        raise Refused(f'the stub "{name}" cannot be put in place: {error}') from None
    try:
        yield
    finally:
        if is_own:
            base.__setattr__(owner, attribute, original)
        else:
            base.__delattr__(owner, attribute)


@contextmanager
def _replaced_in_modules(name: str, original: Any, standin: Any) -> Iterator[None]:
    """After `from app.db import connect`, the importer's own name would reach the real thing."""
    modules = len(sys.modules)
    known = _aliases_by_name.get(name)
    if not known or known[0] != modules or known[1] is not original:
        known = _aliases_by_name[name] = (modules, original, _aliases(original))
    aliases = [(names, alias) for names, alias in known[2] if names.get(alias) is original]
    for names, alias in aliases:
        names[alias] = standin
    try:
        yield
    finally:
        # A module first imported during the call has taken the stand-in.
        for names, alias in aliases + (_aliases(standin) if len(sys.modules) != modules else []):
            names[alias] = original


def _aliases(wanted: Any) -> list[Alias]:
    # Read directly, since any attribute access makes a lazy module load.
    namespaces = [
        object.__getattribute__(module, "__dict__")
        for name, module in list(sys.modules.items())
        if issubclass(type(module), ModuleType) and not name.startswith(__package__ or __name__)
    ]
    return [
        (names, alias)
        for names in namespaces
        for alias, value in list(names.items())
        if value is wanted
    ]
