"""The stages that read history: the coverage matrix, and the source held against it."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from eval_assets.core.errors import BadInput
from eval_assets.core.grades import Status
from eval_assets.core.results import BindingRun
from eval_assets.core.verdicts import Finding
from eval_assets.coverage.auditing import Audit, audit_with, file_evidence, history_evidence
from eval_assets.coverage.coverage_file import CoverageFile, read_coverage
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.coverage.source import findings as source
from eval_assets.coverage.source.records import SourceCoverage
from eval_assets.coverage.source.review import runtime_differences
from eval_assets.coverage.source.scanning import scan_project
from eval_assets.history.batches import pending_batches
from eval_assets.history.database import HistoryUnavailable
from eval_assets.project.folder import COVERAGE_FILE
from eval_assets.run import progress
from eval_assets.run.folder import Run, stage_error
from eval_assets.run.handoff import Handoff
from eval_assets.scan import SourceScan

SCAN_SOURCE = "scan the source"
COVER_SOURCE = "check the source's coverage"

GOLDEN_VERSIONS = Handoff("versions", dict[str, str])  # by path, so that none is parsed again
SOURCE = Handoff("source", SourceCoverage)
_SCAN = Handoff("scan", SourceScan)
_AUDIT = Handoff("audit", Audit)


def scan(run: Run) -> SourceScan | None:
    progress.begin("Scanning the source")
    with run.surviving(SCAN_SOURCE):
        found = scan_project(run.project, fingerprinter_of(run))
        run.files.put(_SCAN, found)
        return found
    return None


def scan_findings(run: Run, found: SourceScan | None) -> list[Finding]:
    """The modules that could not be read, or why the scan itself could not run."""
    findings = source.cover_source(fingerprinter_of(run), found, {}).findings
    return [*run.noted_about(SCAN_SOURCE), *(f for f in findings if f.status is Status.ERROR)]


def fingerprinter_of(run: Run) -> Fingerprinter:
    """One that need not parse again the golden sets that the run has read."""
    versions = run.files.find(GOLDEN_VERSIONS) or {}
    return Fingerprinter(run.project, {Path(path): v for path, v in versions.items()})


def audit_of(run: Run) -> Audit:
    """Made once for each run, by whichever stage needs it first."""
    if audit := run.files.find(_AUDIT):
        return audit
    progress.begin("Auditing coverage")
    project = run.project
    evidence = _history_or_last_report(run)
    with run.surviving(f"read {COVERAGE_FILE}"):
        evidence += file_evidence(project)
    audit = audit_with(project, evidence, fingerprinter_of(run))
    run.files.put(_AUDIT, audit)
    return audit


def _history_or_last_report(run: Run) -> list[BindingRun]:
    try:
        return history_evidence(run.project)
    except HistoryUnavailable as error:
        run.note(stage_error("read history", error))
    published = last_published(run)
    evidence = published.runs if published else []
    for batch in pending_batches(run.project.state):
        with suppress(HistoryUnavailable):  # noted above, or when the batch is set aside
            evidence += batch.results()
    return evidence


def last_published(run: Run) -> CoverageFile | None:
    try:
        return read_coverage(run.project.state.reports / COVERAGE_FILE)
    except BadInput:
        return None  # there was no earlier run, or its clock was set ahead


def cover_source(
    run: Run, excuse: Callable[[Run, list[Finding]], list[Finding]]
) -> SourceCoverage | None:
    with run.surviving(COVER_SOURCE):
        project = run.project
        found = run.files.find(_SCAN) or scan(run)
        coverage = source.cover_source(fingerprinter_of(run), found, audit_of(run).assessments)
        coverage = replace(coverage, findings=[*coverage.findings, *runtime_differences(project)])
        run.last_checks.put(SOURCE, coverage)
        coverage = replace(coverage, findings=excuse(run, coverage.findings))
        run.files.put(SOURCE, coverage)
        return coverage
    return None
