"""`eval-assets tiers`."""

from pathlib import Path
from typing import Annotated

import typer

from eval_assets.cli.options import (
    JsonOption,
    NowOption,
    ProjectOption,
    finish,
    open_project,
    project_if_any,
)
from eval_assets.core.errors import BadInput
from eval_assets.core.statuses import BAR, Tier


def tiers(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="A stored matrix, instead of the last run."),
    ] = None,
    project: ProjectOption = None,
    write: Annotated[
        bool,
        typer.Option("--write", help="Save the last run as FILE, or as eval_tier_matrix.json."),
    ] = False,
    now: NowOption = None,
    as_json: JsonOption = False,
) -> None:
    """Hold the cheap tier and the strong one to the bar (O69)."""
    from eval_assets.coverage.auditing import audit_with, gather_evidence
    from eval_assets.evaluation.tiers import matrix_of, summary_word
    from eval_assets.evaluation.tiers_file import (
        MATRIX_FILE,
        is_foreign,
        plain_rows,
        read_matrix,
        render_matrix,
    )
    from eval_assets.project.files import replace_file

    if file and not write:
        loaded = project_if_any(project, now)
        matrix = read_matrix(file, loaded)
        if loaded and not project and is_foreign(file, matrix, loaded):
            loaded, matrix = None, read_matrix(file, None)
    else:
        loaded = open_project(project, now)
        stored = file or loaded.root / MATRIX_FILE
        matrix = matrix_of(loaded, audit_with(loaded, gather_evidence(loaded)).assessments)
        if matrix.rows and write:
            replace_file(stored, render_matrix(matrix))
        elif not matrix.rows:
            if write or not stored.exists():
                raise BadInput("no eval has run on both tiers. Run `eval-assets run` first.")
            matrix = read_matrix(stored, loaded)

    bar = loaded.settings.bar if loaded else BAR
    word = summary_word(matrix.status, deep_only=bool(matrix.deep_only))

    def show() -> None:
        from eval_assets.core.console import say
        from eval_assets.report.terminal import STYLES, show_tiers

        show_tiers(matrix)
        for advice in matrix.advice:
            say(f"{advice.component_id}: {advice.sentence}.")
        for name in matrix.omitted:
            say(f"{name} has tiers, but no row. Run it, then `tiers --write`.", "red")
        if any(row.outdated for row in matrix.rows):
            say("Rows marked older tested another version. Run, then `tiers --write`.", "red")
        say(f"{word} at the {bar:.2f} bar.", f"bold {STYLES[matrix.status]}")

    fields = {
        "summary": word,
        "bar": bar,
        "rows": [
            plain
            | {"line": row.line, "outdated": row.outdated}
            | {f"{tier}_interval": score.interval for tier, score in row.scores.items()}
            for plain, row in zip(plain_rows(matrix), matrix.rows, strict=True)
        ],
        "deep_only": matrix.deep_only,
        "std_failures": matrix.failures(Tier.STD),
        "deep_failures": matrix.failures(Tier.DEEP),
        "omitted": matrix.omitted,
        "advice": matrix.advice,
    }
    finish(matrix.status, fields, as_json=as_json, show=show)
