"""The PR gate: the working tree against its base, with one clock and one body of evidence."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from datetime import UTC, datetime, timedelta
from pathlib import Path

from msgspec.structs import replace

from eval_assets.core.errors import BadInput, shown
from eval_assets.core.grades import Status
from eval_assets.core.results import BindingRun
from eval_assets.core.verdicts import Assessment, Finding, Verdict
from eval_assets.coverage.auditing import (
    audit_with,
    file_evidence,
    gather_evidence,
    history_evidence,
)
from eval_assets.coverage.auditor import audit as cells_of
from eval_assets.coverage.coverage_file import read_coverage
from eval_assets.coverage.fingerprint import Fingerprinter, digest
from eval_assets.coverage.recorded import sites_recorded
from eval_assets.coverage.source.findings import cover_source
from eval_assets.coverage.source.records import MISSING, UNREACHED, SourceCoverage
from eval_assets.coverage.source.scanning import scan_project
from eval_assets.coverage.source.waivers import waived
from eval_assets.project.folder import (
    COVERAGE_FILE,
    Project,
    load_project,
    load_settings,
)
from eval_assets.pull_request import baseline
from eval_assets.pull_request.accepted import Acceptable, Acceptance
from eval_assets.pull_request.asks_less import Sides, asks_less
from eval_assets.pull_request.base_tree import BaseTree, base_tree
from eval_assets.pull_request.cell_rules import (
    Base,
    Change,
    cell_violations,
    failing_evals,
    never_run,
    retired_sources,
)
from eval_assets.pull_request.changes import (
    Touched,
    base_fingerprinter,
    base_settings,
    load_base,
    stored_results,
    touched,
)
from eval_assets.pull_request.erased_alerts import erased_alerts
from eval_assets.pull_request.old_answers import held_to_their_code, replay_notes
from eval_assets.pull_request.old_findings import edits_scanned_files, new_sites, old_findings
from eval_assets.pull_request.outcome import GateReport, gate_report, some
from eval_assets.pull_request.regressions.bypassed import bypassed_cases
from eval_assets.pull_request.regressions.comparing import compare_without_calls
from eval_assets.pull_request.regressions.findings import regression_findings
from eval_assets.pull_request.regressions.pairs import new_results, pairs_of, with_unread_results
from eval_assets.pull_request.rules import Rule
from eval_assets.pull_request.site_rules import CLAIMED, without_repeats
from eval_assets.pull_request.unread_files import UnreadFiles
from eval_assets.scan import SourceScan


def gate_against_ref(
    root: Path,
    ref: str,
    *,
    now: datetime | None = None,
    published: Path | None = None,
    acceptance: Acceptance | None = None,
) -> GateReport:
    """Hold the working tree to every rule. None of the project's code is run."""
    acceptance = acceptance or Acceptance()
    with base_tree(root, ref) as (tree, warnings):
        settings = base_settings(tree, root) or load_settings(root)
        head = load_project(root, now or _shared_clock(root, settings.now))
        base = load_base(tree, root, head.now)
        stored = stored_results(tree, base, published)
        known = [*history_evidence(head), *stored]  # the change cannot speak for its base
        evidence = [*known, *file_evidence(head)]

        after = Fingerprinter(head)
        scan = scan_project(head, after)
        after.check_golden_sets()
        audit = audit_with(head, evidence, after)
        source = _unwaived_source(after, scan, audit.assessments)
        old = old_findings(tree, base, head, evidence, source.findings)
        sites = new_sites(tree, base, head, source, audit.assessments)
        violations = without_repeats([*_source_violations(source, old), *sites])

        was, moved, unread_files = None, [], []
        everything = Touched(set(head.components), set(head.bindings))
        change = Change(head, audit.assessments, audit.matrix, everything)
        if base is not None:
            acceptance.read(root, tree, base.root)
            before = base_fingerprinter(tree, base, after)
            kinds = {name: component.kind for name, component in base.components.items()}
            matrix = audit_with(base, evidence, before).matrix
            was = Base(matrix, kinds, retired_sources(base, head))
            sides = Sides(before, after, tree.in_head, source)
            edited = touched(before, after, evidence)
            assessments = held_to_their_code(sides, edited, audit.assessments, acceptance)
            change = Change(
                head,
                assessments,
                audit.matrix if assessments == audit.assessments else cells_of(head, assessments),
                edited,
                tree.repository.begun_at(tree.commit),
            )
            other_languages = UnreadFiles(tree, head)
            unread_files = other_languages.changed
            violations += other_languages.violations()
            results = new_results(after, tree)
            pairs = list(pairs_of(sides, tree, change.touched, results, audit.assessments, known))
            moved = compare_without_calls(pairs)
            violations = [
                *(each for each in violations if not _is_accepted(each, after, acceptance)),
                *cell_violations(was, change),
                *asks_less(sides, acceptance),
                *erased_alerts(base, after, audit.assessments),
                *bypassed_cases(pairs, acceptance),
                *regression_findings(head, moved, acceptance),
            ]
            named = {finding.cell for finding in violations if finding.rule != Rule.ASKS_LESS}
            unread = with_unread_results(results, evidence)
            violations += (f for f in never_run(change, unread) if f.cell not in named)
            warnings += replay_notes(tree, change)
            warnings += [*sides.warnings, *_warnings(tree, base, change, stored, source, old)]

    violations += failing_evals(change)
    newly = {finding.module for finding in sites}
    older = [
        f.message
        for f in source.findings
        if f.key in old or (f.kind == UNREACHED and f.module not in newly)
    ]
    report = gate_report(f"{ref} ({tree.commit[:12]})", was, change, violations, older)
    return replace(
        report,
        moved=moved,
        unread=unread_files,
        accepted=[f"{each.subject}: {each.what} ({why})" for each, why in acceptance.held.items()],
        warnings=[*warnings, *report.warnings, *_scan_warnings(source, unread_files)],
    )


