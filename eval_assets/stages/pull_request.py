"""The PR gate: the working tree against its base, with one clock and one body of evidence."""

from msgspec.structs import replace

from eval_assets.project.folder import Project
from eval_assets.records.outcomes import Status
from eval_assets.records.source import SOURCE_KINDS
from eval_assets.records.verdicts import Finding
from eval_assets.stages.auditing import audit_with, file_evidence, gather_evidence
from eval_assets.stages.base_tree import base_tree
from eval_assets.stages.changes import load_base
from eval_assets.stages.source import scan_project, source_coverage


def new_findings(project: Project, ref: str, findings: list[Finding]) -> list[Finding]:
    """`findings`, with the source findings that the base also has turned into alerts."""
    with base_tree(project.root, ref) as (tree, _):
        base = load_base(tree, project.root, project.now)
        known = {finding.key for finding in findings if finding.kind in SOURCE_KINDS}
        if base:
            tree.copy(map(base.path, base.settings.source.roots), ".py")
            audit = audit_with(base, [*gather_evidence(project), *file_evidence(base)])
            old = source_coverage(base, scan_project(base), audit.standings)
            known &= {finding.key for finding in old.findings}
    return [replace(f, status=Status.PASSED) if f.key in known else f for f in findings]
