"""DeepEval's test runs, from the schema of early 2024 on."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from eval_assets.core.grades import CaseStatus, meets
from eval_assets.core.responses import Usage
from eval_assets.core.usage import total_usage
from eval_assets.importers import values
from eval_assets.importers.directions import is_uncertain
from eval_assets.importers.result_file import LOCAL_CLOCK, ImportedCase, Mark, ResultFile

_STAMPED_NAME = re.compile(r"(\d{8}_\d{6})|test_run_(\d{8}_\d{6})(?:_\d+)?\.json")
_CASE_LISTS = ("testCases", "conversationalTestCases")
_COUNTS = ("inputTokenCount", "outputTokenCount")


def recognises(document: dict[str, Any]) -> bool:
    """Whether this is a test run, or the link that stands for one."""
    return any(key in document for key in (*_CASE_LISTS, "testRunData", "testRunLink"))


def read(document: dict[str, Any], path: Path) -> ResultFile:
    """Test cases and conversations, dated by the file's name."""
    run = document.get("testRunData") or document
    if not any(key in run for key in _CASE_LISTS):
        return ResultFile(format="deepeval-link-only", reports_errors=False)
    model = _model(run.get("hyperparameters")) or _model(run)
    raw = [case for key in _CASE_LISTS for case in run.get(key) or ()]
    cases = [_case(case, model, set()) for case in raw]
    if any(case.verdict is CaseStatus.ERRORED for case in cases):
        # A low score that passes is no contradiction if the same metric fails on high ones.
        inverted = {_name(m) for case in raw for m in _metrics(case) if _fails_above_threshold(m)}
        cases = [_case(case, model, inverted) for case in raw] if inverted else cases
    stamp = _stamp_in(path.name)
    return ResultFile(
        format="deepeval-json",
        ran_at=stamp,
        clock=LOCAL_CLOCK,
        dated_by_name=stamp is not None,
        cases=cases,
    )


def _stamp_in(name: str) -> datetime | None:
    found = _STAMPED_NAME.fullmatch(name)
    if not found:
        return None
    try:
        return datetime.strptime(found[1] or found[2], "%Y%m%d_%H%M%S").replace(tzinfo=UTC)
    except ValueError:
        return None  # digits, but no date


def _model(settings: object) -> str | None:
    if not isinstance(settings, dict):
        return None
    names = [settings.get(key) or settings.get(key.title()) for key in ("provider", "model")]
    return "/".join(name for name in names if isinstance(name, str)) or None


def _case(case: dict[str, Any], model: str | None, inverted: set[str]) -> ImportedCase:
    marks = [_mark(metric, inverted) for metric in _metrics(case)]
    verdict = values.verdict(case.get("success"))
    for mark in marks:
        if mark.verdict not in (None, CaseStatus.PASSED) and verdict is not CaseStatus.ERRORED:
            verdict = mark.verdict
    turns = case.get("turns") or case.get("testCases") or case.get("messages") or []
    dialogue = [_turn(turn) for turn in turns]
    return ImportedCase(
        name=str(case.get("name") or "case"),
        marks=marks,
        verdict=verdict or values.joint_verdict(marks),
        model=_model(case.get("metadata") or case.get("additionalMetadata")) or model,
        input=case.get("input") or case.get("scenario"),
        output=case.get("actualOutput", dialogue or None),
        usage=_usage(case),
    )


def _turn(turn: dict[str, Any]) -> dict[str, Any]:
    return {key: turn[key] for key in ("role", "content", "input", "actualOutput") if key in turn}


def _metrics(holder: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Metrics sit on the case, on its trace, on the trace's spans, or on a conversation's turns."""
    yield from holder.get("metricsData") or holder.get("metricsMetadata") or ()
    if expectations := holder.get("expectationsData"):
        yield {"name": "Expectations", **expectations}
    if trace := holder.get("trace"):
        yield from trace.get("metricsData") or ()
        for span in _spans(trace):
            yield from span.get("metricsData") or ()
    for key in ("turns", "testCases", "messages"):
        for turn in holder.get(key) or ():
            yield from _metrics(turn)


def _spans(trace: dict[str, Any]) -> list[dict[str, Any]]:
    return [span for key, spans in trace.items() if key.endswith("Spans") for span in spans or ()]


def _name(metric: dict[str, Any]) -> str:
    return str(metric.get("name") or metric.get("metric") or "metric")


def _fails_above_threshold(metric: dict[str, Any]) -> bool:
    if metric.get("success") is not False:
        return False
    score, threshold = values.number(metric.get("score")), values.number(metric.get("threshold"))
    return score is not None and threshold is not None and score > threshold


def _mark(metric: dict[str, Any], inverted: set[str]) -> Mark:
    name, reason = _name(metric), str(metric.get("reason") or "")
    if error := metric.get("error"):
        return Mark(name, None, CaseStatus.ERRORED, str(error))
    score, verdict = values.number(metric.get("score")), values.verdict(metric.get("success"))
    if verdict is CaseStatus.FAILED and metric.get("flaky"):
        verdict = None  # DeepEval lets no flaky metric decide a case
    if verdict is CaseStatus.PASSED and metric.get("score") is not None:
        threshold = values.number(metric.get("threshold"))
        if score is None:
            return values.contradicted(name, score, reason)
        is_low = score <= 0 if threshold is None else not meets(score, threshold)
        if is_low and name not in inverted and not is_uncertain(name):
            return values.contradicted(name, score, reason)
    return Mark(name, score, verdict, reason)


def _usage(case: dict[str, Any]) -> Usage:
    """The application's own use. `evaluationCost`, `runDuration` and a metric's are the judge's."""
    counts = _counts(case)
    if not counts and (calls := (case.get("trace") or {}).get("llmSpans")):
        total = total_usage(values.usage(_counts(call)) for call in calls)
        counts = {"input_tokens": total.input_tokens, "output_tokens": total.output_tokens}
    return values.usage(
        counts,
        cost_usd=values.amount(case.get("tokenCost", case.get("cost"))),
        latency_ms=values.milliseconds(case.get("completionTime", case.get("latency"))),
    )


def _counts(holder: dict[str, Any]) -> dict[str, Any]:
    return {key: holder[key] for key in _COUNTS if holder.get(key) is not None}
