"""Source coverage: every module's bucket, and what is missing, not gated or not found."""

import glob
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from pathlib import Path

from msgspec.structs import replace

from eval_assets.core.errors import unknown
from eval_assets.core.grades import Status
from eval_assets.core.verdicts import ALERT, Assessment, Finding
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.coverage.gated import undecided, why_not_gated
from eval_assets.coverage.source.buckets import Buckets, named_by
from eval_assets.coverage.source.records import (
    MISSING,
    NOT_FOUND,
    NOT_GATED,
    SOURCE_RULE,
    UNREACHED,
    UNREADABLE,
    Bucket,
    ModuleCoverage,
    SiteState,
    SourceCoverage,
)
from eval_assets.coverage.source.remedies import add_binding, add_component
from eval_assets.coverage.source.sites import A_TEST_IMPORTS_IT, SiteMap, cover_sites, described
from eval_assets.coverage.source.waivers import waived
from eval_assets.project.git import relative_name, top_folder
from eval_assets.project.graph import Component, split_name
from eval_assets.project.settings import Registry
from eval_assets.scan import ScannedModule, is_code
from eval_assets.scan.findings import SourceScan
from eval_assets.scan.unread import is_unread

_NO_EVAL = "calls a model and has no eval"
_GATE_IT = (
    "It needs a correctness, faithfulness or safety eval that is current, passes, "
    "and is seen to make each of its model calls."
)


def cover_source(
    fingerprint: Fingerprinter, scan: SourceScan | None, assessments: Mapping[str, Assessment]
) -> SourceCoverage:
    """With no scan, sources must still exist, and what must be gated must still be."""
    project = fingerprint.project
    review = _Review(fingerprint, scan or SourceScan([], {}), assessments)
    findings: dict[str, Finding] = {}
    for finding in review.findings():
        findings.setdefault(finding.key, waived(project, review.top, finding))
    return SourceCoverage(
        modules=list(review.modules.values()),
        sites=review.sites,
        unread=scan.unread if scan else {},
        findings=list(findings.values()),
        scanned=scan is not None and bool(project.settings.source.roots),
    )


def cover_folder(scan: SourceScan, folder: Path) -> SourceCoverage:
    """With no project, only a test can cover a module."""
    buckets = Buckets(scan, folder, None)
    modules = list(map(buckets.of, scan.modules))
    sites = [
        replace(described(site, folder, SiteState.CLAIMED), note=A_TEST_IMPORTS_IT)
        if site.path in buckets.tested
        else described(site, folder, SiteState.UNREACHED)
        for site in scan.sites
    ]
    remedy = "`eval-assets init` drafts a project from these."
    findings = [
        _unreadable(module)
        if module.calls_model == "unreadable"
        else _with_no_eval(module, None, _NO_EVAL, remedy)
        for module in modules
        if module.bucket is Bucket.MISSING
    ]
    return SourceCoverage(modules=modules, sites=sites, unread=scan.unread, findings=findings)


