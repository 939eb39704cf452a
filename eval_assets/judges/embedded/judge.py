"""The embedded judge's public face. Importing and constructing it load nothing."""

from collections.abc import Callable, Sequence
from pathlib import Path

from eval_assets.core.judged import Answer, Score, Ungraded
from eval_assets.judges.embedded.faithfulness import faithfulness
from eval_assets.judges.embedded.models import Models, on_every_core
from eval_assets.judges.embedded.relevance import answer_relevancy, contextual_precision

Grade = Score | Ungraded


class EmbeddedJudge:
    """Gives one grade for each answer, whatever else is in the batch. Safe to share among threads.

    `models` is a folder of downloaded models, and `cache_dir` keeps their results between runs.
    With `cached=False`, that cache is neither read nor written. A model that cannot be had raises
    `CannotEvaluate`.
    """

    def __init__(self, *, models: Path | None = None, cache_dir: Path | None = None) -> None:
        self._models = Models(models, cache_dir)

    def faithfulness(self, answers: Sequence[Answer], *, cached: bool = True) -> list[Grade]:
        return self._grade(_of_output(faithfulness), answers, cached)

    def answer_relevancy(self, answers: Sequence[Answer], *, cached: bool = True) -> list[Grade]:
        return self._grade(_of_output(answer_relevancy), answers, cached)

    def contextual_precision(
        self, answers: Sequence[Answer], *, cached: bool = True
    ) -> list[Grade]:
        return self._grade(contextual_precision, answers, cached)

    def _grade(
        self, metric: Callable[[Answer, Models], Grade], answers: Sequence[Answer], cached: bool
    ) -> list[Grade]:
        models = self._models if cached else self._models.uncached()
        return on_every_core(lambda answer: metric(answer, models), answers)


def _of_output(metric: Callable[[Answer, Models], Grade]) -> Callable[[Answer, Models], Grade]:
    def grade(answer: Answer, models: Models) -> Grade:
        return (
            metric(answer, models) if answer.output.strip() else Score(0.0, "The output is blank.")
        )

    return grade
