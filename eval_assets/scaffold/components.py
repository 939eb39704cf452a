"""A first draft of the graph's components, from what the scan found."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from eval_assets.coverage.source.buckets import under_components
from eval_assets.coverage.source.remedies import slug
from eval_assets.coverage.source.wrappers import is_a_feature, works_like_a_client
from eval_assets.project.graph import Dimension, Kind
from eval_assets.scan import ScannedFunction, ScannedModule, Site, SourceScan
from eval_assets.scan.prompts import module_name, named_like_a_client, words_of

Modules = Mapping[Path, ScannedModule]
Sites = Mapping[Path, list[Site]]

_KIND_BY_WORD = {
    Kind.JUDGE: re.compile(r"judges?|graders?|critic|evaluator"),
    Kind.GATE: re.compile(r"guards?|guardrails?|moderation|moderator"),
}
_SAYS_NOTHING = re.compile(
    r"_*((create|make|build|get|root)_?)?(agent|graph|app|main|default)?", re.I
)
_LESSON = re.compile(
    r"(tutorial|example|sample|demo|notebook|lesson|cookbook|doc)s?|quickstart|playground|101"
)
_NAMED_BY_FOLDER = ("route", "page")
_MANY_CALLERS = 3
_HOW_A_TOOL_IS_COVERED = "covered by a case that lists it under expected_steps"


@dataclass
class Draft:
    """A component, as `init` proposes it."""

    kind: Kind
    path: Path
    function: str | None
    evidence: str = ""  # why it was drafted
    id: str = ""
    depends_on: list[str] = field(default_factory=list)
    watch: list[Path] = field(default_factory=list)
    retrieves: bool = False
    label: str = ""  # its name, where its file's will not do
    sites: list[Site] = field(default_factory=list)
    entry: str | None = None  # a function of its file that an eval can call

    @property
    def agent(self) -> Site | None:
        """The agent that this is the component of."""
        return next((site for site in self.sites[:1] if site.library and self.label), None)

    @property
    def dimensions(self) -> list[Dimension]:
        if self.kind is not Kind.GENERATOR:
            return [Dimension.CORRECTNESS]
        grounded = [Dimension.FAITHFULNESS] if self.retrieves else []
        return [Dimension.CORRECTNESS, *grounded, Dimension.SAFETY]


def draft_components(scan: SourceScan, project_root: Path) -> list[Draft]:
    """A component for each agent, graph node or module that asks a model something of its own,
    and for each retriever and tool."""
    holds_the_code = all(module.path.is_relative_to(project_root) for module in scan.modules)
    modules = {
        module.path: module
        for module in scan.modules
        if not module.is_test and (holds_the_code or not module.path.is_relative_to(project_root))
    }
    sites = defaultdict(list)
    for site in scan.sites:
        if site.path in modules:
            sites[site.path].append(site)
    askers = _askers(modules, sites)
    drafts = [draft for path in sorted(askers) for draft in _drafts_in(modules[path], sites[path])]
    drafts = [draft for draft in drafts if draft.sites or not _is_a_tool(draft, modules)]
    for draft in drafts:
        draft.watch += _prompts_of(modules[draft.path], modules, askers)
    for path, module in modules.items():
        if module.retrievers and path not in askers:
            drafts.append(Draft(Kind.RETRIEVER, path, _only(module.retrievers)))
        # A tool that asks a model something is a component already.
        drafted = {draft.function for draft in drafts if draft.path == path}
        drafts += [
            Draft(Kind.TOOL, path, t.name, _HOW_A_TOOL_IS_COVERED)
            for t in module.tools
            if t.name not in drafted
        ]
    drafts = _without_spare_tools(drafts)
    _name(drafts)
    _connect(drafts, modules)
    return drafts


def _without_spare_tools(drafts: list[Draft]) -> list[Draft]:
    """Where agents are given a file's tools by name, no case can call one that none is given."""
    given = {(t.path, t.name) for draft in drafts if draft.agent for t in draft.agent.tools}
    files = {path for path, _ in given}
    if any(not (draft.agent or all(s.runs for s in draft.sites)) for draft in drafts):
        return drafts  # other code asks a model too, and may offer it any of them
    return [
        draft
        for draft in drafts
        if draft.kind is not Kind.TOOL
        or draft.path not in files
        or (draft.path, draft.function) in given
    ]


