"""`eval-assets history`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer

from eval_assets.cli.options import JsonOption, ProjectOption, finish, open_project
from eval_assets.core.errors import BadInput, CannotEvaluate, shown
from eval_assets.core.statuses import Status

if TYPE_CHECKING:
    from eval_assets.history.database import History

TERMINAL_ROWS = 40


def history(
    component: Annotated[
        str | None, typer.Argument(metavar="[COMPONENT]", help="A component, or one binding.")
    ] = None,
    diff: Annotated[
        bool, typer.Option("--diff", help="Compare two runs by case: by default the last two.")
    ] = False,
    before: Annotated[
        str | None, typer.Option("--from", metavar="RUN", help="The earlier run of the diff.")
    ] = None,
    after: Annotated[
        str | None, typer.Option("--to", metavar="RUN", help="The later run of the diff.")
    ] = None,
    failing: Annotated[
        bool, typer.Option("--failing", help="The failing cases that the last run reported.")
    ] = False,
    run: Annotated[
        str | None, typer.Option("--run", metavar="RUN", help="Those of this run instead.")
    ] = None,
    search: Annotated[
        str, typer.Option(metavar="WORDS", help="Only the failing cases with all these words.")
    ] = "",
    sql: Annotated[str | None, typer.Option(metavar="QUERY", help="One read-only query.")] = None,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the rows as .csv or .parquet.")
    ] = None,
    limit: Annotated[
        int | None,
        typer.Option(
            min=1, metavar="N", help=f"At most N rows. The terminal shows {TERMINAL_ROWS}."
        ),
    ] = None,
    prune_before: Annotated[
        str | None,
        typer.Option(metavar="DATE", help="Delete the text of older cases. Their verdicts stay."),
    ] = None,
    project: ProjectOption = None,
    as_json: JsonOption = False,
) -> None:
    """List runs or failing cases, show a trend, compare two runs by case, or query with SQL."""
    diff = diff or bool(before or after)
    failing = failing or bool(run or search)
    if diff and failing:
        raise BadInput("give only one of --diff and --failing.")
    if sum([bool(component) or diff or failing, sql is not None, prune_before is not None]) > 1:
        raise BadInput(
            "give only one of COMPONENT, --diff or --failing, --sql, and --prune-before."
        )
    if prune_before is not None and (output or limit):
        raise BadInput("--prune-before takes neither --output nor --limit.")

    from eval_assets.core.console import say
    from eval_assets.history.browsing import browsing
    from eval_assets.history.database import History
    from eval_assets.report.rows import diff_sentence, show_diff, show_failing, show_rows

    store = History(open_project(project).state)
    if not store.path.exists():
        raise CannotEvaluate(f"there is no history at {shown(store.path)}. Run `eval-assets run`.")
    if prune_before is not None:
        _prune(store, prune_before, as_json)

    fields: dict[str, Any] = {}
    notes = []
    with browsing(store) as browser:
        if diff:
            runs = browser.diff(before, after, component)
            query, changes = runs.query, browser.changes(runs)
            fields = {"from": runs.before, "to": runs.after, "changes": changes}
            fields |= {"compared": runs.compared, "not_compared": runs.not_compared}
            notes.append(diff_sentence(runs, changes))
        elif failing:
            query = browser.failing(run, component, search)
        elif sql is not None:
            query = sql
        else:
            query = browser.trend(component) if component else browser.runs()
        if output:
            browser.export(query, output, limit)
            fields["output"] = output
            notes.append(f"Wrote {shown(output)}.")
        else:
            table = browser.table(query, limit or (None if as_json else TERMINAL_ROWS))
            rows = [dict(zip(table.columns, row, strict=True)) for row in table.rows]
            fields |= {"columns": table.columns, "rows": rows, "cut": table.cut}

    def show() -> None:
        if diff and not output:
            show_diff(table)
        elif failing and not output:
            show_failing(table)
        elif not output:
            show_rows(table, as_figures=sql is None)
        for note in notes:
            say(note, "bold")

    finish(Status.PASSED, fields, as_json=as_json, show=show)


def _prune(store: "History", date: str, as_json: bool) -> NoReturn:
    from eval_assets.core.console import say
    from eval_assets.history.pruning import prune_text
    from eval_assets.project.schema import to_moment
    from eval_assets.report.figures import counted

    try:
        before = to_moment(date)
    except ValueError as error:
        raise BadInput(f"--prune-before: {error}") from None
    pruned = prune_text(store, before)
    message = f"Deleted the text of {counted(pruned, 'case')} from before {before:%Y-%m-%d}."
    message += f" The pages in {shown(store.state.reports)} keep theirs until you delete them."
    finish(Status.PASSED, {"pruned": pruned}, as_json=as_json, show=lambda: say(message))
