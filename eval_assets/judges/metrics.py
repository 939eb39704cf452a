"""From the metrics that a binding names to those that its project's judge can grade."""

import difflib

from eval_assets.core.cases import UNSUPPORTED, GoldenSet
from eval_assets.core.errors import BadInput, unknown
from eval_assets.judges.judge import NEEDS_A_HOSTED_JUDGE, Metric
from eval_assets.project.bindings import CheckSpec
from eval_assets.project.folder import Project
from eval_assets.project.metrics import CORE_METRICS, PROFILE_OPTIONS, expand_metrics, plain_name
from eval_assets.project.settings import JudgeSettings


def resolve_metrics(project: Project, key: str) -> list[Metric]:
    """The binding's metrics, checked before anything is paid for. Raises `BadInput` at its line."""
    try:
        specs = expand_metrics(project.bindings[key].metrics)
        return [_resolve(spec, project.settings.judge) for spec in specs]
    except BadInput as error:
        raise project.binding_error(key, error.message) from None


def check_rubrics(project: Project, key: str, golden: GoldenSet) -> None:
    """Refuse rubrics that no judge here can read, before anything is paid for."""
    if project.settings.judge.model is not None or not project.bindings[key].reads_expect:
        return
    if lines := [
        line for case, line in zip(golden.cases, golden.lines, strict=True) if case.rubrics
    ]:
        names = {name for case in golden.cases for name in (case.expect or {}).get(UNSUPPORTED, ())}
        also = f" These assertions have no counterpart here: {', '.join(sorted(names))}."
        raise BadInput(NEEDS_A_HOSTED_JUDGE + also * bool(names), golden.path, lines[0])


def metric_named(name: str, project: Project | None) -> Metric:
    """With the options and the threshold that the first binding to name it gives it."""
    name = plain_name(name)
    bindings = project.bindings.values() if project else ()
    bound = (spec for binding in bindings for spec in expand_metrics(binding.metrics))
    spec = next((spec for spec in bound if spec.name == name), None)
    specs = [spec] if spec else expand_metrics([CheckSpec(name=name)])
    if len(specs) > 1:
        raise BadInput(f"{name} is a profile. Name one of its metrics: {specs[0].name}, say.")
    return _resolve(specs[0], project.settings.judge if project else JudgeSettings())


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
