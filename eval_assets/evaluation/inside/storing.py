"""Putting the sites' results on record, under the version of each eval that had a part in them."""

from collections.abc import Sequence

from eval_assets.core.mutants import Fate, MutatedSite
from eval_assets.core.results import BindingRun
from eval_assets.core.seen import Evidence, Seen
from eval_assets.coverage.auditing import audit_with, gather_evidence, superseding
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.coverage.mutated import mutated_sites, share_of
from eval_assets.evaluation.inside.suites import Suite
from eval_assets.history.batches import new_batch
from eval_assets.history.database import History
from eval_assets.history.rows import stored
from eval_assets.run.folder import Run


def store(run: Run, suites: Sequence[Suite], sites: Sequence[MutatedSite]) -> None:
    """What is known of other sites stays."""
    project, fingerprint = run.project, Fingerprinter(run.project)
    assessments = audit_with(project, gather_evidence(project), fingerprint).assessments
    known = {site.id: site for site in mutated_sites(assessments)}
    new = {site.id: site for site in sites if _outdates(site, known.get(site.id))}
    records = []
    for suite, job in ((each, job) for each in suites for job in each.jobs):
        earlier = assessments[job.key].inside if job.key in assessments else None
        kept = [site for site in (earlier and earlier.mutated_sites) or () if site.id not in new]
        if own := [share_of(site, job.key) for site in new.values() if job.key in site.evals]:
            binding = project.bindings[job.key]
            records.append(
                BindingRun(
                    binding=job.key,
                    component_id=binding.component_id,
                    dimension=binding.dimension,
                    ran_at=project.now,
                    evidence=Evidence.LIVE,
                    fingerprint=job.fingerprint,
                    evals=[],
                    seen=Seen(files=suite.files),
                    mutated_sites=[*kept, *own],
                    sequence=run.sequence,
                )
            )
    batch = new_batch(project.state)
    batch.add_results(superseding(project, records, fingerprint))
    batch.add(
        "mutants",
        (
            {
                "sequence": run.sequence,
                "ran_at": stored(project.now),
                "site": site.id,
                "path": site.path,
                "line": site.line,
                "function": site.function,
                "kind": mutant.kind,
                "about": mutant.about or None,
                "fate": mutant.fate,
                "binding": mutant.binding or None,
                "case_id": mutant.case or None,
                "requests": mutant.requests,
            }
            for site in sites
            for mutant in site.mutants
        ),
    )
    batch.submit(History(project.state))


def _outdates(site: MutatedSite, earlier: MutatedSite | None) -> bool:
    """Only a catch ends an alert, and a milder or cut-short try does not replace a whole one."""
    if earlier and site.spared_replies and not earlier.spared_replies:
        return False
    if earlier is None or site.is_unchecked:
        return True
    if earlier.is_unchecked:
        return bool(site.caught)
    return site.total >= earlier.total or not site.with_fate(Fate.UNKNOWN, Fate.SKIPPED)
