"""How stages say what they are doing, to whoever is watching from the same process."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from eval_assets.report.summary import Summary

Advance = Callable[[int], object]  # told how many more are done


class Watcher:
    """This one shows nothing."""

    def begin(self, doing: str, total: int | None) -> Advance:
        return lambda _: None

    def finish(self, summary: "Summary") -> None:
        pass


watcher: ContextVar[Watcher] = ContextVar("watcher", default=Watcher())  # noqa: B039 - no state


def begin(doing: str, total: int | None = None) -> Advance:
    return watcher.get().begin(doing, total)
