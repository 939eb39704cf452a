"""Cases as a report shows them, read back from history."""

from datetime import datetime
from typing import Any, NamedTuple

import msgspec

from eval_assets.core.grades import CaseStatus, Check, Tier
from eval_assets.core.results import Discordance
from eval_assets.core.traces import Trace


class Blocking(NamedTuple):
    """Which of an eval's failing cases make the run red."""

    every: bool = False
    critical: bool = False
    strata: tuple[str, ...] = ()


class EarlierAttempt(msgspec.Struct, frozen=True):
    """What an earlier run made of a case."""

    ran_at: datetime
    status: CaseStatus | None  # none if that run did not have the case
    output: str | None


class Attempt(msgspec.Struct, frozen=True, kw_only=True):
    """A case on one tier."""

    tier: Tier | None
    status: CaseStatus
    output: str | None
    reason: str | None
    checks: list[Check]
    context: list[str] | None = None
    trace: Trace | None = None
    previous: EarlierAttempt | None = None
    before_it_began: EarlierAttempt | None = None  # in the eval's last run that met the bar


class FailingCase(msgspec.Struct, frozen=True, kw_only=True):
    """A case that did not pass on some tier, with what every tier made of it."""

    binding: str
    case_id: str
    input: str | None
    attempts: list[Attempt]
    expected: dict[str, Any] = {}
    blocks: bool = False
    new: bool = False  # its eval has a previous run, in which it did not fail


class CaseTrait(msgspec.Struct, frozen=True, array_like=True):
    """One way in which a case failed."""

    tier: Tier | None
    cause: int  # a place in `Catalogue.causes`
    blocks: bool
    new: bool


class CaseGroup(msgspec.Struct, frozen=True, array_like=True):
    """The failing cases of one binding that no filter tells apart."""

    binding: str
    traits: list[CaseTrait]
    cases: int


class Catalogue(msgspec.Struct, frozen=True, kw_only=True):
    """Every failing case, counted, and as many as there is room for, to search in."""

    causes: list[str] = []
    groups: list[CaseGroup] = []  # the worst binding's first
    names: list[tuple[int, str]] = []  # a place in `groups` and an id, the most urgent first
    texts: list[str] = []  # of the first of `names`: JSON of reason, input, output and expected


class Failures(msgspec.Struct, frozen=True):
    """The cases that did not pass."""

    cases: list[FailingCase] = []  # the most urgent first, with the bindings taking turns
    total: int = 0
    catalogue: Catalogue = Catalogue()

    @property
    def left_out(self) -> int:
        return self.total - len(self.cases)


class Movement(msgspec.Struct, frozen=True, kw_only=True):
    """An eval against its own previous run, case by case."""

    binding: str
    tier: Tier | None
    discordance: Discordance  # the previous run first, so `only_first` newly fail
    newly_failing: list[str]  # the first few ids
