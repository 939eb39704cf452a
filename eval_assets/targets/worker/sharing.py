"""Noticing when one component has changed the application that the next would share with it.

An adapter that sets `app.MODEL = model`, or replaces a function, must not decide another eval.
"""

from __future__ import annotations

import os
from types import ModuleType
from typing import Any

from .failures import Refused
from .shim import files, loading

_ABSENT = object()


class SharedState:
    """The texts and functions among the globals of the repository's modules, and the variables."""

    def __init__(self) -> None:
        self._globals: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {}  # by path: now, then
        self._variables: dict[str, str] | None = None
        self._only_for: str | None = None  # the module that changed others as it was imported
        loading.on_each_import.append(self._remember)

    def check(self, module: str) -> None:
        """Before a component is loaded. Raises `Refused` if it needs a fresh process."""
        if self._variables is None:
            return
        names = (name for name in os.environ if name in self._variables or "MODEL" in name.upper())
        variables_changed = any(os.environ[name] != self._variables.get(name) for name in names)
        if variables_changed or self._changed() or self._only_for not in (None, module):
            raise Refused("an earlier component has changed the application.")

    def loaded(self, module: str) -> None:
        """What importing has changed is the same for every component on this module."""
        for path in self._changed():
            self._only_for = module
            self._keep(path, self._globals[path][0])
        self._variables = dict(os.environ)

    def _remember(self, module: ModuleType) -> None:
        if issubclass(type(module), ModuleType):
            names = object.__getattribute__(module, "__dict__")
            if path := files.own(names.get("__file__")):
                self._keep(path, names)

    def _keep(self, path: str, names: dict[str, Any]) -> None:
        kept = {k: v for k, v in list(names.items()) if isinstance(v, str) or callable(v)}
        self._globals[path] = names, kept

    def _changed(self) -> list[str]:
        used = ((path, *self._globals[path]) for path in files.used() if path in self._globals)
        return [
            path
            for path, now, then in used
            if any(now.get(name, _ABSENT) is not value for name, value in then.items())
        ]
