"""The command from end to end: an undamaged pass, the plan, the mutants, and the record."""

import uuid
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING

from msgspec.structs import replace

from eval_assets import targets
from eval_assets.core.errors import BadInput
from eval_assets.core.grades import Status, worst
from eval_assets.core.mutants import Fate, MutatedSite
from eval_assets.core.results import Spend
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.coverage.gated import only_plants
from eval_assets.coverage.mutated import weakest_first
from eval_assets.coverage.source.scanning import scan_project
from eval_assets.coverage.source.sites import SiteMap
from eval_assets.evaluation.inside.hunting import Hunt, Pursuit
from eval_assets.evaluation.inside.mutants import Mutant
from eval_assets.evaluation.inside.planning import MutantsPlan, plan_of, taking_part, why_unwatched
from eval_assets.evaluation.inside.sites import ReachedSite, reached_sites
from eval_assets.evaluation.inside.storing import store
from eval_assets.evaluation.inside.suites import Lapse, Suite
from eval_assets.evaluation.judging import open_judge, probe
from eval_assets.evaluation.planning import (
    Job,
    Selection,
    gates_and_cases,
    guarding,
    jobs_of,
    plan_run,
    problem_of,
    running_jobs,
    selected_keys,
    within_caps,
)
from eval_assets.models.meter import Meter
from eval_assets.project.folder import Project
from eval_assets.run import progress
from eval_assets.run.folder import Run
from eval_assets.targets.workers import Workers

if TYPE_CHECKING:
    from eval_assets.judges import Judge

_NO_REQUEST = "no request to a model was seen."


@dataclass
class InsideReport:
    """All that the command found."""

    sites: list[MutatedSite] = field(default_factory=list)  # the weakest first
    plan: MutantsPlan | None = None
    left_out: dict[str, str] = field(default_factory=dict)  # why, by component or binding
    errors: dict[str, str] = field(default_factory=dict)  # by binding
    model_requests: int = 0
    spend: Spend = field(default_factory=Spend)  # of the targets and the judge

    @property
    def status(self) -> Status:
        """Having tried nothing is no pass."""
        is_open = self.errors or any(site.is_undecided for site in self.sites)
        tried = any(site.with_fate(Fate.CAUGHT, Fate.MISSED, Fate.CRASHED) for site in self.sites)
        statuses = [Status.FAILED for site in self.sites if site.is_unchecked]
        return worst([*statuses, Status.ERROR if is_open or not tried else Status.PASSED])


def mutate_inside(
    project: Project,
    select: Sequence[str] = (),
    *,
    tools_are_safe: bool = False,
    only_plan: bool = False,
    on_survey: Callable[[Spend], None] = lambda _: None,
    on_plan: Callable[[MutantsPlan], None] = lambda _: None,
) -> InsideReport:
    """`on_survey` and `on_plan` are told what each of the two parts may cost, before it starts."""
    fingerprint, report = Fingerprinter(project), InsideReport()
    site_map = SiteMap(scan_project(project, fingerprint), fingerprint)
    selected = selected_keys(project, Selection(select=list(select)))
    components = {each.id: why_unwatched(each) for each in taking_part(site_map, selected)}
    report.left_out = {id: why for id, why in components.items() if why}
    if not (watched := [id for id, why in components.items() if not why]):
        reasons = "".join(f" {id}: {why}" for id, why in report.left_out.items())
        raise BadInput(f"no selected eval runs code that asks a model.{reasons}")

    run = Run.start(project, f"mutate-{uuid.uuid4().hex}")
    meter = Meter(project.settings.caps, project.settings.prices)
    with ExitStack() as stack:
        stack.callback(run.close)
        keys = [key for key, each in project.bindings.items() if each.component_id in watched]
        # Damage takes away what a planted set plants in, and its errors would hide the misses.
        keys = [key for key in keys if key in select or not only_plants(project.bindings[key])]
        plan_run(run, Selection(select=keys or watched))
        workers = stack.enter_context(Workers(fingerprint.tree.top, site_map.scan.sites))
        suites = list(_suites(run, workers, meter, stack))
        if not only_plan:
            on_survey(sum(map(_survey_cost, suites), Spend()))
        for suite in suites:
            progress.begin(f"Running {suite.component.id} undamaged")
            with guarding(run, *suite.jobs), within_caps(run, meter, *suite.jobs):
                suite.survey(only_to_plan=only_plan)
        suites = [suite for suite in suites if problem_of(run, suite.jobs[0]) is None]
        reached = reached_sites(suites, site_map, tools_are_safe=tools_are_safe)
        sites = [s for s in reached if set(s.record.evals) & set(selected)]
        report.plan = plan_of(sites, tools_are_safe=tools_are_safe)
        on_plan(report.plan)
        pursuits = {mutant: Pursuit(mutant) for site in sites for mutant in site.mutants}
        if not only_plan:
            _hunt(run, suites, sites, pursuits, tools_are_safe=tools_are_safe)
        _note_what_did_not_run(run, suites, report)
        if not only_plan:
            found = [_result(run, site, pursuits, report.errors) for site in sites]
            report.sites = weakest_first(found)
            store(run, suites, found)
    report.model_requests, report.spend = workers.requests_sent, meter.spend
    return report


