"""From violations to the gate's report: waivers, places in the files, and warnings."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import cache
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from eval_assets.core.grades import Status
from eval_assets.core.seen import Evidence
from eval_assets.core.verdicts import Finding, status_of
from eval_assets.coverage.matrix import Reason
from eval_assets.coverage.source.waivers import describe_waiver, waiver_for
from eval_assets.golden.personal_data import shareable
from eval_assets.project.folder import BINDINGS_FILE, GRAPH_FILE, SETTINGS_FILE, Project
from eval_assets.project.git import relative_name, top_folder
from eval_assets.project.yaml_file import read_yaml
from eval_assets.pull_request.causes import without_echoes
from eval_assets.pull_request.cell_rules import Base, Change, kept_cells
from eval_assets.pull_request.regressions.findings import comparison_row
from eval_assets.pull_request.regressions.records import Comparison
from eval_assets.pull_request.rules import rule_of

_NAMED = 5


class GateReport(msgspec.Struct, frozen=True, kw_only=True):
    """What the gate found."""

    base: str  # the ref and its commit, or the baseline's path
    now: datetime
    bar: float
    adopting: bool = False  # the base has no project
    base_score: float | None  # without the components that the change retires
    coverage_score: float
    moved: list[Comparison] = []  # each eval that the change could have moved
    violations: list[Finding] = []
    accepted: list[str] = []
    waived: list[Finding] = []
    gaps: list[str] = []  # older than the change, so they pass
    retired: list[str] = []
    waivers: list[str] = []  # every waiver in the settings, with its state
    warnings: list[str] = []
    unread: list[str] = []  # the changed source files that the scan cannot read
    unchecked: list[str] = []  # what a baseline cannot show

    @property
    def status(self) -> Status:
        return status_of(self.violations)

    def json_fields(self) -> dict[str, Any]:
        """The keys of `gate --json`."""
        violations, waived = (list(map(_row, found)) for found in (self.violations, self.waived))
        return asdict(self) | {
            "moved": list(map(comparison_row, self.moved)),
            "violations": violations,
            "waived": waived,
        }


def _row(finding: Finding) -> dict[str, Any]:
    about = ("rule", "component_id", "dimension", "module", "setting", "file", "line")
    row = {key: getattr(finding, key) for key in (*about, "status", "waiver")}
    return {"message": finding.text, "fix": finding.remedy, **row}


def gate_report(
    label: str,
    base: Base | None,
    change: Change,
    violations: Iterable[Finding],
    old_findings: Iterable[str] = (),
) -> GateReport:
    """Place each violation in its file, and set apart those that a waiver excuses."""
    project, top = change.project, top_folder(change.project.root)
    blocking, waived = [], []
    for found in _placed(project, sorted(violations, key=rule_of)):
        finding = replace(found, message=shareable(found.message), detail=shareable(found.detail))
        if waiver := waiver_for(project, top, finding):
            waived.append(replace(finding, waiver=waiver.label))
        else:
            blocking.append(finding)
    named = {finding.cell for finding in [*blocking, *waived]}
    gaps = [cell for cell in change.matrix.cells if cell.is_gap and cell.name not in named]
    return GateReport(
        base=label,
        now=project.now,
        bar=project.settings.bar,
        adopting=base is None,
        base_score=kept_cells(base, project).score if base else None,
        coverage_score=change.matrix.score,
        violations=without_echoes(blocking),
        waived=waived,
        gaps=[*(f"{c.name} is {c.state}: {shareable(c.detail)}" for c in gaps), *old_findings],
        retired=sorted(set(base.kinds) - set(project.components)) if base else [],
        waivers=[describe_waiver(waiver, project) for waiver in project.settings.waivers],
        warnings=list(_warnings(change)),
    )


def _placed(project: Project, violations: list[Finding]) -> Iterator[Finding]:
    """Each with the line to look at: its binding, else its component, else its setting."""
    top, read = top_folder(project.root), cache(read_yaml)
    lines = {project.bindings[key].cell: line for key, line in project.binding_lines.items()}
    positions = {name: index for index, name in enumerate(project.components)}
    for finding in violations:
        if finding.file:
            yield finding
            continue
        file, line = GRAPH_FILE, 1
        if bound := next((n for c, n in lines.items() if "/".join(c) == finding.cell), None):
            file, line = BINDINGS_FILE, bound
        elif finding.component_id in positions:
            line = read(project.root / file).line_of(
                ("components", positions[finding.component_id])
            )
        elif finding.cell is None and (project.root / SETTINGS_FILE).exists():
            file = SETTINGS_FILE
            line = read(project.root / file).line_of((finding.setting or "source").split("."))
        yield replace(finding, file=relative_name(project.root / file, top), line=line)


def _warnings(change: Change) -> Iterator[str]:
    project, cells = change.project, change.matrix.cells
    fresher = "Pass the daily run's coverage.json as --evidence, or commit a newer one."
    if stale := [cell.name for cell in cells if cell.reason is Reason.STALE]:
        days = project.settings.stale_after.days
        yield f"The evidence is stale, over {days} days old, for {some(stale)}. {fresher}"
    evals = [key for key, binding in project.bindings.items() if binding.is_eval]
    if unseen := [key for key in evals if key not in change.assessments]:
        yield f"There is no evidence of any run of {some(unseen)}. {fresher}"
    touched = [cell for cell in cells if cell.component_id in change.touched.components]
    if declared := [cell.name for cell in touched if cell.evidence is Evidence.DECLARED]:
        yield f"Only a declared date stands behind {some(declared)}, which the change touches."
    if toothless := [cell.name for cell in touched if cell.catches_nothing]:
        yield f"The eval of {some(toothless)} passes damaged outputs too."


def some(names: list[str]) -> str:
    """The first few names, and how many more there are."""
    more = f" and {len(names) - _NAMED:,} more" if len(names) > _NAMED else ""
    return ", ".join(names[:_NAMED]) + more
