"""Gathering the evidence and auditing with it. Nothing here writes, or runs the project's code."""

from dataclasses import dataclass
from pathlib import Path

from eval_assets.core.results import BindingRun
from eval_assets.core.verdicts import Assessment
from eval_assets.coverage.auditor import audit
from eval_assets.coverage.coverage_file import read_coverage
from eval_assets.coverage.evidence import assessments_of
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.coverage.matrix import Matrix
from eval_assets.project.folder import COVERAGE_FILE, Project


@dataclass(frozen=True)
class Audit:
    assessments: dict[str, Assessment]
    matrix: Matrix


def history_evidence(project: Project) -> list[BindingRun]:
    if not (project.state.history.exists() or project.state.pending.exists()):
        return []  # a fresh clone need not load DuckDB
    from eval_assets.history.batches import newest_results
    from eval_assets.history.database import History

    return newest_results(History(project.state))


def file_evidence(project: Project, published: Path | None = None) -> list[BindingRun]:
    """From the committed `coverage.json`, and from one that a daily run published."""
    committed = project.root / COVERAGE_FILE
    files = filter(None, [committed if committed.exists() else None, published])
    return [run for file in files for run in read_coverage(file, project.now).runs]


def gather_evidence(project: Project, published: Path | None = None) -> list[BindingRun]:
    return [*history_evidence(project), *file_evidence(project, published)]


def audit_with(
    project: Project, evidence: list[BindingRun], fingerprint: Fingerprinter | None = None
) -> Audit:
    assessments = assessments_of(project, evidence, fingerprint)
    return Audit(assessments, audit(project, assessments))