def _suites(run: Run, workers: Workers, meter: Meter, stack: ExitStack) -> Iterator[Suite]:
    @cache
    def judge() -> "Judge":
        opened = stack.enter_context(open_judge(run.project, meter))
        probe(opened)
        return opened

    sharing: dict[str, list[Job]] = defaultdict(list)
    for job in running_jobs(run):
        sharing[job.calls].append(job)
    for jobs in sharing.values():
        prepared = {job.key: gates_and_cases(run, job) for job in jobs}
        gates = {key: gates for key, (gates, _) in prepared.items()}
        yield Suite(run.project, jobs, gates, prepared[jobs[0].key][1], workers, meter, judge)


def _survey_cost(suite: Suite) -> Spend:
    if not targets.goes_live(suite.project, suite.component):
        return Spend()
    return targets.estimate_calls(suite.project, suite.component, suite.cases, suite.tier)


def _hunt(
    run: Run,
    suites: list[Suite],
    sites: list[ReachedSite],
    pursuits: dict[Mutant, Pursuit],
    *,
    tools_are_safe: bool,
) -> None:
    # A suite with few requests in each case is cheaper to rerun, and likelier a site's own.
    suites = sorted(suites, key=lambda s: sum(map(len, s.exchanges.values())) / len(s.cases))
    hunts = {
        suite: [
            Hunt(site, suite, pursuits, tools_are_safe) for site in sites if suite in site.exchanges
        ]
        for suite in suites
    }
    for suite in suites:
        _in_turn(run, suite, [hunt.run for hunt in hunts[suite]])
    for suite in suites:
        _in_turn(run, suite, [hunt.confirm for hunt in hunts[suite] if hunt.doubtful])


def _in_turn(run: Run, suite: Suite, tasks: list[Callable[[targets.OpenTarget], None]]) -> None:
    if not tasks:
        return
    advance = progress.begin(f"Damaging the calls of {suite.component.id}", len(tasks))
    with guarding(run, *suite.jobs), suite.opened() as target:
        for task in tasks:
            task(target)
            advance(1)


def _note_what_did_not_run(run: Run, suites: list[Suite], report: InsideReport) -> None:
    for job in jobs_of(run):
        if problem := problem_of(run, job):
            excused = run.project.bindings[job.key].optional and problem.status is Status.DEFERRED
            (report.left_out if excused else report.errors)[job.key] = problem.cause
    asking = {suite.component.id for suite in suites if suite.exchanges}
    silent = (suite.component.id for suite in suites if suite.component.id not in asking)
    report.left_out |= dict.fromkeys(silent, _NO_REQUEST)


def _result(
    run: Run, site: ReachedSite, pursuits: dict[Mutant, Pursuit], errors: dict[str, str]
) -> MutatedSite:
    """An eval that could not run might have caught what the others missed."""
    callers = {suite.component.id for suite in site.exchanges}
    for key in errors:
        id = run.project.bindings[key].component_id
        if id in callers or site.record.id in site.site_map.reachable(id):
            for mutant in site.mutants:
                pursuits[mutant].lapses.append(Lapse(Fate.UNKNOWN, "", "", f"{key} could not run."))
    mutants = [pursuits[mutant].result() for mutant in site.mutants]
    return replace(site.record, round=run.id[-8:], mutants=mutants)
