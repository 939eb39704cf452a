"""Turns calls into slots, with the meaning that JavaScript gives to some of them."""

from collections.abc import Sequence

from ast_grep_py import SgNode

from eval_assets.scan.program import (
    Attribute,
    Call,
    Extent,
    Import,
    Imported,
    Manner,
    Result,
    Slot,
    spelling,
)
from eval_assets.scan.prompts import is_never_sent
from eval_assets.scan.typescript import idioms
from eval_assets.scan.typescript.expressions import ScriptExpressions
from eval_assets.scan.typescript.syntax import (
    callee_of,
    extent_of,
    loaded_by,
    package_name,
    parts,
    text_of,
)
from eval_assets.scan.wiring import merged

_THIS = frozenset({"this", "null", "undefined"})


class ScriptCalls(ScriptExpressions):
    """Reads calls."""

    def read_call(self, node: SgNode) -> Slot | None:
        function, given = callee_of(node), node.field("arguments")
        naming, self.naming, readers = self.naming, "", self.readers
        callee = readers[function.kind()](self, function) if function else None
        name = callee.name if callee else function.text() if function else ""
        if name in ("require", "import") and (module := loaded_by(node)):
            self.naming = naming
            return self.load(module)
        if name == "super" and callee:
            callee = self.attribute(callee, "__init__")
        only_wraps = name in idioms.ONLY_WRAPS
        wraps = only_wraps or idioms.may_wrap(name)
        # What is handed to a plain function takes the name of its result: `const ask = cache(...)`.
        self.naming = naming if wraps or type(callee) is not Attribute else ""
        worded = len(self.module.wording)
        nodes = [given] if given and given.kind() == "template_string" else parts(given)
        arguments = []
        keywords: dict[str, Slot | None] = {}
        for argument in nodes:
            arguments.append(slot := readers[argument.kind()](self, argument))
            if slot in self.fields:
                keywords |= self.fields[slot]
        self.naming = naming
        if len(self.module.wording) > worded and is_never_sent(name.rpartition(".")[2]):
            del self.module.wording[worded:]

        extent = extent_of(node)
        handed = [*arguments, *keywords.values()] if keywords else arguments
        has_function = not self.literals.keys().isdisjoint(handed)
        if has_function and not (only_wraps or self._note_tool(callee, arguments, extent)):
            self._hand_over(handed, extent)
        if callee is None:
            return self._read_builtin(name, arguments)
        binds_this = name in ("call", "apply") and nodes and nodes[0].kind() in _THIS
        if binds_this and type(callee) is Attribute:
            callee, arguments = callee.owner, arguments[1:]
        if name == "from" and nodes and nodes[0].kind() == "array":  # the steps of a chain
            steps = (
                step
                for step in parts(nodes[0])
                if step.kind() in ("identifier", "member_expression")
            )
            self.module.piped += filter(None, map(self.read, steps))
        is_own_route = name == "fetch" and nodes and nodes[0].text()[1:].startswith("/api/")
        call = self.call(callee, arguments, keywords, extent)
        if only_wraps or is_own_route:
            call.manner = Manner.BIND
        if wraps:
            wrapped = arguments[:1] if only_wraps else arguments[-1:]
            self._gives(call, *(slot for slot in wrapped if slot not in self.fields))
        elif type(callee) is Attribute:
            if callee.name in idioms.SPECIAL_METHODS:
                self._read_method(call, callee.owner, text_of(nodes[0]) if nodes else None)
        elif name == "useMemo" and arguments and arguments[0]:
            arguments[0].uses.append(Result(call))
        return call

    def load(self, module: str) -> Slot:
        """A whole module, which stands for its default export too, as CommonJS has it."""
        slot = Imported(module)
        for name in (None, "default"):
            self.module.imports.append(Import(module, name, 0, slot, package_name(module)))
        return slot

    def _hand_over(self, given: Sequence[Slot | None], extent: Extent) -> None:
        """A function that is written in a call's arguments is taken to be run by it."""
        for slot in given:
            if slot in self.literals:
                self.literals[slot].is_inline = True
                self.call(slot, [], {}, extent)

    def _note_tool(self, callee: Slot | None, arguments: list[Slot | None], extent: Extent) -> bool:
        """`tool({execute})` is to its function what a decorator is in Python."""
        if callee is None or not self.is_tool_maker(spelling(callee)):
            return False
        bodies = [self.fields.get(slot, {}).get("execute", slot) for slot in arguments if slot]
        for function in [self.literals[slot] for slot in bodies if slot in self.literals]:
            function.name = self.naming or function.name
            self.module.decorated.append((function, callee, extent))
        # A factory's caller gets the tool, so the factory must not seem to leave it unused.
        return self.scope is self.module

    def _read_builtin(self, name: str, arguments: list[Slot | None]) -> Slot | None:
        given = [argument for argument in arguments if argument]
        if name in idioms.RETURNS_FIELDS and given:
            return self.item(given[0], None, "values")
        return merged(given) if name in idioms.RETURNS_ARGUMENTS else None

    def _read_method(self, call: Call, owner: Slot, key: str | None) -> None:
        name, arguments = call.callee.name, call.arguments
        first = arguments[0] if arguments else None
        if name in idioms.VISITS and first:
            visit = self.call(first, [owner], {}, call.extent)
            if name in idioms.MAPS:
                self._gives(call, visit)
        if name in idioms.RETURNS_OWNER:
            self._gives(call, owner)
        elif name in idioms.ITEM_WRITES and arguments and arguments[-1]:
            self.store_item(owner, key, arguments[-1])
        elif name == "pipe" and first:
            self.module.piped.append(first)
        elif name == "get":
            call.name = key or owner.name
            self._gives(call, self.item(owner, key, name))
        elif name in ("create", "extend") and owner.name in idioms.HTTP_CLIENTS:
            self._gives(call, *map(call.keywords.get, ("baseURL", "prefixUrl")))

    def _gives(self, call: Call, *results: Slot | None) -> None:
        for result in results:
            if result:
                result.flows.append(call)
