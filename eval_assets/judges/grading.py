"""From a case and its response to what a judge reads, and from its scores to checks."""

from collections.abc import Sequence
from typing import Any

from eval_assets.core.bulk import Progress
from eval_assets.core.cases import Case, as_text
from eval_assets.core.errors import describe
from eval_assets.core.grades import CaseStatus, Check, beside, meets
from eval_assets.core.judged import Answer, Score, Ungraded
from eval_assets.core.messages import UnusableReply, read_messages
from eval_assets.core.outputs import MISSING, NO_FIELD, WHOLE, answer_at, find
from eval_assets.core.responses import Response
from eval_assets.judges.judge import Grade, Judge, JudgeTask, Metric, is_blank
from eval_assets.project.bindings import EvalBinding
from eval_assets.project.metrics import FAITHFULNESS
from eval_assets.telemetry.secrets import storable


def answer_of(binding: EvalBinding, case: Case, response: Response) -> Answer | Grade:
    """What to judge, or the grade of every metric when a named field is absent."""
    question = find(case.input, binding.question_field or WHOLE)
    if question is MISSING:
        return Ungraded(f'the input has no field "{binding.question_field}". Fix `question_field`.')
    output = answer_at(response.output, binding.output_field)
    if output is MISSING:
        return Score(0.0, f'{NO_FIELD} "{binding.output_field}".')
    expected = answer_at(case.expected_output, binding.output_field)
    # A retriever that found nothing must not be judged on the case's context instead.
    context = case.context if response.context is None else response.context
    reference = _text(case.expected_output if expected is MISSING else expected) or None
    # A judge may be someone else's server, and its replies are kept, so it is shown no secret.
    return Answer(
        question=storable(_question(question)),
        context=storable(passages(context)),
        output=storable(_text(output)),
        expected_output=storable(reference),
    )


def passages(context: Any) -> tuple[str, ...]:
    """A context as texts, without the empty ones."""
    listed = context if isinstance(context, list | tuple) else [context]
    return tuple(text for text in map(_text, listed) if text)


def _question(value: Any) -> str:
    """For a chat, the turns before the last user turn, and then that turn on its own."""
    messages = read_messages(value.get("messages") if isinstance(value, dict) else value)
    if messages is None:
        return _text(value)
    turns = [(message.role, message.text) for message in messages]
    while turns and turns[-1][0] != "user":
        turns.pop()
    if not turns:
        return ""
    *history, (_, asked) = turns
    spoken = [f"{role}: {text}" for role, text in history if role in ("user", "assistant") and text]
    return "\n".join([*spoken, "", asked]) if spoken else asked


def _text(value: Any) -> str:
    """Data that holds nothing, such as `{"answer": ""}`, is as blank as an empty string."""
    return "" if _is_empty(value) else as_text(value)


def _is_empty(value: Any) -> bool:
    if isinstance(value, dict):
        return all(map(_is_empty, value.values()))
    if isinstance(value, list | tuple):
        return all(map(_is_empty, value))
    return value is None or (isinstance(value, str) and is_blank(value))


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
    """For each case, a check for each metric and rubric. What cannot be graded is errored, alone.

    `on_progress` is told how many more cases are done, possibly from another thread.
    """
    asked = [metrics_for(binding, case, metrics) for case in cases]
    prepared = [_prepare(binding, *pair) for pair in zip(cases, responses, strict=True)]
    pairs = list(zip(prepared, asked, strict=True))
    tasks = [JudgeTask(item, own) for item, own in pairs if isinstance(item, Answer)]
    if on_progress:
        on_progress(len(prepared) - len(tasks))
    judged = iter(judge.grade_tasks(tasks, cached=cached, on_progress=on_progress))
    return [
        list(map(check_of, own, next(judged) if isinstance(item, Answer) else [item] * len(own)))
        for item, own in pairs
    ]


def metrics_for(binding: EvalBinding, case: Case, metrics: Sequence[Metric]) -> list[Metric]:
    """The binding's metrics, and then the case's rubrics."""
    rubrics = case.rubrics if binding.reads_expect else ()
    return [*metrics, *(Metric.of_rubric(text, number) for number, text in enumerate(rubrics, 1))]


def score_faithfulness(
    judge: Judge,
    answers: Sequence[Answer],
    *,
    cached: bool = True,
    on_progress: Progress | None = None,
) -> list[Grade]:
    """Each answer's faithfulness alone."""
    metrics = [Metric.core(FAITHFULNESS)]
    return [row[0] for row in judge.grade(answers, metrics, cached=cached, on_progress=on_progress)]


def check_of(metric: Metric, grade: Grade) -> Check:
    """A judge's score, held to the metric's threshold."""
    if isinstance(grade, Ungraded):
        return Check.errored(metric.name, grade.reason)
    if meets(grade.value, metric.threshold):
        return Check(metric.name, CaseStatus.PASSED, grade.value)
    reason = (
        grade.reason
        or f"scored {beside(grade.value, metric.threshold)}, under {metric.threshold:.2f}."
    )
    return Check(metric.name, CaseStatus.FAILED, grade.value, reason, grade.unsupported)


def _prepare(binding: EvalBinding, case: Case, response: Response) -> Answer | Grade:
    try:
        return answer_of(binding, case, response)
    except UnusableReply as error:
        return Ungraded(str(error))
    except (TypeError, ValueError, RecursionError) as error:
        return Ungraded(f"the response is neither text nor JSON-like data ({describe(error)}).")
