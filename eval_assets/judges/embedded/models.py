"""The models on demand: loaded at first need, run on every core, their results kept by content."""

import hashlib
import json
import os
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from copy import copy
from dataclasses import astuple
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

import msgspec

from eval_assets.core.errors import CannotEvaluate, describe, shown
from eval_assets.core.judged import EMBEDDED_JUDGE
from eval_assets.judges.cache import ReplyCache
from eval_assets.judges.embedded.hub import (
    ENTAILMENT,
    FOLDER_VARIABLE,
    SIMILARITY,
    Published,
    locate,
)
from eval_assets.judges.embedded.readings import Reading

if TYPE_CHECKING:
    from eval_assets.judges.embedded.networks import Vocabulary

Item = TypeVar("Item")
Result = TypeVar("Result")

# Shared by every judge in the process: a model is large, and holds no state.
_loaded: dict[tuple[object, Path | None], Any] = {}
_loading = threading.Lock()


class Models:
    def __init__(self, folder: Path | None = None, cache_dir: Path | None = None) -> None:
        named = folder or os.environ.get(FOLDER_VARIABLE)
        self._folder = Path(named) if named else None
        self._cache = ReplyCache(cache_dir / "embedded-judge") if cache_dir else None

    def uncached(self) -> Self:
        twin = copy(self)
        twin._cache = None
        return twin

    def entailment(self, reading: Reading) -> list[list[float]]:
        """Each claim's logits: that the evidence backs it, is silent on it, and opposes it.

        A fourth number is the log-odds that its worst word is at fault.
        """

        def run() -> list[list[float]]:
            from eval_assets.judges.embedded.networks import EntailmentNetwork

            network = self._load(EntailmentNetwork, ENTAILMENT)
            return network.logits(self._vocabulary().encode(reading))

        return self._remembered(run, ENTAILMENT, *astuple(reading))

    def similarity(self, first: str, second: str) -> float:
        """The cosine of two texts' meanings."""
        return sum(a * b for a, b in zip(self._embed(first), self._embed(second), strict=True))

    def size(self, text: str) -> int:
        """The text's length in the entailment model's tokens."""
        return len(self._vocabulary().ids(text))

    def rank(self, word: str) -> int:
        """A word's place in English by frequency, from 1."""
        return self._vocabulary().rank(word)

    def _vocabulary(self) -> "Vocabulary":
        from eval_assets.judges.embedded.networks import Vocabulary

        return self._load(Vocabulary, ENTAILMENT)

    def _embed(self, text: str) -> list[float]:
        def run() -> list[list[float]]:
            from eval_assets.judges.embedded.networks import SimilarityNetwork

            return [self._load(SimilarityNetwork, SIMILARITY).embed(text)]

        return self._remembered(run, SIMILARITY, text)[0]

    def _load(self, kind: Callable[[Path], Result], model: Published) -> Result:
        with _loading:
            if (kind, self._folder) not in _loaded:
                home = locate(model, self._folder)
                try:
                    _loaded[kind, self._folder] = kind(home)
                except Exception as error:
                    raise CannotEvaluate(
                        f"the embedded judge cannot load {shown(home)} ({describe(error)}). "
                        "Delete that model's folder, and download it again."
                    ) from None
            loaded: Result = _loaded[kind, self._folder]
            return loaded

    def _remembered(
        self, run: Callable[[], list[list[float]]], model: Published, *inputs: object
    ) -> list[list[float]]:
        if self._cache is None:
            return run()
        asked = json.dumps([model.revision, EMBEDDED_JUDGE, inputs])
        key = hashlib.sha256(asked.encode()).hexdigest()
        with suppress(msgspec.DecodeError):  # an entry that is absent or damaged is made again
            return msgspec.json.decode(self._cache.get(key) or "", type=list[list[float]])
        result = run()
        self._cache.put(key, json.dumps(result))
        return result


def on_every_core(work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    """Threads are enough, since ONNX Runtime releases the interpreter's lock."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    pool = ThreadPoolExecutor(cores)
    try:
        return list(pool.map(work, items))
    finally:
        pool.shutdown(cancel_futures=True)
