"""Cases as a report shows them, read back from history."""

import msgspec

from eval_assets.core.grades import CaseStatus, Check, Tier
from eval_assets.core.results import Discordance


class Attempt(msgspec.Struct, frozen=True, kw_only=True):
    """A case on one tier."""

    tier: Tier | None
    status: CaseStatus
    output: str | None
    reason: str | None
    checks: list[Check]


class FailingCase(msgspec.Struct, frozen=True, kw_only=True):
    """A case that did not pass on some tier, with what every tier made of it."""

    binding: str
    case_id: str
    input: str | None
    attempts: list[Attempt]


class Failures(msgspec.Struct, frozen=True):
    cases: list[FailingCase] = []  # a sample, spread over the bindings, with long texts cut
    total: int = 0

    @property
    def left_out(self) -> int:
        return self.total - len(self.cases)


class Movement(msgspec.Struct, frozen=True, kw_only=True):
    """An eval against its own previous run, case by case."""

    binding: str
    tier: Tier | None
    discordance: Discordance  # the previous run first, so `only_first` newly fail
    newly_failing: list[str]  # the first few ids