def gate_against_baseline(
    root: Path, path: Path, *, now: datetime | None = None, published: Path | None = None
) -> GateReport:
    """Hold the working tree to as much of the rules as a stored `coverage.json` can show."""
    now = now or _shared_clock(root, read_coverage(path).asked.now)
    head, file = load_project(root, now), read_coverage(path)
    fingerprint = Fingerprinter(head)
    fingerprint.check_golden_sets()
    evidence = [*gather_evidence(head, published), *file.runs]
    audit = audit_with(head, evidence, fingerprint)
    try:
        was = baseline.base_of(file, head, audit.matrix)
    except ValueError as error:
        raise BadInput(f"not a coverage file: {error}. Write it again.", path) from None
    if not was.matrix.cells:
        raise BadInput("this baseline has no cells. Write it again with `audit --write`.", path)
    change = Change(
        head, audit.assessments, audit.matrix, baseline.touched_since(file, fingerprint)
    )
    scan = scan_project(head, fingerprint)
    source = _unwaived_source(fingerprint, scan, audit.assessments)
    ageless = _unwaived_source(fingerprint, scan, audit.assessments, stale_after=timedelta.max)
    aged = {finding.key for finding in source.findings} - {f.key for f in ageless.findings}
    moved = list(baseline.comparisons(file, change))
    violations = [
        *cell_violations(was, change),
        *failing_evals(change),
        *(
            replace(f, remedy=baseline.CONFIRM)
            for f in regression_findings(head, moved, Acceptance())
        ),
        *baseline.asks_less_than(file, change, fingerprint),
        *_source_violations(source, aged),
    ]
    report = gate_report(shown(path), was, change, violations)
    warnings = [*replay_notes(None, change), *report.warnings, *_scan_warnings(source)]
    if path.resolve() == root / COVERAGE_FILE:
        warnings.append("The change can rewrite this baseline. Use a copy from the base branch.")
    return replace(report, moved=moved, warnings=warnings, unchecked=baseline.UNCHECKED)


def new_findings(
    project: Project, ref: str, findings: list[Finding], *, edits_count: bool = True
) -> list[Finding]:
    """`findings`, with those that the base also has turned into alerts, and with new sites."""
    with base_tree(project.root, ref) as (tree, _):
        base = load_base(tree, project.root, project.now)
        evidence = [*gather_evidence(project), *stored_results(tree, base, None)]
        old = old_findings(tree, base, project, evidence, findings)
        sites = []
        if base and edits_scanned_files(tree, project):
            sites = _unreached_sites(tree, base, project, evidence, edits_count=edits_count)
        sites += UnreadFiles(tree, project).violations() if base else ()
    # Whether a claim is let through is for the gate to say, which reads what was accepted.
    sites = [waived(project, tree.repository.root, f) for f in sites if f.kind != CLAIMED]
    return without_repeats(
        sites
        + [
            replace(finding, status=Status.PASSED, message=f"{finding.message} (as at the base)")
            if finding.key in old
            else finding
            for finding in findings
        ]
    )


