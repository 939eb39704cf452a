"""Running one of DeepEval's own metrics on one answer, with its false passes ruled out."""

from contextlib import suppress
from typing import Any

from deepeval.test_case import LLMTestCase

from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.grades import meets
from eval_assets.core.judged import Answer, Score, Ungraded
from eval_assets.judges.deepeval.catalog import CheckedModel, build
from eval_assets.judges.hosted.asker import Asker, InvalidReply, Question
from eval_assets.judges.hosted.reasons import listed
from eval_assets.judges.judge import Grade, Metric
from eval_assets.project.metrics import ANSWER_RELEVANCY, CONTEXTUAL_PRECISION, FAITHFULNESS

# Lists that cannot rightly be empty. (No opinions, for one, rightly means no bias.)
_NEVER_EMPTY = ("claims", "statements", "verdicts", "steps", "questions", "answers")
# Where a metric keeps the items that its verdicts are about.
_JUDGED_ITEMS = (
    "claims",
    "statements",
    "opinions",
    "extracted_pii",
    "advices",
    "misuses",
    "role_violations",
    "prompt_instructions",
)
_JUDGES_EACH_PASSAGE = (CONTEXTUAL_PRECISION, "hallucination")
_HEADINGS = {
    FAITHFULNESS: "not backed by the context",
    ANSWER_RELEVANCY: "off the question",
    CONTEXTUAL_PRECISION: "passages that do not help",
}


async def measure(asker: Asker, answer: Answer, metric: Metric, *, cached: bool) -> Grade:
    """One of DeepEval's own metrics on one answer. Only a failure pays for a reason."""
    run = _Measurement(asker, answer, metric, cached)
    done = await run.measure(include_reason=False)
    if done.score is None or done.error:
        return Ungraded(done.error or "the metric gave no score.")
    score = float(done.score)
    if metric.name in _HEADINGS:
        return _explained(metric.name, score, answer, run.judged_items() or [], done.verdicts)
    if not meets(score, metric.threshold) and not done.reason:
        with suppress(CannotEvaluate):  # The failure stands, even if no reason can be had.
            done = await run.measure(include_reason=True)
    return Score(score, done.reason or "")


class _Measurement:
    """One metric on one answer. Measuring again replays the replies, and asks only what is new."""

    def __init__(self, asker: Asker, answer: Answer, metric: Metric, cached: bool) -> None:
        self._asker, self._answer, self._metric, self._cached = asker, answer, metric, cached
        self._replies: dict[tuple[str, type], Any] = {}
        self._running: Any = None

    async def measure(self, *, include_reason: bool) -> Any:
        self._running = build(self._metric, CheckedModel(self._ask), include_reason=include_reason)
        await self._running.a_measure(_test_case(self._answer), _show_indicator=False)
        return self._running

    def judged_items(self) -> list[str] | None:
        if self._metric.name in _JUDGES_EACH_PASSAGE:
            return list(self._answer.context)
        found = (getattr(self._running, name, None) for name in _JUDGED_ITEMS)
        return next((items for items in found if isinstance(items, list)), None)

    async def _ask(self, prompt: str, schema: type[Any]) -> Any:
        if (prompt, schema) not in self._replies:
            question = Question(prompt, schema, self._check)
            self._replies[prompt, schema] = await self._asker.ask(question, cached=self._cached)
        return self._replies[prompt, schema]

    def _check(self, reply: Any) -> None:
        fields = vars(reply)
        for name in _NEVER_EMPTY:
            if name in fields and not any(str(item).strip() for item in fields[name]):
                raise InvalidReply(f"no {name} found")
        items = self.judged_items() if "verdicts" in fields else None
        if items is not None and len(reply.verdicts) != len(items):
            raise InvalidReply(f"it has {len(reply.verdicts)} verdicts for {len(items)} items")
        if "answers" in fields and len(reply.answers) != len(self._running.assessment_questions):
            raise InvalidReply("it does not have one answer for each question")
        if "score" in fields and hasattr(self._running, "score_range"):
            low, high = self._running.score_range
            if not low <= reply.score <= high:
                raise InvalidReply(f"the score is not a number from {low} to {high}")


def _explained(
    name: str, score: float, answer: Answer, items: list[str], verdicts: list[Any]
) -> Score:
    faults = [
        (item, verdict.reason)
        for item, verdict in zip(items, verdicts, strict=True)
        if verdict.verdict != "yes"
    ]
    if len(faults) == len(items):
        score = 0.0  # Relevancy counts "borderline" as support, but here it supports no answer.
    quotes = (item for item, _ in faults if name == FAITHFULNESS and item in answer.output)
    return Score(score, listed(_HEADINGS[name], faults), tuple(quotes))


def _test_case(answer: Answer) -> LLMTestCase:
    context = [_inert(passage) for passage in answer.context]
    return LLMTestCase(
        input=_inert(answer.question),
        actual_output=_inert(answer.output),
        expected_output=answer.expected_output and _inert(answer.expected_output),
        context=context,
        retrieval_context=list(context),
    )


def _inert(text: str) -> str:
    """DeepEval takes `[DEEPEVAL:IMAGE:...]` in any text as a file or an address to load."""
    return text.replace("[DEEPEVAL:", "[DEEPEVAL :")
