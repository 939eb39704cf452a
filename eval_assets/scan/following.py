"""One step backwards from a statement of a request, to the statements that its names come from."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from eval_assets.scan.findings import Tie
from eval_assets.scan.imports import ModuleIndex
from eval_assets.scan.leads import Lead, uses_in
from eval_assets.scan.outline import (
    COMPUTED,
    FIELDS,
    REST,
    RESULT,
    SCHEMA,
    Block,
    Lookup,
    Outline,
    Statement,
)
from eval_assets.scan.program import Extent, Module, contains

_NAMES_A_PROMPT = re.compile(r"prompt|instruction", re.IGNORECASE)


class Asking(NamedTuple):
    """Where each file asks a model. Such code answers for itself, and not for its caller."""

    calls: Mapping[Module, Sequence[Extent]]
    agents: Mapping[Module, Sequence[Extent]]
    onward: Mapping[Module, Sequence[Extent]]
    """The calls to the project's functions that lead to a model."""


@dataclass
class Followed:
    """What one lead adds. It is the same for every request."""

    tie: Tie | None = None
    """None if an edit to the statement is no edit to the request."""
    part: Statement | None = None
    """The statement, or as much of it as counts."""
    has_prompt: bool = False
    leads: list[Lead] = field(default_factory=list)
    names: dict[str, Path | None] = field(default_factory=dict)
    parameters: list[tuple[Block, str]] = field(default_factory=list)


