"""Making many records at once."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Progress = Callable[[int], object]  # told how many more are done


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
