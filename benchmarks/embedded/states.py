"""Labelled answers as the adapter's input: the frozen layers' states, worked out once and kept."""

import hashlib
import threading
from dataclasses import dataclass
from pathlib import Path

import torch

from eval_assets.judges.embedded.adapter import FROZEN_LAYERS
from eval_assets.judges.embedded.evidence import read_context
from eval_assets.judges.embedded.graph import Graph
from eval_assets.judges.embedded.models import on_every_core
from eval_assets.judges.embedded.networks import Deberta, Encoded, Session, Vocabulary
from eval_assets.judges.embedded.readings import readings
from eval_assets.judges.embedded.replies import hypotheses


@dataclass(frozen=True)
class Prepared:
    """One answer, ready to train on."""

    files: list[Path]
    """The states of each reading."""
    readings: list[Encoded]
    denied: list[bool]
    at_fault: list[torch.Tensor] | None
    """For each token of each claim."""
    faithful: bool

    @property
    def tokens(self):
        return sum(len(reading.ids) for reading in self.readings)


class States:
    """Runs the frozen layers as the judge runs them, so the adapter learns their rounding too."""

    def __init__(self, base, folder):
        self._folder, self._base, self._vocabulary = folder, Deberta(base), Vocabulary(base)
        graph = Graph(self._base.config, self._base.read_weight)
        self._layers = Session(graph.lower_layers(FROZEN_LAYERS), graph.matrices)
        folder.mkdir(parents=True, exist_ok=True)

    def prepare(self, examples):
        """Answers with no claim are left out."""
        return [prepared for prepared in on_every_core(self._prepared, examples) if prepared]

    def _prepared(self, example):
        answer, vocabulary = example.answer, self._vocabulary
        claims = hypotheses(answer.question, answer.output)
        if not claims:
            return None
        texts, evidence = [claim.text for claim in claims], read_context(answer.context)
        read = readings(texts, answer.question, evidence, lambda text: len(vocabulary.ids(text)))
        encoded = [vocabulary.encode(reading) for reading in read]
        as_read = [text for reading in read for text in reading.claims]
        wrong = example.words_at_fault(zip((c.quote for c in claims), as_read, strict=True))
        at_fault = wrong and [
            torch.tensor([words[word] for _, word in vocabulary.by_word(text)])
            for text, words in zip(as_read, wrong, strict=True)
        ]
        return Prepared(
            files=[self._kept(reading.ids) for reading in encoded],
            readings=encoded,
            denied=[claim.denied for claim in claims],
            at_fault=at_fault,
            faithful=example.faithful,
        )

    def _kept(self, ids):
        path = self._folder / f"{hashlib.sha256(repr(ids).encode()).hexdigest()[:24]}.pt"
        if not path.exists():
            (states,) = self._layers.run(**self._base.inputs(ids))
            unfinished = path.with_suffix(f".part{threading.get_ident()}")
            torch.save(torch.from_numpy(states).half(), unfinished)
            unfinished.replace(path)
        return path
