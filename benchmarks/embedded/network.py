"""The top layers of the judge's DeBERTa in torch, with low-rank updates.

A batch's readings lie end to end in one matrix, so no time goes on padding.
"""

import json
import math
from functools import lru_cache

import torch
from onnx import TensorProto
from safetensors.torch import load_file
from torch.nn import functional

from eval_assets.judges.embedded.adapter import FROZEN_LAYERS
from eval_assets.judges.embedded.networks import Session
from eval_assets.judges.embedded.operations import Operations
from eval_assets.judges.embedded.readings import Mark

RANK = 32
MARK_SCALE = 4  # A mark is added to states of about unit size, so it needs larger steps.
_ROWS_AT_ONCE = 96
_LINEAR = (
    *(f"attention.self.{part}_proj" for part in ("query", "key", "value")),
    *("attention.output.dense", "intermediate.dense", "output.dense"),
)


class Frozen(torch.autograd.Function):
    """A published layer in the judge's 8-bit arithmetic, which is twice as fast as torch's."""

    @staticmethod
    def sessions(weight, bias):
        """For the product, and for its gradient."""
        both = []
        for matrix, added in ((weight.T, bias), (weight, torch.zeros(weight.shape[1]))):
            graph = Operations()
            product = graph.linear("rows", matrix.numpy(), added.numpy())
            model = graph.serialized({"rows": TensorProto.FLOAT}, [product])
            both.append(Session(model, graph.matrices))
        return both

    @staticmethod
    def forward(context, rows, product, gradient):
        context.gradient = gradient
        return torch.from_numpy(product.run(rows=rows.detach().numpy())[0])

    @staticmethod
    def backward(context, rows):
        (found,) = context.gradient.run(rows=rows.numpy())
        return torch.from_numpy(found), None, None


