"""The two stand-ins: a model with scripted replies, and a database that stores nothing."""

from __future__ import annotations

import copy
import dis
import inspect
import sys
from collections.abc import AsyncIterator, Generator, Iterator
from functools import lru_cache
from types import CodeType
from typing import Any

from .failures import Refused
from .shim import marks

# LangChain's methods that give a configured model, and not a reply.
_CONFIGURING = {"bind", "bind_tools", "with_config", "with_retry", "with_structured_output"}
_ONE_ROW = {
    *("fetchone", "fetchrow", "fetchval", "fetch_one", "fetch_val", "find_one"),
    *("first", "one_or_none", "scalar", "scalar_one_or_none", "get"),
}
_MANY_ROWS = {"fetchall", "fetchmany", "fetch", "fetch_all", "all"}


class Script:
    """The replies of one stub, for one case."""

    def __init__(self, name: str, stub: dict[str, Any]) -> None:
        self.complaint: str | None = None  # kept, since the application may swallow the exception
        self._name, self._stub = name, stub
        self._replies = iter(stub.get("replies", ()))

    def next_reply(self) -> Any:
        if "reply" in self._stub:
            return _dressed(copy.deepcopy(self._stub["reply"]))
        for reply in self._replies:
            return _dressed(reply)
        self.complaint = (
            f'the stub "{self._name}" was called again after its {len(self._stub["replies"])} '
            "scripted replies. Add more, or give one `reply` for every call."
        )
        raise Refused(self.complaint)


class ScriptedModel:
    """Answers a call to itself or to any method under it, such as `.chat.completions.create`."""

    def __init__(self, script: Script, original: Any, name: str, factory: bool = False) -> None:
        self._script, self._original, self._name = script, original, name
        self._makes_a_model = factory or inspect.isclass(original) or name in _CONFIGURING

    def __getattr__(self, name: str) -> ScriptedModel:
        if name.startswith("_"):
            raise AttributeError(name)
        return ScriptedModel(self._script, getattr(self._original, name, None), name)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if self._makes_a_model:
            result: Any = ScriptedModel(self._script, None, "")
        else:
            result = self._script.next_reply()
        if self._name == "astream" or inspect.isasyncgenfunction(self._original):
            return _stream([result])
        if self._name == "stream" or inspect.isgeneratorfunction(self._original):
            return iter([result])
        is_async = self._name == "ainvoke" or _is_async(self._original) or _is_awaited()
        return _later(result) if is_async else result


class _Text(str):
    """Also readable as a message."""

    @property
    def content(self) -> str:
        return str(self)


class _Fields(dict[str, Any]):
    """Also readable by attribute, as an SDK's objects are."""

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(name) from None


def _dressed(reply: Any) -> Any:
    if isinstance(reply, dict):
        return _Fields({key: _dressed(value) for key, value in reply.items()})
    if isinstance(reply, list):
        return [_dressed(item) for item in reply]
    return _Text(reply) if isinstance(reply, str) else reply


class NullDatabase:
    """A connection, pool, session, cursor and result in one."""

    rowcount = 0
    lastrowid = None
    description = ()
    closed = False

    def __init__(self, name: str = "") -> None:
        self._name = name

    def __getattr__(self, name: str) -> NullDatabase:
        if name.startswith("_"):
            raise AttributeError(name)
        return NullDatabase(name)

    def __setattr__(self, name: str, value: Any) -> None:
        if name == "_name":
            super().__setattr__(name, value)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if self._name not in _ONE_ROW and self._name not in _MANY_ROWS:
            return _later(NullDatabase()) if _is_awaited() else NullDatabase()
        rows: list[Any] | None = None if self._name in _ONE_ROW else []
        return _later(rows) if _is_awaited() or self._name in ("fetchrow", "fetchval") else rows

    def __getitem__(self, key: Any) -> NullDatabase:
        return NullDatabase()

    def __await__(self) -> Generator[Any, None, Any]:
        return _later(NullDatabase()).__await__()

    def __iter__(self) -> Iterator[Any]:
        return iter(())

    def __aiter__(self) -> AsyncIterator[Any]:
        return _stream([])

    def __enter__(self) -> NullDatabase:
        return self

    def __exit__(self, *exception: object) -> None:
        return None

    async def __aenter__(self) -> NullDatabase:
        return self

    async def __aexit__(self, *exception: object) -> None:
        return None


async def _later(value: Any) -> Any:
    return value


async def _stream(values: list[Any]) -> AsyncIterator[Any]:
    for value in values:
        yield value


def _is_async(function: Any) -> bool:
    if not inspect.isroutine(function):
        return callable(function) and inspect.iscoroutinefunction(type(function).__call__)
    return inspect.iscoroutinefunction(function) or inspect.iscoroutinefunction(
        inspect.unwrap(function)
    )


def _is_awaited() -> bool:
    """Whether the stand-in's caller awaits the result.

    `fetchone()` is awaited with some drivers and not with others, and `None` cannot be both.
    """
    frame = sys._getframe(2)
    while frame.f_back and frame.f_globals is vars(marks):
        frame = frame.f_back
    return _awaits_after(frame.f_code, frame.f_lasti)


@lru_cache(maxsize=1024)
def _awaits_after(code: CodeType, offset: int) -> bool:
    following = (step.opname for step in dis.get_instructions(code) if step.offset > offset)
    return next(following, None) == "GET_AWAITABLE"
