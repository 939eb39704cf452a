"""What goes into the request that a call sends: the statements that build it, traced backwards."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from eval_assets.scan.findings import RequestCode, Tie
from eval_assets.scan.following import Asking, Followed, Follower
from eval_assets.scan.imports import ModuleIndex
from eval_assets.scan.leads import Lead
from eval_assets.scan.outline import Block, Located, Outline, Statement
from eval_assets.scan.program import Extent, Module, contains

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
        self._follower = Follower(self._outline_of, index, asking)
        self._text = cache(lambda home, found: found.key + self._outline_of(home).text(found))

    def at(self, module: Module, extent: Extent) -> BuiltRequest:
        """The request of the call at that place."""
        request = BuiltRequest(self._outline_of(module).locate(extent))
        call = request.located.call
        around = list(call.block.outwards())
        taken: dict[_Place, Tie] = {}
        names: dict[str, Path | None] = {}
        for home, found in self._trace(module, call):
            request.has_prompt |= found.has_prompt
            names |= found.names
            if found.part and found.tie is not None:
                taken[home, found.part] = max(found.tie, taken.get((home, found.part), found.tie))
            for block, name in found.parameters:
                if block in around:
                    request.parameters[block.line].add(name)
        own, outside = self._spelt_out(call, taken)
        lines = sorted((home.path, each.extent[0], each.extent[2]) for home, each in taken)
        request.code = RequestCode(own, outside, names, _locals(around), lines)
        texts = [*own, *sorted({each.partition("/")[2] for each in outside})]
        request.digest = hashlib.sha256("\0".join(texts).encode()).hexdigest()[:16]
        return request

    def _trace(self, module: Module, call: Statement) -> list[tuple[Module, Followed]]:
        steps = [(module, self._follower.start(module, call))]
        seen: dict[Statement, set[Lead]] = defaultdict(set)
        for _, found in steps:
            for lead in found.leads:
                followed = seen[lead.statement]
                if len(followed) > _MOST_WAYS:
                    lead = replace(lead.at_most(Tie.PERHAPS), way=())
                if lead not in followed and _runs_before(lead.statement, call):
                    followed.add(lead)
                    steps.append((lead.home, self._follower.follow(lead)))
        return steps

    def _spelt_out(
        self, call: Statement, taken: dict[_Place, Tie]
    ) -> tuple[list[str], dict[str, Tie]]:
        own: list[tuple[Extent, str]] = []
        outside: dict[str, Tie] = {}
        for (home, statement), tie in sorted(taken.items(), key=lambda item: item[1]):
            heads = (head for head in statement.under if head not in call.under)
            text = "\n".join(self._text(home, each) for each in (*heads, statement))
            # A constant at the top of a file is no more a site's own for lying beside it.
            is_constant = (statement.binds or statement.key) and not call.block.is_function
            if statement.block is not call.block or is_constant:
                outside[f"{home.path.name}/{text}"] = tie  # The surest comes last.
            else:
                own.append((statement.extent, text))
        return [text for _, text in sorted(own)], outside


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
