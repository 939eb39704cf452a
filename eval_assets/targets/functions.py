"""The one way to run the user's code that is not a target: plugins, and functions that list rows.

It runs in a worker like a target's, so it may print, hang or end its process.
"""

import asyncio
import threading
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Self, TypeVar

from eval_assets.core.cases import Case
from eval_assets.project.target import Target
from eval_assets.targets.programs import PythonCaller
from eval_assets.targets.protocol import Request
from eval_assets.targets.watch.exchange import WatchedCall
from eval_assets.targets.workers import Workers

T = TypeVar("T")
LIST_ITEMS = "_eval_assets_worker.listing:list_items"
WRITE_ROWS = "_eval_assets_worker.listing:write_rows"


class WorkerFunction:
    """`module:function`, called with one argument. Its worker starts again if a call ends it."""

    def __init__(
        self,
        name: str,
        *,
        cwd: Path,
        import_roots: Sequence[Path] = (),
        interpreter: str | None = None,
        hash_seed: int = 0,
    ) -> None:
        self._workers, self._lock = Workers(cwd), threading.Lock()  # never entered, so unwatched
        target = Target(python=name, interpreter=interpreter)
        self._caller = PythonCaller(cwd, import_roots, target, self._workers, hash_seed)

    def __call__(self, argument: Any, *, timeout: float) -> Any:
        """What it returns, as JSON-like data. Raises `CannotEvaluate`, or its `TimedOut`."""
        request = Request(argument, None, None, WatchedCall(Case(id="", input=None)), alone=True)
        with self._lock:
            self._caller.timeout = timeout
            return self._run(self._caller.output_for(request))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._run(self._caller.close())
            _off_any_loop(self._workers.close)

    def _run(self, work: Coroutine[Any, Any, T]) -> T:
        return _off_any_loop(lambda: self._workers.run(work))


def _off_any_loop(action: Callable[[], T]) -> T:
    """LangSmith calls an evaluator on its own event loop, where another cannot run."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(action).result()
    return action()
