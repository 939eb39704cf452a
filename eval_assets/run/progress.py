"""How steps say what they are doing, to whoever is watching from the same process."""

from collections.abc import Callable
from contextvars import ContextVar

from eval_assets.core.bulk import Progress

watcher: ContextVar[Callable[[str, int | None], Progress]] = ContextVar("watcher")


def begin(doing: str, total: int | None = None) -> Progress:
    """Start a piece of work. Call what this returns with each amount that is done."""
    show = watcher.get(None)
    return show(doing, total) if show else lambda _: None
