"""Traces in history: adding a run's, and reading one case back with its own."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

import msgspec

from eval_assets.core.grades import GradedCase, Tier
from eval_assets.core.traces import Trace
from eval_assets.history.batches import Batch
from eval_assets.telemetry.secrets import storable

_ROWS_AT_ONCE = 500


def add_traces(
    batch: Batch, sequence: int, binding: str, tier: Tier | None, cases: Iterable[GradedCase]
) -> None:
    """A row for each case that has a request, a traceback or a context."""
    eval_ = {"sequence": sequence, "binding": binding, "tier": tier}
    traced = (case for case in cases if case.trace or case.context)
    while some := list(islice(traced, _ROWS_AT_ONCE)):
        batch.add("traces", ({**eval_, "case_id": case.id, **_seen(case)} for case in some))


def _seen(case: GradedCase) -> Any:
    return storable({"context": case.context, **msgspec.to_builtins(case.trace or Trace())})
