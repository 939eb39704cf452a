"""`eval-assets gate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from eval_assets.cli.options import (
    EvidenceOption,
    JsonOption,
    NowOption,
    PreCommitOption,
    ProjectOption,
    finish,
    parse_now,
    project_and_base,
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
    pre_commit: PreCommitOption = False,
    project: ProjectOption = None,
    now: NowOption = None,
    as_json: JsonOption = False,
) -> None:
    """The PR gate: fail a change that adds a gap or asks less than its base."""
    from eval_assets.pull_request.gate import gate_against_baseline, gate_against_ref

    if (base is None) == (baseline is None):
        raise BadInput("give one of --base REF, such as origin/main, and --baseline FILE.")
    moment = parse_now(now)
    evidence, baseline = (path and path.absolute() for path in (evidence, baseline))
    with project_and_base(project, base, pre_commit=pre_commit, as_json=as_json) as (root, ref):
        if baseline:
            report = gate_against_baseline(root, baseline, now=moment, published=evidence)
        else:
            report = gate_against_ref(root, ref or "", now=moment, published=evidence)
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
