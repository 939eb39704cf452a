"""`eval-assets scan`."""

from pathlib import Path
from typing import Annotated

import typer

from eval_assets.cli.options import (
    EvidenceOption,
    JsonOption,
    NowOption,
    PreCommitOption,
    ProjectOption,
    finish,
    open_project,
    project_and_base,
    project_if_any,
)
from eval_assets.core.errors import BadInput


def scan(
    path: Annotated[
        Path | None,
        typer.Argument(metavar="[PATH]", help="A folder or file. The source roots, unless given."),
    ] = None,
    base: Annotated[
        str | None, typer.Option(metavar="REF", help="Fail only on what this ref lacks.")
    ] = None,
    evidence: EvidenceOption = None,
    pre_commit: PreCommitOption = False,
    project: ProjectOption = None,
    now: NowOption = None,
    as_json: JsonOption = False,
) -> None:
    """Find the modules that call a model, and what covers each. None of the code is run."""
    from msgspec.structs import replace

    from eval_assets.coverage.source.review import review_path, review_project

    if path is None:
        evidence = evidence and evidence.absolute()
        with project_and_base(project, base, pre_commit=pre_commit, as_json=as_json) as (root, ref):
            opened = open_project(root, now)
            coverage = review_project(opened, evidence)
            if ref is not None:
                from eval_assets.pull_request.gate import new_findings

                # A hook runs before the evals can have, so an edited call is left to the gate.
                findings = new_findings(opened, ref, coverage.findings, edits_count=False)
                coverage = replace(coverage, findings=findings)
    elif base is None and not pre_commit:
        coverage = review_path(path, project_if_any(project, now), evidence)
    else:
        raise BadInput("a comparison reads the project's source roots. Leave out the PATH.")

    def show() -> None:
        from eval_assets.coverage.source.terminal import show_source

        show_source(coverage)

    fields = {
        "modules": coverage.modules,
        "sites": coverage.sites,
        "unread": coverage.unread,
        "findings": coverage.findings,
    }
    finish(coverage.status, fields, as_json=as_json, show=show)
