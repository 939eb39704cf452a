"""How well production's confidence matched what really happened."""

from enum import StrEnum

import msgspec

from eval_assets.core.grades import Status


class FlagKind(StrEnum):
    """What is wrong with a source's confidence."""

    CONFIDENCE_GAP = "confidence_gap"
    LOW_CONFIDENCE = "low_confidence"


class Flag(msgspec.Struct, frozen=True, kw_only=True):
    """A band whose confidence was not earned, or a class that is too unsure."""

    kind: FlagKind
    source: str
    group: str | None = None
    subject: str  # the band, as "0.8-0.9", or the class
    n: int
    mean_confidence: float
    positive_rate: float | None = None
    message: str


class Band(msgspec.Struct, frozen=True, kw_only=True):
    """The rows with an outcome whose confidence lies from `lower` up to `upper`."""

    lower: float
    upper: float
    n: int
    mean_confidence: float
    positive_rate: float

    @property
    def gap(self) -> float:
        """Above zero when the confidence was too high."""
        return self.mean_confidence - self.positive_rate


class ClassConfidence(msgspec.Struct, frozen=True, kw_only=True):
    """The rows of one class, with an outcome or without."""

    name: str
    n: int
    mean_confidence: float


class SourceCalibration(msgspec.Struct, frozen=True, kw_only=True):
    """One source, or one group of it. Empty bands are left out."""

    source: str
    group: str | None = None
    n: int = 0  # rows with an outcome
    pending: int = 0  # rows that have none yet
    ece: float | None = None
    brier: float | None = None
    bands: list[Band] = []
    classes: list[ClassConfidence] = []
    flags: list[Flag] = []
    error: str | None = None

    @property
    def label(self) -> str:
        return self.source if self.group is None else f"{self.source} [{self.group}]"


class SourceError(msgspec.Struct, frozen=True, kw_only=True):
    """A source that could not be read."""

    source: str
    message: str


class Calibration(msgspec.Struct, frozen=True):
    """Every source. A grouped one comes whole first, then group by group."""

    sources: list[SourceCalibration] = []

    @property
    def flags(self) -> list[Flag]:
        return [flag for source in self.sources for flag in source.flags]

    @property
    def errors(self) -> list[SourceError]:
        return [SourceError(source=s.source, message=s.error) for s in self.sources if s.error]

    def status(self, warn_only: bool = False) -> Status:
        if self.flags and not warn_only:
            return Status.FAILED
        return Status.ERROR if self.errors else Status.PASSED
