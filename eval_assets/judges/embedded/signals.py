"""What is measured about one claim: the entailment model's reading, and what the context lacks."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, fields

from eval_assets.judges.embedded import words
from eval_assets.judges.embedded.evidence import Evidence
from eval_assets.judges.embedded.models import Models
from eval_assets.judges.embedded.replies import Hypothesis, latest_turn

# The fitted data has few that are longer, so the allowances for length stop growing here.
_LONG_CONTEXT = 600
_LONG_ANSWER = 15
_MOSTLY_NEW = 0.4
_SURE = 3.0  # log-odds: about 95%


@dataclass(frozen=True, kw_only=True)
class Signals:
    doubt: float
    """Log-odds that the evidence does not entail the claim."""
    contradiction: float
    """Log-odds that it contradicts the claim, or 0 when that is unlikely."""
    new_share: float
    """The claim's words that the context lacks, weighted by rarity, as a share of its words."""
    new_amount: float
    """The logarithm of that same weight."""
    new_number: float
    new_name: float
    """A name or a link that the context lacks."""
    new_negation: float
    """The claim has a "not" that its nearest evidence lacks."""
    context_size: float
    """The logarithm of its words. The longer it is, the more of it the model did not see."""
    answer_size: float
    """The logarithm of its claims. Long answers have linking sentences that nothing entails."""
    doubt_in_long_answer: float
    long_answer_from_json: float
    """Prose about a record brings words of its own."""
    refuted: bool
    """The evidence surely contradicts it, and so does the nearest sentence read alone."""


WEIGHED = tuple(field.name for field in fields(Signals) if field.name != "refuted")


def measure(
    claims: Sequence[Hypothesis], question: str, evidence: Evidence, models: Models
) -> list[Signals | None]:
    """For each claim of one answer. None for a sentence copied whole, which needs no model."""
    # Copied and repeated sentences are not counted, so padding earns no allowance for length.
    own = {c.text for c in claims if not (c.stands_alone and evidence.quotes(c.text))}
    size = math.log(min(len(own), _LONG_ANSWER)) if own else 0.0
    return [
        _measure(claim, size, question, evidence, models) if claim.text in own else None
        for claim in claims
    ]


def _measure(
    claim: Hypothesis, size: float, question: str, evidence: Evidence, models: Models
) -> Signals:
    own = {words.stem(word): word for word in words.content_words(claim.wording)}
    new = own.keys() - evidence.terms - set(words.terms(latest_turn(question)))
    novelty = math.fsum(_rarity(models.rank(own[term])) for term in new)

    doubt, contradiction = _read(evidence.premise(claim.text), claim, models)
    # A claim in the context's own words may only have met the wrong sentences: look once more.
    if doubt > 0 and len(new) <= _MOSTLY_NEW * len(own):
        doubt = min(doubt, _read(evidence.passage(claim.text), claim, models)[0])
    contradiction = max(contradiction, 0.0) if doubt > 0 else 0.0
    nearest = evidence.nearest(claim.text)
    links = re.findall(r"\]\((https?://[^()\s]+)\)", claim.quote)
    new_link = any(link not in evidence.source for link in links)
    return Signals(
        doubt=doubt,
        contradiction=contradiction,
        new_share=novelty / max(len(own), 1),
        new_amount=math.log1p(novelty),
        new_number=float(bool(words.numbers(claim.wording) & new)),
        new_name=float(new_link or bool(words.names(claim.wording) & new)),
        new_negation=float(words.negates(claim.wording) and not words.negates(nearest)),
        context_size=math.log(min(evidence.size, _LONG_CONTEXT)),
        answer_size=size,
        doubt_in_long_answer=size * doubt,
        long_answer_from_json=size * evidence.is_structured,
        refuted=contradiction > _SURE and _read([nearest], claim, models)[1] > _SURE,
    )


def _read(premise: list[str], claim: Hypothesis, models: Models) -> tuple[float, float]:
    """The log-odds against entailment, and those of contradiction."""
    text = " ".join(part if part[-1] in ".!?:" else f"{part}." for part in premise)
    logits = models.entailment(words.plain_figures(text), words.plain_figures(claim.text))
    backs, silent, opposes = map(math.exp, reversed(logits) if claim.denied else logits)
    return math.log((silent + opposes) / backs), math.log(opposes / (backs + silent))


def _rarity(rank: int) -> float:
    """0 for the 400 commonest words, rising to about 1.5 for the rarest."""
    return max(math.log(rank / 400), 0.0) / 4
