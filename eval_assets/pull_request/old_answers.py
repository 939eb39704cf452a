"""What the gate makes of recorded outputs and replayed replies, for which no model was asked."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from eval_assets.core.cases import Case
from eval_assets.core.results import BindingRun
from eval_assets.core.seen import Evidence
from eval_assets.core.verdicts import Assessment
from eval_assets.coverage.auditor import OUTDATED
from eval_assets.coverage.fingerprint import digest
from eval_assets.coverage.recorded import is_written, outputs_of, read_recorded_with
from eval_assets.pull_request.accepted import Acceptable, Acceptance
from eval_assets.pull_request.asks_less import Sides
from eval_assets.pull_request.asks_less.cases import given
from eval_assets.pull_request.asks_less.components import heirs_of
from eval_assets.pull_request.base_tree import BaseTree
from eval_assets.pull_request.cell_rules import Change
from eval_assets.pull_request.changes import Touched
from eval_assets.pull_request.outcome import some


def held_to_their_code(
    sides: Sides, touched: Touched, assessments: Mapping[str, Assessment], acceptance: Acceptance
) -> dict[str, Assessment]:
    """With the outputs that the change outdates marked so. The base tells, with no history."""
    held, written = dict(assessments), read_recorded_with(sides.head)
    ancestors = {heir: id for id, heir in heirs_of(sides).items()}
    for key, assessment in assessments.items():
        run, binding = assessment.current_run, sides.head.bindings[key]
        id = binding.component_id
        if not (run and run.evidence is Evidence.RECORDED and id in touched.components):
            continue
        cases, code = sides.head_cases(binding.golden or ""), sides.after.own_code(id)
        outputs = replace(run.recorded or outputs_of(cases), code=code)
        is_new_code = id in ancestors and sides.before.own_code(ancestors[id]) != code
        outdated = assessment.outdated or (is_new_code and _as_at_base(sides, ancestors[id], cases))
        if outdated and sides.head.components[id].target:
            outdated = not is_written(written, id, outputs, code)
        elif outdated and acceptance.covers(Acceptable(key, OUTDATED, digest([key, code]))):
            acceptance.outputs[key], outdated = outputs, False
        held[key] = replace(assessment, outdated=outdated)
    return held


def _as_at_base(sides: Sides, base_id: str, cases: list[Case]) -> bool:
    """Whether some of these cases were the base's, and all of those have the output they had."""
    bindings = (each for each in sides.base.bindings.values() if each.component_id == base_id)
    sets = {each.golden for each in bindings if each.golden}
    then = {_answered(case) for golden in sets for case in sides.base_cases(golden)}
    asked = {question for question, _ in then}
    shared = [each for each in map(_answered, cases) if each[0] in asked]
    return bool(shared) and then.issuperset(shared)


def _answered(case: Case) -> tuple[str, str]:
    return given(case), digest(case.held_outputs)


def replay_notes(tree: BaseTree | None, change: Change) -> Iterator[str]:
    """Which of the evals that the change touches asked no model, and whose replies they got."""
    runs = (
        each.current_run
        for key, each in change.assessments.items()
        if key in change.touched.bindings
    )
    by_source: dict[str, list[str]] = {}
    for run in filter(None, runs):
        if source := _source_of_replies(tree, run):
            by_source.setdefault(source, []).append(run.binding)
    yield from (source.format(some(keys)) for source, keys in by_source.items())


def _source_of_replies(tree: BaseTree | None, run: BindingRun) -> str | None:
    if not (run.seen and run.seen.replayed):
        return None
    if run.seen.recordings is None:
        share = "Some requests" if run.seen.requests else "Every request"
        return share + " of {} got the reply of a recent live run."
    if tree is None:
        return "NOT TESTED LIVE: {} got its replies from recordings, which the change may write."
    file = tree.repository.root / run.seen.recordings
    if file.is_file() and not tree.differs(file):
        return "No model was asked for {}: the base's committed recordings answered."
    return (
        "NOT TESTED LIVE: {} got its replies from recordings that this change itself writes, and "
        "anyone can write those. Read them, or run the evals with a key before merging."
    )
