"""DeepEval's metric classes by name, and the hosted judge as the model that they ask."""

import inspect
from collections.abc import Awaitable, Callable, Mapping
from functools import cache
from typing import Any, NoReturn

import deepeval.metrics
from deepeval.metrics import BaseMetric
from deepeval.metrics.g_eval import Rubric
from deepeval.models import DeepEvalBaseLLM
from deepeval.test_case import SingleTurnParams

from eval_assets.core.errors import BadInput, unknown
from eval_assets.judges.judge import Metric
from eval_assets.project.metrics import G_EVAL, PROFILE_OPTIONS, plain_name

Ask = Callable[[str, type[Any]], Awaitable[Any]]


class CheckedModel(DeepEvalBaseLLM):  # type: ignore[no-untyped-call]
    """Replies are instances of the schema, since DeepEval scores malformed text as 1.0.

    Without `ask` it only lets a metric be constructed.
    """

    def __init__(self, ask: Ask | None = None) -> None:
        super().__init__("judge")
        self._ask = ask

    def load_model(self) -> "CheckedModel":
        return self

    def get_model_name(self) -> str:
        return "judge"

    async def a_generate_with_schema(self, *prompt: str, schema: Any = None, **_: Any) -> Any:
        # The base class would swallow a TypeError, and ask again without the schema.
        return await self._ask(prompt[0], schema) if self._ask else self.generate()

    def generate(self, *_: Any, **__: Any) -> NoReturn:
        raise NotImplementedError("this metric asks for free text, which cannot be checked.")

    async def a_generate(self, *_: Any, **__: Any) -> NoReturn:
        self.generate()


# DeepEval's names for the fields of an `Answer`.
_FIELDS = {
    "input": "question",
    "actual_output": "output",
    "expected_output": "expected_output",
    "context": "context",
    "retrieval_context": "context",
}
# Set here for every metric that takes them. A binding cannot.
_FIXED = {
    "async_mode": True,
    "verbose_mode": False,
    "strict_mode": False,
    "flaky": False,
    "penalize_ambiguous_claims": True,
    "eval_mode": "llm",  # the other modes call DeepEval's own hosted service
}
_NOT_OPTIONS = {*_FIXED, "model", "system_one_model", "include_reason", "evaluation_template"}
_NEEDS_MORE_THAN_TEXT = ("image", "jev", "dag", "json_correctness")


def checked_metric(name: str, threshold: float, options: dict[str, Any]) -> Metric:
    """Build the metric once, so that a wrong name or option is `BadInput` before any request."""
    kind = name.partition(":")[0]
    if kind not in _classes():
        raise BadInput(unknown("metric", name, [*_classes(), *PROFILE_OPTIONS]))
    parameters = _parameters(kind)
    allowed = [key for key in parameters if key not in _NOT_OPTIONS and not key.startswith("_")]
    for option in options:
        if option not in allowed:
            raise BadInput(unknown(f"{kind} option", option, [*allowed, "strict"]))
    if kind == G_EVAL and not (options.get("criteria") or options.get("evaluation_steps")):
        raise BadInput("g_eval needs `criteria` or `evaluation_steps`. Add one.")

    unusable = f"{kind} needs more than a case's text. Run it in DeepEval, and bind its `results`."
    if any(word in kind for word in _NEEDS_MORE_THAN_TEXT):
        raise BadInput(unusable)
    try:
        built: Any = build(Metric(name, threshold, frozenset(), options), CheckedModel())
    except Exception as error:  # DeepEval's constructors raise many kinds.
        raise BadInput(f"the options of {name} do not fit: {error}") from None
    read = built.evaluation_params if kind == G_EVAL else built._required_params
    if built.requires_trace or not isinstance(read, list):
        raise BadInput(unusable)
    if any(field.value not in _FIELDS for field in read):
        raise BadInput(unusable)
    return Metric(name, threshold, frozenset(_FIELDS[field.value] for field in read), options)


def build(metric: Metric, model: DeepEvalBaseLLM, *, include_reason: bool = False) -> BaseMetric:
    """A new object for each case: DeepEval's metrics keep their working state on themselves."""
    kind, _, label = metric.name.partition(":")
    ours = {**_FIXED, "model": model, "threshold": metric.threshold}
    ours["include_reason"] = include_reason
    arguments = {key: value for key, value in ours.items() if key in _parameters(kind)}
    options = _g_eval_options(label, metric.options) if kind == G_EVAL else metric.options
    return _classes()[kind](**options, **arguments)


def _g_eval_options(label: str, options: dict[str, Any]) -> dict[str, Any]:
    fields = options.get("evaluation_params", ["input", "actual_output"])
    for field in fields:
        if field not in _FIELDS:
            raise ValueError(unknown("evaluation_params entry", field, _FIELDS))
    if "actual_output" not in fields:
        raise ValueError("list actual_output in evaluation_params, or any output would pass.")
    return {
        **options,
        "name": label or G_EVAL,
        "evaluation_params": [SingleTurnParams(field) for field in fields],
        "rubric": [Rubric(**level) for level in options.get("rubric", ())] or None,
    }


@cache
def _classes() -> dict[str, type[BaseMetric]]:
    return {
        plain_name(name): kind
        for name, kind in inspect.getmembers(deepeval.metrics, inspect.isclass)
        if issubclass(kind, BaseMetric) and kind is not BaseMetric
    }


@cache
def _parameters(kind: str) -> Mapping[str, inspect.Parameter]:
    return inspect.signature(_classes()[kind]).parameters
