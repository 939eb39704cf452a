"""What the rest of the product sees of a target."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, Protocol

from eval_assets.records.bulk import Progress
from eval_assets.records.cases import Case, Reply
from eval_assets.records.errors import CannotEvaluate
from eval_assets.records.outcomes import Tier

NO_STUBS: Mapping[str, Any] = MappingProxyType({})


class CannotStart(CannotEvaluate):
    """The target will not import or start, or a variable that it needs is unset."""


class OpenTarget(Protocol):
    def call(
        self,
        cases: Sequence[Case],
        tier: Tier | None,
        *,
        stubs: Mapping[str, Any] = NO_STUBS,
        on_progress: Progress | None = None,
    ) -> list[Reply]:
        """One reply for each case, in order. Raises `BadInput` if `stubs` are wrong."""
