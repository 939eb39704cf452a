"""Which cases are likeliest to notice a mutant, going by the rare words that they share with it."""

from collections import Counter
from collections.abc import Iterable

from eval_assets.core.cases import Case, as_text
from eval_assets.core.scripts import shown_input
from eval_assets.evaluation.inside.prompts import words_in

_STEM = 5


class Likeness:
    """How much a case is about the same thing as a text. A word that few cases have counts most."""

    def __init__(self, cases: Iterable[Case]) -> None:
        self._stems = {id(c): _stems(as_text([c.id, shown_input(c), c.expected])) for c in cases}
        self._cases_with = Counter(stem for stems in self._stems.values() for stem in stems)

    def of(self, case: Case, text: str) -> float:
        """0 if they share no word."""
        shared = sorted(_stems(text) & self._stems[id(case)])
        return sum(1 / self._cases_with[stem] for stem in shared)


def _stems(text: str) -> set[str]:
    return {word[:_STEM] for word in words_in(text) if len(word) > 3}
