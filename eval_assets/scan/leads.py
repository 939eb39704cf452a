"""A statement that a request draws on: how surely, and which of its parts."""

from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

from eval_assets.scan.outline import (
    BASES,
    COMPUTED,
    OTHERWISE,
    RESULT,
    Lookup,
    Statement,
    Way,
)
from eval_assets.scan.program import Module


class Tie(IntEnum):
    """How surely a statement goes into a request."""

    IF_WORDED = 0
    """It lies behind a function with no wording, most of which has nothing to do with a prompt."""
    IF_NAMED = 1
    """The same, but a key is looked up in what that function returns: `get_settings().model`."""
    PERHAPS = 2
    """As an entry does under a computed key."""
    SURE = 3

    @property
    def is_near(self) -> bool:
        """Whether a statement counts without wording of its own."""
        return self >= Tie.PERHAPS

    @property
    def by_key(self) -> "Tie":
        """That of the part which a key names."""
        return Tie.SURE if self is Tie.IF_NAMED else self

    @property
    def unsure(self) -> "Tie":
        """That of a part which no key names."""
        return Tie.PERHAPS if self.is_near else Tie.IF_WORDED


class Lead(NamedTuple):
    """A statement that a request draws on, and what is then looked up in its value."""

    home: Module
    statement: Statement
    name: str = RESULT
    way: Way = ()
    given: str | None = None
    """As in a lookup: `apology` after `load("apology")`, and None if nothing was called."""
    tie: Tie = Tie.SURE

    def to(self, part: Statement, way: Way, tie: Tie) -> "Lead":
        """The same lead, narrowed to a part of its statement."""
        return Lead(self.home, part, min(part.binds, default=RESULT), way, self.given, tie)


def given_on(lead: Lead, lookup: Lookup, is_value: bool, *, may_choose: bool) -> str | None:
    """A function may hand its key to anything that it calls or looks in."""
    if lookup.given and may_choose:
        return lookup.given
    if is_value and lead.given is not None and not lead.statement.is_definition:
        return lead.given
    is_asked = lookup.given is not None or COMPUTED in lookup.way
    return lead.given or COMPUTED if is_asked else None


def asked_by(lookups: Sequence[Lookup], lead: Lead) -> Iterator[tuple[Lookup, Way | None, bool]]:
    """Each lookup with its whole way, if it has a bearing, and whether it gives the value."""
    statement = lead.statement

    def onward(lookup: Lookup, hops: int) -> Iterator[tuple[Way, bool]]:
        # A definition is read as one statement, so its locals are followed here.
        local = lookup.into if statement.is_definition and hops else None
        uses = [use for use in lookups if use.name == local != use.into] if local else []
        for use in uses:
            yield from ((lookup.way + way, is_value) for way, is_value in onward(use, hops - 1))
        if not uses:
            is_value = lookup.into in (RESULT, lead.name) and lead.name not in statement.changes
            yield lookup.way + lead.way * is_value, is_value

    for lookup in lookups:
        is_for_another = lookup.into != lead.name and lookup.into in statement.binds
        if lookup.name == lookup.into or (is_for_another and not statement.is_definition):
            # The name's other writers were found along with this one.
            yield lookup, (lookup.way if lookup.name == lookup.into and lookup.way else None), False
        else:
            for way, is_value in dict.fromkeys(onward(lookup, hops=2)):
                yield lookup, way, is_value


def tie_of_change(lead: Lead, lookups: Sequence[Lookup]) -> Tie:
    """`table["a"] = ...` and `table.add("a", ...)` may have no bearing on `table["b"]`."""
    own = (lookup for lookup in lookups if lookup.name == lead.name)
    keys = (each.way if each.given is None else (*each.way[:-1], each.given) for each in own)
    written = {key for way in keys for key in way[:1] if key}
    if lead.given in written:
        return Tie.SURE
    return lead.tie.unsure if written and lead.way and written.isdisjoint(lead.way) else lead.tie


def entries_on_the_way(lead: Lead, entries: Mapping[str, Sequence[Statement]]) -> list[Lead]:
    """Of a table. None if the way does not single any out."""
    way = lead.way[1:] if lead.way[:1] == ("get",) and "get" not in entries else lead.way
    perhaps = lead.tie.unsure
    if way[:1] == (COMPUTED,):
        ties = {key: Tie.SURE if key == lead.given else perhaps for key in entries if key != BASES}
    else:
        ties = {key: lead.tie.by_key for key in way[:1] if key in entries}
    chosen = [lead.to(entry, way[1:], tie) for key, tie in ties.items() for entry in entries[key]]
    return chosen and chosen + [lead.to(base, lead.way, perhaps) for base in entries.get(BASES, ())]


def members_on_the_way(lead: Lead, parts: Mapping[str, Sequence[Statement]]) -> list[Lead]:
    """Of a class or a function. A method may return its own object, as `load().prompt` expects."""
    branch = parts.get(lead.given, parts.get(OTHERWISE, ())) if lead.given else ()
    found = [lead.to(part, lead.way, Tie.SURE) for part in branch]
    for position, key in enumerate(lead.way, 1):
        members = parts.get(key, ())
        found += (lead.to(member, lead.way[position:], lead.tie.by_key) for member in members)
        if not any(member.is_definition for member in members):
            break
    return found
