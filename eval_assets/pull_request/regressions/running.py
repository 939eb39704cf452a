"""The comparison that `run --changed` makes, once the change's own evals have run."""

from contextlib import ExitStack
from pathlib import Path

from eval_assets.core.verdicts import Finding
from eval_assets.coverage.auditing import audit_with, file_evidence, history_evidence
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.coverage.source.records import SourceCoverage
from eval_assets.coverage.source.waivers import waived
from eval_assets.project.folder import Project
from eval_assets.pull_request.accepted import Acceptance
from eval_assets.pull_request.asks_less import Sides
from eval_assets.pull_request.base_tree import base_tree
from eval_assets.pull_request.changes import base_fingerprinter, load_base, stored_results, touched
from eval_assets.pull_request.regressions.comparing import compare_and_save
from eval_assets.pull_request.regressions.findings import regression_findings, unblocking_findings
from eval_assets.pull_request.regressions.pairs import new_results, pairs_of
from eval_assets.pull_request.regressions.trials import Bench, Spending


def regressions_since(
    project: Project,
    ref: str,
    published: Path | None,
    spending: Spending,
    *,
    any_touched: bool = True,
) -> list[Finding]:
    """Try again what newly fails, here and at the base, and say what got worse."""
    after = Fingerprinter(project)
    with base_tree(project.root, ref) as (tree, _), ExitStack() as stack:
        results = new_results(after, tree)
        if not (any_touched or results):
            return []
        base = load_base(tree, project.root, project.now)
        if base is None:
            return []
        known = [*history_evidence(project), *stored_results(tree, base, published)]
        evidence = [*known, *file_evidence(project)]
        assessments = audit_with(project, evidence, after).assessments
        before = base_fingerprinter(tree, base, after)
        sides = Sides(before, after, tree.in_head, SourceCoverage())
        acceptance = Acceptance().read(project.root, tree, base.root)
        edited = touched(before, after, evidence)
        pairs = pairs_of(sides, tree, edited, results, assessments, known)
        comparisons = compare_and_save(pairs, Bench(project, tree, spending, stack))
    found = regression_findings(project, comparisons, acceptance)
    return [
        *(waived(project, tree.repository.root, finding) for finding in found),
        *unblocking_findings(comparisons),
    ]
