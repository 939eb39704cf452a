"""`coverage.json`: the matrix and the evidence behind it, for a clone that has no history."""

import re
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from eval_assets.coverage.asked import Asked, asked_by
from eval_assets.coverage.matrix import Coverage, Matrix
from eval_assets.project.files import read_text
from eval_assets.project.folder import CLOCK_SKEW, Project
from eval_assets.records.errors import BadInput
from eval_assets.records.outcomes import Status
from eval_assets.records.results import BindingRun, Mutation, Origin, Spend
from eval_assets.records.verdicts import Standing, Verdict

FORMAT = 1
_FIX = "Write it again with `eval-assets audit --write`."
_Label = Annotated[str, msgspec.Meta(pattern=f"^({'|'.join(Coverage)})( |$)")]


class _Entry(msgspec.Struct, omit_defaults=True):
    verdict: Verdict
    latest: BindingRun
    last_run: BindingRun | None = None  # where `latest` did not end passed or failed


class _Header(msgspec.Struct):
    format: int


class CoverageFile(_Header, omit_defaults=True):
    coverage_score: float
    cells: dict[str, _Label]  # "component/dimension": its state
    bindings: dict[str, _Entry]
    asked: Asked = Asked()  # for `gate --baseline`

    @property
    def runs(self) -> list[BindingRun]:
        entries = self.bindings.values()
        return [run for entry in entries for run in (entry.last_run, entry.latest) if run]


def render_coverage(matrix: Matrix, standings: Mapping[str, Standing], project: Project) -> bytes:
    """Sorted, and free of anything that changes when nothing ran, so that it diffs cleanly."""
    cells = {cell.name: cell.label for cell in matrix.applicable}
    entries = {}
    for key, standing in standings.items():
        older = standing.last_run if not standing.latest.concluded else None
        latest = _portable(standing.latest, key)
        entries[key] = _Entry(standing.verdict, latest, older and _portable(older, key))
    file = CoverageFile(FORMAT, matrix.score, cells, entries, asked_by(project))
    return msgspec.json.format(msgspec.json.encode(file, order="deterministic")) + b"\n"


def _portable(run: BindingRun, key: str) -> BindingRun:
    """Without what only one machine's history can use, and without any text of a case."""
    evals = [
        replace(
            result,
            spend=Spend(),
            cause=result.cause if result.status is Status.FAILED else "",
            carried_from=result.carried_from and Origin(result.carried_from.ran_at),
        )
        for result in run.evals
    ]
    mutation = run.mutation and Mutation([replace(d, missed=[]) for d in run.mutation.damages])
    return replace(
        run,
        binding=key,
        evals=evals,
        mutation=mutation,
        judge_spend=Spend(),
        sequence=0,
        previous=0,
    )


def read_coverage(path: Path, now: datetime) -> CoverageFile:
    text = read_text(path)
    if _decode(text, _Header, path).format > FORMAT:
        raise BadInput("this file is from a newer release. Upgrade eval-assets.", path)
    file: CoverageFile = _decode(text, CoverageFile, path)
    for run in file.runs:
        for ran_at in [run.ran_at, *(run.origin_of(result).ran_at for result in run.evals)]:
            if ran_at.tzinfo is None or ran_at > now + CLOCK_SKEW:
                day = f"{ran_at:%Y-%m-%d}"
                line = text.count("\n", 0, max(text.find(f'"{day}'), 0)) + 1
                fault = "in the future" if ran_at.tzinfo else "with no time zone"
                message = f"{run.binding} ran on {day}, {fault}. Remove its entry."
                raise BadInput(message, path, line)
    return file


def _decode(text: str, shape: type, path: Path) -> Any:
    try:
        return msgspec.json.decode(text, type=shape)
    except (msgspec.DecodeError, RecursionError) as error:
        byte = re.search(r"\(byte (\d+)\)", str(error))
        line = text.encode().count(b"\n", 0, int(byte[1])) + 1 if byte else None
        raise BadInput(f"not a coverage file: {error}. Delete it. {_FIX}", path, line) from None