class Follower:
    """Follows leads. Only the files that they lead to are outlined."""

    def __init__(
        self, outline_of: Callable[[Module], Outline], index: ModuleIndex, asking: Asking
    ) -> None:
        self._outline_of, self._definition = outline_of, cache(index.definition)
        self._asking = asking
        self._lookups = cache(lambda home, statement: outline_of(home).lookups(statement))
        self._parts = cache(lambda home, statement: outline_of(home).parts(statement))
        self._names, self._writers = cache(self._names_in), cache(_writers)
        self._uses, self.follow = cache(self._uses_in), cache(self._follow)

    def start(self, home: Module, call: Statement) -> Followed:
        """From the call that sends the request."""
        return self._taken(Lead(home, call))

    def _follow(self, lead: Lead) -> Followed:
        home, statement = lead.home, lead.statement
        if statement.is_definition:
            return self._class(lead) if statement.is_class else self._function(lead)
        if lead.name == FIELDS:
            return self._schema(lead)
        if _within(statement, self._asking.agents.get(home, ())):
            return Followed(has_prompt=lead.is_own)
        if statement.is_type:
            return self._passed(replace(lead, tie=Tie.BY_TYPE))
        if lead.name in statement.changes:
            lead = lead.to_change(self._lookups(home, statement))
        return self._value(lead)

    def _value(self, lead: Lead) -> Followed:
        """Of a table, only the entries that go in."""
        table = dict(self._parts(lead.home, lead.statement))
        has_more = table.pop(REST, None)
        if len(lead.statement.binds) > 1 and lead.name in table:  # `module.exports = { a, b }`
            lead = replace(lead, way=(lead.name, *lead.way))
        entries = lead.entries(table)
        rest = lead.at_most(Tie.UNLIKELY) if entries else lead
        if entries and not has_more:
            found = Followed()
        elif lead.tie.is_near or _within(lead.statement, lead.home.wording):
            found = self._taken(rest)
            found.tie = rest.at_most(Tie.UNLIKELY if has_more else Tie.SURE).tie
        else:
            found = self._passed(lead)
        if found.tie is not None and not (lead.way or lead.statement.block.is_function):
            entries = [lead.to(entry, (), lead.tie) for key in table for entry in table[key]]
        found.leads += entries
        return found

    def _class(self, lead: Lead) -> Followed:
        """The members that are asked for count, and so does all of a class that words a prompt."""
        parts = self._parts(lead.home, lead.statement) if lead.way or lead.given else {}
        is_helper = _within(lead.statement, lead.home.wording) and not self._holds_site(lead)
        lead = replace(lead, is_own=lead.is_own and is_helper)
        members = lead.members(parts)
        rest = lead.at_most(Tie.UNLIKELY) if members else lead
        found = Followed()
        if is_helper and lead.tie.is_near:
            # To read the model from the settings is to use no prompt.
            runs_code = not members or any(each.statement.is_definition for each in members)
            is_own = lead.is_own and runs_code
            found = self._taken(Lead(lead.home, lead.statement, tie=rest.tie, is_own=is_own))
            found.tie = Tie.UNLIKELY  # Nothing uses all of a class.
        if REST not in parts:  # A base may give a member's name a meaning, as an enum does.
            found.names |= {key: lead.home.path for key in lead.way if key in parts}
        if lead.way[:1] == (SCHEMA,) and lead.tie >= Tie.IF_NAMED:
            found.leads += (Lead(lead.home, part, FIELDS) for part in parts.get(FIELDS, ()))
        found.leads += (each for each in members if not self._leads_to_site(each))
        for base in parts.get(REST, ()):
            found.leads += self._taken(rest.to(base, lead.way, rest.tie)).leads
        return found

    def _schema(self, lead: Lead) -> Followed:
        """The model is sent the fields of a class, and of the classes that they name."""
        found = self._taken(Lead(lead.home, lead.statement, tie=Tie.PERHAPS, is_own=False))
        found.leads = [
            replace(inner, way=(SCHEMA,)) if inner.statement.is_class else inner
            for inner in found.leads
        ]
        return found

    def _function(self, lead: Lead) -> Followed:
        """It counts when it words a prompt. So does the branch that its argument picks."""
        home, statement, is_near = lead.home, lead.statement, lead.tie.is_near
        is_tool_or_feature = not lead.is_called or self._leads_to_site(lead)
        if self._holds_site(lead) or (is_tool_or_feature and not is_near):
            return Followed()
        is_worded = _within(statement, home.wording)
        lead = replace(lead, is_own=lead.is_own and is_worded)
        parts = self._parts(home, statement)
        chosen = lead.members(parts)
        if is_worded:
            choices = (part for key in parts if chosen and key != RESULT for part in parts[key])
            in_choices = {each.name for part in choices for each in self._lookups(home, part)}
            found = self._taken(lead, unlikely=in_choices)
        elif RESULT in parts and is_near and not (chosen or self._leads_to_site(lead)):
            found = self._getter(lead, parts[RESULT][0])
        else:
            found = Followed() if is_tool_or_feature else self._passed(lead, beside=is_near)
        found.leads += chosen
        return found

    def _getter(self, lead: Lead, result: Statement) -> Followed:
        """A function that takes nothing and only returns is like a constant."""
        uses = self._lookups(lead.home, result)
        if not lead.way and uses == [Lookup(use.name, into=RESULT) for use in uses[:1]]:
            return self._taken(lead.to(result, (), lead.tie))
        found = self._passed(lead, beside=True)
        found.tie, found.part = lead.tie, result
        found.names = self._taken(Lead(lead.home, result)).names
        return found

    def _holds_site(self, lead: Lead) -> bool:
        calls, agents, _ = (places.get(lead.home, ()) for places in self._asking)
        return _within(lead.statement, calls) or _within(lead.statement, agents)

    def _leads_to_site(self, lead: Lead) -> bool:
        onward = self._asking.onward.get(lead.home, ())
        return lead.statement.is_definition and _within(lead.statement, onward)

    def _taken(self, lead: Lead, unlikely: Collection[str] = ()) -> Followed:
        """A statement that counts, and all that it uses."""
        home, statement = lead.home, lead.statement
        names, has_prompt = self._names(home, statement)
        found = Followed(lead.at_most(Tie.SURE).tie, statement, has_prompt and lead.is_own)
        found.names |= names
        for lookup, is_value in self._uses(home, statement, lead.name):
            reader = lead.at_most(Tie.UNLIKELY if lookup.name in unlikely else Tie.SURE)
            reader = _handed_on(reader, lookup, is_value, may_choose=reader.tie is Tie.SURE)
            # Calls from so far away would lead through the whole application.
            is_called = reader.is_called and (lead.tie.is_near or bool(reader.given))
            self._trace(found, replace(reader, is_called=is_called))
        return found

    def _names_in(self, home: Module, statement: Statement) -> tuple[dict[str, Path | None], bool]:
        """Those of its own file, and whether it has a prompt."""
        names: dict[str, Path | None] = {}
        has_prompt = not statement.is_default and _within(statement, home.wording)
        for name in dict.fromkeys(lookup.name for lookup in self._lookups(home, statement)):
            if block := self._writers(name, statement)[0]:
                names[name] = None if block.parent else home.path
            else:
                has_prompt |= _is_prompt_from_elsewhere(home, name)
        if statement.block.parent is None:
            names |= dict.fromkeys(statement.binds, home.path)
        return names, has_prompt

    def _uses_in(self, home: Module, statement: Statement, name: str) -> list[tuple[Lookup, bool]]:
        """Less those of builtins, and of a definition's locals."""
        return [
            (lookup, is_value)
            for lookup, is_value in uses_in(statement, name, self._lookups(home, statement))
            if lookup.name in home.names or any(self._writers(lookup.name, statement))
        ]

    def _passed(self, lead: Lead, *, beside: bool = False) -> Followed:
        """Through a statement that does not count, to its value, and to any wording `beside` it."""
        found, is_keyed = Followed(), lead.way and lead.tie in (Tie.SURE, Tie.IF_NAMED)
        for lookup, is_value in self._uses(lead.home, lead.statement, lead.name):
            if is_value or beside:
                tie = Tie.IF_NAMED if is_value and is_keyed else min(lead.tie, Tie.IF_WORDED)
                reader = _handed_on(lead, lookup, is_value, may_choose=False)
                self._trace(found, replace(reader, tie=tie, is_own=False))
        found.names.clear()
        return found

    def _trace(self, found: Followed, reader: Lead) -> None:
        """Adds the statements that give a name its value, here or in the file that it is from."""
        block, writers = self._writers(reader.name, reader.statement)
        leads = [replace(reader, statement=writer) for writer in writers]
        if block:
            found.parameters += [(block, reader.name)] if reader.name in block.parameters else ()
        elif origin := self._definition(reader.home, reader.name, reader.way):
            home, name, way = origin
            writers = self._outline_of(home).top.writers.get(name, [])
            found.names |= {name: home.path} if writers else {}
            leads += (replace(reader, home=home, statement=w, name=name, way=way) for w in writers)
        found.leads += (lead for lead in leads if lead.statement is not reader.statement)


