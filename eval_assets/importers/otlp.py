"""OpenTelemetry traces in OTLP's JSON, with `gen_ai.*` or OpenInference attributes."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any, NamedTuple

from eval_assets.importers import values
from eval_assets.importers.result_file import ResultFile, TracedCall

SpanId = tuple[str, str]  # of the trace, and of the span

_RESOURCES = ("resourceSpans", "resource_spans", "batches")
_SCOPES = ("scopeSpans", "scope_spans", "instrumentationLibrarySpans")
_USAGE = ("gen_ai.usage.", "llm.usage.", "llm.token_count.", "ai.usage.")
_MODEL = ("gen_ai.response.model", "gen_ai.request.model", "llm.model_name", "embedding.model_name")
_KIND = ("openinference.span.kind", "gen_ai.operation.name", "llm.request.type")
_GENERATING = {"llm", "chat", "completion", "text_completion", "generate_content"}


class TraceSpan(NamedTuple):
    """A span as it was exported. Its times are in nanoseconds, and 0 where unknown."""

    id: SpanId
    parent: SpanId
    started: int
    ended: int
    attributes: dict[str, Any]


@dataclass(frozen=True, slots=True)
class _Measured:
    parent: SpanId
    started: int | None  # nanoseconds
    call: TracedCall | None
    has_usage: bool


def recognises(document: dict[str, Any]) -> bool:
    """Whether this is an export request."""
    return _first(_unwrapped(document), _RESOURCES) is not None


def read(requests: list[dict[str, Any]]) -> ResultFile:
    """A span that an exporter sent twice counts once."""
    spans = {span.id: _measured(span) for span in spans_in(requests)}
    calls = {key: span.call for key, span in spans.items() if span.call}
    # Wrappers repeat or add up the use of the calls inside them.
    measured = {key for key in calls if spans[key].has_usage}
    innermost = measured - _ancestors(measured, spans)
    unmeasured = calls.keys() - measured - _ancestors(calls, spans)
    innermost |= {key for key in unmeasured if innermost.isdisjoint(_ancestors([key], spans))}

    started = min((span.started for span in spans.values() if span.started), default=None)
    return ResultFile(
        format="otlp-json",
        ran_at=datetime.fromtimestamp(started / 1e9, UTC) if started else None,
        calls=[call for key, call in calls.items() if key in innermost],
        is_trace=True,
        reports_errors=False,
    )


def _unwrapped(document: dict[str, Any]) -> dict[str, Any]:
    """Tempo's and Jaeger's APIs put the request under one key."""
    inner = _first(document, ("trace", "result"))
    return inner if isinstance(inner, dict) else document


def _first(holder: dict[str, Any], keys: Iterable[str]) -> Any:
    return next((holder[key] for key in keys if holder.get(key) is not None), None)


def spans_in(requests: list[dict[str, Any]]) -> Iterator[TraceSpan]:
    """Every span of these export requests."""
    for request in requests:
        for resource in _first(_unwrapped(request), _RESOURCES) or ():
            for scope in _first(resource, _SCOPES) or ():
                yield from map(_span, scope.get("spans") or ())


def _ancestors(keys: Iterable[SpanId], spans: dict[SpanId, _Measured]) -> set[SpanId]:
    found: set[SpanId] = set()
    for key in keys:
        parent = spans[key].parent
        while parent in spans and parent not in found and parent != key:
            found.add(parent)
            parent = spans[parent].parent
    return found


def _span(raw: dict[str, Any]) -> TraceSpan:
    trace = str(_first(raw, ("traceId", "trace_id")))
    own = str(raw["spanId"] if "spanId" in raw else raw["span_id"])
    started = int(_first(raw, ("startTimeUnixNano", "start_time_unix_nano")) or 0)
    ended = int(_first(raw, ("endTimeUnixNano", "end_time_unix_nano")) or 0)
    attributes = {
        attribute["key"]: next(iter((attribute.get("value") or {}).values()), None)
        for attribute in raw.get("attributes") or ()
    }
    parent = str(_first(raw, ("parentSpanId", "parent_span_id")))
    return TraceSpan((trace, own), (trace, parent), started, ended, attributes)


def _measured(span: TraceSpan) -> _Measured:
    (trace, own), parent, started, ended, attributes = span
    kinds = {str(attributes[key]).lower() for key in _KIND if key in attributes}
    usage = values.usage(
        {key: value for key, value in attributes.items() if key.startswith(_USAGE)},
        cost_usd=values.amount(attributes.get("llm.cost.total")),
        latency_ms=(ended - started) / 1e6 if 0 < started <= ended else None,
    )
    has_usage = (usage.input_tokens, usage.output_tokens, usage.total_tokens) != (None, None, None)
    call = None
    if has_usage or kinds & _GENERATING:
        if usage.output_tokens is None and not kinds.isdisjoint(("embedding", "embeddings")):
            usage = replace(usage, output_tokens=0)
        call = TracedCall(f"{trace}/{own}", values.text(_first(attributes, _MODEL)), usage)
    return _Measured(parent, started or None, call, has_usage)
