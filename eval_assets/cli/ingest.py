"""`eval-assets ingest`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from eval_assets.cli.options import JsonOption, NowOption, ProjectOption, finish, open_project
from eval_assets.core.errors import BadInput, shown
from eval_assets.core.statuses import Status, worst

_COUNTS = ("cases", "passed", "failed", "errored", "skipped")


def ingest(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Other tools' results.")],
    project: ProjectOption = None,
    binding: Annotated[
        str | None,
        typer.Option(metavar="KEY", help="The binding, for files outside its `results` pattern."),
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Only read the files. It needs no project.")
    ] = False,
    now: NowOption = None,
    as_json: JsonOption = False,
) -> None:
    """Load results from DeepEval, promptfoo, Inspect AI, JUnit, Ragas, LangSmith or OTLP."""
    from eval_assets.core.verdicts import status_of

    rows = [_counts(file) for file in files]
    findings = []
    if not dry_run:
        from eval_assets.importers.importing import ingest_files

        readable = [file for file, row in zip(files, rows, strict=True) if "format" in row]
        findings = ingest_files(open_project(project, now), readable, binding)
    problems = [row["error"] for row in rows if "error" in row]

    def show() -> None:
        from eval_assets.core.console import say, table
        from eval_assets.report.terminal import show_findings

        keys = ("path", "format", *_COUNTS)
        cells = (["-" if row.get(key) is None else str(row[key]) for key in keys] for row in rows)
        table(("File", "Format", *map(str.title, _COUNTS)), cells)
        for problem in problems:
            say(problem, "red")
        show_findings(findings)

    status = worst([status_of(findings), Status.ERROR if problems else Status.PASSED])
    finish(status, {"files": rows, "findings": findings}, as_json=as_json, show=show)


def _counts(file: Path) -> dict[str, Any]:
    from eval_assets.importers.formats import read_results

    try:
        row = {"path": shown(file), **read_results(file).counts()}
    except BadInput as error:
        return {"path": shown(file), "error": str(error)}
    if row["cases"] == 0:
        row["error"] = f"{shown(file)}: it holds no cases, so it is not a run."
    return row
