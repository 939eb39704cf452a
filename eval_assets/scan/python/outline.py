"""A Python file's statements, by the names that each reads and writes."""

import ast
import copy
from collections.abc import Iterator, Mapping, Sequence
from typing import cast

from msgspec.structs import replace

from eval_assets.scan.outline import FIELDS, REST, Block, Located, Lookup, Statement, as_sent
from eval_assets.scan.program import Extent, contains
from eval_assets.scan.prompts import is_never_sent
from eval_assets.scan.python.code import spelt_out
from eval_assets.scan.python.lookups import choices_in, entries_of, lookups_in, name_of
from eval_assets.scan.python.syntax import as_written, extent_of, last_name, parse, text_of

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
_WAITS_FOR_RESULT = (ast.Await, ast.YieldFrom, ast.withitem, ast.comprehension)


class PythonOutline:
    """The `Outline` of a Python file."""

    def __init__(self, source: bytes) -> None:
        self._source, self._tree = source, parse(source)
        self.top = Block(None)
        self._blocks: dict[ast.AST, Block] = {self._tree: self.top}
        self._heads: dict[ast.AST, Statement] = {}
        self._fill(self.top, self._tree.body, ())

    def locate(self, extent: Extent) -> Located:
        *around, node = _path_to(self._tree, extent)
        block = self.top
        for outer in around:
            if isinstance(outer, Function | ast.ClassDef):
                block = self._block_of(outer, block)
        under = [self._heads[outer] for outer in around if outer in self._heads]
        keywords = node.keywords if isinstance(node, ast.Call) else []
        parent = around[-1]
        # Where a decorator makes a prompt of a function, all of the function is the request.
        syntax = parent if node in getattr(parent, "decorator_list", ()) else node
        return Located(
            Statement(block, extent, syntax, under=under),
            as_written(self._source, extent),
            lazy=isinstance(parent, _WAITS_FOR_RESULT)
            or getattr(parent, "iter", None) is node
            or any(keyword.arg == "stream" for keyword in keywords),
            variable=_variable(around),
            texts={k.arg: text for k in keywords if k.arg and (text := text_of(k.value))},
        )

    def text(self, statement: Statement) -> str:
        syntax = cast(ast.AST, statement.syntax)
        # A variable's type is not sent, though a validator in it may alter the value.
        match syntax:
            case ast.AnnAssign(target, kind, ast.expr() as value) if not _holds_call(kind):
                syntax = ast.Assign([target], value)
        return spelt_out(syntax, as_sent)

    def lookups(self, statement: Statement) -> list[Lookup]:
        found = lookups_in(cast(ast.AST, statement.syntax))
        block = statement.block
        if statement.is_definition or block.is_function or block.parent is None:
            return found

        def as_field(name: str) -> str:
            """The body of a class knows what it has bound so far by the bare name."""
            bound = (each.extent[2:] for each in block.members.get(name, ()) if each.block is block)
            return f"self.{name}" if any(end <= statement.extent[:2] for end in bound) else name

        intos = {name.removeprefix("self."): name for name in statement.binds}
        return [
            replace(each, name=as_field(each.name), into=intos.get(each.into or "", each.into))
            for each in found
        ]

    def parts(self, statement: Statement) -> Mapping[str, Sequence[Statement]]:
        syntax = cast(ast.AST, statement.syntax)
        if statement.is_class and isinstance(syntax, ast.ClassDef):
            fields = copy.copy(syntax)
            fields.body = [each for each in syntax.body if not isinstance(each, Function)]
            bases = [(REST, extent_of(base), base) for base in syntax.bases]
            parts = statement.parts([*bases, (FIELDS, statement.extent, fields)])
            return self._block_of(syntax, statement.block).members | parts
        found = choices_in(syntax) if statement.is_definition else entries_of(syntax)
        return statement.parts((key, extent_of(part), part) for key, part in found)

    def _block_of(self, node: Function | ast.ClassDef, parent: Block) -> Block:
        if node in self._blocks:
            return self._blocks[node]
        block = self._blocks[node] = Block(parent, node.lineno, not isinstance(node, ast.ClassDef))
        if isinstance(node, ast.ClassDef):
            self._fill_class(block, node)
            return block
        signature = node.args
        positional = signature.posonlyargs + signature.args
        named = (*positional, *signature.kwonlyargs, signature.vararg, signature.kwarg)
        block.parameters = {argument.arg for argument in named if argument}
        block.statements += [
            Statement(block, extent_of(default), default, {argument.arg}, is_default=True)
            for argument, default in (
                *zip(reversed(positional), reversed(signature.defaults), strict=False),
                *zip(signature.kwonlyargs, signature.kw_defaults, strict=True),
            )
            if default
        ]
        block.statements += [
            Statement(block, extent_of(kind), kind, {argument.arg}, is_type=True)
            for argument in named
            if argument and (kind := argument.annotation)
        ]
        if not isinstance(node, ast.Lambda):
            self._fill(block, node.body, ())
        return block

    def _fill_class(self, block: Block, node: ast.ClassDef) -> None:
        self._fill(block, node.body, ())
        for statement in block.statements:
            statement.binds = {f"self.{name}" for name in statement.binds}
            if isinstance(field := statement.syntax, ast.AnnAssign) and field.value:
                statement.syntax = copy.copy(field)
                statement.syntax.value = _undescribed(field.value)
        block.statements += [
            statement
            for method in node.body
            if isinstance(method, Function)
            for statement in self._block_of(method, block).statements
            if any(name.startswith("self.") for name in statement.binds)
        ]

    def _fill(self, block: Block, body: Sequence[ast.AST], under: Sequence[Statement]) -> None:
        queue = [(node, under) for node in reversed(body)]
        while queue:
            node, under = queue.pop()
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
                found = Statement(block, extent_of(node), node, {node.name}, is_definition=True)
                found.is_class = isinstance(node, ast.ClassDef)
                block.statements.append(found)
                continue
            for part, targets in _parts(node):
                statement = Statement(block, extent_of(part), part, under=under)
                for target in targets:
                    _note_write(statement, target)
                if isinstance(node, ast.Expr) and _is_sent_on(part):
                    statement.changes.update(_changed_by(part))
                block.statements.append(statement)
                if isinstance(node, ast.If | ast.While | ast.For | ast.AsyncFor | ast.Match):
                    statement.is_loop = not isinstance(node, ast.If | ast.Match)
                    self._heads[node] = statement
                    under = (*under, statement)
            for field in ("finalbody", "orelse", "cases", "handlers", "body"):
                queue += [(inner, under) for inner in reversed(getattr(node, field, ()))]


