"""`eval-assets scan`."""

from pathlib import Path
from typing import Annotated

import typer

from eval_assets.cli.options import (
    EvidenceOption,
    JsonOption,
    NowOption,
    ProjectOption,
    finish,
    open_project,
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
    project: ProjectOption = None,
    now: NowOption = None,
    as_json: JsonOption = False,
) -> None:
    """Find the modules that call a model, and what covers each. None of the code is run."""
    from msgspec.structs import replace

    from eval_assets.coverage.source.review import review_path, review_project

    if path is None:
        opened = open_project(project, now)
        coverage = review_project(opened, evidence)
        if base is not None:
            from eval_assets.pull_request.gate import new_findings

            coverage = replace(coverage, findings=new_findings(opened, base, coverage.findings))
    elif base is None:
        coverage = review_path(path, project_if_any(project, now), evidence)
    else:
        raise BadInput("--base compares the project's source roots. Leave out the PATH.")

    def show() -> None:
        from eval_assets.coverage.source.terminal import show_source

        show_source(coverage)

    fields = {"modules": coverage.modules, "unread": coverage.unread, "findings": coverage.findings}
    finish(coverage.status, fields, as_json=as_json, show=show)
