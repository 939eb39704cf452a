"""Outputs recorded in the golden set, served as a target's replies."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from eval_assets.endpoints.prices import price_of
from eval_assets.project.graph import Component
from eval_assets.project.sections.spending import Price
from eval_assets.records.bulk import Progress
from eval_assets.records.cases import Case, Reply
from eval_assets.records.outcomes import Tier
from eval_assets.records.responses import Response
from eval_assets.targets.contract import NO_STUBS


def recorded_output(case: Case, tier: Tier | None) -> Any:
    """A case with one `output` gives it on each tier. One tier never borrows the other's."""
    return case.recorded.get(tier) if case.recorded and tier else case.output


class RecordedTarget:
    def __init__(self, component: Component, prices: Mapping[str, Price]) -> None:
        self._component, self._prices = component, prices
        when_env = component.target.when_env if component.target else None
        self._or_go_live = f"set {when_env}" if when_env else "give the component a target"

    def call(
        self,
        cases: Sequence[Case],
        tier: Tier | None,
        *,
        stubs: Mapping[str, Any] = NO_STUBS,
        on_progress: Progress | None = None,
    ) -> list[Reply]:
        key = "output" if tier is None else f"recorded.{tier}"
        absent = f"no recorded output. Add `{key}` to the case, or {self._or_go_live}."
        model, replies = self._component.model_on(tier), []
        for case in cases:
            output = recorded_output(case, tier)
            if output is None:
                replies.append(Reply(error=absent))
            else:
                usage = case.usage_on(tier)
                if model and usage and usage.cost_usd is None:
                    cost = price_of(model, usage.input_tokens, usage.output_tokens, self._prices)
                    usage = replace(usage, cost_usd=cost)
                replies.append(Reply(Response(output, None, usage)))
        if on_progress:
            on_progress(len(cases))
        return replies
