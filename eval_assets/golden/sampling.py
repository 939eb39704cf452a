"""Drawing recent, distinct and varied production prompts, scrubbed, as cases to label."""

import hashlib
import heapq
import math
import re
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from eval_assets.core.cases import Case, as_text
from eval_assets.golden.logs import Prompt
from eval_assets.golden.personal_data import scrub_data
from eval_assets.golden.promoting import unlabelled_case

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
    """Indices of `texts`, which are words between spaces, the most novel first.

    Each draw favours a text by its weight times its squared distance from the nearest one drawn
    or `known`. So each kind of prompt gets a place before any kind gets many.
    """
    vectors = _vectors([*texts, *known])
    by_word = np.ascontiguousarray(vectors[: len(texts)].T)

    def distances_from(vector: NDArray[np.float32]) -> NDArray[np.float32]:
        held = np.flatnonzero(vector)  # a text has few of all the words
        return 1 - np.einsum("w,wt->t", vector[held], by_word[held])  # type: ignore[no-any-return]

    distances = np.ones(len(texts), dtype=np.float32)
    for start in range(len(texts), len(vectors), 1000):
        distances = np.minimum(distances, 1 - (vectors[start : start + 1000] @ by_word).max(axis=0))

    random, remaining = np.random.default_rng(seed), np.array(weights, dtype=np.float64)
    chosen = []
    for _ in range(min(size, len(texts))):
        odds = remaining * np.maximum(distances, _LEAST_DISTANCE) ** 2
        index = int(random.choice(len(texts), p=odds / odds.sum()))
        chosen.append(index)
        remaining[index] = 0
        distances = np.minimum(distances, distances_from(vectors[index]))
    return chosen


