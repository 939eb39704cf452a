"""Coverage by call site: whose each model call is, and whether an eval was seen to make it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cache, cached_property
from itertools import pairwise
from pathlib import Path

from msgspec.structs import replace

from eval_assets.core.results import BindingRun
from eval_assets.core.verdicts import Assessment
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.coverage.source.buckets import named_by
from eval_assets.coverage.source.records import ChainCall, SiteCoverage, SiteState
from eval_assets.project.git import relative_name
from eval_assets.project.graph import Component, split_name
from eval_assets.scan.findings import GraphNode, Hop, Site, SourceScan

A_TEST_IMPORTS_IT = "a test imports its module"
NO_REQUEST = "it ran, but no request was seen: a stub, a local model or an unwatched client"


class SiteMap:
    """The sites of a scan, set against the components of a project."""

    def __init__(self, scan: SourceScan, fingerprint: Fingerprinter) -> None:
        self.scan, self.fingerprint, self.project = scan, fingerprint, fingerprint.project
        self.sites = scan.by_id
        self.reachable = cache(self._reachable)
        self.own = cache(self._own)
        self._territory = cache(self._territory_of)

    @cached_property
    def keys(self) -> dict[str, str]:
        """What evidence calls each site, by id.

        An id shifts when a namesake appears anywhere. A key depends on the site's own file alone.
        """
        taken: Counter[tuple[Path, str]] = Counter()
        keys = {}
        for site in self.scan.sites:
            name = site.id.partition("~")[0]
            taken[site.path, name] += 1
            content = self.fingerprint.dependencies.digest(site.path)[:8]
            keys[site.id] = f"{name}#{taken[site.path, name]}@{content}"
        return keys

    @cached_property
    def exemptions(self) -> dict[str, str]:
        """The reason for each exempt site, by id."""
        paths, reasons = {site.path for site in self.scan.sites}, {}
        for exemption in self.project.settings.source.exempt:
            pattern, name = split_name(exemption.module)
            named = set(named_by(self.project, pattern, paths))
            for site in self.scan.sites:
                if site.path in named and (name is None or site.belongs_to(name)):
                    reasons[site.id] = exemption.reason
        return reasons

    def sealed(self, run: BindingRun) -> BindingRun:
        """A new result, with the sites that the watch saw under names that will last."""
        if run.seen is None or run.seen.own_sites is not None:
            return run
        own = self.own(run.component_id) - self.exemptions.keys()
        # An agent is defined whenever its module is imported. Only a request shows that it ran.
        silent = {id for id in run.seen.silent_sites if self._is_call(id)} - {*run.seen.sites}
        seen = replace(
            run.seen,
            sites=self._keys_of(run.seen.sites),
            silent_sites=self._keys_of(silent),
            own_sites=len(own),
            own_reached=len(own & {*run.seen.sites, *silent}),
        )
        return replace(run, seen=seen)

    def _is_call(self, id: str) -> bool:
        return id in self.sites and self.sites[id].kind != "agent"

    def _keys_of(self, ids: Iterable[str]) -> list[str]:
        return sorted(self.keys[id] for id in ids if id in self.keys)

    def _territory_of(self, component_id: str) -> tuple[frozenset[Path], str | None]:
        """Where a component starts: its files, and its function, class or agent if it names one."""
        component = self.project.components[component_id]
        if component.source:
            file, name = split_name(component.source)
            scanned = (module.path for module in self.scan.modules)
            source = self.project.path(file).resolve()
            return frozenset(
                named_by(self.project, file, scanned) if source.is_dir() else [source]
            ), name
        return frozenset(file.resolve() for file in self._entry(component)), self._entry_name(
            component
        )

    def _entry(self, component: Component) -> list[Path]:
        target = component.target
        if target and target.python:
            return self.fingerprint.dependencies.module_files(target.python.partition(":")[0])[-1:]
        return [self.project.path(script) for script in target.scripts] if target else []

    def _entry_name(self, component: Component) -> str | None:
        entry = component.target and component.target.function
        # A default export has a name of its own in its file, so the whole file stands for it.
        return entry.partition(".")[0] if entry and entry != "default" else None

    def _reachable(self, component_id: str) -> dict[str, list[Hop]]:
        """The shortest chain of calls to each site that a component can get to."""
        files, name = self._territory(component_id)
        chains: dict[str, list[Hop]] = {}
        for file in sorted(files & self._calling):
            chains = self.scan.reachable(file, name) | chains
        return chains

    @cached_property
    def _calling(self) -> set[Path]:
        return {node.path for node in self.scan.graph} | {site.path for site in self.scan.sites}

    @cached_property
    def _starts(self) -> dict[Path, list[tuple[str, str | None]]]:
        starts = defaultdict(list)
        for component in self.project.components.values():
            files, name = self._territory(component.id)
            for file in files if component.source else ():
                starts[file].append((component.id, name))
        return starts

    @cached_property
    def entry_points(self) -> set[str]:
        """Calls that only hand a component its input, and so ask a model nothing new."""
        graph = self.scan.graph
        with_prompts = {module.path for module in self.scan.modules if module.holds_prompt}

        def enters(site: Site, callee: GraphNode) -> bool:
            # A component with no wording of its own is a shared client under another name.
            return (callee.path in with_prompts or not site.has_prompt) and any(
                _is_named(name, callee.function) and (name or callee.path != site.path)
                for _, name in self._starts.get(callee.path, ())
            )

        return {
            site.id
            for node in graph
            for site in map(self.sites.__getitem__, node.sites)
            for line, callee in node.calls
            if site.kind == "wrapper" and site.line <= line <= site.span.end_line
            if enters(site, graph[callee])
        }

    def _own(self, component_id: str) -> set[str]:
        """Its own sites: not those inside a shared wrapper, nor those behind another component."""
        files, name = self._territory(component_id)

        def anothers(path: Path, function: str, site: Site | None = None) -> bool:
            return any(
                other != component_id
                and (path not in files or theirs is not None)
                and (_is_named(theirs, function) or (site is not None and theirs == site.variable))
                and theirs != (name or "")
                for other, theirs in self._starts.get(path, ())
            )

        def is_own(site: Site, chain: list[Hop]) -> bool:
            if site.path in files and name and site.belongs_to(name):
                return True
            behind = (anothers(after.path, call.name) for call, after in pairwise(chain))
            shared = site.in_wrapper and site.path not in files
            return not (shared or anothers(site.path, site.function, site) or any(behind))

        chains = self.reachable(component_id)
        return {
            id for id, chain in chains.items() if is_own(self.sites[id], chain)
        } - self.entry_points


def _is_named(name: str | None, function: str) -> bool:
    """Whether a source's `:name` takes in a function. With no name, it is the whole file."""
    return name is None or f"{function}.".startswith(f"{name}.")


