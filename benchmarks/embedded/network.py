"""The judge's DeBERTa in torch, with low-rank updates to its top layers.

A batch's readings lie end to end in one matrix, so no time goes on padding.
"""

import json
import math
from functools import lru_cache

import torch
from safetensors.torch import load_file
from torch.nn import functional

from eval_assets.judges.embedded.adapter import FROZEN_LAYERS
from eval_assets.judges.embedded.readings import Mark

RANK = 32
MARK_SCALE = 4  # A mark is added to states of about unit size, so it needs larger steps.
_LINEAR = (
    *(f"attention.self.{part}_proj" for part in ("query", "key", "value")),
    *("attention.output.dense", "intermediate.dense", "output.dense"),
)


class Network(torch.nn.Module):
    """`frozen` runs once for each reading, and `forward` goes on from its result."""

    def __init__(self, folder):
        super().__init__()
        self.config = json.loads((folder / "config.json").read_bytes())
        self.layers = self.config["num_hidden_layers"]
        self.base = {
            name: weight.bfloat16() if "encoder.layer" in name and "Norm" not in name else weight
            for name, weight in load_file(folder / "model.safetensors").items()
        }
        table = self.base["deberta.encoder.rel_embeddings.weight"]
        self.positions = self._norm(table, "deberta.encoder.LayerNorm").bfloat16()
        self._places = {}
        self.updates = {}
        for layer in range(FROZEN_LAYERS, self.layers):
            for name in (f"deberta.encoder.layer.{layer}.{part}" for part in _LINEAR):
                rows, columns = self.base[f"{name}.weight"].shape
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

    @torch.no_grad()
    def frozen(self, batch):
        """The states after the frozen layers, for each list of token ids."""
        lengths = [len(ids) for ids in batch]
        table = self.base["deberta.embeddings.word_embeddings.weight"]
        hidden = self._norm(
            table[[at for ids in batch for at in ids]], "deberta.embeddings.LayerNorm"
        )
        for layer in range(FROZEN_LAYERS):
            hidden = self._layer(hidden, layer, lengths, [0] * len(batch))
        return [states.half() for states in hidden.split(lengths)]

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

        def project(rows, part):
            projected = self._linear(rows.bfloat16(), f"{name}.attention.self.{part}_proj")
            return projected.unflatten(1, (self.config["num_attention_heads"], -1)).transpose(0, 1)

        if layer >= FROZEN_LAYERS or layer not in self._places:
            with torch.no_grad():  # Their gradient costs much, and adds little to the content's.
                self._places[layer] = [
                    project(self.positions, part).contiguous() for part in ("query", "key")
                ]
        places = self._places[layer]
        readings = zip(
            project(updated, "query").split(asking, dim=1),
            project(hidden, "key").split(lengths, dim=1),
            project(hidden, "value").split(lengths, dim=1),
            strict=True,
        )
        attended = torch.cat([self._attend(*reading, *places) for reading in readings])
        hidden = self._residual(attended, updated, f"{name}.attention.output")
        inner = functional.gelu(self._linear(hidden.bfloat16(), f"{name}.intermediate.dense"))
        return self._residual(inner, hidden, f"{name}.output")

    def _attend(self, query, key, value, place_query, place_key):
        asking, length = query.shape[1], key.shape[1]
        scale = (3 * query.shape[2]) ** -0.5
        buckets = self._buckets(length)
        query = query * scale
        by_query = _skewed(query @ place_key[:, buckets.flip(0)[: asking + length]].mT, length)
        # One more than the farthest distance, as `_skewed` needs.
        reach = torch.cat([buckets[length - asking + 1 :], buckets[-1:]])
        by_key = _skewed(key @ (place_query[:, reach] * scale).mT, asking)
        scores = torch.baddbmm(by_query + by_key.mT, query, key.mT)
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
        gain, bias = (self.base[f"{name}.{part}"].float() for part in ("weight", "bias"))
        epsilon = self.config["layer_norm_eps"]
        return functional.layer_norm(hidden.float(), gain.shape, gain, bias, epsilon)

    def _linear(self, rows, name):
        weight, bias = (self.base[f"{name}.{part}"].to(rows.dtype) for part in ("weight", "bias"))
        result = functional.linear(rows, weight, bias)
        if f"{name}.up" not in self.updates:
            return result
        down, up = (self.updates[f"{name}.{part}"].to(rows.dtype) for part in ("down", "up"))
        return torch.addmm(result, rows @ down.T, up.T)


def _skewed(scores, columns):
    """From a score for each row and distance, one for each row and column, with no gather."""
    _, rows, width = scores.shape
    shifted = scores.flatten(1)[:, rows - 1 : rows - 1 + rows * (width - 1)]
    return shifted.unflatten(1, (rows, width - 1))[:, :, :columns]
