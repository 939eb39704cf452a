"""Fit the embedded judge's weights, and measure them by cross-validation grouped by context.

    python -m benchmarks.fit_embedded_judge [--cache DIR] [--write]

A claim's risk is a logistic function of its signals, and an answer is faithful when none of its
claims is at fault. The loss is that of the answers' labels, plus that of the claims' labels where
RAGTruth's spans give them. The weights and the cut-off are both fitted inside each fold.
"""

import argparse
import json
import math
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.embedded_data import all_sets, marked_spans
from eval_assets.core.judged import EMBEDDED_JUDGE, Score, Ungraded
from eval_assets.judges import embedded
from eval_assets.judges.agreement import FIGURES, measure_agreement
from eval_assets.judges.claims import answer_score
from eval_assets.judges.embedded.evidence import read_context
from eval_assets.judges.embedded.faithfulness import checkable_claims, support
from eval_assets.judges.embedded.models import Models, on_every_core
from eval_assets.judges.embedded.scale import CUT_OFF
from eval_assets.judges.embedded.signals import WEIGHED, measure

FOLDS = 5
FALSE_ALARMS = 0.17  # The cut-off is where this share of RAGTruth QA's faithful answers fails.
# Question answering is what the judge is mostly for, and chit-chat is far from it.
SET_WEIGHTS = {"ragtruth_qa": 3, "begin_wow": 0.4}
SPAN_WEIGHT = 2
PENALTY = 1.0


@dataclass
class Table:
    """One entry for each answer, then one for each claim that the model read."""

    sets: np.ndarray
    faithful: np.ndarray
    claims: list  # each answer's quotes and signals, or None when it is ungraded
    folds: np.ndarray
    signals: np.ndarray
    owners: np.ndarray
    at_fault: np.ndarray  # NaN where no span says


def read_claims(row, models):
    answer = row.answer
    claims = checkable_claims(answer, models)
    if isinstance(claims, Ungraded):
        return None
    read = measure(claims, answer.question, read_context(answer.context), models)
    return [(claim.quote, signals) for claim, signals in zip(claims, read, strict=True)]


def overlaps(output, quote, span):
    start, marked = output.find(quote), output.find(span)
    return marked >= 0 and marked < start + len(quote) and start < marked + len(span)


def tabulate(sets, models):
    named = [(name, row) for name, rows in sets.items() for row in rows]
    spans = {name: marked_spans(name) for name in sets if name.startswith("ragtruth")}
    read = on_every_core(lambda pair: read_claims(pair[1], models), named)
    signals, owners, at_fault = [], [], []
    for owner, ((name, row), claims) in enumerate(zip(named, read, strict=True)):
        for quote, measured in claims or ():
            if measured is None:
                continue
            signals.append([getattr(measured, signal) for signal in WEIGHED])
            owners.append(owner)
            at_fault.append(
                any(overlaps(row.answer.output, quote, span) for span in spans[name][row.line])
                if name in spans
                else math.nan
            )
    return Table(
        sets=np.array([name for name, _ in named]),
        faithful=np.array([row.faithful for _, row in named]),
        claims=read,
        folds=np.array([zlib.crc32(row.group.encode()) % FOLDS for _, row in named]),
        signals=np.array(signals),
        owners=np.array(owners),
        at_fault=np.array(at_fault, dtype=float),
    )


def balanced_weights(table):
    """Within each set, the two labels weigh the same."""
    weights = np.zeros(len(table.sets))
    for name in set(table.sets):
        for label in (True, False):
            chosen = (table.sets == name) & (table.faithful == label)
            weights[chosen] = (
                SET_WEIGHTS.get(name, 1) * np.sum(table.sets == name) / 2 / chosen.sum()
            )
    return weights


def total_risk(table, risks):
    """For each answer, minus the logarithm of the chance that all its claims are backed."""
    return np.bincount(table.owners, np.logaddexp(0, risks), minlength=len(table.sets))


def fit(table, training):
    """Gradient descent with Adam's steps, on standardised signals."""
    seen = table.signals[training[table.owners]]
    mean, spread = seen.mean(axis=0), seen.std(axis=0)
    design = np.column_stack([(table.signals - mean) / spread, np.ones(len(table.signals))])
    weights = balanced_weights(table) * training
    labelled = training[table.owners] & ~np.isnan(table.at_fault)
    fitted, momentum, scale = np.zeros((3, design.shape[1]))
    for step in range(1_500):
        risks = design @ fitted
        chances = 1 / (1 + np.exp(-risks))
        pull = np.where(table.faithful, 1, -1 / np.expm1(total_risk(table, risks) + 1e-9))
        slopes = (weights * pull)[table.owners] * chances
        slopes += SPAN_WEIGHT * np.where(labelled, chances - table.at_fault, 0)
        gradient = design.T @ slopes + 2 * PENALTY * np.append(fitted[:-1], 0)
        momentum, scale = 0.9 * momentum + 0.1 * gradient, 0.99 * scale + 0.01 * gradient**2
        fitted -= 0.05 * (1 - step / 1_500) * momentum / (np.sqrt(scale) + 1e-8)

    slopes = fitted[:-1] / spread
    reference = training & table.faithful & (table.sets == "ragtruth_qa")
    never_pass = [not claims or any(s and s.refuted for _, s in claims) for claims in table.claims]
    totals = np.where(never_pass, 1e3, total_risk(table, design @ fitted))
    exponent = -math.log(CUT_OFF) / np.quantile(totals[reference], 1 - FALSE_ALARMS)
    result = dict(
        zip(WEIGHED, slopes, strict=True), bias=fitted[-1] - slopes @ mean, exponent=exponent
    )
    return {name: round(float(value), 3) for name, value in result.items()}


def cross_validate(table):
    """Each answer's grade, by the product's own scoring, with weights fitted on the other folds."""
    weights = [fit(table, table.folds != fold) for fold in range(FOLDS)]
    return [
        Score(answer_score(support(signals, weights[fold]) for _, signals in claims), "")
        if claims
        else Ungraded("no claims")
        for claims, fold in zip(table.claims, table.folds, strict=True)
    ]


def report(sets, table, held_out):
    print(f"{'':22}{'n':>4}  " + "".join(f"{figure:<21}" for figure in FIGURES))
    for name, rows in sets.items():
        grades = [held_out[place] for place in np.flatnonzero(table.sets == name)]
        found = measure_agreement(
            rows, grades, threshold=CUT_OFF, judge=EMBEDDED_JUDGE, dataset=name
        )
        cells = (
            "{:.3f} ({:.2f}-{:.2f})    ".format(getattr(found, figure), *found.intervals[figure])
            for figure in FIGURES
        )
        print(f"{name:22}{found.n:4}  {''.join(cells)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--cache", type=Path, help="keep the model's results here between runs")
    parser.add_argument("--write", action="store_true", help="replace the shipped weights")
    arguments = parser.parse_args()
    sets = all_sets()
    table = tabulate(sets, Models(cache_dir=arguments.cache))
    report(sets, table, cross_validate(table))
    fitted = json.dumps(fit(table, np.ones(len(table.sets), dtype=bool)), indent=2)
    print(fitted)
    if arguments.write:
        Path(embedded.__file__).with_name("weights.json").write_text(fitted + "\n")
        print("Written. If the weights moved, raise EMBEDDED_JUDGE in records/judged.py.")


if __name__ == "__main__":
    main()
