"""Making many records at once."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Progress = Callable[[int], object]  # told how many more are done
OBJECTS_BETWEEN_COLLECTIONS = 3_000_000


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """As the command line does throughout, for work in a process that is not ours."""
    before = gc.get_threshold()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        if before[0] != OBJECTS_BETWEEN_COLLECTIONS:  # else another thread will put it back
            gc.set_threshold(*before)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Records hold no cycles, yet each batch of new ones makes the collector walk the rest."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def spare_from_collecting() -> None:
    """Pass every object to the oldest generation unexamined, to wait for a full collection."""
    if not gc.get_freeze_count():  # what the host has frozen must stay so
        gc.freeze()
        gc.unfreeze()
