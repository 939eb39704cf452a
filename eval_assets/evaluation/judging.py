"""The judged stage: the probe, then each response against its binding's metrics."""

from collections.abc import Sequence

from eval_assets import judges
from eval_assets.core.bulk import Progress
from eval_assets.core.cases import Case, Reply
from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.grades import Check, Tier
from eval_assets.core.results import Spend
from eval_assets.core.scripts import Turns, has_scripts
from eval_assets.evaluation.calling import replies_of
from eval_assets.evaluation.planning import Job, golden_of, guarding, running_jobs, within_caps
from eval_assets.models.meter import Meter
from eval_assets.project.folder import Project
from eval_assets.run import progress
from eval_assets.run.folder import Run, Shard
from eval_assets.run.handoff import Handoff
from eval_assets.run.metering import (
    accounting,
    add_spend,
    lock_on,
    meter_for,
    narrowed,
    part_name,
    total_spend,
)

_PROBED = Handoff("probed", bool)
_CHECKS = Handoff("judged", list[list[Check]])


def judge_shard(run: Run, shard: Shard) -> None:
    """Safe to call again after a crash: what is already on disk is kept."""
    project = run.project
    jobs = [job for job in running_jobs(run) if job.judged]
    part = narrowed(shard, project.settings.judge.concurrency)
    if not jobs or part is None:
        return
    meter = meter_for(run, shard, "judge", already=total_spend(run, "targets"))
    shard, concurrency = part
    with guarding(run, *jobs), open_judge(project, meter, concurrency) as judge:
        with lock_on(run, "probe"), accounting(run, "judge", meter):
            if not run.files.has(_PROBED):  # the run pays for one probe, however it is split
                probe(judge)
                run.files.put(_PROBED, True)
        for job in jobs:
            before = meter.spend
            with guarding(run, job), accounting(run, "judge", meter):
                _judge_job(run, job, shard, judge, meter)
            add_spend(run, f"judge-{job.number}", meter.spend - before)


def open_judge(project: Project, meter: Meter, concurrency: int | None = None) -> "judges.Judge":
    """The project's judge, paying from this meter."""
    settings = project.settings.judge
    settings = settings.model_copy(update={"concurrency": concurrency or settings.concurrency})
    return judges.make_judge(settings, state=project.state, meter=meter, root=project.root)


def probe(judge: "judges.Judge") -> None:
    """Raise unless the judge can tell a clean answer from a hallucinated one."""
    progress.begin(f"Probing the judge, {judge.label}")
    result = judges.run_faithfulness_probe(judge)
    if not result.passed:
        raise CannotEvaluate(result.reason)


def _judge_job(run: Run, job: Job, shard: Shard, judge: "judges.Judge", meter: Meter) -> None:
    cases = shard.of(golden_of(run, job).cases)
    advance = progress.begin(f"Judging {job.key}", len(cases) * len(job.passes))
    for repeat in range(job.repeats):
        files = [_CHECKS.of(job.number, tier, repeat, part_name(shard)) for tier in job.tiers]
        if all(map(run.files.has, files)):
            continue
        # Both tiers go in one batch, so that no request slot waits for a tier to finish.
        replies = [r for tier in job.tiers for r in shard.of(replies_of(run, job, tier, repeat))]
        with within_caps(run, meter, job):
            checks = judge_replies(
                run.project,
                job.key,
                judge,
                cases * len(job.tiers),
                replies,
                cached=repeat == 0,
                advance=advance,
            )
        for index, file in enumerate(files):
            run.files.put(file, Shard(index, len(files)).of(checks))


def judge_replies(
    project: Project,
    key: str,
    judge: "judges.Judge",
    cases: Sequence[Case],
    replies: Sequence[Reply],
    *,
    cached: bool = True,
    advance: Progress | None = None,
) -> list[list[Check]]:
    """Each case's checks. It has none if it has no response, or says `judged: false`."""
    if has_scripts(cases):
        turns = Turns.of(cases, replies)
        by_turn = judge_replies(project, key, judge, turns.cases, turns.replies, cached=cached)
        if advance:
            advance(len(cases))
        return turns.joined(cases, by_turn)
    responses = {
        index: reply.response
        for index, (case, reply) in enumerate(zip(cases, replies, strict=True))
        if case.judged and reply.error is None and reply.response
    }
    judged = judges.judge_responses(
        judge,
        judges.resolve_metrics(project, key),
        project.bindings[key],
        [cases[index] for index in responses],
        list(responses.values()),
        cached=cached,
        on_progress=advance,
    )
    checks = dict(zip(responses, judged, strict=True))
    return [checks.get(index, []) for index in range(len(cases))]


def judge_checks(run: Run, job: Job, tier: Tier | None, repeat: int) -> list[list[Check]]:
    """What the judge made of each case, from all the shards."""
    return run.files.joined(_CHECKS.of(job.number, tier, repeat), size=job.size)


def judge_spend(run: Run, job: Job) -> Spend:
    """What judging this binding cost."""
    return total_spend(run, f"judge-{job.number}")
