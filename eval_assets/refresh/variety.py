"""Choosing texts that differ from each other, by k-means++ seeding over their words."""

import math
import re
import unicodedata
import zlib
from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_DIMENSIONS = 512
_UNIQUE_WORD_WEIGHT = 0.25  # a word that only one text has is mostly a name, a code or a slip
_LEAST_DISTANCE = 1e-3
# Chinese and Japanese leave no spaces between words, so there each character counts as one.
_WORD = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]|[^\s!-/:-@\[-`{-~\u2000-\u206f\u3000-\u9fff]+")
_CODE = re.compile(r"\b(?:\d{3,}|(?=[a-z]*\d)[a-z\d]{6,})\b", re.ASCII)


def words(text: str) -> list[str]:
    """Without letter case, punctuation, or what tells one long number or code from another."""
    plain = _CODE.sub("0", unicodedata.normalize("NFKC", text).casefold())
    return _WORD.findall(plain)


def choose_varied(
    texts: Sequence[str], weights: Sequence[float], *, known: Sequence[str], size: int, seed: int
) -> list[int]:
    """Indices of `texts`, the most novel first.

    Each draw favours a text by its weight times its squared distance from the nearest one drawn
    or `known`. So each kind of prompt gets a place before any kind gets many.
    """
    vectors = _vectors([*texts, *known])
    candidates = vectors[: len(texts)]
    distances = np.ones(len(texts), dtype=np.float32)
    for start in range(len(texts), len(vectors), 1000):
        nearest = (candidates @ vectors[start : start + 1000].T).max(axis=1)
        distances = np.minimum(distances, 1 - nearest)

    random, remaining = np.random.default_rng(seed), np.array(weights, dtype=np.float64)
    chosen = []
    for _ in range(min(size, len(texts))):
        odds = remaining * np.maximum(distances, _LEAST_DISTANCE) ** 2
        index = int(random.choice(len(texts), p=odds / odds.sum()))
        chosen.append(index)
        remaining[index] = 0
        distances = np.minimum(distances, 1 - candidates @ candidates[index])
    return chosen


def _vectors(texts: Sequence[str]) -> NDArray[np.float32]:
    """Hashed words, weighted by rarity, at unit length."""
    bags = [sorted(set(words(text))) for text in texts]
    holders = Counter(word for bag in bags for word in bag)
    places = {}
    for word, count in holders.items():
        code = zlib.crc32(word.encode())
        weight = 1 + math.log(len(texts) / count) if count > 1 else _UNIQUE_WORD_WEIGHT
        places[word] = (code // 2 % _DIMENSIONS, weight if code % 2 else -weight)
    vectors = np.zeros((len(texts), _DIMENSIONS), dtype=np.float32)
    for vector, bag in zip(vectors, bags, strict=True):
        if bag:
            np.add.at(vector, *map(list, zip(*(places[word] for word in bag), strict=True)))
    vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)
    return vectors