def _vectors(texts: Sequence[str]) -> NDArray[np.float32]:
    """Hashed words, weighted by rarity, at unit length."""
    bags = [sorted(set(text.split())) for text in texts]
    holders = Counter(chain.from_iterable(bags))
    codes = np.array([zlib.crc32(word.encode()) for word in holders], dtype=np.int64)
    counts = np.array(list(holders.values()))
    weights = np.where(counts > 1, 1 + np.log(len(texts) / counts), _UNIQUE_WORD_WEIGHT)
    weights = np.where(codes % 2, weights, -weights).astype(np.float32)
    numbers = {word: number for number, word in enumerate(holders)}
    held = np.fromiter(map(numbers.__getitem__, chain.from_iterable(bags)), dtype=np.int64)
    rows = np.repeat(np.arange(len(texts)), list(map(len, bags)))
    vectors = np.zeros((len(texts), _DIMENSIONS), dtype=np.float32)
    np.add.at(vectors, (rows, codes[held] // 2 % _DIMENSIONS), weights[held])
    vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)
    return vectors


POOL_SIZE = 10_000  # distinct prompts that are held, scrubbed and compared


@dataclass
class Sample:
    """The cases that were drawn, and what became of the other rows."""

    cases: list[Case] = field(default_factory=list)
    rows: int = 0
    no_prompt: int = 0
    outside_window: int = 0
    undated: int = 0  # these are taken as recent
    repeats: int = 0
    already_golden: int = 0
    disliked: int = 0  # cases whose user gave bad feedback
    scrubbed: int = 0  # cases that held personal data or a secret

    @property
    def summary(self) -> str:
        counts = {
            "with no prompt or not JSON": self.no_prompt,
            "outside the window": self.outside_window,
            "with no time (taken as recent)": self.undated,
            "repeated": self.repeats,
            "already in a golden set": self.already_golden,
        }
        parts = [f"{count:,} {what}" for what, count in counts.items() if count]
        return f"{', '.join([f'Read {self.rows:,} rows', *parts])}."


@dataclass(slots=True)
class _Candidate:
    prompt: Prompt
    spelling: str
    times_seen: int


def draw_sample(
    prompts: Iterable[Prompt | None],
    *,
    start: datetime,
    end: datetime,
    golden: Sequence[Case] = (),
    size: int = 300,
    seed: int = 0,
) -> Sample:
    """Prompts with bad feedback come first. The same logs and seed give the same sample."""
    sample = Sample()
    pool = _pool(_recent(prompts, start, end, sample), max(POOL_SIZE, size), seed, sample)
    inputs = [scrub_data(case.input) for case in golden]
    known = list(map(_spelling, inputs))
    candidates = _distinct_once_scrubbed(pool, {*map(_hash, known), *map(_exact, inputs)}, sample)
    for disliked in (True, False):
        ids = sorted(id for id, each in candidates.items() if each.prompt.disliked is disliked)
        if not ids:
            continue
        for index in choose_varied(
            [candidates[id].spelling for id in ids],
            [1 + math.log(candidates[id].times_seen) for id in ids],
            known=known,
            size=size - len(sample.cases),
            seed=seed,
        ):
            drawn = candidates[ids[index]]
            case = unlabelled_case(
                f"prod_{ids[index]:016x}", drawn.prompt, times_seen=drawn.times_seen
            )
            sample.cases.append(case)
            sample.disliked += disliked
            sample.scrubbed += _was_scrubbed(case, drawn.prompt)
            known.append(drawn.spelling)
    return sample


def _was_scrubbed(case: Case, prompt: Prompt) -> bool:
    output = (case.metadata or {}).get("production_output")
    return (case.input, case.context, output) != (prompt.input, prompt.context, prompt.output)


def _recent(
    prompts: Iterable[Prompt | None], start: datetime, end: datetime, sample: Sample
) -> Iterator[Prompt]:
    for prompt in prompts:
        sample.rows += 1
        if prompt is None:
            sample.no_prompt += 1
        elif prompt.at is not None and not start <= prompt.at <= end:
            sample.outside_window += 1
        else:
            sample.undated += prompt.at is None
            yield prompt


def _pool(prompts: Iterable[Prompt], size: int, seed: int, sample: Sample) -> list[_Candidate]:
    """A weighted draw of distinct prompts, with their counts, in one pass over logs of any size.

    Frequent prompts weigh more, and those that open like very many others less, so that one
    template with endless fillings does not take every place.
    """
    counts: Counter[int] = Counter()
    openings: Counter[int] = Counter()
    held: dict[int, tuple[Prompt, int, str]] = {}

    def rank(identity: int) -> tuple[bool, float]:
        prompt, opening, _ = held[identity]
        weight = counts[identity] / math.sqrt(openings[opening])
        return prompt.disliked, math.log((identity + 1) / 2**64) / weight

    for prompt in prompts:
        spelling = _spelling(prompt.input)
        identity = _exact(prompt.input) if prompt.disliked else _hash(f"{seed} {spelling}")
        opening = hash(tuple(spelling.split(" ", 3)[:3]))
        counts[identity] += 1
        openings[opening] += counts[identity] == 1
        held[identity] = (
            _newer(held[identity][0], prompt) if identity in held else prompt,
            opening,
            spelling,
        )
        if len(held) >= 2 * size:
            held = {identity: held[identity] for identity in heapq.nlargest(size, held, rank)}
    sample.repeats += counts.total() - len(counts)
    drawn = ((*held[identity], counts[identity]) for identity in heapq.nlargest(size, held, rank))
    return [_Candidate(prompt, spelling, n) for prompt, _, spelling, n in drawn]


def _distinct_once_scrubbed(
    pool: Iterable[_Candidate], golden: set[int], sample: Sample
) -> dict[int, _Candidate]:
    candidates: dict[int, _Candidate] = {}
    for drawn in pool:
        if (scrubbed := scrub_data(drawn.prompt.input)) != drawn.prompt.input:
            drawn.spelling = _spelling(scrubbed)
        identity = _exact(scrubbed)  # the pool has those with bad feedback first
        if not drawn.prompt.disliked and identity not in candidates:
            identity = _hash(drawn.spelling)
        if identity in golden:
            sample.already_golden += 1
        elif twin := candidates.get(identity):
            sample.repeats += 1
            twin.times_seen += drawn.times_seen
            alike = twin.prompt.disliked == drawn.prompt.disliked
            if alike and _newer(twin.prompt, drawn.prompt) is drawn.prompt:
                twin.prompt = drawn.prompt
        else:
            candidates[identity] = drawn
    return candidates


def _newer(earlier_row: Prompt, later_row: Prompt) -> Prompt:
    if earlier_row.at and (not later_row.at or earlier_row.at > later_row.at):
        return earlier_row
    return later_row


def _text(value: Any) -> str:
    if isinstance(value, dict):
        value = [value[key] for key in sorted(value)]
    return " ".join(map(_text, value)) if isinstance(value, list) else as_text(value)


def _spelling(value: Any) -> str:
    """What two prompts share when they are the same prompt."""
    text = _text(value)
    return " ".join(words(text)) or text


def _exact(value: Any) -> int:
    """A prompt with bad feedback stands for itself alone: a small difference may be the cause."""
    return _hash(f"exactly {_text(value)}")


def _hash(spelling: str) -> int:
    return int.from_bytes(hashlib.blake2b(spelling.encode(), digest_size=8).digest())
