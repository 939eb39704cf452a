"""The lines of YAML that would put a violation right."""

import json
import re
import shlex
from collections.abc import Iterable
from datetime import datetime, timedelta
from pathlib import Path

from eval_assets.scan.prompts import module_name

RUN_CHANGED = "Run `eval-assets run --changed BASE` before the gate."
_WAIVER_LIFE = timedelta(days=30)


def scalar(text: str) -> str:
    """`text` as YAML reads it back."""
    plain = re.fullmatch(r"\.\.?|(?:[A-Za-z_]|\.\.?/)[\w./-]*(?::[\w.]+)?", text, re.ASCII)
    reserved = text.lower() in ("true", "false", "null", "yes", "no", "on", "off", "y", "n")
    return text if plain and not reserved else json.dumps(text)


def slug(text: str) -> str:
    """Text as a name that is fit for an id or a file."""
    return re.sub(r"\W+", "_", text).strip("_").lower() or "component"


def golden_file(component_id: str, dimension: str) -> str:
    """The usual name of a cell's golden set."""
    return f"golden/{slug(component_id)}_{dimension}.jsonl"


def binding_lines(component_id: str, dimension: str, now: datetime) -> str:
    """A binding for a cell, with the check that suits its dimension."""
    check = {
        "faithfulness": "metrics: [faithfulness]",
        "latency": "gates: [{latency_budget: {max_ms: 2000}}]",
        "cost": "gates: [{token_budget: {max_tokens: 3000}}]",
    }.get(dimension, "gates: [expectations]")
    return (
        f"  - component_id: {scalar(component_id)}\n"
        f"    dimension: {dimension}\n"
        f"    golden: {scalar(golden_file(component_id, dimension))}\n"
        f"    golden_set_refreshed_at: {now:%Y-%m-%d}\n"
        f"    {check}"
    )


def add_binding(component_id: str, dimension: str, now: datetime) -> str:
    """The remedy for a cell that has no eval."""
    lines = binding_lines(component_id, dimension, now)
    if dimension == "safety":
        command = f"eval-assets draft {shlex.quote(component_id)} safety"
        return f"Run `{command}`. Or write its cases, and add to bindings.yaml:\n{lines}"
    return f"Write its cases, and add to bindings.yaml:\n{lines}"


def add_component(module: str) -> str:
    """`module` is relative to the project folder."""
    name = slug(module_name(Path(module)))
    return (
        "Add it to architecture_graph.yaml and bind its evals:\n"
        f"  - id: {scalar(name)}\n"
        "    kind: generator\n"
        "    applicable_dimensions: [correctness, safety]\n"
        f"    source: {scalar(module)}\n"
        "If it needs no eval, list it with a reason under source.exempt in settings.yaml."
    )


def waiver_lines(rules: Iterable[int], key: str, subject: str, now: datetime) -> str:
    """A waiver that lacks only its reason."""
    return (
        f"  - rule: [{', '.join(str(int(rule)) for rule in sorted(set(rules)))}]\n"
        f"    {key}: {scalar(subject)}\n"
        "    reason:  # say why\n"
        f"    expires: {now + _WAIVER_LIFE:%Y-%m-%d}"
    )
