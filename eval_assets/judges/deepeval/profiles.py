"""The judge's metrics as DeepEval metrics, for a plain `assert_test` or `evaluate`."""

# DeepEval's `__init_subclass__` has no annotations.
# mypy: allow-untyped-calls

import asyncio
import math
from concurrent.futures import ThreadPoolExecutor
from typing import Any, ClassVar

from deepeval.metrics import BaseMetric
from deepeval.test_case import LLMTestCase

from eval_assets.core.grades import CaseStatus
from eval_assets.core.judged import Answer, Score
from eval_assets.judges.grading import check_of, passages
from eval_assets.judges.judge import Judge, Metric
from eval_assets.judges.probe import make_judge
from eval_assets.project.bindings import CheckSpec
from eval_assets.project.metrics import (
    ANSWER_RELEVANCY,
    CONTEXTUAL_PRECISION,
    FAITHFULNESS,
    THRESHOLD,
    expand_metrics,
)

# These threads only wait on a judge. The loop's own few would cap the requests in flight.
_WAITERS = ThreadPoolExecutor(max_workers=128, thread_name_prefix="judged-metric")


class JudgedMetric(BaseMetric):
    """Grades exactly as the pipeline does.

    A case that cannot be graded sets `error`, has no `score` and is not successful.
    """

    metric_name: ClassVar[str]

    def __init__(self, judge: Judge | None = None, threshold: float = THRESHOLD) -> None:
        # DeepEval copies a metric for each case from the attributes named like these parameters.
        self.judge = judge or make_judge()
        self.threshold: float = threshold
        self.evaluation_model = self.judge.label
        self.include_reason, self.verbose_mode = True, False

    def measure(self, test_case: LLMTestCase, *args: Any, **kwargs: Any) -> float:
        metric = Metric.core(self.metric_name, self.threshold)
        [[grade]] = self.judge.grade([_answer(test_case)], [metric])
        check = check_of(metric, grade)
        self.score, self.success = check.score, check.status is CaseStatus.PASSED
        self.reason = check.reason or grade.reason or "no fault found."
        self.error = None if isinstance(grade, Score) else grade.reason
        return math.nan if check.score is None else check.score

    async def a_measure(self, test_case: LLMTestCase, *args: Any, **kwargs: Any) -> float:
        return await asyncio.wrap_future(_WAITERS.submit(self.measure, test_case))

    def is_successful(self) -> bool:
        return bool(self.success) and self.error is None

    @property
    def __name__(self) -> str:
        return self.metric_name.replace("_", " ").title()


class FaithfulnessMetric(JudgedMetric):
    """Whether the context supports the answer."""

    metric_name = FAITHFULNESS


class AnswerRelevancyMetric(JudgedMetric):
    """Whether the answer is to the point."""

    metric_name = ANSWER_RELEVANCY


class ContextualPrecisionMetric(JudgedMetric):
    """Whether the useful passages were retrieved first."""

    metric_name = CONTEXTUAL_PRECISION


def make_generation_metrics(
    judge: Judge | None = None, *, strict: bool = False, with_faithfulness: bool = True
) -> list[BaseMetric]:
    """Faithfulness at 0.70 (0.85 when `strict`) and answer relevancy at 0.70."""
    options = {"strict": strict, "with_faithfulness": with_faithfulness}
    return _profile(CheckSpec(name="generation", options=options), judge or make_judge())


def make_extraction_metrics(judge: Judge | None = None) -> list[BaseMetric]:
    """Faithfulness at 0.85, and contextual precision at 0.70, which needs `expected_output`."""
    return _profile(CheckSpec(name="extraction"), judge or make_judge())


def _profile(profile: CheckSpec, judge: Judge) -> list[BaseMetric]:
    kinds = (FaithfulnessMetric, AnswerRelevancyMetric, ContextualPrecisionMetric)
    by_name = {kind.metric_name: kind for kind in kinds}
    return [by_name[spec.name](judge, **spec.options) for spec in expand_metrics([profile])]


def _answer(case: LLMTestCase) -> Answer:
    context = case.context if case.retrieval_context is None else case.retrieval_context
    texts = passages([getattr(passage, "context", passage) for passage in context or ()])
    return Answer(case.input, texts, case.actual_output or "", case.expected_output)
