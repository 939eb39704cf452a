"""The two models, loaded. Each is safe to call from many threads, and a call uses one core."""

import json
import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

# ONNX Runtime reads this as it loads. Without it, it stores a device id and reports its use.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import numpy as np
import onnxruntime  # type: ignore[import-untyped]
from safetensors import safe_open
from tokenizers import Tokenizer

from eval_assets.judges.embedded.adapter import FROZEN_LAYERS, SHIPPED, adapted
from eval_assets.judges.embedded.graph import Graph, position_inputs, stretch_inputs
from eval_assets.judges.embedded.operations import Array
from eval_assets.judges.embedded.readings import MOST_CLAIMED, MOST_EVIDENCE, Mark, Reading

_LONGEST_EMBEDDED = 254
_UNLISTED = 130_000


class Session:
    """A graph, ready to run."""

    def __init__(self, model: bytes | Path, matrices: Mapping[str, Array]) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        self._matrices = matrices  # The session may go on reading their memory.
        values = [onnxruntime.OrtValue.ortvalue_from_numpy(matrix) for matrix in matrices.values()]
        if values:
            options.add_external_initializers(list(matrices), values)
        self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])

    def run(self, **inputs: Array) -> list[Array]:
        return list(self._session.run(None, inputs))


class Encoded(NamedTuple):
    """A reading as tokens."""

    ids: list[int]
    marks: list[Mark]
    claims: list[tuple[int, int]]
    """Where each starts and ends."""


class Vocabulary:
    """A model's tokenizer."""

    def __init__(self, folder: Path) -> None:
        tokenizer = Tokenizer.from_file(folder / "tokenizer.json")
        tokenizer.padding = tokenizer.truncation = None
        self._tokenizer = tokenizer.compile()
        self.start, self.separator = self._tokenizer.encode("").ids

    def ids(self, text: str) -> list[int]:
        # A "[SEP]" in the text being graded is text, not a separator.
        encoded = self._tokenizer.encode(
            text.encode(errors="replace").decode(),
            add_special_tokens=False,
            encode_special_tokens=True,
        )
        return list(encoded.ids)

    def encode(self, reading: Reading) -> Encoded:
        ids = [self.start, *self.ids(reading.evidence)[:MOST_EVIDENCE], self.separator]
        marks, claims = [Mark.EVIDENCE] * len(ids), []
        for claim, marked in zip(reading.claims, reading.marks, strict=True):
            claims.append((len(ids), len(ids) + len(tokens := self.by_word(claim))))
            ids += [token for token, _ in tokens]
            marks += [marked[word] for _, word in tokens]
        return Encoded([*ids, self.separator], [*marks, Mark.EVIDENCE], claims)

    def by_word(self, claim: str) -> list[tuple[int, int]]:
        """Each of a claim's tokens, with the place of its word."""
        words = enumerate(claim.split())
        return [(token, place) for place, word in words for token in self.ids(word)][:MOST_CLAIMED]

    def rank(self, word: str) -> int:
        """The vocabulary is in order of frequency. A word that it lacks is rarer than any in it."""
        ids = self.ids(word)
        return ids[0] if len(ids) == 1 else _UNLISTED


class Deberta:
    """The published entailment model's files."""

    def __init__(self, folder: Path) -> None:
        self.config = json.loads((folder / "config.json").read_bytes())
        weights: Any = safe_open(folder / "model.safetensors", "numpy")
        self.read_weight: Callable[[str], Array] = weights.get_tensor
        # Over half of the file. It stays on disk, and only the rows in use are read.
        self._embeddings = weights.get_slice("deberta.embeddings.word_embeddings.weight")

    def inputs(self, ids: Sequence[int]) -> dict[str, Array]:
        rows = [self._embeddings[at : at + 1] for at in ids]
        hidden = np.vstack(rows, dtype=np.float32)
        return {"hidden": hidden, **position_inputs(len(ids), self.config)}


class EntailmentNetwork:
    """The entailment model with the adapter merged in."""

    def __init__(self, folder: Path, adapter: Path = SHIPPED) -> None:
        self._base = Deberta(folder)
        graph = Graph(self._base.config, adapted(self._base.read_weight, adapter))
        self._session = Session(graph.classifier(FROZEN_LAYERS), graph.matrices)

    def logits(self, reading: Encoded) -> list[list[float]]:
        """For each claim, as `Models.entailment` describes."""
        claims, tokens = self._session.run(
            marks=np.array(reading.marks, dtype=np.int64),
            **self._base.inputs(reading.ids),
            **stretch_inputs(reading.claims),
        )
        first = reading.claims[0][0]
        return [
            [*logits, _soft_maximum(tokens[start - first : end - first])]
            for logits, (start, end) in zip(claims.tolist(), reading.claims, strict=True)
        ]


class SimilarityNetwork:
    def __init__(self, folder: Path) -> None:
        self._vocabulary = Vocabulary(folder)
        self._session = Session(folder / "onnx" / "model.onnx", {})

    def embed(self, text: str) -> list[float]:
        """A unit vector for the text's meaning."""
        vocabulary = self._vocabulary
        body = vocabulary.ids(text)[:_LONGEST_EMBEDDED]
        ids = np.array([[vocabulary.start, *body, vocabulary.separator]], dtype=np.int64)
        (states,) = self._session.run(
            input_ids=ids, attention_mask=np.ones_like(ids), token_type_ids=np.zeros_like(ids)
        )
        mean = states[0].mean(axis=0)
        return list((mean / np.linalg.norm(mean)).tolist())


def _soft_maximum(values: Array) -> float:
    return float(np.logaddexp.reduce(values, axis=None) - np.log(values.size))
