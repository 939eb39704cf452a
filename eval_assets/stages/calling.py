"""The responses stage: each target's output, once for each case and tier."""

from eval_assets import targets
from eval_assets.endpoints.meter import Meter
from eval_assets.records.cases import Reply
from eval_assets.records.outcomes import Tier
from eval_assets.stages import progress
from eval_assets.stages.metering import meter_for, narrowed
from eval_assets.stages.planning import Job, golden_of, guarding, running_jobs, within_caps
from eval_assets.stages.run import Run, Shard


def call_targets(run: Run, shard: Shard) -> None:
    """Safe to call again after a crash: what is already on disk is kept."""
    sharing: dict[str, list[Job]] = {}
    for job in running_jobs(run):
        sharing.setdefault(job.calls, []).append(job)
    meter = meter_for(run, shard)
    for jobs in sharing.values():
        with guarding(run, *jobs), within_caps(run, meter, *jobs):
            _call(run, jobs[0], shard, meter)


def _call(run: Run, job: Job, shard: Shard, meter: Meter) -> None:
    binding = run.project.bindings[job.key]
    component = run.project.components[binding.component_id]
    target, concurrency = component.target, None
    if target and (target.url or target.prompt):
        # Every shard talks to the one server, so they divide its limit among them.
        if not (part := narrowed(shard, target.concurrency)):
            return
        shard, concurrency = part

    def file(tier: Tier | None, repeat: int) -> str:
        return f"{_folder(job, tier, repeat)}/{shard.number:05}"

    passes = [each for each in job.passes if not run.files.has(file(*each))]
    cases = shard.of(golden_of(run, job).cases)
    if not (passes and cases):
        return
    advance = progress.begin(f"Calling {component.id}", len(cases) * len(passes))
    share = meter.share()
    with targets.open_target(
        run.project, component, meter=share, concurrency=concurrency
    ) as opened:
        for tier, repeat in passes:
            replies = opened.call(cases, tier, stubs=binding.stubs, on_progress=advance)
            if share.spend.calls:
                run.files.put(f"spend/targets/{job.calls}-{shard.number}", share.spend)
            run.files.put(file(tier, repeat), replies)


def _folder(job: Job, tier: Tier | None, repeat: int) -> str:
    return f"replies/{job.calls}/{tier}-{repeat}"


def replies_of(run: Run, job: Job, tier: Tier | None, repeat: int = 0) -> list[Reply]:
    return run.files.joined(_folder(job, tier, repeat), list[Reply], size=job.size)
