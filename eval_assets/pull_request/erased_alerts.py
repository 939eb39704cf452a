"""A change that takes out of `coverage.json` what `mutate --inside` found, though it holds."""

from collections.abc import Iterator, Mapping

from eval_assets.core.results import BindingRun
from eval_assets.core.verdicts import Assessment, Finding
from eval_assets.coverage.auditing import audit_with, file_evidence
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.coverage.mutated import unchecked_findings
from eval_assets.project.folder import COVERAGE_FILE, Project
from eval_assets.pull_request.rules import Rule, violation


def erased_alerts(
    base: Project, after: Fingerprinter, assessments: Mapping[str, Assessment]
) -> Iterator[Finding]:
    """No run brings such a result back, so the next change would find its component gated."""

    def alerts_in(runs: list[BindingRun]) -> set[str]:
        held = audit_with(after.project, runs, after).assessments
        return {finding.subject for finding in unchecked_findings(held)}

    if standing := list(unchecked_findings(assessments)):
        erased = alerts_in(file_evidence(base)) - alerts_in(file_evidence(after.project))
        for alert in (each for each in standing if each.subject in erased):
            message = f"{COVERAGE_FILE} no longer says this, which still holds: {alert.message}."
            remedy = f"Restore the base's {COVERAGE_FILE}, then run `eval-assets audit --write`."
            yield violation(Rule.ASKS_LESS, message, remedy, setting=COVERAGE_FILE)
