"""Holding a judge's scores to each metric's threshold."""

from collections.abc import Sequence

from eval_assets.judging.answers import answer_of
from eval_assets.judging.judge import Grade, Judge, Metric
from eval_assets.project.bindings import EvalBinding
from eval_assets.project.metrics import FAITHFULNESS
from eval_assets.records.bulk import Progress
from eval_assets.records.cases import Case
from eval_assets.records.errors import describe
from eval_assets.records.grades import Check
from eval_assets.records.judged import Answer, Ungraded
from eval_assets.records.outcomes import CaseStatus, meets
from eval_assets.records.responses import Response


def judge_responses(
    judge: Judge,
    metrics: Sequence[Metric],
    binding: EvalBinding,
    cases: Sequence[Case],
    responses: Sequence[Response],
    *,
    cached: bool = True,
    on_progress: Progress | None = None,
) -> list[list[Check]]:
    """For each case, a check for each metric. A case that cannot be graded is errored, alone.

    `on_progress` is told how many more cases are done, possibly from another thread.
    """
    prepared = [_prepare(binding, *pair) for pair in zip(cases, responses, strict=True)]
    answers = [item for item in prepared if isinstance(item, Answer)]
    if on_progress:
        on_progress(len(prepared) - len(answers))
    judged = iter(judge.grade(answers, metrics, cached=cached, on_progress=on_progress))
    rows = [
        next(judged) if isinstance(item, Answer) else [item] * len(metrics) for item in prepared
    ]
    return [list(map(check_of, metrics, row)) for row in rows]


def score_faithfulness(
    judge: Judge,
    answers: Sequence[Answer],
    *,
    cached: bool = True,
    on_progress: Progress | None = None,
) -> list[Grade]:
    metrics = [Metric.core(FAITHFULNESS)]
    return [row[0] for row in judge.grade(answers, metrics, cached=cached, on_progress=on_progress)]


def check_of(metric: Metric, grade: Grade) -> Check:
    if isinstance(grade, Ungraded):
        return Check.errored(metric.name, grade.reason)
    if meets(grade.value, metric.threshold):
        return Check(metric.name, CaseStatus.PASSED, grade.value)
    reason = grade.reason or f"scored {grade.value:.2f}, under {metric.threshold:.2f}."
    return Check(metric.name, CaseStatus.FAILED, grade.value, reason, grade.unsupported)


def _prepare(binding: EvalBinding, case: Case, response: Response) -> Answer | Grade:
    try:
        return answer_of(binding, case, response)
    except (TypeError, ValueError, RecursionError) as error:
        return Ungraded(f"the response is neither text nor JSON-like data ({describe(error)}).")
