"""A statement that a request draws on, and which of its parts and names matter to that request."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import msgspec
from msgspec.structs import replace

from eval_assets.scan.findings import Tie
from eval_assets.scan.outline import COMPUTED, OTHERWISE, RESULT, Keys, Lookup, Statement
from eval_assets.scan.program import Module

Parts = Mapping[str, Sequence[Statement]]


class Lead(msgspec.Struct, frozen=True, cache_hash=True):
    """A statement, the name that it was found by, and what is done with that name's value."""

    home: Module
    statement: Statement
    name: str = RESULT
    way: Keys = ()
    given: Keys = ()
    is_called: bool = False
    tie: Tie = Tie.SURE
    is_own: bool = True
    """Whether wording here is the site's own. A wrapper that fetches a default stays a wrapper."""

    def to(self, part: Statement, way: Keys, tie: Tie) -> "Lead":
        """The same lead, narrowed to a part of its statement."""
        return replace(self, statement=part, name=min(part.binds, default=RESULT), way=way, tie=tie)

    def at_most(self, tie: Tie) -> "Lead":
        """The same lead, for what its keys do not single out."""
        limit = tie if self.tie.is_near else Tie.IF_WORDED
        return replace(self, tie=limit) if self.tie > limit else self

    def entries(self, table: Parts) -> list["Lead"]:
        """Those that its way singles out, or may if the key is computed."""
        way = self.way[1:] if self.way[:1] == ("get",) and "get" not in table else self.way
        if way[:1] != (COMPUTED,):
            ties = {key: self._named for key in way[:1] if key in table}
        elif table.keys().isdisjoint(self.given):
            ties = dict.fromkeys(table, self.at_most(Tie.PERHAPS).tie)
        else:
            ties = dict.fromkeys(table if self.tie.is_near else (), Tie.UNLIKELY)
            ties |= {key: Tie.SURE for key in self.given if key in table}
        return [self.to(entry, way[1:], tie) for key, tie in ties.items() for entry in table[key]]

    def members(self, parts: Parts) -> list["Lead"]:
        """Those of a class or a function that its way or its arguments name."""
        found = [self.to(p, self.way, Tie.SURE) for key in self.given for p in parts.get(key, ())]
        if self.given and not found:  # The key may be one that a branch spells in another way.
            found = [self.to(part, self.way, Tie.PERHAPS) for part in parts.get(OTHERWISE, ())]
        for position, key in enumerate(self.way, 1):
            members = parts.get(key, ())
            found += (self.to(member, self.way[position:], self._named) for member in members)
            # A method may return its own object, as `Settings.load().prompt` expects.
            if not all(member.is_definition for member in members):
                break
        return found

    def to_change(self, lookups: Sequence[Lookup]) -> "Lead":
        """`table["a"] = ...` and `table.add("a", ...)` have no likely bearing on `table["b"]`."""
        own = (lookup for lookup in lookups if lookup.name == self.name)
        ways = ((*each.way[:-1], *each.given) if each.is_called else each.way for each in own)
        written = {key for way in ways for key in way[:1] if key != COMPUTED}
        if not written.isdisjoint(self.given):
            return replace(self, tie=Tie.SURE)
        if written and self.way and written.isdisjoint(self.way):
            return self.at_most(Tie.PERHAPS if COMPUTED in self.way else Tie.UNLIKELY)
        return self

    @property
    def _named(self) -> Tie:
        return Tie.SURE if self.tie is Tie.IF_NAMED else self.tie


def uses_in(
    statement: Statement, name: str, lookups: Sequence[Lookup]
) -> Iterator[tuple[Lookup, bool]]:
    """Each that bears on the name, and whether it gives that name's value."""
    by_name = defaultdict[str, list[Lookup]](list)
    for lookup in lookups if statement.is_definition else ():
        by_name[lookup.name] += [lookup] if lookup.name != lookup.into else []

    def onward(lookup: Lookup, hops: int) -> Iterator[tuple[Keys, bool]]:
        # A definition is read as one statement, so its locals are followed here.
        uses = by_name.get(lookup.into or "", ()) if hops else ()
        for use in uses:
            yield from ((lookup.way + way, is_value) for way, is_value in onward(use, hops - 1))
        if not uses:
            yield lookup.way, lookup.into in (RESULT, name) and name not in statement.changes

    for lookup in lookups:
        is_for_another = lookup.into != name and lookup.into in statement.binds
        if lookup.name == lookup.into:  # Its other writers were found along with this one.
            yield from [(lookup, False)] if lookup.way else ()
        elif statement.is_definition or not is_for_another:
            for way, is_value in dict.fromkeys(onward(lookup, hops=2)):
                yield replace(lookup, way=way), is_value
