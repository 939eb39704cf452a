"""Scripted conversations: what each turn is given, and its checks as those of the whole case."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from eval_assets.core.cases import Case, Reply, as_text
from eval_assets.core.grades import CaseStatus, Check
from eval_assets.core.messages import UnusableReply, answer_in, read_turn
from eval_assets.core.outputs import as_data
from eval_assets.core.responses import Response, Usage
from eval_assets.core.traces import Trace
from eval_assets.core.usage import total_usage

_ANSWER_KEYS = ("answer", "reply", "response", "text", "content", "message", "output")
_ONE_TURN_ONLY = (
    "a script needs a call for each turn, and this was one call. Run it with `eval-assets run`."
)


class Conversation:
    """The messages of a script so far."""

    def __init__(self) -> None:
        self._messages: list[Any] = []

    def ask(self, user: Any) -> dict[str, Any]:
        """Add the user's turn. The result is the target's input."""
        self._messages = [*self._messages, {"role": "user", "content": user}]
        return {"messages": self._messages}

    def hear(self, output: Any) -> None:
        """Add the answer. A target that carries the messages on keeps its tool calls in them."""
        given = self._messages
        carried = output.get("messages") if isinstance(output, dict) else output
        if (
            isinstance(carried, list)
            and len(carried) > len(given)
            and carried[: len(given)] == given
        ):
            self._messages = carried
        else:
            self._messages = [*given, {"role": "assistant", "content": _answer(output)}]


def _answer(output: Any) -> str:
    """Raises `UnusableReply`: no conversation goes on from half of an answer."""
    answer = answer_in(output)
    if isinstance(answer, dict) and not isinstance(output, str):
        texts = (answer[key] for key in _ANSWER_KEYS if isinstance(answer.get(key), str))
        if (text := next(texts, None)) is not None:
            return str(text)
        if turn := read_turn(output):
            return turn.text
    return as_text(answer)


def whole_reply(turns: list[Reply], trace: Trace | None = None) -> Reply:
    """A script's reply. Its output lists each turn's, and its usage is their sum."""
    responses = [turn.response for turn in turns if turn.response]
    if len(responses) < len(turns):
        return Reply(None, f"turn {len(turns)}: {turns[-1].error}", trace, turns)
    used = [response.usage for response in responses]
    usage = total_usage(each or Usage() for each in used) if any(used) else None
    return Reply(Response([each.output for each in responses], None, usage), None, trace, turns)


def shown_input(case: Case) -> Any:
    """What history and reports give as a case's input."""
    return {"script": [turn.user for turn in case.script]} if case.script else case.input


def user_turns(shown: Any) -> list[Any] | None:
    """What the user said in each turn, if this is a script's `shown_input`."""
    data = as_data(shown)
    is_script = isinstance(data, dict) and data.keys() == {"script"}
    return data["script"] if is_script and isinstance(data["script"], list) else None


def has_scripts(cases: Iterable[Case]) -> bool:
    """Whether any of these cases is a script."""
    return any(map(attrgetter("script"), cases))


def each_turn(cases: Sequence[Case]) -> list[Case]:
    """The cases, with each script's turns in its place."""
    return [turn for case in cases for turn in case.turns] if has_scripts(cases) else list(cases)


@dataclass(frozen=True)
class Turns:
    """Cases and their replies, with each turn that a script got to as a case of its own."""

    cases: list[Case]
    replies: list[Reply]
    counts: list[int]  # how many of them each of the given cases became

    @classmethod
    def of(cls, cases: Sequence[Case], replies: Sequence[Reply]) -> "Turns":
        """A turn's input is the conversation up to it, as the target was given it."""
        turns = cls([], [], [])
        for case, reply in zip(cases, replies, strict=True):
            played = list(_played(case, reply)) if case.script else [(case, reply)]
            turns.cases.extend(turn for turn, _ in played)
            turns.replies.extend(answer for _, answer in played)
            turns.counts.append(len(played))
        return turns

    def joined(self, cases: Sequence[Case], checks: Iterable[list[Check]]) -> list[list[Check]]:
        """From the checks of each turn to those of each of the given cases."""
        rest = iter(checks)
        return [
            _joined([next(rest) for _ in range(count)]) if case.script else next(rest)
            for case, count in zip(cases, self.counts, strict=True)
        ]


def _played(case: Case, reply: Reply) -> Iterator[tuple[Case, Reply]]:
    conversation = Conversation()
    answers = iter(reply.turns or [Reply(error=reply.error or _ONE_TURN_ONLY)])
    for turn in case.turns:
        answer = next(answers, None) or Reply(error="the conversation ended before it")
        yield replace(turn, input=conversation.ask(turn.input)), answer
        if answer.response is None:
            return
        with suppress(UnusableReply):  # its own checks say so
            conversation.hear(answer.response.output)


def _joined(by_turn: list[list[Check]]) -> list[Check]:
    """One check for each gate or metric: the worst of its turns, with each that did not pass."""
    by_name: dict[str, list[tuple[int, Check]]] = {}
    for number, checks in enumerate(by_turn, 1):
        for check in checks:
            by_name.setdefault(check.name, []).append((number, check))
    return [_worst(name, numbered) for name, numbered in by_name.items()]


def _worst(name: str, numbered: list[tuple[int, Check]]) -> Check:
    unmet = [(n, check) for n, check in numbered if check.status is not CaseStatus.PASSED]
    status = CaseStatus.ERRORED if unmet else CaseStatus.PASSED
    if any(check.status is CaseStatus.FAILED for _, check in unmet):
        status = CaseStatus.FAILED
    scores = [check.score for _, check in numbered if check.score is not None]
    return Check(
        name,
        status,
        None if status is CaseStatus.ERRORED else min(scores, default=None),
        "; ".join(f"turn {number}: {check.reason}" for number, check in unmet),
        tuple(sentence for _, check in unmet for sentence in check.unsupported),
    )
