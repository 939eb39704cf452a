"""Marking call sites as their files are compiled, and patching libraries as they are imported.

Nothing is written to disk, and every line keeps its number.
"""

from __future__ import annotations

import builtins
import sys
from collections.abc import Callable
from contextlib import ExitStack
from importlib.machinery import SourceFileLoader
from types import CodeType, ModuleType
from typing import Any

from . import files, marks, origins

_MARKS = "__eval_assets_marks__"
Span = tuple[int, int, int, int]  # first line and column, last line and column, as `ast` has them
_sites: dict[str, dict[Span, tuple[str, bool]]] = {}  # by path: each one's id, and if it defines
# Each is given the path and the globals of a module of the repository, and gives a context.
around_own_imports: list[Callable[[str, dict[str, Any]], Any]] = []


def mark_sites(sites: dict[str, list[Any]]) -> None:
    """Have these call expressions marked when their modules are imported."""
    for path, listed in sites.items():
        _sites[path] = {tuple(site["span"]): (site["id"], site["defines"]) for site in listed}
        origins.unmarked[path] = _lines(_sites[path])
    setattr(builtins, _MARKS, marks)
    get_code = SourceFileLoader.get_code

    def get_marked_code(loader: SourceFileLoader, name: str) -> CodeType | None:
        return _compiled(loader.path) or get_code(loader, name)

    SourceFileLoader.get_code = get_marked_code  # type: ignore[assignment, method-assign]
    if files.own(getattr(sys, "argv", [""])[0]) in _sites:
        sys.addaudithook(_run_script_marked)


def _run_script_marked(event: str, arguments: tuple[Any, ...]) -> None:
    """`python app.py` compiles the script without any loader, so it is run from here instead."""
    if event == "cpython.run_file" and (code := _compiled(arguments[0])):
        main = vars(sys.modules["__main__"])
        loader = SourceFileLoader("__main__", arguments[0])
        main.update(__file__=arguments[0], __cached__=None, __loader__=loader)
        exec(code, main)
        raise SystemExit


_run_script_marked.__cantrace__ = True  # type: ignore[attr-defined]


def _lines(sites: dict[Span, tuple[str, bool]]) -> list[tuple[str, int, int]]:
    return [(site, span[0], span[2]) for span, (site, _) in sites.items()]


def _compiled(file: str) -> CodeType | None:
    """None for a file with no site."""
    path = files.own(file)
    if path not in _sites:
        return None
    import ast

    waiting = dict(_sites[path])
    with open(file, "rb") as source:  # noqa: PTH123 - pathlib is slow to import
        tree: Any = compile(source.read(), file, "exec", ast.PyCF_ONLY_AST, dont_inherit=True)

    def mark(method: str, at: Any, *more: ast.expr) -> ast.expr | None:
        site = waiting.pop((at.lineno, at.col_offset, at.end_lineno, at.end_col_offset), None)
        if site is None:
            return None
        function = ast.Attribute(ast.Name(_MARKS, ast.Load()), method, ast.Load())
        call = ast.Call(function, [ast.Constant(site[0]), ast.Constant(site[1]), *more], [])
        return ast.fix_missing_locations(ast.copy_location(call, at))

    node: Any
    for node in list(ast.walk(tree)):
        for decorator in list(getattr(node, "decorator_list", ())):
            if marking := mark("marking", decorator):
                node.decorator_list.insert(node.decorator_list.index(decorator), marking)
        if isinstance(node, ast.Call):
            node.func = mark("marked", node, node.func) or node.func
    origins.unmarked[path] = _lines(waiting)
    code: CodeType = compile(tree, file, "exec", dont_inherit=True)
    return code


def after_import(patches: dict[str, Callable[[Any], None]]) -> None:
    """Patch each of these modules as soon as it has been imported. None is imported for it."""
    for name, patch in patches.items():
        if name in sys.modules:
            patch(sys.modules[name])
    exec_module = SourceFileLoader.exec_module

    def exec_and_patch(loader: SourceFileLoader, module: ModuleType) -> None:
        path = files.own(loader.path)
        with ExitStack() as around:
            for context in around_own_imports if path else ():
                around.enter_context(context(path or "", vars(module)))
            exec_module(loader, module)
        if loader.name in patches:
            patches[loader.name](module)

    SourceFileLoader.exec_module = exec_and_patch  # type: ignore[assignment, method-assign]
