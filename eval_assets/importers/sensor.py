"""Deciding whether the result files call for a run. The sensor asks this on each tick."""

from functools import lru_cache

import msgspec

from eval_assets.core.errors import BadInput
from eval_assets.coverage.fingerprint import digest
from eval_assets.importers.arrivals import Arrival, arrivals, by_binding
from eval_assets.importers.formats import read_results
from eval_assets.importers.held import held_by_binding
from eval_assets.project.folder import Project

SETTLE_SECONDS = 2  # a file that changed more recently may still be growing
WRITING_SECONDS = 300  # one that does not parse is taken for half-written until it is this old
RETRY_SECONDS = (60, 300, 1800, 6 * 3600)


class SensorCursor(msgspec.Struct, frozen=True):
    """The sensor's cursor. What has been imported is in history, not here."""

    reported: frozenset[str] = frozenset()  # files that no run can take, and one has reported
    waiting: str = ""  # a hash of the files that the last run was asked to take
    asked_at: float = 0.0
    retries: int = 0


def next_watch(project: Project, watch: SensorCursor, clock: float) -> SensorCursor | None:
    """The new cursor if a run is called for, and otherwise none."""
    found = arrivals(project)
    settled = [file for file in found if clock - file.touched >= SETTLE_SECONDS]
    records = held_by_binding(project, found) if any(file.bindings for file in settled) else {}
    offered = by_binding(settled)
    new = [(file, key) for key, held in records.items() for file in held.untaken(offered[key])]
    takeable = sorted((file.digest, key) for file, key in new if _parses(file))
    takeable += [
        (digest([held.fingerprint, held.bar]), key)
        for key, held in records.items()
        if held.needs_regrading
    ]
    untakeable = frozenset(
        [file.digest for file in settled if not file.bindings]
        + [f.digest for f, _ in new if clock - f.touched >= WRITING_SECONDS and not _parses(f)]
    )
    waiting = digest(takeable) if takeable else ""
    if untakeable != watch.reported or waiting not in ("", watch.waiting):
        return SensorCursor(untakeable, waiting, clock)
    pause = RETRY_SECONDS[min(watch.retries, len(RETRY_SECONDS) - 1)]
    if waiting and clock - watch.asked_at >= pause:
        return SensorCursor(untakeable, waiting, clock, watch.retries + 1)  # the last import failed
    return None


@lru_cache(maxsize=10_000)
def _parses(file: Arrival) -> bool:
    try:
        read_results(file.path)
    except BadInput:
        return False
    return True
