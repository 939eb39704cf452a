"""Which call site each request belongs to, and the mutants that each site has."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from eval_assets.core.cases import Case
from eval_assets.core.mutants import MutatedSite
from eval_assets.coverage.source.sites import SiteMap
from eval_assets.evaluation.inside.effects import only_computes
from eval_assets.evaluation.inside.likeness import Likeness
from eval_assets.evaluation.inside.mutants import Mutant, mutants_of
from eval_assets.evaluation.inside.prompts import SitePrompt
from eval_assets.evaluation.inside.suites import Suite
from eval_assets.project.git import relative_name
from eval_assets.project.graph import Component, split_name
from eval_assets.project.target import parse_stubs
from eval_assets.scan import is_code
from eval_assets.targets.watch.exchange import Exchange

_MOST_CASES_ALONE = 3


@dataclass(eq=False)
class ReachedSite:
    """A model call that an undamaged pass made."""

    record: MutatedSite  # with no result yet
    site_map: SiteMap
    exchanges: dict[Suite, dict[str, list[Exchange]]]  # and by case
    mutants: list[Mutant]
    acting: set[Suite]  # those whose code may act on a reply, with no word that this is safe
    _cases: dict[tuple[Mutant, Suite], list[Case]] = field(default_factory=dict)

    def id_of(self, exchange: Exchange, suite: Suite) -> str:
        """Of the site at which a request is made: this one, or another."""
        return _site_of(exchange, suite.component, self.site_map).id

    def cases_for(self, mutant: Mutant, suite: Suite) -> list[Case]:
        """Those of a suite in which the mutant changes something, and could be noticed."""
        if (mutant, suite) not in self._cases:
            made = self.exchanges.get(suite, {})
            self._cases[mutant, suite] = [
                c for c in suite.able_to_notice if any(map(mutant.damaged, made.get(c.id, ())))
            ]
        return self._cases[mutant, suite]

    def cases_alone(self, instruction: Mutant, suite: Suite) -> list[Case]:
        """Where it is removed by itself: in the likeliest case of all suites, and a few as likely.

        In the other cases, instructions are removed together.
        """

        def promise(pair: tuple[Suite, Case]) -> tuple[float, bool, int]:
            of, case = pair
            cost = len(self.exchanges[of][case.id])
            return self.likeness.of(case, instruction.about), case.critical, -cost

        pairs = [(of, case) for of in self.exchanges for case in self.cases_for(instruction, of)]
        chosen = sorted(pairs, key=promise, reverse=True)[:_MOST_CASES_ALONE]
        if len(chosen) < len(pairs):
            best = promise(chosen[0])[0]
            chosen[1:] = [pair for pair in chosen[1:] if promise(pair)[0] >= best > 0]
        return [case for of, case in chosen if of is suite]

    @cached_property
    def likeness(self) -> Likeness:
        """Over the cases of all its suites."""
        return Likeness(case for suite in self.exchanges for case in suite.cases)


def reached_sites(
    suites: Sequence[Suite], site_map: SiteMap, *, tools_are_safe: bool
) -> list[ReachedSite]:
    """Every site that a suite made a request at, but for the exempt ones."""
    records: dict[str, MutatedSite] = {}
    made: dict[str, dict[Suite, dict[str, list[Exchange]]]] = defaultdict(dict)
    for suite in suites:
        for id, exchanges in suite.exchanges.items():
            for exchange in (each for each in exchanges if each.succeeded):
                record = _site_of(exchange, suite.component, site_map)
                records[record.id] = record
                made[record.id].setdefault(suite, {}).setdefault(id, []).append(exchange)
    acting = {s for s in suites if not tools_are_safe and _may_act(s, site_map)}
    return [
        _reached(record, made[id], site_map, acting)
        for id, record in records.items()
        if id not in site_map.exemptions
    ]


def _reached(
    record: MutatedSite,
    made: dict[Suite, dict[str, list[Exchange]]],
    site_map: SiteMap,
    acting: set[Suite],
) -> ReachedSite:
    project, suites = site_map.project, list(made)
    exchanges: list[Exchange] = []
    passages: dict[str, list[str]] = defaultdict(list)
    for suite in suites:
        for case in suite.able_to_notice:
            exchanges += made[suite].get(case.id, [])
            response = suite.replies[case.id].response
            passages[case.id] += [*(case.context or ()), *((response and response.context) or ())]
    callers = {suite.component.id: suite.component for suite in suites}
    prompt = SitePrompt(exchanges, _source_of(callers.values(), site_map), passages)
    record = replace(
        record,
        components=[id for id in project.components if record.id in site_map.own(id)] or [*callers],
        evals=[job.key for suite in suites for job in suite.jobs],
    )
    mutants = mutants_of(exchanges, prompt, project.settings.mutation.seed)
    return ReachedSite(record, site_map, made, mutants, acting)


def _site_of(exchange: Exchange, component: Component, site_map: SiteMap) -> MutatedSite:
    """The innermost site that says what to ask: no shared client, and no runner of an agent."""
    top, source = site_map.fingerprint.tree.top, exchange.source
    sites = [site_map.sites[id] for id in source.sites if id in site_map.sites]
    has_agent = any(site.kind == "agent" for site in sites)
    own = [site for site in sites if not site.in_wrapper and not (has_agent and site.runs)]
    if has_agent and sites[-1].runs:  # nor whatever calls that runner
        own = [site for site in own if site.kind == "agent"] or own
    for site in (own or sites)[-1:]:
        function = site.function or site.variable or ""
        path = relative_name(site.path, top)
        return MutatedSite(id=site.id, path=path, line=site.line, function=function)
    for path, line, function in source.lines[:1]:
        return MutatedSite(id=f"{path}:{line}", path=path, line=line, function=function)
    # A prompt target, or a program that is watched through its base URL, has one site.
    target = component.target
    named = [target.prompt, component.source, *target.scripts] if target else []
    file = next((site_map.project.path(split_name(name)[0]) for name in named if name), None)
    path = relative_name(file, top) if file else component.id
    return MutatedSite(id=component.id, path=path, line=1 if file else 0)


def _code_of(component: Component, site_map: SiteMap) -> set[Path]:
    fingerprint = site_map.fingerprint
    files = fingerprint.files_of(component) | fingerprint.imports_of(component)
    return {file for file in files if is_code(file) and file.is_file()}


def _may_act(suite: Suite, site_map: SiteMap) -> bool:
    """Unless its code shows that it cannot."""
    if (target := suite.component.target) and target.prompt:
        return False
    if not (target and target.python):
        return True
    return not only_computes(
        _code_of(suite.component, site_map),
        site_map.scan.sites,
        target.python.rpartition(":")[2].split("."),
        stubs=parse_stubs(suite.stubs),
        tools={name for made in suite.exchanges.values() for x in made for name in x.request.tools},
    )


def _source_of(components: Iterable[Component], site_map: SiteMap) -> str:
    """Their code and their prompt files, but no data that they search."""
    files = set[Path]()
    for component in components:
        files |= _code_of(component, site_map)
        if component.target and component.target.prompt:
            files.add(site_map.project.path(component.target.prompt))
    return "\n".join(file.read_text("utf-8", "replace") for file in files if file.is_file())
