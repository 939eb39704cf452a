"""The 8-bit product, beside the exact one."""

import numpy as np
import pytest

from eval_assets.judges.embedded.networks import Session
from eval_assets.judges.embedded.operations import Operations

FLOAT = 1


def heavy_weights(rows, matrix):
    matrix[7] *= 500
    rows[:, 7] /= 500


def a_huge_token(rows, matrix):
    rows[3] *= 1000


def zeros(rows, matrix):
    rows[0] = rows[-1] = matrix[:, 5] = 0


@pytest.mark.parametrize("spoil", [heavy_weights, a_huge_token, zeros])
def test_each_token_keeps_its_precision(spoil):
    random = np.random.default_rng(0)
    rows, matrix, bias = (random.standard_normal(n, np.float32) for n in [(20, 256), (256, 64), 64])
    spoil(rows, matrix)
    graph = Operations()
    model = graph.serialized({"rows": FLOAT}, [graph.linear("rows", matrix, bias)])
    (found,) = Session(model, graph.matrices).run(rows=rows)
    exact = rows @ matrix + bias
    assert (np.linalg.norm(found - exact, axis=1) < 0.03 * np.linalg.norm(exact, axis=1)).all()