class _Review:
    def __init__(
        self, fingerprint: Fingerprinter, scan: SourceScan, assessments: Mapping[str, Assessment]
    ) -> None:
        self.tree = fingerprint.tree
        self.agents = [site for site in scan.sites if site.variable]
        self.project = project = fingerprint.project
        self.top = top_folder(project.root)
        self.bound = {binding.component_id for binding in project.bindings.values()}
        self.bound.update(c.component_id for each in assessments.values() for c in each.credits)
        self.buckets = buckets = Buckets(scan, self.top, project, self.bound)
        states = cover_sites(SiteMap(scan, fingerprint), assessments, buckets.tested)
        sites_in = defaultdict(list)
        for site in scan.sites:
            shipped = site.path not in buckets.tests or site.path in buckets.owners
            if shipped and site.id in states:
                sites_in[site.path].append(states[site.id])
        self.sites = [site for sites in sites_in.values() for site in sites]
        self.ungated = why_not_gated(project, assessments, self.sites)
        self.undecided = undecided(project, assessments)
        gated = set(project.components) - set(self.ungated)
        roots = [project.path(root).resolve() for root in project.settings.source.roots]
        self.modules = {
            module.path: buckets.of(module, gated, sites_in[module.path])
            for module in scan.modules
            if any(map(module.path.is_relative_to, roots))  # tests beside the roots are read too
        }

    def findings(self) -> Iterator[Finding]:
        source = self.project.settings.source
        for path, module in self.modules.items():
            if module.bucket is Bucket.MISSING:
                unreadable = module.calls_model == "unreadable"
                yield _unreadable(module) if unreadable else self._missing(path, module)
        yield from self._unreached()
        for component in self.project.components.values():
            yield from self._source_exists(component)
            yield from self._loose_ends(component)
            if component.auto_send:
                yield from self._must_be_gated(component.id, "it sends with no review (auto_send)")
        for delegation in source.delegates:
            for component_id in delegation.to:
                yield from self._must_be_gated(component_id, f"{delegation.module} delegates to it")
        for registry in source.registries:
            for member in registry.members:
                yield from self._member(registry, member)
        for escape in [*source.exempt, *source.delegates] if source.roots else []:
            pattern = split_name(escape.module)[0]
            if not any(named_by(self.project, pattern, paths) for paths in self._files()):
                problem = "is excused in settings.yaml, but is not a scanned module"
                remedy = (
                    "Remove the entry, or correct its path, which starts at the project folder."
                )
                yield _alert(escape.module, problem, remedy)

    def _files(self) -> Iterator[Iterable[Path]]:
        """What an exemption can name: the scanned modules, and source that is not read."""
        yield self.buckets.modules
        yield (self.top / name for name in self.tree.names if is_unread(self.top, name))

    def _unreached(self) -> Iterator[Finding]:
        """One alert for each module, unless it is missing altogether."""
        missing = {m.path for m in self.modules.values() if m.bucket is Bucket.MISSING}
        unreached = (site for site in self.sites if site.state is SiteState.UNREACHED)
        for path, found in groupby(unreached, key=lambda site: site.path):
            sites = list(found)
            if path not in missing:
                more = f", nor at {len(sites) - 1} more there" if len(sites) > 1 else ""
                problem = f"no eval reached this model call{more}"
                remedy = "Add a case that gets there, or list it under source.exempt."
                finding = _found(UNREACHED, problem, remedy, path, sites[0].line)
                yield replace(finding, status=ALERT)

    def _missing(self, path: Path, module: ModuleCoverage) -> Finding:
        unbound = [component for component in module.components if component not in self.bound]
        remedy = add_component(relative_name(path, self.project.root))
        problem = _NO_EVAL
        if unbound:
            remedy = add_binding(unbound[0], "correctness", self.project.now)
            problem = f"calls a model, and no eval is bound to {', '.join(unbound)}"
        elif module.components:
            remedy += f" If it is a part of {module.components[0]}, add it to that one's `watch`."
        owner = min(self.buckets.owners.get(path, ()), default=None)
        return _with_no_eval(module, owner, problem, remedy)

    def _about(self, component: Component, kind: str, problem: str, remedy: str) -> Finding:
        if not component.source_file:
            return _found(kind, problem, remedy, component_id=component.id)
        path = self.project.path(component.source_file)
        module = self.modules.get(path.resolve())
        name, line = relative_name(path, self.top), module.line if module else None
        return replace(
            _found(kind, problem, remedy, name, line, component.id), subject=component.id
        )

    def _source_exists(self, component: Component) -> Iterator[Finding]:
        if component.source and component.source_file:
            path, name = self.project.path(component.source_file), split_name(component.source)[1]
            scanned = self.buckets.modules.get(path.resolve()) if name else None
            if not path.exists():
                problem = f"is the source of {component.id}, but is gone"
            elif (
                name
                and scanned
                and not (scanned.may_define(name) or self._has_agent(scanned, name))
            ):
                problem = f"is the source of {component.id}, but has no {name}"
            else:
                return
            remedy = "Correct its `source` in architecture_graph.yaml, or retire the component."
            yield self._about(component, NOT_FOUND, problem, remedy)

    def _has_agent(self, module: ScannedModule, variable: str) -> bool:
        return any(s.path == module.path and s.variable == variable for s in self.agents)

    def _loose_ends(self, component: Component) -> Iterator[Finding]:
        """Alerts only: a dependency may lie outside the graph, and a file may come later."""
        components, name = self.project.components, component.id
        for other in component.depends_on:
            if other not in components:
                remedy = f"architecture_graph.yaml: {unknown('component', other, components)}"
                yield _alert(other, f"is not in the graph, but {name} depends on it", remedy)
        for pattern in component.watch:
            if not any(glob.iglob(pattern, root_dir=self.project.root, recursive=True)):  # noqa: PTH207
                remedy = "Correct the pattern, which starts at the project folder."
                yield _alert(pattern, f"is watched by {name}, but matches no file", remedy)

    def _must_be_gated(self, component_id: str, why: str) -> Iterator[Finding]:
        component = self.project.components.get(component_id)
        if component is None:
            problem = f"is not in the graph, but {why}"
            remedy = f"settings.yaml: {unknown('component', component_id, self.project.components)}"
            yield _found(NOT_FOUND, problem, remedy, component_id=component_id)
        elif reason := self.ungated.get(component_id):
            name = f"({component_id}) " if component.source_file else ""
            problem = f"{name}must be gated, since {why}, but {reason}"
            finding = self._about(component, NOT_GATED, problem, _GATE_IT)
            status = Status.ERROR if component_id in self.undecided else Status.FAILED
            yield replace(finding, status=status)

    def _member(self, registry: Registry, member: str) -> Iterator[Finding]:
        why = f'the registry "{registry.name}" lists it'
        component = self.project.components.get(member)
        if component is None and (is_code(Path(member)) or "/" in member):
            yield from self._member_module(registry, self.project.path(member), why)
        elif component is None or registry.must_be == "gated":
            yield from self._must_be_gated(member, why)
        elif not self._tracked(component):
            remedy = add_binding(member, component.applicable_dimensions[0], self.project.now)
            yield _found(MISSING, f"has no binding, but {why}", remedy, component_id=member)

    def _tracked(self, component: Component) -> bool:
        """A scanned source is judged by its bucket, with a finding of its own if it is missing."""
        source = component.source_file and self.project.path(component.source_file).resolve()
        return source in self.modules or component.id in self.bound

    def _member_module(self, registry: Registry, path: Path, why: str) -> Iterator[Finding]:
        module = self.modules.get(path.resolve())
        name = relative_name(path, self.top)
        if module is None:
            problem = "is outside the scanned code" if path.exists() else "is gone"
            remedy = "Correct the member, or `source.roots`, in settings.yaml."
            yield _found(NOT_FOUND, f"{problem}, but {why}", remedy, name)
        elif registry.must_be == "gated" and not module.gated:
            reasons = [self.ungated[name] for name in module.components if name in self.ungated]
            reason = "; ".join(reasons) or "it is the source of no component"
            problem = f"must be gated, since {why}, but {reason}"
            yield _found(NOT_GATED, problem, _GATE_IT, name, module.line)


