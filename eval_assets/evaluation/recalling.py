"""`show`: one case as it last ran, from history."""

from collections.abc import Sequence
from contextlib import suppress

from eval_assets.core.errors import BadInput, CannotEvaluate, unknown
from eval_assets.core.grades import Tier
from eval_assets.core.stories import Story, worst_first
from eval_assets.golden import load_golden
from eval_assets.history.batches import load_pending
from eval_assets.history.database import History
from eval_assets.history.traces import StoredCase, case_ids, last_runs_of
from eval_assets.project.folder import Project
from eval_assets.telemetry.secrets import storable


def recall_case(
    project: Project, case_id: str, select: Sequence[str], tier: Tier | None
) -> list[Story]:
    """Its story in the last run of each binding that had it."""
    keys, history = project.selected(select), History(project.state)
    load_pending(history)
    if not history.path.exists():
        raise CannotEvaluate(f"nothing has run here yet. Try `eval-assets run --case {case_id}`.")
    with history.reading() as connection:
        found = last_runs_of(connection, case_id, keys)
        if not found:
            raise BadInput(f"history has an {unknown('case', case_id, case_ids(connection, keys))}")
    stories = [_completed(project, each) for each in found if tier in (None, each.story.tier)]
    if not stories:
        raise BadInput(f'--tier: "{case_id}" did not run on {tier}. Leave the option out.')
    return worst_first(stories)


def _completed(project: Project, stored: StoredCase) -> Story:
    story = stored.story
    if story.input is None and story.output is None and not story.requests:
        story.notes = ["History holds no text of this case: it was pruned, or never imported."]
    elif stored.evidence == "live" and not story.requests:
        story.notes = ["No request was seen: a stub, a local model, or a target with no watch."]
    elif stored.evidence == "recorded":
        story.notes = ["The output is a recorded one, so nothing was called."]
        story.context = storable(_context_in_golden_set(project, stored))
    return story


def _context_in_golden_set(project: Project, stored: StoredCase) -> list[str] | None:
    """History keeps no copy of a recorded case's, so it is known while the set is unchanged."""
    with suppress(BadInput):
        golden = load_golden(project.path(project.bindings[stored.story.binding].golden or ""))
        if golden.version == stored.data_version:
            return next((c.context for c in golden.cases if c.id == stored.story.case_id), None)
    return None
