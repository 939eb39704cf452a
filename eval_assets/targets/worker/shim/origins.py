"""Where a request comes from: its case, its sites and the application's lines.

A request often leaves from another thread or task, so all three are carried into those.
"""

from __future__ import annotations

import sys
import weakref
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from functools import wraps
from types import FrameType
from typing import Any

from . import files, link, marks
from .marks import Sites, joined

Lines = tuple[tuple[str, int, str], ...]  # path, line and function, innermost first
_MOST_LINES = 4
_SMALL_RECORD = 5

_of_thread: ContextVar[Lines] = ContextVar("eval_assets_lines", default=())
_of_tasks: weakref.WeakKeyDictionary[Any, tuple[Sites, Lines]] = weakref.WeakKeyDictionary()
# In a file that something compiled without the marks, a site is known only by its lines.
unmarked: dict[str, list[tuple[str, int, int]]] = {}


def origin() -> link.Message:
    """Of the request that is being made."""
    (call, entered), (sites, lines) = marks.place.get(), _on_the_stack()
    return {"call": call, "sites": joined(sites, entered), "lines": lines}


def _frames() -> Iterator[FrameType]:
    """Up to the event loop, if there is one: what started that is not what this task is doing."""
    frame: FrameType | None = sys._getframe(1)
    while frame and frame.f_code.co_name != "_run_once":
        yield frame
        frame = frame.f_back


def _on_the_stack() -> tuple[Sites, Lines]:
    found: list[Sites] = []
    lines = []
    for frame in _frames():
        if path := files.own(frame.f_code.co_filename):
            line, spans = frame.f_lineno, unmarked.get(path, ())
            lines.append((path, line, frame.f_code.co_name))
            found += [(site,) for site, first, last in spans if first <= (line or 0) <= last]
        elif marks.known:
            found += _worked_for(frame)
    asyncio = sys.modules.get("asyncio")
    is_on_loop = getattr(asyncio, "current_task", None) and asyncio._get_running_loop()  # type: ignore[union-attr]
    task = asyncio.current_task() if asyncio and is_on_loop else None
    sites, outer = (task and _of_tasks.get(task)) or ((), _of_thread.get())
    return joined(sites, *reversed(found)), (*lines, *outer)[:_MOST_LINES]


def _worked_for(frame: FrameType) -> Iterator[Sites]:
    """The sites of the remembered objects among a library function's arguments."""
    code = frame.f_code
    names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    values = frame.f_locals if names else {}
    arguments = [values.get(name) for name in names]
    for position, value in enumerate([*arguments, *_agents_held_by(arguments)]):
        sites, is_agent, _ = marks.known.get(id(value), ((), False, None))
        # A stream that is merely passed along is not what sends the request.
        if sites and (is_agent or position == 0):
            yield sites


def _agents_held_by(holders: list[Any]) -> Iterator[Any]:
    """OpenAI's Agents SDK passes the agent whose turn it is in a small record."""
    for holder in holders:
        fields = vars(type(holder)).get("__dataclass_fields__", ())
        if len(fields) <= _SMALL_RECORD:
            yield from (getattr(holder, name, None) for name in fields if name.endswith("agent"))


def _carried(function: Callable[..., Any]) -> Callable[..., Any]:
    """Only our own variables go along: the application's must not start to cross threads."""
    here = origin()

    def run_elsewhere(*args: Any, **kwargs: Any) -> Any:
        _of_thread.set(here["lines"])
        with marks.At((here["call"], here["sites"])):
            return function(*args, **kwargs)

    return run_elsewhere


def carry_into_threads(threading: Any) -> None:
    """A new thread starts inside the case and the sites of the one that started it."""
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
    """Work in a thread pool runs inside the case and the sites that submitted it."""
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
        _of_tasks[task] = _on_the_stack()
        return task

    module.BaseEventLoop.create_task = create_carrying
