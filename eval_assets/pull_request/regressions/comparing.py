"""Setting each eval that a change touches beside its base, case by case."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import ExitStack
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from eval_assets.core.cases import ASSERTION_PREFIX, Case
from eval_assets.core.errors import CannotEvaluate, describe
from eval_assets.core.grades import CaseStatus, Status, Tier
from eval_assets.core.results import BindingRun, EvalResult, case_key
from eval_assets.core.seen import Evidence
from eval_assets.coverage.fingerprint import digest
from eval_assets.golden.personal_data import shareable_about
from eval_assets.models.meter import CapReached
from eval_assets.project.folder import Project
from eval_assets.pull_request.regressions.confirming import (
    ONE_TRY,
    TRIES,
    PassCount,
    Tries,
    try_both,
    try_change,
)
from eval_assets.pull_request.regressions.pairs import Pair, Record, names_its_failures
from eval_assets.pull_request.regressions.records import Comparison, MovedCase
from eval_assets.pull_request.rules import Rule
from eval_assets.run.handoff import Handoff, HandoffFolder

if TYPE_CHECKING:
    from eval_assets.pull_request.regressions.trials import Bench, Trial

_NOT_TRIED = "They have not been tried again."
_NOW_CHEAP = "The change ships the cheap model, so it is compared with the base's deep one."
_SAVED = Handoff("comparison", Comparison)
_LONGEST_REASON = 300


def compare_and_save(pairs: Iterable[Pair], bench: "Bench") -> list[Comparison]:
    """Calls what it must, and keeps the outcome for the gate."""
    listed, found = list(pairs), {}
    # Under a cap, the evals that may have got worse come first.
    for pair in sorted(listed, key=lambda each: not any(e.failing for e in each.run.evals)):
        if not pair.can_be_tried:
            found[pair.key] = compare_without_calls([pair])
            continue
        with ExitStack() as stack:
            trial = bench.trial(pair, stack)
            found[pair.key] = [_Comparing(pair, each, trial).compared() for each in pair.run.evals]
        for result, comparison in zip(pair.run.evals, found[pair.key], strict=True):
            _saved(pair.sides.head).put(_name(pair, result), comparison)
    return [comparison for pair in listed for comparison in found[pair.key]]


def compare_without_calls(pairs: Iterable[Pair]) -> list[Comparison]:
    """From what `compare_and_save` kept, else from what is on record."""
    found = []
    for pair in pairs:
        with ExitStack() as stack:
            trial = None
            if pair.needs_no_call and pair.outputs_may_differ:
                from eval_assets.pull_request.regressions.trials import Bench, Spending

                trial = Bench(pair.sides.head, pair.tree, Spending(), stack).trial(pair, stack)
            for result in pair.run.evals:
                saved = _saved(pair.sides.head).find(_name(pair, result))
                found.append(saved or _Comparing(pair, result, trial).compared())
    return found


def _saved(project: Project) -> HandoffFolder:
    return HandoffFolder(project.state.caches / "comparisons", durable=True)


def _name(pair: Pair, result: EvalResult) -> Handoff[Comparison]:
    asked = _blocks(pair, result), _is_worth_trying(pair, result)
    outcome = result.tier, result.failing, pair.run.evidence
    return _SAVED.of(digest([pair.key, pair.tree.commit, pair.run.fingerprint, outcome, asked]))


def can_block(project: Project, run: BindingRun, tier: Tier | None) -> bool:
    """As for the bar, the cheap tier only alerts unless it serves."""
    serving = run.serving_tier(project.components[run.component_id].serving_tier)
    return tier is not Tier.STD or serving is Tier.STD or run.on(Tier.DEEP) is None


def _blocks(pair: Pair, result: EvalResult) -> bool:
    return can_block(pair.sides.head, pair.run, result.tier)


def _is_worth_trying(pair: Pair, result: EvalResult) -> bool:
    """An eval that misses its bar blocks as it is, unless that may be waived."""
    project, cell = pair.sides.head, pair.binding.cell
    return result.status is Status.PASSED or any(
        Rule.CELL in waiver.rule and waiver.cell in (cell[0], "/".join(cell))
        for waiver in project.settings.waivers
        if waiver.in_force(project.now)
    )


def stored_reasons(project: Project, sequence: int, key: str, tier: Tier | None) -> dict[str, str]:
    """The cases of a result that history holds, by id, each with why it did not pass."""
    if not sequence:
        return {}
    from eval_assets.history.database import History
    from eval_assets.history.queries import cases_of

    query = f"SELECT case_id, coalesce(reason, '') FROM {cases_of([(sequence, key, tier)])}"
    if key in project.bindings and project.bindings[key].golden:  # which names those that passed
        query += f" WHERE status != 'passed' OR starts_with(case_id, '{ASSERTION_PREFIX}')"
    with History(project.state).reading() as connection:
        return dict(connection.execute(query).fetchall())


def shown_reason(case: Case | None, reason: str) -> str:
    """On one line, and fit for a pull request's comment."""
    text = " ".join(shareable_about(case, reason).split())
    return text if len(text) <= _LONGEST_REASON else f"{text[:_LONGEST_REASON]}..."


