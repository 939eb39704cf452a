"""What is measured about one claim: the model's reading of it, and what the context lacks."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, fields
from itertools import chain

from eval_assets.judges.embedded import words
from eval_assets.judges.embedded.evidence import IndexedContext, refers_back
from eval_assets.judges.embedded.models import Models
from eval_assets.judges.embedded.readings import readings
from eval_assets.judges.embedded.replies import Hypothesis, latest_turn


@dataclass(frozen=True, kw_only=True)
class Signals:
    """One claim's measurements. Each makes the claim less likely to be backed as it rises."""

    doubt: float
    """The model's log-odds that the evidence does not back it, read among its neighbours."""
    new_figure: bool
    """It has a number or a link that the context lacks."""
    new_negation: bool
    """It has a "not" that its nearest evidence lacks."""


WEIGHED = tuple(field.name for field in fields(Signals))


def measure(
    claims: Sequence[Hypothesis], question: str, evidence: IndexedContext, models: Models
) -> list[Signals | None]:
    """For each claim of one answer. None for a sentence copied whole, which cannot be wrong."""
    copied = [_is_copied(claim, evidence) for claim in claims]
    # A copy is read only where it says what the next claim is about, so padding changes nothing.
    needed = [*(refers_back(claim.text) for claim in claims[1:]), False]
    read = [place for place in range(len(claims)) if needed[place] or not copied[place]]
    texts = [claims[place].text for place in read]
    passes = readings(texts, question, evidence, models.size) if read else []
    logits = dict(zip(read, chain.from_iterable(map(models.entailment, passes)), strict=True))
    asked = set(words.terms(latest_turn(question)))

    def signals(claim: Hypothesis, row: list[float]) -> Signals:
        negates = words.negates(claim.wording) and not words.negates(evidence.nearest(claim.text))
        return Signals(
            doubt=_doubt(row, claim),
            new_figure=_has_new_figure(claim, asked, evidence),
            new_negation=negates,
        )

    return [None if copied[at] else signals(claim, logits[at]) for at, claim in enumerate(claims)]


def _is_copied(claim: Hypothesis, evidence: IndexedContext) -> bool:
    """A copy of "It has a pool." can still be said of the wrong hotel."""
    return claim.stands_alone and not refers_back(claim.text) and evidence.quotes(claim.text)


def _has_new_figure(claim: Hypothesis, asked: set[str], evidence: IndexedContext) -> bool:
    links = re.findall(r"\]\((https?://[^()\s]+)\)", claim.quote)
    new_link = any(link not in evidence.source for link in links)
    return new_link or bool(words.numbers(claim.wording) - evidence.terms - asked)


def _doubt(row: list[float], claim: Hypothesis) -> float:
    """The mean of the model's two verdicts: on the claim as a whole, and on its worst word."""
    *logits, worst_word = row
    backs, silent, opposes = map(math.exp, reversed(logits) if claim.denied else logits)
    whole = math.log((silent + opposes) / backs)
    # After "No.", the words of a true answer are the unsupported ones.
    return whole if claim.denied else (whole + worst_word) / 2
