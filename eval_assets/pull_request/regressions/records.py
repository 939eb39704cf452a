"""One eval on one tier, set beside itself at the base."""

import msgspec

from eval_assets.core.grades import Tier
from eval_assets.pull_request.regressions.confirming import PassCount, Tries


class MovedCase(msgspec.Struct, frozen=True):
    """A case that passes on one side only. Its texts are fit for a pull request's comment."""

    key: str  # its `case_key`
    id: str
    reason: str  # why it fails, on the side where it does
    tries: Tries | None = None


class Comparison(msgspec.Struct, frozen=True, kw_only=True):
    """What moved, and how sure that is."""

    binding: str
    tier: Tier | None
    before: PassCount | None = None  # none where nothing is known of the base
    after: PassCount
    newly_failing: list[MovedCase] = []
    unknown: list[MovedCase] = []  # they fail, and nothing shows how the base does on them
    mended: list[MovedCase] = []
    lost: int = 0  # of another tool's cases, those that passed at the base and are gone
    imported: bool = False
    can_block: bool = True
    note: str = ""  # what stands in for a run of the base
    unfinished: str = ""  # why the cases that newly fail could not be tried again
    change: str = ""  # a digest of what the change does to this eval

    @property
    def name(self) -> str:
        return f"{self.binding} on {self.tier}" if self.tier else self.binding
