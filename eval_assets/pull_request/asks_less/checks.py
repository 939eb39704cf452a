"""Whether a binding's gates and metrics ask less."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from eval_assets.core.errors import BadInput
from eval_assets.gates.registry import BUILT_IN
from eval_assets.project.bindings import CheckSpec, EvalBinding
from eval_assets.project.folder import Project
from eval_assets.project.metrics import expand_metrics
from eval_assets.pull_request.asks_less.sides import (
    Laxer,
    Less,
    changed,
    dropped,
    fewer,
    higher,
    laxer_values,
    lower,
    more,
    spelt,
)

Options = Mapping[str, Any]

_OF_EVERY_CHECK: dict[str, Laxer] = {"threshold": lower}
_OF_BUILT_IN_GATES: dict[str, Laxer] = {
    **_OF_EVERY_CHECK,
    **dict.fromkeys(("percentile", "min_spread"), lower),
    **dict.fromkeys(("max_tokens", "max_usd", "max_ms", "k", "tolerance"), higher),
    **dict.fromkeys(("deny_functions", "graded"), fewer),
    "allow": more,
    "anonymised": dropped,
    "reference": lambda before, after: before is not None and after != "equals",
    "mode": lambda before, after: before != "present" and after != "exact",
    "relation": lambda _, after: after != "equal",
    "stages": lambda before, after: [stage for stage in before if stage in after] != after,
    "schema": lambda before, after: _laxer_schema(before, after),
}
_SCHEMA_CLOSING = ("additionalProperties", "unevaluatedProperties")
_SCHEMA_NOTES = {"title", "description", "examples", "$comment", "$id"}
_SCHEMA_FLOORS = {"minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"}
_SCHEMA_CAPS = {"maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"}
# These narrow what other keywords apply to, so adding one can let more through.
_SCHEMA_EXEMPTING = {"patternProperties", "prefixItems", "minContains", "$schema"}


def gates_ask_less(
    base: Project, before: EvalBinding, head: Project, after: EvalBinding
) -> Iterator[Less]:
    for gate in before.gates:
        rivals = [other for other in after.gates if other.name == gate.name]
        if gate in rivals and "schema" not in gate.options:
            continue
        old = _options(gate, base)
        tests = _OF_BUILT_IN_GATES if gate.name in BUILT_IN else _OF_EVERY_CHECK
        yield from _compared("gate", gate, old, [_options(rival, head) for rival in rivals], tests)


def metrics_ask_less(before: EvalBinding, after: EvalBinding) -> Iterator[Less]:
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


def _options(gate: CheckSpec, project: Project) -> Options:
    """With defaults spelt out and files read. A project's own gate is never imported."""
    from eval_assets.gates.building import build_gate

    if gate.name in BUILT_IN:
        try:
            return build_gate(gate, project.root, None, BadInput).model_dump(by_alias=True)
        except BadInput:
            pass  # `run` says what is wrong with them
    return {"threshold": 1.0, **gate.options}


def _laxer_schema(before: Any, after: Any) -> bool:
    """False only when the new JSON Schema plainly accepts nothing that the old one refused."""
    if before == after or before is True or after is False:
        return False
    if not isinstance(before, dict) or not isinstance(after, dict):
        return True
    closed = any(before.get(key, True) is not True for key in _SCHEMA_CLOSING)
    if any(key in after and key not in before for key in _SCHEMA_EXEMPTING):
        return True
    if closed and more(before.get("properties"), after.get("properties")):
        return True
    return any(
        _laxer_keyword(key, value, after.get(key))
        for key, value in before.items()
        if key not in _SCHEMA_NOTES and value != after.get(key)
    )


def _laxer_keyword(key: str, before: Any, after: Any) -> bool:
    if key == "properties" and isinstance(before, dict) and isinstance(after, dict):
        return any(_laxer_schema(inner, after.get(name)) for name, inner in before.items())
    if key in ("items", *_SCHEMA_CLOSING):
        return _laxer_schema(before, after)
    if key == "required":
        return fewer(before, after)
    if key == "enum":
        return after is None or more(before, after)
    if key in _SCHEMA_FLOORS:
        return lower(before, after)
    return higher(before, after) if key in _SCHEMA_CAPS else True
