"""What is measured about one claim: the model's two readings of it, and what the context lacks."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, fields
from itertools import chain

from eval_assets.judges.embedded import words
from eval_assets.judges.embedded.evidence import IndexedContext, refers_back
from eval_assets.judges.embedded.models import Models
from eval_assets.judges.embedded.readings import close_reading, readings
from eval_assets.judges.embedded.replies import Hypothesis, latest_turn

_LONGEST_LOOKUP = 3  # claims


@dataclass(frozen=True, kw_only=True)
class Signals:
    """One claim's measurements. Each makes the claim less likely to be backed as it rises."""

    doubt: float
    """The adapter's log-odds that the evidence does not back it, read among its neighbours."""
    new_figure: float
    """A number or a link that the context lacks."""
    close_doubt: float = 0.0
    """The published model's log-odds of the same, from the claim alone and its best evidence."""
    contradiction: float = 0.0
    """Its log-odds that the evidence contradicts the claim, or 0 when that is unlikely."""
    new_words: float = 0.0
    """The logarithm of the claim's words that the context lacks, weighted by rarity."""
    new_negation: float = 0.0
    """The claim has a "not" that its nearest evidence lacks."""
    retells: bool = False
    """It is part of long prose about a record, so only the first two were measured."""


WEIGHED = tuple(field.name for field in fields(Signals) if field.type is float)


def measure(
    claims: Sequence[Hypothesis], question: str, evidence: IndexedContext, models: Models
) -> list[Signals | None]:
    """For each claim of one answer. None for a sentence copied whole, which cannot be wrong."""
    copied = [_is_copied(claim, evidence) for claim in claims]
    # A copy is read only where it says what the next claim is about, so padding changes nothing.
    needed = [*(refers_back(claim.text) for claim in claims[1:]), False]
    read = [place for place in range(len(claims)) if needed[place] or not copied[place]]
    passes = readings([claims[place].text for place in read], evidence, models.size) if read else []
    logits = dict(zip(read, chain.from_iterable(map(models.entailment, passes)), strict=True))
    asked = set(words.terms(latest_turn(question)))
    # Prose about a record brings words of its own, which only the adapter has learnt to allow.
    retells = evidence.is_structured and len(read) > _LONGEST_LOOKUP

    def signals(claim: Hypothesis, row: list[float]) -> Signals:
        own = {words.stem(word): word for word in words.content_words(claim.wording)}
        new = {term: own[term] for term in own.keys() - evidence.terms - asked}
        doubt, _ = _log_odds(row, claim)
        new_figure = float(_has_new_figure(claim, set(new), evidence))
        if retells:
            return Signals(doubt=doubt, new_figure=new_figure, retells=True)
        (close,) = models.entailment(close_reading(claim.text, evidence.premise(claim.text)))
        close_doubt, contradiction = _log_odds(close, claim)
        negates = words.negates(claim.wording) and not words.negates(evidence.nearest(claim.text))
        return Signals(
            doubt=doubt,
            new_figure=new_figure,
            close_doubt=close_doubt,
            contradiction=max(contradiction, 0.0),
            new_words=math.log1p(math.fsum(_rarity(models.rank(word)) for word in new.values())),
            new_negation=float(negates),
        )

    return [None if copied[at] else signals(claim, logits[at]) for at, claim in enumerate(claims)]


def _is_copied(claim: Hypothesis, evidence: IndexedContext) -> bool:
    """A copy of "It has a pool." can still be said of the wrong hotel."""
    return claim.stands_alone and not refers_back(claim.text) and evidence.quotes(claim.text)


def _has_new_figure(claim: Hypothesis, new: set[str], evidence: IndexedContext) -> bool:
    links = re.findall(r"\]\((https?://[^()\s]+)\)", claim.quote)
    new_link = any(link not in evidence.source for link in links)
    return new_link or not new.isdisjoint(words.numbers(claim.wording))


def _log_odds(logits: list[float], claim: Hypothesis) -> tuple[float, float]:
    """Those against entailment, and those of contradiction."""
    backs, silent, opposes = map(math.exp, reversed(logits) if claim.denied else logits)
    return math.log((silent + opposes) / backs), math.log(opposes / (backs + silent))


def _rarity(rank: int) -> float:
    """0 for the 400 commonest words, rising to about 1.5 for the rarest."""
    return max(math.log(rank / 400), 0.0) / 4
