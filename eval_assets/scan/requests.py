"""What goes into the request that a call sends: the statements that build it, traced backwards."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from eval_assets.scan.findings import RequestCode
from eval_assets.scan.imports import ModuleIndex
from eval_assets.scan.outline import Block, Located, Outline, Statement
from eval_assets.scan.program import Class, Extent, Function, Module, contains

_NAMES_A_PROMPT = re.compile(r"prompt|instruction", re.IGNORECASE)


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


class _Writer(NamedTuple):
    """A statement that gives a name its value, and the keys that are looked up in that."""

    home: Module
    statement: Statement
    keys: set[str | None]
    in_scope: bool
    """Whether it is in a block around the reader, as against found through the imports."""


@dataclass
class _Reads:
    """Where the names in one statement come from. It is the same for every request."""

    has_prompt: bool
    names: dict[str, Path | None] = field(default_factory=dict)
    parameters: list[tuple[Block, str]] = field(default_factory=list)
    writers: list[_Writer] = field(default_factory=list)


class Requests:
    """Traces requests. Only the few files that take part in one are outlined."""

    def __init__(
        self,
        outline_of: Callable[[Module], Outline],
        index: ModuleIndex,
        calls: Mapping[Module, Sequence[Extent]],
        agents: Mapping[Module, Sequence[Extent]],
    ) -> None:
        self._outline_of, self._definition = cache(outline_of), cache(index.definition)
        self._calls, self._agents = calls, agents
        self._content = cache(lambda module, found: self._outline_of(module).content(found))
        self._reads, self._role = cache(self._reads_of), cache(self._role_of)

    def at(self, module: Module, extent: Extent) -> BuiltRequest:
        """The request of the call at that place."""
        request = BuiltRequest(self._outline_of(module).locate(extent))
        call = request.located.call
        around = list(_outwards(call.block))
        own: list[tuple[Extent, str]] = []
        others: set[tuple[str, str]] = set()
        names: dict[str, Path | None] = {}
        queue = [(module, call)]
        seen = {call}
        for home, statement in queue:
            text = self._content(home, statement).text
            if heads := [head for head in statement.under if head not in call.under]:
                text = "\n".join([*(self._content(home, head).text for head in heads), text])
            # A constant at the top of a file is no more a site's own for lying beside it.
            is_constant = statement.binds and not call.block.is_function
            if statement.block is call.block and not is_constant:
                own.append((statement.extent, text))
            else:
                others.add((home.path.name, text))
            reads = self._reads(home, statement)
            request.has_prompt |= reads.has_prompt
            names |= reads.names
            for block, name in reads.parameters:
                if block in around:
                    request.parameters[block.line].add(name)
            for source, writer, keys, in_scope in reads.writers:
                if in_scope and writer.block is call.block and not _runs_before(writer, call):
                    continue
                role = self._role(source, writer)
                request.has_prompt |= role == "agent"
                for part in self._looked_up(source, writer, keys) if role == "part" else ():
                    if part not in seen:
                        seen.add(part)
                        queue.append((source, part))
        own_texts = [text for _, text in sorted(own)]
        lines = sorted((home.path, each.extent[0], each.extent[2]) for home, each in queue)
        request.code = RequestCode(own_texts, frozenset(others), names, _locals(around), lines)
        texts = [*request.code.own, *sorted({text for _, text in others})]
        request.digest = hashlib.sha256("\0".join(texts).encode()).hexdigest()[:16]
        return request

    def _reads_of(self, home: Module, statement: Statement) -> _Reads:
        content = self._content(home, statement)
        reads = _Reads(not statement.is_default and _within(statement, home.wording))
        for name in content.reads:
            block, writers = _writers(name, statement)
            found, keys = [(home, writer) for writer in writers], content.keys[name]
            if block is None:
                first, _, attribute = name.partition(".")
                if origin := self._definition(home, first, attribute):
                    found += self._imported(*origin)
                    reads.names[origin[1]] = origin[0].path
                    keys = keys if origin[1] == attribute else content.keys[first]
                reads.has_prompt |= _is_prompt_from_elsewhere(home, name)
            else:
                reads.names[name] = None if block.parent else home.path
                reads.parameters += [(block, name)] if name in block.parameters else ()
            for position, (source, writer) in enumerate(found):
                if writer is not statement:
                    reads.writers.append(_Writer(source, writer, keys, position < len(writers)))
        return reads

    def _looked_up(
        self, module: Module, writer: Statement, keys: set[str | None]
    ) -> list[Statement]:
        """Of a table, only the entries that go in. A computed key vouches for none of them."""
        entries = self._content(module, writer).entries
        if keys <= entries.keys():
            return [entry for key, entry in entries.items() if key in keys]
        return [writer, *(entries.values() if None in keys else ())]

    def _role_of(self, module: Module, statement: Statement) -> Literal["part", "agent"] | None:
        """Another site answers for itself, and a helper counts when it words the prompt."""
        if statement.is_definition:
            calls = (*self._calls.get(module, ()), *self._agents.get(module, ()))
            is_helper = _within(statement, module.wording) and not _within(statement, calls)
            return "part" if is_helper else None
        return "agent" if _within(statement, self._agents.get(module, ())) else "part"

    def _imported(self, home: Module, defined: str) -> list[tuple[Module, Statement]]:
        is_code = any(isinstance(v, Function | Class) for v in home.names[defined].values)
        if is_code and not home.wording:
            return []
        return [(home, writer) for writer in self._outline_of(home).top.writers.get(defined, ())]


def _writers(name: str, reader: Statement) -> tuple[Block | None, list[Statement]]:
    """The block that a name belongs to, and the statements that give it its value."""
    found: list[Statement] = []
    if reader.is_definition and name in reader.binds:
        return reader.block, found
    for block in _outwards(reader.block):
        if writers := block.writers.get(name):
            found += writers
            is_field = block.is_function and name.startswith("self.")
            if not is_field and any(name in statement.binds for statement in writers):
                return block, found
        if name in block.parameters:
            return block, found
    return None, found


def _locals(blocks: Sequence[Block]) -> frozenset[str]:
    inner = [block for block in blocks if block.parent]
    bound = (statement.binds for block in inner for statement in block.statements)
    return frozenset[str]().union(*bound, *(block.parameters for block in inner))


def _runs_before(statement: Statement, call: Statement) -> bool:
    if contains(statement.extent, call.extent):
        return False
    in_same_loop = any(head.is_loop and head in call.under for head in statement.under)
    return statement.extent < call.extent or in_same_loop or not call.block.is_function


def _is_prompt_from_elsewhere(module: Module, name: str) -> bool:
    """`load_prompt` or `prompts`, when the file imports it. A class such as `Prompt` is not."""
    return name in module.names and not name[0].isupper() and bool(_NAMES_A_PROMPT.search(name))


def _within(statement: Statement, extents: Sequence[Extent]) -> bool:
    first, _, last, _ = around = statement.extent
    return any(contains(around, extent) for extent in extents if first <= extent[0] <= last)


def _outwards(block: Block | None) -> Iterator[Block]:
    while block:
        yield block
        block = block.parent
