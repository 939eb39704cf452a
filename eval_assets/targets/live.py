"""Calling a live target for many cases: what runs together, and what must run alone."""

from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

import msgspec

from eval_assets.core.bulk import Progress, collector_paused
from eval_assets.core.cases import Case, Reply
from eval_assets.core.errors import BadInput, CannotEvaluate
from eval_assets.core.grades import Tier
from eval_assets.core.responses import Response, Usage
from eval_assets.core.results import case_key
from eval_assets.core.scripts import each_turn
from eval_assets.core.seen import Seen
from eval_assets.models.meter import Meter, price_of
from eval_assets.models.retries import retried
from eval_assets.project.folder import Project
from eval_assets.project.graph import Component
from eval_assets.project.target import Target, parse_stubs
from eval_assets.targets.batch import Ask, Asking, CasePass, safe_error
from eval_assets.targets.planning import NO_STUBS, CannotStart, uses_model
from eval_assets.targets.protocol import Caller, Request
from eval_assets.targets.replay.step import Replay
from eval_assets.targets.watch.billing import Billing, Pricing
from eval_assets.targets.watch.canned import ProjectTexts
from eval_assets.targets.watch.exchange import Step, WatchedCall
from eval_assets.targets.watch.tiers import Rehearsal, SwapModel, Swapping
from eval_assets.targets.watch.watching import SitesAsked, Watch, Witness, merged
from eval_assets.targets.workers import Workers


