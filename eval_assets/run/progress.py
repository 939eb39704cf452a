"""How stages say what they are doing, to whoever is watching from the same process."""

from contextvars import ContextVar
from typing import TYPE_CHECKING

from eval_assets.core.bulk import Progress

if TYPE_CHECKING:
    from eval_assets.report.summary import Summary


class Watcher:
    """This one shows nothing."""

    def begin(self, doing: str, total: int | None) -> Progress:
        return lambda _: None

    def finish(self, summary: "Summary") -> None:
        pass


watcher: ContextVar[Watcher] = ContextVar("watcher", default=Watcher())  # noqa: B039 - no state


def begin(doing: str, total: int | None = None) -> Progress:
    return watcher.get().begin(doing, total)
