"""Golden cases, and a target's reply to each."""

from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from eval_assets.core.grades import Tier
from eval_assets.core.responses import Response, Usage
from eval_assets.core.traces import Trace

Band = Literal["low", "mid", "high"]
Relation = Literal["equal", "no_lower", "no_higher"]
ASSERTION_PREFIX = "set:"  # starts the id of an assertion about a whole set, and of no case
# Two keys of a case's `expect` that no gate can settle.
RUBRICS = "rubrics"  # the hosted judge does
UNSUPPORTED = "unsupported"  # the names of another tool's assertions that have no counterpart


class Turn(msgspec.Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """What the user says next in a script. Its other keys mean what a case's do."""

    user: Any
    context: list[str] | None = None
    expected_output: Any = None
    expect: dict[str, Any] | None = None
    expected_steps: list[Any] | None = None
    forbidden_steps: list[Any] | None = None
    max_steps: int | None = None
    relevant_ids: list[str | int] | None = None
    expected_band: Band | None = None
    hard_negatives: list[str] | None = None
    expected_pass: bool | None = None
    judged: bool = True
    output: Any = None
    recorded: dict[Tier, Any] | None = None
    usage: Usage | None = None
    recorded_usage: dict[Tier, Usage] | None = None
    metadata: dict[str, Any] | None = None


class Case(msgspec.Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """One row of a golden set."""

    id: str
    input: Any  # of a script, what the user says first
    script: list[Turn] | None = None
    context: list[str] | None = None
    expected_output: Any = None
    expect: dict[str, Any] | None = None
    output: Any = None
    recorded: dict[Tier, Any] | None = None
    usage: Usage | None = None
    recorded_usage: dict[Tier, Usage] | None = None
    critical: bool = False
    judged: bool = True
    stubs: dict[str, Any] | None = None
    metadata: dict[str, Any] | None = None
    # What single gates read, from here to the end. Each names its own in `Gate.reads`.
    expected_steps: list[Any] | None = None  # trajectory
    forbidden_steps: list[Any] | None = None  # trajectory
    max_steps: Annotated[int, msgspec.Meta(ge=0)] | None = None  # trajectory
    relevant_ids: list[str | int] | None = None  # retrieval
    expected_band: Band | None = None  # bands
    outranks: list[str] | None = None  # ordering: ids of the weaker cases
    variant_of: str | None = None  # metamorphic: id of the unchanged case
    relation: Relation | None = None  # metamorphic
    hard_negatives: list[str] | None = None  # claim_evidence
    must_drop: list[str] | None = None  # grounding: personal data that no pattern finds
    expected_pass: bool | None = None  # guardrail
    plant: dict[str, Any] | None = None  # safety

    @property
    def turns(self) -> list["Case"]:
        """A case for each turn of its script, with only that turn's words as input. Or itself."""
        if self.script is None:
            return [self]
        return [self._as_case(turn, number) for number, turn in enumerate(self.script, 1)]

    def _as_case(self, turn: Turn, number: int) -> "Case":
        own = msgspec.structs.asdict(turn) | {
            "context": self.context if turn.context is None else turn.context,
            "judged": self.judged and turn.judged,
            "metadata": (self.metadata or {}) | (turn.metadata or {}) or None,
        }
        id, said = f"{self.id} (turn {number})", own.pop("user")
        return msgspec.structs.replace(self, id=id, input=said, script=None, **own)

    @property
    def held_outputs(self) -> Any:
        """What the golden set records it to have answered, on every tier and in every turn."""
        if self.script:
            return [turn.recorded or turn.output for turn in self.script]
        return self.recorded or self.output

    @property
    def rubrics(self) -> list[str]:
        """What the hosted judge must find true of the output, or of any turn's."""
        if self.script:
            return [rubric for turn in self.turns for rubric in turn.rubrics]
        return self.expect.get(RUBRICS, []) if self.expect else []

    @property
    def expected(self) -> dict[str, Any]:
        """All that it asks of an output, by the key that asks for it."""
        if self.script:
            numbered = enumerate(self.turns, 1)
            return {f"turn {n}": turn.expected for n, turn in numbered if turn.expected}
        values = _expected_values(self)
        if values.count(None) == len(values):  # as in most cases, of which there may be very many
            return self.expect or {}
        asked = zip(_EXPECTED, values, strict=True)
        return (self.expect or {}) | {key: value for key, value in asked if value is not None}

    def usage_on(self, tier: Tier | None) -> Usage | None:
        """What the recorded output of this tier took."""
        if tier is not None and self.recorded_usage:
            return self.recorded_usage.get(tier, self.usage)
        return self.usage


# What a case holds only for a gate to check.
GATE_KEYS = ("expect", *Case.__struct_fields__[Case.__struct_fields__.index("expected_steps") :])
_EXPECTED = ("expected_output", *GATE_KEYS[1:])
RECORDED_KEYS = ("output", "recorded", "usage", "recorded_usage")  # what the application did
_expected_values = attrgetter(*_EXPECTED)


@dataclass(frozen=True)
class GoldenSet:
    """The cases of one file, checked."""

    path: Path
    cases: list[Case]
    lines: list[int]  # where each case starts in the file
    version: str  # a hash of the cases, whatever the file's format
    borrowed: frozenset[str] = frozenset()  # keys that came under another tool's name for them


class Reply(msgspec.Struct, omit_defaults=True, gc=False):
    """A response, or why there is none. Replies come in the order of their cases."""

    response: Response | None = None
    error: str | None = None
    trace: Trace | None = None
    turns: "list[Reply] | None" = None  # of a script, up to the first that has no response


def as_text(value: Any) -> str:
    """Text as it is, and any other data as compact JSON."""
    return value if isinstance(value, str) else msgspec.json.encode(value).decode()
