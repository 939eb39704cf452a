"""One pass over some cases: a call for each, or for each turn of a script, and their replies."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from eval_assets.core.bulk import Progress
from eval_assets.core.cases import Case, Reply
from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.responses import Response, Usage
from eval_assets.core.scripts import Conversation, whole_reply
from eval_assets.models.failures import CallFailed
from eval_assets.project.files import MAX_NESTING
from eval_assets.targets.protocol import Disturbed, Request
from eval_assets.targets.watch.broken_streams import broken_stream
from eval_assets.targets.watch.exchange import WatchedCall
from eval_assets.targets.watch.tracing import trace_of, with_steps, with_usage
from eval_assets.telemetry.secrets import redact

MAX_ERROR_CHARACTERS = 2000
_NESTED = (dict, list)
Ask = Callable[[Request], Awaitable[Response]]
Asking = tuple[int, Request]  # the place of a case, and what to ask


class _Answer(NamedTuple):
    reply: Reply
    since: int  # where the requests of the attempt that gave it begin, among its case's
    unplaced: bool


class CasePass:
    """One pass over some cases, and what each was answered."""

    def __init__(self, ask: Ask, cases: Sequence[Case], on_progress: Progress | None) -> None:
        self.calls = [WatchedCall(case) for case in cases]
        self.disturbed: list[Asking] = []  # to be asked again, alone, to find the one at fault
        self._answers: dict[int, list[_Answer]] = {}  # one for each turn
        self._ask, self._on_progress = ask, on_progress

    async def work_through(self, jobs: Sequence[Asking], lanes: int) -> None:
        queue = iter(jobs)
        await asyncio.gather(*(self._lane(queue) for _ in range(min(lanes, len(jobs)))))

    def settle(self, index: int, reply: Reply) -> None:
        """The case ends with this, and is asked nothing."""
        self._end(index, [_Answer(reply, 0, False)])

    def reply(
        self, index: int, price: Callable[[Usage], float | None], *, has_tools: bool
    ) -> Reply:
        """With what the watch saw, once no request is still under way."""
        call, replies = self.calls[index], []
        for number, (reply, since, unplaced) in enumerate(self._answers[index], 1):
            if reply.response:
                made = [each for each in call.exchanges[since:] if each.turn in (None, number)]
                own = WatchedCall(call.case, made, unplaced=unplaced)
                response = with_usage(reply.response, own, price)
                reply = Reply(with_steps(response, own, has_tools=has_tools))
                if problem := broken_stream(response.output, made):
                    reply = Reply(error=safe_error(problem))
            replies.append(reply)
            if reply.response is None:
                break
        if call.problem:  # even if the application caught the error, and answered
            replies[-1] = Reply(error=safe_error(call.problem))
        if call.case.script:
            return whole_reply(replies, trace_of(call))
        return Reply(replies[0].response, replies[0].error, trace_of(call))

    def _end(self, index: int, answers: list[_Answer]) -> None:
        self._answers[index] = answers
        if self._on_progress:
            self._on_progress(1)

    async def _lane(self, queue: Iterator[Asking]) -> None:
        for index, request in queue:
            try:
                is_script = request.call.case.script
                answers = await self._play(request) if is_script else [await self._answer(request)]
            except Disturbed:
                self.disturbed.append((index, replace(request, alone=True)))
            else:
                self._end(index, answers)

    async def _play(self, request: Request) -> list[_Answer]:
        """A script's turns in order, until one has no whole answer to go on from."""
        call, conversation = request.call, Conversation()
        answers: list[_Answer] = []
        for number, turn in enumerate(call.case.turns, 1):
            call.turn = number
            if answers and (response := answers[-1].reply.response):
                try:
                    conversation.hear(response.output)
                except CannotEvaluate as error:
                    answers[-1] = answers[-1]._replace(reply=Reply(error=safe_error(str(error))))
                    break
            asked = replace(request, input=conversation.ask(turn.input), context=turn.context)
            answers.append(await self._answer(asked))
            if call.problem or answers[-1].reply.response is None:
                break
        return answers

    async def _answer(self, request: Request) -> _Answer:
        try:
            response = await self._ask(request)
            _check_writable(response.output, 1)
            _check_writable(response.context, 1)
            reply = Reply(response)
        except Disturbed:
            raise
        except CannotEvaluate as error:
            reply = Reply(error=safe_error(str(error)))
        return _Answer(reply, request.call.earlier_attempts, request.call.unplaced)


def _check_writable(value: Any, depth: int = 0) -> None:
    if depth > MAX_NESTING:
        raise CallFailed(f"the output is over the nesting limit of {MAX_NESTING} levels.")
    if isinstance(value, _NESTED):
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            _check_writable(item, depth + 1)
    elif isinstance(value, str) and not value.isascii():
        try:
            value.encode()
        except UnicodeEncodeError:
            raise CallFailed("the output holds half of a Unicode character.") from None


def safe_error(message: str) -> str:
    """With no secret, and of a length that can be stored."""
    return redact(message)[:MAX_ERROR_CHARACTERS].encode(errors="replace").decode()
