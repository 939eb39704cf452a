"""Whether a binding's gates and metrics ask less."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from eval_assets.core.errors import BadInput
from eval_assets.core.laxer import Laxer, changed, lower
from eval_assets.gates.registry import BUILT_IN
from eval_assets.project.bindings import CheckSpec, EvalBinding
from eval_assets.project.folder import Project
from eval_assets.project.metrics import expand_metrics
from eval_assets.pull_request.asks_less.sides import Less, laxer_values, spelt

Options = Mapping[str, Any]

_OF_EVERY_CHECK: dict[str, Laxer] = {"threshold": lower}


def gates_ask_less(
    base: Project, before: EvalBinding, head: Project, after: EvalBinding
) -> Iterator[Less]:
    """Each gate that is gone, or whose options are laxer."""
    for gate in before.gates:
        rivals = [other for other in after.gates if other.name == gate.name]
        if gate in rivals and "schema" not in gate.options:
            continue
        old, tests = _options(gate, base)
        yield from _compared("gate", gate, old, [_options(each, head)[0] for each in rivals], tests)


def metrics_ask_less(before: EvalBinding, after: EvalBinding) -> Iterator[Less]:
    """Each metric that is gone, or whose options are laxer."""
    if before.metrics == after.metrics:
        return
    now = expand_metrics(after.metrics)
    try:
        then = expand_metrics(before.metrics)
    except BadInput:
        return  # they could not run at the base, so they asked nothing
    for metric in then:
        rivals = [other.options for other in now if other.name == metric.name]
        yield from _compared("metric", metric, metric.options, rivals, _OF_EVERY_CHECK)


def _compared(
    kind: str, spec: CheckSpec, old: Options, rivals: Sequence[Options], tests: Mapping[str, Laxer]
) -> Iterator[Less]:
    written = spelt({spec.name: spec.options}) if spec.options else spec.name
    restore = f"{kind}s: [{written}]"
    if not rivals:
        yield Less(f"the {kind} {spec.name} was removed", restore)
        return
    nearest = min((list(laxer_values(old, new, tests, changed)) for new in rivals), key=len)
    for _, less in nearest:
        yield Less(f"the {kind} {spec.name}: {less.message}", restore)


def _options(gate: CheckSpec, project: Project) -> tuple[Options, Mapping[str, Laxer]]:
    """With defaults spelt out and files read, and which way each is laxer.

    A project's own gate is never imported, so any change to its options counts.
    """
    from eval_assets.gates.building import build_gate

    if gate.name in BUILT_IN:
        with suppress(BadInput):  # `run` says what is wrong with them
            built = build_gate(gate, project.root, None, BadInput)
            return built.model_dump(by_alias=True), {**_OF_EVERY_CHECK, **built.laxer}
    return {"threshold": 1.0, **gate.options}, _OF_EVERY_CHECK
