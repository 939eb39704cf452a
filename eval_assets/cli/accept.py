"""`eval-assets accept`."""

from typing import Annotated

import typer

from eval_assets.cli.options import (
    EvidenceOption,
    JsonOption,
    NowOption,
    ProjectOption,
    finish,
    open_project,
    parse_now,
)
from eval_assets.core.errors import BadInput, shown
from eval_assets.core.statuses import Status


def accept(
    base: Annotated[
        str, typer.Option(metavar="REF", help="The branch that the change merges into.")
    ],
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Why, for whoever reviews it.")],
    evidence: EvidenceOption = None,
    project: ProjectOption = None,
    now: NowOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write down this change's regressions and changed cases as deliberate, for review.

    It first runs the evals that the change touches, if they have not been compared yet.
    """
    from eval_assets.core.console import say
    from eval_assets.pull_request.accepting import accept_change

    if not reason.strip():
        raise BadInput("--reason is empty. Say why the change is worth it.")
    loaded = open_project(project, now)

    def run_changed() -> None:
        from eval_assets.cli.watching import watching
        from eval_assets.defs.launching import run_main_job
        from eval_assets.evaluation.planning import Selection
        from eval_assets.pull_request.step import changed_since

        with watching():
            run_main_job(loaded, Selection(changed=changed_since(loaded, base, evidence)))

    done = accept_change(
        loaded.root, base, reason.strip(), run_changed, now=parse_now(now), published=evidence
    )

    def show() -> None:
        for item in done.accepted:
            say(f"{item.subject}: {item.what}")
        if done.file:
            say(f"Accepted in {shown(done.file)}. Commit it with the change.", "bold green")
        else:
            say("There is nothing to accept: no case got worse, and none asks less.", "bold")
        for finding in done.blocking:
            say(f"This still blocks, and cannot be accepted: {finding.message}", "yellow")

    fields = {
        "file": done.file,
        "accepted": [item._asdict() for item in done.accepted],
        "blocking": [finding.message for finding in done.blocking],
    }
    finish(Status.PASSED, fields, as_json=as_json, show=show)
