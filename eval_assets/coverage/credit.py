"""Credit from one eval to the agents that it was seen to exercise, and to the tools that it checks.

A result keeps places in the code and the names of tools. They are matched with components at each
audit, so a component that is added to the graph, renamed or pointed elsewhere needs no new run.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from eval_assets.core.results import BindingRun
from eval_assets.core.seen import AskedAt
from eval_assets.core.verdicts import Assessment, Credit
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.project.git import relative_name
from eval_assets.project.graph import Component, Dimension, Kind, split_name

if TYPE_CHECKING:
    from eval_assets.scan import Site

_OF_USAGE = (Dimension.LATENCY, Dimension.COST)  # their evals read no answer


class Creditor:
    """Sets what results exercised against the components of a project."""

    def __init__(self, fingerprint: Fingerprinter) -> None:
        self._fingerprint, self._project = fingerprint, fingerprint.project
        self._files = cache(self._source_files)

    def sealed(self, run: BindingRun, sites: Mapping[str, "Site"]) -> BindingRun:
        """A new result, with its places. Its version takes in what their components watch."""
        if (seen := run.seen) is None or seen.own_sites is not None:
            return run
        places = {
            AskedAt(
                path=relative_name(site.path, self._project.root),
                content=self._content(site.path),
                function=site.function,
                variable=site.variable,
                passed=site.id not in run.exercised.failing_sites,
            ): None
            for site in (sites[id] for id in seen.sites if id in sites)
            if not site.in_wrapper  # it only passes on the prompts of others
            if site.id not in run.exercised.unread_sites or run.dimension in _OF_USAGE
        }
        exercised = replace(run.exercised, places=list(places), failing_sites=[], unread_sites=[])
        run = replace(run, exercised=exercised)
        credited = (self._project.components[id] for id in self._agents(run, is_current=False))
        files = [file for each in credited for file in self._fingerprint.watched_by(each)]
        watched = [relative_name(file, self._fingerprint.tree.top) for file in files]
        return replace(run, seen=replace(seen, files=[*seen.files, *watched]))

    def assessed(self, assessment: Assessment) -> Assessment:
        """With the credit that its last run gives."""
        if (run := assessment.last_run) is None:
            return assessment
        passed = self._agents(run, is_current=not assessment.changed)
        checked = run.exercised.checked_tools
        for name, id in self._tools(run, checked, passed).items():
            passed[id] = passed.get(id, False) or checked[name]
        called = self._tools(run, run.exercised.called_tools, passed).values()
        return replace(
            assessment,
            credits=[Credit(id, passed[id]) for id in sorted(passed)],
            tools_on_the_way=sorted(set(called) - set(passed)),
        )

    def _agents(self, run: BindingRun, *, is_current: bool) -> dict[str, bool]:
        """The components in whose own source a model was asked, and whether such a case passed."""
        passed: dict[str, bool] = {}
        for place in run.exercised.places:
            for file in self._files_at(place, run, is_current=is_current):
                for component in self._askers_in.get(file, ()):
                    if component.id != run.component_id and _holds(component, place):
                        passed[component.id] = passed.get(component.id, False) or place.passed
        return passed

    def _files_at(self, place: AskedAt, run: BindingRun, *, is_current: bool) -> list[Path]:
        """Its file, wherever that has moved. A copy that the eval does not use is not it."""
        file = self._project.path(place.path)
        if file in self._askers_in and (not is_current or self._content(file) == place.content):
            return [file]
        alike = self._by_content.get(place.content, [])
        if not alike or self._fingerprint.tree.has(file):
            return []
        return [other for other in alike if other in self._fingerprint.files_under(run)]

    def _tools(
        self, run: BindingRun, names: Iterable[str], agents: Iterable[str]
    ) -> dict[str, str]:
        """The component that each name stands for. Its code must be part of what was tested."""
        named = {name: self._tools_named[name] for name in names if name in self._tools_named}
        tested = self._fingerprint.files_under(run) if named else set()
        users = (self._project.components[id] for id in [run.component_id, *agents])
        declared = {id for user in users for id in user.depends_on}
        found = {}
        for name, namesakes in named.items():
            tools = [
                t.id for t in namesakes if not t.source or not tested.isdisjoint(self._files(t.id))
            ]
            if len(tools) > 1:
                tools = [id for id in tools if id in declared]
            if len(tools) == 1 and tools[0] != run.component_id:
                found[name] = tools[0]
        return found

    @cached_property
    def _tools_named(self) -> dict[str, list[Component]]:
        tools = defaultdict(list)
        for component in self._project.components.values():
            for name in component.tool_names:
                tools[name].append(component)
        return tools

    @cached_property
    def _askers_in(self) -> dict[Path, list[Component]]:
        """A tool that asks a model is still a tool, which only a check of its call can cover."""
        askers = defaultdict(list)
        for component in self._project.components.values():
            for file in self._files(component.id) if component.kind is not Kind.TOOL else ():
                askers[file].append(component)
        return askers

    @cached_property
    def _by_content(self) -> dict[str, list[Path]]:
        files = defaultdict(list)
        for file in self._askers_in:
            files[self._content(file)].append(file)
        return files

    def _source_files(self, component_id: str) -> list[Path]:
        component = self._project.components[component_id]
        if not component.source_file:
            return []
        source = self._project.path(component.source_file)
        if source.is_file():
            return [source]
        return [file for file in self._fingerprint.files_of(component) if source in file.parents]

    def _content(self, file: Path) -> str:
        return self._fingerprint.dependencies.digest(file)[:8]


def _holds(component: Component, place: AskedAt) -> bool:
    name = split_name(component.source or "")[1]
    return name in (None, place.variable) or f"{place.function}.".startswith(f"{name}.")


def with_credit(
    fingerprint: Fingerprinter, assessments: Mapping[str, Assessment]
) -> dict[str, Assessment]:
    """Each assessment with the components that its eval gives credit to."""
    creditor = Creditor(fingerprint)
    return {key: creditor.assessed(each) for key, each in assessments.items()}
