"""What goes into the request that a call sends: the statements that build it, traced backwards."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from eval_assets.scan.findings import RequestCode
from eval_assets.scan.imports import ModuleIndex
from eval_assets.scan.leads import Lead, Tie
from eval_assets.scan.outline import Block, Located, Outline, Statement
from eval_assets.scan.program import Extent, Module, contains
from eval_assets.scan.steps import Asking, Step, Steps

_Place = tuple[Module, Statement]
_MOST_WAYS = 100  # to one statement, so that tracing `a = b.next` and `b = a.next` ends


@dataclass
class BuiltRequest:
    """How one call's request is built."""

    located: Located
    digest: str = ""
    code: RequestCode = field(init=False)
    has_prompt: bool = False
    """Whether wording of its own goes in, or an agent that has some."""
    parameters: dict[int, set[str]] = field(default_factory=lambda: defaultdict(set))
    """The parameters that go in, by the line of the function around the call that takes them."""


class Requests:
    """Traces requests. Only the few files that take part in one are outlined."""

    def __init__(
        self, outline_of: Callable[[Module], Outline], index: ModuleIndex, asking: Asking
    ) -> None:
        self._outline_of = cache(outline_of)
        self._steps = Steps(self._outline_of, index, asking)
        self._text = cache(lambda home, found: found.key + self._outline_of(home).text(found))

    def at(self, module: Module, extent: Extent) -> BuiltRequest:
        """The request of the call at that place."""
        request = BuiltRequest(self._outline_of(module).locate(extent))
        call = request.located.call
        around = list(call.block.outwards())
        taken: dict[_Place, Tie] = {}
        names: dict[str, Path | None] = {}
        for place, step in self._trace(module, call):
            request.has_prompt |= step.has_prompt
            names |= step.names
            if step.tie is not None:
                taken[place] = max(step.tie, taken.get(place, step.tie))
            for block, name in step.parameters:
                if block in around:
                    request.parameters[block.line].add(name)
        request.code = self._code(call, taken, names)
        texts = [*request.code.own, *sorted({text for _, text in request.code.outside})]
        request.digest = hashlib.sha256("\0".join(texts).encode()).hexdigest()[:16]
        return request

    def _trace(self, module: Module, call: Statement) -> list[tuple[_Place, Step]]:
        steps = [((module, call), self._steps.start(module, call))]
        seen: dict[Statement, set[Lead]] = defaultdict(set)
        for _, step in steps:
            for lead in step.leads:
                followed = seen[lead.statement]
                if len(followed) > _MOST_WAYS:
                    lead = lead._replace(way=())
                if lead not in followed and _runs_before(lead.statement, call):
                    followed.add(lead)
                    steps.append(((lead.home, lead.statement), self._steps.follow(lead)))
        return steps

    def _code(
        self, call: Statement, taken: dict[_Place, Tie], names: dict[str, Path | None]
    ) -> RequestCode:
        own: list[tuple[Extent, str]] = []
        outside: set[tuple[str, str]] = set()
        sure: set[tuple[str, str]] = set()
        for (home, statement), tie in taken.items():
            heads = (head for head in statement.under if head not in call.under)
            text = "\n".join(self._text(home, each) for each in (*heads, statement))
            # A constant at the top of a file is no more a site's own for lying beside it.
            is_constant = (statement.binds or statement.key) and not call.block.is_function
            if statement.block is call.block and not is_constant:
                own.append((statement.extent, text))
            else:
                outside.add((home.path.name, text))
                sure.update([(home.path.name, text)] if tie is Tie.SURE else ())
        return RequestCode(
            [text for _, text in sorted(own)],
            frozenset(outside),
            frozenset(outside - sure),
            names,
            _locals(list(call.block.outwards())),
            sorted((home.path, each.extent[0], each.extent[2]) for home, each in taken),
        )


def _locals(blocks: Sequence[Block]) -> frozenset[str]:
    inner = [block for block in blocks if block.parent]
    bound = (statement.binds for block in inner for statement in block.statements)
    return frozenset[str]().union(*bound, *(block.parameters for block in inner))


def _runs_before(statement: Statement, call: Statement) -> bool:
    if statement.block is not call.block:
        return True
    if contains(statement.extent, call.extent):
        return False
    in_same_loop = any(head.is_loop and head in call.under for head in statement.under)
    return statement.extent < call.extent or in_same_loop or not call.block.is_function
