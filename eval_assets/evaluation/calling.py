"""The responses stage: each target's output, once for each case and tier."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import msgspec

from eval_assets import targets
from eval_assets.core.cases import Reply
from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.grades import Tier
from eval_assets.core.results import Spend
from eval_assets.core.scripts import each_turn
from eval_assets.core.seen import Evidence, Seen
from eval_assets.coverage.step import on_record, sites_of
from eval_assets.evaluation.frozen_sets import frozen
from eval_assets.evaluation.gating import is_baseline
from eval_assets.evaluation.planning import (
    SELECTION,
    Job,
    gates_and_cases,
    golden_of,
    guarding,
    running_jobs,
    within_caps,
)
from eval_assets.models.meter import Meter
from eval_assets.project.git import top_folder
from eval_assets.project.graph import Component
from eval_assets.run import progress
from eval_assets.run.folder import Run, Shard
from eval_assets.run.handoff import Handoff, whole
from eval_assets.run.metering import (
    accounting,
    add_spend,
    meter_for,
    narrowed,
    part_name,
    total_spend,
)
from eval_assets.scan import Site
from eval_assets.targets.planning import RecordedTarget
from eval_assets.targets.replay import missing_key
from eval_assets.targets.replay.recordings import drop_expired, keep_recent
from eval_assets.targets.replay.step import Replay
from eval_assets.targets.watch.watching import merged
from eval_assets.targets.workers import Workers


class _Watched(msgspec.Struct):
    """The part of a pass's record that is read without its replies."""

    seen: dict[int, Seen]  # by the number of the job


class _Pass(_Watched):
    replies: list[Reply]


_PASSES = Handoff("replies", _Pass)
_REQUESTS = "requests"
# The last pass that this process read. With one large set, no stage parses it again.
_held: dict[tuple[Path, int], list[Reply]] = {}


def call_targets(run: Run, shard: Shard) -> None:
    """Safe to call again after a crash: what is already on disk is kept."""
    sharing: dict[str, list[Job]] = {}
    for job in running_jobs(run):
        sharing.setdefault(job.calls, []).append(job)
    drop_expired(run.project)
    meter = meter_for(run, shard, "targets")
    is_live = any(jobs[0].live for jobs in sharing.values())
    with workers_for(run, sites_of(run) if is_live else ()) as workers:
        for jobs in sharing.values():
            with guarding(run, *jobs):
                _call(run, jobs, shard, meter, workers)


@contextmanager
def workers_for(run: Run, sites: Sequence[Site] = ()) -> Iterator[Workers]:
    """Workers for a step's targets to share. What they send is added to `requests_sent`."""
    workers = Workers(top_folder(run.project.root), sites)
    try:
        with workers:
            yield workers
    finally:
        add_requests(run, workers.requests_sent)


def add_requests(run: Run, count: int) -> None:
    """Count more requests towards `requests_sent`."""
    add_spend(run, _REQUESTS, Spend(calls=count))


def requests_sent(run: Run) -> int:
    """The requests that the run's targets were seen to send to a model."""
    return total_spend(run, _REQUESTS).calls


def _call(run: Run, jobs: list[Job], shard: Shard, meter: Meter, workers: Workers) -> None:
    job = jobs[0]
    binding = run.project.bindings[job.key]
    component = run.project.components[binding.component_id]
    target = component.target
    if target and targets.is_live(component) != job.live:
        # Otherwise a worker would pass off recorded outputs as live ones.
        raise CannotEvaluate(
            f"{target.when_env} must be set both where the run starts and on every worker, "
            "or on none."
        )
    if not (target and job.live):
        return  # recorded outputs are already on disk, in the run's cases
    if not (part := narrowed(shard, target.concurrency)):
        return
    shard, concurrency = part

    def file(tier: Tier | None, repeat: int) -> Handoff[_Pass]:
        return _shards_of(job, tier, repeat).of(part_name(shard))

    passes = [each for each in job.passes if not run.files.has(file(*each))]
    cases = shard.of(golden_of(run, job).cases)
    if not (passes and cases):
        return
    replay = _replay_for(run, jobs, component)
    advance = progress.begin(f"Calling {component.id}", len(cases) * len(passes))
    with targets.open_target(
        run.project, component, workers=workers, meter=meter, concurrency=concurrency, replay=replay
    ) as opened:
        for tier, repeat in passes:
            # A refusal is on disk before the replies are, or a retry would not know of it.
            with within_caps(run, meter, *jobs), accounting(run, "targets", meter):
                replies = opened.call(cases, tier, stubs=binding.stubs, on_progress=advance)
            seen = {j.number: saw for j in jobs if (saw := opened.seen(_unchecked(run, j)))}
            run.files.put(file(tier, repeat), _Pass(seen, replies))
    if replay:
        calls = f"{binding.golden} {binding.stubs} {part_name(shard)}"
        keep_recent(run.project, component.id, calls, replay.recordings())


def _replay_for(run: Run, jobs: list[Job], component: Component) -> Replay | None:
    """Only a pull request is given old replies. Repeats get none, and so leave none."""
    if jobs[0].repeats > 1:
        return None
    selection = run.files.get(SELECTION)
    if selection.due and (variable := missing_key(run.project, component)):
        raise targets.CannotStart(f"the daily run is always live. Set {variable}.")
    if not selection.changed:
        return Replay()
    standing = (each.latest for each in on_record(run, [job.key for job in jobs]).values())
    if any(result.failed and result.evidence is Evidence.LIVE for result in standing):
        return Replay()  # only a live pass can end that
    return Replay.of_recent_runs(run.project, component)


def _unchecked(run: Run, job: Job) -> set[str]:
    """A case that nothing grades proves nothing about the sites that it runs."""
    if not any(map(is_baseline, golden_of(run, job).cases)):
        return set()
    gates, cases = gates_and_cases(run, job)
    metrics = run.project.bindings[job.key].metrics
    checked = {id for gate in gates.by_name.values() for id in gate.covered(each_turn(cases))}
    checked.update(case.id for case in cases if case.script)  # one with no check is refused
    return {case.id for case in cases if not (case.judged and (metrics or case.rubrics))} - checked


def seen_of(run: Run, job: Job) -> Seen | None:
    """What the watch saw of an eval. None if its target is not live, or cannot be watched."""
    names = [_shards_of(job, *each).name for each in job.passes] if job.live and job.calls else []
    passes = [part for name in names for part in run.files.all_of(Handoff(name, _Watched))]
    parts = [each.seen[job.number] for each in passes if job.number in each.seen]
    return merged(parts) if parts else None


def replies_of(run: Run, job: Job, tier: Tier | None, repeat: int = 0) -> list[Reply]:
    """Every case's reply, from all the shards. A missing shard is an error."""
    if not job.live:
        component = run.project.components[run.project.bindings[job.key].component_id]
        target = RecordedTarget(component, run.project.settings.prices)
        return frozen(run, job.calls, job.fingerprint.cases).recorded(target, tier)
    shards = _shards_of(job, tier, repeat)
    if (key := (run.files.path(shards), job.size)) not in _held:
        _held.clear()
        _held[key] = whole([part.replies for part in run.files.all_of(shards)], size=job.size)
    return _held[key]


def _shards_of(job: Job, tier: Tier | None, repeat: int) -> Handoff[_Pass]:
    return _PASSES.of(f"{job.calls}-{tier}-{repeat}")
