"""`show`: one case as it last ran, from history."""

from collections.abc import Sequence
from contextlib import suppress

from eval_assets.core.cases import Case, Turn
from eval_assets.core.errors import BadInput, CannotEvaluate, unknown
from eval_assets.core.grades import CaseStatus, Tier
from eval_assets.core.outputs import as_data
from eval_assets.core.scripts import user_turns
from eval_assets.core.stories import NO_REQUEST_SEEN, Story, worst_first
from eval_assets.golden import load_golden
from eval_assets.golden.logs import Prompt
from eval_assets.golden.personal_data import scrub_data, scrub_name
from eval_assets.golden.promoting import unlabelled_case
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


def case_from_story(story: Story, request: int | None) -> Case:
    """A case to label: what this one was given, or what its nth request asked of the model."""
    id, given, context, said = story.case_id, story.input, story.context, story.output
    if request is not None:
        if request > len(story.requests):
            raise BadInput(f'--request: the trace of "{id}" has {len(story.requests)}.')
        traced = story.requests[request - 1]
        if traced.messages_left_out or any(message.role == "tool" for message in traced.messages):
            raise BadInput("--request: only a short chat with no tool's result can be a case.")
        chat = [{"role": message.role, "content": message.text} for message in traced.messages]
        given = chat[0]["content"] if len(chat) == 1 else {"messages": chat}
        id, context, said = f"{id}-request-{request}", None, traced.reply.text
    elif given is None:
        raise BadInput(f'history holds no input of "{id}". Run its eval again.')
    elif isinstance(data := as_data(given), dict | list):  # history keeps data as JSON text
        given = data
    prompt = Prompt(given, story.ran_at, context, said, id=story.case_id)
    failed = [f"{c.name}: {c.reason}" for c in story.checks if c.status is not CaseStatus.PASSED]
    notes = {"source_eval": story.binding, "failed": scrub_data(failed) or None}
    case = unlabelled_case(scrub_name(id), prompt, **notes)
    if said_in_turns := user_turns(case.input):
        case.input, case.script = said_in_turns[0], [Turn(user=each) for each in said_in_turns]
    return case


def _completed(project: Project, stored: StoredCase) -> Story:
    story = stored.story
    if story.input is None and story.output is None and not story.requests:
        story.notes = ["History holds no text of this case: it was pruned, or never imported."]
    elif stored.evidence in ("live", "replayed") and not story.requests:
        story.notes = [NO_REQUEST_SEEN]
    elif stored.evidence == "recorded":
        story.notes = ["The output is a recorded one, so nothing was called."]
        story.context = story.context or storable(_context_in_golden_set(project, stored))
    return story


def _context_in_golden_set(project: Project, stored: StoredCase) -> list[str] | None:
    """History keeps no copy of a recorded case's, so it is known while the set is unchanged."""
    with suppress(BadInput):
        golden = load_golden(project.path(project.bindings[stored.story.binding].golden or ""))
        if golden.version == stored.data_version:
            return next((c.context for c in golden.cases if c.id == stored.story.case_id), None)
    return None
