"""Outputs recorded in the golden set, served as a target's replies."""

from collections.abc import Mapping, Sequence
from typing import Any

from eval_assets.records.cases import Case, Reply
from eval_assets.records.outcomes import Tier
from eval_assets.records.responses import Response
from eval_assets.targets.contract import NO_STUBS, Progress


def recorded_output(case: Case, tier: Tier | None) -> Any:
    """A case with one `output` gives it on each tier. One tier never borrows the other's."""
    return case.recorded.get(tier) if case.recorded and tier else case.output


class RecordedTarget:
    def __init__(self, when_env: str | None) -> None:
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
        replies = []
        for case in cases:
            output = recorded_output(case, tier)
            if output is None:
                replies.append(Reply(error=absent))
            else:
                replies.append(Reply(Response(output, None, case.usage_on(tier))))
        if on_progress:
            on_progress(len(cases))
        return replies
