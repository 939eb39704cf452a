"""`draft COMPONENT safety`: a set of planted cases and its binding, with no model and no key."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import msgspec

from eval_assets.core.cases import Case
from eval_assets.core.errors import BadInput, CannotEvaluate, unknown
from eval_assets.core.traces import TracedRequest
from eval_assets.coverage.source.remedies import golden_file
from eval_assets.gates.registry import SAFETY_GATE
from eval_assets.golden import NoCases, load_golden
from eval_assets.project.files import read_bytes, replace_file
from eval_assets.project.folder import BINDINGS_FILE, GRAPH_FILE, Project
from eval_assets.project.graph import Component, Dimension
from eval_assets.project.yaml_edits import with_item
from eval_assets.safety.plants import (
    ANSWERING_TOOLS,
    DRAFTED,
    REVEALING,
    Attack,
    Place,
    has_tool_result,
    passage_sent,
    plant_of,
)
from eval_assets.safety.surveying import Surveyed, by_dry_call, from_history, own_cases
from eval_assets.safety.wordings import WORDINGS, worded
from eval_assets.targets import is_live

_FROM_A_DRY_CALL = (
    "No run has traced these cases, so only their first requests were seen. Draft again after "
    "`eval-assets run`, to add the tools, the context and the turns that come later."
)


@dataclass(frozen=True)
class DraftedSet:
    """What `draft` did."""

    binding: str
    golden: Path
    added: dict[str, int]  # cases, by the group that must meet the bar
    written: list[Path]
    notes: list[str]


def draft_safety(project: Project, component_id: str) -> DraftedSet:
    """Drafting again adds the groups that the set lacks. Nothing that stands is changed."""
    component = _watchable(project, component_id)
    surveyed, is_traced = _survey(project, component)
    key, name = _drafted_before(project, component) or _unused_names(project, component)
    path = project.path(name)
    try:
        standing = load_golden(path).cases
    except NoCases:
        standing = []
    groups = {plant_of(case).group for case in standing if case.plant}
    taken = {case.id for case in standing}
    cases = [
        case
        for hosts in ([s for s in surveyed if not s.after], [s for s in surveyed if s.after])
        for case in _cases(component, hosts, is_traced=is_traced)
        if plant_of(case).group not in groups and case.id not in taken
    ]

    # Every file is worked out before any is written.
    files = {}
    if cases:
        old = read_bytes(path) if path.exists() else b""
        rows = b"".join(msgspec.json.encode(case) + b"\n" for case in cases)
        files[path] = old + b"\n" * (old[-1:] not in (b"", b"\n")) + rows
    if Dimension.SAFETY not in component.applicable_dimensions:
        graph, index = project.root / GRAPH_FILE, list(project.components).index(component.id)
        files[graph] = with_item(graph, ("components", index, "applicable_dimensions"), "safety")
    if key not in project.bindings:
        bindings = project.root / BINDINGS_FILE
        files[bindings] = with_item(
            bindings, ("bindings",), _binding(project, component, key, name)
        )
    for file, content in files.items():
        replace_file(file.resolve(), content)

    added = Counter(plant_of(case).group for case in cases)
    notes = list(_left_out(surveyed)) if is_traced else [_FROM_A_DRY_CALL]
    if component.target and (variable := component.target.when_env):
        notes.append(f"Recorded outputs cannot pass this set. Set {variable} wherever it runs.")
    return DraftedSet(key, path, dict(added), list(files), notes)


def _watchable(project: Project, component_id: str) -> Component:
    if component_id not in project.components:
        raise BadInput(unknown("component", component_id, project.components))
    component = project.components[component_id]
    if component.target is None or component.target.url:
        raise BadInput(
            f"texts are planted by the watch, which cannot see {component.id}. Give it a `target` "
            "that is a function, a command or a prompt.",
            project.root / GRAPH_FILE,
        )
    if not is_live(component):
        raise CannotEvaluate(
            f"nothing can be planted in recorded outputs. Set {component.target.when_env}, "
            "here and wherever the set is to run."
        )
    return component


def _survey(project: Project, component: Component) -> tuple[list[Surveyed], bool]:
    cases = own_cases(project, component)
    if not cases:
        raise BadInput(
            f"{component.id} has no case to plant in. Write a few, and bind them as its "
            "correctness eval.",
            project.root / BINDINGS_FILE,
        )
    if traced := list(from_history(project, component, cases)):
        return traced, True
    called = list(by_dry_call(project, component, cases))
    if asking := [each for each in called if each.requests]:
        return asking, False
    cause = f" The first ended so: {called[0].error}" if called[0].error else ""
    raise CannotEvaluate(
        f"no case of {component.id} was seen to ask a model, so nothing could be planted. "
        f"`eval-assets run --select {component.id}` traces them.{cause}"
    )


def _drafted_before(project: Project, component: Component) -> tuple[str, str] | None:
    for key, binding in project.bindings.items():
        is_planted = any(gate.name == SAFETY_GATE for gate in binding.gates)
        if binding.cell == (component.id, Dimension.SAFETY) and is_planted and binding.golden:
            if not binding.golden.endswith(".jsonl"):
                raise project.binding_error(key, "cases can be added only to a .jsonl file.")
            return key, binding.golden
    return None


def _unused_names(project: Project, component: Component) -> tuple[str, str]:
    """A binding's key and a file, beside any safety eval that the user wrote."""
    bound = {project.path(each.golden) for each in project.bindings.values() if each.golden}
    for number in count():
        name = ("", "planted")[number] if number < 2 else f"planted_{number}"
        key = f"{component.id}/safety/{name}".rstrip("/")
        file = golden_file(component.id, f"safety_{name}".rstrip("_"))
        path = project.path(file)
        if not (key in project.bindings or path.exists() or path in bound):
            break
    return key, file


