"""Deciding which evals a run holds, and freezing their cases in its folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import lru_cache
from pathlib import Path

import msgspec

from eval_assets import judges, targets
from eval_assets.core.cases import Case, GoldenSet
from eval_assets.core.errors import CannotEvaluate, describe
from eval_assets.core.grades import Status, Tier
from eval_assets.core.results import EvalResult, Fingerprint
from eval_assets.core.verdicts import Assessment, Finding
from eval_assets.coverage.auditing import audit_with, gather_evidence
from eval_assets.coverage.findings import eval_findings
from eval_assets.coverage.fingerprint import Fingerprinter, digest
from eval_assets.evaluation.frozen_sets import freeze, frozen
from eval_assets.evaluation.gating import Gates, prepare_gates
from eval_assets.gates.registry import BUILT_IN
from eval_assets.golden import NoCases, has_rubrics, load_golden
from eval_assets.models.meter import Meter
from eval_assets.project.bindings import EvalBinding
from eval_assets.project.folder import CLOCK_SKEW, Project
from eval_assets.project.graph import Component
from eval_assets.run import progress
from eval_assets.run.folder import GOLDEN_VERSIONS, Run
from eval_assets.run.handoff import Handoff
from eval_assets.telemetry.secrets import redact

# A daily tick comes a little earlier or later each day, and must not miss by a minute.
_DUE_EARLY = timedelta(hours=1)


class ChangedSince(msgspec.Struct, frozen=True):
    """A git ref, and the keys of the bindings that the working tree has touched since."""

    ref: str
    bindings: set[str]
    published: Path | None = None  # the `coverage.json` of a daily run


class Selection(msgspec.Struct, frozen=True, kw_only=True):
    """Which evals a run is asked for."""

    select: list[str] = []  # component ids or binding keys; none means all
    changed: ChangedSince | None = None
    due: bool = False  # skip the bindings whose `every` has not passed
    skip: set[str] = set()  # binding keys


class Problem(msgspec.Struct, frozen=True):
    """Why an eval cannot end in a pass, whatever its cases say."""

    status: Status
    cause: str

    @classmethod
    def of(cls, error: Exception) -> "Problem":
        never_started = isinstance(error, NoCases | targets.CannotStart)
        return cls(Status.DEFERRED if never_started else Status.ERROR, redact(describe(error)))


class Job(msgspec.Struct, frozen=True, kw_only=True):
    """One binding's part in a run."""

    number: int
    key: str
    fingerprint: Fingerprint
    tiers: list[Tier | None]
    live: bool
    repeats: int
    may_vary: bool = True  # whether the flakiness check has anything to repeat
    size: int = 0
    calls: str = ""  # jobs that make the same calls share this name, and so their responses

    @property
    def judged(self) -> bool:
        """Whether the binding has metrics, or its cases rubrics."""
        return bool(self.fingerprint.judge)

    @property
    def passes(self) -> list[tuple[Tier | None, int]]:
        """Each tier, once for each repeat."""
        return [(tier, repeat) for tier in self.tiers for repeat in range(self.repeats)]


SELECTION = Handoff("selection", Selection)
PLAN = Handoff("plan", list[Job])
_PROBLEM = Handoff("problems", Problem)


def selected_keys(project: Project, selection: Selection) -> list[str]:
    """The bindings with a golden set that a selection leaves in."""
    bindings = project.bindings
    selected = project.selected(selection.select)
    keys = [key for key in selected if bindings[key].golden and key not in selection.skip]
    if selection.changed:
        keys = [key for key in keys if key in selection.changed.bindings]
    if selection.due and any(bindings[key].every for key in keys):
        resting = _not_due(project)
        keys = [key for key in keys if key not in resting]
    return keys


def _assessments(project: Project) -> dict[str, Assessment]:
    try:
        return audit_with(project, gather_evidence(project)).assessments
    except CannotEvaluate:
        return {}  # the audit reports it, once the evals have run


def _not_due(project: Project) -> set[str]:
    """Those with a recent result for this version, whose counts can be held to today's bar."""
    return {
        key
        for key, assessment in _assessments(project).items()
        if (every := project.bindings[key].every)
        and assessment.verdict
        and assessment.latest.concluded
        and not (assessment.latest.seen and assessment.latest.seen.replayed)
        and all(result.groups is not None for result in assessment.latest.evals)
        and -CLOCK_SKEW
        <= project.now - assessment.latest.ran_at
        < every - min(_DUE_EARLY, every / 10)
    }


