"""A DeBERTa-v3 classifier as ONNX graphs, built from its weights.

A graph reads one sequence, so there is no padding and no result depends on its neighbours.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, ValueInfoProto, helper, numpy_helper

Array = NDArray[Any]

# DeBERTa's activations have outliers that ruin plain int8. A scale for each block contains them.
_BLOCK = 256
_declare = helper.make_tensor_value_info


class Graph:
    """The model's lower layers or its upper ones. Each takes `hidden` and `position_inputs`."""

    def __init__(self, config: Mapping[str, Any], read_weight: Callable[[str], Array]) -> None:
        self.matrices: dict[str, Array] = {}
        """The large constants, by name. Serialising them would take longer than the whole load."""
        self._read_weight = read_weight
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []
        self._epsilon = config["layer_norm_eps"]
        self._heads, self._width = config["num_attention_heads"], config["hidden_size"]
        self._layers = config["num_hidden_layers"]
        table = self._constant(self._weight("deberta.encoder.rel_embeddings.weight"))
        self._positions = self._norm(table, "deberta.encoder.LayerNorm")

    def lower(self, until: int) -> bytes:
        """From embedded tokens to the input of layer `until`."""
        hidden = self._norm("hidden", "deberta.embeddings.LayerNorm")
        for layer in range(until):
            hidden = self._layer(hidden, f"deberta.encoder.layer.{layer}", last=False)
        return self._serialized(hidden, [])

    def upper(self, start: int) -> bytes:
        """From the input of layer `start` to the logits of each stretch in `stretch_inputs`."""
        hidden = "hidden"
        for layer in range(start, self._layers):
            name = f"deberta.encoder.layer.{layer}"
            hidden = self._layer(hidden, name, last=layer == self._layers - 1)
        means = self._op("MatMul", "means", hidden)
        pooled = self._op("Gelu", self._exact_linear(means, "pooler.dense"))
        inputs = [
            _declare("classified", TensorProto.INT64, ["classified_tokens"]),
            _declare("means", TensorProto.FLOAT, ["stretches", "classified_tokens"]),
        ]
        return self._serialized(self._exact_linear(pooled, "classifier"), inputs)

    def _serialized(self, output: str, own_inputs: list[ValueInfoProto]) -> bytes:
        inputs = [
            _declare("hidden", TensorProto.FLOAT, ["tokens", self._width]),
            _declare("buckets", TensorProto.INT32, [self._heads, "tokens", "tokens"]),
            _declare("first", TensorProto.INT64, [1]),
            _declare("end", TensorProto.INT64, [1]),
            *own_inputs,
        ]
        outputs = [_declare(output, TensorProto.FLOAT, None)]
        graph = helper.make_graph(self._nodes, "classifier", inputs, outputs, self._constants)
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        return bytes(
            helper.make_model(graph, opset_imports=opsets, ir_version=9).SerializeToString()
        )

    def _layer(self, hidden: str, name: str, *, last: bool) -> str:
        # The classifier reads only some tokens, so the last layer updates no other.
        updated = self._op("Gather", hidden, "classified") if last else hidden
        buckets = self._op("Gather", "buckets", "classified", axis=1) if last else "buckets"
        attended = self._attention(updated, hidden, buckets, f"{name}.attention.self")
        hidden = self._residual(attended, updated, f"{name}.attention.output")
        inner = self._op("Gelu", self._linear(hidden, f"{name}.intermediate.dense"))
        return self._residual(inner, hidden, f"{name}.output")

    def _attention(self, asking: str, hidden: str, buckets: str, name: str) -> str:
        query = self._by_head(self._linear(asking, f"{name}.query_proj"))
        key = self._by_head(self._linear(hidden, f"{name}.key_proj"))
        value = self._by_head(self._linear(hidden, f"{name}.value_proj"))
        by_key = self._against_positions(key, f"{name}.query_proj", self._flipped(buckets))
        by_query = self._against_positions(query, f"{name}.key_proj", buckets)
        scores = self._op("Add", self._op("MatMul", query, self._flipped(key)), by_query)
        scores = self._op("Add", scores, self._flipped(by_key))
        scale = np.float32((3 * self._width / self._heads) ** -0.5)
        shares = self._op("Softmax", self._op("Mul", scores, scale))
        mixed = self._op("Transpose", self._op("MatMul", shares, value), perm=[1, 0, 2])
        return self._op("Reshape", mixed, [-1, self._width])

    def _against_positions(self, content: str, projection: str, buckets: str) -> str:
        """Each token's content scored against its distance to every other token."""
        # Constant, so the runtime works it out once, as it loads.
        positions = self._flipped(self._by_head(self._exact_linear(self._positions, projection)))
        in_reach = self._op("Slice", positions, "first", "end", [2])
        return self._op("GatherElements", self._op("MatMul", content, in_reach), buckets, axis=2)

    def _by_head(self, rows: str) -> str:
        split = self._op("Reshape", rows, [-1, self._heads, self._width // self._heads])
        return self._op("Transpose", split, perm=[1, 0, 2])

    def _flipped(self, matrices: str) -> str:
        return self._op("Transpose", matrices, perm=[0, 2, 1])

    def _residual(self, update: str, hidden: str, name: str) -> str:
        total = self._op("Add", self._linear(update, f"{name}.dense"), hidden)
        return self._norm(total, f"{name}.LayerNorm")

    def _norm(self, hidden: str, name: str) -> str:
        gain, bias = self._weight(f"{name}.weight"), self._weight(f"{name}.bias")
        return self._op("LayerNormalization", hidden, gain, bias, epsilon=self._epsilon)

    def _linear(self, hidden: str, name: str) -> str:
        matrix = self._weight(f"{name}.weight")
        rows, columns = matrix.shape
        blocks = matrix.reshape(rows, -1, _BLOCK)
        scales = np.maximum(blocks.max(axis=2), -blocks.min(axis=2)) / 127
        blocks /= scales[..., None]
        blocks += 128.5
        inputs = (hidden, blocks.astype(np.uint8), scales, "", "", self._weight(f"{name}.bias"))
        shape = {"K": columns, "N": rows, "bits": 8, "block_size": _BLOCK}
        return self._op("MatMulNBits", *inputs, domain="com.microsoft", accuracy_level=4, **shape)

    def _exact_linear(self, hidden: str, name: str) -> str:
        matrix, bias = self._weight(f"{name}.weight"), self._weight(f"{name}.bias")
        return self._op("Gemm", hidden, matrix, bias, transB=1)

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
    buckets = buckets.clip(0, 2 * span - 1).astype(np.int32)
    first, last = int(buckets[0]), int(buckets[-1])
    pairs = (buckets - first)[np.arange(length)[:, None] - np.arange(length) + length - 1]
    return {
        "buckets": np.tile(pairs, (config["num_attention_heads"], 1, 1)),
        "first": np.array([first], dtype=np.int64),
        "end": np.array([last + 1], dtype=np.int64),
    }
