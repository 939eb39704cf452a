"""Which evals take part, and what their mutants would cost if none were caught."""

from collections.abc import Iterator, Sequence

import msgspec

from eval_assets import judges, targets
from eval_assets.core.cases import Case
from eval_assets.core.mutants import MutantKind
from eval_assets.core.results import Spend
from eval_assets.coverage.source.sites import SiteMap
from eval_assets.evaluation.inside.hunting import obstacle
from eval_assets.evaluation.inside.mutants import Mutant, without_instructions
from eval_assets.evaluation.inside.sites import ReachedSite
from eval_assets.evaluation.inside.suites import Suite
from eval_assets.project.graph import Component


class MutantsPlan(msgspec.Struct, frozen=True, kw_only=True):
    """The cost is that of no mutant being caught. Confirming a catch takes a few more reruns."""

    sites: int
    mutants: int
    targets: Spend
    judge: Spend


def taking_part(site_map: SiteMap, selected: Sequence[str]) -> list[Component]:
    """Those with a model call: the selected, and any other whose evals may check the same calls."""
    project = site_map.project

    def calls_of(id: str) -> set[str]:
        return {site for site in site_map.reachable(id) if not site_map.sites[site].in_wrapper}

    chosen = {project.bindings[key].component_id for key in selected}
    calls = set[str]().union(*map(calls_of, chosen))
    return [
        component
        for id, component in project.components.items()
        if id in chosen or calls & calls_of(id)
        if targets.uses_model(component) or site_map.reachable(id)
    ]


def why_unwatched(component: Component) -> str | None:
    """None if its requests come our way."""
    if not targets.is_live(component):
        return "its recorded outputs are graded, so the application does not run."
    if component.target and component.target.url:
        return "it runs behind a URL, where its requests cannot be seen."
    return None


def plan_of(sites: Sequence[ReachedSite], *, tools_are_safe: bool) -> MutantsPlan:
    """Priced by what the same requests cost undamaged."""
    of_targets, of_judge, mutants = Spend(), Spend(), set()
    for site in sites:
        for suite in site.exchanges:
            tried = [
                m
                for m in site.mutants
                if not obstacle(m, site, suite, tools_are_safe=tools_are_safe)
            ]
            mutants.update(tried)
            reruns = list(_reruns(site, suite, tried))
            of_judge += _judging(suite, [case for _, case in reruns])
            if targets.goes_live(suite.project, suite.component):
                of_targets = sum((_sending(site, suite, *rerun) for rerun in reruns), of_targets)
    return MutantsPlan(sites=len(sites), mutants=len(mutants), targets=of_targets, judge=of_judge)


def _reruns(site: ReachedSite, suite: Suite, tried: list[Mutant]) -> Iterator[tuple[Mutant, Case]]:
    pooled = []
    for mutant in tried:
        cases = site.cases_for(mutant, suite)
        if mutant.kind is MutantKind.NO_INSTRUCTION:
            alone = site.cases_alone(mutant, suite)
            pooled += [mutant.about] * (len(alone) < len(cases))
            cases = alone
        yield from ((mutant, case) for case in cases)
    together = without_instructions(pooled)
    yield from ((together, case) for case in site.cases_for(together, suite))


def _sending(site: ReachedSite, suite: Suite, mutant: Mutant, case: Case) -> Spend:
    """Every request from the damage on may change."""
    made = suite.exchanges[case.id]
    first = made.index(site.exchanges[suite][case.id][0]) + mutant.kind.is_of_reply
    usages = [exchange.usage for exchange in made[first:]]
    return Spend(
        calls=len(usages),
        tokens=sum(usage.tokens or 0 for usage in usages),
        priced_usd=sum(usage.cost_usd or 0.0 for usage in usages),
        unpriced_calls=sum(usage.cost_usd is None for usage in usages),
    )


def _judging(suite: Suite, cases: list[Case]) -> Spend:
    project, settings = suite.project, suite.project.settings
    estimates = (
        judges.estimate_judge_calls(
            settings.judge,
            judges.resolve_metrics(project, job.key),
            cases,
            1,
            settings.prices,
            with_rubrics=project.bindings[job.key].reads_expect,
        )
        for job in suite.jobs
        if job.judged
    )
    return sum(estimates, Spend())
