"""Holding each eval to the bar, and putting the run into history."""

import dataclasses
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from msgspec.structs import replace

from eval_assets.core.bulk import collector_paused
from eval_assets.core.cases import Case
from eval_assets.core.grades import Check, GradedCase, Status, Tier
from eval_assets.core.results import BindingRun, EvalResult, Flake
from eval_assets.core.seen import Evidence, Exercised, Seen
from eval_assets.core.verdicts import Verdict, verdict_of_run
from eval_assets.coverage.auditing import superseding
from eval_assets.coverage.recorded import FirstCode, outputs_of
from eval_assets.coverage.step import fingerprinter_of
from eval_assets.evaluation.calling import replies_of, seen_of
from eval_assets.evaluation.exercising import Exercise
from eval_assets.evaluation.flakiness import unstable_cases
from eval_assets.evaluation.gating import combine, spend_of, worst_of_repeats
from eval_assets.evaluation.grading import FLAKES, MUTATIONS, gate_grades, has_gate_grades
from eval_assets.evaluation.judging import judge_checks, judge_spend
from eval_assets.evaluation.planning import Job, Problem, golden_of, jobs_of, problem_of
from eval_assets.evaluation.tiers import discordance, passes
from eval_assets.history.batches import Batch
from eval_assets.history.rows import add_cases, add_run
from eval_assets.history.traces import add_traces
from eval_assets.project.git import current_commit
from eval_assets.project.state import next_sequence
from eval_assets.run import progress
from eval_assets.run.folder import Run
from eval_assets.run.handoff import Handoff

RESULTS = Handoff("results", list[BindingRun])
_NOT_JUDGED = Check.errored("metrics", "the run ended before the judge")


def record(run: Run, first_code: FirstCode | None = None) -> None:
    """Give every planned binding a result, whatever happened on the way, and put all on record."""
    run.files.put(RESULTS, _record(run, jobs_of(run), first_code, whole=True))


def record_failures(run: Run) -> None:
    """For a run that ends before the judge. A pass so far is no result, but a failure is one."""

    def has_failed(job: Job) -> bool:
        if problem_of(run, job):
            return True
        if not has_gate_grades(run, job):
            return False
        result = _conclude(run, job, None, whole=False)
        serving_tier = run.project.components[result.component_id].serving_tier
        return verdict_of_run(result, serving_tier) is Verdict.FAILED

    if failed := list(filter(has_failed, jobs_of(run))):
        # Under a sequence of their own, since a re-execution may yet finish this run.
        _record(dataclasses.replace(run, sequence=next_sequence()), failed, whole=False)


@contextmanager
def keeping_failures(
    run: Run, ends_the_run: Callable[[Exception], bool] = lambda _: True
) -> Iterator[None]:
    """If an error in the block ends the run, whatever has failed so far goes on record."""
    try:
        yield
    except Exception as error:
        with suppress(Exception):  # the first error is the one to report
            if ends_the_run(error):
                record_failures(run)
        raise


def _record(
    run: Run, jobs: list[Job], first_code: FirstCode | None = None, *, whole: bool
) -> list[BindingRun]:
    advance, batch = progress.begin("Holding evals to the bar", len(jobs)), run.batch
    shutil.rmtree(batch.folder, ignore_errors=True)  # a retried step starts afresh
    results, mutations = [], run.files.find(MUTATIONS) or {}
    for job in jobs:
        with collector_paused():
            result = _conclude(run, job, batch, whole=whole)
        results.append(replace(result, mutation=mutations.get(job.key)))
        advance(1)
    progress.begin("Writing history")
    batch.add_results(superseding(run.project, results, fingerprinter_of(run), first_code))
    add_run(
        batch,
        results,
        sequence=run.sequence,
        run_id=run.id,
        kind="evals",
        ran_at=run.project.now,
        git_commit=current_commit(run.project.root),
    )
    run.submit(batch)
    return results


def _conclude(run: Run, job: Job, batch: Batch | None, *, whole: bool) -> BindingRun:
    binding = run.project.bindings[job.key]
    component = run.project.components[binding.component_id]
    bar, problem = run.project.bar_for(binding), problem_of(run, job)
    evals, passed = [], {}
    flakes: list[Flake] = []
    recorded, exercised = None, Exercised()
    try:
        cases = golden_of(run, job).cases
        recorded = None if job.live else outputs_of(cases)
        exercise = Exercise(cases, [gate.name for gate in binding.gates])
        for tier in job.tiers:
            repeats = [_graded(run, job, cases, tier, n, whole) for n in range(job.repeats)]
            graded = worst_of_repeats(repeats)
            exercise.add(graded)
            if batch:
                add_cases(batch, run.sequence, job.key, tier, graded, golden=cases)
                add_traces(batch, run.sequence, job.key, tier, graded if job.live else ())
            unstable = unstable_cases(repeats) if job.repeats > 1 else []
            result = EvalResult.of(graded, tier=tier, bar=bar)
            evals.append(replace(result, spend=spend_of(graded), unstable=unstable))
            passed[tier] = passes(graded) if tier else {}
            del repeats, graded  # one tier in memory at a time
        exercised = exercise.result()
        if binding.gates and job.may_vary and (whole or run.files.has(FLAKES.of(job.number))):
            flakes = run.files.get(FLAKES.of(job.number))
    except OSError:
        raise  # the batch may hold half a line, so the run must not enter history
    except Exception as error:
        problem = problem or Problem.of(error)
    if problem:
        evals = [_with_problem(job, tier, bar, problem, evals) for tier in job.tiers]
    seen = seen_of(run, job)
    return BindingRun(
        binding=job.key,
        component_id=binding.component_id,
        dimension=binding.dimension,
        ran_at=run.project.now,
        evidence=(seen or Seen()).evidence if job.live else Evidence.RECORDED,
        fingerprint=job.fingerprint,
        evals=[replace(result, model=component.model_on(result.tier)) for result in evals],
        flakes=flakes,
        between_tiers=discordance(passed.get(Tier.STD, {}), passed.get(Tier.DEEP, {})),
        judge_spend=judge_spend(run, job),
        seen=seen,
        exercised=exercised,
        recorded=recorded,
        sequence=run.sequence,
    )


def _graded(
    run: Run, job: Job, cases: list[Case], tier: Tier | None, repeat: int, whole: bool
) -> list[GradedCase]:
    binding, judged = run.project.bindings[job.key], None
    if job.judged:
        asks = (case.judged and (binding.metrics or case.rubrics) for case in cases)
        unjudged = ([_NOT_JUDGED] if asked else [] for asked in asks)
        judged = judge_checks(run, job, tier, repeat) if whole else unjudged
    return combine(
        cases,
        replies_of(run, job, tier, repeat),
        gate_grades(run, job, tier, repeat) if binding.gates else [],
        judged,
    )


def _with_problem(
    job: Job, tier: Tier | None, bar: float, problem: Problem, evals: list[EvalResult]
) -> EvalResult:
    """The counts stand where there are some, but the eval cannot pass."""
    errored = job.size if problem.status is Status.ERROR else 0
    ungraded = EvalResult(tier=tier, status=problem.status, bar=bar, errored=errored)
    result = next((result for result in evals if result.tier == tier), ungraded)
    status = Status.FAILED if result.status is Status.FAILED else problem.status
    return replace(result, status=status, groups=None, cause=problem.cause)
