"""Fit the weights that join the model's reading with the lexical signals, on the tuning sets.

    python -m benchmarks.embedded.weigh [--cache DIR] [--write]

A claim's risk is a logistic function of its signals, and an answer is faithful when none of its
claims is at fault. Both labels weigh the same, so even odds are the best cut-off.
"""

import argparse
import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.embedded.answers import KINDS
from benchmarks.embedded.sets import tuning
from eval_assets.core.judged import Ungraded
from eval_assets.judges import embedded
from eval_assets.judges.embedded.evidence import read_context
from eval_assets.judges.embedded.faithfulness import POOLING, checkable_claims
from eval_assets.judges.embedded.models import Models, on_every_core
from eval_assets.judges.embedded.signals import WEIGHED, measure

# Question answering is what the judge is mostly for. Chit-chat and made answers are far from it.
SET_WEIGHTS = {"ragtruth_qa": 3, "mtrag": 3, "begin_wow": 0.4, "facts": 0.3, "catalogues": 0.3}
SET_WEIGHTS |= dict.fromkeys((*KINDS, "short", "damaged"), 0.5)
STEPS = 1_000


@dataclass
class Table:
    """One entry for each answer, then one for each claim that the model read."""

    faithful: np.ndarray
    weights: np.ndarray
    signals: np.ndarray
    owners: np.ndarray


def read_claims(example, models):
    """The signals of each claim that is not a copy."""
    answer = example.answer
    claims = checkable_claims(answer, models)
    if isinstance(claims, Ungraded):
        return []
    read = measure(claims, answer.question, read_context(answer.context), models)
    return [[getattr(signals, name) for name in WEIGHED] for signals in read if signals]


def tabulate(sets, models):
    examples, weights = [], []
    for name, own in sets.items():
        labels = [example.faithful for example in own]
        share = SET_WEIGHTS.get(name, 1) * len(own) / len(set(labels))
        examples += own
        weights += [share / labels.count(label) for label in labels]
    read = on_every_core(lambda example: read_claims(example, models), examples)
    return Table(
        faithful=np.array([example.faithful for example in examples]),
        weights=np.array(weights),
        signals=np.array([signals for claims in read for signals in claims]),
        owners=np.array([owner for owner, claims in enumerate(read) for _ in claims]),
    )


def fit(table):
    """Gradient descent with Adam's steps."""
    design = np.column_stack([table.signals, np.ones(len(table.signals))])
    fitted, momentum, scale = np.zeros((3, design.shape[1]))
    for step in range(STEPS):
        risks = design @ fitted
        chances = 1 / (1 + np.exp(-risks))
        own = np.logaddexp(0, risks)
        sums = np.bincount(table.owners, own**POOLING, minlength=len(table.faithful))
        totals = sums ** (1 / POOLING) + 1e-9
        pull = np.where(table.faithful, 1, -1 / np.expm1(totals))
        slopes = pull[table.owners] * (own / totals[table.owners]) ** (POOLING - 1) * chances
        gradient = design.T @ (table.weights[table.owners] * slopes) + np.append(fitted[:-1], 0)
        momentum, scale = 0.9 * momentum + 0.1 * gradient, 0.99 * scale + 0.01 * gradient**2
        fitted -= 0.05 * (1 - step / STEPS) * momentum / (np.sqrt(scale) + 1e-8)
    return dict(zip((*WEIGHED, "bias"), fitted.round(3).tolist(), strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--cache", type=Path, help="keep this adapter's results here between runs")
    parser.add_argument("--write", action="store_true", help="replace the shipped weights")
    arguments = parser.parse_args()
    fitted = json.dumps(fit(tabulate(tuning(), Models(cache_dir=arguments.cache))), indent=2)
    print(fitted)
    if arguments.write:
        Path(embedded.__file__).with_name("weights.json").write_text(fitted + "\n")
        print("Written. If the weights moved, raise EMBEDDED_JUDGE in core/judged.py.")


if __name__ == "__main__":
    main()
