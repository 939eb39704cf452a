"""Noticing when components cannot share a worker, because one changes what the other runs.

An adapter that sets `settings.model`, replaces a function or sets a variable must not decide
another component's eval, nor come too late for modules that are already imported.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from .failures import Refused
from .shim import files, loading

_MOST_ENTRIES = 200  # of a dictionary or an object that may hold settings
Entry = tuple[Mapping[Any, Any], Any, Any]  # where a value is, its name there, and the value


class SharedState:
    """The variables, the globals of the repository's modules, and the texts in those globals."""

    def __init__(self) -> None:
        self._globals: dict[str, dict[str, Any]] = {}  # by path
        self._entries: dict[str, list[Entry]] = {}
        self._variables = _variables()
        self._importing: list[str] = []
        self._meddlers: set[str] = set()  # modules that changed any of it as they were imported
        self._is_used = False
        loading.around_own_imports.append(self._while_importing)

    @contextmanager
    def loading(self) -> Iterator[None]:
        """Around the import of a component. Raises `Refused` if it needs a fresh process."""
        self._refuse_if(self._changed(files.used()) or self._settings_changed())
        meddlers, self._variables = set(self._meddlers), _variables()
        files.next_component()
        yield
        self._refuse_if(meddlers != self._meddlers or meddlers - set(files.used()))
        self._is_used, self._variables = True, _variables()
        self._keep(self._changed(files.used()))

    def _refuse_if(self, is_unsafe: object) -> None:
        if is_unsafe and self._is_used:
            raise Refused("this component and an earlier one would change each other.")

    def _settings_changed(self) -> bool:
        """By a call. Libraries add variables of their own as they go, which are no settings."""
        return any(
            name in self._variables or "MODEL" in os.fsdecode(name).upper()
            for name, _ in _variables().items() ^ self._variables.items()
        )

    @contextmanager
    def _while_importing(self, path: str, names: dict[str, Any]) -> Iterator[None]:
        self._blame_importer()
        self._importing.append(path)
        try:
            yield
            self._blame_importer()
        finally:
            self._importing.remove(path)
        self._globals[path] = names
        self._keep([path])

    def _blame_importer(self) -> None:
        for path in self._importing[-1:]:
            changed, variables = self._changed(files.used_by(path)), _variables()
            if changed or variables != self._variables:
                self._meddlers.add(path)
                self._variables = variables
                self._keep(changed)

    def _keep(self, paths: Iterable[str]) -> None:
        self._entries.update({path: list(_entries_of(self._globals[path])) for path in paths})

    def _changed(self, paths: Iterable[str]) -> list[str]:
        return [path for path in paths if any(map(_differs, self._entries.get(path, ())))]


def _variables() -> dict[Any, Any]:
    return dict(getattr(os.environ, "_data", os.environ))  # decoding them all would be slow


def _entries_of(names: dict[str, Any]) -> Iterator[Entry]:
    """Types are asked for directly, since any attribute access makes a lazy object load."""
    for name, value in list(names.items()):
        if name.startswith("__") or type(value) in (bool, int, float):  # counters and flags
            continue
        yield names, name, value
        with suppress(AttributeError, TypeError):
            reader: Any = type if issubclass(type(value), type) else object
            inner = value if type(value) is dict else reader.__getattribute__(value, "__dict__")
            if len(inner) <= _MOST_ENTRIES:
                yield from ((inner, k, v) for k, v in list(inner.items()) if type(v) is str)


def _differs(entry: Entry) -> bool:
    holder, name, then = entry
    now = holder.get(name)
    if then is None:  # which gives way to a client when one is first needed
        return type(now) is str
    return now != then if type(now) is type(then) is str else now is not then
