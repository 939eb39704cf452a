"""Putting a run's cost on an OpenTelemetry span, where the application uses OpenTelemetry."""

import functools
import sys
import time
from typing import TYPE_CHECKING, Literal

from eval_assets.telemetry.budgets import exceeded_budget
from eval_assets.telemetry.rows import CostRow, known_fields

if TYPE_CHECKING:
    from opentelemetry.trace import Span, Tracer, TracerProvider

Traced = Literal["annotated", "span", "noop"]

SPAN_NAME = "llm.cost"
BUDGET_EVENT = "token_budget_exceeded"


def trace_cost(row: CostRow, *, lost: bool, soft_fail: bool) -> Traced:
    """Put a row on the active span, or on a new one. It says which it did."""
    # An application that traces has imported it already. Any other is spared the import.
    if "opentelemetry.trace" not in sys.modules:
        return "noop"
    from opentelemetry import trace

    active = trace.get_current_span()
    if active.is_recording():
        active.set_attributes(_attributes(row, lost))
        _flag_budget(active, row, soft_fail)
        return "annotated"

    provider = trace.get_tracer_provider()
    if isinstance(provider, trace.ProxyTracerProvider | trace.NoOpTracerProvider):
        return "noop"
    started = time.time_ns() - int((row["latency_ms"] or 0) * 1e6)
    span = _tracer(provider).start_span(
        SPAN_NAME, attributes=_attributes(row, lost), start_time=started
    )
    if not span.is_recording():
        return "noop"
    try:
        _flag_budget(span, row, soft_fail)
        if row["error"]:
            span.set_status(trace.StatusCode.ERROR, row["error"])
    finally:
        span.end()
    return "span"


@functools.lru_cache(maxsize=1)
def _tracer(provider: "TracerProvider") -> "Tracer":
    return provider.get_tracer("eval_assets")


def _attributes(row: CostRow, lost: bool) -> dict[str, str | float]:
    fields = known_fields(row)
    del fields["time"]
    if row["calls"] and row["deep_calls"] is not None:
        fields["deep_share"] = min(1.0, row["deep_calls"] / row["calls"])
    if lost:
        fields["row_lost"] = True
    return {f"llm.{key}": value for key, value in fields.items()}


def _flag_budget(span: "Span", row: CostRow, soft_fail: bool) -> None:
    if (budget := exceeded_budget(row)) is None:
        return
    from opentelemetry.trace import StatusCode

    graph, tokens = row["graph"], row["tokens"] or 0
    span.add_event(BUDGET_EVENT, {"graph": graph, "tokens": tokens, "budget": budget})
    if soft_fail:
        span.set_status(StatusCode.ERROR, f"{graph} used {tokens} tokens; its budget is {budget}")
