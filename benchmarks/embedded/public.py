"""Answers that people labelled, split by context into training, tuning and test groups."""

import hashlib
import json
import re
from dataclasses import dataclass
from functools import cache

from benchmarks.timing import SHARED_DATA
from eval_assets.core.judged import Answer

# The shares of each set's contexts that are for testing and for tuning. The rest train.
SHARES = {
    "ragtruth_qa": (0.22, 0.2),
    "ragtruth_data2txt": (0.2, 0.12),
    "ragtruth_summary": (0.12, 0.08),
    "summedits": (0.25, 0.15),
    "mtrag": (0.35, 0.3),
    "begin_wow": (0.25, 0.25),
}
# SummEdits has some thirty edits of each summary, which say little more than a few do.
MOST_OF_A_CONTEXT = 12


@dataclass(frozen=True)
class Example:
    """A labelled answer."""

    answer: Answer
    faithful: bool
    group: str
    faults: tuple[tuple[int, int], ...] | None = None
    """The output's unsupported stretches, where the labels say which."""

    def at_fault(self, quotes):
        """For each of the output's quotes, in order, or None where the labels do not say."""
        if self.faithful:
            return [False] * len(quotes)
        found, start = [], 0
        for quote in quotes:
            start = max(self.answer.output.find(quote, start), 0)
            end = start + len(quote)
            found.append(any(a < end and start < b for a, b in self.faults or ()))
        return found if any(found) else None


def shuffled(items, key=repr):
    """In an order that looks random and is always the same."""
    return sorted(items, key=lambda item: hashlib.sha256(key(item).encode()).digest())


@cache
def public_set(name, part):
    """The set's examples for `train`, `tune` or `test`."""
    groups = {}
    for example in _examples(name):
        groups.setdefault(example.group, {}).setdefault(example.answer, example)
    order = shuffled(groups)
    test, tune = (round(share * len(order)) for share in SHARES[name])
    parts = {"test": order[:test], "tune": order[test : test + tune], "train": order[test + tune :]}
    return [
        example
        for group in parts[part]
        for example in shuffled(groups[group].values(), lambda e: e.answer.output)[
            :MOST_OF_A_CONTEXT
        ]
    ]


def _examples(name):
    for path in (SHARED_DATA / "judge" / folder / f"{name}.jsonl" for folder in ("train", "")):
        for row in map(json.loads, path.read_bytes().splitlines() if path.exists() else ()):
            for labelled in row.get("answers", [row]):
                answer = Answer(row["question"] or "", tuple(row["context"]), labelled["answer"])
                yield Example(answer, labelled["faithful"], _group(name, row), _faults(labelled))


def _group(name, row):
    if name == "mtrag":
        return row["id"].split("-")[1]  # The turns of one conversation share passages.
    # The two copies of a context can differ in their spacing.
    return re.sub(r"\W", "", "".join(row["context"]))[:300]


def _faults(labelled):
    if "unsupported" in labelled:
        return tuple(map(tuple, labelled["unsupported"]))
    if "spans" in labelled:
        starts = [
            (labelled["answer"].find(span["text"]), span["text"]) for span in labelled["spans"]
        ]
        return tuple((start, start + len(text)) for start, text in starts if start >= 0)
    return None
