"""Making what `observe` saw part of an imported eval's evidence."""

from msgspec.structs import replace

from eval_assets.core.errors import BadInput, CannotEvaluate, unknown
from eval_assets.core.verdicts import Assessment, Finding
from eval_assets.coverage.auditing import audit_with, gather_evidence, superseding
from eval_assets.coverage.findings import assessment_findings
from eval_assets.history.batches import new_batch
from eval_assets.history.database import History
from eval_assets.importers.arrivals import arrivals
from eval_assets.importers.importing import import_results
from eval_assets.project.folder import Project
from eval_assets.targets.watch.observing import Observation


def check_takes_results(project: Project, key: str) -> None:
    """Raises `BadInput` unless this is the key of a binding that imports result files."""
    importing = [key for key, binding in project.bindings.items() if binding.results]
    if key not in importing:
        raise BadInput(f"--binding: {unknown('binding with `results`', key, importing)}")


def record_observation(project: Project, key: str, observation: Observation) -> list[Finding]:
    """Import the files that the command left, add what it reached, and say how the eval stands."""
    found = arrivals(project)
    imports = import_results(project, found, only=[file for file in found if key in file.bindings])
    if observation.seen is None:
        raise CannotEvaluate(f"nothing in this command could be watched, so {key} proves no site.")
    result = next((each.current_run for each in _assessed(project, key).values()), None)
    # A suite that broke before it wrote anything must not lend its sites to an earlier pass.
    if result is None or (observation.exit_code and not imports.results):
        raise CannotEvaluate(
            " ".join(finding.message for finding in imports.findings)
            or f"the command left no new result for {key}. Have it write a file that matches "
            f'"{project.bindings[key].results}", from the project folder.'
        )
    fingerprint = replace(result.fingerprint, files="")
    watched = replace(result, id="", fingerprint=fingerprint, seen=observation.seen)
    batch = new_batch(project.state)
    batch.add_results(superseding(project, [watched]))
    batch.submit(History(project.state))
    return [*imports.findings, *assessment_findings(project, _assessed(project, key))]


def _assessed(project: Project, key: str) -> dict[str, Assessment]:
    assessments = audit_with(project, gather_evidence(project)).assessments
    return {key: assessments[key]} if key in assessments else {}
