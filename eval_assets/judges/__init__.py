"""Judges, their metrics and the probe. Only `deepeval` imports DeepEval, and only when needed."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from eval_assets.judges.deepeval.profiles import (
        make_extraction_metrics,
        make_generation_metrics,
    )
    from eval_assets.judges.estimate import estimate_judge_calls, estimate_probe
    from eval_assets.judges.grading import judge_responses, score_faithfulness
    from eval_assets.judges.judge import Judge, Metric
    from eval_assets.judges.metrics import check_rubrics, resolve_metrics
    from eval_assets.judges.probe import ProbeResult, make_judge, run_faithfulness_probe

__all__ = [
    "Judge",
    "Metric",
    "ProbeResult",
    "check_rubrics",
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
    "deepeval.profiles": ("make_extraction_metrics", "make_generation_metrics"),
    "estimate": ("estimate_judge_calls", "estimate_probe"),
    "grading": ("judge_responses", "score_faithfulness"),
    "judge": ("Judge", "Metric"),
    "metrics": ("check_rubrics", "resolve_metrics"),
    "probe": ("ProbeResult", "make_judge", "run_faithfulness_probe"),
}


def __getattr__(name: str) -> Any:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
