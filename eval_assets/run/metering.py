"""Sharing a run's caps, and its limits on requests in flight, among its stages and shards."""

import threading
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from filelock import BaseFileLock, FileLock

from eval_assets.core.results import Spend
from eval_assets.models.meter import Meter
from eval_assets.run.folder import Run, Shard
from eval_assets.run.handoff import Handoff

_SPEND = Handoff("spend", Spend)
_UNDER_WAY = Spend(calls=1, unpriced_calls=1)  # and so it stays, if its process dies
_ACCOUNT_BYTES = 256


def total_spend(run: Run, stage: str) -> Spend:
    """What a step has spent, over all its shards and attempts."""
    return sum(run.files.all_of(_SPEND.of(stage)), Spend())


def add_spend(run: Run, stage: str, spend: Spend) -> None:
    """Each amount has its own file, so a retry adds to what the first attempt spent."""
    if spend.calls:
        run.files.put(_SPEND.of(stage, uuid.uuid4().hex), spend)


def lock_on(run: Run, name: str) -> BaseFileLock:
    """A lock among the run's processes. One that dies lets go of it."""
    return FileLock(run.files.folder / f"{name}.lock")


class _SharedAccount:
    """What all the shards of a stage have spent, in a file that is current after every call."""

    def __init__(self, run: Run, stage: str) -> None:
        total = _SPEND.of(stage, "shared")
        self._file = run.files.path(total)
        self._lock, self._threads = lock_on(run, stage), threading.Lock()
        with self._lock:
            if not run.files.has(total):
                run.files.put(total, Spend())

    @contextmanager
    def entries(self) -> Iterator[list[Spend]]:
        """The total so far. What the block appends is added, and nobody else adds meanwhile."""
        with self._threads, self._lock.acquire(poll_interval=0.001), self._file.open("r+b") as file:
            entries = [msgspec.json.decode(file.read(), type=Spend)]
            yield entries
            file.seek(0)  # one small write in place: a synced rename would slow every call
            file.write(msgspec.json.encode(sum(entries, Spend())).ljust(_ACCOUNT_BYTES))


class _SharedMeter(Meter):
    """A meter whose caps count the calls of every shard and every attempt."""

    def __init__(self, run: Run, shared: _SharedAccount, already: Spend) -> None:
        super().__init__(run.project.settings.caps, run.project.settings.prices)
        self._run, self._shared, self._already = run, shared, already

    def share(self) -> Meter:
        part = _SharedMeter(self._run, self._shared, self._already)
        part._account, part._parent = self._account, self
        return part

    def admit(self) -> None:
        with self._shared.entries() as entries:
            spent = self._already + entries[0]
            self._account.calls, self._account.usd = spent.calls, spent.capped_usd
            super().admit()
            entries.append(_UNDER_WAY)

    def release(self) -> None:
        with self._shared.entries() as entries:
            entries.append(Spend() - _UNDER_WAY)

    def record(self, *call: Any, **usage: Any) -> float | None:
        with self._shared.entries() as entries:
            before = self.spend
            cost = super().record(*call, **usage)
            entries.append(self.spend - before - _UNDER_WAY)
        return cost


def meter_for(run: Run, shard: Shard, stage: str = "judge", *, already: Spend = Spend()) -> Meter:
    """`already` is what earlier stages spent. The shards of a stage draw on one account."""
    if shard.total > 1:
        return _SharedMeter(run, _SharedAccount(run, stage), already)
    settings = run.project.settings
    return Meter(settings.caps, settings.prices, spent=already + total_spend(run, stage))


@contextmanager
def accounting(run: Run, stage: str, meter: Meter) -> Iterator[None]:
    """What the block spends enters the stage's total, unless the meter has put it there."""
    before = meter.spend
    try:
        yield
    finally:
        if not isinstance(meter, _SharedMeter):
            add_spend(run, stage, meter.spend - before)


def narrowed(shard: Shard, in_flight: int) -> tuple[Shard, int] | None:
    """The shard and its part of a limit on requests in flight. None if there is none for it."""
    total = min(shard.total, in_flight)
    if shard.number >= total:
        return None
    return Shard(shard.number, total), (in_flight + shard.number) // total


def part_name(shard: Shard) -> str:
    """It holds the total, so that parts of two different splits never pass for one whole."""
    return f"{shard.number:05}-of-{shard.total}"
