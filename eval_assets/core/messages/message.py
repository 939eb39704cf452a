"""A message, taken apart: its answer, reasoning and tool calls, and how it ended."""

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, Literal, Self

import msgspec

from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.responses import Usage
from eval_assets.core.usage import total_usage

Role = Literal["system", "user", "assistant", "tool"]
_LONGEST_DETAIL = 300


class UnusableReply(CannotEvaluate):
    """A reply is not whole, or not understood. Nothing can be said of it, so its case errors."""


class Ending(StrEnum):
    """How a message ended. Only a finished one can be graded."""

    FINISHED = "finished"
    CUT_OFF = "cut_off"
    FILTERED = "filtered"
    FAILED = "failed"
    UNREADABLE = "unreadable"
    ABSENT = "absent"  # the messages hold no reply to the last user turn


_REASONS = {
    Ending.FINISHED: "stop endturn stopsequence toolcalls toolcall tooluse functioncall complete "
    "completed eos eostoken end endofturn endofsequence finish finished normal success "
    "stopcriteriamet unknown finishreasonunspecified null none",
    Ending.CUT_OFF: "length maxtokens maxoutputtokens modellength modelcontextwindowexceeded "
    "errorlimit maxlength tokenlimit incomplete inprogress queued pauseturn continuation "
    "budgetexceeded requirescontinuation",
    Ending.FILTERED: "contentfilter contentfiltered safety recitation blocklist prohibitedcontent "
    "spii imagesafety imageprohibitedcontent imagerecitation modelarmor guardrailintervened "
    "refusal errortoxic sensitive",
    Ending.FAILED: "error failed abort aborted cancelled usercancel timeout networkerror "
    "insufficientsystemresource malformedfunctioncall malformedresponse malformedmodeloutput "
    "malformedtooluse unexpectedtoolcall toomanytoolcalls schemaenforcementfailed",
}
_ENDINGS = {reason: ending for ending, reasons in _REASONS.items() for reason in reasons.split()}
_PROBLEMS = {
    Ending.CUT_OFF: "the reply was cut off ({}). Raise the model's token limit if it ran out.",
    Ending.FILTERED: "the provider's content filter withheld the reply ({}).",
    Ending.FAILED: "the provider ended the reply with an error: {}",
    Ending.UNREADABLE: "the reply cannot be read: {}.",
    Ending.ABSENT: "the output's messages hold no reply from the model{}. To grade another "
    "message, name it in `output_field`.",
}


class ToolCall(msgspec.Struct, frozen=True, omit_defaults=True):
    """A request for a tool. Arguments that are not valid JSON stay as text."""

    name: str
    arguments: Any = None
    id: str | None = None


class Message(msgspec.Struct, omit_defaults=True):
    """One message, or all that the model said in one turn. `text` is the answer alone."""

    role: Role = "assistant"
    text: str = ""
    reasoning: str = ""
    tool_calls: list[ToolCall] = []
    unread_calls: list[str] = []  # its keys that may hold tool calls in a form that we do not know
    tool_results: list[Any] = []
    ending: Ending = Ending.FINISHED
    problem: str | None = None  # for users, whenever it did not finish
    usage: Usage | None = None
    model: str | None = None

    def end(self, ending: Ending, detail: object = "") -> Self:
        """Note that it did not finish, and why. The first cause stands."""
        if ending is not Ending.FINISHED and self.problem is None:
            said = " ".join(str(detail).split())[:_LONGEST_DETAIL]
            self.ending, self.problem = ending, _PROBLEMS[ending].format(said)
        return self

    def end_for(self, reason: object) -> Self:
        """Note the provider's own word for why it stopped."""
        if not reason:
            return self
        if ending := ending_of(reason):
            return self.end(ending, reason)
        return self.end(Ending.UNREADABLE, f'it ended for the unknown reason "{reason}"')

    def whole(self) -> Self:
        """Itself, if it finished. Otherwise raises `UnusableReply`."""
        if self.problem:
            raise UnusableReply(self.problem)
        return self


def ending_of(reason: object) -> Ending | None:
    """What a finish reason means, in any spelling: `max_tokens`, `FinishReason.MAX_TOKENS`."""
    word = re.sub(r"[^a-z]", "", str(reason).rpartition(".")[2].lower())
    # LangChain repeats the reason when it joins chunks that each give it: "stopstop".
    return _ENDINGS.get(word) or _ENDINGS.get(word[: len(word) // 2] * (word in (word * 2)[1:-1]))


def error_text(error: Any) -> str:
    """The provider's own message, out of whatever it wrapped it in."""
    match error:
        case [only]:  # Gemini
            return error_text(only)
        case {"message": str(said), "metadata": {"raw": str(upstream)}}:  # OpenRouter
            return f"{said}: {upstream}"
        case {"error": str(said), "message": str(more)} | {
            "message": str(said),
            "param": str(more),
        }:
            return f"{said} ({more})"
        case dict():
            for key in ("error", "message", "Message", "detail"):
                if error.get(key):
                    return error_text(error[key])
    return error if isinstance(error, str) else msgspec.json.encode(error).decode()


def as_one_turn(messages: Sequence[Message]) -> Message:
    """The model's last answer and ending, with every call that it made on the way."""
    replies = [message for message in messages if message.role == "assistant"]
    if not replies:
        return Message().end(Ending.ABSENT)
    unread = (reply for reply in replies if reply.ending is Ending.UNREADABLE)
    ended = next(unread, replies[-1])
    usages = [reply.usage for reply in replies if reply.usage]
    return Message(
        text=replies[-1].text,
        reasoning="\n".join(reply.reasoning for reply in replies if reply.reasoning),
        tool_calls=[call for reply in replies for call in reply.tool_calls],
        unread_calls=[key for reply in replies for key in reply.unread_calls],
        tool_results=[result for message in messages for result in message.tool_results],
        ending=ended.ending,
        problem=ended.problem,
        usage=total_usage(reply.usage or Usage() for reply in replies) if usages else None,
        model=replies[-1].model,
    )


def since_the_question(messages: Sequence[Message], question: str | None) -> Sequence[Message]:
    """What follows the user's turn: the last that asks `question`, or else the last of all.

    Agents write user turns of their own, such as a critic's, and those start no new turn.
    """
    turns = [index for index, message in enumerate(messages) if message.role == "user"]
    asking = [index for index in turns if messages[index].text.strip() == question]
    return messages[(asking or turns or [-1])[-1] + 1 :]
