"""The processes of one target: started when needed, shared when allowed, replaced when spoilt."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from eval_assets.endpoints.failures import CallFailed
from eval_assets.records.errors import CannotEvaluate
from eval_assets.targets.process import Process

_GRACE_SECONDS = 1.0  # for an idle process to flush its logs and traces
_MAX_FAILED_STARTS = 3


@dataclass(eq=False)
class _Member:
    process: Process
    started: asyncio.Task[None]
    calls: int = 0
    shared: bool = False


class Pool:
    def __init__(self, launch: Callable[[Process], Awaitable[None]]) -> None:
        self._launch = launch
        self._members: list[_Member] = []
        self._failed_starts: list[str] = []  # since the last good one

    @asynccontextmanager
    async def process(self, *, alone: bool) -> AsyncIterator[Process]:
        """A started process: one that is idle if `alone`, else the one that calls share."""
        member = self._available(alone) or self._add()
        member.calls += 1
        member.shared = not alone
        try:
            await asyncio.shield(member.started)
            yield member.process
        except asyncio.CancelledError:
            member.process.kill()  # it is still busy with the call
            raise
        finally:
            member.calls -= 1
            if member.process.retired and not member.calls:
                await member.process.close()
                self._members.remove(member)

    async def close(self) -> None:
        for member in self._members:
            member.started.cancel()
        await asyncio.gather(*(each.started for each in self._members), return_exceptions=True)
        await asyncio.gather(
            *(each.process.close(0 if each.calls else _GRACE_SECONDS) for each in self._members)
        )

    def _available(self, alone: bool) -> _Member | None:
        for member in self._members:
            if not member.process.retired and (not member.calls or (member.shared and not alone)):
                return member
        return None

    def _add(self) -> _Member:
        if len(self._failed_starts) >= _MAX_FAILED_STARTS:
            raise CallFailed(f"the target will not start again: {self._failed_starts[-1]}")
        process = Process()
        member = _Member(process, asyncio.create_task(self._start(process)))
        self._members.append(member)
        return member

    async def _start(self, process: Process) -> None:
        try:
            await self._launch(process)
        except CannotEvaluate as error:
            process.kill()
            self._failed_starts.append(str(error))
            raise CallFailed(str(error)) from None
        self._failed_starts.clear()
