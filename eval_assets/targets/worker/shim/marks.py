"""What runs at a marked call site.

A context variable is set around each marked call, and around the coroutine or generator that it
returns. An agent, or a stream that is opened later, is remembered, for `origins` to recognise.
"""

from __future__ import annotations

import weakref
from collections.abc import AsyncGenerator, Callable, Coroutine, Generator
from contextvars import ContextVar
from functools import partial, wraps
from types import (
    AsyncGeneratorType,
    CoroutineType,
    FunctionType,
    GeneratorType,
    MethodType,
)
from typing import Any

from . import link

Sites = tuple[str, ...]  # outermost first
Place = tuple[str, Sites]  # the id of the call that we are answering, and the sites entered

place: ContextVar[Place] = ContextVar("eval_assets_place", default=("", ()))
_ran_in: dict[str, set[str]] = {}  # by running call
_ran: set[str] = set()  # outside any of those
# By id: the object's sites, whether a definition made it, and what keeps the id its own.
known: dict[int, tuple[Sites, bool, object]] = {}
_OPENED_LATER = ("__enter__", "__aenter__", "__next__", "__anext__", "__aiter__", "__await__")
_COPYING = ("with_config", "clone", "copy")
_ASYNC, _GENERATOR_AS_COROUTINE = 0x80, 0x100  # flags of code, as `inspect` has them


class At:
    """Sets the place for a block. It is entered for every call, so it is no generator."""

    def __init__(self, where: Place) -> None:
        self._where = where

    def __enter__(self) -> None:
        self._token = place.set(self._where)

    def __exit__(self, *exception: object) -> None:
        try:
            place.reset(self._token)
        except ValueError:  # the collector may close a coroutine in another context
            pass


def begin_call(call: str) -> At:
    """Requests made in the block belong to this call."""
    _ran_in[call] = set()
    return At((call, ()))


def end_call(call: str) -> list[str]:
    """The sites that it ran."""
    return list(_ran_in.pop(call, ()))


def _under(sites: Sites) -> Any:
    call, entered = place.get()
    return At((call, joined(sites, entered)))


def joined(*several: Sites) -> Sites:
    """Several runs of sites as one, with each site once."""
    return tuple(dict.fromkeys(site for sites in several for site in sites))


def forget_what_ran() -> None:
    """The next component is told of each site afresh."""
    _ran.clear()


def marked(site: str, defines: bool, function: Any) -> Callable[..., Any]:
    """What `function(...)` at a site is rewritten to call."""

    def run_site(*args: Any, **kwargs: Any) -> Any:
        __tracebackhide__ = True
        call, entered = place.get()
        ran = _ran_in.get(call, _ran)
        if not defines and site not in ran:
            ran.add(site)
            if ran is _ran:
                link.tell({"do": "note", "ran": [site]})
        owner = function.__self__ if type(function) is MethodType else function
        sites = joined(entered, _sites_of(owner), (site,))
        with At((call, sites)):
            result = function(*args, **kwargs)
        if defines:
            _remember(result, (site,), defined=True)
        return result if defines else _followed(result, sites)

    return run_site


def marking(site: str, defines: bool) -> Callable[[Any], Any]:
    """Goes above a decorator that turns a function into a prompt."""

    def decorate(function: Any) -> Any:
        if type(function) is not FunctionType:
            _remember(function, (site,), defined=True)
            return function
        run_site = marked(site, False, function)

        async def run_async(*args: Any, **kwargs: Any) -> Any:
            return await run_site(*args, **kwargs)

        return wraps(function)(run_async if function.__code__.co_flags & _ASYNC else run_site)

    return decorate


def _followed(result: Any, sites: Sites) -> Any:
    """The same result, which stays under the sites if it does its work later."""
    kind = type(result)
    if kind is CoroutineType:
        return _awaited(result, sites)
    if kind is GeneratorType and not result.gi_code.co_flags & _GENERATOR_AS_COROUTINE:
        return _stepped(result, sites)
    if kind is AsyncGeneratorType:
        return _stepped_async(result, sites)
    if kind is map:
        return _stepped((item for item in result), sites)
    if any(hasattr(kind, method) for method in _OPENED_LATER):
        _remember(result, sites, defined=False)
    return result


async def _awaited(coroutine: Coroutine[Any, Any, Any], sites: Sites) -> Any:
    __tracebackhide__ = True
    with _under(sites):
        return _followed(await coroutine, sites)


def _stepped(generator: Generator[Any, Any, Any], sites: Sites) -> Generator[Any, Any, Any]:
    step = partial(generator.send, None)
    while True:
        try:
            with _under(sites):
                item = step()
        except StopIteration as stop:
            return stop.value
        try:
            step = partial(generator.send, (yield item))
        except BaseException as error:
            step = partial(generator.throw, error)


async def _stepped_async(
    generator: AsyncGenerator[Any, Any], sites: Sites
) -> AsyncGenerator[Any, Any]:
    step = generator.asend(None)
    while True:
        try:
            with _under(sites):
                item = await step
        except StopAsyncIteration:
            return
        try:
            step = generator.asend((yield item))
        except GeneratorExit:
            await generator.aclose()
            raise
        except BaseException as error:
            step = generator.athrow(error)


def _sites_of(thing: object) -> Sites:
    return known.get(id(thing), ((),))[0]


def _remember(thing: object, sites: Sites, *, defined: bool) -> None:
    key = id(thing)
    try:
        keeper: object = weakref.ref(thing, lambda _: known.pop(key, None))
    except TypeError:
        if not defined or thing is None or isinstance(thing, (str, int)):
            return
        keeper = thing
    known[key] = (joined(_sites_of(thing), sites), defined, keeper)
    if defined:
        _follow_copies(type(thing))


def _follow_copies(kind: type) -> None:
    """`create_agent(...).with_config(...)` is still the agent that was defined there.

    A copy with other instructions is not.
    """

    def following(method: Any) -> Any:
        @wraps(method)
        def copying(self: object, *args: Any, **kwargs: Any) -> Any:
            copy = method(self, *args, **kwargs)
            if (sites := _sites_of(self)) and not kwargs.get("instructions"):
                _remember(copy, sites, defined=True)
            return copy

        copying.follows_copies = True  # type: ignore[attr-defined]
        return copying

    for name in _COPYING:
        method = next((vars(base)[name] for base in kind.__mro__ if name in vars(base)), None)
        if type(method) is FunctionType and not hasattr(method, "follows_copies"):
            type.__setattr__(kind, name, following(method))
