"""The responses stage: each target's output, once for each case and tier."""

from eval_assets import targets
from eval_assets.core.cases import Reply
from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.grades import Tier
from eval_assets.evaluation.planning import Job, golden_of, guarding, running_jobs, within_caps
from eval_assets.models.meter import Meter
from eval_assets.run import progress
from eval_assets.run.folder import Run, Shard
from eval_assets.run.handoff import Handoff
from eval_assets.run.metering import accounting, meter_for, narrowed, part_name

_REPLIES = Handoff("replies", list[Reply])


def call_targets(run: Run, shard: Shard) -> None:
    """Safe to call again after a crash: what is already on disk is kept."""
    sharing: dict[str, list[Job]] = {}
    for job in running_jobs(run):
        sharing.setdefault(job.calls, []).append(job)
    meter = meter_for(run, shard, "targets")
    for jobs in sharing.values():
        with guarding(run, *jobs):
            _call(run, jobs, shard, meter)


def _call(run: Run, jobs: list[Job], shard: Shard, meter: Meter) -> None:
    job = jobs[0]
    binding = run.project.bindings[job.key]
    component = run.project.components[binding.component_id]
    target, concurrency = component.target, None
    if target and targets.is_live(component) != job.live:
        # Otherwise a worker would pass off recorded outputs as live ones.
        raise CannotEvaluate(
            f"{target.when_env} must be set both where the run starts and on every worker, "
            "or on none."
        )
    if target and job.live:
        if not (part := narrowed(shard, target.concurrency)):
            return
        shard, concurrency = part

    def file(tier: Tier | None, repeat: int) -> Handoff[list[Reply]]:
        return _REPLIES.of(job.calls, tier, repeat, part_name(shard))

    passes = [each for each in job.passes if not run.files.has(file(*each))]
    cases = shard.of(golden_of(run, job).cases)
    if not (passes and cases):
        return
    advance = progress.begin(f"Calling {component.id}", len(cases) * len(passes))
    with targets.open_target(
        run.project, component, meter=meter, concurrency=concurrency
    ) as opened:
        for tier, repeat in passes:
            # A refusal is on disk before the replies are, or a retry would not know of it.
            with within_caps(run, meter, *jobs), accounting(run, "targets", meter):
                replies = opened.call(cases, tier, stubs=binding.stubs, on_progress=advance)
            run.files.put(file(tier, repeat), replies)


def replies_of(run: Run, job: Job, tier: Tier | None, repeat: int = 0) -> list[Reply]:
    return run.files.joined(_REPLIES.of(job.calls, tier, repeat), size=job.size)
