"""The steps that weigh the results on record: the matrix, and the source held against it."""

from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from eval_assets.core.errors import BadInput, CannotEvaluate
from eval_assets.core.grades import Status
from eval_assets.core.results import BindingRun
from eval_assets.core.verdicts import Assessment, Finding
from eval_assets.coverage.auditing import Audit, audit_with, file_evidence, history_evidence
from eval_assets.coverage.coverage_file import CoverageFile, read_coverage
from eval_assets.coverage.fingerprint import Fingerprinter, digest
from eval_assets.coverage.source import findings as source
from eval_assets.coverage.source.records import SourceCoverage
from eval_assets.coverage.source.review import runtime_differences
from eval_assets.coverage.source.scanning import scan_project
from eval_assets.project.folder import COVERAGE_FILE
from eval_assets.project.state import State
from eval_assets.run import progress
from eval_assets.run.folder import GOLDEN_VERSIONS, Run, stage_error
from eval_assets.run.handoff import Handoff
from eval_assets.scan import Site, SourceScan

READ_HISTORY = "read history"
READ_COVERAGE = f"read {COVERAGE_FILE}"
SCAN_SOURCE = "scan the source"
COVER_SOURCE = "check the source's coverage"

_SOURCE = Handoff("source", SourceCoverage)
_SCAN = Handoff("scan", SourceScan)
_AUDIT = Handoff("audit", Audit)


def scan(run: Run) -> SourceScan | None:
    """None if the project names no source roots, or if the scan broke, which is noted."""
    progress.begin("Scanning the source")
    with run.surviving(SCAN_SOURCE):
        found = scan_project(run.project, fingerprinter_of(run))
        run.files.put(_SCAN, found)
        return found
    return None


def sites_of(run: Run) -> list[Site]:
    """The call sites, for the watch to mark. The scan's own step reports why there are none."""
    with suppress(CannotEvaluate):
        return (run.files.find(_SCAN) or scan_project(run.project, fingerprinter_of(run))).sites
    return []


def scan_findings(run: Run, found: SourceScan | None) -> list[Finding]:
    """The modules that could not be read, or why the scan itself could not run."""
    any_unread = found and any(module.calls_model == "unreadable" for module in found.modules)
    findings = source.cover_source(fingerprinter_of(run), found, {}).findings if any_unread else []
    return [*run.noted_about(SCAN_SOURCE), *(f for f in findings if f.status is Status.ERROR)]


def fingerprinter_of(run: Run) -> Fingerprinter:
    """One that need not parse again the golden sets that the run has read."""
    versions = run.files.find(GOLDEN_VERSIONS) or {}
    return Fingerprinter(run.project, {Path(path): v for path, v in versions.items()})


def audit_of(run: Run) -> Audit:
    """Of every result on record now. It is made again only when history has changed."""
    made = _AUDIT.of(history_version(run.project.state))
    if audit := run.files.find(made):
        return audit
    progress.begin("Auditing coverage")
    project = run.project
    evidence = _history_or_last_report(run)
    with run.surviving(READ_COVERAGE):
        evidence += file_evidence(project)
    audit = audit_with(project, evidence, fingerprinter_of(run))
    run.files.put(made, audit)
    return audit


def audit_errors(run: Run) -> list[Finding]:
    """Why the audit may have missed some results."""
    return run.noted_about(READ_HISTORY, READ_COVERAGE)


def on_record(run: Run, keys: Collection[str]) -> dict[str, Assessment]:
    """Those of these bindings that have a result for this version."""
    assessments = audit_of(run).assessments if keys else {}
    return {
        key: assessments[key] for key in keys if key in assessments and assessments[key].verdict
    }


def history_version(state: State) -> str:
    """Changes whenever a result enters history, or starts to wait for it."""
    versions = []
    for file in sorted([*state.root.glob(f"{state.history.name}*"), *state.pending.glob("*")]):
        with suppress(FileNotFoundError):
            status = file.stat()
            versions.append([file.name, status.st_size, status.st_mtime_ns])
    return digest(versions)


def _history_or_last_report(run: Run) -> list[BindingRun]:
    from eval_assets.history.batches import pending_batches
    from eval_assets.history.database import HistoryUnavailable

    try:
        return history_evidence(run.project)
    except HistoryUnavailable as error:
        run.note(stage_error(READ_HISTORY, error))
    published = last_published(run)
    evidence = published.runs if published else []
    for batch in pending_batches(run.project.state):
        with suppress(HistoryUnavailable):  # noted above, or when the batch is set aside
            evidence += batch.results()
    return evidence


def last_published(run: Run) -> CoverageFile | None:
    """The `coverage.json` of the last report."""
    try:
        return read_coverage(run.project.state.reports / COVERAGE_FILE)
    except BadInput:
        return None  # there was no earlier run


def source_of(
    run: Run, excuse: Callable[[Run, list[Finding]], list[Finding]]
) -> SourceCoverage | None:
    """Made by whichever step needs it first. An earlier run's may be of another version."""
    if coverage := run.files.find(_SOURCE):
        return coverage
    with run.surviving(COVER_SOURCE):
        project = run.project
        found = run.files.find(_SCAN) or scan(run)
        coverage = source.cover_source(fingerprinter_of(run), found, audit_of(run).assessments)
        findings = excuse(run, [*coverage.findings, *runtime_differences(project)])
        coverage = replace(coverage, findings=findings)
        run.files.put(_SOURCE, coverage)
        return coverage
    return None


def source_errors(run: Run) -> list[Finding]:
    """Why the source's coverage is not known."""
    return run.noted_about(SCAN_SOURCE, COVER_SOURCE)


def forget_audit_and_scan(run: Run) -> None:
    """For a run that goes on later, when the code may have changed."""
    run.files.clear(_AUDIT, _SCAN, _SOURCE)
