"""promptfoo's JSON (versions 1 to 3) and JSONL. The embedded `config` is never read."""

import re
from collections.abc import Iterator
from typing import Any

from eval_assets.core.grades import CaseStatus, meets
from eval_assets.core.responses import Usage
from eval_assets.importers import values
from eval_assets.importers.result_file import ImportedCase, Mark, ResultFile

NO_ASSERTIONS = "No assertions"  # the reason given for a pass that checked nothing
_ASSERTION_FAILED, _PROVIDER_FAILED = 1, 2  # values of `failureReason`
# A table, and a release from before `graderError`, tell a grader's outage only by its reason.
OUTAGE = re.compile(
    r"API (call )?error|Could not (extract JSON from|perform remote grading)|No output$"
    r"|Model grader produced a malformed|llm-rubric produced malformed|Error parsing output"
)
_WITHHELD = "Assertion failed"  # what its JUnit gives in place of any reason
_MODEL_GRADED = re.compile(r"rubric|g-eval|factuality|model-graded|relevance|context-")


def recognises(document: dict[str, Any]) -> bool:
    """Whether this is a whole run."""
    summary = _summary(document)
    return isinstance(summary.get("results"), list) and ("stats" in summary or "version" in summary)


def recognises_row(row: dict[str, Any]) -> bool:
    """Whether this is one line of a JSONL run."""
    return "success" in row and "prompt" in row and ("vars" in row or "testCase" in row)


def read(document: dict[str, Any]) -> ResultFile:
    """A run, which is unfinished if it holds fewer results than its totals."""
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
    """A JSONL run, which has neither a time nor totals."""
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
    failures = [each for each in _assertions(result.get("gradingResult")) if not each.get("pass")]
    if cause == _PROVIDER_FAILED or (failures and all(map(_is_outage, failures))):
        return CaseStatus.ERRORED
    graded = cause == _ASSERTION_FAILED or result.get("gradingResult") or not result.get("error")
    answered = (result.get("response") or {}).get("output") is not None
    return CaseStatus.FAILED if graded or answered else CaseStatus.ERRORED


def _assertions(grading: dict[str, Any] | None) -> Iterator[dict[str, Any]]:
    """The results of single assertions, or the whole result where it lists none."""
    if grading and not grading.get("componentResults"):
        yield grading
    for part in (grading or {}).get("componentResults") or ():
        yield from _assertions(part)


def _is_outage(assertion: dict[str, Any]) -> bool:
    flagged = (assertion.get("metadata") or {}).get("graderError")
    said = not assertion.get("pass") and OUTAGE.match(str(assertion.get("reason")))
    return bool(flagged or said)


def _marks(result: dict[str, Any], verdict: CaseStatus) -> list[Mark]:
    grading = result.get("gradingResult") or {}
    reason = str(grading.get("reason") or result.get("error") or "")
    if verdict is CaseStatus.ERRORED:
        source = "grader" if any(map(_is_outage, _assertions(grading))) else "provider"
        return [Mark(source, None, verdict, str(result.get("error") or reason))]
    if verdict is CaseStatus.PASSED and reason == NO_ASSERTIONS:
        return []
    score = values.number(result.get("score"))
    marks = [overall_mark(score, verdict, reason)]
    if verdict is CaseStatus.PASSED:
        marks += filter(None, map(_doubt, _assertions(grading)))
        if grading.get("pass") is False:
            marks.append(Mark("result", score, CaseStatus.ERRORED, f"its grading failed. {reason}"))
    named = (result.get("namedScores") or {}).items()
    return marks + [Mark(name, values.number(score)) for name, score in named]


def overall_mark(score: float | None, verdict: CaseStatus, reason: str) -> Mark:
    """The mark for a test's own score and verdict."""
    if verdict is CaseStatus.PASSED and score is not None and score <= 0:
        return values.contradicted("score", score, reason)
    return Mark("score", score, verdict, reason)


def junit_mark(details: str) -> Mark:
    """The mark for a failure in its JUnit, whose text has a reason and the assertions' types."""
    reason = details.partition("Reason: ")[2].partition("\nFailed assertions:")[0].strip()
    if OUTAGE.match(reason):
        return Mark("grader", None, CaseStatus.ERRORED, reason)
    failed = re.findall(r"^- (\S+)$", details.partition("\nFailed assertions:")[2], re.MULTILINE)
    if reason == _WITHHELD and any(map(_MODEL_GRADED.search, failed)):
        reason = "Its grader failed it or was down, which only promptfoo's JSON tells apart."
    reason = f"{', '.join(failed)}: {reason}" if failed else reason or details
    return Mark("test", None, CaseStatus.FAILED, reason)


def _doubt(result: dict[str, Any]) -> Mark | None:
    """What, in one assertion of a test that passed, makes the pass unsafe."""
    if result.get("score") == 1 and result.get("pass") and not result.get("metadata"):
        return None
    assertion = result.get("assertion") or {}
    name, reason = str(assertion.get("type") or "assertion"), str(result.get("reason") or "")
    if assertion.get("weight") == 0:
        return None  # it is only measured
    if _is_outage(result):
        return Mark(name, None, CaseStatus.ERRORED, reason)
    score, threshold = values.number(result.get("score")), values.number(assertion.get("threshold"))
    if not result.get("pass") or score is None or name.startswith("not-") or threshold == 0:
        return None
    under = name in ("llm-rubric", "g-eval") and threshold and not meets(score, threshold)
    return values.contradicted(name, score, reason) if score <= 0 or under else None


def _usage(result: dict[str, Any], response: dict[str, Any]) -> Usage:
    """The provider's own use. That under `assertions` is the graders'."""
    told = response.get("tokenUsage") or result.get("tokenUsage") or {}
    # promptfoo writes 0 for what it does not know: a count, or a price.
    tokens = {key: told[key] for key in ("prompt", "completion", "total") if told.get(key)}
    if "prompt" in tokens and "completion" in told:
        tokens.setdefault("completion", 0)
    if thinking := (told.get("completionDetails") or {}).get("reasoning"):
        tokens["reasoning_tokens"] = thinking
    # A reply from promptfoo's cache has its total and cost, but not the model's latency.
    cached = response.get("cached") or (told.get("cached") and not told.get("completion"))
    return values.usage(
        {"total": told.get("total") or told.get("cached") or None} if cached else tokens,
        cost_usd=values.amount(response.get("cost", result.get("cost") or None)),
        latency_ms=None if cached else values.amount(result.get("latencyMs")),
    )
