"""Faithfulness: each claim's signals become its support, and the supports the answer's score."""

import json
import math
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from eval_assets.core.judged import Answer, Score, Ungraded
from eval_assets.judges.claims import declines
from eval_assets.judges.embedded.evidence import IndexedContext, read_context
from eval_assets.judges.embedded.language import other_language
from eval_assets.judges.embedded.models import Models
from eval_assets.judges.embedded.replies import Hypothesis, hypotheses
from eval_assets.judges.embedded.scale import CUT_OFF, quoted
from eval_assets.judges.embedded.signals import WEIGHED, Signals, measure

POOLING = 1.5
"""How the claims' risks add up: 1 would sum them, and a very large one would take the worst."""
_QUOTED_IN_A_REASON = 3
_EXPONENT = math.log(CUT_OFF) / math.log(0.5)  # Even odds score the cut-off.


def faithfulness(answer: Answer, models: Models) -> Score | Ungraded:
    claims = checkable_claims(answer, models)
    if isinstance(claims, Ungraded):
        return claims
    evidence = read_context(answer.context)
    supports = [support(signals) for signals in measure(claims, answer.question, evidence, models)]
    value = all_backed(supports)

    # The unsupported claims are the weakest ones, as many as stand between the answer and a pass.
    ranked = sorted(range(len(claims)), key=supports.__getitem__)
    count = 0
    while all_backed(supports[index] for index in ranked[count:]) < CUT_OFF:
        count += 1
    if not count:
        weakest = _against_evidence(claims[ranked[0]], evidence)
        return Score(value, f"The context backs every claim. The least certain: {weakest}")
    named = [_against_evidence(claims[index], evidence) for index in ranked[:count]]
    reason = " ".join(f"Unsupported: {claim}" for claim in named[:_QUOTED_IN_A_REASON])
    if count > _QUOTED_IN_A_REASON:
        reason += f" And {count - _QUOTED_IN_A_REASON} more."
    quotes = dict.fromkeys(claims[index].quote for index in sorted(ranked[:count]))
    return Score(value, reason, tuple(quotes))


def checkable_claims(answer: Answer, models: Models) -> list[Hypothesis] | Ungraded:
    """The answer's claims, at least one, or why its faithfulness cannot be judged."""
    evidence = read_context(answer.context)
    if not evidence.terms:
        return Ungraded("the context is blank. Give the case or the response a context.")
    context = " ".join(evidence.sentences)
    if foreign := other_language(models, output=answer.output, context=context):
        return foreign
    if claims := hypotheses(answer.question, answer.output):
        return claims
    if declines(answer.output):
        return Ungraded("the output declines to answer, so it has no claim to check.")
    return Ungraded("the output makes no claim that can be checked against the context.")


def support(signals: Signals | None) -> float:
    """How far the evidence backs one claim, from 0 to 1."""
    if signals is None:
        return 1.0
    weights = _fitted()
    risk = weights["bias"] + sum(weights[name] * getattr(signals, name) for name in WEIGHED)
    return float((1 + math.exp(risk)) ** -_EXPONENT)


def all_backed(supports: Iterable[float]) -> float:
    """The answer's score. It is never above its weakest claim's support.

    A plain product takes each small doubt for a separate chance of error. Long answers would then
    fail on those alone, or else the cut-off be so lax that one doubtful sentence passes.
    """
    return math.exp(-(sum((-math.log(each)) ** POOLING for each in supports) ** (1 / POOLING)))


@cache
def _fitted() -> dict[str, float]:
    """Written by `python -m benchmarks.embedded.weigh --write`."""
    return dict(json.loads((files(__package__) / "weights.json").read_bytes()))


def _against_evidence(claim: Hypothesis, evidence: IndexedContext) -> str:
    return f"{quoted(claim.quote)} (nearest evidence: {quoted(evidence.nearest(claim.text))})."
