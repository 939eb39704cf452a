"""`eval-assets init`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from eval_assets.cli.options import JsonOption, NowOption, ProjectOption, finish, parse_now
from eval_assets.core.errors import shown
from eval_assets.core.statuses import Status

if TYPE_CHECKING:
    from eval_assets.scaffold.drafting import Started


def init(
    folder: Annotated[
        Path | None, typer.Argument(metavar="[DIR]", help="The project folder to create: evals.")
    ] = None,
    example: Annotated[bool, typer.Option("--example", help="Copy the example instead.")] = False,
    project: ProjectOption = None,
    now: NowOption = None,
    as_json: JsonOption = False,
) -> None:
    """Draft a project from the code in this repository. No file is ever overwritten."""
    from datetime import UTC, datetime

    from eval_assets.project.folder import find_project
    from eval_assets.scaffold.drafting import copy_example, draft_project

    if example:
        started = copy_example(find_project(folder or project or "evals"))
    else:
        moment = parse_now(now) or datetime.now(UTC)
        started = draft_project(find_project(folder or project), moment)
    fields = {**vars(started), **vars(started.written)}
    del fields["written"]
    finish(Status.PASSED, fields, as_json=as_json, show=lambda: _show(started, example))


def _show(started: "Started", example: bool) -> None:
    from eval_assets.core.console import say, table

    if example:
        say(f"Copied {len(started.written.created)} files to {shown(started.project)}.")
    else:
        for path in started.written.created:
            say(f"created  {shown(path)}")
        for path in started.written.kept:
            say(f"kept     {shown(path)}", "yellow")
    if started.components:
        say()
        table(["Component", "Kind"], started.components.items())
    say("\nNext:", "bold")
    for number, step in enumerate(started.next_steps, 1):
        say(f"  {number}. {step}")
