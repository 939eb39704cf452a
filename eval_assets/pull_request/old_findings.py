"""Which source findings are older than a change, and so do not block it."""

from collections.abc import Mapping
from pathlib import Path
from weakref import WeakKeyDictionary

from eval_assets.core.results import BindingRun
from eval_assets.core.verdicts import Assessment, Finding
from eval_assets.coverage.auditing import audit_with
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.coverage.source.findings import cover_source
from eval_assets.coverage.source.records import MISSING, SOURCE_KINDS, UNREADABLE, SourceCoverage
from eval_assets.coverage.source.review import with_source
from eval_assets.coverage.source.scanning import folders_of_tests, scan_project
from eval_assets.project.folder import Project
from eval_assets.pull_request.base_tree import BaseTree
from eval_assets.pull_request.edited_prompts import EditedPrompts
from eval_assets.pull_request.site_rules import site_violations, unproven
from eval_assets.scan import SUFFIXES, SourceScan

_base_scans: WeakKeyDictionary[BaseTree, tuple[Project, SourceScan]] = WeakKeyDictionary()


def old_findings(
    tree: BaseTree,
    base: Project | None,
    head: Project,
    evidence: list[BindingRun],
    findings: list[Finding],
) -> set[str]:
    """The keys of those blocking source findings that the base has too. With no base, all."""
    blocking = [found for found in findings if found.blocks and found.kind in SOURCE_KINDS]
    if base is None or not blocking:
        return {finding.key for finding in blocking}
    assessments = audit_with(base, evidence, Fingerprinter(base, tree=tree)).assessments
    before = cover_source(*_base_scan(tree, base, head), assessments).findings
    known = {finding.key for finding in before}

    top = tree.repository.root
    left = [f for f in before if f.kind in (MISSING, UNREADABLE) and not (top / f.subject).exists()]
    for finding in blocking:
        if finding.key not in known and finding.subject not in tree.entries:
            origin = next((old for old in left if _is_move(tree, old, finding)), None)
            if origin:
                left.remove(origin)
                known.add(finding.key)
    return {finding.key for finding in blocking} & known


def new_sites(
    tree: BaseTree,
    base: Project | None,
    head: Project,
    source: SourceCoverage,
    assessments: Mapping[str, Assessment],
    *,
    edits_count: bool = True,
) -> list[Finding]:
    """A violation for each site that the change adds or edits, and that no eval reached."""
    if base is None or not unproven(source) or not edits_scanned_files(tree, head):
        return []
    before, after = _base_scan(tree, base, head)[1].sites, scan_project(head).sites
    prompts = EditedPrompts(tree, after)
    return list(
        site_violations(head, source, assessments, before, after, prompts, edits_count=edits_count)
    )


def edits_scanned_files(tree: BaseTree, head: Project) -> bool:
    """If it edits none, the change has no new or edited site."""
    scan = scan_project(head)
    read = [*(m.path for m in scan.modules), *(f for s in scan.sites for f in s.prompt_files)]
    return any(map(tree.differs, read)) or bool(EditedPrompts(tree, scan.sites))


def _base_scan(tree: BaseTree, base: Project, head: Project) -> tuple[Fingerprinter, SourceScan]:
    if tree not in _base_scans:
        fingerprint = Fingerprinter(_looking_as_far_as(head, base, tree), tree=tree)
        _base_scans[tree] = fingerprint.project, scan_project(fingerprint.project, fingerprint)
    wider, scan = _base_scans[tree]
    return Fingerprinter(wider, tree=tree), scan


def _looking_as_far_as(head: Project, base: Project, tree: BaseTree) -> Project:
    """The base under the change's wider scan. Bringing an old gap to light does not add one."""
    old, new = base.settings.source, head.settings.source
    top = tree.repository.root
    roots = [*map(base.path, old.roots), *map(head.path, new.roots)]
    roots = [
        tree.folder / root.relative_to(top) if root.is_relative_to(top) else root for root in roots
    ]
    tree.copy(roots, SUFFIXES)
    base = with_source(
        base,
        roots=[str(root) for root in dict.fromkeys(roots) if root.exists()],
        model_calls=[*old.model_calls, *new.model_calls],
        libraries=[str(head.path(file)) for file in new.libraries],
    )
    tree.copy(folders_of_tests(base), SUFFIXES)
    return base


def _is_move(tree: BaseTree, old: Finding, new: Finding) -> bool:
    """The same file under another name, or the same name in another folder."""
    before, after = tree.folder / old.subject, tree.repository.root / new.subject
    if old.kind != new.kind or not (before.is_file() and after.is_file()):
        return False
    return before.name == after.name or _lines(before) == _lines(after)


def _lines(file: Path) -> list[bytes]:
    return file.read_bytes().splitlines()
