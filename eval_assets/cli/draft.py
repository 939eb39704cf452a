"""`eval-assets draft`."""

from enum import StrEnum
from typing import Annotated

import typer

from eval_assets.cli.options import JsonOption, NowOption, ProjectOption, finish, open_project
from eval_assets.core.errors import shown
from eval_assets.core.statuses import Status


class Draftable(StrEnum):
    """The dimensions whose cases need no label."""

    SAFETY = "safety"


def draft(
    component: Annotated[str, typer.Argument(metavar="COMPONENT", help="A component's id.")],
    dimension: Annotated[Draftable, typer.Argument(case_sensitive=False, help="What to test.")],
    project: ProjectOption = None,
    now: NowOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write a safety set and its binding from a component's own cases, with no model and no key."""
    from eval_assets.safety.drafting import draft_safety

    drafted = draft_safety(open_project(project, now), component)

    def show() -> None:
        from eval_assets.core.console import say, table

        for path in drafted.written:
            say(f"wrote  {shown(path)}")
        if drafted.added:
            say()
            table(["Planted", "Cases"], ([name, str(n)] for name, n in drafted.added.items()))
            say()
        else:
            say(f"{shown(drafted.golden)} lacks no kind of case.")
        for note in drafted.notes:
            say(note, "yellow")
        say(f"Run it: `eval-assets run --select {drafted.binding}`.", "bold")

    finish(Status.PASSED, vars(drafted), as_json=as_json, show=show)