def _holds_call(node: ast.AST) -> bool:
    return any(isinstance(each, ast.Call) for each in ast.walk(node))


def _undescribed(value: ast.expr) -> ast.expr:
    """What a field is given. Its description is sent only as part of a schema."""
    if not (isinstance(value, ast.Call) and last_name(value.func) in ("Field", "field")):
        return value
    named = [each for each in value.keywords if each.arg not in ("description", "title")]
    match value.args, named:
        case ([default], []) | ([], [ast.keyword("default", default)]):
            return default
    return ast.copy_location(ast.Call(value.func, value.args, named), value)


def _parts(node: ast.AST) -> list[tuple[ast.expr | ast.stmt, list[ast.expr]]]:
    """What a statement works out itself, each part with the targets that it goes to."""
    match node:
        case ast.Assign(targets):
            return [(node, targets)]
        case ast.AnnAssign(target, value=ast.expr()) | ast.AugAssign(target):
            return [(node, [target])]
        case ast.For(target, source) | ast.AsyncFor(target, source):
            return [(source, [target])]
        case ast.With(items) | ast.AsyncWith(items):
            return [(item.context_expr, [*filter(None, [item.optional_vars])]) for item in items]
        case ast.If(value) | ast.While(value) | ast.Match(value) | ast.Expr(value):
            named = [part.target for part in ast.walk(value) if isinstance(part, ast.NamedExpr)]
            return [(value.value if isinstance(value, ast.Await) else value, [*named])]
    return []


def _note_write(statement: Statement, target: ast.expr) -> None:
    if isinstance(target, ast.Tuple | ast.List):
        for element in target.elts:
            _note_write(statement, element)
    elif name := _root(target):
        is_whole = isinstance(target, ast.Name) or name == f"self.{last_name(target)}"
        (statement.binds if is_whole else statement.changes).add(name)


def _is_sent_on(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and not is_never_sent(last_name(node.func))


def _changed_by(node: ast.AST) -> Iterator[str]:
    """`messages.append(turn)` changes its receiver, and `add_turn(messages)` may its argument."""
    call = cast(ast.Call, node)
    is_method = isinstance(call.func, ast.Attribute) and name_of(call.func.value) != "self"
    given = [argument for argument in call.args if isinstance(argument, ast.Name)]
    return filter(None, map(_root, [call.func] if is_method else given))


def _root(node: ast.expr) -> str:
    """`body` for `body["messages"].append`, and `self.history` for `self.history[0]`."""
    while not name_of(node) and isinstance(node, ast.Attribute | ast.Subscript | ast.Starred):
        node = node.value
    return name_of(node)


def _variable(around: list[ast.AST]) -> str | None:
    """The name that a call's result is given, also after `.with_config(...)` and the like."""
    for node in reversed(around):
        if isinstance(node, ast.Assign | ast.AnnAssign):
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            return last_name(target) or None
        chained = isinstance(node, ast.Call) and node.func in around
        if not (chained or isinstance(node, ast.Attribute | ast.Await)):
            break
    return None


def _path_to(tree: ast.Module, extent: Extent) -> list[ast.AST]:
    """The expression at that place, after every node around it."""
    paths: list[list[ast.AST]] = [[tree]]
    for path in paths:
        for node in ast.iter_child_nodes(path[-1]):
            if isinstance(node, ast.expr) and extent_of(node) == extent:
                return [*path, node]
            # A decorator lies outside its definition's extent.
            if (
                not isinstance(node, ast.stmt)
                or contains(extent_of(node), extent)
                or (getattr(node, "decorator_list", None) and node.lineno >= extent[0])
            ):
                paths.append([*path, node])
    raise LookupError(extent)
