"""What each agent is given, and which calls run it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from eval_assets.scan.contents import hashed
from eval_assets.scan.findings import Site, Tool
from eval_assets.scan.flow import Flow
from eval_assets.scan.language import Files
from eval_assets.scan.libraries import LibraryKind
from eval_assets.scan.program import (
    Call,
    Function,
    Instance,
    Keyed,
    Made,
    Method,
    ObjectLiteral,
    Slot,
    Value,
    spelling,
)

_AGENT_MAKER = re.compile(r"(agent(\.create)?|assistant|supervisor|clone|prompt)$", re.IGNORECASE)
_PARTS = frozenset({
    "agents", "handoffs", "managed_agents", "members", "sub_agents", "subagents", "tools",
})  # fmt: skip


class Agents:
    """The agents of a program whose values have settled."""

    def __init__(self, flow: Flow, definitions: Sequence[Call], files: Files) -> None:
        self._files = files
        self._definition = {
            made: call for call in definitions for made in call.values if isinstance(made, Made)
        }
        self._run_by: dict[Call, list[Made]] = defaultdict(list)
        for call, made in flow.ran:
            self._run_by[call].append(made)
        self._parts: dict[Call, list[Slot]] = defaultdict(list)
        for call in definitions:
            self._parts[call] += [s for key, s in call.keywords.items() if s and key in _PARTS]
        # Agents that hand over to each other are joined up after they are made.
        for module in flow.modules:
            later: list[tuple[Slot, Slot]]
            later = [(slot.owner, slot) for slot in module.attributes if slot.name in _PARTS]
            later += [(owner, s.source) for owner, s in module.stores if s.name in _PARTS]
            for owner, part in () if module.is_test else later:
                # Code that looks at the handoffs of any agent gives none of them any.
                if len(agents := self._made_at(owner.values)) == 1:
                    self._parts[agents[0]].append(part)

    def linked(self, site: Site, call: Call, ids: Mapping[Call, str]) -> Site:
        """The site, with the agents that it runs, or with an agent's handoffs and tools."""
        if site.kind != "agent":
            run = self._with_handoffs(self._made_at(self._run_by.get(call, ())))
            return replace(site, runs=sorted(ids[agent] for agent in run if agent in ids))
        given = list(self._given(call))
        handoffs = {ids[agent] for agent in self._made_at(given) if agent in ids} - {site.id}
        tools = sorted(set(filter(None, map(_as_tool, given))))
        kinds = [made.kind for made in call.values if isinstance(made, Made) and made.kind.agent]
        is_agent = kinds and _AGENT_MAKER.search(spelling(call.callee))
        site = self._with_files(site, kinds)
        library = kinds[0].name if is_agent else None
        return replace(site, library=library, handoffs=sorted(handoffs), tools=tools)

    def _with_files(self, site: Site, kinds: list[LibraryKind]) -> Site:
        """A framework may take an agent's prompt from a file beside its definition."""
        for file in (site.path.parent / name for kind in kinds for name in kind.reads):
            if (text := self._files.text(file.as_posix())) is not None:
                digest, files = hashed(f"{site.digest}{text}".encode()), [*site.prompt_files, file]
                code = site.code._replace(own=[*site.code.own, digest])
                site = replace(site, digest=digest, code=code, has_prompt=True, prompt_files=files)
        return site

    def _made_at(self, values: Iterable[Value]) -> list[Call]:
        made = (value for value in values if isinstance(value, Made))
        return [self._definition[one] for one in made if one in self._definition]

    def _with_handoffs(self, agents: list[Call]) -> set[Call]:
        for agent in agents:
            agents += [other for other in self._made_at(self._given(agent)) if other not in agents]
        return set(agents)

    def _given(self, agent: Call) -> Iterator[Value]:
        """Looks inside what only wraps a part, as `handoff(billing)` does."""
        queue = [value for slot in self._parts[agent] for value in slot.values]
        for value in queue:
            if isinstance(value, Keyed):
                queue.append(value.value)
            elif isinstance(value, ObjectLiteral):
                held = (v for slot in (*value.fields.values(), *value.spreads) for v in slot.values)
                queue += [one for one in held if one not in queue]
            elif isinstance(value, Made) and value.contents and not value.kind.agent:
                inside = (one for one in value.contents.values if one not in queue)
                queue += [one for one in inside if value.kind.tool or isinstance(one, Made)]
            else:
                yield value


def _as_tool(value: Value) -> Tool | None:
    if isinstance(value, Instance) and any(kind.tool for kind in value.of.kinds):
        return Tool(value.of.module.path, value.of.qualified_name)
    function = value.function if isinstance(value, Method) else value
    if isinstance(function, Function):
        return Tool(function.module.path, function.qualified_name)
    return None
