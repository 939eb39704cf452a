"""The call sites: model calls, calls to shared wrappers, and the definitions of agents."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from eval_assets.scan.agents import Agents
from eval_assets.scan.calls import ModelCall
from eval_assets.scan.findings import CallSpan, Site, SiteKind
from eval_assets.scan.flow import Edge, Flow
from eval_assets.scan.following import Asking
from eval_assets.scan.language import Files
from eval_assets.scan.outline import Outline
from eval_assets.scan.program import Call, Extent, Function, Method, Module, Scope, spelling
from eval_assets.scan.prompts import is_client_word, named_like_a_client, words_of
from eval_assets.scan.reach import Reach
from eval_assets.scan.requests import BuiltRequest, Requests

_SYSTEM_PARAMETER = re.compile(r"system.*|instructions?", re.IGNORECASE)
_PROMPT_PARAMETER = re.compile(r".*prompt.*|messages", re.IGNORECASE)
_GENERAL_WORD = re.compile(
    r"a?(ask|call|generate|invoke|query|request|send|stream)|a?sync|get|json|object|prompt"
    r"|response|retry|structured|text|with"
)
_SETTING_PARAMETER = re.compile(
    r".*(llm|model|client|config|settings|temperature|tokens|timeout|key|url|retries|signal)",
    re.IGNORECASE,
)
_LAZY_METHOD = re.compile(
    r".*(stream|async|iter).*|a(invoke|batch|run|call|chat|complet|generate|predict|query).*",
    re.IGNORECASE,
)

Place = tuple[Module, Extent]


@dataclass
class _Found:
    kind: SiteKind
    scope: Scope
    callee: str
    request: BuiltRequest
    call: Call | None
    lazy: bool = False
    wrapper: Function | None = None
    """The function whose caller supplies this site's prompt."""


def find_sites(
    model_calls: Sequence[ModelCall],
    reach: Reach,
    flow: Flow,
    outline_of: Callable[[Module], Outline],
    files: Files,
    id_mark: str,
) -> dict[Scope, list[Site]]:
    """The sites outside tests, by the function that each is in."""
    model_calls = [call for call in model_calls if not call.scope.module.is_test]
    definitions = [call for call in flow.definitions if not call.scope.module.is_test]
    onward = (edge.call for edge in reach.edges if edge.function in reach.steps)
    asking = Asking(_extents(model_calls), _extents(definitions), _extents(onward))
    requests = Requests(outline_of, flow.index, asking)
    found: dict[Place, _Found] = {}

    def add(kind: SiteKind, at: Call | ModelCall, callee: str, call: Call | None) -> _Found:
        place = (at.scope.module, at.extent)
        if place not in found:
            found[place] = _Found(kind, at.scope, callee, requests.at(*place), call)
        return found[place]

    queue = [add("call", model, model.name, model.call) for model in model_calls]
    for call in definitions:
        add("agent", call, spelling(call.callee), call)
    callers = _callers(reach.edges)
    wrappers: set[Function] = set()
    for site in queue:
        function = _passed_along_by(site)
        if function and function in callers:
            site.wrapper = function
            for call in () if function in wrappers else callers[function]:
                queue.append(add("wrapper", call, spelling(call.callee), call))
                queue[-1].lazy |= function.is_lazy
            wrappers.add(function)
    return _as_sites(found, Agents(flow, definitions, files), id_mark)


def _extents(calls: Iterable[Call | ModelCall]) -> dict[Module, list[Extent]]:
    extents = defaultdict(list)
    for call in calls:
        extents[call.scope.module].append(call.extent)
    return extents


def _callers(edges: Sequence[Edge]) -> dict[Function, list[Call]]:
    """The calls that name a function, as against those that have a library run it."""
    callers = defaultdict(list)
    for call, function, _ in edges:
        if call.scope.module.is_test or function.is_inline or function in call.scope.lineage():
            continue
        if function.name in ("__call__", "forward") or any(
            (value.function if isinstance(value, Method) else value) is function
            for value in call.callee.values
        ):
            callers[function].append(call)
    return callers


def _passed_along_by(site: _Found) -> Function | None:
    """The function around a site, when what is asked comes from that function's caller."""
    if site.call is None:  # A decorator makes a prompt of the function itself.
        return None
    for scope in site.scope.lineage():
        given = site.request.parameters.get(scope.line, set())
        given = {name for name in given if not _SETTING_PARAMETER.fullmatch(name)}
        if not (given and isinstance(scope, Function)):
            continue
        if not site.request.has_prompt or _only_adds_defaults(scope, given):
            return scope
    return None


def _only_adds_defaults(function: Function, given: set[str]) -> bool:
    """Whether a function with wording of its own still leaves the task to its caller."""
    if any(map(_SYSTEM_PARAMETER.fullmatch, given)):
        return True
    is_general = all(
        _GENERAL_WORD.fullmatch(w) or is_client_word(w) for w in words_of(function.name)
    )
    is_client = is_general or named_like_a_client(function.module.path)
    return is_client and any(map(_PROMPT_PARAMETER.fullmatch, given))


def _as_sites(found: dict[Place, _Found], agents: Agents, id_mark: str) -> dict[Scope, list[Site]]:
    ordered = [found[place] for place in sorted(found, key=lambda at: (at[0].path, at[1]))]
    sites = _with_unique_ids([_as_site(one, id_mark) for one in ordered])
    ids = {one.call: site.id for one, site in zip(ordered, sites, strict=True) if one.call}
    by_scope = defaultdict(list)
    for one, site in zip(ordered, sites, strict=True):
        by_scope[one.scope].append(agents.linked(site, one.call, ids) if one.call else site)
    return by_scope


def _as_site(found: _Found, id_mark: str) -> Site:
    located, function = found.request.located, found.scope.qualified_name
    method = found.callee.rpartition(".")[2]
    is_agent = found.kind == "agent"
    given = located.texts.get("name") or located.texts.get("role") or located.texts.get("id")
    name = (given or located.variable or found.scope.name) if is_agent else found.callee
    own = (located.variable or given or method) if is_agent else method
    lazy = located.lazy or found.lazy or _LAZY_METHOD.fullmatch(method) is not None
    return Site(
        id=id_mark + f"{function}:{own}".lstrip(":"),
        digest=found.request.digest,
        code=found.request.code,
        kind=found.kind,
        path=found.scope.module.path,
        span=CallSpan(*located.extent),
        function=function,
        name=name,
        variable=located.variable if is_agent else None,
        lazy=lazy and not is_agent,
        is_decorator=found.call is None,
        in_wrapper=found.wrapper is not None,
        has_prompt=found.request.has_prompt,
    )


def _with_unique_ids(sites: list[Site]) -> list[Site]:
    """Namesakes are told apart by what they ask, and exact copies by their order."""
    names = Counter(site.id for site in sites)
    taken: Counter[str] = Counter()
    unique = []
    for site in sites:
        name = site.id if names[site.id] == 1 else f"{site.id}~{site.digest[:6]}"
        taken[name] += 1
        unique.append(replace(site, id=name if taken[name] == 1 else f"{name}~{taken[name]}"))
    return unique
