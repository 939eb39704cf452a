"""Putting each scanned module in its bucket, wrappers and entry points included."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TypeVar

from eval_assets.coverage.source.records import (
    Bucket,
    ChainCall,
    ModuleCoverage,
    SiteCoverage,
    SiteState,
)
from eval_assets.coverage.source.wrappers import is_a_feature
from eval_assets.project.folder import Project
from eval_assets.project.git import relative_name
from eval_assets.project.settings import Exemption
from eval_assets.scan.findings import ScannedModule, SourceScan

Modules = Mapping[Path, ScannedModule]
Components = Mapping[Path, set[str]]


def under_components(modules: Modules, sources: Components) -> dict[Path, set[str]]:
    """The modules that components call on their way to a model, each with those components."""
    found: dict[Path, set[str]] = defaultdict(set)
    queue = list(sources.items())
    for path, components in queue:
        for callee in modules[path].calls if path in modules else ():
            if callee not in sources and not components <= found[callee]:
                found[callee] |= components
                queue.append((callee, components))
    return dict(found)


def above_components(
    modules: Modules, sources: Components, excused: Collection[Path]
) -> dict[Path, set[str]]:
    """The modules whose every way to a model goes through a component, with those components.

    One that calls a shared wrapper itself is asking a model something new, so it is not here.
    An entry point may also call modules that are `excused`.
    """
    found: dict[Path, set[str]] = {
        path: set()
        for path, module in modules.items()
        if module.calls_model == "indirect" and path not in sources
    }
    callers = defaultdict(list)
    for path in found:
        for callee in modules[path].calls:
            callers[callee].append(path)

    reached = list(sources.items())
    for path, components in reached:
        for caller in callers[path]:
            if not components <= found[caller]:
                found[caller] |= components
                reached.append((caller, components))

    found = {path: components for path, components in found.items() if components}
    leaks = [path for path in callers if path not in found and path not in sources]
    for path in leaks:
        if path not in excused:
            leaks += [caller for caller in callers[path] if found.pop(caller, None)]
    return found


Escape = TypeVar("Escape", bound=Exemption)


class Buckets:
    """With no project, nothing is declared, and only a test can cover a module."""

    def __init__(
        self, scan: SourceScan, top: Path, project: Project | None, bound: Set[str] = frozenset()
    ) -> None:
        """`bound` holds the components that have a binding, or credit from another's eval."""
        self._top, self._project = top, project
        self.modules = {module.path: module for module in scan.modules}
        self.owners = _owners(project, self.modules) if project else {}
        source = project.settings.source if project else None
        self.delegations = _declared(project, source.delegates if source else [], self.modules)
        self.exemptions = _declared(project, source.exempt if source else [], self.modules)
        self.tests = _tests(self.modules, project)
        self.tested = {
            path
            for test in self.tests
            if self.modules[test].is_test
            for path in self.modules[test].imports
        }

        self._sources = {path: ids & bound for path, ids in self.owners.items() if ids & bound}
        self._under = under_components(self.modules, self._sources)
        handed_on = {path: set(found.to) for path, found in self.delegations.items()}
        excused = {*self.exemptions, *self.tested} - set(self._under)
        self._above = above_components(self.modules, handed_on | self._sources, excused)
        # For a module that is missing only because a component on its path has no binding.
        self._on_path = under_components(self.modules, self.owners)
        self._on_path |= above_components(self.modules, self.owners, ())

    def of(
        self, module: ScannedModule, gated: Collection[str] = (), sites: Sequence[SiteCoverage] = ()
    ) -> ModuleCoverage:
        """`gated` holds the components that are, and `sites` the module's own call sites."""
        bucket, components, note = self._placed(module)
        proven = all(site.state in (SiteState.REACHED, SiteState.EXEMPT) for site in sites)
        if bucket is Bucket.MISSING and sites and proven:
            bucket, note = Bucket.COVERED, "each of its calls is reached or exempt"
        declared = module.path in self.owners or bucket is Bucket.DELEGATES
        counted = self.owners.get(module.path, components)
        return ModuleCoverage(
            path=relative_name(module.path, self._top),
            calls_model=module.calls_model,
            bucket=bucket,
            gated=(declared or bucket is Bucket.COVERED)
            and bool(counted)
            and all(component in gated for component in counted),
            line=module.line,
            chain=[
                ChainCall(relative_name(h.path, self._top), h.line, h.name) for h in module.chain
            ],
            components=sorted(components),
            note=note,
        )

    def _serves_components(self, path: Path) -> bool:
        """A module with a prompt of its own is part of a component only if that one watches it."""
        if self._project is None or not is_a_feature(self.modules[path]):
            return True
        callers = (self._project.components[name] for name in self._under[path])
        return any(named_by(self._project, watched, [path]) for c in callers for watched in c.watch)

    def _placed(self, module: ScannedModule) -> tuple[Bucket, Iterable[str], str]:
        path = module.path
        owners = self.owners.get(path, set())
        if delegation := self.delegations.get(path):
            return Bucket.DELEGATES, delegation.to, delegation.reason
        if exemption := self.exemptions.get(path):
            return Bucket.EXEMPT, owners, exemption.reason
        if module.calls_model == "unreadable":
            return Bucket.MISSING, owners, module.error or ""
        if module.calls_model in ("none", "defines"):
            return Bucket.NO_LLM, owners, ""
        if path in self._sources:
            return Bucket.COVERED, owners, ""
        if not owners and path in self._under and self._serves_components(path):
            return Bucket.COVERED, self._under[path], "passes their calls on"
        if not owners and path in self._above:
            return Bucket.COVERED, self._above[path], "passes calls to them"
        if path in self.tests:
            return Bucket.COVERED, owners, "test code"
        if path in self.tested:
            return Bucket.COVERED, owners, "a test imports it"
        return Bucket.MISSING, owners or self._on_path.get(path, set()), ""


def named_by(project: Project, pattern: str, paths: Iterable[Path]) -> list[Path]:
    """The paths that a file, a folder or a pattern in the project's settings stands for."""
    if not set(pattern) & set("*?"):
        named = project.path(pattern).resolve()
        return [path for path in paths if path.is_relative_to(named)]
    literal = str(project.path(pattern)).replace("[", "[[]")
    spellings = {literal, literal.replace("/**/", "/")}
    return [path for path in paths if any(fnmatchcase(str(path), one) for one in spellings)]


def _declared(
    project: Project | None, escapes: Sequence[Escape], paths: Collection[Path]
) -> dict[Path, Escape]:
    return {
        path: escape
        for escape in reversed(escapes)
        if project
        for path in named_by(project, escape.module, paths)
    }


def _owners(project: Project, paths: Collection[Path]) -> dict[Path, set[str]]:
    owners = defaultdict(set)
    for component in project.components.values():
        if component.source_file:
            source = project.path(component.source_file).resolve()
            inside = (
                named_by(project, component.source_file, paths) if source.is_dir() else [source]
            )
            for path in inside:
                owners[path].add(component.id)
    return dict(owners)


def _tests(modules: Mapping[Path, ScannedModule], project: Project | None) -> set[Path]:
    """Tests, and the project's own adapters. What the application imports is never one."""
    tests = {path for path, module in modules.items() if module.is_test}
    if project:
        roots = [project.path(root).resolve() for root in project.settings.source.roots]
        if not any(root.is_relative_to(project.root) for root in roots):
            tests.update(path for path in modules if path.is_relative_to(project.root))
    application = [path for path in modules if path not in tests]
    for path in application:
        imported = tests.intersection(modules[path].imports)
        tests -= imported
        application += imported
    return tests