class _Comparing:
    """One eval on one tier. With no trial, nothing is called."""

    def __init__(self, pair: Pair, result: EvalResult, trial: "Trial | None") -> None:
        self.pair, self.result, self.tier, self.trial = pair, result, result.tier, trial
        self.base_tier, self.record = self.tier, pair.record(self.tier)
        self.doubt = pair.doubt  # why a case that fails in the checkout may pass at the real base
        self.surveyed = False
        self.failing = set(result.failing.split())
        self.reasons: Mapping[str, str] = {}

    def compared(self) -> Comparison:
        pair, result = self.pair, self.result
        comparison = Comparison(
            binding=pair.key,
            tier=self.tier,
            after=PassCount(result.passed, result.total),
            can_block=_blocks(pair, result),
            imported=bool(pair.binding.results),
        )
        if not pair.outputs_may_differ:
            return replace(comparison, before=self._before, note="Only what is asked has changed.")
        if not names_its_failures(result):
            return replace(comparison, unfinished=_NOT_TRIED * _is_worth_trying(pair, result))
        unfinished = ""
        try:
            self._follow_what_ships()
            self._survey_if_needed()
        except CapReached as error:
            unfinished = str(error)
        if self.failing or (self.record and self.record.result.failing):
            sequence = pair.run.origin_of(result).sequence
            self.reasons = stored_reasons(pair.sides.head, sequence, pair.key, self.tier)
        at_base = self.record.reasons if self.record else {}
        named = [*at_base, *self.reasons, *pair.cases] if self.failing else []
        ids = {case_key(id): id for id in named}
        verdicts = {
            ids.get(key, key): self._passed_at_base(ids.get(key), key) for key in self.failing
        }
        suspects = sorted(id for id, passed in verdicts.items() if passed)
        unknown = sorted(id for id, passed in verdicts.items() if passed is None)

        tried: Mapping[str, Tries] = {}
        if not (comparison.can_block and _is_worth_trying(pair, result)):
            unknown, unfinished = [], ""
        elif pair.binding.results:
            tried = dict.fromkeys(suspects, ONE_TRY)
        elif self.trial is None:
            unfinished = _NOT_TRIED
        elif suspects and not unfinished:
            try:
                tried = self._try(self.trial, suspects)
            except CannotEvaluate as error:
                unfinished = shareable_about(None, describe(error))
        return replace(
            comparison,
            before=self._before,
            newly_failing=[self._moved(id, self.reasons.get(id), tried.get(id)) for id in suspects],
            unknown=[self._moved(id, self.reasons.get(id)) for id in unknown],
            mended=self._mended(),
            lost=self._lost(),
            note=f"{_NOW_CHEAP * (self.base_tier is not self.tier)} {self._note()}".strip(),
            change=pair.change if suspects or unknown or self._lost() else "",
            unfinished=unfinished if suspects or unknown else "",
        )

    @property
    def _before(self) -> PassCount | None:
        return (
            PassCount(self.record.result.passed, self.record.result.total) if self.record else None
        )

    def _follow_what_ships(self) -> None:
        """A change that moves to the cheap model is set beside what the base gave its users."""
        pair, seen = self.pair, self.pair.run.seen
        if not (self.tier is Tier.STD and self.failing and seen and seen.ships_cheap_tier):
            return
        was_cheap = pair.base_ships_cheap_tier if pair.base_component.tiers else True
        if was_cheap is None and self.trial:
            try:
                was_cheap = self.trial.base_ships_cheap_tier()
            except CapReached:
                raise
            except CannotEvaluate as error:
                self.doubt = describe(error)
        if was_cheap is False:
            self.base_tier, self.record = Tier.DEEP, pair.record(Tier.DEEP)

    def _survey_if_needed(self) -> None:
        """Where no result says how the base does, one pass over its cases does."""
        known = self.record and (self.record.exact or self.doubt)
        if known or self.trial is None or self.pair.calls_a_server:
            return
        try:
            graded = self.trial.survey(self.base_tier)
        except CapReached:
            raise
        except CannotEvaluate as error:
            self.doubt = describe(error)
            return
        result = EvalResult.of(graded, tier=self.tier, bar=self.result.bar)
        if self.pair.base_is_live:
            self._check_the_checkout(self.trial, passes=bool(result.passed))
        if not (self.doubt and self.record):
            reasons = {case.id: case.reason for case in graded}
            # One error may be the provider's, so it does not clear the change.
            errored = {case_key(c.id) for c in graded if c.status is CaseStatus.ERRORED}
            self.record = Record(result, "a checkout", reasons=reasons, errored=errored)
            self.surveyed = True

    def _passed_at_base(self, id: str | None, key: str) -> bool | None:
        """None where that is not known. A case that the base lacks did not."""
        pair, record = self.pair, self.record
        if id in pair.cases:
            if id not in pair.base_ids:
                return False
            key = case_key(pair.base_ids[id])
        if record is None:
            return None
        if pair.binding.results:
            unlisted = record.result.passed and not record.passing  # as release 0.1.0 stored it
            return bool(unlisted) or key in record.passing
        if key in record.failing:
            return None if self.surveyed and self.doubt else key in record.errored
        is_assertion = id is not None and id.startswith(ASSERTION_PREFIX)
        renamed = is_assertion and any(new != old for new, old in pair.base_ids.items())
        return None if renamed or not (id in pair.cases or is_assertion) else True

    def _try(self, trial: "Trial", suspects: Collection[str]) -> Mapping[str, Tries]:
        on_change = partial(trial.on_change, self.tier)
        on_base = partial(trial.on_base, self.base_tier)
        if not self.surveyed and (self.doubt or not self._base_works(trial)):
            return try_change(suspects, on_change)
        recorded = self.pair.run.evidence is Evidence.RECORDED
        steady = recorded and not (self.pair.base_is_live or self.pair.is_judged)
        return try_both(suspects, on_change, on_base, 1 if steady else TRIES)

    def _base_works(self, trial: "Trial") -> bool:
        """A checkout that lacks something fails every case, which would excuse every change."""
        assert self.record
        if not self.pair.base_is_live:
            return True
        passing = [
            id
            for id, base_id in self.pair.base_ids.items()
            if case_key(base_id) not in self.record.failing
        ]
        try:
            passes = trial.base_works(self.base_tier, sorted(passing, key=self._fails))
            self._check_the_checkout(trial, passes=passes)
        except CapReached:
            raise
        except CannotEvaluate as error:
            self.doubt = describe(error)
        return not self.doubt

    def _check_the_checkout(self, trial: "Trial", *, passes: bool) -> None:
        if not passes:
            self.doubt = "a checkout of it passes no case"
        elif file := trial.file_behind_a_build():
            self.doubt = f"{file} has changed, and reaches its target only through something else"

    def _fails(self, id: str) -> bool:
        return case_key(id) in self.failing

    def _mended(self) -> list[MovedCase]:
        pair, record = self.pair, self.record
        if not (record and record.failing):
            return []
        head, why = pair.sides.head, record.reasons
        why = why or stored_reasons(head, record.sequence, pair.base_key, self.base_tier)
        ids = {id: id for id in self.reasons if id not in pair.cases} | pair.base_ids
        return [
            self._moved(id, why.get(base_id))
            for id, base_id in sorted(ids.items())
            if case_key(base_id) in record.failing and not self._fails(id)
        ]

    def _lost(self) -> int:
        """A case that only has another name is not lost, so the total must have fallen too."""
        if not (self.record and self.pair.binding.results):
            return 0
        gone = self.record.passing - self.failing - set(self.result.passing.split())
        return max(0, min(len(gone), self.record.result.total - self.result.total))

    def _note(self) -> str:
        record, doubt = self.record, shareable_about(None, self.doubt).rstrip(".")
        if self.pair.binding.results:
            doubt = "another tool runs this eval"
        if not doubt:
            return f"The base's figure is {record.source}." if record and not record.exact else ""
        if record is None or self.surveyed:
            return f"The base cannot be run as it was ({doubt}), and no result of it is on record."
        return f"The base cannot be run as it was ({doubt}), so {record.source} stood in for it."

    def _moved(self, id: str, reason: str | None, tries: Tries | None = None) -> MovedCase:
        case = self.pair.cases.get(id)
        if self.trial and not reason:
            reason = self.trial.reasons.get((self.tier, id))
        text = shown_reason(case, reason or "")
        return MovedCase(case_key(id), shareable_about(case, id), text, tries)
