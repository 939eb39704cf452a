"""Telling a regression from noise, by trying again the cases that newly fail."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from eval_assets.core.grades import CaseStatus
from eval_assets.core.results import Discordance
from eval_assets.evaluation.tiers import paired_p_value

TRIES = 5
# With no base to try, only a long run of failures tells a broken case from an unsteady one.
TRIES_WITHOUT_BASE = 15
_STEADY = 0.8  # the share of its tries that a case must pass at the base, to count as broken
_FISHER_LEVEL = 0.01
_MCNEMAR_LEVEL = 0.05

# Tries these cases once more, on one side.
Attempt = Callable[[Collection[str]], Mapping[str, CaseStatus]]


class PassCount(NamedTuple):
    """So many passed, of so many cases or tries."""

    passed: int
    total: int

    def __str__(self) -> str:
        return f"{self.passed:,}/{self.total:,}"


class Tries(NamedTuple):
    """How one case fared when it was tried again."""

    change: PassCount
    base: PassCount | None  # none where only a stored result says that it passed


ONE_TRY = Tries(PassCount(0, 1), None)  # for a case that cannot be tried again


class Worse(NamedTuple):
    """What the tries show."""

    broke: list[str]
    fell: bool  # the other cases, taken together, pass less often than they did


def try_both(
    ids: Collection[str], on_change: Attempt, on_base: Attempt, tries: int = TRIES
) -> dict[str, Tries]:
    """The sides take turns, so that a provider's bad minute falls on both."""
    change, base = ({id: Counter[CaseStatus]() for id in ids} for _ in range(2))
    for _ in range(tries):
        for attempt, seen in ((on_change, change), (on_base, base)):
            statuses = attempt(ids)
            for id in ids:
                seen[id][statuses.get(id, CaseStatus.ERRORED)] += 1
    return {
        id: Tries(PassCount(change[id][CaseStatus.PASSED], tries), _answered(base[id]))
        for id in ids
    }


def _answered(seen: Counter[CaseStatus]) -> PassCount:
    """An outage at the base must not make a steady case look unsteady."""
    passed = seen[CaseStatus.PASSED]
    return PassCount(passed, passed + seen[CaseStatus.FAILED] if passed else seen.total())


def try_change(ids: Collection[str], on_change: Attempt) -> dict[str, Tries]:
    """Each case, until it passes once."""
    tried = dict.fromkeys(ids, Tries(PassCount(0, TRIES_WITHOUT_BASE), None))
    for turn in range(1, TRIES_WITHOUT_BASE + 1):
        failing = [id for id in ids if not tried[id].change.passed]
        statuses = on_change(failing) if failing else {}
        for id in failing:
            if statuses.get(id) is CaseStatus.PASSED:
                tried[id] = Tries(PassCount(1, turn), None)
    return tried


def worse(tried: Mapping[str, Tries], mended: int) -> Worse:
    """A case broke if it now never passes, and passes steadily at the base."""
    broke = [
        id
        for id, (change, base) in tried.items()
        if not change.passed and (base is None or base.passed >= _STEADY * base.total)
    ]
    rest = [tried[id] for id in tried.keys() - broke]
    if bases := [tries.base for tries in rest if tries.base]:
        before, after = _pooled(bases), _pooled([tries.change for tries in rest])
        return Worse(broke, _fisher(before, after) <= _FISHER_LEVEL)
    lopsided = paired_p_value(Discordance(len(rest), mended)) <= _MCNEMAR_LEVEL
    return Worse(broke, lopsided and len(rest) > mended)


def _pooled(scores: list[PassCount]) -> PassCount:
    return PassCount(*map(sum, zip(*scores, strict=True)))


def _fisher(before: PassCount, after: PassCount) -> float:
    """Fisher's exact test, one-sided: the chance of so few passes after, were both sides alike."""
    passes = before.passed + after.passed
    everything = _log_choose(before.total + after.total, passes)
    return math.fsum(
        math.exp(_log_choose(after.total, k) + _log_choose(before.total, passes - k) - everything)
        for k in range(max(0, passes - before.total), after.passed + 1)
    )


def _log_choose(n: int, k: int) -> float:
    return math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)