def _handed_on(lead: Lead, lookup: Lookup, is_value: bool, *, may_choose: bool) -> Lead:
    """The lead for one name. A function may hand its keys to what it returns or looks in."""
    is_alias = is_value and not lead.statement.is_definition
    given = lead.given if is_value or COMPUTED in lookup.way else ()
    return replace(
        lead,
        name=lookup.name,
        way=lookup.way + lead.way if is_value else lookup.way,
        given=lookup.given if may_choose and lookup.given else given,
        is_called=lookup.is_called or (is_alias and lead.is_called),
    )


def _writers(name: str, reader: Statement) -> tuple[Block | None, list[Statement]]:
    """The block that a name belongs to, and the statements that give it its value."""
    found: list[Statement] = []
    if reader.is_definition and name in reader.binds:
        return reader.block, found
    for block in reader.block.outwards():
        if writers := block.writers.get(name):
            found += writers
            is_field = block.is_function and name.startswith("self.")
            if not is_field and any(name in statement.binds for statement in writers):
                return block, found
        if name in block.parameters:
            return block, found
    return None, found


def _is_prompt_from_elsewhere(module: Module, name: str) -> bool:
    """`load_prompt` or `prompts`, when the file imports it. A class such as `Prompt` is not."""
    return name in module.names and not name[0].isupper() and bool(_NAMES_A_PROMPT.search(name))


def _within(statement: Statement, extents: Sequence[Extent]) -> bool:
    first, _, last, _ = around = statement.extent
    return any(contains(around, extent) for extent in extents if first <= extent[0] <= last)
