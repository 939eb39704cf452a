"""An ONNX graph in the making: its nodes, its constants, and products in 8-bit arithmetic."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper

Array = NDArray[Any]

# A few of DeBERTa's weights are hundreds of times the rest, and would ruin their rounding.
_HEAVY_ROWS = 16
_SEVEN_BITS = 63  # With eight, sums overflow on processors that lack VNNI.
_NEARLY_ZERO = np.float32(1e-20)
_EACH_ROW = "each_row"  # The name of the constant that has a reduction run along each row.


class Operations:
    """Each method adds nodes, and names their result."""

    def __init__(self) -> None:
        self.matrices: dict[str, Array] = {}
        """The large constants, by name. Serialising them would take longer than the whole load."""
        self._nodes: list[NodeProto] = []
        self._constants = [numpy_helper.from_array(np.array([1], np.int64), _EACH_ROW)]

    def serialized(self, inputs: Mapping[str, int], outputs: Sequence[str]) -> bytes:
        """The finished model. `inputs` gives each one's element type."""
        declare = helper.make_tensor_value_info
        taken = [declare(name, kind, None) for name, kind in inputs.items()]
        given = [declare(name, TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(self._nodes, "judge", taken, given, self._constants)
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        return bytes(
            helper.make_model(graph, opset_imports=opsets, ir_version=9).SerializeToString()
        )

    def linear(self, rows: str, matrix: Array, bias: Array) -> str:
        """`rows @ matrix + bias`, in integers but for the matrix's few heaviest rows.

        Each token is scaled on its own, so that one with huge values does not flatten the others.
        """
        heavy = np.argsort(_peaks(matrix, axis=1), kind="stable")[-_HEAVY_ROWS:].astype(np.int64)
        exact = self.op("Gemm", self.op("Gather", rows, heavy, axis=1), matrix[heavy], bias)
        light = matrix.copy(order="K")
        light[heavy] = 0
        peaks = self.op("Max", self.op("ReduceMax", self.op("Abs", rows), _EACH_ROW), _NEARLY_ZERO)
        rounded = self.rounded_product(self.op("Div", rows, peaks), light)
        return self.op("Add", self.op("Mul", rounded, peaks), exact)

    def rounded_product(self, rows: str, matrix: Array) -> str:
        scales = np.maximum(_peaks(matrix, axis=0), _NEARLY_ZERO) / _SEVEN_BITS
        rounded = np.rint(matrix / scales).astype(np.int8)
        return self.op("DynamicQuantizeMatMul", rows, rounded, scales, domain="com.microsoft")

    def split(self, rows: str, count: int) -> list[str]:
        """Its columns, in equal parts."""
        parts = [f"node{len(self._nodes)}.{part}" for part in range(count)]
        self._nodes.append(helper.make_node("Split", [rows], parts, axis=1, num_outputs=count))
        return parts

    def op(self, kind: str, *inputs: object, **attributes: Any) -> str:
        """One node. An input that is not a name becomes a constant."""
        names = [given if isinstance(given, str) else self._constant(given) for given in inputs]
        output = f"node{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def _constant(self, value: object) -> str:
        name = f"constant{len(self._constants)}"
        array = np.asarray(value, order="C")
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


def _peaks(matrix: Array, axis: int) -> Array:
    peaks: Array = np.maximum(matrix.max(axis=axis), -matrix.min(axis=axis))
    return peaks
