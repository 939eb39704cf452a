"""Failing cases counted by cause. The counts are over all of them, however few are shown."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from eval_assets.core.cases import Case
from eval_assets.core.outputs import as_data
from eval_assets.golden.personal_data import shareable_about
from eval_assets.history.failures import CaseGroup, CaseTrait, Catalogue, FailingCase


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


def shareable_reason(case: FailingCase, reason: str) -> str:
    """For places that show no case's text: without what this case shows to be personal."""
    must_drop = case.expected.get("must_drop")
    given = Case(id=case.case_id, input=as_data(case.input), must_drop=must_drop)
    return shareable_about(given, reason)


def count_cases(groups: Iterable[CaseGroup], wanted: Callable[[CaseTrait], bool]) -> int:
    """How many cases have such a trait."""
    return sum(group.cases for group in groups if any(map(wanted, group.traits)))
