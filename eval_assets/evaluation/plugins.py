"""Calling a project's own gates in a worker, in batches. None is imported in our process."""

import atexit
import base64
import pickle
import sys
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.grades import GateResult
from eval_assets.core.judged import Ungraded
from eval_assets.gates.plugins import Outcome, Row
from eval_assets.project.folder import Project
from eval_assets.telemetry.secrets import redact

if TYPE_CHECKING:
    from eval_assets.targets.functions import WorkerFunction

_ROWS_AT_ONCE, _BYTES_AT_ONCE = 1000, 4_000_000
_LEAST_IMPORT_SECONDS = 60


class _Hosts:
    """The workers of the project at hand, by hash seed. Loading a project again starts anew."""

    def __init__(self) -> None:
        self._project: Project | None = None
        self._functions: dict[int, WorkerFunction] = {}
        self._open, self._lock = ExitStack(), threading.Lock()
        atexit.register(self._open.close)

    def of(self, project: Project, hash_seed: int) -> "WorkerFunction":
        from eval_assets.targets.functions import WorkerFunction  # most projects have no plugin

        with self._lock:
            if project is not self._project:
                self._open.close()
                self._project, self._functions = project, {}
            if hash_seed not in self._functions:
                name = "eval_assets.gates.plugins:serve"
                function = WorkerFunction(name, cwd=Path.cwd(), hash_seed=hash_seed)
                self._functions[hash_seed] = self._open.enter_context(function)
            return self._functions[hash_seed]


_hosts = cache(_Hosts)


@dataclass(frozen=True)
class ProjectPlugins:
    """The gates that a project's `plugins` register. A crash or a hang raises `CannotEvaluate`."""

    project: Project
    hash_seed: int = 0
    backwards: bool = False  # the order in which a gate is given its cases

    def names(self) -> list[str]:
        if not self.project.settings.plugins:
            return []
        seconds = max(self.project.settings.plugin_timeout, _LEAST_IMPORT_SECONDS)
        return list(self._ask("importing the plugins", seconds, do="names"))

    def misfit(self, name: str, options: Mapping[str, Any]) -> str:
        seconds = self.project.settings.plugin_timeout
        return str(
            self._ask(f'the gate "{name}"', seconds, do="misfit", name=name, options=[*options])
        )

    def call(self, name: str, options: Mapping[str, Any], rows: Sequence[Row]) -> list[Outcome]:
        step = -1 if self.backwards else 1
        rows, seconds = rows[::step], self.project.settings.plugin_timeout
        self.names()  # so that a fresh worker's import is not taken for a slow case
        outcomes: list[Outcome] = []
        while waiting := rows[len(outcomes) : len(outcomes) + _ROWS_AT_ONCE]:
            what = f'the gate "{name}", on "{waiting[0][0].id}" or a later case,'
            given = base64.b64encode(pickle.dumps(list(_pickled(waiting, options)))).decode()
            outcomes += (
                Ungraded(reason) if score is None else GateResult(score, reason)
                for score, reason in self._ask(what, seconds, do="grade", name=name, rows=given)
            )
        return outcomes[::step]

    def _ask(self, what: str, seconds: float, **request: Any) -> Any:
        from eval_assets.targets.protocol import TimedOut

        request["modules"] = self.project.settings.plugins
        request["roots"] = [str(root) for root in self.project.import_roots]
        try:
            reply = _hosts().of(self.project, self.hash_seed)(request, timeout=seconds)
        except TimedOut:
            fix = "Raise `plugin_timeout` in settings.yaml if it is only slow."
            raise CannotEvaluate(f"{what} took over {seconds:g} s. {fix}") from None
        except CannotEvaluate as error:
            raise CannotEvaluate(f"{what} did not finish: {error}") from None
        sys.stderr.write(redact(reply["printed"]))
        if "problem" in reply:
            raise CannotEvaluate(reply["problem"])
        return reply["result"]


def _pickled(rows: Sequence[Row], options: Mapping[str, Any]) -> Iterator[bytes]:
    """Each call's arguments alone, so that each gets its own copies."""
    size = 0
    for row in rows:
        yield (arguments := pickle.dumps((row, options)))
        if (size := size + len(arguments)) > _BYTES_AT_ONCE:
            return
