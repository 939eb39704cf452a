"""promptfoo's CSV layouts: one row for each test, and columns for each provider and prompt."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from eval_assets.core.grades import CaseStatus
from eval_assets.core.outputs import as_data
from eval_assets.importers import values
from eval_assets.importers.promptfoo import NO_ASSERTIONS, OUTAGE, overall_mark
from eval_assets.importers.result_file import ImportedCase, Mark, ResultFile
from eval_assets.project.tables import labels_totals

Rows = Sequence[Sequence[str]]

_VERDICTS = {"PASS": CaseStatus.PASSED, "FAIL": CaseStatus.FAILED, "ERROR": CaseStatus.ERRORED}
_PROVIDER_AND_PROMPT = re.compile(r"\[(.+?)\](?: (.*))?", re.DOTALL)
_VERDICT_IN_CELL = re.compile(r"\s*\[(PASS|FAIL|ERROR)\] ?(?:\(([-\d.]+)[^)\n]*\))?")
_REASON_IN_CELL = re.compile(r"(?:Pass|Fail|Error) Reason: ")
_ALL_PASSED = "All assertions passed"
_DETAILS = {"reasoning", "status", "score", "named scores", "grader reason", "comment"}


@dataclass
class _Column:
    """The outputs of one provider on one prompt, and the columns that describe them."""

    index: int
    model: str | None
    prompt: str | None
    details: dict[str, int] = field(default_factory=dict)


def recognises(header: Sequence[str], rows: Rows) -> bool:
    """Whether any column holds promptfoo's verdicts."""
    return bool(_output_columns(header, rows))


def read(header: Sequence[str], rows: Rows) -> ResultFile:
    """A case for each test in each provider's column."""
    columns = _output_columns(header, rows)
    first = columns[0].index
    # Variables come before the outputs, except in the oldest layout.
    variables = range(first) if first else range(columns[-1].index + 1, len(header))
    while rows and _is_totals(rows[-1], columns):
        rows = rows[:-1]
    cases = []
    for number, row in enumerate(rows, start=1):
        inputs = {header[i]: row[i] for i in variables if not _is_detail(header[i])}
        name = inputs.pop("Description", "") or f"test {number}"
        for column in columns:
            if case := _case(row, column, name):
                case.input = inputs
                cases.append(case)
    return ResultFile(format="promptfoo-csv", cases=cases)


def _is_totals(row: Sequence[str], columns: list[_Column]) -> bool:
    """A test may have "total" for a variable, but it also has a verdict."""
    statuses = (row[c.details["status"]] for c in columns if "status" in c.details)
    has_verdict = any(status.strip().upper() in _VERDICTS for status in statuses)
    return any(map(labels_totals, row)) and not (
        has_verdict or any(map(_VERDICT_IN_CELL.match, row))
    )


def _is_detail(heading: str) -> bool:
    lowered = heading.strip().lower()
    return lowered in _DETAILS or lowered.startswith(("metric: ", "latency"))


def _output_columns(header: Sequence[str], rows: Rows) -> list[_Column]:
    columns = []
    has_verdicts = False
    repeats: Counter[str] = Counter()
    for index, heading in enumerate(header):
        if _is_detail(heading):
            continue
        details: dict[str, int] = {}
        for after in range(index + 1, len(header)):
            if not _is_detail(header[after]):
                break
            details[header[after].strip().lower()] = after
        named = _PROVIDER_AND_PROMPT.fullmatch(heading)
        has_status = "status" in details and (named or "grader reason" in details)
        judged = bool(has_status) or any(_VERDICT_IN_CELL.match(row[index]) for row in rows)
        has_verdicts |= judged
        # A provider's column with no verdict at all must not drop out of the count.
        if judged or named:
            model, prompt = named.groups() if named else (None, heading)
            repeats[heading] += 1
            prompt = prompt if repeats[heading] == 1 else f"{prompt} ({repeats[heading]})"
            columns.append(_Column(index, model, prompt, details))
    return columns if has_verdicts else []


def _case(row: Sequence[str], column: _Column, name: str) -> ImportedCase | None:
    details = {heading: row[index] for heading, index in column.details.items()}
    output, status = row[column.index], details.get("status", "").strip().upper()
    score, reason = details.get("score"), details.get("grader reason", "")
    # With a column for the status, the cell is the model's own text, whatever it starts with.
    if "status" not in details and (found := _VERDICT_IN_CELL.match(output)):
        status, score = found.groups()
        *before, last = _REASON_IN_CELL.split(output[found.end() :])
        output, reason = ("".join(before), last) if before else (last, reason)
    if not status and not output.strip():
        return None  # this test was not run on this provider

    verdict = _VERDICTS.get(status, CaseStatus.ERRORED)
    reason = reason.strip() if status in _VERDICTS else "the cell has no verdict."
    if verdict is CaseStatus.FAILED and OUTAGE.match(reason):
        verdict = CaseStatus.ERRORED
    marks = [overall_mark(values.score(score), verdict, reason)]
    marks += [
        values.scored(heading.removeprefix("metric: "), cell)
        for heading, cell in details.items()
        if heading.startswith("metric: ") and cell
    ]
    if verdict is CaseStatus.PASSED and reason == _ALL_PASSED:
        marks += _passes_with_no_score(marks[0].score, marks[1:], details.get("named scores"))
    return ImportedCase(
        name=name,
        marks=[] if verdict is CaseStatus.PASSED and reason == NO_ASSERTIONS else marks,
        verdict=verdict,
        model=column.model,
        prompt=column.prompt,
        output=output.strip(),
    )


def _passes_with_no_score(
    total: float | None, metrics: list[Mark], named: str | None
) -> list[Mark]:
    """A named assertion that scored 0 and pulled the total down had weight, and yet it passed."""
    scores = {mark.name: mark.score for mark in metrics}
    if not scores and isinstance(listed := as_data(named), dict):
        scores = {name: values.number(score) for name, score in listed.items()}
    if total is None or total >= 1:
        return []
    advice = "If it has no weight, import promptfoo's JSON, which says so."
    return [values.contradicted(name, 0, advice) for name, score in scores.items() if score == 0]
