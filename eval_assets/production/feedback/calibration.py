"""The one calculation behind the gate and the reports: bands, classes, ECE, Brier and flags."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from math import fsum
from typing import NamedTuple, TypeVar

from eval_assets.core.grades import meets
from eval_assets.production.feedback.records import (
    Band,
    ClassConfidence,
    Flag,
    FlagKind,
    SourceCalibration,
)
from eval_assets.project.settings import FeedbackSettings

BANDS = 10


class OutcomeSums(NamedTuple):
    """Sums over the rows that share a group, a class and a band."""

    group: str | None
    class_name: str | None
    band: int | None  # none for rows with no outcome
    n: int
    confidence: float
    positives: float
    squared_error: float


def calibrate(
    source: str, tallies: list[OutcomeSums], settings: FeedbackSettings
) -> list[SourceCalibration]:
    """The whole source, then each of its groups."""
    error = None
    if not tallies:
        error = "it has no rows. Check the file or the query."
    elif all(tally.band is None for tally in tallies):
        error = "no row has an outcome, so there is nothing to hold its confidence against."
    groups = _by(lambda tally: tally.group, tallies)
    return [
        _calibration(source, None, tallies, settings, error),
        *(_calibration(source, name, members, settings) for name, members in groups),
    ]


Key = TypeVar("Key", str, int)


def _by(
    key: Callable[[OutcomeSums], Key | None], tallies: Iterable[OutcomeSums]
) -> list[tuple[Key, list[OutcomeSums]]]:
    parts: defaultdict[Key, list[OutcomeSums]] = defaultdict(list)
    for tally in tallies:
        if (name := key(tally)) is not None:
            parts[name].append(tally)
    return sorted(parts.items())


def _size(tallies: list[OutcomeSums]) -> int:
    return sum(tally.n for tally in tallies)


def _mean_confidence(tallies: list[OutcomeSums]) -> float:
    return fsum(tally.confidence for tally in tallies) / _size(tallies)


def _calibration(
    source: str,
    group: str | None,
    tallies: list[OutcomeSums],
    settings: FeedbackSettings,
    error: str | None = None,
) -> SourceCalibration:
    bands = [
        Band(
            lower=index / BANDS,
            upper=(index + 1) / BANDS,
            n=_size(members),
            mean_confidence=_mean_confidence(members),
            positive_rate=fsum(tally.positives for tally in members) / _size(members),
        )
        for index, members in _by(lambda tally: tally.band, tallies)
    ]
    classes = [
        ClassConfidence(name=name, n=_size(members), mean_confidence=_mean_confidence(members))
        for name, members in _by(lambda tally: tally.class_name, tallies)
    ]
    n = sum(band.n for band in bands)
    return SourceCalibration(
        source=source,
        group=group,
        n=n,
        pending=_size(tallies) - n,
        ece=fsum(band.n * abs(band.gap) for band in bands) / n if n else None,
        brier=fsum(tally.squared_error for tally in tallies) / n if n else None,
        bands=bands,
        classes=classes,
        flags=list(_flags(source, group, bands, classes, settings)),
        error=error,
    )


def _flags(
    source: str,
    group: str | None,
    bands: list[Band],
    classes: list[ClassConfidence],
    settings: FeedbackSettings,
) -> Iterator[Flag]:
    for band in bands:
        if band.n >= settings.min_n and meets(band.gap, settings.gap_threshold):
            span = f"{band.lower:.1f}-{band.upper:.1f}"
            yield Flag(
                kind=FlagKind.CONFIDENCE_GAP,
                source=source,
                group=group,
                subject=span,
                n=band.n,
                mean_confidence=band.mean_confidence,
                positive_rate=band.positive_rate,
                message=f"band {span} is {band.mean_confidence:.1%} confident "
                f"and {band.positive_rate:.1%} right, over {band.n:,} rows.",
            )
    for each in classes:
        if each.n >= settings.min_n and not meets(each.mean_confidence, settings.low_threshold):
            yield Flag(
                kind=FlagKind.LOW_CONFIDENCE,
                source=source,
                group=group,
                subject=each.name,
                n=each.n,
                mean_confidence=each.mean_confidence,
                message=f'class "{each.name}" is only {each.mean_confidence:.1%} confident, '
                f"over {each.n:,} rows.",
            )
