"""From a gate as a binding names it to a gate that can grade."""

import importlib
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from eval_assets.core.errors import BadInput, unknown
from eval_assets.core.messages import UnusableReply, require_whole
from eval_assets.core.outputs import WrongShape
from eval_assets.core.responses import Response
from eval_assets.gates.base import CaseGate, Gate, outcome_of
from eval_assets.gates.plugins import Outcome, Plugins, Row
from eval_assets.gates.registry import BUILT_IN
from eval_assets.project.bindings import CheckSpec
from eval_assets.project.schema import validate


class PluginGate(CaseGate):
    """A function that the project registered."""

    name: str
    options: dict[str, Any]
    plugins: Any  # the `Plugins` to call it through. A repeat swaps them

    def grade_all(self, rows: Iterable[Row]) -> list[Outcome]:
        readable: list[Row] = []
        unread: list[Outcome | None] = []
        for case, response in rows:
            try:
                readable.append((case, replace(response, output=self._shown(response))))
                unread.append(None)
            except (WrongShape, UnusableReply) as error:
                unread.append(outcome_of(error))
        called = iter(self.plugins.call(self.name, self.options, readable))
        return [next(called) if outcome is None else outcome for outcome in unread]

    def _shown(self, response: Response) -> Any:
        """Messages stay whole for a plugin, which may be there to check their tool calls."""
        if self.field is None and require_whole(response.output):
            return response.output
        return self.output_of(response)


def _built_in(name: str) -> type[Gate]:
    module, _, class_name = BUILT_IN[name].partition(":")
    kind: type[Gate] = getattr(importlib.import_module(f".{module}", __package__), class_name)
    return kind


def reads_key(gate: str, key: str) -> bool:
    """Whether the gate of this name reads this key of a case. A plugin may read any."""
    return gate not in BUILT_IN or key in _built_in(gate).reads


def build_gate(
    spec: CheckSpec,
    root: Path,
    output_field: str | None,
    error: Callable[[str], BadInput],
    plugins: Plugins | None = None,
) -> Gate:
    """`root` is what paths in the options are relative to. `error` places a message."""
    own_gates = plugins.names() if plugins and spec.name not in BUILT_IN else []
    if spec.name not in BUILT_IN and spec.name not in own_gates:
        raise error(unknown("gate", spec.name, [*BUILT_IN, *own_gates]))
    options = {"field": output_field, **spec.options}
    kind: type[Gate] = PluginGate
    if spec.name in BUILT_IN:
        kind = _built_in(spec.name)
        options = kind.with_files(options, root)
    else:
        own = {key: options.pop(key) for key in list(options) if key not in Gate.model_fields}
        if problem := plugins and plugins.misfit(spec.name, own):
            raise error(
                f"{spec.name}: {problem}. A gate takes (case, response), then its options by name."
            )
        options |= {"name": spec.name, "options": own, "plugins": plugins}
    return validate(kind, options, lambda _, message: error(f"{spec.name}: {message}"))