@dataclass
class LiveTarget:
    """A component's target, called under the watch."""

    project: Project
    component: Component
    target: Target
    caller: Caller
    workers: Workers
    watch: Watch
    meter: Meter
    most_at_once: int
    replay: Replay | None = None

    def __post_init__(self) -> None:
        self._seen: Seen | None = None  # in the last `call`, apart from what its cases reached
        self._last: tuple[list[WatchedCall], dict[str, Any]] = [], {}  # its calls and stubs
        self._answered: dict[WatchedCall, Any] = {}  # with their outputs
        may_ask_unseen = uses_model(self.component) and not self.target.prompt
        self._billing = Billing(self.meter, self.watch, paid=may_ask_unseen)
        self._last_steps = [*filter(None, [self.replay]), self._billing]
        self._witness = Witness()  # of what happens outside a pass, such as on import
        self._swapping = Swapping.NONE
        self._shipped: set[str] | None = None

    @contextmanager
    def running(self) -> Iterator["LiveTarget"]:
        """Start the target. Raises `CannotStart`."""
        assert not self.workers.in_use, "workers serve one open target at a time"
        self.workers.in_use, self.workers.server.watch = True, self.watch
        self.watch.steps = [self._witness, *self._last_steps]
        try:
            self.workers.run(self._start())
            yield self
        finally:
            self.workers.in_use = False
            self.workers.requests_sent += self.watch.requests_sent
            self.workers.run(self.caller.close())

    def call(
        self,
        cases: Sequence[Case],
        tier: Tier | None,
        *,
        stubs: Mapping[str, Any] = NO_STUBS,
        on_progress: Progress | None = None,
        steps: Sequence[Step] = (),
    ) -> list[Reply]:
        in_force = parse_stubs(stubs)
        if all(case.plant is None for case in cases):
            return self.workers.run(self._call(cases, tier, in_force, on_progress, steps))

        # Here, so that no caller can run a planted case without the step that stops its tool.
        from eval_assets.safety.calling import call_planted

        passes: list[Seen] = []

        def once(some: Sequence[Case], done: Progress | None, steps: Sequence[Step]) -> list[Reply]:
            replies = self.workers.run(self._call(some, tier, in_force, done, steps))
            passes.extend(filter(None, [self._seen]))
            return replies

        replies = call_planted(once, cases, on_progress, steps)
        if passes:  # the calls with nothing planted are part of what these cases take
            self._seen = msgspec.structs.replace(merged(passes), calls=len(cases))
        return replies

    def seen(self, ignoring: Container[str] = ()) -> Seen | None:
        if self._seen is None:
            return None
        if self._shipped is None and self._seen.sent_models and not self.target.prompt:
            self._shipped = self.workers.run(self._rehearse())
        calls = [call for call in self._answered if call.case.id not in ignoring]
        asked = SitesAsked()
        for exchange in (exchange for call in calls for exchange in call.exchanges):
            asked.add(exchange)
        files = self.workers.server.files.seen(self.watch.files)
        idle = [case_key(call.case.id) for call in calls if not (call.exchanges or call.ran)]
        idle = idle if len(idle) < len(calls) else []
        top = self.workers.server.files.top
        texts = ProjectTexts(self.project, (top / name for name in files.files))
        canned = [each for call in calls for each in texts.canned(call, self._answered[call])]
        used = Seen(idle_cases=idle, canned=canned, shipped_models=list(self._shipped or ()))
        reached = asked.among(site for call in calls for site in call.ran)
        replayed = self.replay.seen if self.replay else Seen()
        return merged([self._seen, files, used, reached, replayed])

    async def _start(self) -> None:
        try:
            await self.caller.start()
        except CannotEvaluate as error:
            raise CannotStart(safe_error(f"{self.component.id} cannot start: {error}")) from None
        if not self.caller.takes_model or (self.component.tiers and self.component.tiers.swap):
            self._swapping = Swapping.NAMED
        if uses_model(self.component):  # loading prices later would add to the latency of calls
            price_of("any", Usage(0, 0))

    async def _call(
        self,
        cases: Sequence[Case],
        tier: Tier | None,
        stubs: dict[str, Any],
        on_progress: Progress | None,
        steps: Sequence[Step],
    ) -> list[Reply]:
        if stubs:
            try:
                await self.caller.check_stubs(stubs)
            except CannotEvaluate as error:
                raise BadInput(safe_error(str(error))) from None
        tiers, model = self.component.tiers, self.component.model_on(tier)
        # A prompt's own client waits out rate limits.
        ask: Ask = partial(self._billing.ask, self.caller.ask)
        ask = ask if self.target.prompt else partial(_patiently, ask)
        if self.replay:
            self.replay.begin(cases, tier)
        while True:
            swap = [SwapModel(tiers, tier, self._swapping)] if tiers and tier else []
            self.watch.steps = [
                self._witness,
                Pricing(self.meter),
                *swap,
                *steps,
                *self._last_steps,
            ]
            try:
                batch = await self._pass(ask, cases, model, stubs, on_progress)
            finally:
                self._billing.settle()
            needed = swap[0].needed(self._witness.asked_for, self._names) if swap else None
            if needed in (None, self._swapping):
                break
            self._swapping, on_progress = needed, None
            self._witness.sent_to.clear()

        price = partial(price_of, model, overrides=self.meter.prices)
        has_tools = self.watch.has_seen_tools
        with collector_paused():
            replies = [batch.reply(n, price, has_tools=has_tools) for n in range(len(cases))]
        answers = zip(batch.calls, replies, strict=True)
        self._answered = {call: reply.response.output for call, reply in answers if reply.response}
        if swap and self._answered and not (self.caller.takes_model or self._witness.asked_for):
            raise CannotEvaluate(
                f"the tiers of {self.component.id} would test nothing: its function takes no "
                "`model`, and no request was seen to swap one into. Add the parameter, or "
                "switch off any cache of its answers."
            )
        self._last = batch.calls, stubs
        self._sum_up(tier if swap else None, len(each_turn(cases)))
        return replies

    def _names(self, model: str) -> bool:
        return self.workers.server.files.mention(model, self.watch.files)

    def _sum_up(self, tier: Tier | None, calls: int) -> None:
        witness, self._witness = self._witness, Witness()
        self.watch.steps = [self._witness, *self._last_steps]
        if tier is None or self._swapping is not Swapping.NONE:
            self._shipped = witness.asked_for
        if self.watch.sees:
            self._seen = msgspec.structs.replace(
                witness.sites.among(self.watch.ran),
                sent_models={tier or "": list(witness.sent_to)} if witness.sent_to else {},
                calls=calls,
                requests=witness.requests,
                replayed=witness.replayed,
            )

    async def _rehearse(self) -> set[str]:
        """The models that the target asks for when it is told none. No request is sent."""
        (calls, stubs), steps, ran = self._last, self.watch.steps, set(self.watch.ran)
        rehearsal = Rehearsal(calls)
        await self.caller.start()  # afresh, if being told a model has left its mark
        self.watch.steps = [rehearsal]
        await self._pass(self.caller.ask, [call.case for call in rehearsal.calls], None, stubs)
        self.watch.steps, self.watch.ran = steps, ran
        return rehearsal.asked_for

    async def _pass(
        self,
        ask: Ask,
        cases: Sequence[Case],
        model: str | None,
        stubs: dict[str, Any],
        on_progress: Progress | None = None,
    ) -> CasePass:
        batch = CasePass(ask, cases, on_progress)
        plain: list[Asking] = []
        stubbed: list[Asking] = []
        lanes = self._lanes(stubbed=False)
        for index, call in enumerate(batch.calls):
            case = call.case
            try:
                in_force = {**stubs, **parse_stubs(case.stubs or {})}
            except BadInput as error:
                batch.settle(index, Reply(error=safe_error(str(error))))
                continue
            # Stubs replace globals, and threads that share globals make results depend on timing.
            alone = bool(in_force) or self.target.deterministic or lanes == 1
            request = Request(case.input, case.context, model, call, in_force, alone)
            (stubbed if in_force else plain).append((index, request))

        await batch.work_through(plain, lanes)
        await batch.work_through(stubbed, self._lanes(stubbed=True))
        await batch.work_through(batch.disturbed, 1)
        await self.watch.settle()
        return batch

    def _lanes(self, *, stubbed: bool) -> int:
        return max(1, min(self.target.calls_at_once(stubbed=stubbed), self.most_at_once))


async def _patiently(ask: Ask, request: Request) -> Response:
    return await retried(partial(ask, request))
