"""Finds passages in the product handbook, by the words that they share with a query."""

import math
import re
import tomllib
from collections import Counter
from pathlib import Path
from typing import TypedDict

HANDBOOK: dict[str, str] = tomllib.loads(
    Path(__file__).with_name("handbook.toml").read_text("utf-8")
)


class Passage(TypedDict):
    id: str
    text: str


def _stems(text: str) -> Counter[str]:
    return Counter(word.removesuffix("s")[:5] for word in re.findall(r"\w{3,}", text.lower()))


_INDEX = {id: _stems(f"{id} {text}") for id, text in HANDBOOK.items()}
_PASSAGES_WITH = Counter(stem for stems in _INDEX.values() for stem in stems)


def search(query: str, limit: int = 3) -> list[Passage]:
    """The best passages first. A rare word counts for more than a common one."""
    wanted = _stems(query)
    scores = {
        id: sum(math.log(len(_INDEX) / _PASSAGES_WITH[stem]) for stem in stems & wanted)
        for id, stems in _INDEX.items()
    }
    ranked = sorted(scores, key=lambda id: -scores[id])
    return [Passage(id=id, text=HANDBOOK[id]) for id in ranked[:limit] if scores[id] > 0]
