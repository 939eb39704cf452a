"""What `run --changed` adds to a run. Git is read only where a ref is given."""

from eval_assets.core.verdicts import Finding
from eval_assets.evaluation.planning import SELECTION, ChangedSince
from eval_assets.project.folder import Project
from eval_assets.run.folder import Run


def changed_since(project: Project, ref: str | None) -> ChangedSince | None:
    """What a selection needs to know of the change since `ref`, if there is one."""
    if not ref:
        return None
    from eval_assets.pull_request.changes import changed_bindings

    return ChangedSince(ref, changed_bindings(project, ref))


def excuse_old_findings(run: Run, findings: list[Finding]) -> list[Finding]:
    """A pull request answers only for the gaps in the source that it adds."""
    selection = run.files.find(SELECTION)
    if not (selection and selection.changed):
        return findings
    from eval_assets.pull_request.gate import new_findings

    return new_findings(run.project, selection.changed.ref, findings)