class Network(torch.nn.Module):
    """It goes on from the frozen layers' states. Threads may share it."""

    def __init__(self, folder):
        super().__init__()
        self.config = json.loads((folder / "config.json").read_bytes())
        self.layers = self.config["num_hidden_layers"]
        published = load_file(folder / "model.safetensors")
        self.base = {name: weight.float() for name, weight in published.items()}
        table = self.base["deberta.encoder.rel_embeddings.weight"]
        self.positions = self._norm(table, "deberta.encoder.LayerNorm")
        self._frozen, self._places = {}, {}
        self.updates = {}
        for layer in range(FROZEN_LAYERS, self.layers):
            for name in (f"deberta.encoder.layer.{layer}.{part}" for part in _LINEAR):
                weight, bias = self._published(name)
                self._frozen[name] = Frozen.sessions(weight, bias)
                if name.endswith(("query_proj", "key_proj")):
                    self._places[name] = self.positions @ weight.T + bias
                rows, columns = weight.shape
                self.updates[f"{name}.down"] = torch.randn(RANK, columns) / math.sqrt(columns)
                self.updates[f"{name}.up"] = torch.zeros(rows, RANK)
        # The published classifier reads a claim's mean state, so training starts from its skill.
        rows, columns = self.base["classifier.weight"].shape
        self.updates["classifier.down"] = torch.zeros(rows, columns)
        self.updates["classifier.up"] = torch.eye(rows) / 2
        self.updates["marks"] = torch.zeros(len(Mark), columns)
        self.updates["words.weight"] = torch.zeros(1, columns)
        self.updates["words.bias"] = torch.full([1], -1.5)
        self.trained = torch.nn.ParameterList(map(torch.nn.Parameter, self.updates.values()))
        self.updates = dict(zip(self.updates, self.trained, strict=True))

    def adapter(self):
        """What the judge loads."""
        updates = self.updates | {"marks": self.updates["marks"] * MARK_SCALE}
        return {name: update.detach().half() for name, update in updates.items()}

    def forward(self, states, readings):
        """Each claim's logits, and each of its tokens' log-odds of being at fault."""
        lengths = [len(state) for state in states]
        claims = [reading.claims for reading in readings]
        marks = torch.tensor([mark for reading in readings for mark in reading.marks])
        hidden = torch.cat(states) + functional.embedding(marks, self.updates["marks"] * MARK_SCALE)
        for layer in range(FROZEN_LAYERS, self.layers - 1):
            hidden = self._layer(hidden, layer, lengths, [0] * len(states))
        firsts = [places[0][0] for places in claims]
        hidden = self._layer(hidden, self.layers - 1, lengths, firsts)
        answers = hidden.split([n - first for n, first in zip(lengths, firsts, strict=True)])
        stretches = [
            answer[start - first : end - first]
            for answer, first, places in zip(answers, firsts, claims, strict=True)
            for start, end in places
        ]
        means = torch.stack([stretch.mean(dim=0) for stretch in stretches])
        pooled = functional.gelu(self._linear(means, "pooler.dense"))
        head = self.updates["words.weight"], self.updates["words.bias"]
        tokens = [functional.linear(stretch, *head).flatten() for stretch in stretches]
        return self._linear(pooled, "classifier"), tokens

    def _layer(self, hidden, layer, lengths, firsts):
        """Updates each reading's tokens from its `first` on, and drops those before."""
        name = f"deberta.encoder.layer.{layer}"
        updated = hidden
        if any(firsts):
            parts = zip(hidden.split(lengths), firsts, strict=True)
            updated = torch.cat([part[first:] for part, first in parts])
        asking = [n - first for n, first in zip(lengths, firsts, strict=True)]

        def by_head(rows):
            return rows.unflatten(1, (self.config["num_attention_heads"], -1)).transpose(0, 1)

        def project(rows, part):
            return by_head(self._linear(rows, f"{name}.attention.self.{part}_proj"))

        with torch.no_grad():
            places = [
                by_head(self._updated(self._places[part], self.positions, part)).contiguous()
                for part in (f"{name}.attention.self.{part}_proj" for part in ("query", "key"))
            ]
        readings = zip(
            project(updated, "query").split(asking, dim=1),
            project(hidden, "key").split(lengths, dim=1),
            project(hidden, "value").split(lengths, dim=1),
            strict=True,
        )
        attended = torch.cat([self._attend(*reading, *places) for reading in readings])
        hidden = self._residual(attended, updated, f"{name}.attention.output")
        inner = functional.gelu(self._linear(hidden, f"{name}.intermediate.dense"))
        return self._residual(inner, hidden, f"{name}.output")

    def _attend(self, query, key, value, place_query, place_key):
        asking, length = query.shape[1], key.shape[1]
        scale = (3 * query.shape[2]) ** -0.5
        buckets = self._buckets(length)
        query = query * scale
        by_query = _by_distance(query, place_key[:, buckets.flip(0)[: asking + length]], length)
        # One more than the farthest distance, as `_skewed` needs.
        reach = torch.cat([buckets[length - asking + 1 :], buckets[-1:]])
        by_key = _by_distance(key, place_query[:, reach] * scale, asking)
        scores = (by_query + by_key.mT).baddbmm_(query, key.mT)
        return (scores.softmax(dim=-1) @ value).transpose(0, 1).flatten(1)

    @lru_cache(maxsize=1024)  # noqa: B019
    def _buckets(self, length):
        """The bucket of each distance from -length to length - 1."""
        span, longest = self.config["position_buckets"], self.config["max_position_embeddings"]
        near, offsets = span // 2, torch.arange(-length, length)
        far = torch.log(offsets.abs().clamp(min=1) / near) / math.log((longest - 1) / near)
        far = (torch.ceil(far * (near - 1)).long() + near) * offsets.sign()
        return (torch.where(offsets.abs() <= near, offsets, far) + span).clamp(0, 2 * span - 1)

    def _residual(self, update, hidden, name):
        return self._norm(self._linear(update, f"{name}.dense") + hidden, f"{name}.LayerNorm")

    def _norm(self, hidden, name):
        gain, bias = self._published(name)
        return functional.layer_norm(hidden, gain.shape, gain, bias, self.config["layer_norm_eps"])

    def _linear(self, rows, name):
        if name in self._frozen:
            return self._updated(Frozen.apply(rows, *self._frozen[name]), rows, name)
        return self._updated(functional.linear(rows, *self._published(name)), rows, name)

    def _updated(self, result, rows, name):
        if f"{name}.up" not in self.updates:
            return result
        down, up = (self.updates[f"{name}.{part}"] for part in ("down", "up"))
        return torch.addmm(result, rows @ down.T, up.T)

    def _published(self, name):
        return self.base[f"{name}.weight"], self.base[f"{name}.bias"]


def _by_distance(content, places, columns):
    """Each row against its distance to each column. A few rows need only some of the distances."""
    left, scores = content.shape[1], []
    for rows in content.split(_ROWS_AT_ONCE, dim=1):
        needed = places[:, left - rows.shape[1] : left + columns]
        scores.append(_skewed(rows @ needed.mT, columns))
        left -= rows.shape[1]
    return torch.cat(scores, dim=1)


def _skewed(scores, columns):
    """From a score for each row and distance, one for each row and column, with no gather."""
    _, rows, width = scores.shape
    shifted = scores.flatten(1)[:, rows - 1 : rows - 1 + rows * (width - 1)]
    return shifted.unflatten(1, (rows, width - 1))[:, :, :columns]
