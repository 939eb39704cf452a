"""A DeBERTa-v3 classifier as an ONNX graph, built from its weights.

The graph reads one sequence, so there is no padding and no result depends on its neighbours.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from onnx import TensorProto

from eval_assets.judges.embedded.operations import Array, Operations

_TOKENS = {"hidden": TensorProto.FLOAT, "buckets": TensorProto.INT64}
_CLAIMS = {"marks": TensorProto.INT64, "classified": TensorProto.INT64, "means": TensorProto.FLOAT}


class Graph(Operations):
    """Takes embedded tokens as `hidden`, their `marks`, `position_inputs` and `stretch_inputs`."""

    def __init__(self, config: Mapping[str, Any], read_weight: Callable[[str], Array]) -> None:
        super().__init__()
        self._read_weight = read_weight
        self._epsilon = config["layer_norm_eps"]
        self._heads, self._width = config["num_attention_heads"], config["hidden_size"]
        self._layers = config["num_hidden_layers"]
        table = self._weight("deberta.encoder.rel_embeddings.weight")
        table = table - table.mean(axis=1, keepdims=True)
        table /= np.sqrt(table.var(axis=1, keepdims=True) + self._epsilon)
        gain, bias = self._parameters("deberta.encoder.LayerNorm")
        self._positions = table * gain + bias

    def classifier(self, marked_layer: int) -> bytes:
        """It gives each stretch's logits, and each of its tokens' log-odds of being at fault."""
        marks = self.op("Gather", self._weight("marks"), "marks")
        hidden = self.op("Add", self._below(marked_layer), marks)
        for layer in range(marked_layer, self._layers):
            hidden = self._layer(hidden, layer)
        means = self.op("MatMul", "means", hidden)
        pooled = self.op("Gelu", self._exact_linear(means, "pooler.dense"))
        heads = self._exact_linear(pooled, "classifier"), self._exact_linear(hidden, "words")
        return self.serialized(_TOKENS | _CLAIMS, heads)

    def lower_layers(self, count: int) -> bytes:
        """It gives each token's state after them, which is where training starts."""
        return self.serialized(_TOKENS, [self._below(count)])

    def _below(self, count: int) -> str:
        hidden = self._norm("hidden", "deberta.embeddings.LayerNorm")
        for layer in range(count):
            hidden = self._layer(hidden, layer)
        return hidden

    def _layer(self, hidden: str, layer: int) -> str:
        name, last = f"deberta.encoder.layer.{layer}", layer == self._layers - 1
        # The classifier reads only some tokens, so the last layer updates no other.
        updated = self.op("Gather", hidden, "classified") if last else hidden
        buckets = self.op("Gather", "buckets", "classified") if last else "buckets"
        attended = self._attention(updated, hidden, buckets, f"{name}.attention.self")
        hidden = self._residual(attended, updated, f"{name}.attention.output")
        inner = self.op("Gelu", self._linear(hidden, f"{name}.intermediate.dense"))
        return self._residual(inner, hidden, f"{name}.output")

    def _attention(self, asking: str, hidden: str, buckets: str, name: str) -> str:
        """One head at a time, so that its scores stay in the processor's cache."""
        scale = np.float32((3 * self._width / self._heads) ** -0.5)
        reversed_buckets = self.op("Transpose", buckets)
        heads = zip(
            self._by_head(self.op("Mul", self._linear(asking, f"{name}.query_proj"), scale)),
            self._by_head(self._linear(hidden, f"{name}.key_proj")),
            self._by_head(self._linear(hidden, f"{name}.value_proj")),
            self._places(f"{name}.query_proj") * scale,
            self._places(f"{name}.key_proj"),
            strict=True,
        )
        mixed = []
        for query, key, value, query_place, key_place in heads:
            by_key = self._against_positions(key, query_place, reversed_buckets)
            by_query = self._against_positions(query, key_place, buckets)
            by_place = self.op("Add", by_query, self.op("Transpose", by_key))
            shares = self.op("Softmax", self.op("Gemm", query, key, by_place, transB=1))
            mixed.append(self.op("MatMul", shares, value))
        return self.op("Concat", *mixed, axis=1)

    def _places(self, projection: str) -> Array:
        """For each head, a column for each bucket of distance."""
        matrix, bias = self._parameters(projection)
        places: Array = matrix @ self._positions.T + bias[:, None]
        return places.reshape(self._heads, -1, len(self._positions))

    def _against_positions(self, content: str, places: Array, buckets: str) -> str:
        """Each token's content scored against its distance to every other token."""
        return self.op("GatherElements", self.rounded_product(content, places), buckets, axis=1)

    def _by_head(self, rows: str) -> list[str]:
        return self.split(rows, self._heads)

    def _residual(self, update: str, hidden: str, name: str) -> str:
        total = self.op("Add", self._linear(update, f"{name}.dense"), hidden)
        return self._norm(total, f"{name}.LayerNorm")

    def _norm(self, hidden: str, name: str) -> str:
        return self.op("LayerNormalization", hidden, *self._parameters(name), epsilon=self._epsilon)

    def _linear(self, hidden: str, name: str) -> str:
        matrix, bias = self._parameters(name)
        return self.linear(hidden, matrix.T, bias)

    def _exact_linear(self, hidden: str, name: str) -> str:
        return self.op("Gemm", hidden, *self._parameters(name), transB=1)

    def _parameters(self, name: str) -> tuple[Array, Array]:
        return self._weight(f"{name}.weight"), self._weight(f"{name}.bias")

    def _weight(self, name: str) -> Array:
        return self._read_weight(name).astype(np.float32, copy=False)


def stretch_inputs(stretches: Sequence[tuple[int, int]]) -> dict[str, Array]:
    """Which tokens to classify together, from each stretch's start and end."""
    tokens = np.arange(stretches[0][0], stretches[-1][1], dtype=np.int64)
    means = [((start <= tokens) & (tokens < end)) / (end - start) for start, end in stretches]
    return {"classified": tokens, "means": np.array(means, dtype=np.float32)}


def position_inputs(length: int, config: Mapping[str, Any]) -> dict[str, Array]:
    """The bucket of each pair of tokens: their distance when near, its logarithm when far."""
    span = config["position_buckets"]
    near = span // 2
    offsets = np.arange(1 - length, length)
    reach = np.log((config["max_position_embeddings"] - 1) / near)
    far = np.ceil(np.log(np.maximum(np.abs(offsets), 1) / near) / reach * (near - 1)) + near
    buckets = np.where(np.abs(offsets) <= near, offsets, np.sign(offsets) * far) + span
    buckets = buckets.clip(0, 2 * span - 1).astype(np.int64)
    return {"buckets": buckets[np.arange(length)[:, None] - np.arange(length) + length - 1]}
