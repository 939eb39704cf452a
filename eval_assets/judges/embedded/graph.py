"""A DeBERTa-v3 classifier as an ONNX graph, built from its weights.

The graph reads one sequence, so there is no padding and no result depends on its neighbours.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper

Array = NDArray[Any]

# DeBERTa's activations have outliers that ruin plain int8. A scale for each block contains them.
_BLOCK = 256
_SEVEN_BITS = 63  # With eight, sums overflow on processors that lack VNNI.
_declare = helper.make_tensor_value_info


class Graph:
    """Takes embedded tokens as `hidden`, their `marks`, `position_inputs` and `stretch_inputs`."""

    def __init__(self, config: Mapping[str, Any], read_weight: Callable[[str], Array]) -> None:
        self.matrices: dict[str, Array] = {}
        """The large constants, by name. Serialising them would take longer than the whole load."""
        self._read_weight = read_weight
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []
        self._epsilon = config["layer_norm_eps"]
        self._heads, self._width = config["num_attention_heads"], config["hidden_size"]
        self._layers = config["num_hidden_layers"]
        table = self._weight("deberta.encoder.rel_embeddings.weight")
        table -= table.mean(axis=1, keepdims=True)
        table /= np.sqrt(table.var(axis=1, keepdims=True) + self._epsilon)
        gain, bias = self._parameters("deberta.encoder.LayerNorm")
        self._positions = table * gain + bias

    def serialized(self, marked_layer: int) -> bytes:
        """It gives each stretch's logits, and each of its tokens' log-odds of being at fault."""
        hidden = self._norm("hidden", "deberta.embeddings.LayerNorm")
        for layer in range(self._layers):
            if layer == marked_layer:
                hidden = self._op("Add", hidden, self._op("Gather", self._weight("marks"), "marks"))
            name = f"deberta.encoder.layer.{layer}"
            hidden = self._layer(hidden, name, last=layer == self._layers - 1)
        means = self._op("MatMul", "means", hidden)
        pooled = self._op("Gelu", self._exact_linear(means, "pooler.dense"))
        heads = self._exact_linear(pooled, "classifier"), self._exact_linear(hidden, "words")
        inputs = [
            _declare("hidden", TensorProto.FLOAT, ["tokens", self._width]),
            _declare("marks", TensorProto.INT64, ["tokens"]),
            _declare("buckets", TensorProto.INT64, ["tokens", "tokens"]),
            _declare("classified", TensorProto.INT64, ["classified_tokens"]),
            _declare("means", TensorProto.FLOAT, ["stretches", "classified_tokens"]),
        ]
        outputs = [_declare(head, TensorProto.FLOAT, None) for head in heads]
        graph = helper.make_graph(self._nodes, "classifier", inputs, outputs, self._constants)
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        return bytes(
            helper.make_model(graph, opset_imports=opsets, ir_version=9).SerializeToString()
        )

    def _layer(self, hidden: str, name: str, *, last: bool) -> str:
        # The classifier reads only some tokens, so the last layer updates no other.
        updated = self._op("Gather", hidden, "classified") if last else hidden
        buckets = self._op("Gather", "buckets", "classified") if last else "buckets"
        attended = self._attention(updated, hidden, buckets, f"{name}.attention.self")
        hidden = self._residual(attended, updated, f"{name}.attention.output")
        inner = self._op("Gelu", self._linear(hidden, f"{name}.intermediate.dense"))
        return self._residual(inner, hidden, f"{name}.output")

    def _attention(self, asking: str, hidden: str, buckets: str, name: str) -> str:
        """One head at a time, so that its scores stay in the processor's cache."""
        scale = np.float32((3 * self._width / self._heads) ** -0.5)
        reversed_buckets = self._op("Transpose", buckets)
        heads = zip(
            self._by_head(self._op("Mul", self._linear(asking, f"{name}.query_proj"), scale)),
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
            by_place = self._op("Add", by_query, self._op("Transpose", by_key))
            shares = self._op("Softmax", self._op("Gemm", query, key, by_place, transB=1))
            mixed.append(self._op("MatMul", shares, value))
        return self._op("Concat", *mixed, axis=1)

    def _places(self, projection: str) -> Array:
        """For each head, a column for each bucket of distance."""
        matrix, bias = self._parameters(projection)
        places: Array = matrix @ self._positions.T + bias[:, None]
        return places.reshape(self._heads, -1, len(self._positions))

    def _against_positions(self, content: str, places: Array, buckets: str) -> str:
        """Each token's content scored against its distance to every other token."""
        scales = np.abs(places).max(axis=0) / _SEVEN_BITS
        rounded = np.rint(places / scales).astype(np.int8)
        scores = self._op("DynamicQuantizeMatMul", content, rounded, scales, domain="com.microsoft")
        return self._op("GatherElements", scores, buckets, axis=1)

    def _by_head(self, rows: str) -> list[str]:
        heads = [f"node{len(self._nodes)}.{head}" for head in range(self._heads)]
        self._nodes.append(helper.make_node("Split", [rows], heads, axis=1, num_outputs=len(heads)))
        return heads

    def _residual(self, update: str, hidden: str, name: str) -> str:
        total = self._op("Add", self._linear(update, f"{name}.dense"), hidden)
        return self._norm(total, f"{name}.LayerNorm")

    def _norm(self, hidden: str, name: str) -> str:
        return self._op(
            "LayerNormalization", hidden, *self._parameters(name), epsilon=self._epsilon
        )

    def _linear(self, hidden: str, name: str) -> str:
        matrix, bias = self._parameters(name)
        rows, columns = matrix.shape
        blocks = matrix.reshape(rows, -1, _BLOCK)
        scales = np.maximum(blocks.max(axis=2), -blocks.min(axis=2)) / 127
        blocks /= scales[..., None]
        blocks += 128.5
        inputs = (hidden, blocks.astype(np.uint8), scales, "", "", bias)
        shape = {"K": columns, "N": rows, "bits": 8, "block_size": _BLOCK}
        return self._op("MatMulNBits", *inputs, domain="com.microsoft", accuracy_level=4, **shape)

    def _exact_linear(self, hidden: str, name: str) -> str:
        return self._op("Gemm", hidden, *self._parameters(name), transB=1)

    def _parameters(self, name: str) -> tuple[Array, Array]:
        return self._weight(f"{name}.weight"), self._weight(f"{name}.bias")

    def _weight(self, name: str) -> Array:
        return self._read_weight(name).astype(np.float32)

    def _op(self, kind: str, *inputs: object, **attributes: Any) -> str:
        """Add a node, and name its output. An input that is not a name becomes a constant."""
        names = [given if isinstance(given, str) else self._constant(given) for given in inputs]
        output = f"node{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def _constant(self, value: object) -> str:
        name = f"constant{len(self._constants)}"
        array = np.asarray(value)
        if array.ndim < 2:
            self._constants.append(numpy_helper.from_array(array, name))
        else:
            self.matrices[name] = array
            kind = helper.np_dtype_to_tensor_dtype(array.dtype)
            stub = TensorProto(name=name, dims=array.shape, data_type=kind)
            stub.data_location = TensorProto.EXTERNAL
            stub.external_data.add(key="location", value="memory")
            self._constants.append(stub)
        return name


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
