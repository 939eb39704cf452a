"""Which of an application's Python may run, other than for a tool call that a model chose."""

import ast
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator

_FUNCTION = ast.FunctionDef | ast.AsyncFunctionDef
_CALLS = frozenset(("tool_calls", "function_calls", "tool_use", "function_call"))
_LOOKING_UP = frozenset(("getattr", "globals", "locals", "vars"))


def name_of(node: ast.AST) -> str | None:
    """Of a variable, or of an attribute."""
    return node.id if isinstance(node, ast.Name) else getattr(node, "attr", None)


class Reach:
    """Follows functions by their bare names, so it errs towards more.

    `asking` are the calls to a model, and `tools` the names that a model is offered.
    """

    def __init__(
        self,
        modules: Collection[ast.AST],
        stubbed: Collection[ast.AST],
        asking: Collection[ast.AST],
        tools: Collection[str],
    ) -> None:
        self._modules, self._stubbed, self._asking, self._tools = modules, stubbed, asking, tools
        self._nodes = [node for module in modules for node in ast.walk(module)]
        outermost = {node for module in modules for node in ast.iter_child_nodes(module)}
        # These wait to be named. A method, or an inner function, runs with what holds it.
        self._functions: dict[str, list[ast.FunctionDef | ast.AsyncFunctionDef]] = defaultdict(list)
        for node in self._nodes:
            if isinstance(node, _FUNCTION) and (node in outermost or node.name in tools):
                self._functions[node.name].append(node)

    def running(self, entries: Collection[str]) -> set[ast.AST]:
        """From the modules' import, and the functions of these names.

        A tool that asks a model is among it, since it may act on that reply.
        """
        skipped = {node for node in self._for_tool_calls() if not self._asks(node)}
        for node in self._nodes:
            if isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'":
                skipped.update(node.body)
        roots = [
            function
            for name, functions in self._functions.items()
            for function in functions
            if name in entries
            or (self._asks(function) if name in self._tools else function.decorator_list)
        ]
        return self._reached([*self._modules, *roots], skipped.__contains__)

    def _asks(self, node: ast.AST) -> bool:
        return not self._reached([node], lambda _: False).isdisjoint(self._asking)

    def _reached(self, roots: Iterable[ast.AST], skips: Callable[[ast.AST], bool]) -> set[ast.AST]:
        reached, waiting = set(), list(roots)
        while waiting:
            node = waiting.pop()
            if node in reached or node in self._stubbed or skips(node):
                continue
            reached.add(node)
            waiting += self._named_by(node)
            for child in ast.iter_child_nodes(node):
                if child not in self._functions.get(getattr(child, "name", ""), ()):
                    waiting.append(child)
        return reached

    def _named_by(self, node: ast.AST) -> Iterator[ast.AST]:
        names = [name_of(node)]
        if isinstance(node, ast.alias) and node.asname:
            names = [node.name]
        elif isinstance(node, ast.Subscript):
            names = _texts([node.slice])
        elif isinstance(node, ast.Call) and name_of(node.func) in _LOOKING_UP:
            names = _texts(node.args[1:2]) or list(self._functions)
        elif isinstance(node, ast.Call) and name_of(node.func) == "get":
            names = _texts(node.args[:1])
        for name in names:
            yield from self._functions.get(name or "", ())

    def _for_tool_calls(self) -> Iterator[ast.AST]:
        """A tool's place in a list of them, and the blocks that go through a reply's calls."""
        calls = set(_CALLS)
        for node in self._nodes:
            if isinstance(node, ast.Assign | ast.NamedExpr) and _are_calls(node.value, _CALLS):
                targets = node.targets if isinstance(node, ast.Assign) else [node.target]
                calls.update(each.id for each in targets if isinstance(each, ast.Name))
        for node in self._nodes:
            if isinstance(node, ast.List | ast.Tuple | ast.Set | ast.Dict):
                yield from (n for n in ast.iter_child_nodes(node) if name_of(n) in self._tools)
            elif (isinstance(node, ast.For) and _are_calls(node.iter, calls)) or (
                isinstance(node, ast.If) and _are_calls(node.test, calls)
            ):
                yield from node.body


def _are_calls(node: ast.AST, names: Collection[str]) -> bool:
    """Whether this is empty or false unless a reply has tool calls."""
    match node:
        case ast.BoolOp(ast.Or(), [calls, ast.List([]) | ast.Tuple([])]) | ast.NamedExpr(_, calls):
            return _are_calls(calls, names)
        case (
            ast.Subscript(_, ast.Constant(key))
            | ast.Call(ast.Attribute(_, "get"), [ast.Constant(key), *_])
            | ast.Compare(_, [ast.Eq()], [ast.Constant(key)])
        ):
            return key in _CALLS
    return name_of(node) in names


def _texts(nodes: Iterable[ast.AST]) -> list[str | None]:
    return [str(node.value) for node in nodes if isinstance(node, ast.Constant)]
