"""Judges, their metrics and the probe. Only `bridge` imports DeepEval, and only when needed."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from eval_assets.judging.bridge.profiles import make_extraction_metrics, make_generation_metrics
    from eval_assets.judging.estimate import estimate_judge_calls, estimate_probe
    from eval_assets.judging.factory import make_judge
    from eval_assets.judging.grading import judge_responses, score_faithfulness
    from eval_assets.judging.judge import Judge, Metric
    from eval_assets.judging.metrics import resolve_metrics
    from eval_assets.judging.probe import ProbeResult, run_faithfulness_probe

__all__ = [
    "Judge",
    "Metric",
    "ProbeResult",
    "estimate_judge_calls",
    "estimate_probe",
    "judge_responses",
    "make_extraction_metrics",
    "make_generation_metrics",
    "make_judge",
    "resolve_metrics",
    "run_faithfulness_probe",
    "score_faithfulness",
]

_MODULES = {
    "bridge.profiles": ("make_extraction_metrics", "make_generation_metrics"),
    "estimate": ("estimate_judge_calls", "estimate_probe"),
    "factory": ("make_judge",),
    "grading": ("judge_responses", "score_faithfulness"),
    "judge": ("Judge", "Metric"),
    "metrics": ("resolve_metrics",),
    "probe": ("ProbeResult", "run_faithfulness_probe"),
}


def __getattr__(name: str) -> Any:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
