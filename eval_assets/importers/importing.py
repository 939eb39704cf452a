"""Taking other tools' results into history: each file once, for each binding that it matches."""

from pathlib import Path

from filelock import FileLock
from msgspec.structs import replace

from eval_assets.core.errors import BadInput, unknown
from eval_assets.core.grades import Status
from eval_assets.core.verdicts import Finding
from eval_assets.coverage.auditing import audit_with, gather_evidence, superseding
from eval_assets.coverage.findings import assessment_findings
from eval_assets.evaluation.outside import GRADED_OUTSIDE
from eval_assets.history.batches import load_pending, new_batch
from eval_assets.history.database import History
from eval_assets.importers import findings
from eval_assets.importers.arrivals import Arrival, arrivals, by_binding, matches
from eval_assets.importers.held import held_by_binding
from eval_assets.importers.taking import Imports, Taking
from eval_assets.project.folder import Project
from eval_assets.run.folder import Run
from eval_assets.run.handoff import Handoff

IMPORT_FILES = "import result files"
FILE_FINDINGS = Handoff("files", list[Finding])


def take_arrivals(run: Run) -> Imports:
    """A run's import. If it breaks, the run goes on and reports that."""
    with run.surviving(IMPORT_FILES):
        imports = import_results(run.project, arrivals(run.project))
        run.last_checks.put(FILE_FINDINGS, imports.findings)
        run.files.put(GRADED_OUTSIDE.of("files"), [result.binding for result in imports.standing])
        return imports
    return Imports()


def ingest_files(project: Project, paths: list[Path], key: str | None) -> list[Finding]:
    """Import files that the user named, and say how their bindings stand afterwards."""
    importing = [key for key, binding in project.bindings.items() if binding.results]
    if key and key not in importing:
        raise BadInput(f"--binding: {unknown('binding with `results`', key, importing)}")
    bound = {path.resolve(): keys for path, keys in matches(project).items()}
    named = [
        Arrival.at(path.resolve(), (key,) if key else bound.get(path.resolve(), ()))
        for path in paths
    ]
    imports = import_results(project, arrivals(project), only=named)
    keys = {key for arrival in named for key in arrival.bindings}
    assessments = audit_with(project, gather_evidence(project)).assessments
    return [
        # The user asked for these by name, so one that is not loaded is an error.
        *(
            replace(finding, status=Status.ERROR) if finding.kind == findings.UNMATCHED else finding
            for finding in imports.findings
        ),
        *assessment_findings(
            project, {key: assessments[key] for key in assessments if key in keys}
        ),
    ]


def import_results(
    project: Project, found: list[Arrival], only: list[Arrival] | None = None
) -> Imports:
    """Take the new files among those found, and regrade where the checks or the bar have changed.

    A file that cannot be taken is reported, and tried again next time.
    """
    offered = found if only is None else only
    unmatched = [findings.unmatched(file.name(project)) for file in offered if not file.bindings]
    imports, history = Imports(findings=unmatched), History(project.state)
    takes_files = any(binding.results for binding in project.bindings.values())
    if not (takes_files and (offered or history.path.exists())):
        return imports
    with FileLock(project.state.create().root / "imports.lock"):
        load_pending(history)
        batch, offered_to = new_batch(project.state), by_binding(offered)
        for key, held in held_by_binding(project, found).items():
            new = held.untaken(offered_to[key])
            if new or held.needs_regrading:
                Taking(held, new, batch, imports).run()
        if imports.standing:
            batch.add_results(superseding(project, imports.standing))
        batch.submit(history)
    return imports
