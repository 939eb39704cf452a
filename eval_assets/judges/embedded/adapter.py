"""The judge's own training: small updates to the published model, added as its weights load.

`python -m benchmarks.embedded.train` makes `adapter.safetensors`. It learnt from RAGTruth (Particle
Media, MIT), SummEdits (Salesforce, Apache-2.0), MTRAG (IBM, Apache-2.0), BEGIN (Google, CC BY 4.0)
and model-written answers.
"""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from eval_assets.judges.embedded.operations import Array

SHIPPED = Path(__file__).with_name("adapter.safetensors")
FROZEN_LAYERS = 8
"""The adapter leaves these, the lowest, as they were published."""


def adapted(read_weight: Callable[[str], Array], adapter: Path) -> Callable[[str], Array]:
    """A reader of the adapter's own weights, and of the published ones with their updates.

    A matrix's update is the product of two thin ones.
    """
    updates = load_file(adapter)

    def read(name: str) -> Array:
        if name in updates:
            return updates[name]
        layer, _, kind = name.rpartition(".")
        if kind != "weight" or f"{layer}.up" not in updates:
            return read_weight(name)
        up, down = (updates[f"{layer}.{part}"].astype(np.float32) for part in ("up", "down"))
        merged: Array = read_weight(name) + up @ down
        return merged

    return read
