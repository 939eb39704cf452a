"""The whole story of one case, as `show` and `run --case` tell it."""

from datetime import datetime
from typing import Any

import msgspec

from eval_assets.core.grades import CaseStatus, Check, Tier
from eval_assets.core.traces import TracedRequest

NO_REQUEST_SEEN = "No request was seen: a stub, a local model, or a target that has no watch."
_WORST_FIRST = (CaseStatus.FAILED, CaseStatus.ERRORED, CaseStatus.PASSED)


class Story(msgspec.Struct, kw_only=True):
    """One case of one binding, on one tier."""

    case_id: str
    binding: str
    tier: Tier | None
    outcome: CaseStatus
    ran_at: datetime
    input: Any = None
    context: list[str] | None = None
    requests: list[TracedRequest] = []
    requests_left_out: int = 0
    output: Any = None
    expected: dict[str, Any] | None = None  # of a case that did not pass
    checks: list[Check] = []
    traceback: str | None = None
    tokens: int | None = None
    cost_usd: float | None = None
    latency_ms: float | None = None
    notes: list[str] = []  # what is missing from it, and why


def worst_first(stories: list[Story]) -> list[Story]:
    """Among equals, those with requests to show come first."""
    return sorted(
        stories, key=lambda story: (_WORST_FIRST.index(story.outcome), not story.requests)
    )
