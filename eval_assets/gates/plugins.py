"""A project's own gates: registering them, importing them, and calling them without harm."""

import importlib
import pickle
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import redirect_stdout
from importlib.machinery import PathFinder
from numbers import Real
from pathlib import Path
from typing import Any, TypeVar

from eval_assets.core.cases import Case
from eval_assets.core.errors import CannotEvaluate, describe
from eval_assets.core.grades import GateResult, meets
from eval_assets.core.judged import Ungraded
from eval_assets.core.responses import Response
from eval_assets.gates.registry import BUILT_IN, REGISTERED, GateFunction

Row = tuple[Case, Response]
Outcome = GateResult | Ungraded
F = TypeVar("F", bound=GateFunction)

RAISED = "the gate raised"
_imported: dict[str, str | None] = {}  # the top-level names that we imported, and from where


def register_gate(name: str) -> Callable[[F], F]:
    """Make `function(case, response) -> GateResult` a gate that bindings can name."""
    if not isinstance(name, str) or not name.strip():
        raise TypeError('give the gate a name: @register_gate("my_gate").')
    if name in BUILT_IN:
        raise ValueError(f'"{name}" is a built-in gate. Choose another name.')

    def register(function: F) -> F:
        earlier = REGISTERED.get(name, function)
        if _full_name(earlier) != _full_name(function):
            raise ValueError(f'"{name}" is already {_full_name(earlier)}. Choose another name.')
        REGISTERED[name] = function
        return function

    return register


def _full_name(function: GateFunction) -> str:
    return f"{function.__module__}.{getattr(function, '__qualname__', type(function).__name__)}"


def load_plugins(modules: Iterable[str], import_roots: Sequence[Path]) -> None:
    """Import the modules that call `register_gate`. One that fails raises `CannotEvaluate`."""
    roots = [str(root) for root in import_roots]
    for module in modules:
        # Last on the path, so that a project's `types.py` or `email/` cannot replace a library.
        sys.path.extend(root for root in roots if root not in sys.path)
        importlib.invalidate_caches()
        writes_none, sys.dont_write_bytecode = sys.dont_write_bytecode, True  # not in their folders
        try:
            with redirect_stdout(sys.stderr):
                _import(module, roots)
        except (Exception, SystemExit) as error:
            raise CannotEvaluate(
                f'the plugin "{module}" does not import: {describe(error)}'
            ) from None
        finally:
            sys.dont_write_bytecode = writes_none


def _import(module: str, roots: list[str]) -> None:
    top = module.partition(".")[0]
    spec = PathFinder.find_spec(top, roots)
    origin = (
        spec.origin or next(iter(spec.submodule_search_locations or ()), None) if spec else None
    )
    if _imported.get(top, origin) != origin:
        _forget(top)  # another project in this process has a plugin of the same name
    if top not in sys.modules:
        _imported[top] = origin
        if spec is not None:
            ahead = list(sys.path)
            sys.path[:0] = roots
            try:
                importlib.import_module(module)
            finally:
                sys.path[:] = [*ahead, *(entry for entry in sys.path if entry not in ahead)]
    importlib.import_module(module)


def _forget(package: str) -> None:
    for name in [name for name in sys.modules if name.partition(".")[0] == package]:
        del sys.modules[name]
    for name, function in list(REGISTERED.items()):
        if function.__module__.partition(".")[0] == package:
            del REGISTERED[name]


def call_plugin(name: str, options: Mapping[str, Any], rows: Sequence[Row]) -> list[Outcome]:
    """Each call gets its own copy of its arguments, and what it prints goes to standard error."""
    function = REGISTERED[name]
    outcomes: list[Outcome] = []
    with redirect_stdout(sys.stderr):
        for row in rows:
            try:
                copied, keywords = pickle.loads(pickle.dumps((row, options)))
                outcomes.append(_vetted(function(*copied, **keywords)))
            except KeyboardInterrupt:
                raise
            except BaseException as error:
                outcomes.append(Ungraded(f"{RAISED} {describe(error)}"))
    return outcomes


def _vetted(result: object) -> Outcome:
    if not isinstance(result, GateResult):
        return Ungraded(f"the gate returned {type(result).__name__}, not a GateResult")
    score: object = result.score
    if not isinstance(score, Real) or not (meets(float(score), 0) and meets(1, float(score))):
        return Ungraded(f"the gate's score is {score!r:.40}, not a number from 0 to 1")
    reason = str(result.reason or "").encode(errors="replace").decode()
    return GateResult(min(max(float(score), 0.0), 1.0), reason)
