"""Intervals and tests. They inform the reader and never move the bar."""

import math
from collections.abc import Iterable
from statistics import NormalDist

from eval_assets.records.grades import GradedCase
from eval_assets.records.outcomes import CaseStatus
from eval_assets.records.results import Discordance

_Z = NormalDist().inv_cdf(0.975)


def wilson_interval(passed: int, total: int) -> tuple[float, float] | None:
    """The 95% score interval for an accuracy. There is none for zero cases."""
    if total == 0:
        return None
    centre = passed + _Z**2 / 2
    margin = _Z * math.sqrt(passed * (total - passed) / total + _Z**2 / 4)
    scale = total + _Z**2
    return max(0.0, (centre - margin) / scale), min(1.0, (centre + margin) / scale)


def paired_p_value(discordance: Discordance) -> float:
    """McNemar's exact test, two-sided. With no discordant case it is 1."""
    fewer, more = sorted((discordance.only_first, discordance.only_second))
    n = fewer + more
    # In logarithms, since exact binomials of a million cases take minutes.
    scale = math.lgamma(n + 1) - n * math.log(2)
    terms = (
        math.exp(scale - math.lgamma(k + 1) - math.lgamma(n - k + 1)) for k in range(fewer + 1)
    )
    return min(1.0, 2 * math.fsum(terms))


def passes(cases: Iterable[GradedCase]) -> dict[str, bool]:
    return {case.id: case.status is CaseStatus.PASSED for case in cases}


def discordance(first: dict[str, bool], second: dict[str, bool]) -> Discordance | None:
    shared = first.keys() & second.keys()
    if not shared:
        return None
    return Discordance(
        only_first=sum(first[case] and not second[case] for case in shared),
        only_second=sum(second[case] and not first[case] for case in shared),
    )
