"""Answer relevancy and contextual precision: whether an answer, or a chunk, is to the point."""

import re
import statistics

from eval_assets.core.judged import Answer, Score, Ungraded
from eval_assets.judges.claims import declines
from eval_assets.judges.embedded import words
from eval_assets.judges.embedded.evidence import IndexedContext, read_context
from eval_assets.judges.embedded.faithfulness import support
from eval_assets.judges.embedded.language import other_language
from eval_assets.judges.embedded.models import Models
from eval_assets.judges.embedded.replies import Hypothesis, hypotheses, is_closed, latest_turn
from eval_assets.judges.embedded.scale import CUT_OFF, quoted
from eval_assets.judges.embedded.signals import measure

# Cosines. Answers to other questions mostly lie under the first, and few answers pass the second.
_ON_TOPIC = 0.28
_CLOSE = 0.75
_QUESTION_WORDS = 120
_SHORT_ANSWER = 12
# "Summarise this" takes its topic from what it is given.
_ABOUT_THE_CONTEXT = re.compile(
    r"(?:please )?(?:summari[sz]e|write|draft|compose|rewrite|tailor)\b", re.IGNORECASE
)


def answer_relevancy(answer: Answer, models: Models) -> Score | Ungraded:
    asked = latest_turn(answer.question)
    if len(words.terms(asked)) < 2:
        asked = answer.question  # "And then?" takes its topic from the history.
    question = " ".join(asked.split()[-_QUESTION_WORDS:])
    if not words.tokens(question):
        return Ungraded("the question is blank. Give the case an input, or a `question_field`.")
    if foreign := other_language(models, output=answer.output, question=question):
        return foreign
    claims = hypotheses(answer.question, answer.output)
    if declines(answer.output):
        return Score(0.0, "The output declines to answer.")
    if not claims:
        return Score(0.0, "The output asserts nothing, so it answers nothing.")

    said = " ".join(claim.wording for claim in claims).strip()
    says_yes_or_no = any(not claim.wording for claim in claims)
    if not says_yes_or_no and _only_repeats(said, question):
        return Score(0.0, "The output only repeats words of the question.")
    closeness = _closeness(question, said, read_context(answer.context), models) if said else 0.0
    if says_yes_or_no:
        return Score(max(_scaled(closeness), 0.85), "The output says yes or no, as was asked.")
    if closeness >= _ON_TOPIC:
        return Score(
            _scaled(closeness), f"The output is on the question's topic ({closeness:.2f})."
        )
    if (
        not claims[0].stands_alone
        and not set(words.terms(said)) <= read_context(answer.context).terms
    ):
        return Ungraded(
            f"{quoted(said)} is too short to have a topic, and the context does not place it. "
            "Check it with an `expectations` gate, or set a hosted judge."
        )
    return Score(
        _scaled(closeness),
        f"The output is not about the question {quoted(question)}: "
        f"their similarity is {closeness:.2f}, under {_ON_TOPIC}.",
    )


def contextual_precision(answer: Answer, models: Models) -> Score | Ungraded:
    """Average precision: 1 when every useful chunk comes before every other."""
    context = " ".join(read_context(answer.context).sentences)
    if not context:
        return Ungraded("the context is blank. Give the case or the response a context.")
    expected = answer.expected_output or ""
    if foreign := other_language(models, expected_output=expected, context=context):
        return foreign
    claims = hypotheses(answer.question, expected)
    if not claims:
        return Ungraded("contextual precision needs an `expected_output` that states something.")
    useful = [
        rank
        for rank, chunk in enumerate(answer.context, start=1)
        if any(_helps(chunk, claim, answer.question, models) for claim in claims)
    ]
    if not useful:
        return Score(0.0, "No chunk of the context backs the expected output.")
    value = statistics.fmean(found / rank for found, rank in enumerate(useful, start=1))
    ranks = ", ".join(map(str, useful))
    return Score(
        value, f"Of {len(answer.context)} chunks, these back the expected output: {ranks}."
    )


def _helps(chunk: str, claim: Hypothesis, question: str, models: Models) -> bool:
    """Whether a chunk backs the claim, or holds half of what the claim adds to the question."""
    evidence = read_context((chunk,))
    if not evidence.terms & set(words.terms(f"{question} {claim.text}")):
        return False
    added = set(words.terms(claim.wording)) - set(words.terms(question))
    if len(added & evidence.terms) >= max(len(added) / 2, 3):
        return True
    return support(measure([claim], question, evidence, models)[0]) >= CUT_OFF


def _only_repeats(said: str, question: str) -> bool:
    """To "Is it due?" or "Tea or coffee?", the question's own words are an answer."""
    asked = words.tokens(question)
    if "or" in asked or is_closed(question):
        return False
    return set(words.terms(said)) <= set(words.terms(question))


def _closeness(question: str, said: str, evidence: IndexedContext, models: Models) -> float:
    pairs = [(question, said)]
    own = set(words.terms(said))
    if own and len(own) <= _SHORT_ANSWER and len(own & evidence.terms) >= len(own) / 2:
        # "60" has no topic, but the sentence that it was taken from has.
        pairs.append((question, f"{said} {evidence.nearest(said)}"))
    if evidence.terms and _ABOUT_THE_CONTEXT.match(question):
        pairs.append((" ".join([question, *evidence.sentences]), said))
    return max(models.similarity(*pair) for pair in pairs)


def _scaled(closeness: float) -> float:
    if closeness < _ON_TOPIC:
        return CUT_OFF * max(closeness, 0.0) / _ON_TOPIC
    return min(CUT_OFF + (1 - CUT_OFF) * (closeness - _ON_TOPIC) / (_CLOSE - _ON_TOPIC), 1.0)