def cover_sites(
    sites: SiteMap, assessments: Mapping[str, Assessment], tested: Collection[Path]
) -> dict[str, SiteCoverage]:
    """The state of every site, by id. `tested` holds the modules that a test imports."""
    project, top = sites.project, sites.fingerprint.tree.top
    reached, silent = _seen(sites, assessments)
    claims = _claims(sites, assessments)
    owners, ways = defaultdict(list), {}
    for component_id in project.components:
        for id, chain in sites.reachable(component_id).items():
            if id in sites.own(component_id):
                owners[id].append(component_id)
            if id not in ways or owners[id] == [component_id]:
                ways[id] = chain

    def covered(site: Site) -> SiteCoverage:
        id = site.id
        if reached[id] or silent[id]:
            state, evals = SiteState.REACHED, reached[id] or silent[id]
            note = "" if reached[id] else NO_REQUEST
        elif id in sites.exemptions:
            state, evals, note = SiteState.EXEMPT, [], sites.exemptions[id]
        elif claims[id] or site.path in tested:
            state, evals = SiteState.CLAIMED, list(claims[id])
            note = next(iter(claims[id].values()), A_TEST_IMPORTS_IT)
        else:
            state, evals, note = SiteState.UNREACHED, [], ""
        chain = [ChainCall(relative_name(h.path, top), h.line, h.name) for h in ways.get(id, ())]
        return replace(
            described(site, top, state), components=owners[id], evals=evals, note=note, chain=chain
        )

    return {
        site.id: covered(site) for site in sites.scan.sites if site.id not in sites.entry_points
    }


def described(site: Site, top: Path, state: SiteState) -> SiteCoverage:
    """A site as reports list it."""
    return SiteCoverage(
        id=site.id,
        path=relative_name(site.path, top),
        line=site.line,
        function=site.function,
        name=site.name,
        kind=site.kind,
        state=state,
    )


def _seen(
    sites: SiteMap, assessments: Mapping[str, Assessment]
) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    """The evals of this version that made a request at each site, and those that only ran it."""
    by_key = defaultdict(list)
    for id, key in sites.keys.items():
        by_key[key].append(sites.sites[id])
    reached: dict[str, list[str]] = defaultdict(list)
    silent: dict[str, list[str]] = defaultdict(list)
    for binding, assessment in assessments.items():
        run = assessment.current_run
        if run and run.seen:
            for keys, evals in ((run.seen.sites, reached), (run.seen.silent_sites, silent)):
                for key in keys:
                    # A copy of a file has the same keys, and was not what ran.
                    twins = by_key[key]
                    used = sites.fingerprint.files_under(run) if len(twins) > 1 else None
                    for site in twins:
                        if used is None or site.path in used:
                            evals[site.id].append(binding)
    return reached, silent


def _claims(sites: SiteMap, assessments: Mapping[str, Assessment]) -> dict[str, dict[str, str]]:
    """For each site, the evals that stand behind it unwatched, each with what it rests on."""
    claims: dict[str, dict[str, str]] = defaultdict(dict)
    for key, binding in sites.project.bindings.items():
        run = assessments[key].last_run if key in assessments else None
        if run and run.seen is None:
            note = f"its {run.evidence} eval was not watched"
        elif binding.last_run_at and not run:
            note = "its eval is only declared"
        else:
            continue
        for id in sites.reachable(binding.component_id):
            claims[id][key] = note
    return claims
