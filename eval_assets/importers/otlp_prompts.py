"""What each trace in an OTLP export was asked and answered, as rows of a log."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from eval_assets.core.outputs import as_data
from eval_assets.importers import otlp

_WHOLE = {
    "input": (
        *("langfuse.trace.input", "input.value", "traceloop.entity.input", "gen_ai.input.messages"),
        *("langfuse.observation.input", "gen_ai.prompt", "ai.prompt.messages", "ai.prompt"),
    ),
    "output": (
        *("langfuse.trace.output", "output.value", "traceloop.entity.output"),
        *("gen_ai.output.messages", "langfuse.observation.output", "gen_ai.completion"),
        "ai.response.text",
    ),
}
_FLATTENED = {
    "input": re.compile(
        r"(?:gen_ai\.prompt|llm\.input_messages)\.(\d+)\.(?:message\.)?(role|content)"
    ),
    "output": re.compile(
        r"(?:gen_ai\.completion|llm\.output_messages)\.(\d+)\.(?:message\.)?(role|content)"
    ),
}
_DOCUMENT = re.compile(r"retrieval\.documents\.\d+\.document\.content")

_Rows = Iterable[tuple[int | None, Any]]


def with_traces_unpacked(rows: _Rows) -> _Rows:
    """Rows of a log as they are, and one row for each trace of the export requests among them."""
    requests = []
    for line, row in rows:
        if isinstance(row, dict) and otlp.recognises(row):
            requests.append(row)
        else:
            yield line, row
    traces: dict[str, list[otlp.TraceSpan]] = {}
    for span in otlp.spans_in(requests):
        traces.setdefault(span.id[0], []).append(span)
    yield from ((None, _row(id, spans)) for id, spans in traces.items())


def _row(id: str, spans: list[otlp.TraceSpan]) -> dict[str, Any]:
    """The span that starts first and ends last, of those with an input, has the user's."""
    spans.sort(key=lambda span: (span.started, -span.ended))
    asked = next((span for span in spans if _side(span, "input") is not None), spans[0])
    attributes = list(chain.from_iterable(span.attributes.items() for span in spans))
    passages = [text for key, text in attributes if _DOCUMENT.fullmatch(key)]
    return {
        "id": id,
        "time": asked.started or None,
        "input": _side(asked, "input"),
        "output": _side(asked, "output"),
        "context": list(dict.fromkeys(passages)),
        "metadata": dict(attributes),  # feedback, under whatever name
    }


def _side(span: otlp.TraceSpan, side: str) -> Any:
    messages = list(_flattened(span, side))
    whole = next(filter(None, map(span.attributes.get, _WHOLE[side])), None)
    data = as_data(whole)
    return messages or (data if isinstance(data, dict | list) else whole)


def _flattened(span: otlp.TraceSpan, side: str) -> Iterator[dict[str, Any]]:
    messages: dict[int, dict[str, Any]] = {}
    for key, value in span.attributes.items():
        if found := _FLATTENED[side].fullmatch(key):
            messages.setdefault(int(found[1]), {})[found[2]] = value
    role = "user" if side == "input" else "assistant"
    return ({"role": role, **messages[number]} for number in sorted(messages))
