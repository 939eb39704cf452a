"""The two models, loaded. Each is safe to call from many threads, and a call uses one core."""

import json
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

# ONNX Runtime reads this as it loads. Without it, it stores a device id and reports its use.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import numpy as np
import onnxruntime  # type: ignore[import-untyped]
from safetensors import safe_open
from tokenizers import Tokenizer

from eval_assets.judges.embedded.adapter import FROZEN_LAYERS, adapted
from eval_assets.judges.embedded.graph import Array, Graph, position_inputs, stretch_inputs
from eval_assets.judges.embedded.readings import MOST_CLAIMED, MOST_EVIDENCE, Reading

_LONGEST_EMBEDDED = 254
_UNLISTED = 130_000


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

    def encode(self, reading: Reading) -> tuple[list[int], list[tuple[int, int]]]:
        """A reading's tokens, and where among them each claim starts and ends."""
        ids = [self.start, *self.ids(reading.evidence)[:MOST_EVIDENCE], self.separator]
        places = []
        for claim in reading.claims:
            start = len(ids)
            ids += self.ids(claim)[:MOST_CLAIMED]
            places.append((start, len(ids)))
        return [*ids, self.separator], places

    def rank(self, word: str) -> int:
        """The vocabulary is in order of frequency. A word that it lacks is rarer than any in it."""
        ids = self.ids(word)
        return ids[0] if len(ids) == 1 else _UNLISTED


class EntailmentNetwork:
    """The entailment model as published, and with the adapter. The two share their lower layers."""

    def __init__(self, folder: Path) -> None:
        self._config = json.loads((folder / "config.json").read_bytes())
        weights: Any = safe_open(folder / "model.safetensors", "numpy")
        # Over half of the file. It stays on disk, and only the rows in use are read.
        self._embeddings = weights.get_slice("deberta.embeddings.word_embeddings.weight")
        published, trained = weights.get_tensor, adapted(weights.get_tensor)
        self._matrices: list[Mapping[str, Array]] = []  # A session may go on reading their memory.
        self._lower = self._built(Graph.lower, published)
        self._published = self._built(Graph.upper, published)
        self._adapted = self._built(Graph.upper, trained)

    def logits(self, vocabulary: Vocabulary, reading: Reading) -> list[list[float]]:
        """For each claim: that the evidence backs it, is silent on it, and opposes it."""
        ids, claims = vocabulary.encode(reading)
        embedded = np.vstack([self._embeddings[at : at + 1] for at in ids], dtype=np.float32)
        inputs = position_inputs(len(ids), self._config)
        (inputs["hidden"],) = self._lower.run(None, inputs | {"hidden": embedded})
        # The published model gives its one verdict at the first token.
        upper, stretches = (
            (self._adapted, claims) if reading.adapted else (self._published, [(0, 1)])
        )
        return list(upper.run(None, inputs | stretch_inputs(stretches))[0].tolist())

    def _built(
        self, part: Callable[[Graph, int], bytes], read_weight: Callable[[str], Array]
    ) -> onnxruntime.InferenceSession:
        graph = Graph(self._config, read_weight)
        model = part(graph, FROZEN_LAYERS)
        self._matrices.append(graph.matrices)
        return _session(model, graph.matrices)


class SimilarityNetwork:
    def __init__(self, folder: Path) -> None:
        self._vocabulary = Vocabulary(folder)
        self._session = _session(folder / "onnx" / "model.onnx", {})

    def embed(self, text: str) -> list[float]:
        """A unit vector for the text's meaning."""
        vocabulary = self._vocabulary
        body = vocabulary.ids(text)[:_LONGEST_EMBEDDED]
        ids = np.array([[vocabulary.start, *body, vocabulary.separator]], dtype=np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return list((mean / np.linalg.norm(mean)).tolist())


def _session(model: bytes | Path, matrices: Mapping[str, Array]) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    values = [onnxruntime.OrtValue.ortvalue_from_numpy(matrix) for matrix in matrices.values()]
    if values:
        options.add_external_initializers(list(matrices), values)
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
