"""`eval-assets show`."""

from typing import Annotated

import typer

from eval_assets.cli.options import (
    JsonOption,
    ProjectOption,
    SelectOption,
    TierOption,
    finish,
    open_project,
)
from eval_assets.core.statuses import Status


def show(
    case: Annotated[str, typer.Argument(metavar="CASE", help="A case's id.")],
    project: ProjectOption = None,
    select: SelectOption = None,
    tier: TierOption = None,
    as_json: JsonOption = False,
) -> None:
    """Tell how a case last ran: its input, each request and reply, its checks and any traceback."""
    from eval_assets.evaluation.recalling import recall_case
    from eval_assets.report.story import show_stories, story_fields

    stories = recall_case(open_project(project), case, select or [], tier)
    finish(
        Status.PASSED, story_fields(stories), as_json=as_json, show=lambda: show_stories(stories)
    )
