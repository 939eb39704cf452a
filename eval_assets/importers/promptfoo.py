"""promptfoo's JSON (versions 1 to 3) and JSONL. The embedded `config` is never read."""

from typing import Any

from eval_assets.core.grades import CaseStatus
from eval_assets.core.responses import Usage
from eval_assets.importers import values
from eval_assets.importers.result_file import ImportedCase, Mark, ResultFile

NO_ASSERTIONS = "No assertions"  # the reason given for a pass that checked nothing
_ASSERTION_FAILED, _PROVIDER_FAILED = 1, 2  # values of `failureReason`


def recognises(document: dict[str, Any]) -> bool:
    summary = _summary(document)
    return isinstance(summary.get("results"), list) and ("stats" in summary or "version" in summary)


def recognises_row(row: dict[str, Any]) -> bool:
    return "success" in row and "prompt" in row and ("vars" in row or "testCase" in row)


def read(document: dict[str, Any]) -> ResultFile:
    summary = _summary(document)
    cases = _cases(summary["results"])
    stats = summary.get("stats") or {}
    ran = sum(values.count(stats.get(key)) or 0 for key in ("successes", "failures", "errors"))
    return ResultFile(
        format="promptfoo-json",
        ran_at=values.earliest([summary.get("timestamp") or document.get("createdAt")]),
        cases=cases,
        unfinished=f"the file holds {len(cases)} of {ran} results." if ran > len(cases) else None,
    )


def read_rows(rows: list[dict[str, Any]]) -> ResultFile:
    return ResultFile(format="promptfoo-jsonl", cases=_cases(rows))


def _summary(document: dict[str, Any]) -> dict[str, Any]:
    inner = document.get("results")
    return inner if isinstance(inner, dict) else document


def _cases(results: list[dict[str, Any]]) -> list[ImportedCase]:
    # Results are written as they finish. In the tests' order, ids hold from run to run.
    ordered = sorted(results, key=lambda row: (row.get("testIdx") or 0, row.get("promptIdx") or 0))
    cases = [_case(result) for result in ordered]

    # Two columns can share a provider and a prompt, and differ only in their settings.
    columns: dict[tuple[str | None, ...], list[object]] = {}
    for case, result in zip(cases, ordered, strict=True):
        seen = columns.setdefault((case.model, case.label, case.prompt), [])
        if result.get("promptIdx") not in seen:
            seen.append(result.get("promptIdx"))
        if place := seen.index(result.get("promptIdx")):
            case.prompt = f"{case.prompt} ({place + 1})"
    return cases


def _case(result: dict[str, Any]) -> ImportedCase:
    test, response = result.get("testCase") or {}, result.get("response") or {}
    provider, prompt = result.get("provider") or {}, result.get("prompt") or {}
    if isinstance(provider, str):
        provider = {"id": provider}
    if isinstance(prompt, str):
        prompt = {"raw": prompt}
    verdict = _verdict(result)
    place = values.count(result.get("testIdx"))
    return ImportedCase(
        name=str(test.get("description") or ("test" if place is None else f"test {place + 1}")),
        marks=_marks(result, verdict),
        verdict=verdict,
        model=values.text(provider.get("id")),
        label=values.text(provider.get("label")),
        prompt=values.text(prompt.get("label") or prompt.get("display")),
        input=result.get("vars") or test.get("vars") or prompt.get("raw"),
        output=response.get("output"),
        usage=_usage(result, response),
    )


def _verdict(result: dict[str, Any]) -> CaseStatus:
    """`error` is set on ordinary failures too. Before `failureReason`, they alone were graded."""
    cause = result.get("failureReason")
    if result["success"] is True:
        return CaseStatus.PASSED
    if cause == _PROVIDER_FAILED:
        return CaseStatus.ERRORED
    graded = cause == _ASSERTION_FAILED or result.get("gradingResult") or not result.get("error")
    answered = (result.get("response") or {}).get("output") is not None
    return CaseStatus.FAILED if graded or answered else CaseStatus.ERRORED


def _marks(result: dict[str, Any], verdict: CaseStatus) -> list[Mark]:
    grading = result.get("gradingResult") or {}
    reason = str(grading.get("reason") or result.get("error") or "")
    if verdict is CaseStatus.ERRORED:
        return [Mark("provider", None, verdict, str(result.get("error") or reason))]
    if verdict is CaseStatus.PASSED and reason == NO_ASSERTIONS:
        return []
    named = [
        Mark(name, values.number(score))
        for name, score in (result.get("namedScores") or {}).items()
    ]
    return [Mark("score", values.number(result.get("score")), verdict, reason), *named]


def _usage(result: dict[str, Any], response: dict[str, Any]) -> Usage:
    tokens = response.get("tokenUsage") or {}
    # A reply from promptfoo's cache has its total and cost, but not the model's latency.
    cached = response.get("cached") or (tokens.get("cached") and not tokens.get("completion"))
    return Usage(
        input_tokens=None if cached else values.count(tokens.get("prompt")),
        output_tokens=None if cached else values.count(tokens.get("completion")),
        total_tokens=values.count(tokens.get("total")) or None,
        # promptfoo writes 0 for a model that it cannot price.
        cost_usd=values.amount(response.get("cost", result.get("cost") or None)),
        latency_ms=None if cached else values.amount(result.get("latencyMs")),
    )
