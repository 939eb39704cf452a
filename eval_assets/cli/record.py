"""`eval-assets record`."""

from eval_assets.cli.options import (
    JsonOption,
    NowOption,
    ProjectOption,
    SelectOption,
    finish,
    open_project,
)
from eval_assets.core.errors import shown
from eval_assets.core.statuses import Status


def record(
    project: ProjectOption = None,
    select: SelectOption = None,
    now: NowOption = None,
    as_json: JsonOption = False,
) -> None:
    """Call the targets live, and write what runs with no key are graded on.

    A target with `when_env` gets new outputs in its golden sets. Any other gets recordings.
    """
    from eval_assets.core.console import say
    from eval_assets.evaluation.recording import record_project

    done, requests = record_project(open_project(project, now), select or [])

    def show() -> None:
        for each in done:
            if each.problem:
                say(f"{each.component_id}: {each.problem}", "red")
            elif each.files:
                what = (
                    f"outputs: {each.outputs:,}" if each.outputs else f"replies: {each.replies:,}"
                )
                files = ", ".join(map(shown, each.files))
                say(f"{each.component_id} ({what}): wrote {files}. {each.note}".strip())
        if any(each.files for each in done):
            say("Nothing was graded. Run the evals, and commit these files.", "bold")
        elif not any(each.problem for each in done):
            say("There is nothing to record: no target was seen to ask a model.", "bold")

    status = Status.ERROR if any(each.problem for each in done) else Status.PASSED
    finish(status, {"recorded": done, "model_requests": requests}, as_json=as_json, show=show)
