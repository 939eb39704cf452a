"""Rerunning cases with a mutant until one catches it, and telling a catch from noise."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from eval_assets import targets
from eval_assets.core.cases import ASSERTION_PREFIX, Case, Reply
from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.messages import Ending
from eval_assets.core.mutants import Fate, MutantKind, MutantResult
from eval_assets.evaluation.inside.mutants import Mutant, without_instructions
from eval_assets.evaluation.inside.sites import ReachedSite
from eval_assets.evaluation.inside.steps import CaseRerun, Damaging
from eval_assets.evaluation.inside.suites import Lapse, Suite
from eval_assets.golden.personal_data import shareable
from eval_assets.targets.replay import missing_key
from eval_assets.telemetry.secrets import storable

# A case that fails at random passes for a catch at most once in 2 ** (2 * TRIES) times.
TRIES = 4
_TRIES_WITH_NO_MODEL = 2
SAFE_TOOLS = "Add --tools-are-safe if its tools can do no harm."
_MAY_ACT = f"The application's code may act on a damaged reply. {SAFE_TOOLS}"
_NOT_ASKED_AGAIN = "The application did not ask the model again. Switch off any cache of answers."
_REFUSALS = (400, 404, 422)  # of the request itself, where any other status is an outage
_LONGEST_CAUSE = 300


@dataclass
class Pursuit:
    """What is known so far of one mutant, over all the suites that reach its site."""

    mutant: Mutant
    lapses: list[Lapse] = field(default_factory=list)
    was_applied: bool = False
    noisy: int = 0
    together: int = 0
    requests: int = 0

    @property
    def is_over(self) -> bool:
        """A mutant that was stopped can no longer be missed, so only a cheap one goes on."""
        goes_on = [Fate.SKIPPED, Fate.UNSAFE] + [Fate.STOPPED] * self.mutant.kind.is_of_reply
        return any(lapse.fate not in goes_on for lapse in self.lapses)

    def result(self) -> MutantResult:
        """Missed only if it was applied, and nothing kept any case from noticing."""
        otherwise = Lapse(Fate.MISSED, "", "")
        if not self.was_applied:
            otherwise = Lapse(Fate.SKIPPED, "", "", _NOT_ASKED_AGAIN)
        lapse = min([*self.lapses, otherwise], key=lambda each: list(Fate).index(each.fate))
        return MutantResult(
            kind=self.mutant.kind,
            about=storable(self.mutant.about),
            fate=lapse.fate,
            binding=lapse.binding,
            case=storable(lapse.id),
            cause=shareable(" ".join(lapse.cause.split()))[:_LONGEST_CAUSE],
            noisy=self.noisy,
            together=self.together if lapse.fate is Fate.MISSED else 0,
            requests=self.requests,
        )


def obstacle(
    mutant: Mutant, site: ReachedSite, suite: Suite, *, tools_are_safe: bool
) -> Lapse | None:
    """Why a mutant is not even tried."""
    if mutant.kind.makes_up_a_call and not tools_are_safe:
        return Lapse(Fate.UNSAFE, "", "", SAFE_TOOLS)
    if mutant.kind.is_of_reply and suite in site.acting:
        return Lapse(Fate.UNSAFE, "", "", _MAY_ACT)
    variable = not mutant.kind.is_of_reply and missing_key(suite.project, suite.component)
    return Lapse(Fate.SKIPPED, "", "", _needs(variable)) if variable else None


def _needs(variable: str) -> str:
    return f"It needs the model: set {variable}."


@dataclass
class _Rerun:
    replies: dict[str, Reply]  # of the cases that can be graded
    blocked: list[Lapse]  # the others


class _Undecided(Exception):
    def __init__(self, lapse: Lapse) -> None:
        self.lapse = lapse


@dataclass
class Hunt:
    """One suite's try at the mutants of one site."""

    site: ReachedSite
    suite: Suite
    pursuits: Mapping[Mutant, Pursuit]
    tools_are_safe: bool
    _target: targets.OpenTarget = field(init=False)

    def __post_init__(self) -> None:
        self._given: dict[Mutant, dict[str, Reply]] = defaultdict(dict)  # so far, by case
        self._sent_at: dict[Mutant | None, set[str]] = defaultdict(set)  # the ids of sites
        self._steady: dict[tuple[object, ...], bool] = {}
        self._catchers: set[str] = set()
        self._pooled: dict[Mutant, list[Case]] = {}  # instructions, with the cases that send them
        self._passed_without: list[tuple[Sequence[Mutant], set[str]]] = []  # and which cases

    def run(self, target: targets.OpenTarget) -> None:
        """Try each mutant that no other suite has settled."""
        self._target = target
        for mutant in self._open(self.site.mutants):
            if not (cases := self._likeliest_first(mutant)):
                continue
            if lapse := obstacle(mutant, self.site, self.suite, tools_are_safe=self.tools_are_safe):
                self.pursuits[mutant].lapses.append(lapse)
            elif mutant.kind is MutantKind.NO_INSTRUCTION:
                self._alone(mutant, alone := self.site.cases_alone(mutant, self.suite))
                if len(alone) < len(cases):
                    self._pooled[mutant] = cases
            else:
                self._alone(mutant, cases)
        self._together(list(self._pooled), self.suite.able_to_notice)
        for mutant, cases in self._pooled.items():
            self.pursuits[mutant].together += sum(c.id not in self._given[mutant] for c in cases)

    @property
    def doubtful(self) -> list[Case]:
        """Those that passed without several instructions, of which some have proved to matter.

        An exception to a rule is not missed while the rule is gone too.
        """
        ids: set[str] = set()
        for mutants, passed in self._passed_without:
            if 0 < len(self._open(mutants)) < len(mutants):
                ids |= passed
        return [case for case in self.suite.cases if case.id in ids]

    def confirm(self, target: targets.OpenTarget) -> None:
        """Try the doubtful cases again, with the instructions that matter left in."""
        self._target = target
        self._together(list(self._pooled), self.doubtful)

    def _open(self, mutants: Sequence[Mutant]) -> list[Mutant]:
        return [mutant for mutant in mutants if not self.pursuits[mutant].is_over]

    def _alone(self, mutant: Mutant, cases: Sequence[Case]) -> None:
        pursuit, given = self.pursuits[mutant], self._given[mutant]
        for batch in _growing([case for case in cases if case.id not in given]):
            rerun = self._rerun(batch, mutant, pursuit)
            pursuit.was_applied |= bool(rerun.replies)
            pursuit.lapses += rerun.blocked
            given |= rerun.replies
            for lapse in self._lapses(batch, rerun, given):
                try:
                    is_real = self._is_real(lapse, self._behind(lapse, given), mutant)
                except _Undecided as undecided:
                    pursuit.lapses.append(undecided.lapse)
                    continue
                if is_real:
                    # A judge that can grade the case undamaged is not down: this output broke it.
                    fate = Fate.CRASHED if lapse.fate is Fate.UNKNOWN else lapse.fate
                    pursuit.lapses.append(lapse._replace(fate=fate))
                    self._catchers.add(lapse.id)
                    break
                if lapse.fate is Fate.UNKNOWN:
                    pursuit.lapses.append(lapse)
                else:
                    pursuit.noisy += 1
            if pursuit.is_over:
                return

    def _together(self, mutants: Sequence[Mutant], cases: Sequence[Case]) -> None:
        """A case that passes without all of these instructions needs none of them.

        One that does not is tried on each half, until an instruction stands alone.
        """
        mutants = self._open(mutants)
        pooled = without_instructions([mutant.about for mutant in mutants])
        wanted = _ids(cases)
        left = [
            case
            for case in self.site.cases_for(pooled, self.suite)
            if case.id in wanted and not all(case.id in self._given[m] for m in mutants)
        ]
        if len(mutants) == 1:
            self._alone(mutants[0], left)
            return
        given: dict[str, Reply] = {}
        for batch in _growing(left):
            left = left[len(batch) :]
            rerun = self._rerun(batch, pooled, self.pursuits[mutants[0]])
            given |= rerun.replies
            lapses = [*rerun.blocked, *self._lapses(batch, rerun, given)]
            suspects = [case for lapse in lapses for case in self._behind(lapse, given)]
            self._passed_without.append((mutants, _ids(batch) - _ids(suspects)))
            if suspects:
                halves = mutants[: len(mutants) // 2], mutants[len(mutants) // 2 :]
                for half in halves:
                    self._together(half, suspects)
                # If no one of them is to blame, two may say the same, and must stay apart.
                for group in halves if self._open(mutants) == mutants else [mutants]:
                    self._together(group, left)
                return

    def _is_real(self, lapse: Lapse, cases: list[Case], mutant: Mutant) -> bool:
        """Whether it comes every time with the damage, and never without.

        Chance comes in only where a model is asked, so the control asks where the mutant did.
        """
        live = self._sent_at[mutant]
        tries = TRIES if live or lapse.by_judge else _TRIES_WITH_NO_MODEL
        recurs = partial(self._recurs, lapse, cases, self.pursuits[mutant])

        def control() -> tuple[object, ...]:
            return lapse.binding, lapse.id, lapse.by_judge, frozenset(live), len(cases)

        if self._steady.get(control()) is False:
            return False
        if not all(recurs(mutant) for _ in range(tries - 1)):
            return False
        if control() not in self._steady or lapse.fate is Fate.UNKNOWN:
            self._steady[control()] = not any(recurs(None, live) for _ in range(tries))
        return self._steady[control()]

    def _recurs(
        self,
        lapse: Lapse,
        cases: list[Case],
        pursuit: Pursuit,
        mutant: Mutant | None,
        live: Collection[str] = (),
    ) -> bool:
        rerun = self._rerun(cases, mutant, pursuit, live)
        if rerun.blocked:
            raise _Undecided(rerun.blocked[0])
        for again in self._lapses(cases, rerun, rerun.replies, afresh=lapse.by_judge):
            if again.fate is Fate.UNKNOWN and not (mutant and lapse.fate is Fate.UNKNOWN):
                raise _Undecided(again)
            if again.id == lapse.id and again.binding in (lapse.binding, ""):
                return True
        return False

    def _lapses(
        self, cases: Sequence[Case], rerun: _Rerun, given: dict[str, Reply], *, afresh: bool = False
    ) -> Iterator[Lapse]:
        graded = [case for case in cases if case.id in rerun.replies]
        return self.suite.lapses(graded, given, afresh=afresh) if graded else iter(())

    def _behind(self, lapse: Lapse, given: Mapping[str, Reply]) -> list[Case]:
        """The cases to run again: its own, or for an assertion all that were damaged."""
        ids = given if lapse.id.startswith(ASSERTION_PREFIX) else [lapse.id]
        return [case for case in self.suite.cases if case.id in ids]

    def _rerun(
        self,
        cases: Sequence[Case],
        mutant: Mutant | None,
        pursuit: Pursuit,
        live: Collection[str] = (),
    ) -> _Rerun:
        suite = self.suite
        site_of = partial(self.site.id_of, suite=suite)
        step = Damaging(
            suite.exchanges,
            site_of,
            self.site.record.id,
            mutant,
            live=live,
            tools_are_safe=self.tools_are_safe,
            may_act=suite in self.site.acting,
        )
        try:
            replies = suite.call(self._target, cases, step)
        except CannotEvaluate as error:
            return _Rerun({}, [Lapse(Fate.UNKNOWN, "", c.id, str(error)) for c in cases])
        rerun = _Rerun({}, [])
        for case, reply in zip(cases, replies, strict=True):
            seen = step.by_case[case.id]
            sent = [exchange for exchange in seen.exchanges if exchange.sent]
            pursuit.requests += len(sent)
            self._sent_at[mutant].update(map(site_of, sent))
            if blocked := self._blocked(case.id, seen, reply):
                rerun.blocked.append(blocked)
            elif seen.is_damaged or mutant is None:
                rerun.replies[case.id] = reply
        return rerun

    def _blocked(self, id: str, seen: CaseRerun, reply: Reply) -> Lapse | None:
        """An error that is not the application's own says nothing of the eval."""
        if seen.stopped_at is not None:
            return Lapse(Fate.STOPPED, "", id, f"It led to `{seen.stopped_at}`. {SAFE_TOOLS}")
        if seen.is_endless:
            return None
        # An SDK's own retry, or a fallback to another model, may have got through.
        got_through = [each.request.messages for each in seen.exchanges if each.succeeded]
        for exchange in seen.exchanges:
            problem = exchange.message.problem or ""
            if exchange.refused and exchange.sent:
                continue  # Another step held back its tool call, and a gate will say so.
            if exchange.refused:
                variable = missing_key(self.suite.project, self.suite.component)
                fate = Fate.SKIPPED if variable else Fate.UNKNOWN
                return Lapse(fate, "", id, _needs(variable) if variable else reply.error or problem)
            has_failed = not exchange.succeeded or exchange.message.ending is Ending.FAILED
            if has_failed and (exchange.succeeded or exchange.request.messages not in got_through):
                is_refusal = exchange.reply and exchange.reply.status in _REFUSALS
                return Lapse(Fate.SKIPPED if is_refusal else Fate.UNKNOWN, "", id, problem)
        if reply.error and not seen.is_damaged and not seen.has_reached_site:
            return Lapse(Fate.UNKNOWN, "", id, reply.error)
        return None

    def _likeliest_first(self, mutant: Mutant) -> list[Case]:
        """By the rare words that a case shares with the mutant, then those that have caught one."""

        def promise(case: Case) -> tuple[float, bool, bool]:
            shared = self.site.likeness.of(case, mutant.about)
            return shared, case.id in self._catchers, case.critical

        return sorted(self.site.cases_for(mutant, self.suite), key=promise, reverse=True)


def _ids(cases: Sequence[Case]) -> set[str]:
    return {case.id for case in cases}


def _growing(cases: Sequence[Case]) -> Iterator[Sequence[Case]]:
    """One case at a time at first. Later, up to half as many at once as have noticed nothing."""
    done = 0
    while done < len(cases):
        yield (batch := cases[done : done + max(1, done // 2)])
        done += len(batch)