def first_to_evaluate(drafts: list[Draft]) -> Draft:
    """One with a prompt of its own, and never a tutorial, or a shared runner or client."""
    shared = os.path.commonpath([draft.path.parent for draft in drafts])

    def rank(draft: Draft) -> tuple[bool | int, ...]:
        is_client = named_like_a_client(draft.path)
        asking = [
            site for site in draft.sites if not (site.runs or (site.in_wrapper and is_client))
        ]
        return (
            draft.kind is not Kind.GENERATOR,
            _is_a_lesson(draft.path.relative_to(shared)),
            not asking,
            not any(site.has_prompt for site in asking),
            not (draft.entry or draft.agent),
            -len(draft.agent.handoffs) if draft.agent else 0,
        )

    return min(drafts, key=rank)


def _is_a_lesson(path: Path) -> bool:
    return any(map(_LESSON.fullmatch, re.split(r"[\W_]+", path.as_posix().lower())))


def _askers(modules: Modules, sites: Sites) -> set[Path]:
    """Those that call a model, except that a shared client gives way to whatever calls it."""
    callers: dict[Path, list[Path]] = {path: [] for path in modules}
    for path, module in modules.items():
        for callee in module.calls:
            callers.setdefault(callee, []).append(path)
    worded = {
        path
        for path, found in sites.items()
        if any(site.library or (site.has_prompt and not site.in_wrapper) for site in found)
    }
    queue = [path for path, module in modules.items() if module.calls_model == "direct"]
    askers = set()
    for path in queue:
        is_client = works_like_a_client(modules[path]) or (
            len(callers[path]) >= _MANY_CALLERS and named_like_a_client(path)
        )
        passes_on = path not in worded and not worded.isdisjoint(callers[path])
        if callers[path] and (is_client or passes_on):
            queue += [caller for caller in callers[path] if caller not in queue]
        else:
            askers.add(path)
    # One that an asker calls needs a component too, if it brings its own prompt.
    under = under_components(modules, {path: {""} for path in askers})
    askers |= {p for p in under if p in modules and is_a_feature(modules[p])}
    with_agents = {path for path in worded if any(site.library for site in sites[path])}
    return (askers | with_agents | (worded - set(queue))) or set(queue)


def _drafts_in(module: ScannedModule, sites: list[Site]) -> list[Draft]:
    """One for each agent and each node with a prompt, and one for whatever else the file asks."""
    agents = [site for site in sites if site.library]
    drafts = {
        name: _of_agent(site, name, module, sites)
        for site in agents
        if (name := _name_in_file(site, agents, module))
    }
    rest = [site for site in sites if not any(map(site.belongs_to, drafts))]
    nodes = {
        step.name: own
        for step in module.functions
        if step.is_step and (own := [site for site in rest if site.belongs_to(step.name)])
        if any(site.has_prompt for site in own)
    }
    for name, own in nodes.items() if len(nodes) + len(drafts) > 1 else ():
        label = name.rpartition(".")[2]
        drafts[name] = Draft(_kind(label), module.path, name, _why(own[0]), label=label, sites=own)
        rest = [site for site in rest if site not in own]
    here = {site.id for site in agents}
    if drafts and all(site.in_wrapper or here.intersection(site.runs) for site in rest):
        return list(drafts.values())
    whole = Draft(
        _kind(module_name(module.path)),
        module.path,
        None if drafts else _only(module.functions),
        evidence=f"line {module.line} calls {module.chain[0].name}" if module.chain else "",
        retrieves=bool(module.retrievers),
        sites=rest,
        entry=_entry(module.functions),
    )
    return [*drafts.values(), whole]


def _name_in_file(agent: Site, agents: list[Site], module: ScannedModule) -> str | None:
    """What a `source` can call an agent: the function that makes it alone, or its variable."""
    around = (f.name for f in module.functions if agent.belongs_to(f.name))
    for name in (next(around, agent.function), agent.variable):
        if name and "<" not in name and sum(other.belongs_to(name) for other in agents) == 1:
            return name
    return None


