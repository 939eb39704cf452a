"""The two models, loaded. Each is safe to call from many threads, and a call uses one core."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

# ONNX Runtime reads this as it loads. Without it, it stores a device id and reports its use.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import numpy as np
import onnxruntime  # type: ignore[import-untyped]
from safetensors import safe_open
from tokenizers import Tokenizer

from eval_assets.judges.embedded.graph import Array, Graph, position_inputs

_LONGEST_EMBEDDED = 254
_UNLISTED = 130_000


class Vocabulary:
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

    def rank(self, word: str) -> int:
        """The vocabulary is in order of frequency. A word that it lacks is rarer than any in it."""
        ids = self.ids(word)
        return ids[0] if len(ids) == 1 else _UNLISTED


class EntailmentNetwork:
    def __init__(self, folder: Path) -> None:
        self._config = json.loads((folder / "config.json").read_bytes())
        weights: Any = safe_open(folder / "model.safetensors", "numpy")
        # Over half of the file. It stays on disk, and only the rows in use are read.
        self._embeddings = weights.get_slice("deberta.embeddings.word_embeddings.weight")
        graph = Graph(self._config, weights.get_tensor)
        model = graph.serialized()
        self._matrices = graph.matrices  # The session may go on reading their memory.
        self._session = _session(model, self._matrices)

    def logits(self, vocabulary: Vocabulary, premise: str, hypothesis: str) -> list[float]:
        """For entailment, neutral and contradiction."""
        room = self._config["max_position_embeddings"] - 3
        left, right = vocabulary.ids(premise), vocabulary.ids(hypothesis)
        right = right[: max(room // 2, room - len(left))]
        left = left[: room - len(right)]
        ids = [vocabulary.start, *left, vocabulary.separator, *right, vocabulary.separator]
        inputs = position_inputs(len(ids), self._config)
        inputs["hidden"] = np.vstack(
            [self._embeddings[at : at + 1] for at in ids], dtype=np.float32
        )
        return [float(logit) for logit in self._session.run(None, inputs)[0][0]]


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
