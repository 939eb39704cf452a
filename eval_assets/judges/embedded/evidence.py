"""A context as searchable sentences, and the few of them that bear on a claim."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, pairwise

from eval_assets.judges.embedded import words
from eval_assets.judges.embedded.structured import as_prose
from eval_assets.judges.sentences import split_sentences

LONGEST_SENTENCE = 60
_SHORTLIST = 50
_REFERS_BACK = re.compile(r"(?:it|its|they|their|this|these|that|he|she|his|her)\b", re.IGNORECASE)


class IndexedContext:
    """A context's sentences, indexed by their words."""

    def __init__(self, context: Sequence[str]) -> None:
        self.source = "\n".join(context)
        found = (
            piece
            for chunk in dict.fromkeys(map(as_prose, context))
            for sentence in split_sentences(chunk)
            for piece in pieces(sentence.text)
        )
        # "It closes at 6." says something new after another sentence, and nothing after the same.
        self.sentences = [sentence for _, sentence in dict.fromkeys(pairwise(chain([""], found)))]
        self._terms = [frozenset(words.terms(sentence)) for sentence in self.sentences]
        self._verbatim = {_wording(sentence) for sentence in self.sentences}
        self._counts = Counter(term for terms in self._terms for term in terms)
        self.terms = frozenset(self._counts)

    def quotes(self, statement: str) -> bool:
        """Whether it is a whole sentence of the context. Part of one can drop a "not"."""
        return _wording(statement) in self._verbatim

    def leads(self, statement: str) -> Iterator[int]:
        """The places of the sentences that bear on a statement, the most needed first.

        First come those that between them cover its words, then their neighbours, which often say
        what they are about, then the rest.
        """
        wanted = set(words.terms(statement))
        ranked = self._ranked(wanted)
        covering: list[int] = []
        while not covering or any(wanted & self._terms[index] for index in ranked[:_SHORTLIST]):
            best = max(ranked[:_SHORTLIST], key=lambda at: self._weight(wanted & self._terms[at]))
            yield best
            if best and refers_back(self.sentences[best]):
                yield best - 1
            covering.append(best)
            wanted -= self._terms[best]
        near = [index + step for step in (-1, 1) for index in covering[:2]]
        yield from ranked[:2]
        yield from (index for index in near if 0 <= index < len(self.sentences))
        yield from ranked[2:_SHORTLIST]

    def nearest(self, statement: str) -> str:
        return self.sentences[self._ranked(set(words.terms(statement)))[0]]

    def _ranked(self, wanted: set[str]) -> list[int]:
        places = range(len(self.sentences))
        return sorted(places, key=lambda index: -self._weight(wanted & self._terms[index]))

    def _weight(self, terms: set[str]) -> float:
        # fsum is exact, so the order of a set cannot break a tie.
        return math.fsum(math.log1p(len(self.sentences) / self._counts[term]) for term in terms)


@lru_cache(maxsize=32)
def read_context(context: tuple[str, ...]) -> IndexedContext:
    """Tiers and metrics share a case's context, so the latest few are kept."""
    return IndexedContext(context)


def refers_back(sentence: str) -> bool:
    """Whether its subject is in the sentence before it."""
    return bool(_REFERS_BACK.match(sentence))


def _wording(sentence: str) -> str:
    return sentence.casefold().rstrip(".!")


def pieces(sentence: str) -> Iterator[str]:
    """A sentence, or even parts of one that is too long for the model to read with care."""
    parts = sentence.split()
    size = math.ceil(len(parts) / math.ceil(len(parts) / LONGEST_SENTENCE))
    for start in range(0, len(parts), size):
        yield " ".join(parts[start : start + size])
