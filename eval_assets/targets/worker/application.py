"""The application's function: importing it, and calling it whether it is sync or async."""

from __future__ import annotations

import importlib
import inspect
import sys
import threading
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import suppress
from functools import reduce
from typing import TYPE_CHECKING, Any

from .data import joined
from .failures import Refused, explain

if TYPE_CHECKING:
    import asyncio


class Stopwatch:
    """Counts the time in which a call runs, and not the time in which it waits for its turn."""

    def __init__(self) -> None:
        self._counted = 0.0
        self._since: float | None = None

    def __enter__(self) -> None:
        self._since = time.perf_counter()

    def __exit__(self, *exception: object) -> None:
        self._counted, self._since = self.seconds, None

    @property
    def seconds(self) -> float:
        since = self._since
        return self._counted + (0 if since is None else time.perf_counter() - since)


class SharedLoop:
    """One event loop for every call, since async clients stay tied to the first that they see."""

    def __init__(self) -> None:
        self._loop: asyncio.AbstractEventLoop | None = None
        self._lock = threading.Lock()

    def run(self, pending: Any, stopwatch: Stopwatch) -> Any:
        import asyncio

        settled = asyncio.run_coroutine_threadsafe(_settle(pending, stopwatch), self._started())
        result, error = settled.result()
        if error is not None:
            raise error
        return result

    def when_free(self, action: Callable[[], None]) -> None:
        if self._loop:
            self._loop.call_soon_threadsafe(action)
        else:
            action()

    def _started(self) -> asyncio.AbstractEventLoop:
        import asyncio

        with self._lock:
            if self._loop is None:
                self._loop = _loop_of_import or asyncio.new_event_loop()
                threading.Thread(target=_run_forever, args=[self._loop], daemon=True).start()
            return self._loop


_loop_of_import: asyncio.AbstractEventLoop | None = None
if sys.version_info[:2] == (3, 9):
    # There, a lock or queue made on import is tied to the main thread's loop.
    _loop_of_import = importlib.import_module("asyncio").get_event_loop()


def _run_forever(loop: asyncio.AbstractEventLoop) -> None:
    while True:
        with suppress(SystemExit, KeyboardInterrupt):  # from a task, which holds it too
            loop.run_forever()


async def _settle(pending: Any, stopwatch: Stopwatch) -> tuple[Any, BaseException | None]:
    try:
        with stopwatch:
            while inspect.isawaitable(pending):
                pending = await pending
            if isinstance(pending, AsyncIterator):
                pending = joined([chunk async for chunk in pending])
        return pending, None
    except BaseException as error:
        return None, error


class Application:
    """The application's function, imported, and called whether it is sync or async."""

    def __init__(self, name: str, tiered: bool, loop: SharedLoop) -> None:
        module, _, path = name.partition(":")
        try:
            self._function: Any = reduce(getattr, path.split("."), importlib.import_module(module))
        except BaseException as error:
            raise Refused(f"{name} will not import: {explain(error)}") from None
        if not callable(self._function):
            hint = f" Try {name}.invoke." if hasattr(self._function, "invoke") else ""
            raise Refused(f"{name} is not a function.{hint}")
        self._loop = loop
        self.takes_model = tiered
        self._needs_model = False
        self._context: inspect.Parameter | None = None
        try:
            signature = inspect.signature(self._function)
        except ValueError:  # some built-in functions have none
            return
        # The first parameter takes the input, whatever it is called.
        if "context" in list(signature.parameters)[1:]:
            self._context = signature.parameters["context"]
        parameters = list(signature.parameters.values())[1:]
        model = next((each for each in parameters if each.name == "model"), None)
        takes_any = any(each.kind is each.VAR_KEYWORD for each in signature.parameters.values())
        self.takes_model = tiered and bool(model or takes_any)
        self._needs_model = tiered and model is not None and model.default is model.empty
        arguments = self._keywords({"model": "", "context": []})
        try:
            signature.bind("", **arguments)
        except TypeError as error:
            shape = ", ".join(["input", *(f"{keyword}=..." for keyword in arguments)])
            raise Refused(f"{name} must accept ({shape}), but: {error}.") from None

    def call(self, request: dict[str, Any], stopwatch: Stopwatch) -> Any:
        with stopwatch:
            result = self._function(request["input"], **self._keywords(request))
        if type(result) is str:  # the usual case, and these questions are slow
            return result
        if inspect.isawaitable(result) or isinstance(result, AsyncIterator):
            result = self._loop.run(result, stopwatch)
        if isinstance(result, Iterator):
            with stopwatch:
                chunks = list(result)
            return joined(chunks) if inspect.isgenerator(result) else chunks
        return result

    def _keywords(self, request: dict[str, Any]) -> dict[str, Any]:
        is_told = self._needs_model or (self.takes_model and request["model"] is not None)
        keywords = {"model": request["model"]} if is_told else {}
        if self._context and request["context"] is not None:
            keywords["context"] = request["context"]
        elif self._context and self._context.default is inspect.Parameter.empty:
            keywords["context"] = []
        return keywords
