"""LangSmith's experiment tables: a row for each run, and a column for each feedback key.

The SDK's `to_pandas()` and `get_test_results()` flatten a run into `inputs.*`, `outputs.*` and
`feedback.*`. A table may instead keep `inputs` and `outputs` whole, with bare feedback keys.
"""

from collections.abc import Iterable
from typing import Any

from eval_assets.core.grades import CaseStatus
from eval_assets.importers import values
from eval_assets.importers.columns import Columns, Row, is_score
from eval_assets.importers.result_file import ImportedCase, Mark, ResultFile
from eval_assets.project.tables import column_name

_RUN_FIELDS = {"status", "latency", "execution_time", "total_cost"}
_NOT_FEEDBACK = _RUN_FIELDS | {"inputs", "outputs", "error", "run"}


def recognises(headings: Iterable[str]) -> bool:
    """Whether these are the columns of an experiment."""
    names = set(headings)
    prefixes = {name.partition(".")[0] for name in names if "." in name}
    flattened = prefixes & {"inputs", "input", "outputs"} and (
        "feedback" in prefixes or "execution_time" in names
    )
    return bool(flattened or ({"inputs", "outputs"} <= names and names & _RUN_FIELDS))


def read(rows: list[Row], headings: Iterable[str], container: str) -> ResultFile:
    """Each row is a case with scores, unless its run ended in an error."""
    names = list(headings)
    columns = Columns(names)
    feedback = [name for name in names if name.startswith("feedback.")]
    if not feedback and "inputs" in names:
        feedback = [
            name
            for name in names
            if name not in _NOT_FEEDBACK | columns.headings
            and is_score(column_name(name), [row.get(name) for row in rows])
        ]
    return ResultFile(
        format=f"langsmith-{container}",
        ran_at=values.earliest(row.get("start_time") for row in rows),
        cases=[_case(row, columns, feedback, number) for number, row in enumerate(rows, start=1)],
    )


def _case(row: Row, columns: Columns, feedback: list[str], number: int) -> ImportedCase:
    case = ImportedCase(
        name=str(row.get("example_id") or row.get("id") or f"row {number}"),
        input=_gathered(row, "inputs") or _gathered(row, "input"),
        output=_gathered(row, "outputs"),
        model=columns.model(row),
        prompt=columns.variant(row),
        usage=columns.usage(row, row.get("execution_time", row.get("latency"))),
    )
    error, status = row.get("error"), str(row.get("status") or "success").lower()
    if not values.is_blank(error) or status != "success":
        reason = f'the run\'s status is "{status}".' if values.is_blank(error) else str(error)
        case.verdict = CaseStatus.ERRORED
        case.marks = [Mark("run", None, case.verdict, reason)]
    else:
        case.marks = [
            values.scored(name.removeprefix("feedback."), row.get(name)) for name in feedback
        ]
    return case


def _gathered(row: Row, part: str) -> Any:
    prefix = f"{part}."
    fields = {key.removeprefix(prefix): cell for key, cell in row.items() if key.startswith(prefix)}
    return fields or row.get(part)
