"""Which of a case's marks count, and what a score with no verdict must reach."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from eval_assets.core.grades import CaseStatus, Check, meets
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
# Some tools give these 1 for the best, and others 1 for the worst.
_EITHER_WAY = re.compile(r"(?<!no_)(?<!non_)(?<!not_)(toxic|hallucinat|bias|harm(?!less)|distance)")
_SCALE_SLACK = 0.01  # a cosine can come out a hair over 1


@lru_cache(maxsize=4096)
def _key(name: str) -> str:
    """`Answer Relevancy` and `answer_relevancy` are one metric."""
    bare = re.sub(rf"^{G_EVAL}:|\s*(\(mode=\w+\)|[\[(]GEval[\])])$", "", name)
    key = re.sub(r"[\W_]+", "_", plain_name(bare).casefold()).strip("_")
    return _RAGAS_NAMES.get(key, key)


@dataclass(frozen=True)
class Thresholds:
    typed: dict[str, float]  # the binding's `thresholds`
    named: dict[str, float]  # those, over the thresholds of its `metrics`
    present: frozenset[str]  # the scores that the file has
    off_scale: frozenset[
        str
    ]  # those that go over 1 somewhere in it, where a 1 is no longer the best

    @classmethod
    def of(cls, binding: EvalBinding, cases: Sequence[ImportedCase]) -> Self:
        typed = {_key(name): threshold for name, threshold in binding.thresholds.items()}
        metrics = {_key(m.name): m.options["threshold"] for m in expand_metrics(binding.metrics)}
        marks = [mark for case in cases for mark in case.marks]
        return cls(
            typed=typed,
            named={**metrics, **typed},
            present=frozenset(_key(mark.name) for mark in marks),
            off_scale=frozenset(
                _key(mark.name)
                for mark in marks
                if mark.score is not None and mark.score > 1 + _SCALE_SLACK
            ),
        )

    def checks(self, case: ImportedCase) -> list[Check]:
        if not case.marks:
            return [Check.errored("result", "nothing graded this case.")]
        only_scores = all(mark.verdict is None for mark in case.marks)
        if case.verdict is None or (case.verdict is CaseStatus.PASSED and only_scores):
            return self._by_scores(case)
        return self._by_verdict(case, case.verdict)

    def _by_verdict(self, case: ImportedCase, verdict: CaseStatus) -> list[Check]:
        """The tool's verdict stands. The binding's `thresholds` can only ask for more."""
        checks = [
            Check(mark.name, mark.verdict, mark.score, mark.reason)
            for mark in case.marks
            # A tool may pass a case by weight, in spite of an assertion that failed.
            if mark.verdict is CaseStatus.PASSED
            or (mark.verdict and verdict is not CaseStatus.PASSED)
        ]
        if all(check.status is not verdict for check in checks):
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
        if key in self.off_scale:
            return Check.errored(mark.name, "its scores are not from 0 to 1. Rescale them.")
        if _EITHER_WAY.search(key) and not mark.lower_is_better and key not in self.typed:
            return Check.errored(
                mark.name,
                "tools disagree on whether a high score is good here. If it is, name the score "
                "in the binding's `thresholds`. If not, export 1 - score under another name.",
            )
        threshold = self.named.get(key, THRESHOLD)
        if meets(1 - mark.score if mark.lower_is_better else mark.score, threshold):
            return Check(mark.name, CaseStatus.PASSED, mark.score, mark.reason)
        limit = f"over {1 - threshold:.3g}" if mark.lower_is_better else f"under {threshold:g}"
        reason = f"{mark.score:.4g} is {limit}. {mark.reason}".strip()
        return Check(mark.name, CaseStatus.FAILED, mark.score, reason)

    def _absent(self, name: str) -> Check:
        if name in self.present:
            return Check.errored(name, "there is no score.")
        listed = ", ".join(sorted(self.present)[:30])
        return Check.errored(name, f"the file has no such score. It has: {listed}.")
