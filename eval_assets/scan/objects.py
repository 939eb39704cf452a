"""The values that stand for things from libraries, each made once so that they compare as equal."""

from collections.abc import Iterator

from eval_assets.scan.libraries import Effect, Libraries, LibraryKind
from eval_assets.scan.program import Instance, Made, Slot, Symbol, Value

MAX_SYMBOL_DEPTH = 7


class LibraryObjects:
    """Makes and remembers those values."""

    def __init__(self, libraries: Libraries) -> None:
        self.libraries = libraries
        self._symbols: dict[str, Symbol] = {}
        self._made: dict[tuple[LibraryKind, Slot | Instance | None], Made] = {}
        self.model_call = Made(LibraryKind("guess", {"call": Effect.MODEL}), "call")
        """Something that calls a model when it is called, from no library in particular."""

    def symbol(self, dotted: str) -> Symbol:
        if dotted not in self._symbols:
            effect, makes = self.libraries.effect_of(dotted), self.libraries.made_by(dotted)
            self._symbols[dotted] = Symbol(dotted, effect, makes)
        return self._symbols[dotted]

    def symbol_member(self, symbol: Symbol, name: str) -> Symbol | Made | None:
        if symbol.makes and (member := self.member(self.made(symbol.makes), name)):
            return member
        # The bound ends loops such as `node = node.parent`.
        if symbol.dotted.count(".") >= MAX_SYMBOL_DEPTH or f".{name}." in symbol.dotted:
            return None
        return self.symbol(f"{symbol.dotted}.{name}")

    def made(self, kind: LibraryKind, site: Slot | None = None) -> Made:
        """An object of a kind. One that holds parts is told apart by the call that makes it."""
        key = (kind, site if site and kind.holds_parts else None)
        if key not in self._made:
            self._made[key] = Made(kind, contents=Slot() if key[1] else None)
        return self._made[key]

    def steps(self) -> Iterator[Value]:
        """Whatever was put into a graph or a workflow."""
        for made in self._made.values():
            if made.kind.steps and made.contents:
                yield from made.contents.values

    def base_of(self, instance: Instance, kind: LibraryKind) -> Made:
        """The library's side of an object whose class derives from one of the library's."""
        if (kind, instance) not in self._made:
            self._made[kind, instance] = Made(kind, subclass=instance)
        return self._made[kind, instance]

    def member(self, made: Made, name: str) -> Made | None:
        name = self.libraries.spelt(name)
        if name in made.kind.through:
            return made
        if name not in made.members:
            path = f"{made.path}.{name}" if made.path else name
            made.members[name] = (
                Made(made.kind, path, made.contents, made.subclass, whole=made.whole or made)
                if path in made.kind.paths
                else None
            )
        return made.members[name]
