"""The stages that cost no tokens: the gates, whether they are stable, and whether they can fail."""

from collections.abc import Callable, Sequence
from functools import partial

from eval_assets.core.cases import Case, Reply
from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.grades import GradedCase, Tier
from eval_assets.core.mutants import Mutation
from eval_assets.core.results import EvalResult, Flake
from eval_assets.coverage.step import fingerprinter_of
from eval_assets.evaluation.calling import replies_of, workers_for
from eval_assets.evaluation.flakiness import check_flakiness
from eval_assets.evaluation.gating import grade_with_gates, prepare_gates
from eval_assets.evaluation.mutation import mutate
from eval_assets.evaluation.planning import Job, gates_and_cases, guarding, running_jobs
from eval_assets.gates.trajectory import Trajectory
from eval_assets.project.folder import Project
from eval_assets.run import progress
from eval_assets.run.folder import Run, Shard
from eval_assets.run.handoff import Handoff
from eval_assets.run.metering import accounting, meter_for

FLAKES = Handoff("flakes", list[Flake])
MUTATIONS = Handoff("mutations", dict[str, Mutation])  # by binding
_GRADES = Handoff("gates", list[GradedCase])


def _gated_jobs(run: Run) -> list[Job]:
    return [job for job in running_jobs(run) if run.project.bindings[job.key].gates]


def run_gates(run: Run) -> dict[str, list[EvalResult]]:
    """Each binding's result on its gates alone. Some gates read the whole set, so no shards."""
    jobs = _gated_jobs(run)
    advance = progress.begin("Running gates", len(jobs))
    results = {}
    for job in jobs:
        bar = run.project.bar_for(run.project.bindings[job.key])
        with guarding(run, job):
            gates, cases = gates_and_cases(run, job)
            evals = []
            for tier, repeat in job.passes:
                graded = grade_with_gates(gates, cases, replies_of(run, job, tier, repeat))
                run.files.put(_grades_of(job, tier, repeat), graded)
                if repeat == 0:
                    evals.append(EvalResult.of(graded, tier=tier, bar=bar))
            results[job.key] = evals
        advance(1)
    return results


def has_gate_grades(run: Run, job: Job) -> bool:
    """Whether the gates have graded every tier and repeat."""
    return all(run.files.has(_grades_of(job, *each)) for each in job.passes)


def gate_grades(run: Run, job: Job, tier: Tier | None, repeat: int = 0) -> list[GradedCase]:
    """What the gates made of each case."""
    return run.files.get(_grades_of(job, tier, repeat))


def _grades_of(job: Job, tier: Tier | None, repeat: int) -> Handoff[list[GradedCase]]:
    return _GRADES.of(f"{job.number}-{tier}-{repeat}")


def find_flakes(run: Run) -> dict[str, list[Flake]]:
    """O65: grade again, and list by binding the gates that gave another answer."""
    gated = _gated_jobs(run)
    jobs = [job for job in gated if job.may_vary]
    found: dict[str, list[Flake]] = {job.key: [] for job in gated if not job.may_vary}
    if not jobs:
        return found
    advance = progress.begin("Repeating gates", len(jobs))
    meter, code = meter_for(run, Shard(), "targets"), fingerprinter_of(run)
    with workers_for(run) as workers:
        for job in jobs:
            with guarding(run, job), accounting(run, "targets", meter):
                gates, cases = gates_and_cases(run, job)
                flakes, refused = [], len(meter.refusals)
                for tier in job.tiers:
                    replies, first = replies_of(run, job, tier), gate_grades(run, job, tier)
                    flakes += check_flakiness(
                        run.project,
                        job.key,
                        tier,
                        gates,
                        cases,
                        replies,
                        first,
                        meter,
                        workers,
                        code,
                    )
                    del replies, first  # one tier in memory at a time
                if len(meter.refusals) > refused:  # a call that was never made is not a flake
                    raise CannotEvaluate(meter.refusals[-1])
                run.files.put(FLAKES.of(job.number), flakes)
                found[job.key] = flakes
            advance(1)
    return found


def mutate_gates(run: Run) -> dict[str, Mutation]:
    """Damage outputs that passed, and grade them again with the gates."""
    jobs = _gated_jobs(run)
    advance = progress.begin("Mutating outputs", len(jobs))
    found = {}
    for job in jobs:
        tier = job.tiers[-1]
        with guarding(run, job):
            gates, cases = gates_and_cases(run, job)
            replies, graded = replies_of(run, job, tier), gate_grades(run, job, tier)
            grade = partial(grade_with_gates, gates)
            mutation = mutate_binding(run.project, job.key, cases, replies, graded, grade)
            # What the gates miss, the binding's metrics may catch: `mutate --judged` tells.
            if mutation.total and not (job.judged and mutation.catches_nothing):
                found[job.key] = mutation
        advance(1)
    run.files.put(MUTATIONS, found)
    return found


def mutate_binding(
    project: Project,
    key: str,
    cases: list[Case],
    replies: list[Reply],
    graded: list[GradedCase],
    grade: Callable[[Sequence[Case], Sequence[Reply]], list[GradedCase]],
) -> Mutation:
    """Mutate one binding's outputs under the project's settings."""
    settings, field = project.settings.mutation, project.bindings[key].output_field
    gates = prepare_gates(project, key, None).by_name.values()
    return mutate(
        cases,
        replies,
        graded,
        grade,
        sample=settings.sample,
        seed=settings.seed,
        output_field=field,
        trajectories=[gate for gate in gates if isinstance(gate, Trajectory)],
    )
