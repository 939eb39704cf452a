"""A statement that a request draws on, and which of its parts and names matter to that request."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from eval_assets.scan.findings import Tie
from eval_assets.scan.outline import COMPUTED, OTHERWISE, RESULT, Keys, Lookup, Statement
from eval_assets.scan.program import Module

Parts = Mapping[str, Sequence[Statement]]


class Lead(NamedTuple):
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
        return self._replace(statement=part, name=min(part.binds, default=RESULT), way=way, tie=tie)

    def at_most(self, tie: Tie) -> "Lead":
        """The same lead, for what its keys do not single out."""
        limit = tie if self.tie.is_near else Tie.IF_WORDED
        return self._replace(tie=limit) if self.tie > limit else self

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
            return self._replace(tie=Tie.SURE)
        if written and self.way and written.isdisjoint(self.way):
            return self.at_most(Tie.PERHAPS if COMPUTED in self.way else Tie.UNLIKELY)
        return self

    def uses(self, lookups: Sequence[Lookup]) -> Iterator[tuple[Lookup, bool]]:
        """Each that bears on it with its whole way, and whether it gives the lead's value."""
        for lookup in lookups:
            is_for_another = lookup.into != self.name and lookup.into in self.statement.binds
            if lookup.name == lookup.into:  # Its other writers were found along with this one.
                yield from [(lookup, False)] if lookup.way else ()
            elif self.statement.is_definition or not is_for_another:
                for way, is_value in dict.fromkeys(self._onward(lookup, lookups)):
                    yield lookup._replace(way=way), is_value

    def _onward(
        self, lookup: Lookup, lookups: Sequence[Lookup], hops: int = 2
    ) -> Iterator[tuple[Keys, bool]]:
        """A definition is read as one statement, so its locals are followed here."""
        local = lookup.into if self.statement.is_definition and hops else None
        uses = [use for use in lookups if use.name == local != use.into] if local else []
        for use in uses:
            for way, is_value in self._onward(use, lookups, hops - 1):
                yield lookup.way + way, is_value
        if not uses:
            is_value = lookup.into in (RESULT, self.name)
            is_value &= self.name not in self.statement.changes
            yield (lookup.way + self.way if is_value else lookup.way), is_value

    @property
    def _named(self) -> Tie:
        return Tie.SURE if self.tie is Tie.IF_NAMED else self.tie
