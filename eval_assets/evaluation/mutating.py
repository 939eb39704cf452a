"""`mutate`: damaging outputs on request, outside a run, with or without the judge."""

import uuid
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial

import msgspec

from eval_assets import judges
from eval_assets.core.cases import Case, Reply
from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.grades import GradedCase, Status
from eval_assets.core.mutants import Mutation
from eval_assets.evaluation.calling import call_targets, replies_of
from eval_assets.evaluation.gating import Gates, combine, grade_with_gates
from eval_assets.evaluation.grading import mutate_binding
from eval_assets.evaluation.judging import judge_replies, open_judge, probe
from eval_assets.evaluation.planning import (
    Job,
    Problem,
    Selection,
    gates_and_cases,
    guarding,
    plan_run,
    problem_of,
    running_jobs,
    selected_keys,
    within_caps,
)
from eval_assets.project.folder import Project
from eval_assets.run import progress
from eval_assets.run.folder import Run, Shard
from eval_assets.run.metering import meter_for, total_spend


class Mutated(msgspec.Struct, frozen=True, kw_only=True):
    """How one binding fared against damage, or why it could not be tried."""

    binding: str
    mutation: Mutation
    problem: Problem | None
    metrics_left_out: bool
    optional: bool

    @property
    def flagged(self) -> bool:
        return self.mutation.catches_nothing and not self.metrics_left_out

    @property
    def status(self) -> Status:
        if self.problem and not (self.optional and self.problem.status is Status.DEFERRED):
            return Status.ERROR
        return Status.FAILED if self.flagged else Status.PASSED


def mutate_project(project: Project, selection: Selection, *, judged: bool) -> list[Mutated]:
    """Without `judged`, a binding that has only metrics is left out, and its target not called."""
    if not judged:
        chosen = [key for key in selected_keys(project, selection) if project.bindings[key].gates]
        if not chosen:
            return []
        selection = Selection(select=chosen)
    run = Run.start(project, f"mutate-{uuid.uuid4().hex}")
    with ExitStack() as stack:
        stack.callback(run.close)
        jobs = plan_run(run, selection)
        call_targets(run, Shard())
        meter = meter_for(run, Shard(), already=total_spend(run, "targets"))
        with_metrics = [job for job in running_jobs(run) if job.judged]
        judge = None
        if judged and with_metrics:
            with guarding(run, *with_metrics):
                judge = stack.enter_context(open_judge(project, meter))
                probe(judge)
        found, running = {}, running_jobs(run)
        advance = progress.begin("Mutating outputs", len(running))
        for job in running:
            with guarding(run, job), within_caps(run, meter, job):
                found[job.key] = _mutate(run, job, judge if job in with_metrics else None)
            advance(1)
        return [
            Mutated(
                binding=job.key,
                mutation=found.get(job.key, Mutation([])),
                problem=problem_of(run, job),
                metrics_left_out=job.judged and not judged,
                optional=project.bindings[job.key].optional,
            )
            for job in jobs
        ]


def _mutate(run: Run, job: Job, judge: "judges.Judge | None") -> Mutation:
    gates, cases = gates_and_cases(run, job)
    replies = replies_of(run, job, job.tiers[-1])
    grade = partial(_grade, run.project, job.key, gates, judge)
    mutation = mutate_binding(run.project, job.key, cases, replies, grade(cases, replies), grade)
    if not mutation.total:
        raise CannotEvaluate("no output passes, so there is nothing to damage.")
    return mutation


def _grade(
    project: Project,
    key: str,
    gates: Gates,
    judge: "judges.Judge | None",
    cases: Sequence[Case],
    replies: Sequence[Reply],
) -> list[GradedCase]:
    graded = grade_with_gates(gates, cases, replies)
    if judge is None:
        return graded
    return combine(cases, replies, graded, judge_replies(project, key, judge, cases, replies))
