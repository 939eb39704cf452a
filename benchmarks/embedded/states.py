"""Labelled answers as the adapter's input: the frozen layers' states, worked out once and kept."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import torch

from eval_assets.judges.embedded.evidence import read_context
from eval_assets.judges.embedded.networks import Encoded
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


def prepare(examples, network, vocabulary, folder):
    """Answers with no claim are left out."""
    prepared = []
    for example in examples:
        answer = example.answer
        claims = hypotheses(answer.question, answer.output)
        if not claims:
            continue
        texts, evidence = [claim.text for claim in claims], read_context(answer.context)
        read = readings(texts, answer.question, evidence, lambda text: len(vocabulary.ids(text)))
        encoded = [vocabulary.encode(reading) for reading in read]
        as_read = [text for reading in read for text in reading.claims]
        wrong = example.words_at_fault(zip((c.quote for c in claims), as_read, strict=True))
        at_fault = wrong and [
            torch.tensor([words[word] for _, word in vocabulary.by_word(text)])
            for text, words in zip(as_read, wrong, strict=True)
        ]
        prepared.append(
            Prepared(
                files=[_kept(reading.ids, network, folder) for reading in encoded],
                readings=encoded,
                denied=[claim.denied for claim in claims],
                at_fault=at_fault,
                faithful=example.faithful,
            )
        )
    return prepared


def _kept(ids, network, folder):
    path = folder / f"{hashlib.sha256(repr(ids).encode()).hexdigest()[:24]}.pt"
    if not path.exists():
        torch.save(network.frozen([ids])[0].clone(), path.with_suffix(".part"))
        path.with_suffix(".part").replace(path)
    return path
