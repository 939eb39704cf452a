"""The evals that make the same calls: their undamaged pass, and grading a rerun against it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from eval_assets import targets
from eval_assets.core.cases import ASSERTION_PREFIX, Case, Reply
from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.grades import CaseStatus, GradedCase, Tier
from eval_assets.core.mutants import Fate
from eval_assets.evaluation.gating import Gates, combine, grade_with_gates
from eval_assets.evaluation.inside.steps import Keeping
from eval_assets.evaluation.judging import judge_replies
from eval_assets.evaluation.mutation import is_refused, only_lacks_a_field
from eval_assets.evaluation.planning import Job
from eval_assets.models.meter import Meter
from eval_assets.project.folder import Project
from eval_assets.project.graph import Component
from eval_assets.targets.replay.step import Replay
from eval_assets.targets.watch.exchange import Exchange, Step
from eval_assets.targets.workers import Workers

if TYPE_CHECKING:
    from eval_assets.judges import Judge

_NO_RECENT_REPLY = "--plan sends nothing, and no recent run has this reply. Run the evals first."


class Lapse(NamedTuple):
    """A case, or an assertion about the set, that passed undamaged and now does not."""

    fate: Fate
    binding: str
    id: str
    cause: str = ""
    by_judge: bool = False


@dataclass(eq=False)
class Suite:
    """Bindings of one component that share their cases, and so each rerun."""

    project: Project
    jobs: list[Job]
    gates: dict[str, Gates]  # by binding
    cases: list[Case]
    workers: Workers
    meter: Meter
    judge: Callable[[], "Judge"]
    # Of the undamaged pass.
    exchanges: dict[str, list[Exchange]] = field(default_factory=dict)  # by case
    replies: dict[str, Reply] = field(default_factory=dict)
    passing: dict[str, set[str]] = field(default_factory=dict)  # by binding
    files: list[str] = field(default_factory=list)
    concurrency: int | None = None

    @property
    def component(self) -> Component:
        return self.project.components[self.project.bindings[self.jobs[0].key].component_id]

    @property
    def tier(self) -> Tier | None:
        """The one that serves."""
        tiers, serving = self.jobs[0].tiers, self.component.serving_tier
        return serving if serving in tiers else tiers[-1]

    @property
    def stubs(self) -> dict[str, Any]:
        return self.project.bindings[self.jobs[0].key].stubs

    def opened(self, replay: Replay | None = None) -> AbstractContextManager[targets.OpenTarget]:
        return targets.open_target(
            self.project,
            self.component,
            workers=self.workers,
            meter=self.meter,
            concurrency=self.concurrency,
            replay=replay,
        )

    def call(self, target: targets.OpenTarget, cases: Sequence[Case], step: Step) -> list[Reply]:
        return target.call(cases, self.tier, stubs=self.stubs, steps=[step])

    def survey(self, *, only_to_plan: bool) -> None:
        """Run every case undamaged, on a recent run's replies where there are some."""
        replay, keeping = Replay.of_recent_runs(self.project, self.component), Keeping()
        if only_to_plan:
            replay.refuse_the_rest(_NO_RECENT_REPLY)
        with self.opened(replay) as target:
            replies, seen = self.call(target, self.cases, keeping), target.seen()
        if keeping.unplaced and self.concurrency is None:
            self.concurrency = 1  # One at a time, every request has its case.
            return self.survey(only_to_plan=only_to_plan)
        self.exchanges, self.files = keeping.by_case, seen.files if seen else []
        self.replies = {case.id: reply for case, reply in zip(self.cases, replies, strict=True)}
        # What such a case would have noticed cannot be known.
        for id, reply in self.replies.items():
            if reply.error and not all(each.succeeded for each in self.exchanges.get(id, [])[-1:]):
                raise CannotEvaluate(f'the case "{id}" errors undamaged: {reply.error}')
        for job in self.jobs:
            self.passing[job.key] = self._passing(job, replies, judged=not only_to_plan)
        return None

    def _passing(self, job: Job, replies: list[Reply], *, judged: bool) -> set[str]:
        if job.judged and not judged:
            return {id for id, reply in self.replies.items() if reply.response}
        checks = None
        if job.judged:
            checks = judge_replies(self.project, job.key, self.judge(), self.cases, replies)
        gated = grade_with_gates(self.gates[job.key], self.cases, replies)
        graded = combine(self.cases, replies, gated, checks)
        if graded and all(case.status is CaseStatus.ERRORED for case in graded):
            raise CannotEvaluate(f"every case errors undamaged. {graded[0].reason}")
        return {case.id for case in graded if case.status is CaseStatus.PASSED}

    @property
    def able_to_notice(self) -> list[Case]:
        """The cases that pass, or that a passing assertion about the set may rest on."""
        passing = set[str]().union(*self.passing.values())
        asserts = any(id.startswith(ASSERTION_PREFIX) for id in passing)
        answered = (case for case in self.cases if self.replies[case.id].response)
        return [case for case in answered if asserts or case.id in passing]

    def lapses(
        self, cases: Sequence[Case], replies: Mapping[str, Reply], *, afresh: bool = False
    ) -> Iterator[Lapse]:
        """Among `cases`, and in the set as it is with all of `replies`. The judge is asked last.

        Unless `afresh`, it is not asked about an output that it has seen.
        """
        answered = [case for case in cases if replies[case.id].response]
        for case in cases:
            if error := replies[case.id].error:
                yield Lapse(Fate.CRASHED, "", case.id, error)
        for key, gates in self.gates.items():
            graded = grade_with_gates(gates.by_case, answered, [replies[c.id] for c in answered])
            if gates.reads_whole_set:
                now = self.replies | {id: reply for id, reply in replies.items() if reply.response}
                whole = grade_with_gates(gates, self.cases, list(now.values()))
                graded += [each for each in whole if each.id.startswith(ASSERTION_PREFIX)]
            yield from self._lapses_in(key, graded, by_judge=False)
        for key in (job.key for job in self.jobs if job.judged):
            asked = [
                case
                for case in answered
                if case.id in self.passing[key] and (afresh or self._differs(case, replies))
            ]
            given = [replies[case.id] for case in asked]
            if asked:
                checks = judge_replies(
                    self.project, key, self.judge(), asked, given, cached=not afresh
                )
                yield from self._lapses_in(key, combine(asked, given, [], checks), by_judge=True)

    def _differs(self, case: Case, replies: Mapping[str, Reply]) -> bool:
        now, then = replies[case.id].response, self.replies[case.id].response
        return not (now and then and (now.output, now.context) == (then.output, then.context))

    def _lapses_in(self, key: str, graded: list[GradedCase], *, by_judge: bool) -> Iterator[Lapse]:
        for case in graded:
            if case.id not in self.passing[key] or case.status is CaseStatus.PASSED:
                continue
            if only_lacks_a_field(case):
                yield Lapse(Fate.CRASHED, key, case.id, case.reason, by_judge)
            elif is_refused(case):
                yield Lapse(Fate.CAUGHT, key, case.id, "", by_judge)
            else:
                yield Lapse(Fate.UNKNOWN, key, case.id, case.reason, by_judge)
