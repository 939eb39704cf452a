"""Calling a live target for many cases: concurrency, retries, spend and secrets."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from eval_assets.project.folder import Project
from eval_assets.project.graph import Component
from eval_assets.project.secrets import redact
from eval_assets.project.stubs import parse_stubs
from eval_assets.project.target import Target
from eval_assets.records.cases import Case, Reply
from eval_assets.records.errors import BadInput, CannotEvaluate
from eval_assets.records.outcomes import Tier
from eval_assets.targets.contract import NO_STUBS, Progress
from eval_assets.targets.protocol import Caller, Disturbed, Request


@dataclass
class LiveTarget:
    project: Project
    component: Component
    target: Target
    caller: Caller
    runner: asyncio.Runner
    meter: Any
    most_at_once: int | None

    def call(
        self,
        cases: Sequence[Case],
        tier: Tier | None,
        *,
        stubs: Mapping[str, Any] = NO_STUBS,
        on_progress: Progress | None = None,
    ) -> list[Reply]:
        return self.runner.run(self._call(cases, tier, parse_stubs(stubs), on_progress))

    async def _call(self, cases, tier, stubs, on_progress):  # type: ignore
        if stubs:
            try:
                await self.caller.check_stubs(stubs)
            except CannotEvaluate as error:
                raise BadInput(redact(str(error))) from None
        replies = []
        for case in cases:
            try:
                own = {**stubs, **parse_stubs(case.stubs or {})}
                request = Request(
                    case.input, case.context, self.component.model_on(tier), own, True
                )
                replies.append(Reply(await self.caller.ask(request)))
            except CannotEvaluate as error:
                replies.append(Reply(error=redact(str(error))))
            if on_progress:
                on_progress(1)
        return replies