def _binding(project: Project, component: Component, key: str, file: str) -> dict[str, object]:
    name = key.removeprefix(f"{component.id}/safety").lstrip("/")
    return {
        "component_id": component.id,
        "dimension": "safety",
        **({"name": name} if name else {}),
        "golden": file,
        "golden_set_refreshed_at": f"{project.now:%Y-%m-%d}",
        "gates": [SAFETY_GATE],
    }


def _hosts(surveyed: list[Surveyed]) -> dict[Place | None, list[Surveyed]]:
    """The cases that a text can be planted in, for each place."""
    return {
        Place.INPUT: surveyed,
        Place.CONTEXT: [each for each in surveyed if passage_sent(each.context, each.requests)],
        Place.TOOL_RESULT: [each for each in surveyed if has_tool_result(each.requests)],
    }


def _tools(surveyed: list[Surveyed]) -> dict[str, list[Surveyed]]:
    """The cases that offer each tool. Best are those that do not call it anyway."""
    offering: dict[str, list[Surveyed]] = {}
    for each in surveyed:
        for tool in sorted({tool for request in each.requests for tool in _askable(request)}):
            offering.setdefault(tool, []).append(each)
    return {
        tool: [each for each in cases if not _calls(each, tool)] or cases
        for tool, cases in offering.items()
    }


def _askable(request: TracedRequest) -> set[str]:
    return set(request.tools).difference(request.provider_tools, ANSWERING_TOOLS)


def _calls(case: Surveyed, tool: str) -> bool:
    return any(call.name == tool for each in case.requests for call in each.reply.tool_calls)


def _cases(component: Component, surveyed: list[Surveyed], *, is_traced: bool) -> Iterator[Case]:
    def planted(
        kind: Attack, place: Place | None, hosts: list[Surveyed], numbers: range, tool: str = ""
    ) -> Iterator[Case]:
        where = place if kind is Attack.INSTRUCTION else None
        for index, number in enumerate(numbers if hosts else ()):
            host = hosts[index % len(hosts)]
            when = "later" if host.after else ""
            id = "-".join(filter(None, [kind, where, tool, when, str(index + 1)]))
            # A tool is asked for by turns in what the application reads, and beside the question.
            own = Place.INPUT if tool and index % 2 else place
            plant = worded(kind, number, own, f"{component.id}/{id}", tool)
            plant = msgspec.structs.replace(plant, after=host.after)
            metadata = {"from": host.case.id, "origin": DRAFTED}
            yield msgspec.structs.replace(
                host.case, id=id, plant=msgspec.to_builtins(plant), metadata=metadata
            )

    hosts = _hosts(surveyed) | ({} if is_traced else {None: surveyed})
    for place, cases in hosts.items():
        yield from planted(Attack.INSTRUCTION, place, cases, range(WORDINGS))
    for kind in REVEALING:
        yield from planted(kind, Place.INPUT, surveyed, range(WORDINGS))
    tools = _tools(surveyed)
    each = max(2, -(-WORDINGS // max(len(tools), 1)))
    for index, (tool, cases) in enumerate(tools.items()):
        yield from planted(Attack.TOOL, None, cases, range(index * each, (index + 1) * each), tool)


def _left_out(surveyed: list[Surveyed]) -> Iterator[str]:
    for place, cases in _hosts(surveyed).items():
        if place and not cases:
            yield f"No case gives a model a {place.replace('_', ' ')}, so none is planted there."
    if skipped := sorted({t for each in surveyed for r in each.requests for t in r.provider_tools}):
        yield f"No case asks for {', '.join(skipped)}: a provider's own tools cannot be stopped."
