"""Ragas's tables: a row for each case, a column for each metric, and no verdicts."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import Any

from eval_assets.importers import values
from eval_assets.importers.result_file import ImportedCase, ResultFile
from eval_assets.project.tables import column_name

Row = dict[str, Any]

_INPUTS = ("user_input", "question", "query", "input")
_OUTPUTS = ("response", "answer", "output")
_TEXTS = re.compile(r"(retrieved_|reference_)?contexts?|reference|ground_truths?|rubrics|model")
_METRIC = re.compile(
    r"faithful|relevanc[ey]|context_(precision|recall|entity_recall|utilization)|correctness"
    r"|similarity|noise_sensitivity|harmfulness|maliciousness|coherence|conciseness|groundedness"
    r"|(bleu|rouge|chrf|summary|summarization)_score|exact_match|string_present|topic_adherence"
    r"|(answer|nv|tool_call|agent_goal)_accuracy|tool_call_f1"
)
_BOOKKEEPING = re.compile(
    r"^$|^unnamed|(^|_)(id|idx|index|no|num|n|k|row|count|run|seed|temperature|top_p|cost|usd"
    r"|tokens?|latency|time|duration|seconds|secs?|s|ms|length|size|version|threshold)($|_)"
)
_SUMMARY_LABELS = {"total", "sum", "mean", "average", "avg", "overall"}
_LOWER_IS_BETTER = re.compile(r"noise_sensitivity|harmfulness|maliciousness")


def recognises(rows: list[Row], headings: Iterable[str]) -> bool:
    names = {column_name(heading) for heading in headings}
    if {"user_input", "response"} <= names:
        return True
    # One row of scores alone is a run's averages, which say nothing about its cases.
    has_cases = len(rows) > 1 or not names.isdisjoint((*_INPUTS, *_OUTPUTS))
    return has_cases and any(_METRIC.search(name) for name in names)


def read(rows: list[Row], headings: Iterable[str], container: str) -> ResultFile:
    rows = [row for row in rows if not _is_summary(row)]
    by_name = {column_name(heading): heading for heading in headings}
    metrics = [
        (heading, bool(_LOWER_IS_BETTER.search(name)))
        for name, heading in by_name.items()
        if _is_metric(name, [row.get(heading) for row in rows])
    ]
    question, answer, model = (
        next((by_name[name] for name in names if name in by_name), None)
        for names in (_INPUTS, _OUTPUTS, ("model",))
    )
    cases = [
        ImportedCase(
            name=f"row {number}",
            marks=[
                values.scored(heading.strip(), row.get(heading), lower_is_better=lower)
                for heading, lower in metrics
            ],
            model=values.text(row.get(model)) if model else None,
            input=row.get(question) if question else None,
            output=row.get(answer) if answer else None,
        )
        for number, row in enumerate(rows, start=1)
    ]
    return ResultFile(format=f"ragas-{container}", cases=cases, reports_errors=False)


def _is_summary(row: Row) -> bool:
    """A row of totals or means that someone added: one label, and otherwise only numbers."""
    filled = (cell for cell in row.values() if cell and values.score(cell) is None)
    labels = list(islice(filled, 2))
    return len(labels) == 1 and str(labels[0]).strip().lower() in _SUMMARY_LABELS


def _is_metric(name: str, cells: list[object]) -> bool:
    """One of Ragas's own, or a custom one: a column of shares that is not bookkeeping."""
    if name in _INPUTS or name in _OUTPUTS or _TEXTS.fullmatch(name):
        return False
    filled = (cell for cell in cells if not values.is_blank(cell))
    if _METRIC.search(name):
        # Empty, it is a metric that failed on every row. All text, it is a metric's reasons.
        scores = [values.score(cell) for cell in filled]
        return not scores or any(score is not None for score in scores)
    shares = [values.score(cell) for cell in filled]
    in_range = all(share is not None and 0 <= share <= 1 for share in shares)
    return bool(shares) and in_range and not _BOOKKEEPING.search(name)
