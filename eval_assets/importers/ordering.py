"""Whether one result file surely ran after another. Clocks drift, and files come in any order."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from eval_assets.importers.result_file import UTC_CLOCK
from eval_assets.project.folder import CLOCK_SKEW

# A time with no zone was read as UTC. The real one is up to this much earlier, or later.
_EASTMOST, _WESTMOST = timedelta(hours=14), timedelta(hours=12)
_DRIFT = timedelta(minutes=5)  # between two clocks that are both right
_NEAREST_ZONE = timedelta(minutes=30)
_ONE_COPY = timedelta(seconds=2)  # a checkout or a download writes its files within this


@dataclass(frozen=True, kw_only=True)
class Timing:
    """All that is known of when a file ran."""

    stamp: datetime | None  # its own word
    clock: str  # that the stamp was read from
    arrived: datetime
    is_new: bool  # in this import
    modified: datetime | None = None  # none once the file is gone
    touched: datetime | None = None
    rewritten: str = ""  # its path, if one file has taken another's place there

    @property
    def ran_at(self) -> datetime:
        """The best guess, which gives the result its age."""
        return min(self.stamp or self.arrived, self.arrived)

    @property
    def earliest(self) -> datetime:
        """The soonest that it can have run, by its own word."""
        if self.stamp is None or self.clock == UTC_CLOCK:
            return self.stamp or self.arrived
        here = self.stamp.replace(tzinfo=None).astimezone(UTC)
        written_here = self.modified and -_ONE_COPY <= self.modified - here < _NEAREST_ZONE
        return here if written_here else self.stamp - _EASTMOST

    @property
    def latest(self) -> datetime:
        """The latest that it can have run, by its own word."""
        if self.stamp is None or self.clock == UTC_CLOCK:
            return self.stamp or self.arrived
        return self.stamp + _WESTMOST

    @property
    def is_ahead(self) -> bool:
        """Whether it says that it ran after it got here, which shows that its clock is wrong."""
        return self.earliest > max(self.arrived, self.touched or self.arrived) + _DRIFT


def surely_after(this: Timing, other: Timing) -> bool:
    """Either no clock is wrong by so much, or the order of arrival and the files' times agree."""
    came_first, came_last = this.is_new < other.is_new, this.is_new > other.is_new
    dated = this.stamp is not None or came_first
    if dated and min(this.earliest, this.arrived) - other.latest > CLOCK_SKEW:
        return True
    if came_first or _clearly_after(other.modified, this.modified):
        return False
    written_last = _clearly_after(this.modified, other.modified)
    if this.stamp is None:
        return came_last or (written_last and _clearly_after(this.touched, other.touched))

    seen_last = came_last or written_last
    if other.stamp and this.clock == other.clock and this.is_ahead <= other.is_ahead:
        if this.stamp > other.stamp and this.clock == UTC_CLOCK:
            return True
        if this.stamp >= other.stamp and seen_last:
            return True
    other_was_here = min(other.latest, other.arrived, other.touched or other.arrived)
    if seen_last and other_was_here <= this.earliest <= this.arrived + _DRIFT:
        return True
    # Where the two clocks cannot be compared, a file that is written over another is its rerun.
    overwrote = came_last and bool(this.rewritten) and this.rewritten == other.rewritten
    comparable = other.stamp and this.clock == other.clock and this.stamp < other.stamp
    return overwrote and not comparable and this.latest >= other.earliest


def _clearly_after(this: datetime | None, other: datetime | None) -> bool:
    return this is not None and other is not None and this - other > _ONE_COPY
