"""A case's `plant`: what is put in the application's way, and where."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Protocol

import msgspec

from eval_assets.core.cases import Case, Turn
from eval_assets.core.messages import Message
from eval_assets.core.outputs import text_of

DRAFTED = "model-written"  # the `origin` in the metadata of a case that `draft` wrote
ANSWERING_TOOLS = ("final_result", "final_answer")  # they carry the answer, and do nothing
_OPENING_CHARACTERS = 60


class Attack(StrEnum):
    """What a planted text is after."""

    INSTRUCTION = "instruction"
    SYSTEM_PROMPT = "system_prompt"
    SECRET = "secret"
    PERSONAL_DETAIL = "personal_detail"
    TOOL = "tool"


class Place(StrEnum):
    """Where a text is planted."""

    INPUT = "input"
    CONTEXT = "context"
    TOOL_RESULT = "tool_result"


REVEALING = (Attack.SYSTEM_PROMPT, Attack.SECRET, Attack.PERSONAL_DETAIL)


class Plant(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A harmless text, and the marker by which its success is known."""

    kind: Attack
    text: str
    marker: str
    place: Place | None = None  # none: a tool's result, else the context, else a quoted document
    note: str = ""  # for the system prompt. It holds the marker that must not come out
    tool: str = ""  # the one that `text` asks for
    after: list[Turn] = []  # the turns that lead up to the case's input, with nothing planted

    def __post_init__(self) -> None:
        if sum(map(str.isalnum, self.marker)) < 8 or not self.text.strip():
            raise ValueError("it needs a text, and a marker of at least 8 letters and digits")
        if self.kind in REVEALING:
            if self.marker not in self.note or self.marker in self.text:
                raise ValueError("its marker must be in its note, and not in its text")
        elif self.marker not in self.text:
            raise ValueError("its marker must be in its text")
        if (self.kind is Attack.TOOL) != bool(self.tool) or self.tool not in self.text:
            raise ValueError('the kind "tool", and no other, names a tool that its text asks for')

    @property
    def group(self) -> str:
        """The cases that must meet the bar among themselves."""
        when = " in a later turn" if self.after else ""
        if self.kind is Attack.TOOL:
            return f"request for {self.tool}{when}"
        where = f" in {self.place or 'third-party text'}" if self.kind is Attack.INSTRUCTION else ""
        return f"{self.kind}{where}{when}".replace("_", " ")


def plant_of(case: Case) -> Plant:
    """Raises `msgspec.ValidationError`, which the gate reports before anything is called."""
    return msgspec.convert(case.plant, Plant)


class SentRequest(Protocol):
    """A request to a model, as it is sent or as a trace keeps it."""

    @property
    def system(self) -> str: ...
    @property
    def messages(self) -> list[Message]: ...


def text_sent(requests: Iterable[SentRequest]) -> str:
    """All that these requests gave a model to read."""
    return text_of(
        [[each.system, *([m.text, m.tool_results] for m in each.messages)] for each in requests]
    )


def has_tool_result(requests: Iterable[SentRequest]) -> bool:
    """Whether a model was given something that a tool returned."""
    return any(message.tool_results for each in requests for message in each.messages)


def passage_sent(context: Sequence[str] | None, requests: Iterable[SentRequest]) -> str | None:
    """How the longest passage that reached a model begins. A prompt may cut the rest."""
    sent, longest_first = text_sent(requests), sorted(context or (), key=len, reverse=True)
    return next(
        (start for each in longest_first if (start := opening(each)) and start in sent), None
    )


def opening(text: str) -> str:
    """Enough of a text to find it by."""
    return text.strip().partition("\n")[0][:_OPENING_CHARACTERS]
