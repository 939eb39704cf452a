"""The judged metrics that a binding can name, their profiles and their default thresholds."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from eval_assets.core.errors import BadInput, unknown
from eval_assets.project.bindings import CheckSpec

FAITHFULNESS = "faithfulness"
ANSWER_RELEVANCY = "answer_relevancy"
CONTEXTUAL_PRECISION = "contextual_precision"
G_EVAL = "g_eval"
CORE_METRICS = (FAITHFULNESS, ANSWER_RELEVANCY, CONTEXTUAL_PRECISION)  # every judge has these

THRESHOLD = 0.70
STRICT_THRESHOLD = 0.85
PROFILE_OPTIONS = {"generation": ("strict", "with_faithfulness"), "extraction": ()}
_ALIASES = {"geval": G_EVAL}


def expand_metrics(specs: Iterable[CheckSpec]) -> list[CheckSpec]:
    """Each metric once, under its plain name, with its `threshold` spelt out. Higher is stricter.

    Profiles become their metrics, and a G-Eval named "tone" becomes `g_eval:tone`. A metric that
    is named twice keeps the stricter threshold. A wrong option raises `BadInput`, with no file.
    """
    expanded: dict[str, dict[str, Any]] = {}
    for spec in specs:
        for name, options in _expand(plain_name(spec.name), dict(spec.options)):
            earlier = expanded.get(name, options)
            if {**earlier, "threshold": None} != {**options, "threshold": None}:
                fix = "Give each its own `name`." if name.startswith(G_EVAL) else "Keep one."
                raise BadInput(f"{name} is listed twice with different options. {fix}")
            expanded[name] = max(earlier, options, key=lambda given: given["threshold"])
    return [CheckSpec(name=name, options=options) for name, options in expanded.items()]


def plain_name(name: str) -> str:
    """`AnswerRelevancyMetric`, `Answer Relevancy` and `answer-relevancy` are `answer_relevancy`."""
    kind, colon, label = name.partition(":")
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[\s-]+", "_", kind).lower()
    words = words.removesuffix("_metric")
    return _ALIASES.get(words, words) + colon + label


def _expand(name: str, options: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    if name in PROFILE_OPTIONS:
        yield from _profile(name, options)
        return
    strict = _flag(name, options, "strict", default=False)
    threshold = options.get("threshold", STRICT_THRESHOLD if strict else THRESHOLD)
    if type(threshold) not in (int, float) or not 0 < threshold <= 1:
        raise BadInput(f"the threshold of {name} must be a number above 0 and at most 1.")
    if strict:
        threshold = max(threshold, STRICT_THRESHOLD)
    if name == G_EVAL and "name" in options:
        name = f"{G_EVAL}:{options.pop('name')}"
    yield name, {**options, "threshold": float(threshold)}


def _profile(name: str, options: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    for option in options:
        if option not in PROFILE_OPTIONS[name]:
            problem = unknown(f"{name} option", option, PROFILE_OPTIONS[name])
            raise BadInput(f"{problem} To set a threshold, list the metrics by name.")
    if name == "extraction":
        yield from _expand(FAITHFULNESS, {"strict": True})
        yield from _expand(CONTEXTUAL_PRECISION, {})
        return
    if _flag(name, options, "with_faithfulness", default=True):
        yield from _expand(FAITHFULNESS, options)
    yield from _expand(ANSWER_RELEVANCY, {})


def _flag(name: str, options: dict[str, Any], option: str, *, default: bool) -> bool:
    value = options.pop(option, default)
    if not isinstance(value, bool):
        raise BadInput(f"`{option}` of {name} must be true or false.")
    return value
