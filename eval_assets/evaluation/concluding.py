"""Holding each eval to the bar, and putting the run into history."""

from msgspec.structs import replace

from eval_assets.core.bulk import collector_paused
from eval_assets.core.cases import Case
from eval_assets.core.grades import GradedCase, Status, Tier
from eval_assets.core.results import BindingRun, EvalResult, Evidence, Flake
from eval_assets.coverage.auditing import superseding
from eval_assets.coverage.step import fingerprinter_of
from eval_assets.evaluation.calling import replies_of
from eval_assets.evaluation.flakiness import unstable_cases
from eval_assets.evaluation.gating import combine, spend_of, worst_of_repeats
from eval_assets.evaluation.grading import FLAKES, MUTATION, gate_grades
from eval_assets.evaluation.judging import judge_checks, judge_spend
from eval_assets.evaluation.planning import Job, Problem, golden_of, jobs_of, problem_of
from eval_assets.evaluation.tiers import discordance, passes
from eval_assets.history.rows import add_cases, add_run
from eval_assets.project.git import current_commit
from eval_assets.run import progress
from eval_assets.run.folder import Run
from eval_assets.run.handoff import Handoff

RESULTS = Handoff("results", list[BindingRun])
_BATCH_IS_WHOLE = Handoff("batch", bool)


def conclude(run: Run) -> list[BindingRun]:
    """Every planned binding gets a result, whatever happened to it on the way."""
    jobs = jobs_of(run)
    advance = progress.begin("Holding evals to the bar", len(jobs))
    run.files.clear(_BATCH_IS_WHOLE)  # a retried step starts afresh
    results = []
    for job in jobs:
        with collector_paused():
            results.append(_conclude(run, job))
        advance(1)
    run.files.put(RESULTS, results)
    return results


def _conclude(run: Run, job: Job) -> BindingRun:
    binding = run.project.bindings[job.key]
    component = run.project.components[binding.component_id]
    bar, problem = run.project.bar_for(binding), problem_of(run, job)
    evals, passed = [], {}
    flakes: list[Flake] = []
    try:
        cases = golden_of(run, job).cases
        for tier in job.tiers:
            repeats = [_graded(run, job, cases, tier, repeat) for repeat in range(job.repeats)]
            graded = worst_of_repeats(repeats)
            add_cases(run.batch, run.sequence, job.key, tier, graded)
            unstable = unstable_cases(repeats) if job.repeats > 1 else []
            result = EvalResult.of(graded, tier=tier, bar=bar)
            evals.append(replace(result, spend=spend_of(graded), unstable=unstable))
            passed[tier] = passes(graded) if tier else {}
            del repeats, graded  # one tier in memory at a time
        if binding.gates:
            flakes = run.files.get(FLAKES.of(job.number))
    except OSError:
        raise  # the batch may hold half a line, so the run must not enter history
    except Exception as error:
        problem = problem or Problem.of(error)
    if problem:
        evals = [_with_problem(job, tier, bar, problem, evals) for tier in job.tiers]
    return BindingRun(
        binding=job.key,
        component_id=binding.component_id,
        dimension=binding.dimension,
        ran_at=run.project.now,
        evidence=Evidence.LIVE if job.live else Evidence.RECORDED,
        fingerprint=job.fingerprint,
        evals=[replace(result, model=component.model_on(result.tier)) for result in evals],
        flakes=flakes,
        between_tiers=discordance(passed.get(Tier.STD, {}), passed.get(Tier.DEEP, {})),
        judge_spend=judge_spend(run, job),
        sequence=run.sequence,
    )


def _graded(
    run: Run, job: Job, cases: list[Case], tier: Tier | None, repeat: int
) -> list[GradedCase]:
    binding = run.project.bindings[job.key]
    return combine(
        cases,
        replies_of(run, job, tier, repeat),
        gate_grades(run, job, tier, repeat) if binding.gates else [],
        judge_checks(run, job, tier, repeat) if binding.metrics else None,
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


def record(run: Run) -> list[BindingRun]:
    """The run enters history whole, or waits whole on disk for the next one to load it."""
    progress.begin("Writing history")
    results = [
        replace(result, mutation=run.files.find(MUTATION.of(job.number)))
        for job, result in zip(jobs_of(run), run.files.get(RESULTS), strict=True)
    ]
    if not run.files.has(_BATCH_IS_WHOLE):
        batch = run.batch
        batch.keep_only("cases")  # a retried step may have added the rest already
        batch.add_results(superseding(run.project, results, fingerprinter_of(run)))
        add_run(
            batch,
            results,
            sequence=run.sequence,
            run_id=run.id,
            kind="evals",
            ran_at=run.project.now,
            git_commit=current_commit(run.project.root),
        )
        run.files.put(_BATCH_IS_WHOLE, True)
    run.submit(run.batch)
    return results
