"""Failing cases counted by cause. The counts are over all of them, however few are shown."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from eval_assets.history.failures import CaseGroup, CaseTrait, Catalogue


class Cause(NamedTuple):
    """A reason that cases share. A case that fails in two ways counts under both."""

    number: int
    wording: str
    cases: int
    blocking: int


def causes_of(catalogue: Catalogue, groups: Iterable[CaseGroup] | None = None) -> list[Cause]:
    """Among these groups, or all. Those that block most come first."""
    cases: Counter[int] = Counter()
    blocking: Counter[int] = Counter()
    for group in catalogue.groups if groups is None else groups:
        cases.update({trait.cause: group.cases for trait in group.traits})
        blocking.update({trait.cause: group.cases for trait in group.traits if trait.blocks})
    causes = (Cause(n, catalogue.causes[n], count, blocking[n]) for n, count in cases.items())
    return sorted(causes, key=lambda cause: (-cause.blocking, -cause.cases, cause.number))


def count_cases(groups: Iterable[CaseGroup], wanted: Callable[[CaseTrait], bool]) -> int:
    """How many cases have such a trait."""
    return sum(group.cases for group in groups if any(map(wanted, group.traits)))
