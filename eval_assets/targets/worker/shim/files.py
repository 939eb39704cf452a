"""Which of the repository's files the application imports, opens or lists.

A worker serves one component after another, and a module is imported only once. So whatever a
module used is remembered with it, and counts again for each component that imports it.
"""

from __future__ import annotations

import builtins
import importlib
import os
import sys
from collections.abc import Iterable
from functools import lru_cache
from importlib.util import resolve_name
from types import CodeType, FrameType, ModuleType
from typing import Any

from . import link

_DATABASE, _LISTING = "sqlite3.connect", ("os.listdir", "os.scandir")
_EVENTS = frozenset({"open", "exec", "os.rename", _DATABASE, *_LISTING})
_SEARCHERS = ("importlib", "_frozen_importlib", "pkg_resources", "_pytest", "unittest", "coverage")
_WRITING = os.O_WRONLY | os.O_RDWR
_NOT_THEIRS = tuple(
    os.path.normpath(file) + os.sep for file in (__file__ + "/../..", os.__file__ + "/..")
)
_UNWATCHED = "\0"  # no path starts with it
_root = _UNWATCHED
_uses: dict[str, set[str]] = {}  # by a module's path
_reported: set[str] = set()
_written: set[str] = set()
_with_caches: set[str] = set()  # the files whose code names a cache, such as `@lru_cache`
_is_shared = False


def own(file: Any) -> str | None:
    """The path from the top of the repository, unless it lies outside or is a library's."""
    if not isinstance(file, str) or file[:1] in ("", "<"):
        return None
    return _own(file if file[0] == os.sep else os.getcwd() + os.sep + file)  # noqa: PTH109


@lru_cache(maxsize=65536)
def _own(file: str) -> str | None:
    if "site-packages" in file or "__pycache__" in file or file.startswith(_NOT_THEIRS):
        return None
    for resolve in (os.path.normpath, os.path.realpath):
        if (path := resolve(file)).startswith(_root):
            return path[len(_root) :]
    return None


def follow(root: str) -> None:
    """From here on, note the files under `root` that are read."""
    global _root
    _root = root.rstrip(os.sep) + os.sep
    sys.addaudithook(_audited)


def _audited(event: str, arguments: tuple[Any, ...]) -> None:
    if event not in _EVENTS:
        return
    try:
        subject = arguments[1] if event == "os.rename" else arguments[0]
        name = subject.co_filename if event == "exec" else os.fsdecode(subject)
        path = own(name.removeprefix("file:").partition("?")[0] if event == _DATABASE else name)
    except (AttributeError, OSError, TypeError, ValueError):  # a descriptor, or no such path
        return
    if path is None:
        return
    may_write = arguments[2] & _WRITING if event == "open" else event in (_DATABASE, "os.rename")
    if may_write and path not in _written:
        _written.add(path)
        link.tell({"do": "note", "written": [path]})
    if event == "exec" and _is_shared and _names_a_cache(subject):
        _with_caches.add(name)
    if event not in _LISTING:
        _use([path])
    elif _application_lists(sys._getframe(1)):
        _use([path + "/"])


def _application_lists(frame: FrameType | None) -> bool:
    """Python lists folders to find modules and packages, and a test runner to find tests."""
    while frame and not own(frame.f_code.co_filename):
        if str(frame.f_globals.get("__name__")).startswith(_SEARCHERS):
            return False
        frame = frame.f_back
    return True


def _use(paths: list[str]) -> None:
    if _is_shared:
        for module in _keepers(sys._getframe(1)):
            _uses.setdefault(module, set()).update(paths)
    new = []
    for path in paths:
        if path not in _reported:
            _reported.add(path)
            new.append(path)
            paths += _uses.get(path, ())
    if new:
        link.tell({"do": "note", "files": new})


def _keepers(frame: FrameType | None) -> list[str]:
    """The modules on the stack that may hold on to what is being read, and not read it again."""
    functions: list[str] = []
    importing: list[str] = []
    keeps = False
    while frame and not importing:
        code = frame.f_code
        path = own(code.co_filename)
        if path is None:
            keeps |= not functions and "site-packages" in code.co_filename  # a template's cache
        elif code.co_name == "<module>":
            importing = [path]
        else:
            functions.append(path)
            keeps |= _may_keep(code)
        frame = frame.f_back
    return importing + functions if keeps else importing


@lru_cache(maxsize=4096)
def _may_keep(code: CodeType) -> bool:
    """Whether a function stores anything outside itself, or its module speaks of a cache."""
    from opcode import opmap

    stores = {opmap[f"STORE_{where}"] for where in ("GLOBAL", "ATTR", "SUBSCR", "DEREF")}
    adding = {"setdefault", "update", "append", "extend", "add", "setattr"}
    if stores & set(code.co_code[::2]) or adding & set(code.co_names):
        return True
    return code.co_filename in _with_caches


def _names_a_cache(code: CodeType) -> bool:
    inner = (constant for constant in code.co_consts if isinstance(constant, CodeType))
    return "cache" in " ".join(code.co_names).lower() or any(map(_names_a_cache, inner))


def used() -> list[str]:
    """What has been reported for the component at hand."""
    return list(_reported)


def used_by(module: str) -> list[str]:
    """What a module itself has imported or read."""
    return list(_uses.get(module, ()))


def next_component() -> None:
    """From here on, report afresh, also the modules that are already imported."""
    global _is_shared
    _reported.clear()
    if not _is_shared and _root != _UNWATCHED:
        _is_shared = True
        _follow_imports()


def _follow_imports() -> None:
    import_statement, import_module = builtins.__import__, importlib.import_module

    def followed_statement(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        module = import_statement(name, globals, locals, fromlist, level)
        if globals is None or own(globals.get("__file__")):
            _imported(getattr(module, "__name__", name) if level else name, fromlist or ())
        return module

    def followed_module(name: str, package: str | None = None) -> Any:
        module = import_module(name, package)
        _imported(resolve_name(name, package), ())
        return module

    builtins.__import__, importlib.import_module = followed_statement, followed_module


def _imported(name: str, members: Iterable[str]) -> None:
    parts = name.split(".")
    names = [".".join(parts[: depth + 1]) for depth in range(len(parts))]
    modules = map(sys.modules.get, [*names, *(f"{name}.{member}" for member in members)])
    # Read directly, since any attribute access makes a lazy module load.
    real = [each for each in modules if issubclass(type(each), ModuleType)]
    found = (own(object.__getattribute__(each, "__dict__").get("__file__")) for each in real)
    if paths := list(filter(None, found)):
        _use(paths)
