"""`run --case`: call and grade one case, with no pipeline around it. Nothing is stored."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import msgspec

from eval_assets import targets
from eval_assets.core.cases import Case, GoldenSet, Reply
from eval_assets.core.errors import BadInput, unknown
from eval_assets.core.grades import CaseStatus, Check, GradedCase, Tier
from eval_assets.core.responses import Usage
from eval_assets.core.stories import NO_REQUEST_SEEN, Story, worst_first
from eval_assets.core.traces import Trace
from eval_assets.evaluation.gating import (
    assertions_on,
    combine,
    grade_with_gates,
    prepare_gates,
    with_partners,
)
from eval_assets.golden import NoCases, load_golden
from eval_assets.models.meter import Meter
from eval_assets.project.folder import Project
from eval_assets.project.git import top_folder
from eval_assets.targets.workers import Workers
from eval_assets.telemetry.secrets import storable

if TYPE_CHECKING:
    from eval_assets.judges import Judge

_NO_CHECK = "Nothing checks this case on its own, so it neither passes nor fails."


def run_case(
    project: Project, case_id: str, select: Sequence[str], tier: Tier | None
) -> tuple[list[Story], int]:
    """The case's story in each binding that has it, and the number of requests that were sent."""
    found = list(_sets_with(project, case_id, select))
    with ExitStack() as stack:
        workers = stack.enter_context(Workers(top_folder(project.root)))
        meter = Meter(project.settings.caps, project.settings.prices)
        runner = _CaseRunner(project, case_id, workers, meter, stack, {})
        stories = [story for key, golden in found for story in runner.stories(key, golden, tier)]
    if not stories:
        raise BadInput(f'--tier: no binding runs "{case_id}" on tiers. Leave the option out.')
    # A binding that only reads the whole set has nothing to say, where another has.
    checked = [story for story in stories if story.checks]
    return worst_first(checked or stories), workers.requests_sent


def _sets_with(
    project: Project, case_id: str, select: Sequence[str]
) -> Iterator[tuple[str, GoldenSet]]:
    loaded: dict[str, GoldenSet] = {}
    ids: set[str] = set()
    for key in project.selected(select):
        if name := project.bindings[key].golden:
            try:
                golden = loaded[name] = loaded.get(name) or load_golden(project.path(name))
            except NoCases:
                continue
            ids.update(own := {case.id for case in golden.cases})
            if case_id in own:
                yield key, golden
    if case_id not in ids:
        raise BadInput(f"--case: {unknown('case', case_id, ids)}")


@dataclass
class _CaseRunner:
    project: Project
    case_id: str
    workers: Workers
    meter: Meter
    stack: ExitStack
    replies: dict[bytes, list[Reply]]  # bindings that make the same calls share them

    def stories(self, key: str, golden: GoldenSet, only: Tier | None) -> Iterator[Story]:
        binding = self.project.bindings[key]
        component = self.project.components[binding.component_id]
        gates = prepare_gates(self.project, key, golden)
        cases = self._with_partners(golden.cases, gates.reads_whole_set)
        for tier in targets.tiers_of(component, golden.cases):
            if only not in (None, tier):
                continue
            calls = msgspec.json.encode([component.id, cases, binding.stubs, tier])
            if calls not in self.replies:
                with targets.open_target(
                    self.project, component, workers=self.workers, meter=self.meter
                ) as target:
                    self.replies[calls] = target.call(cases, tier, stubs=binding.stubs)
            replies = self.replies[calls]
            checks = [
                c for g in grade_with_gates(gates.by_case, cases[:1], replies[:1]) for c in g.checks
            ]
            checks += assertions_on(self.case_id, gates, cases, replies)
            if binding.metrics or (binding.reads_expect and cases[0].rubrics):
                checks += self._judged(key, golden, cases[0], replies[0])
            # One check stands in, since `combine` drops a case that has none.
            kept = GradedCase(self.case_id, checks or [Check.errored("case", _NO_CHECK)])
            [graded] = combine(cases[:1], replies[:1], [kept], None)
            story = self._story(key, tier, graded, checks, cases[0])
            if targets.uses_model(component) and not story.requests:
                story.notes.append(NO_REQUEST_SEEN)
            yield story

    def _with_partners(self, cases: list[Case], are_compared: bool) -> list[Case]:
        """The case itself first, then those that it is compared with."""
        own = next(index for index, case in enumerate(cases) if case.id == self.case_id)
        others = with_partners(cases, [own]) if are_compared else []
        return [cases[own], *(cases[index] for index in others if index != own)]

    def _judged(self, key: str, golden: GoldenSet, case: Case, reply: Reply) -> list[Check]:
        from eval_assets.evaluation.judging import judge_replies
        from eval_assets.judges.metrics import check_rubrics

        check_rubrics(self.project, key, golden)
        if not (case.judged and (reply.response or reply.turns)):
            return []
        return judge_replies(self.project, key, self._judge, [case], [reply])[0]

    @cached_property
    def _judge(self) -> "Judge":
        from eval_assets.evaluation.judging import open_judge, probe

        judge = self.stack.enter_context(open_judge(self.project, self.meter))
        probe(judge)
        return judge

    def _story(
        self, key: str, tier: Tier | None, case: GradedCase, checks: list[Check], asked: Case
    ) -> Story:
        trace, usage = case.trace or Trace(), case.usage or Usage()
        story = Story(
            case_id=case.id,
            binding=key,
            tier=tier,
            outcome=case.status,
            ran_at=self.project.now,
            input=case.input,
            context=case.context,
            requests=trace.requests,
            requests_left_out=trace.requests_left_out,
            output=case.output,
            expected=None if case.status is CaseStatus.PASSED else asked.expected,
            checks=checks,
            traceback=trace.traceback,
            tokens=usage.tokens,
            cost_usd=usage.cost_usd,
            latency_ms=usage.latency_ms,
            notes=[] if checks else [_NO_CHECK],
        )
        plain = msgspec.to_builtins(story)
        return msgspec.convert(storable(plain, quoting=str(case.output)), Story)
