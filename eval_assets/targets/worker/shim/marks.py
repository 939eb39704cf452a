"""Knowing which case and which call sites a request is made under.

A context variable is set around each marked call, and around the coroutine or generator that it
returns. An agent, or a stream that is opened later, is recognised among the arguments on the stack.
"""

from __future__ import annotations

import sys
import weakref
from collections.abc import AsyncGenerator, Callable, Coroutine, Generator, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import partial, wraps
from types import (
    AsyncGeneratorType,
    CoroutineType,
    FrameType,
    FunctionType,
    GeneratorType,
    MethodType,
)
from typing import Any

from . import files, link

Sites = tuple[str, ...]  # outermost first
Place = tuple[str, Sites]  # the id of the call that we are answering, and the sites entered

_place: ContextVar[Place] = ContextVar("eval_assets_place", default=("", ()))
_ran_in: dict[str, set[str]] = {}  # by running call
_ran: set[str] = set()  # outside any of those
# By id: the object's sites, whether a definition made it, and what keeps the id its own.
_known: dict[int, tuple[Sites, bool, object]] = {}
_of_tasks: weakref.WeakKeyDictionary[Any, Sites] = weakref.WeakKeyDictionary()
_OPENED_LATER = ("__enter__", "__aenter__", "__next__", "__anext__", "__aiter__", "__await__")
_COPYING = ("with_config", "clone", "copy")
_ASYNC, _GENERATOR_AS_COROUTINE = 0x80, 0x100  # flags of code, as `inspect` has them

# In a file that something compiled without the marks, a site is known only by its lines.
unmarked: dict[str, list[tuple[str, int, int]]] = {}


@contextmanager
def _at(place: Place) -> Iterator[None]:
    token = _place.set(place)
    try:
        yield
    finally:
        with suppress(ValueError):  # the collector may close a coroutine in another context
            _place.reset(token)


@contextmanager
def answering(call: str) -> Iterator[set[str]]:
    """Requests made in the block belong to this call. It gives the sites that the call runs."""
    _ran_in[call] = set()
    try:
        with _at((call, ())):
            yield _ran_in[call]
    finally:
        del _ran_in[call]


def _under(sites: Sites) -> Any:
    call, entered = _place.get()
    return _at((call, _joined(sites, entered)))


def _joined(*several: Sites) -> Sites:
    return tuple(dict.fromkeys(site for sites in several for site in sites))


def forget_what_ran() -> None:
    """The next component is told of each site afresh."""
    _ran.clear()


def marked(site: str, defines: bool, function: Any) -> Callable[..., Any]:
    """What `function(...)` at a site is rewritten to call."""

    def run_site(*args: Any, **kwargs: Any) -> Any:
        __tracebackhide__ = True
        call, entered = _place.get()
        ran = _ran_in.get(call, _ran)
        if not defines and site not in ran:
            ran.add(site)
            if ran is _ran:
                link.tell({"do": "note", "ran": [site]})
        owner = function.__self__ if type(function) is MethodType else function
        sites = _joined(entered, _sites_of(owner), (site,))
        with _at((call, sites)):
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
    return _known.get(id(thing), ((),))[0]


def _remember(thing: object, sites: Sites, *, defined: bool) -> None:
    key = id(thing)
    try:
        keeper: object = weakref.ref(thing, lambda _: _known.pop(key, None))
    except TypeError:
        if not defined or thing is None or isinstance(thing, (str, int)):
            return
        keeper = thing
    _known[key] = (_joined(_sites_of(thing), sites), defined, keeper)
    if defined:
        _follow_copies(type(thing))


def _follow_copies(kind: type) -> None:
    """`create_agent(...).with_config(...)` is still the agent that was defined there."""

    def following(method: Any) -> Any:
        @wraps(method)
        def copying(self: object, *args: Any, **kwargs: Any) -> Any:
            copy = method(self, *args, **kwargs)
            if sites := _sites_of(self):
                _remember(copy, sites, defined=True)
            return copy

        copying.follows_copies = True  # type: ignore[attr-defined]
        return copying

    for name in _COPYING:
        method = next((vars(base)[name] for base in kind.__mro__ if name in vars(base)), None)
        if type(method) is FunctionType and not hasattr(method, "follows_copies"):
            type.__setattr__(kind, name, following(method))


def _stack() -> Iterator[FrameType]:
    frame: FrameType | None = sys._getframe(1)
    while frame:
        yield frame
        frame = frame.f_back


def _recognised() -> Sites:
    """The sites of the known objects that libraries on the stack are working for."""
    if not _known:
        return ()
    found: list[Sites] = []
    for frame in _stack():
        code = frame.f_code
        count = code.co_argcount + code.co_kwonlyargcount
        if count and not files.own(code.co_filename):
            values = frame.f_locals
            for position, name in enumerate(code.co_varnames[:count]):
                known = _known.get(id(values.get(name)))
                # A stream that is merely passed along is not what sends the request.
                if known and (known[1] or position == 0):
                    found.append(known[0])
    asyncio = sys.modules.get("asyncio")
    if asyncio and asyncio._get_running_loop() and (task := asyncio.current_task()):
        found.append(_of_tasks.get(task, ()))
    return _joined(*reversed(found))


def _here() -> Place:
    call, entered = _place.get()
    return call, _joined(_recognised(), entered)


def origin() -> link.Message:
    """Where the request that is being made comes from."""
    call, sites = _here()
    line = None
    for frame in _stack():
        if path := files.own(frame.f_code.co_filename):
            line = line or [path, frame.f_lineno, frame.f_code.co_name]
            spans = unmarked.get(path, ())
            by_line = tuple(site for site, first, last in spans if first <= frame.f_lineno <= last)
            sites = _joined(by_line, sites)
    return {"call": call, "sites": sites, "line": line}


def _carried(function: Callable[..., Any]) -> Callable[..., Any]:
    """Only our own variable goes along: the application's must not start to cross threads."""
    place = _here()

    def run_elsewhere(*args: Any, **kwargs: Any) -> Any:
        with _at(place):
            return function(*args, **kwargs)

    return run_elsewhere


def carry_into_threads(threading: Any) -> None:
    start = threading.Thread.start

    @wraps(start)
    def start_carrying(thread: Any) -> None:
        run = _carried(thread.run)

        def run_once() -> None:
            del thread.run  # or the thread and its target would wait for the collector
            run()

        thread.run = run_once
        start(thread)

    threading.Thread.start = start_carrying


def carry_into_pools(module: Any) -> None:
    submit = module.ThreadPoolExecutor.submit

    @wraps(submit)
    def submit_carrying(pool: Any, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        return submit(pool, _carried(function), *args, **kwargs)

    module.ThreadPoolExecutor.submit = submit_carrying


def carry_into_tasks(module: Any) -> None:
    """A task inherits the context variable by itself, but not what is on the stack."""
    create_task = module.BaseEventLoop.create_task

    @wraps(create_task)
    def create_carrying(loop: Any, *args: Any, **kwargs: Any) -> Any:
        task = create_task(loop, *args, **kwargs)
        if sites := _recognised():
            _of_tasks[task] = sites
        return task

    module.BaseEventLoop.create_task = create_carrying
