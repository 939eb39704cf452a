"""Which modules and which lines call a model, and what covers each of them."""

from enum import StrEnum

import msgspec

from eval_assets.core.grades import Status
from eval_assets.core.verdicts import Finding, status_of

# The kinds of finding. The subject of each is a module's path, or else a component's id.
MISSING = "MISSING"
NOT_GATED = "NOT GATED"
NOT_FOUND = "NOT FOUND"
UNREADABLE = "UNREADABLE"
UNREACHED = "UNREACHED"  # an alert, unless a change adds or edits the site
SOURCE_KINDS = (MISSING, NOT_GATED, NOT_FOUND, UNREADABLE)
SOURCE_RULE = 5  # the rule of the PR gate that they break


class Bucket(StrEnum):
    """A module gets the first that fits."""

    DELEGATES = "delegates"
    EXEMPT = "exempt"
    NO_LLM = "no-llm"
    COVERED = "covered"
    MISSING = "missing"


class ChainCall(msgspec.Struct, frozen=True):
    """One call on the way to a model."""

    path: str
    line: int
    name: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line} calls {self.name}"


class ModuleCoverage(msgspec.Struct, frozen=True, kw_only=True):
    """A scanned module, and its bucket."""

    path: str  # relative to the repository
    calls_model: str  # direct, indirect, defines, none or unreadable
    bucket: Bucket
    gated: bool = False
    line: int | None = None
    chain: list[ChainCall] = []
    components: list[str] = []  # those that it is the source of, else those on its path
    note: str = ""  # why it is in its bucket


class SiteState(StrEnum):
    """What stands behind a call site. It gets the first that fits."""

    REACHED = "reached"  # an eval was seen to run it
    EXEMPT = "exempt"
    CLAIMED = "claimed"  # only a recorded, imported or declared eval, or a test
    UNREACHED = "unreached"


class SiteCoverage(msgspec.Struct, frozen=True, kw_only=True):
    """A model call, a call to a shared wrapper or an agent's definition, and its state."""

    id: str
    path: str  # relative to the repository
    line: int
    function: str
    name: str
    kind: str
    state: SiteState
    components: list[str] = []  # whose own it is
    evals: list[str] = []  # the bindings that reach it, or that claim it
    chain: list[ChainCall] = []  # from a component to it
    note: str = ""

    @property
    def is_silent(self) -> bool:
        """Whether it ran, and no request was seen."""
        return self.state is SiteState.REACHED and bool(self.note)


class SiteCounts(msgspec.Struct, frozen=True):
    """Exempt sites are in none of these."""

    reached: int
    claimed: int
    total: int


class SourceCoverage(msgspec.Struct, frozen=True, kw_only=True):
    """The source held against the graph and the evidence."""

    modules: list[ModuleCoverage] = []
    sites: list[SiteCoverage] = []
    unread: dict[str, int] = {}  # source files in other languages, by suffix
    findings: list[Finding] = []  # a waived one is an alert
    scanned: bool = True  # false when the project names no source roots

    @property
    def status(self) -> Status:
        return status_of(self.findings)

    @property
    def calling(self) -> list[ModuleCoverage]:
        """The modules that reach a model, or that could not be read."""
        return [module for module in self.modules if module.calls_model not in ("none", "defines")]

    @property
    def site_counts(self) -> SiteCounts:
        states = [site.state for site in self.sites if site.state is not SiteState.EXEMPT]
        return SiteCounts(
            states.count(SiteState.REACHED), states.count(SiteState.CLAIMED), len(states)
        )

    @property
    def silent_count(self) -> int:
        """How many of the reached sites are not known to have asked a model."""
        return sum(site.is_silent for site in self.sites)

    @property
    def sites_sentence(self) -> str:
        """Empty when there is no model call."""
        counts = self.site_counts
        claimed = f", {counts.claimed:,} only claimed" if counts.claimed else ""
        silent = f" ({self.silent_count:,} with no request seen)" if self.silent_count else ""
        reached = f"{counts.reached:,} of {counts.total:,} model calls reached{silent}{claimed}."
        return reached if counts.total else ""

    def count(self, bucket: Bucket) -> int:
        return sum(module.bucket is bucket for module in self.modules)
