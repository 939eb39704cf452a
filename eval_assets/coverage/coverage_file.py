"""`coverage.json`: the matrix, its evidence and what is asked, for a clone with no history."""

import re
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from eval_assets.core.errors import BadInput
from eval_assets.core.grades import BAR, Status
from eval_assets.core.mutants import MutantResult, MutatedSite, Mutation
from eval_assets.core.results import BindingRun, EvalResult, Origin, Spend
from eval_assets.core.verdicts import Assessment, Verdict
from eval_assets.coverage.matrix import Coverage, Matrix
from eval_assets.coverage.source.records import SiteCounts, SiteState, SourceCoverage
from eval_assets.golden.personal_data import shareable
from eval_assets.project.bindings import EvalBinding
from eval_assets.project.files import read_text
from eval_assets.project.folder import Project
from eval_assets.project.graph import Kind
from eval_assets.project.metrics import expand_metrics
from eval_assets.project.settings import DRIFT_AFTER, STALE_AFTER

_Moment = Annotated[datetime, msgspec.Meta(tz=True)]


class AskedByBinding(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What one binding asks, as far as a baseline keeps it."""

    thresholds: dict[str, float] = {}  # of each gate and metric
    optional: bool = False
    last_run_at: _Moment | None = None
    golden_set_refreshed_at: _Moment | None = None


class Asked(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What a project asks, in brief, for a gate that has no base to read."""

    bar: float = BAR
    stale_after: timedelta = STALE_AFTER
    drift_after: timedelta = DRIFT_AFTER
    now: _Moment | None = None
    roots: list[str] = []
    excused: list[str] = []  # modules that are exempt, or that delegate
    kinds: dict[str, Kind] = {}
    auto_send: list[str] = []
    cells: dict[str, list[AskedByBinding]] = {}


def asked_by(project: Project) -> Asked:
    """Sum up what a project asks."""
    settings, source = project.settings, project.settings.source
    cells = defaultdict(list)
    for binding in project.bindings.values():
        cells["/".join(binding.cell)].append(
            AskedByBinding(
                thresholds=_thresholds(binding),
                optional=binding.optional,
                last_run_at=binding.last_run_at,
                golden_set_refreshed_at=binding.golden_set_refreshed_at,
            )
        )
    return Asked(
        bar=settings.bar,
        stale_after=settings.stale_after,
        drift_after=settings.drift_after,
        now=settings.now,
        roots=sorted(source.roots),
        excused=sorted(escape.module for escape in [*source.exempt, *source.delegates]),
        kinds={name: component.kind for name, component in project.components.items()},
        auto_send=sorted(c.id for c in project.components.values() if c.auto_send),
        cells=dict(cells),
    )


def _thresholds(binding: EvalBinding) -> dict[str, float]:
    checks = list(binding.gates)
    with suppress(BadInput):  # `run` says what is wrong with them
        checks += expand_metrics(binding.metrics)
    thresholds = dict(binding.thresholds)
    for check in checks:
        if isinstance(threshold := check.options.get("threshold", 1), int | float):
            thresholds[check.name] = max(float(threshold), thresholds.get(check.name, 0))
    return thresholds


FORMAT = 2
_FIX = "Write it again with `eval-assets audit --write`."
_Label = Annotated[str, msgspec.Meta(pattern=f"^({'|'.join(Coverage)})( |$)")]


class _Entry(msgspec.Struct, omit_defaults=True):
    verdict: Verdict | None  # none when `latest` tested another version
    latest: BindingRun
    last_run: BindingRun | None = None  # where `latest` did not end passed or failed
    inside: BindingRun | None = None


class _Header(msgspec.Struct):
    format: int


class CoverageFile(_Header, omit_defaults=True):
    """The file's content."""

    coverage_score: float
    cells: dict[str, _Label]  # "component/dimension": its state
    bindings: dict[str, _Entry]
    asked: Asked = Asked()  # for `gate --baseline`
    model_calls: SiteCounts | None = None
    through: dict[str, str] = {}  # for a cell: the eval of another component that it rests on
    run_by: dict[str, str] = {}  # for a tool's cell: an eval that runs it, and checks no call
    sites: dict[str, SiteState] = {}  # "path:id": its state

    @property
    def runs(self) -> list[BindingRun]:
        entries = self.bindings.values()
        return [
            run for entry in entries for run in (entry.last_run, entry.latest, entry.inside) if run
        ]


def render_coverage(
    matrix: Matrix,
    assessments: Mapping[str, Assessment],
    project: Project,
    source: SourceCoverage | None = None,
) -> bytes:
    """Sorted, and free of anything that changes when nothing ran, so that it diffs cleanly."""
    cells = {cell.name: cell.label for cell in matrix.applicable}
    entries = {}
    for key, assessment in assessments.items():
        same = assessment.last_run and assessment.last_run.identity == assessment.latest.identity
        older = None if same else assessment.last_run
        latest = _portable(assessment.latest, key)
        inside = assessment.inside and _portable(assessment.inside, key)
        entries[key] = _Entry(assessment.verdict, latest, older and _portable(older, key), inside)
    file = CoverageFile(FORMAT, matrix.score, cells, entries, asked_by(project))
    file.through = {cell.name: cell.through for cell in matrix.cells if cell.through}
    file.run_by = {cell.name: cell.run_by for cell in matrix.cells if cell.run_by}
    if source and source.sites:
        file.model_calls = source.site_counts
        file.sites = {f"{site.path}:{site.id}": site.state for site in source.sites}
    return msgspec.json.format(msgspec.json.encode(file, order="deterministic")) + b"\n"


def _portable(run: BindingRun, key: str) -> BindingRun:
    """Without what only one machine's history can use, and without any text of a case."""
    mutation = run.mutation and Mutation([replace(d, missed=[]) for d in run.mutation.damages])
    return replace(
        run,
        binding=key,
        evals=list(map(_portable_eval, run.evals)),
        files=[replace(file, result=_portable_eval(file.result)) for file in run.files],
        mutation=mutation,
        mutated_sites=list(map(_portable_site, run.mutated_sites)),
        judge_spend=Spend(),
        sequence=0,
        previous=0,
    )


def _portable_site(site: MutatedSite) -> MutatedSite:
    mutants = [
        MutantResult(
            kind=each.kind, about=shareable(each.about), fate=each.fate, binding=each.binding
        )
        for each in site.mutants
    ]
    return replace(site, mutants=mutants)


def _portable_eval(result: EvalResult) -> EvalResult:
    return replace(
        result,
        spend=Spend(),
        cause=result.cause if result.status is Status.FAILED else "",
        carried_from=result.carried_from and Origin(result.carried_from.ran_at),
    )


def read_coverage(path: Path) -> CoverageFile:
    """Read a file of this format or an earlier one."""
    text = read_text(path)
    if _decode(text, _Header, path).format > FORMAT:
        raise BadInput("this file is from a newer release. Upgrade eval-assets.", path)
    file: CoverageFile = _decode(text, CoverageFile, path)
    for run in file.runs:
        for ran_at in [run.ran_at, *(run.origin_of(result).ran_at for result in run.evals)]:
            if ran_at.tzinfo is None:
                day = f"{ran_at:%Y-%m-%d}"
                line = text.count("\n", 0, max(text.find(f'"{day}'), 0)) + 1
                message = f"{run.binding} ran on {day}, with no time zone. Remove its entry."
                raise BadInput(message, path, line)
    return file


def _decode(text: str, shape: type, path: Path) -> Any:
    try:
        return msgspec.json.decode(text, type=shape)
    except (msgspec.DecodeError, RecursionError) as error:
        byte = re.search(r"\(byte (\d+)\)", str(error))
        line = text.encode().count(b"\n", 0, int(byte[1])) + 1 if byte else None
        raise BadInput(f"not a coverage file: {error}. Delete it. {_FIX}", path, line) from None