def _unreached_sites(
    tree: BaseTree, base: Project, head: Project, evidence: list[BindingRun], *, edits_count: bool
) -> list[Finding]:
    """The change's own. An eval that ended in an error may yet reach those of its component."""
    fingerprint = Fingerprinter(head)
    assessments = audit_with(head, evidence, fingerprint).assessments
    source = cover_source(fingerprint, scan_project(head), assessments)
    sites = new_sites(tree, base, head, source, assessments, edits_count=edits_count)
    errored = {a.latest.component_id for a in assessments.values() if a.verdict is Verdict.ERROR}
    return [f for f in sites if f.kind != UNREACHED or f.component_id not in errored]


def _shared_clock(root: Path, pinned_at_base: datetime | None) -> datetime:
    """A change can move a pinned clock on. It can neither pin one nor turn one back."""
    pinned = load_settings(root).now
    if pinned and pinned_at_base:
        return max(pinned, pinned_at_base)
    return datetime.now(UTC).replace(microsecond=0)


def _is_accepted(site: Finding, after: Fingerprinter, acceptance: Acceptance) -> bool:
    """`record` or a reviewed word lets through a call that no run can watch, until it changes."""
    if site.kind != CLAIMED or site.module is None:
        return False
    if site.subject.removeprefix(f"{site.module}:") in sites_recorded(after):
        return True
    code = digest([site.subject, after.dependencies.digest(after.tree.top / site.module)])
    return acceptance.covers(Acceptable(site.module, "no eval was seen to make its call", code))


def _unwaived_source(
    fingerprint: Fingerprinter,
    scan: SourceScan | None,
    assessments: Mapping[str, Assessment],
    **changes: object,
) -> SourceCoverage:
    """The report applies the waivers, so that it can show what each one excuses."""
    unwaived = copy(fingerprint)  # these settings are in no version, so what it has read holds
    settings = fingerprint.project.settings.model_copy(update={"waivers": [], **changes})
    unwaived.project = dataclasses.replace(fingerprint.project, settings=settings)
    return cover_source(unwaived, scan, assessments)


def _source_violations(source: SourceCoverage, old: set[str]) -> list[Finding]:
    return [finding for finding in source.findings if finding.blocks and finding.key not in old]


def _scan_warnings(source: SourceCoverage, unread: Sequence[str] = ()) -> Iterator[str]:
    if unread:
        yield f"The scan cannot read {some(list(unread))}. It looked only for model SDKs."
    if not source.scanned:
        yield "No code was scanned for model calls. Set `source.roots` in settings.yaml."
    elif not source.modules:
        yield "The source roots hold no code that the scan reads, so no model call could be found."
    yield from (
        finding.message
        for finding in source.findings
        if not finding.blocks and finding.kind != UNREACHED
    )


def _warnings(
    tree: BaseTree,
    base: Project,
    change: Change,
    stored: list[BindingRun],
    source: SourceCoverage,
    old: set[str],
) -> Iterator[str]:
    head, top = change.project, tree.repository.root
    if (base.root / COVERAGE_FILE).exists() and not (head.root / COVERAGE_FILE).exists():
        yield f"The change deletes {COVERAGE_FILE}. The base's was used, but later changes lack it."
    if base.settings.judge.label != head.settings.judge.label:
        yield f"The judge changes from {base.settings.judge.label} to {head.settings.judge.label}."
    earlier = {(run.binding, run.ran_at) for run in stored}
    if resting := [
        key
        for key, assessment in change.assessments.items()
        if key in change.touched.bindings
        and not assessment.changed
        and not assessment.latest.sequence
        if (key, assessment.latest.ran_at) in earlier
    ]:
        yield f"The change touches {some(resting)}, whose last run is older than the change."
    if edited := [
        finding.subject
        for finding in source.findings
        if finding.key in old and finding.kind == MISSING
        if (top / finding.subject).is_file() and tree.differs(top / finding.subject)
    ]:
        yield f"The change edits {some(edited)}, where a model is called with no eval."
