"""Gathering the evidence and auditing with it. Nothing here writes, or runs the project's code."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec

from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.results import BindingRun
from eval_assets.core.verdicts import Assessment
from eval_assets.coverage.auditor import audit
from eval_assets.coverage.coverage_file import read_coverage
from eval_assets.coverage.credit import Creditor, with_credit
from eval_assets.coverage.evidence import assess, results_by_binding
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.coverage.matrix import Matrix
from eval_assets.coverage.recorded import FirstCode, with_outdated, with_their_code
from eval_assets.project.folder import COVERAGE_FILE, Project
from eval_assets.scan import SourceScan


class Audit(msgspec.Struct, frozen=True):
    """Where each binding stands, and the coverage matrix that follows from it."""

    assessments: dict[str, Assessment]
    matrix: Matrix


def history_evidence(project: Project, *, in_a_hurry: bool = False) -> list[BindingRun]:
    """The results that history holds for each version, and those that wait to enter it."""
    if not (project.state.history.exists() or project.state.pending.exists()):
        return []  # a fresh clone need not load DuckDB
    from eval_assets.history.batches import newest_results
    from eval_assets.history.database import History

    return newest_results(History(project.state, in_a_hurry=in_a_hurry))


def file_evidence(project: Project, published: Path | None = None) -> list[BindingRun]:
    """From the committed `coverage.json`, and from one that a daily run published."""
    committed = project.root / COVERAGE_FILE
    files = filter(None, [committed if committed.exists() else None, published])
    return [run for file in files for run in read_coverage(file).runs]


def gather_evidence(project: Project, published: Path | None = None) -> list[BindingRun]:
    """Every result on record, of any version."""
    return [*history_evidence(project), *file_evidence(project, published)]


def audit_with(
    project: Project, evidence: list[BindingRun], fingerprint: Fingerprinter | None = None
) -> Audit:
    """Weigh the evidence against the project's files as they are now."""
    fingerprint = fingerprint or Fingerprinter(project)
    fingerprint.read_ahead()
    assessments = with_outdated(fingerprint, assess(project, evidence, fingerprint.changes))
    assessments = with_credit(fingerprint, assessments)
    return Audit(assessments, audit(project, assessments))


def _sealed(results: list[BindingRun], fingerprint: Fingerprinter) -> list[BindingRun]:
    """What the watch saw, put in terms that hold in any clone."""
    if not any(result.seen for result in results):
        return results
    from eval_assets.coverage.source.scanning import scan_project
    from eval_assets.coverage.source.sites import SiteMap

    try:
        scan = scan_project(fingerprint.project, fingerprint)
    except CannotEvaluate:  # the scan's own step reports it, and these results must not be lost
        scan = SourceScan([], {})
    sites, creditor = SiteMap(scan, fingerprint), Creditor(fingerprint)
    results = [creditor.sealed(result, sites.sites) for result in results]
    return [sites.sealed(fingerprint.sealed(result)) for result in results]


def superseding(
    project: Project,
    results: Iterable[BindingRun],
    fingerprint: Fingerprinter | None = None,
    first_code: FirstCode | None = None,
) -> list[BindingRun]:
    """New results, each naming the results on record that it replaces.

    That is how a later pass ends a failure, in any clone and whatever the clocks say.
    """
    if not (results := list(results)):
        return []
    known: list[BindingRun] = []
    # The results are not on disk yet, so a Ctrl-C during a long wait would lose them.
    for source in (partial(history_evidence, in_a_hurry=True), file_evidence):
        with suppress(CannotEvaluate):  # the audit reports it; what is unread keeps standing
            known += source(project)
    fingerprint = fingerprint or Fingerprinter(project)
    results, changes = _sealed(results, fingerprint), fingerprint.changes
    results = with_their_code(fingerprint, results, known, first_code)
    earlier = {key: current for key, current, _ in results_by_binding(project, known, changes)}
    return [
        result.after([] if changes(project.bindings[key], result) else earlier[key])
        for result in results
        for key in [result.binding]
    ]
