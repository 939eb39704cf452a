"""Which of a case's marks count, and what a score with no verdict must reach."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Self

from eval_assets.core.grades import CaseStatus, Check, meets
from eval_assets.importers.directions import is_uncertain
from eval_assets.importers.result_file import ImportedCase, Mark
from eval_assets.project.bindings import EvalBinding
from eval_assets.project.metrics import (
    ANSWER_RELEVANCY,
    CONTEXTUAL_PRECISION,
    G_EVAL,
    THRESHOLD,
    expand_metrics,
    plain_name,
)

_RAGAS_NAMES = {
    "context_precision": CONTEXTUAL_PRECISION,
    "llm_context_precision_with_reference": CONTEXTUAL_PRECISION,
    "context_recall": "contextual_recall",
    "response_relevancy": ANSWER_RELEVANCY,
}
# These start at 1, so a column of ones is the worst that there is.
_RATING = re.compile(r"_rubrics|rubrics_score|likert|(^|_)(rating|stars)($|_)")
_SCALE_SLACK = 0.01  # a cosine can come out a hair over 1


@lru_cache(maxsize=4096)
def _key(name: str) -> str:
    """`Answer Relevancy` and `answer_relevancy` are one metric."""
    bare = re.sub(rf"^{G_EVAL}:|\s*(\(mode=\w+\)|[\[(]GEval[\])])$", "", name)
    key = re.sub(r"[\W_]+", "_", plain_name(bare).casefold()).strip("_")
    return _RAGAS_NAMES.get(key, key)


def _is_off_scale(key: str, scores: set[float | None]) -> bool:
    known = {score for score in scores if score is not None}
    return max(known, default=0) > 1 + _SCALE_SLACK or (known == {1} and bool(_RATING.search(key)))


@dataclass(frozen=True)
class Thresholds:
    """What one binding asks of the scores of one file."""

    typed: dict[str, float]  # the binding's `thresholds`
    named: dict[str, float]  # those, over the thresholds of its `metrics`
    present: frozenset[str]  # the scores that the file has
    off_scale: frozenset[str]  # those on which a 1 is not the best
    lower_is_better: frozenset[str]  # by the binding's word

    @classmethod
    def of(cls, binding: EvalBinding, cases: Sequence[ImportedCase]) -> Self:
        typed = {_key(name): threshold for name, threshold in binding.thresholds.items()}
        metrics = {_key(m.name): m.options["threshold"] for m in expand_metrics(binding.metrics)}
        scores: dict[str, set[float | None]] = defaultdict(set)
        for case in cases:
            for mark in case.marks:
                scores[_key(mark.name)].add(mark.score)
        return cls(
            typed=typed,
            named={**metrics, **typed},
            present=frozenset(scores),
            off_scale=frozenset(key for key in scores if _is_off_scale(key, scores[key])),
            lower_is_better=frozenset(map(_key, binding.lower_is_better)),
        )

    def checks(self, case: ImportedCase) -> list[Check]:
        """Never none, so that a case which nothing graded cannot pass."""
        if not case.marks:
            return [Check.errored("result", "nothing graded this case.")]
        only_scores = all(mark.verdict is None for mark in case.marks)
        if case.verdict is None or (case.verdict is CaseStatus.PASSED and only_scores):
            return self._by_scores(case) + self._misspelt
        return self._by_verdict(case, case.verdict) + self._misspelt

    @cached_property
    def _misspelt(self) -> list[Check]:
        """A slip in `lower_is_better` would leave the real score upside down."""
        return [self._absent(name) for name in sorted(self.lower_is_better - self.present)]

    def _by_verdict(self, case: ImportedCase, verdict: CaseStatus) -> list[Check]:
        """The tool's verdict stands. The binding's `thresholds` can only ask for more."""
        checks = [
            Check(mark.name, mark.verdict, mark.score, mark.reason)
            for mark in case.marks
            # A tool may pass a case by weight, in spite of an assertion that failed.
            if mark.verdict and (mark.verdict, verdict) != (CaseStatus.FAILED, CaseStatus.PASSED)
        ]
        if verdict is not CaseStatus.PASSED and all(c.status is not verdict for c in checks):
            checks.append(Check("result", verdict, None, f"the file says {verdict}."))
        if self.typed:
            checks += [self._hold(mark) for mark in case.marks if _key(mark.name) in self.typed]
            checks += [self._absent(name) for name in self.typed if name not in self.present]
        return checks

    def _by_scores(self, case: ImportedCase) -> list[Check]:
        checks = []
        for mark in case.marks:
            if mark.verdict is not None:
                checks.append(Check(mark.name, mark.verdict, mark.score, mark.reason))
            elif not self.named or _key(mark.name) in self.named:
                checks.append(self._hold(mark))
        own = {_key(mark.name) for mark in case.marks}
        return checks + [self._absent(name) for name in self.named if name not in own]

    def _hold(self, mark: Mark) -> Check:
        key = _key(mark.name)
        if mark.score is None:
            return Check.errored(mark.name, mark.reason or "there is no score.")
        if key in self.off_scale or mark.score < -_SCALE_SLACK:
            return Check.errored(
                mark.name,
                "its scores are not from 0 to 1. Rescale them or, if this is no score, "
                "name those that are in the binding's `thresholds`.",
            )
        lower = mark.lower_is_better
        if lower is None and (key in self.lower_is_better or key in self.typed):
            lower = key in self.lower_is_better
        if lower is None and is_uncertain(mark.name):
            return Check.errored(
                mark.name,
                "tools disagree on whether a high score is good here. If it is, name the score "
                "in the binding's `thresholds`. If not, list it in `lower_is_better`.",
            )
        threshold = self.named.get(key, THRESHOLD)
        if meets(1 - mark.score if lower else mark.score, threshold):
            return Check(mark.name, CaseStatus.PASSED, mark.score, mark.reason)
        limit = f"over {1 - threshold:.3g}" if lower else f"under {threshold:g}"
        reason = f"{mark.score:.4g} is {limit}. {mark.reason}".strip()
        return Check(mark.name, CaseStatus.FAILED, mark.score, reason)

    def _absent(self, name: str) -> Check:
        if name in self.present:
            return Check.errored(name, "there is no score.")
        listed = ", ".join(sorted(self.present)[:30])
        return Check.errored(name, f"the file has no such score. It has: {listed}.")
