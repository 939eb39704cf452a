"""The processes that run the user's code, shared by the components that can share them."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Hashable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

from eval_assets.targets.process import Pool, Process
from eval_assets.targets.watch.server import WatchServer

if TYPE_CHECKING:
    from eval_assets.scan import Site

T = TypeVar("T")


class Workers:
    """Holds the event loop, the watch's server and the pools. One target is open at a time.

    `top` is the top of the repository, and `sites` are those to mark in it. The watch starts
    when this is entered.
    """

    def __init__(self, top: Path, sites: Sequence["Site"] = ()) -> None:
        self.server = WatchServer(top, sites)
        self.in_use = False
        self.requests_sent = 0
        self._runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
        self._interruption: BaseException | None = None
        self._pools: dict[Hashable, Pool] = {}

    def __enter__(self) -> Self:
        self.run(self.server.start())
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._runner:
            try:
                self.run(self._close_pools())
            finally:
                self.server.close()

    def run(self, work: Coroutine[Any, Any, T]) -> T:
        self._runner.get_loop().set_exception_handler(self._stop_if_interrupted)
        try:
            return self._runner.run(work)
        except BaseException:
            # An interruption leaves calls pending, and they must not go on while we close.
            for task in asyncio.all_tasks(self._runner.get_loop()):
                task.cancel()
            if interruption := self._interruption:
                self._interruption = None
                raise interruption from None
            raise

    def _stop_if_interrupted(self, loop: asyncio.AbstractEventLoop, about: dict[str, Any]) -> None:
        """Asyncio would only log what a signal's handler raises in the middle of a callback."""
        error = about.get("exception")
        if (
            error is None
            or isinstance(error, Exception | asyncio.CancelledError)
            or "future" in about
        ):
            loop.default_exception_handler(about)
        else:
            self._interruption = error
            loop.stop()

    def pool(self, kind: Hashable, launch: Callable[[Process], Awaitable[None]]) -> Pool:
        """The pool of this kind of process. `launch` starts one, if the pool is new."""
        if kind not in self._pools:
            self._pools[kind] = Pool(launch)
        return self._pools[kind]

    async def _close_pools(self) -> None:
        await asyncio.gather(*(pool.close() for pool in self._pools.values()))
