"""`eval-assets gate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from eval_assets.cli.options import (
    EvidenceOption,
    JsonOption,
    NowOption,
    ProjectOption,
    finish,
    parse_now,
)
from eval_assets.core.errors import BadInput

if TYPE_CHECKING:
    from eval_assets.pull_request.outcome import GateReport


def gate(
    base: Annotated[
        str | None, typer.Option(metavar="REF", help="The branch that the change merges into.")
    ] = None,
    baseline: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A stored coverage.json, instead of a ref.")
    ] = None,
    evidence: EvidenceOption = None,
    markdown: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a PR comment or job summary.")
    ] = None,
    sarif: Annotated[Path | None, typer.Option(metavar="FILE", help="Write SARIF.")] = None,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Write JUnit XML.")] = None,
    project: ProjectOption = None,
    now: NowOption = None,
    as_json: JsonOption = False,
) -> None:
    """The PR gate: fail a change that adds a gap or asks less than its base."""
    from eval_assets.project.folder import find_project
    from eval_assets.pull_request.gate import gate_against_baseline, gate_against_ref

    root, moment = find_project(project), parse_now(now)
    if base is not None and baseline is None:
        report = gate_against_ref(root, base, now=moment, published=evidence)
    elif baseline is not None and base is None:
        report = gate_against_baseline(root, baseline, now=moment, published=evidence)
    else:
        raise BadInput("give one of --base REF, such as origin/main, and --baseline FILE.")
    _write(report, markdown, sarif, junit)

    def show() -> None:
        from eval_assets.pull_request.reports import show_gate

        show_gate(report)

    finish(report.status, report.json_fields(), as_json=as_json, show=show)


def _write(
    report: "GateReport",
    markdown_file: Path | None,
    sarif_file: Path | None,
    junit_file: Path | None,
) -> None:
    from eval_assets.project.files import replace_file

    violations = [*report.violations, *report.waived]
    if markdown_file:
        from eval_assets.pull_request.reports import gate_markdown

        replace_file(markdown_file, gate_markdown(report))
    if sarif_file:
        from eval_assets.pull_request.annotations import sarif

        replace_file(sarif_file, sarif(violations))
    if junit_file:
        from eval_assets.pull_request.annotations import junit

        replace_file(junit_file, junit("gate", violations))
