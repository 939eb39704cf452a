"""One step backwards from a statement of a request, to the statements that its names come from."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from eval_assets.scan.imports import ModuleIndex
from eval_assets.scan.leads import (
    Lead,
    Tie,
    asked_by,
    entries_on_the_way,
    given_on,
    members_on_the_way,
    tie_of_change,
)
from eval_assets.scan.outline import (
    BASES,
    SCHEMA,
    Block,
    Outline,
    Statement,
    Way,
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
class Step:
    """What one lead adds. It is the same for every request."""

    tie: Tie | None = None
    """None if an edit to the statement is no edit to the request."""
    has_prompt: bool = False
    leads: list[Lead] = field(default_factory=list)
    names: dict[str, Path | None] = field(default_factory=dict)
    parameters: list[tuple[Block, str]] = field(default_factory=list)


class Steps:
    """Follows leads. Only the files that they lead to are outlined."""

    def __init__(
        self, outline_of: Callable[[Module], Outline], index: ModuleIndex, asking: Asking
    ) -> None:
        self._outline_of, self._definition = outline_of, cache(index.definition)
        self._asking = asking
        self._lookups = cache(lambda home, statement: outline_of(home).lookups(statement))
        self._parts = cache(lambda home, statement: outline_of(home).parts(statement))
        self.follow = cache(self._follow)

    def start(self, home: Module, call: Statement) -> Step:
        """From the call that sends the request."""
        return self._taken(Lead(home, call))

    def _follow(self, lead: Lead) -> Step:
        home, statement = lead.home, lead.statement
        if statement.is_definition:
            return self._class(lead) if statement.is_class else self._function(lead)
        if _within(statement, self._asking.agents.get(home, ())):
            return Step(has_prompt=lead.tie.is_near)
        if statement.is_base:
            return Step(leads=self._taken(lead).leads)
        if statement.is_type:
            return self._passed(lead._replace(tie=Tie.IF_WORDED))
        if lead.name in statement.changes:
            lead = lead._replace(tie=tie_of_change(lead, self._lookups(home, statement)))
        entries = self._parts(home, statement)
        if chosen := entries_on_the_way(lead, entries):
            return Step(leads=chosen)
        if not lead.tie.is_near and not _within(statement, home.wording):
            return self._passed(lead)
        step = self._taken(lead)
        if not (lead.way or statement.block.is_function):  # It stands for each entry too.
            step.leads += (lead.to(e, (), lead.tie) for key in entries for e in entries[key])
        return step

    def _class(self, lead: Lead) -> Step:
        """The members that are asked for count, and so does all of a class that words a prompt."""
        if lead.way[:1] == (SCHEMA,) and lead.tie.is_near:
            return self._schema(lead)
        parts = self._parts(lead.home, lead.statement) if lead.way or lead.given else {}
        members = members_on_the_way(lead, parts)
        tie = lead.tie.unsure if members else lead.tie
        is_helper = _within(lead.statement, lead.home.wording) and not self._holds_site(lead)
        whole = Lead(lead.home, lead.statement, tie=tie)
        step = self._taken(whole) if is_helper and tie.is_near else Step()
        step.tie = step.tie and Tie.PERHAPS  # Nothing uses all of a class.
        if members and not any(each.statement.is_definition for each in members):
            step.has_prompt = False  # To read the model from the settings is to use no prompt.
        step.leads += (each for each in members if not self._leads_to_site(each))
        step.leads += (lead.to(base, lead.way, tie) for base in parts.get(BASES, ()))
        return step

    def _schema(self, lead: Lead) -> Step:
        """The model is sent all of it, and the classes of its fields."""
        step = self._taken(Lead(lead.home, lead.statement, tie=Tie.PERHAPS))
        step.leads = [
            inner._replace(way=(SCHEMA,)) if inner.statement.is_class else inner
            for inner in step.leads
        ]
        return step

    def _function(self, lead: Lead) -> Step:
        """It counts when it words a prompt. So does the branch that its argument picks."""
        statement, is_near = lead.statement, lead.tie.is_near
        is_idle = lead.given is None or self._leads_to_site(lead)  # as a tool or a feature is
        if self._holds_site(lead) or (is_idle and not is_near):
            return Step()
        parts = self._parts(lead.home, statement) if lead.way or lead.given else {}
        branches = members_on_the_way(lead, parts)
        rest = lead._replace(tie=lead.tie.unsure) if branches else lead
        if _within(statement, lead.home.wording) or (statement.is_getter and is_near):
            step = self._taken(rest)
            step.tie = lead.tie
        else:
            step = Step() if is_idle else self._passed(rest, beside=is_near)
        step.leads += branches
        return step

    def _holds_site(self, lead: Lead) -> bool:
        calls, agents, _ = (places.get(lead.home, ()) for places in self._asking)
        return _within(lead.statement, calls) or _within(lead.statement, agents)

    def _leads_to_site(self, lead: Lead) -> bool:
        onward = self._asking.onward.get(lead.home, ())
        return lead.statement.is_definition and _within(lead.statement, onward)

    def _taken(self, lead: Lead) -> Step:
        home, statement = lead.home, lead.statement
        step = Step(lead.tie)
        has_prompt = not statement.is_default and _within(statement, home.wording)
        for lookup, way, is_value in asked_by(self._lookups(home, statement), lead):
            if lead.tie.is_near:
                given = given_on(lead, lookup, is_value, may_choose=lead.tie is Tie.SURE)
                reader = lead._replace(given=given)
            else:  # Its own calls would lead through the whole application.
                reader = lead._replace(given=lead.given or None, tie=Tie.IF_WORDED)
            is_imported = self._trace(step, reader, lookup.name, way)
            has_prompt |= is_imported and _is_prompt_from_elsewhere(home, lookup.name)
        if statement.block.parent is None:
            step.names |= dict.fromkeys(statement.binds, home.path)
        step.has_prompt = has_prompt and lead.tie.is_near
        return step

    def _passed(self, lead: Lead, *, beside: bool = False) -> Step:
        """Through a statement that does not count, to its value, and to any wording `beside` it."""
        step, is_keyed = Step(), lead.way and lead.tie.by_key is Tie.SURE
        for lookup, way, is_value in asked_by(self._lookups(lead.home, lead.statement), lead):
            if is_value or beside:
                tie = Tie.IF_NAMED if is_value and is_keyed else Tie.IF_WORDED
                given = given_on(lead, lookup, is_value, may_choose=False)
                self._trace(step, lead._replace(given=given, tie=tie), lookup.name, way)
        step.names.clear()
        return step

    def _trace(self, step: Step, reader: Lead, name: str, way: Way | None) -> bool:
        """Adds where one name comes from. Says whether that is outside the blocks around it."""
        home, given, tie = reader.home, reader.given, reader.tie
        block, writers = _writers(name, reader.statement)
        found = [Lead(home, writer, name, way or (), given, tie) for writer in writers]
        if block:
            step.names[name] = None if block.parent else home.path
            step.parameters += [(block, name)] if name in block.parameters else ()
        elif origin := self._definition(home, name, way or ()):
            source, defined, rest = origin
            step.names[defined] = source.path
            writers = self._outline_of(source).top.writers.get(defined, [])
            found += (Lead(source, writer, defined, rest, given, tie) for writer in writers)
        if way is not None:
            step.leads += (each for each in found if each.statement is not reader.statement)
        return block is None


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
