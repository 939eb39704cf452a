"""Ragas's tables, from `evaluate` or `@experiment`: a row a case, and a column a metric."""

import re
from collections.abc import Iterable

from eval_assets.core.grades import CaseStatus
from eval_assets.importers import values
from eval_assets.importers.columns import RAGAS_METRIC, Columns, Row, is_score, names_a_score
from eval_assets.importers.result_file import ImportedCase, Mark, ResultFile
from eval_assets.project.tables import column_name

_INPUTS = ("user_input", "question", "query", "input", "text", "expression", "email")
_OUTPUTS = ("response", "answer", "output", "prediction", "model_response", "predicted_sql")
_ERRORS = ("error", "error_message", "exception")
_LOWER_IS_BETTER = re.compile(r"noise_sensitivity|harmfulness|maliciousness")


def recognises(rows: list[Row], headings: Iterable[str]) -> bool:
    """Whether the table holds Ragas's own columns, or answers with a score beside them."""
    names = {column_name(heading): heading for heading in headings}
    if {"user_input", "response"} <= names.keys():
        return True
    # One row of scores alone is a run's averages, which say nothing about its cases.
    has_cases = len(rows) > 1 or not names.keys().isdisjoint((*_INPUTS, *_OUTPUTS))
    if has_cases and any(RAGAS_METRIC.search(name) for name in names):
        return True
    return not names.keys().isdisjoint(_OUTPUTS) and any(
        names_a_score(name, (row.get(heading) for row in rows)) for name, heading in names.items()
    )


def read(rows: list[Row], headings: Iterable[str], container: str) -> ResultFile:
    """Each row is a case with scores, and no verdict."""
    names = {heading: column_name(heading) for heading in headings}
    columns, by_name = Columns(names), {name: heading for heading, name in names.items()}
    metrics = [
        (heading, bool(_LOWER_IS_BETTER.search(name)) or None)
        for heading, name in names.items()
        if name not in (*_INPUTS, *_OUTPUTS, *_ERRORS) and heading not in columns.headings
        if is_score(name, [row.get(heading) for row in rows])
    ]
    question, answer, error = (
        next((by_name[name] for name in wanted if name in by_name), None)
        for wanted in (_INPUTS, _OUTPUTS, _ERRORS)
    )
    cases = []
    for number, row in enumerate(rows, start=1):
        case = ImportedCase(
            name=f"row {number}",
            marks=[
                values.scored(heading.strip(), row.get(heading), lower_is_better=lower)
                for heading, lower in metrics
            ],
            model=columns.model(row),
            prompt=columns.variant(row),
            input=row.get(question) if question else None,
            output=row.get(answer) if answer else None,
            usage=columns.usage(row) if columns.has_usage else None,
        )
        if error and not values.is_blank(row.get(error)) and values.score(row[error]) != 0:
            case.marks.append(Mark("run", None, CaseStatus.ERRORED, str(row[error])))
        cases.append(case)
    return ResultFile(format=f"ragas-{container}", cases=cases, reports_errors=False)