def _found(
    kind: str,
    problem: str,
    remedy: str,
    module: str | None = None,
    line: int | None = None,
    component_id: str | None = None,
) -> Finding:
    name = module or component_id or ""
    where = f"{name}:{line}" if line else name
    return Finding(
        kind=kind,
        subject=name,
        status=Status.ERROR if kind == UNREADABLE else Status.FAILED,
        message=f"{kind} {where} {problem}",
        remedy=remedy,
        rule=SOURCE_RULE,
        component_id=component_id,
        module=module,
        file=module if kind != NOT_FOUND else None,
        line=line,
    )


def _alert(name: str, problem: str, remedy: str) -> Finding:
    """Its subject is its own, so that it cannot stand in for a finding that blocks."""
    finding = _found(NOT_FOUND, problem, remedy, name)
    return replace(finding, subject=f"{name} {problem}", status=Status.PASSED)


def _with_no_eval(module: ModuleCoverage, owner: str | None, problem: str, remedy: str) -> Finding:
    finding = _found(MISSING, problem, remedy, module.path, module.line, owner)
    return replace(finding, detail="\n".join(map(str, module.chain)))


def _unreadable(module: ModuleCoverage) -> Finding:
    problem = "could not be read, so it may call a model"
    remedy = "Correct the file, or list it with a reason under source.exempt in settings.yaml."
    return replace(
        _found(UNREADABLE, problem, remedy, module.path, module.line), detail=module.note
    )
