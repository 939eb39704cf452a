"""`eval-assets feedback`: the calibration gate."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from eval_assets.cli.options import JsonOption, ProjectOption, finish, open_project, project_if_any
from eval_assets.core.errors import BadInput

if TYPE_CHECKING:
    from eval_assets.production.feedback.records import Calibration
    from eval_assets.project.settings import FeedbackSettings


def feedback(
    files: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="FILE",
            help="CSV, JSONL or Parquet with the columns confidence, outcome and class. "
            "Without any, the project's sources.",
        ),
    ] = None,
    min_n: Annotated[
        int | None, typer.Option(help="Rows that a band or a class needs to be flagged (10).")
    ] = None,
    gap_threshold: Annotated[
        float | None, typer.Option(help="Flag a band that is this much too confident (0.25).")
    ] = None,
    low_threshold: Annotated[
        float | None, typer.Option(help="Flag a class whose mean confidence is under this (0.6).")
    ] = None,
    limit: Annotated[
        int | None, typer.Option(help="Keep this many of the newest rows of each source.")
    ] = None,
    warn_only: Annotated[
        bool, typer.Option("--warn-only", help="Flags do not fail. Source errors still exit 2.")
    ] = False,
    project: ProjectOption = None,
    as_json: JsonOption = False,
) -> None:
    """Hold production's confidence against what really happened."""
    from eval_assets.production.feedback import check_sources
    from eval_assets.project.schema import validate
    from eval_assets.project.settings import FeedbackSettings

    opened = project_if_any(project) if files else open_project(project)
    given = {
        "min_n": min_n,
        "gap_threshold": gap_threshold,
        "low_threshold": low_threshold,
        "limit": limit,
        "warn_only": warn_only or None,
        "sources": [{"name": str(f), "file": str(f)} for f in dict.fromkeys(files or ())],
    }
    settings = validate(
        FeedbackSettings,
        {
            **dict(opened.settings.feedback if opened else {}),
            **{key: value for key, value in given.items() if value not in (None, [])},
        },
        lambda _, message: BadInput("--" + message.replace("_", "-")),
    )
    if not settings.sources:
        raise BadInput("nothing to check. Name a FILE, or add `feedback.sources` to settings.yaml.")

    if opened and not files:
        calibration = check_sources(settings, opened.root, opened.import_roots)
    else:
        calibration = check_sources(settings, Path.cwd())
    finish(
        calibration.status(settings.warn_only),
        {"flags": calibration.flags, "errors": calibration.errors, "sources": calibration.sources},
        as_json=as_json,
        show=lambda: _show(calibration, settings),
    )


def _show(calibration: "Calibration", settings: "FeedbackSettings") -> None:
    from eval_assets.core.console import say, table

    def figure(value: float | None) -> str:
        return "-" if value is None else f"{value:.4f}"

    table(
        ["Source", "Rows", "No outcome yet", "ECE", "Brier", "Flags"],
        (
            [s.label, f"{s.n:,}", f"{s.pending:,}", *map(figure, (s.ece, s.brier)), flags]
            for s in calibration.sources
            for flags in ["error" if s.error else str(len(s.flags))]
        ),
    )
    say()
    for source in calibration.sources:
        for flag in source.flags:
            style = "yellow" if settings.warn_only else "red"
            say(f"{flag.kind}  {source.label}: {flag.message}", style)
        if source.error:
            say(f"ERROR  {source.label}: {source.error.removeprefix(source.label + ': ')}", "red")
        elif source.group is None:
            if all(band.n < settings.min_n for band in source.bands):
                say(f"{source.label}: no band has {settings.min_n} rows yet.", "yellow")
            if not source.classes:
                say(f"{source.label}: it has no classes, so low confidence was not checked.")
    status = calibration.status(settings.warn_only)
    counts = f"flags: {len(calibration.flags)}, source errors: {len(calibration.errors)}"
    say(f"{status.upper()} ({counts})", "bold red" if status.exit_code else "bold green")
