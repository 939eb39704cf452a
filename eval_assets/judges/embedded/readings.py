"""What the model reads in one pass: a run of an answer's claims, and the evidence for them."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import chain, zip_longest

from eval_assets.judges.embedded import words
from eval_assets.judges.embedded.evidence import IndexedContext
from eval_assets.judges.embedded.replies import latest_turn

# In tokens. The adapter was trained on readings of these sizes.
MOST_CLAIMED = 256
MOST_EVIDENCE = 512
_LEAST_EVIDENCE = 192
_EVIDENCE_FOR_EACH_CLAIMED = 3


class Mark(IntEnum):
    """Where else a word stands. The model is told, since it may read only part of the context."""

    EVIDENCE = 0
    IN_CONTEXT = 1
    IN_QUESTION = 2
    NEW = 3


@dataclass(frozen=True)
class Reading:
    """The text of one pass."""

    evidence: str
    claims: tuple[str, ...]
    marks: tuple[tuple[Mark, ...], ...]
    """One for each word of each claim."""


def readings(
    statements: Sequence[str], question: str, evidence: IndexedContext, size: Callable[[str], int]
) -> list[Reading]:
    """Every statement once, in order. `size` counts a text's tokens."""
    asked = set(words.terms(latest_turn(question)))
    found = []
    for run in _runs(statements, size):
        claims = tuple(map(_as_read, run))
        room = _LEAST_EVIDENCE + _EVIDENCE_FOR_EACH_CLAIMED * sum(map(size, claims))
        excerpt = _excerpt(run, evidence, min(room, MOST_EVIDENCE), size)
        marks = tuple(tuple(_marks(claim, asked, evidence)) for claim in claims)
        found.append(Reading(excerpt, claims, marks))
    return found


def _marks(claim: str, asked: set[str], evidence: IndexedContext) -> Iterator[Mark]:
    lacking = set(words.terms(claim)) - evidence.terms
    for word in claim.split():
        new = lacking.intersection(words.terms(word))
        yield Mark.IN_CONTEXT if not new else Mark.IN_QUESTION if new <= asked else Mark.NEW


def _runs(statements: Sequence[str], size: Callable[[str], int]) -> list[list[str]]:
    """As few as fit, and about even, so that each gets its share of the evidence."""
    sizes = [size(_as_read(statement)) for statement in statements]
    even = sum(sizes) / math.ceil(sum(sizes) / MOST_CLAIMED)
    runs: list[list[str]] = []
    used = 0
    for statement, tokens in zip(statements, sizes, strict=True):
        if not runs or used >= even or used + tokens > MOST_CLAIMED:
            runs.append([])
            used = 0
        runs[-1].append(statement)
        used += tokens
    return runs


def _excerpt(
    run: list[str], evidence: IndexedContext, room: int, size: Callable[[str], int]
) -> str:
    """The statements take turns to choose a sentence. Those chosen keep the context's order."""
    turns = chain.from_iterable(zip_longest(*map(evidence.leads, run)))
    chosen: dict[int, str] = {}
    for place in dict.fromkeys(place for place in turns if place is not None):
        sentence = _as_read(evidence.sentences[place])
        tokens = size(sentence)
        if tokens <= room or not chosen:
            chosen[place] = sentence
            room -= tokens
    return " ".join(chosen[place] for place in sorted(chosen))


def _as_read(sentence: str) -> str:
    return words.plain_figures(sentence if sentence[-1] in ".!?:" else f"{sentence}.")
