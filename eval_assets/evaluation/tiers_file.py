"""`eval_tier_matrix.json`: a stored tier matrix, which is checked with no credentials."""

import json
from functools import cache, partial
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from eval_assets.core.errors import BadInput
from eval_assets.core.grades import BAR, Status, Tier, meets
from eval_assets.core.results import BindingRun, EvalResult, Fingerprint, Spend
from eval_assets.core.seen import Evidence, Seen
from eval_assets.coverage.auditing import gather_evidence
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.evaluation.tiers import TierMatrix, TierRow, TierScore, with_omissions
from eval_assets.project.files import read_text
from eval_assets.project.folder import Project
from eval_assets.project.git import top_folder

MATRIX_FILE = "eval_tier_matrix.json"
_FIX = "Write it with `eval-assets tiers --write`."
_Accuracy = Annotated[float, msgspec.Meta(ge=0, le=1)]


class _Row(msgspec.Struct, kw_only=True):
    """Only the first three are needed."""

    graph: str
    std_accuracy: _Accuracy | None
    deep_accuracy: _Accuracy | None
    delta: float | None = None
    p_value: float | None = None
    binding: str | None = None
    std: EvalResult | None = None
    deep: EvalResult | None = None
    fingerprint: Fingerprint | None = None
    evidence: Evidence = Evidence.LIVE
    files: list[str] = []


def plain_rows(matrix: TierMatrix) -> list[dict[str, Any]]:
    """The rows as the file and `tiers --json` hold them."""

    def portable(score: TierScore) -> EvalResult:
        return replace(score.result, spend=Spend(), carried_from=None)

    return [
        msgspec.structs.asdict(
            _Row(
                graph=row.graph,
                std_accuracy=row.std.accuracy,
                deep_accuracy=row.deep.accuracy,
                delta=row.delta,
                p_value=row.p_value,
                binding=row.binding,
                std=portable(row.std),
                deep=portable(row.deep),
                fingerprint=row.fingerprint,
                evidence=row.evidence,
                files=row.files,
            )
        )
        for row in matrix.rows
    ]


def render_matrix(matrix: TierMatrix) -> bytes:
    """The content of `eval_tier_matrix.json`."""
    return msgspec.json.format(msgspec.json.encode({"rows": plain_rows(matrix)})) + b"\n"


def read_matrix(path: Path, project: Project | None) -> TierMatrix:
    """A stored matrix, held to the project's bar if there is a project."""
    fingerprint = Fingerprinter(project) if project else None
    rows = [_row(row, project, fingerprint) for row in _parse(path)]
    if project is None:
        return TierMatrix(rows)
    return with_omissions(rows, project, cache(partial(gather_evidence, project)))


def is_foreign(path: Path, matrix: TierMatrix, project: Project) -> bool:
    """Whether the file lies outside the project's repository and names none of its components."""
    inside = path.resolve().is_relative_to(top_folder(project.root))
    return not inside and project.components.keys().isdisjoint(row.graph for row in matrix.rows)


def _parse(path: Path) -> list[_Row]:
    try:
        data = json.loads(read_text(path))
        json.dumps(data, ensure_ascii=False).encode()  # refuses half a surrogate pair
    except (ValueError, RecursionError) as error:
        line = getattr(error, "lineno", None)
        raise BadInput(f"not valid JSON. {_FIX}", path, line) from None
    listed = data.get("rows") if isinstance(data, dict) else data
    if not listed or not isinstance(listed, list):
        raise BadInput(f"the tier matrix has no rows. {_FIX}", path)
    rows = []
    for number, row in enumerate(listed, 1):
        try:
            rows.append(msgspec.convert(row, _Row))
        except msgspec.ValidationError as error:
            needs = "A row needs graph, and std_accuracy and deep_accuracy from 0 to 1."
            raise BadInput(f"row {number}: {error}. {needs}", path) from None
    return rows


def _row(row: _Row, project: Project | None, fingerprint: Fingerprinter | None) -> TierRow:
    binding = project.bindings.get(row.binding or "") if project else None
    component = project.components.get(row.graph) if project else None
    bar = BAR if not project else project.bar_for(binding) if binding else project.settings.bar
    return TierRow(
        graph=row.graph,
        binding=row.binding,
        std=_score(Tier.STD, row.std_accuracy, row.std, bar),
        deep=_score(Tier.DEEP, row.deep_accuracy, row.deep, bar),
        serving_tier=component.serving_tier if component else None,
        p_value=row.p_value,
        fingerprint=row.fingerprint,
        evidence=row.evidence,
        files=row.files,
        outdated=_changes(row, fingerprint) if fingerprint else [],
    )


def _changes(row: _Row, fingerprint: Fingerprinter) -> list[str]:
    """The parts of the project that differ from what a written row tested."""
    project = fingerprint.project
    if not (row.binding and row.fingerprint):
        return []
    if (binding := project.bindings.get(row.binding)) is None:
        return ["binding"] if row.graph in project.components else []
    tested = BindingRun(
        binding=row.binding,
        component_id=binding.component_id,
        dimension=binding.dimension,
        ran_at=project.now,
        evidence=row.evidence,
        fingerprint=row.fingerprint,
        evals=[result for result in (row.std, row.deep) if result],
        seen=Seen(files=row.files),
    )
    return fingerprint.changes(binding, tested)


def _score(tier: Tier, accuracy: float | None, stored: EvalResult | None, bar: float) -> TierScore:
    """A stored status can make a row worse than its accuracy says, and never better."""
    if stored and stored.status is not Status.PASSED:
        return TierScore(accuracy=accuracy, result=replace(stored, tier=tier))
    if accuracy is None:
        status = Status.ERROR
    else:
        status = Status.PASSED if meets(accuracy, bar) else Status.FAILED
    result = stored or EvalResult(tier=tier, status=status, bar=bar)
    return TierScore(accuracy=accuracy, result=replace(result, tier=tier, status=status, bar=bar))
