"""What mutation found: each damage to an output or at a call site, and who noticed."""

from enum import StrEnum

import msgspec

_TOGETHER = (
    "Each instruction was removed alone in its likeliest cases, and with others in the rest."
)


class Damage(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """How a binding fared against one kind of damaged output."""

    kind: str
    caught: int
    total: int
    missed: list[tuple[str, str]] = []  # a few that slipped through: case id, damaged output


class Mutation(msgspec.Struct, frozen=True):
    """How a binding fared against damaged outputs."""

    damages: list[Damage]

    @property
    def caught(self) -> int:
        return sum(damage.caught for damage in self.damages)

    @property
    def total(self) -> int:
        return sum(damage.total for damage in self.damages)

    @property
    def catches_nothing(self) -> bool:
        return self.total > 0 and self.caught == 0


class MutantKind(StrEnum):
    """What is damaged. Those of the reply come first, since they cost the least."""

    EMPTIED = "reply emptied"
    EXCHANGED = "reply exchanged with another case's"
    FLIPPED = "verdict flipped"
    CALL_DROPPED = "tool call dropped"
    OTHER_ARGUMENTS = "tool call given other arguments"
    CALL_EXCHANGED = "tool call exchanged with another case's"
    NO_SYSTEM = "system prompt removed"
    NO_INSTRUCTION = "instruction removed"
    NO_TOOL = "tool removed"
    NO_CONTEXT = "retrieved context removed"

    @property
    def is_of_reply(self) -> bool:
        return not self.endswith("removed")

    @property
    def makes_up_a_call(self) -> bool:
        """Whether the application would run a tool in a way that no model chose."""
        return self in (MutantKind.OTHER_ARGUMENTS, MutantKind.CALL_EXCHANGED)


class Fate(StrEnum):
    """How a mutant ended. Of several, the first here stands."""

    CAUGHT = "caught"
    CRASHED = "crashed"  # the application did. That shows no check at work
    UNKNOWN = "unknown"  # a cap or an outage came between
    UNSAFE = "unsafe"  # not tried, for what it would make a tool do
    STOPPED = "stopped"  # before a tool call that the undamaged case did not make
    SKIPPED = "skipped"  # it cannot be tried here
    MISSED = "missed"


class MutantResult(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One damage at one site."""

    kind: MutantKind
    about: str = ""  # the instruction, or the name of the tool
    fate: Fate
    binding: str = ""  # the eval that noticed
    case: str = ""
    cause: str = ""  # why it is neither caught nor missed
    noisy: int = 0  # failures that did not repeat, or that came undamaged too
    together: int = 0  # cases in which this instruction was removed only along with others
    requests: int = 0

    @property
    def name(self) -> str:
        return f"{self.kind}: {self.about!r}" if self.about else self.kind

    @property
    def sentence(self) -> str:
        """What there is to say of it."""
        if self.fate is not Fate.MISSED:
            by = f" by {self.binding}" if self.binding and self.fate is Fate.CAUGHT else ""
            where = f" in {self.case}" if self.case else ""
            return f"{self.name}: {self.fate}{by}{where}. {self.cause}".strip()
        noise = f" ({self.noisy} failed by chance)" if self.noisy else ""
        if self.kind is MutantKind.NO_INSTRUCTION:
            return f"no eval fails without '{self.about}'{noise}"
        if self.kind is MutantKind.NO_TOOL:
            return f"no eval fails without the tool {self.about}{noise}"
        return f"no eval fails with the {self.kind}{noise}"


class MutatedSite(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One model call of the application, and its mutants."""

    id: str
    path: str
    line: int
    function: str = ""
    components: list[str] = []  # whose call it is
    evals: list[str] = []  # the bindings that had the chance to notice
    round: str = ""  # the same in all that one command stored
    mutants: list[MutantResult] = []

    @property
    def place(self) -> str:
        return f"{self.path}:{self.line}" if self.line else self.path

    def with_fate(self, *fates: Fate) -> list[MutantResult]:
        return [mutant for mutant in self.mutants if mutant.fate in fates]

    @property
    def caught(self) -> int:
        return len(self.with_fate(Fate.CAUGHT))

    @property
    def total(self) -> int:
        """The mutants that were caught or missed. The others count neither way."""
        return len(self.with_fate(Fate.CAUGHT, Fate.MISSED))

    @property
    def spared_replies(self) -> bool:
        """Whether its replies were left whole, because the application may act on them."""
        return any(not mutant.kind.makes_up_a_call for mutant in self.with_fate(Fate.UNSAFE))

    @property
    def caveat(self) -> str:
        """What to know of its missed instructions, if anything."""
        return _TOGETHER if any(mutant.together for mutant in self.mutants) else ""

    @property
    def is_unchecked(self) -> bool:
        """Whether no damage was noticed, though a bad reply got all the way to the checks."""
        of_reply = {mutant.fate for mutant in self.mutants if mutant.kind.is_of_reply}
        is_settled = of_reply.isdisjoint((Fate.UNKNOWN, Fate.STOPPED, Fate.SKIPPED))
        was_shown = Fate.MISSED in of_reply and not self.spared_replies
        return not self.caught and was_shown and is_settled

    @property
    def is_undecided(self) -> bool:
        """Whether damage was cut short, or shows neither that it is checked nor that it is not."""
        shows_neither = bool(self.mutants) and not self.caught and not self.is_unchecked
        return shows_neither or bool(self.with_fate(Fate.UNKNOWN))
