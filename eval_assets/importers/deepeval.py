"""DeepEval's test runs, from the schema of early 2024 on."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from eval_assets.core.grades import CaseStatus
from eval_assets.core.responses import Usage
from eval_assets.importers import values
from eval_assets.importers.result_file import ImportedCase, Mark, ResultFile

_STAMPED_NAME = re.compile(r"(\d{8}_\d{6})|test_run_(\d{8}_\d{6})(?:_\d+)?\.json")
_CASE_LISTS = ("testCases", "conversationalTestCases")


def recognises(document: dict[str, Any]) -> bool:
    return any(key in document for key in (*_CASE_LISTS, "testRunData", "testRunLink"))


def read(document: dict[str, Any], path: Path) -> ResultFile:
    run = document.get("testRunData") or document
    if not any(key in run for key in _CASE_LISTS):
        return ResultFile(format="deepeval-link-only", reports_errors=False)
    model = (run.get("hyperparameters") or {}).get("model") or run.get("model")
    cases = [
        _case(case, model if isinstance(model, str) else None)
        for key in _CASE_LISTS
        for case in run.get(key) or ()
    ]
    return ResultFile(format="deepeval-json", ran_at=_stamp_in(path.name), cases=cases)


def _stamp_in(name: str) -> datetime | None:
    found = _STAMPED_NAME.fullmatch(name)
    if not found:
        return None
    try:
        return datetime.strptime(found[1] or found[2], "%Y%m%d_%H%M%S").replace(tzinfo=UTC)
    except ValueError:
        return None  # digits, but no date


def _case(case: dict[str, Any], model: str | None) -> ImportedCase:
    marks = [_mark(metric) for metric in _metrics(case)]
    verdict = values.verdict(case.get("success"))
    if any(mark.verdict is CaseStatus.ERRORED for mark in marks):
        verdict = CaseStatus.ERRORED
    turns = case.get("turns") or case.get("testCases") or case.get("messages") or []
    dialogue = [_turn(turn) for turn in turns]
    return ImportedCase(
        name=str(case.get("name") or "case"),
        marks=marks,
        verdict=verdict or values.joint_verdict(marks),
        model=model,
        input=case.get("input") or case.get("scenario"),
        output=case.get("actualOutput", dialogue or None),
        usage=_usage(case),
    )


def _turn(turn: dict[str, Any]) -> dict[str, Any]:
    return {key: turn[key] for key in ("role", "content", "input", "actualOutput") if key in turn}


def _metrics(holder: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Metrics sit on the case, on its trace, on the trace's spans, or on a conversation's turns."""
    yield from holder.get("metricsData") or holder.get("metricsMetadata") or ()
    if trace := holder.get("trace"):
        yield from trace.get("metricsData") or ()
        for span in _spans(trace):
            yield from span.get("metricsData") or ()
    for key in ("turns", "testCases", "messages"):
        for turn in holder.get(key) or ():
            yield from _metrics(turn)


def _spans(trace: dict[str, Any]) -> list[dict[str, Any]]:
    return [span for key, spans in trace.items() if key.endswith("Spans") for span in spans or ()]


def _mark(metric: dict[str, Any]) -> Mark:
    name = str(metric.get("name") or metric.get("metric") or "metric")
    if error := metric.get("error"):
        return Mark(name, None, CaseStatus.ERRORED, str(error))
    score, verdict = values.number(metric.get("score")), values.verdict(metric.get("success"))
    return Mark(name, score, verdict, str(metric.get("reason") or ""))


def _usage(case: dict[str, Any]) -> Usage:
    """The application's own use. `evaluationCost` and `runDuration` are the judge's."""
    calls = (case.get("trace") or {}).get("llmSpans") or ()
    return Usage(
        input_tokens=values.total(call.get("inputTokenCount") for call in calls),
        output_tokens=values.total(call.get("outputTokenCount") for call in calls),
        cost_usd=values.amount(case.get("tokenCost", case.get("cost"))),
        latency_ms=values.milliseconds(case.get("completionTime", case.get("latency"))),
    )
