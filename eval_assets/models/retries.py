"""The one retry policy, and how many requests an endpoint is given at once."""

import asyncio
import random
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from eval_assets.models.failures import RateLimited, Transient

T = TypeVar("T")

_EXTRA_FOR_RATE_LIMITS = 5  # enough back-off to outlast a limit that is counted by the minute
_FIRST_WAIT, _LONGEST_BACK_OFF = 0.5, 30
_LONGEST_WAIT = 300  # seconds; a longer Retry-After fails the call
_REPLIES_TO_WIDEN = 4


async def retried(attempt: Callable[[], Awaitable[T]], retries: int = 2) -> T:
    """Try again after a `Transient` failure: when the server says to, or else ever later."""
    failures = 0
    while True:
        try:
            return await attempt()
        except Transient as failure:
            extra = _EXTRA_FOR_RATE_LIMITS if isinstance(failure, RateLimited) else 0
            if failures >= retries + extra or failure.retry_after > _LONGEST_WAIT:
                raise
            wait = failure.retry_after or min(_FIRST_WAIT * 2**failures, _LONGEST_BACK_OFF)
        failures += 1
        await asyncio.sleep(wait + random.uniform(0, min(wait, 1) / 2))


class InFlight:
    """The requests that an endpoint holds: up to `most`, and fewer while it struggles.

    A server that takes one request at a time queues the rest. So a request's `timeout` starts
    again with each reply to another, until all that could be ahead of it have been answered.
    """

    def __init__(self, most: int, timeout: float) -> None:
        self._most, self._timeout = most, timeout
        self._limit = float(most)
        self._count = self._replies = 0
        self._last_reply = 0.0
        self._changed = asyncio.Condition()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Wait for room for one request. Raises `TimeoutError` if it then takes too long."""
        async with self._changed:
            await self._changed.wait_for(lambda: self._count < int(self._limit))
            self._count += 1
        now = asyncio.get_running_loop().time
        sent = now()
        try:
            async with self._deadline():
                yield
        except (Transient, TimeoutError):
            self._narrow()
            raise
        else:
            self._replies, self._last_reply = self._replies + 1, now()
            if now() - sent > self._timeout:
                self._narrow()
            else:
                self._limit = min(self._limit + 1 / _REPLIES_TO_WIDEN, self._most)
        finally:
            self._count -= 1
            async with self._changed:
                self._changed.notify(max(int(self._limit) - self._count, 0))

    def _narrow(self) -> None:
        """The others that it holds are as many as it can take."""
        self._limit = max(min(self._limit, self._count - 1), 1)

    @asynccontextmanager
    async def _deadline(self) -> AsyncIterator[None]:
        loop, replies_before = asyncio.get_running_loop(), self._replies

        timer: asyncio.TimerHandle

        def expire_unless_queued() -> None:
            nonlocal timer
            later = self._last_reply + self._timeout
            if 0 < self._replies - replies_before < self._most and later > loop.time():
                timer = loop.call_at(later, expire_unless_queued)
            else:
                deadline.reschedule(loop.time())

        async with asyncio.timeout(None) as deadline:
            timer = loop.call_later(self._timeout, expire_unless_queued)
            try:
                yield
            finally:
                timer.cancel()
