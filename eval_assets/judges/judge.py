"""What every judge is asked, and the rules that hold whichever one answers."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from eval_assets.core.bulk import Progress
from eval_assets.core.judged import Answer, Score, Ungraded
from eval_assets.core.results import Spend
from eval_assets.project.metrics import (
    ANSWER_RELEVANCY,
    CONTEXTUAL_PRECISION,
    FAITHFULNESS,
    THRESHOLD,
)
from eval_assets.project.settings import JudgeSettings
from eval_assets.telemetry.secrets import storable

Grade = Score | Ungraded
RUBRIC = "rubric"
NEEDS_A_HOSTED_JUDGE = "rubrics need a hosted judge. Set `judge.model` in settings.yaml."

# What each metric reads besides the output, as fields of `Answer`.
CORE_NEEDS = {
    FAITHFULNESS: frozenset({"context"}),
    ANSWER_RELEVANCY: frozenset({"question"}),
    CONTEXTUAL_PRECISION: frozenset({"question", "context", "expected_output"}),
}


@dataclass(frozen=True)
class Metric:
    """A metric as a binding asks for it. It holds no state, so any number of cases can share it."""

    name: str
    threshold: float
    needs: frozenset[str]
    options: dict[str, Any] = field(default_factory=dict)  # for DeepEval's class
    rubric: str | None = None  # in plain words, for a hosted judge to pass or fail

    @classmethod
    def core(cls, name: str, threshold: float = THRESHOLD) -> Self:
        return cls(name, threshold, CORE_NEEDS[name])

    @classmethod
    def of_rubric(cls, rubric: str, number: int = 1) -> Self:
        """A case's second rubric is `rubric#2`."""
        name = RUBRIC if number == 1 else f"{RUBRIC}#{number}"
        return cls(name, 1.0, frozenset(), rubric=storable(rubric))


@dataclass(frozen=True)
class JudgeTask:
    """An answer, and what to grade it on."""

    answer: Answer
    metrics: list[Metric]


class Judge(ABC):
    """Scores answers. One is shared by a whole run, and is safe to call from several threads."""

    def __init__(self, settings: JudgeSettings) -> None:
        self.settings = settings

    @property
    def label(self) -> str:
        return self.settings.label

    @property
    def spend(self) -> Spend:
        """This judge's requests so far, and their cost."""
        return Spend()

    def grade(
        self,
        answers: Sequence[Answer],
        metrics: Sequence[Metric],
        *,
        cached: bool = True,
        on_progress: Progress | None = None,
    ) -> list[list[Grade]]:
        """For each answer, a grade for each metric. What cannot be graded is `Ungraded`."""
        tasks = [JudgeTask(answer, list(metrics)) for answer in answers]
        return self.grade_tasks(tasks, cached=cached, on_progress=on_progress)

    def grade_tasks(
        self,
        tasks: Sequence[JudgeTask],
        *,
        cached: bool = True,
        on_progress: Progress | None = None,
    ) -> list[list[Grade]]:
        """As `grade`, where each answer has metrics of its own."""
        settled = [[self._settle(task.answer, metric) for metric in task.metrics] for task in tasks]
        jobs = [
            JudgeTask(
                task.answer, [m for m, grade in zip(task.metrics, row, strict=True) if not grade]
            )
            for task, row in zip(tasks, settled, strict=True)
            if not all(row)
        ]
        on_progress = on_progress or (lambda _: None)
        on_progress(len(tasks) - len(jobs))
        rows = self._grade(jobs, cached=cached, on_progress=on_progress) if jobs else []
        judged = (_in_range(grade) for row in rows for grade in row)
        return [[grade or next(judged) for grade in row] for row in settled]

    @abstractmethod
    def _grade(
        self, jobs: list[JudgeTask], *, cached: bool, on_progress: Progress
    ) -> list[list[Grade]]:
        """For each job, a grade for each of its metrics."""

    @abstractmethod
    def close(self) -> None:
        """Release connections, files and models. The judge takes them up again if it is used."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _settle(self, answer: Answer, metric: Metric) -> Grade | None:
        """The grade of an answer that no judge needs to see."""
        if metric.rubric is not None and self.settings.model is None:
            return Ungraded(NEEDS_A_HOSTED_JUDGE)
        if is_blank(answer.output):
            return Score(0.0, "the output is blank.")
        if "context" in metric.needs and all(map(is_blank, answer.context)):
            return Ungraded(
                "the context is blank. Give the case one, or return it as a Response's."
            )
        if "question" in metric.needs and is_blank(answer.question):
            return Ungraded("the question is blank. Give the case an `input`.")
        if "expected_output" in metric.needs and is_blank(answer.expected_output or ""):
            return Ungraded("this metric needs the case's `expected_output`. Add it.")
        return None


def is_blank(text: str) -> bool:
    """Whether a reader would see nothing. Zero-width and control characters are nothing."""
    return not any(character.isprintable() and character != " " for character in text)


def _in_range(grade: Grade) -> Grade:
    if isinstance(grade, Score) and not 0 <= grade.value <= 1:
        return Ungraded(f"the judge's score, {grade.value}, is not a number from 0 to 1.")
    return grade
