"""Turns a module's statements into scopes, slots and calls. The syntax tree is then dropped."""

import ast
from collections import deque
from collections.abc import Callable
from typing import Any

from eval_assets.scan.language import Unparsable
from eval_assets.scan.libraries import Libraries
from eval_assets.scan.program import (
    Call,
    Class,
    Function,
    Imported,
    Manner,
    Module,
    Parameter,
    Slot,
)
from eval_assets.scan.python.expressions import PythonExpressions
from eval_assets.scan.python.syntax import extent_of, last_name, parse

Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
PROPERTIES = frozenset({"property", "cached_property", "computed_field"})


def read_module(module: Module, source: bytes, libraries: Libraries) -> None:
    """Fills the module from its source."""
    try:
        tree = parse(source)
    except SyntaxError as error:
        raise Unparsable(f"not valid Python: {error.msg}", error.lineno or None) from None
    except ValueError as error:
        raise Unparsable(f"not valid Python: {error}") from None
    reader = PythonStatements(module, libraries)
    reader.read_block(tree.body)
    while reader.unread_bodies:
        reader.read_body(*reader.unread_bodies.popleft())


class PythonStatements(PythonExpressions):
    """Reads statements and definitions."""

    def __init__(self, module: Module, libraries: Libraries) -> None:
        super().__init__(module, libraries)
        # A body waits until the scope around it is complete, so that its names resolve.
        self.unread_bodies: deque[tuple[Function, Definition]] = deque()

    def read_block(self, statements: list[ast.stmt]) -> None:
        for statement in statements:
            if reader := READERS.get(type(statement)):
                reader(self, statement)

    def read_expression(self, node: ast.Expr) -> None:
        if type(node.value) is not ast.Constant:
            self.read(node.value)

    def read_assignment(self, node: ast.Assign) -> None:
        target, value = node.targets[0], node.value
        if (
            type(target) is ast.Tuple
            and type(value) is ast.Tuple
            and len(target.elts) == len(value.elts)
            and len(node.targets) == 1
        ):
            for element, source in zip(target.elts, value.elts, strict=True):
                self.assign(element, self.read(source))
            return
        result = self.read(value)
        for target in node.targets:
            self.assign(target, result)

    def read_annotated(self, node: ast.AnnAssign) -> None:
        if target := self.assign(node.target, self.read(node.value) if node.value else None):
            self.annotate(target, node.annotation)

    def read_if(self, node: ast.If | ast.While) -> None:
        while True:  # A loop, since `elif` chains can be very long.
            self.read(node.test)
            self.read_block(node.body)
            if len(node.orelse) != 1 or type(node.orelse[0]) is not ast.If:
                break
            node = node.orelse[0]
        self.read_block(node.orelse)

    def read_for(self, node: ast.For) -> None:
        self.assign(node.target, self.read(node.iter))
        self.read_block(node.body + node.orelse)

    def read_with(self, node: ast.With) -> None:
        for item in node.items:
            manager = self.read(item.context_expr)
            if item.optional_vars:
                self.assign(item.optional_vars, manager)
        self.read_block(node.body)

    def read_try(self, node: ast.Try) -> None:
        self.read_block(node.body)
        worded = len(self.module.wording)
        for handler in node.handlers:
            self.read_block(handler.body)
        del self.module.wording[worded:]
        self.read_block(node.orelse + node.finalbody)

    def read_failure(self, *nodes: ast.expr | None) -> None:
        """The words of an error are no prompt."""
        worded = len(self.module.wording)
        self.read_for_calls(*nodes)
        del self.module.wording[worded:]

    def read_match(self, node: ast.Match) -> None:
        self.read(node.subject)
        for case in node.cases:
            self.read_for_calls(case.guard)
            self.read_block(case.body)

    def read_outer_names(self, node: ast.Global | ast.Nonlocal) -> None:
        for name in node.names:
            if isinstance(node, ast.Global):
                self.scope.names[name] = self.module.names.setdefault(name, Slot(name))
            elif outer := self.read_name(ast.Name(name)):
                self.scope.names[name] = outer

    def imported(self, name: str) -> Slot:
        return self.scope.names.setdefault(name, Imported(name))

    def read_import(self, node: ast.Import) -> None:
        for alias in node.names:
            bound = alias.name if alias.asname else alias.name.partition(".")[0]
            self.add_import(bound, None, 0, self.imported(alias.asname or bound))
            if bound != alias.name:
                self.add_import(alias.name, None, 0, None)

    def read_import_from(self, node: ast.ImportFrom) -> None:
        for alias in node.names:
            slot = None if alias.name == "*" else self.imported(alias.asname or alias.name)
            self.add_import(node.module or "", alias.name, node.level, slot)

    def read_class(self, node: ast.ClassDef) -> None:
        outer = self.scope
        defined = Class(node.name, node.lineno, outer)
        bases = [base.value if isinstance(base, ast.Subscript) else base for base in node.bases]
        defined.base_slots = [slot for base in bases if (slot := self.read(base))]
        self.add_class(defined)
        self.scope = defined
        self.read_block(node.body)
        self.scope = outer
        defined.fields = {
            name: slot for name, slot in defined.names.items() if name not in defined.methods
        }
        self.define(defined, node.decorator_list)
        if outer is self.module:
            self.module.undefined.pop(node.name, None)  # Its own fields may have named it.

    def read_function(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
        function = Function(node.name, node.lineno, self.scope)
        function.is_lazy = isinstance(node, ast.AsyncFunctionDef)
        self.unread_bodies.append((function, node))
        if isinstance(self.scope, Class):
            self.scope.methods.setdefault(node.name, []).append(function)
        self.define(function, node.decorator_list)

    def define(self, defined: Function | Class, decorators: list[ast.expr]) -> None:
        """A decorator is shown the definition, but the name keeps it: wrappers add no hop."""
        for node in decorators:
            if isinstance(node, ast.Call):
                decorator = self.read_call(node, Manner.DECORATE)
            else:
                decorator = self.read(node)
            if decorator:
                self.call(decorator, [self.holding(defined)], {}, extent_of(node), Manner.DECORATE)
                if isinstance(defined, Function):
                    named = decorator.callee if isinstance(decorator, Call) else decorator
                    self.module.decorated.append((defined, named, extent_of(node)))
        self.module.seeds.append((self.variable(defined.name), defined))

    def read_lambda(self, node: ast.Lambda) -> Slot:
        function = Function("<lambda>", node.lineno, self.scope)
        self.unread_bodies.append((function, node))
        return self.holding(function, function.name)

    def read_body(self, function: Function, node: Definition) -> None:
        self.scope = function.parent or self.module
        self.read_signature(function, node)
        self.scope, self.returned = function, []
        if isinstance(node, ast.Lambda):
            self.read_yield(ast.Return(node.body))
        else:
            if node.returns:
                self.annotate(function.returns, node.returns)
            self.read_block(node.body)
        self.finish(function)

    def read_signature(self, function: Function, node: Definition) -> None:
        signature = node.args
        positional = signature.posonlyargs + signature.args
        owner = function.parent
        if isinstance(owner, Class) and not isinstance(node, ast.Lambda):
            decorators = {last_name(decorator) for decorator in node.decorator_list}
            function.is_property = not PROPERTIES.isdisjoint(decorators)
            if positional and "staticmethod" not in decorators:
                first = positional.pop(0).arg
                function.takes_self = "classmethod" not in decorators and first != "cls"
                function.names[first] = owner.self_slot if function.takes_self else owner.cls_slot
        parameters = function.names
        for argument in (*positional, *signature.kwonlyargs, signature.vararg, signature.kwarg):
            if argument:
                parameters[argument.arg] = Parameter(argument.arg)
                if argument.annotation:
                    self.annotate(parameters[argument.arg], argument.annotation)
        function.positional = [parameters[argument.arg] for argument in positional]
        function.required = len(positional) - len(signature.defaults)
        function.rest = parameters[signature.vararg.arg] if signature.vararg else None
        function.other_keywords = parameters[signature.kwarg.arg] if signature.kwarg else None
        defaults = (
            *zip(reversed(positional), reversed(signature.defaults), strict=False),
            *zip(signature.kwonlyargs, signature.kw_defaults, strict=True),
        )
        for argument, default in defaults:
            if default and (source := self.read(default)):
                source.flows.append(parameters[argument.arg])
                self.rebound.add(parameters[argument.arg])


READERS: dict[type, Callable[[PythonStatements, Any], object]] = {
    ast.Expr: PythonStatements.read_expression,
    ast.Assign: PythonStatements.read_assignment,
    ast.AnnAssign: PythonStatements.read_annotated,
    ast.AugAssign: lambda reader, node: reader.assign(node.target, reader.read(node.value)),
    ast.Return: PythonStatements.read_yield,
    ast.Raise: lambda reader, node: reader.read_failure(node.exc),
    ast.Assert: lambda reader, node: reader.read_failure(node.test, node.msg),
    ast.Match: PythonStatements.read_match,
    ast.Import: PythonStatements.read_import,
    ast.ImportFrom: PythonStatements.read_import_from,
    ast.ClassDef: PythonStatements.read_class,
    **dict.fromkeys((ast.FunctionDef, ast.AsyncFunctionDef), PythonStatements.read_function),
    **dict.fromkeys((ast.If, ast.While), PythonStatements.read_if),
    **dict.fromkeys((ast.For, ast.AsyncFor), PythonStatements.read_for),
    **dict.fromkeys((ast.With, ast.AsyncWith), PythonStatements.read_with),
    **dict.fromkeys((ast.Try, ast.TryStar), PythonStatements.read_try),
    **dict.fromkeys((ast.Global, ast.Nonlocal), PythonStatements.read_outer_names),
}