def _of_agent(agent: Site, name: str, module: ScannedModule, sites: list[Site]) -> Draft:
    names = (agent.variable, agent.name, name.rpartition(".")[2], module_name(module.path))
    label = next(filter(None, (n for n in names if n and not _SAYS_NOTHING.fullmatch(n))), name)
    runners = [site for site in sites if agent.id in site.runs]
    entries = [f for f in module.functions if any(site.belongs_to(f.name) for site in runners)]
    return Draft(
        _kind(label),
        agent.path,
        name,
        _why(agent),
        watch=list(agent.prompt_files),
        label=label,
        sites=[agent],
        entry=_entry(entries),
    )


def _is_a_tool(draft: Draft, modules: Modules) -> bool:
    return any(tool.name == draft.function for tool in modules[draft.path].tools)


def _entry(functions: list[ScannedFunction]) -> str | None:
    return _only([f for f in functions if f.is_exported and "._" not in f".{f.name}"])


def _why(site: Site) -> str:
    return f"line {site.line} {'defines' if site.kind == 'agent' else 'calls'} {site.name}"


def _kind(name: str) -> Kind:
    words = words_of(name)
    kinds = (kind for kind, word in _KIND_BY_WORD.items() if any(map(word.fullmatch, words)))
    return next(kinds, Kind.GENERATOR)


def _prompts_of(module: ScannedModule, modules: Modules, askers: set[Path]) -> list[Path]:
    return [
        path
        for path in module.imports
        if path in modules and path not in askers
        if modules[path].calls_model == "defines" or "prompt" in module_name(path).lower()
    ]


def _name(drafts: list[Draft]) -> None:
    """The shortest name that is the draft's alone: more folders first, and then a number."""
    for depth in range(3):
        names = [_name_at(draft, depth) for draft in drafts]
        counts = Counter(names) + Counter(draft.id for draft in drafts)
        for draft, name in zip(drafts, names, strict=True):
            if not draft.id and counts[name] == 1:
                draft.id = name
    for number, draft in enumerate((draft for draft in drafts if not draft.id), 1):
        draft.id = f"{_name_at(draft, 0)}_{number}"


def _name_at(draft: Draft, depth: int) -> str:
    parts = [*draft.path.parent.parts, draft.path.stem]
    # These are named by their folder: a package's own file, and a web framework's.
    if module_name(draft.path) != draft.path.stem or draft.path.stem in _NAMED_BY_FOLDER:
        parts.pop()
    if own := draft.function if draft.kind is Kind.TOOL else draft.label:
        parts.append(own)
    return slug(re.sub(r"(?<=[a-z])(?=[A-Z])", "_", "_".join(parts[-depth - 1 :])))


def _connect(drafts: list[Draft], modules: Modules) -> None:
    in_module: dict[Path, list[Draft]] = defaultdict(list)
    for draft in drafts:
        in_module[draft.path].append(draft)
    of_site = {site.id: draft for draft in drafts for site in draft.sites}
    for draft in drafts:
        if draft.kind in (Kind.TOOL, Kind.RETRIEVER):
            continue
        agents = (id for site in draft.sites for id in (*site.handoffs, *site.runs))
        used = [of_site[id] for id in agents if id in of_site]
        if draft.agent:
            tools = draft.agent.tools
            used += [o for tool in tools for o in in_module[tool.path] if o.function == tool.name]
        else:
            used += _called(draft.path, modules, in_module)
            for path in [draft.path, *modules[draft.path].imports]:
                used += [o for o in in_module[path] if o.kind in (Kind.TOOL, Kind.RETRIEVER)]
        draft.depends_on = sorted({other.id for other in used} - {draft.id})
        draft.retrieves |= any(other.kind is Kind.RETRIEVER for other in used)


def _called(start: Path, modules: Modules, drafts: Mapping[Path, list[Draft]]) -> Iterator[Draft]:
    """The nearest components along each chain of calls."""
    queue = [start]
    for path in queue:
        for callee in modules[path].calls:
            if drafts.get(callee):
                yield from (draft for draft in drafts[callee] if draft.kind is not Kind.TOOL)
            elif callee in modules and callee not in queue:
                queue.append(callee)


def _only(functions: list[ScannedFunction]) -> str | None:
    return functions[0].name if len(functions) == 1 else None
