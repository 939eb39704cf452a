"""The embedded judge, behind the interface that every judge has."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from eval_assets.core.bulk import Progress
from eval_assets.core.errors import CannotEvaluate, describe
from eval_assets.core.judged import Answer, Ungraded
from eval_assets.judges.judge import Grade, Judge, JudgeTask
from eval_assets.project.metrics import ANSWER_RELEVANCY, CONTEXTUAL_PRECISION, FAITHFULNESS
from eval_assets.project.settings import JudgeSettings
from eval_assets.project.state import State

if TYPE_CHECKING:
    from eval_assets.judges.embedded.judge import EmbeddedJudge

_BATCH = 32  # answers between reports of progress


class LocalJudge(Judge):
    """Grades with the embedded models, on this machine."""

    def __init__(self, settings: JudgeSettings, state: State | None, root: Path) -> None:
        super().__init__(settings)
        self._state, self._root = state, root
        self._unusable = ""  # why its models cannot be had

    def close(self) -> None:
        self.__dict__.pop("_embedded", None)

    def _grade(
        self, jobs: list[JudgeTask], *, cached: bool, on_progress: Progress
    ) -> list[list[Grade]]:
        rows: list[list[Grade]] = []
        for start in range(0, len(jobs), _BATCH):
            batch = jobs[start : start + _BATCH]
            asked: dict[str, list[Answer]] = {}
            for job in batch:
                for metric in job.metrics:
                    asked.setdefault(metric.name, []).append(job.answer)
            grades = {name: iter(self._scores(name, asked[name], cached)) for name in asked}
            rows += [[next(grades[metric.name]) for metric in job.metrics] for job in batch]
            on_progress(len(batch))
        return rows

    def _scores(self, name: str, answers: list[Answer], cached: bool) -> list[Grade]:
        if self._unusable:
            return [Ungraded(self._unusable)] * len(answers)
        try:
            score = {
                FAITHFULNESS: self._embedded.faithfulness,
                ANSWER_RELEVANCY: self._embedded.answer_relevancy,
                CONTEXTUAL_PRECISION: self._embedded.contextual_precision,
            }[name]
            return score(answers, cached=cached)
        except CannotEvaluate as error:
            self._unusable = str(error)
            return [Ungraded(str(error))] * len(answers)
        except Exception as error:  # One answer that breaks it must not cost the others' scores.
            if len(answers) == 1:
                return [Ungraded(describe(error))]
            return [self._scores(name, [answer], cached)[0] for answer in answers]

    @cached_property
    def _embedded(self) -> "EmbeddedJudge":
        from eval_assets.judges.embedded.judge import EmbeddedJudge

        folder = self.settings.models_dir
        return EmbeddedJudge(
            models=self._root / Path(folder).expanduser() if folder else None,
            cache_dir=self._state.create().caches if self._state else None,
        )
