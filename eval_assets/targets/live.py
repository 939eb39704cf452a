"""Calling a live target for many cases: what runs together, and what must run alone."""

import asyncio
from collections.abc import Coroutine, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from eval_assets.core.bulk import Progress
from eval_assets.core.cases import Case, Reply
from eval_assets.core.errors import BadInput, CannotEvaluate
from eval_assets.core.grades import Tier
from eval_assets.models.failures import CallFailed
from eval_assets.project.files import MAX_NESTING
from eval_assets.project.graph import Component
from eval_assets.project.target import Target, parse_stubs
from eval_assets.targets.planning import NO_STUBS, CannotStart
from eval_assets.targets.protocol import Caller, Disturbed, Request
from eval_assets.telemetry.secrets import redact

MAX_ERROR_CHARACTERS = 2000
T = TypeVar("T")


@dataclass
class LiveTarget:
    component: Component
    target: Target
    caller: Caller
    most_at_once: int

    def __post_init__(self) -> None:
        self._runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)

    @contextmanager
    def running(self) -> Iterator["LiveTarget"]:
        with self._runner:
            try:
                self._run(self._start())
                yield self
            finally:
                self._run(self.caller.close())

    def call(
        self,
        cases: Sequence[Case],
        tier: Tier | None,
        *,
        stubs: Mapping[str, Any] = NO_STUBS,
        on_progress: Progress | None = None,
    ) -> list[Reply]:
        batch = _Batch(self.caller, cases, on_progress)
        self._run(self._answer(batch, self.component.model_on(tier), parse_stubs(stubs)))
        return [batch.replies[index] for index in range(len(cases))]

    def _run(self, work: Coroutine[Any, Any, T]) -> T:
        try:
            return self._runner.run(work)
        except BaseException:
            # An interruption leaves calls pending, and they must not go on while we close.
            for task in asyncio.all_tasks(self._runner.get_loop()):
                task.cancel()
            raise

    async def _start(self) -> None:
        try:
            await self.caller.start()
        except CannotEvaluate as error:
            raise CannotStart(_safe(f"{self.component.id} cannot start: {error}")) from None

    async def _answer(self, batch: "_Batch", model: str | None, stubs: dict[str, Any]) -> None:
        if stubs:
            try:
                await self.caller.check_stubs(stubs)
            except CannotEvaluate as error:
                raise BadInput(_safe(str(error))) from None

        plain: list[_Job] = []
        stubbed: list[_Job] = []
        lanes = self._lanes(stubbed=False)
        for index, case in enumerate(batch.cases):
            try:
                in_force = {**stubs, **parse_stubs(case.stubs or {})}
            except BadInput as error:
                batch.settle(index, Reply(error=_safe(str(error))))
                continue
            # Stubs replace globals, and threads that share globals make results depend on timing.
            alone = bool(in_force) or self.target.deterministic or lanes == 1
            request = Request(case.input, case.context, model, in_force, alone)
            (stubbed if in_force else plain).append((index, request))

        await batch.work_through(plain, lanes)
        await batch.work_through(stubbed, self._lanes(stubbed=True))
        await batch.work_through(batch.disturbed, 1)

    def _lanes(self, *, stubbed: bool) -> int:
        return max(1, min(self.target.calls_at_once(stubbed=stubbed), self.most_at_once))


_Job = tuple[int, Request]  # the place of a case, and what to ask


class _Batch:
    def __init__(self, caller: Caller, cases: Sequence[Case], on_progress: Progress | None) -> None:
        self.cases = cases
        self.replies: dict[int, Reply] = {}
        self.disturbed: list[_Job] = []  # to be asked again, alone, to find the one at fault
        self._caller, self._on_progress = caller, on_progress

    async def work_through(self, jobs: Sequence[_Job], lanes: int) -> None:
        queue = iter(jobs)
        await asyncio.gather(*(self._lane(queue) for _ in range(min(lanes, len(jobs)))))

    def settle(self, index: int, reply: Reply) -> None:
        self.replies[index] = reply
        if self._on_progress:
            self._on_progress(1)

    async def _lane(self, queue: Iterator[_Job]) -> None:
        for index, request in queue:
            try:
                response = await self._caller.ask(request)
                _check_writable([response.output, response.context])
                reply = Reply(response)
            except Disturbed:
                self.disturbed.append((index, replace(request, alone=True)))
                continue
            except CannotEvaluate as error:
                reply = Reply(error=_safe(str(error)))
            self.settle(index, reply)


def _check_writable(value: Any, depth: int = 0) -> None:
    if depth > MAX_NESTING:
        raise CallFailed(f"the output is over the nesting limit of {MAX_NESTING} levels.")
    if isinstance(value, dict | list):
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            _check_writable(item, depth + 1)
    elif isinstance(value, str) and not value.isascii():
        try:
            value.encode()
        except UnicodeEncodeError:
            raise CallFailed("the output holds half of a Unicode character.") from None


def _safe(message: str) -> str:
    return redact(message)[:MAX_ERROR_CHARACTERS].encode(errors="replace").decode()