def plan_run(run: Run, selection: Selection) -> list[Job]:
    """Check everything that can be checked before a model is paid for."""
    project = run.project
    keys = selected_keys(project, selection)
    advance = progress.begin("Reading golden sets", len(keys))
    fingerprint = Fingerprinter(project)
    load = lru_cache(maxsize=1)(load_golden)
    jobs = []
    # In order of file, so that each is read once and one is in memory at a time.
    for number, key in sorted(enumerate(keys), key=lambda item: _golden_path(project, item[1])):
        binding = project.bindings[key]
        component = project.components[binding.component_id]
        live = targets.is_live(component)
        job = Job(
            number=number,
            key=key,
            fingerprint=Fingerprint(),
            tiers=[Tier.STD, Tier.DEEP] if component.tiers else [None],
            live=live,
            repeats=binding.repeats if targets.goes_live(project, component) else 1,
            may_vary=may_vary(binding, component),
        )
        with guarding(run, job):
            golden = load(_golden_path(project, key))
            fingerprint.golden_versions[golden.path] = golden.version
            job = _prepare(run, job, cases_graded(binding, golden))
        jobs.append(msgspec.structs.replace(job, fingerprint=fingerprint(binding)))
        advance(1)
    jobs.sort(key=lambda job: job.number)
    run.files.put(SELECTION, selection)
    run.files.put(PLAN, jobs)
    run.files.put(
        GOLDEN_VERSIONS, {str(path): v for path, v in fingerprint.golden_versions.items()}
    )
    return jobs


def may_vary(binding: EvalBinding, component: Component) -> bool:
    """Whether a repeat would run the project's code. A built-in gate can only say the same."""
    return is_called_again(component) or any(gate.name not in BUILT_IN for gate in binding.gates)


def is_called_again(component: Component) -> bool:
    """Whether the flakiness check calls its target."""
    return bool(component.target and component.target.deterministic and targets.is_live(component))


def _golden_path(project: Project, key: str) -> Path:
    return project.path(project.bindings[key].golden or "")


def cases_graded(binding: EvalBinding, golden: GoldenSet) -> GoldenSet:
    """With no gates, a case that skips the metrics has no check, so it is no part of the eval."""
    if binding.gates or all(case.judged for case in golden.cases):
        return golden
    kept = [index for index, case in enumerate(golden.cases) if case.judged]
    if not kept:
        raise NoCases("every case has `judged: false`, and the binding has no gates.", golden.path)
    cases, lines = [golden.cases[i] for i in kept], [golden.lines[i] for i in kept]
    return GoldenSet(golden.path, cases, lines, golden.version)


def calls_name(binding: EvalBinding, golden: GoldenSet, repeats: int) -> str:
    """Bindings that would make the same calls get the same name, and share their responses."""
    return digest(
        [binding.component_id, str(golden.path), len(golden.cases), binding.stubs, repeats]
    )


def _prepare(run: Run, job: Job, golden: GoldenSet) -> Job:
    project, binding = run.project, run.project.bindings[job.key]
    prepare_gates(project, job.key, golden)
    if binding.metrics or has_rubrics(golden.version):
        judges.resolve_metrics(project, job.key)
        judges.check_rubrics(project, job.key, golden)
    size = len(golden.cases)
    calls = calls_name(binding, golden, job.repeats)
    freeze(run, calls, golden)
    tiers = targets.tiers_of(project.components[binding.component_id], golden.cases)
    return msgspec.structs.replace(job, tiers=tiers, size=size, calls=calls)


def jobs_of(run: Run) -> list[Job]:
    """The run's plan."""
    return run.files.get(PLAN)


def running_jobs(run: Run) -> list[Job]:
    """The jobs that nothing has stopped so far."""
    stopped = run.files.keys(_PROBLEM)
    return [job for job in jobs_of(run) if str(job.number) not in stopped]


def golden_of(run: Run, job: Job) -> GoldenSet:
    """The cases as planning froze them."""
    return frozen(run, job.calls, job.fingerprint.cases).golden


def gates_and_cases(run: Run, job: Job) -> tuple[Gates, list[Case]]:
    """Planning has already checked the one against the other."""
    cases = golden_of(run, job).cases
    return prepare_gates(run.project, job.key, None).for_set(cases), cases


@contextmanager
def within_caps(run: Run, meter: Meter, *jobs: Job) -> Iterator[None]:
    """An eval that a cap cut short is an error, even if enough of its cases had passed."""
    refused = len(meter.refusals)
    yield
    if len(meter.refusals) > refused:
        for job in jobs:
            note_problem(run, job, Problem(Status.ERROR, meter.refusals[-1]))


def problem_of(run: Run, job: Job) -> Problem | None:
    """What has stopped a job, if anything has."""
    return run.files.find(_PROBLEM.of(job.number))


def problem_findings(run: Run, jobs: list[Job]) -> Iterator[Finding]:
    """A finding for each of these jobs that something stopped."""
    for job in jobs:
        if problem := problem_of(run, job):
            bar = run.project.bar_for(run.project.bindings[job.key])
            result = EvalResult(tier=None, status=problem.status, bar=bar, cause=problem.cause)
            yield from eval_findings(run.project, job.key, [result])


def note_problem(run: Run, job: Job, problem: Problem) -> None:
    """From here on, the job cannot end in a pass."""
    run.files.put(_PROBLEM.of(job.number), problem)


@contextmanager
def guarding(run: Run, *jobs: Job) -> Iterator[None]:
    """An error in the block is a problem for these evals, and no others."""
    try:
        yield
    except Exception as error:
        for job in jobs:
            note_problem(run, job, Problem.of(error))
