"""A project's own gates: registering them, and what runs them inside a worker."""

import base64
import importlib
import inspect
import pickle
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import redirect_stderr, redirect_stdout
from importlib.machinery import PathFinder
from io import StringIO
from numbers import Real
from typing import Any, Protocol, TypeVar

from eval_assets.core.cases import Case
from eval_assets.core.errors import CannotEvaluate, describe
from eval_assets.core.grades import GateResult, meets
from eval_assets.core.judged import Ungraded
from eval_assets.core.responses import Response
from eval_assets.gates.registry import BUILT_IN, REGISTERED, GateFunction

Row = tuple[Case, Response]
Outcome = GateResult | Ungraded
F = TypeVar("F", bound=GateFunction)

THE_GATE = "the gate"  # starts the reason of each case that a plugin errors
RAISED = f"{THE_GATE} raised"
_BATCH_SECONDS = 0.25  # a batch ends early, so that the time limit is one case's
_MOST_PRINTED = 1_000_000
_printed = (
    StringIO()
)  # one for all calls, since a plugin's logger keeps the stream that it first saw


class Plugins(Protocol):
    """The way to a project's own gates, wherever they run."""

    def names(self) -> list[str]: ...

    def misfit(self, name: str, options: Mapping[str, Any]) -> str:
        """Why the gate cannot take these options, or nothing."""

    def call(self, name: str, options: Mapping[str, Any], rows: Sequence[Row]) -> list[Outcome]: ...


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


def serve(request: dict[str, Any]) -> dict[str, Any]:
    """What the worker runs for `evaluation/plugins.py`."""
    reply: dict[str, Any]
    with redirect_stdout(_printed), redirect_stderr(_printed):
        try:
            _load(request["modules"], request["roots"])
            reply = {"result": _answer(request)}
        except CannotEvaluate as error:
            reply = {"problem": str(error)}
    reply["printed"] = _printed.getvalue()[-_MOST_PRINTED:]
    _printed.seek(0)
    _printed.truncate()
    return reply


def _answer(request: dict[str, Any]) -> Any:
    if request["do"] == "names":
        return sorted(REGISTERED)
    function = REGISTERED[request["name"]]
    if request["do"] == "grade":
        return list(_graded(function, pickle.loads(base64.b64decode(request["rows"]))))
    try:
        inspect.signature(function).bind("case", "response", **dict.fromkeys(request["options"]))
    except TypeError as problem:
        return str(problem)
    return ""


def _load(modules: Iterable[str], roots: list[str]) -> None:
    # Last on the path, so that a project's `types.py` or `email/` cannot replace a library.
    sys.path.extend(root for root in roots if root not in sys.path)
    for module in modules:
        top = module.partition(".")[0]
        is_theirs = top not in sys.modules and PathFinder.find_spec(top, roots)
        path = list(sys.path)
        sys.path[:0] = roots if is_theirs else []
        try:
            importlib.import_module(module)
        except (Exception, SystemExit) as error:
            problem = f'the plugin "{module}" does not import: {describe(error)}'
            raise CannotEvaluate(problem) from None
        finally:
            sys.path[:] = [*path, *(entry for entry in sys.path if entry not in path)]


def _graded(function: GateFunction, calls: list[bytes]) -> Iterator[tuple[float | None, str]]:
    """Each score with its reason. An errored case has no score."""
    deadline = time.monotonic() + _BATCH_SECONDS
    for call in calls:
        row, options = pickle.loads(call)
        try:
            outcome = _vetted(function(*row, **options))
        except BaseException as error:
            outcome = None, f"{RAISED} {describe(error)}"
        yield outcome
        if time.monotonic() > deadline:
            return


def _vetted(result: object) -> tuple[float | None, str]:
    if not isinstance(result, GateResult):
        return None, f"{THE_GATE} returned {type(result).__name__}, not a GateResult"
    score: object = result.score
    if not isinstance(score, Real) or not (meets(float(score), 0) and meets(1, float(score))):
        return None, f"{THE_GATE}'s score is {score!r:.40}, not a number from 0 to 1"
    return min(max(float(score), 0.0), 1.0), str(result.reason or "")
