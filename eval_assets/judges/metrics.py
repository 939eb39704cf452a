"""From the metrics that a binding names to those that its project's judge can grade."""

import difflib

from eval_assets.core.errors import BadInput, unknown
from eval_assets.judges.judge import Metric
from eval_assets.project.bindings import CheckSpec
from eval_assets.project.folder import Project
from eval_assets.project.metrics import CORE_METRICS, PROFILE_OPTIONS, expand_metrics
from eval_assets.project.settings import JudgeSettings


def resolve_metrics(project: Project, key: str) -> list[Metric]:
    """The binding's metrics, checked before anything is paid for. Raises `BadInput` at its line."""
    try:
        specs = expand_metrics(project.bindings[key].metrics)
        return [_resolve(spec, project.settings.judge) for spec in specs]
    except BadInput as error:
        raise project.binding_error(key, error.message) from None


def _resolve(spec: CheckSpec, judge: JudgeSettings) -> Metric:
    options = dict(spec.options)
    threshold = options.pop("threshold")
    if spec.name in CORE_METRICS and not options:
        return Metric.core(spec.name, threshold)
    if spec.name in CORE_METRICS and (judge.model is None or judge.protocol == "single_call"):
        raise BadInput(unknown(f"{spec.name} option", next(iter(options)), ("threshold", "strict")))
    if judge.model is None:
        known = [*CORE_METRICS, *PROFILE_OPTIONS]
        if difflib.get_close_matches(spec.name, known, cutoff=0.85):
            raise BadInput(unknown("metric", spec.name, known))
        raise BadInput(
            f'the embedded judge cannot grade "{spec.name}", only {", ".join(CORE_METRICS)}. '
            "For other DeepEval metrics, name a hosted judge: set `judge.model` in settings.yaml."
        )

    from eval_assets.judges.deepeval.catalog import checked_metric

    return checked_metric(spec.name, threshold, options)
