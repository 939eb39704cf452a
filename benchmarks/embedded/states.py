"""Labelled answers as the adapter's input: the frozen layers' states, worked out once and kept."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import torch

from eval_assets.judges.embedded.evidence import read_context
from eval_assets.judges.embedded.readings import readings
from eval_assets.judges.embedded.replies import hypotheses


@dataclass(frozen=True)
class Prepared:
    """One answer, ready to train on."""

    files: list[Path]
    """The states of each reading."""
    places: list[list[tuple[int, int]]]
    """Where each reading's claims lie."""
    denied: list[bool]
    at_fault: list[bool] | None
    faithful: bool

    @property
    def tokens(self):
        return sum(places[-1][1] for places in self.places)


def prepare(examples, network, vocabulary, folder):
    """Answers with no claim are left out."""
    prepared = []
    for example in examples:
        answer = example.answer
        claims = hypotheses(answer.question, answer.output)
        if not claims:
            continue
        texts, evidence = [claim.text for claim in claims], read_context(answer.context)
        read = readings(texts, evidence, lambda text: len(vocabulary.ids(text)))
        encoded = [vocabulary.encode(reading) for reading in read]
        prepared.append(
            Prepared(
                files=[_kept(ids, network, folder) for ids, _ in encoded],
                places=[places for _, places in encoded],
                denied=[claim.denied for claim in claims],
                at_fault=example.at_fault([claim.quote for claim in claims]),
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
