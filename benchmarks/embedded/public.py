"""Answers that people labelled, split by context into training and tuning groups."""

import hashlib
import json
import re
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cache

from benchmarks.timing import SHARED_DATA
from eval_assets.core.judged import Answer

# The shares of each set's contexts, at the start and the end of a fixed order, that are for tuning.
# The rest train.
SHARES = {
    "ragtruth_qa": (0.2, 0.22),
    "ragtruth_data2txt": (0.12, 0.2),
    "ragtruth_summary": (0.08, 0.12),
    "summedits": (0.15, 0.25),
    "mtrag": (0.3, 0.35),
    "begin_wow": (0.25, 0.25),
}
# SummEdits has some thirty edits of each summary, which say little more than a few do.
MOST_OF_A_CONTEXT = {"train": 24, "tune": 12}


@dataclass(frozen=True)
class Example:
    """A labelled answer."""

    answer: Answer
    faithful: bool
    group: str
    faults: tuple[tuple[int, int], ...] = ()
    """The output's unsupported stretches, where the labels say which."""

    def words_at_fault(self, claims):
        """For each word of each (quote, text) of the output. None where the labels do not say."""
        output, found, start = self.answer.output, [], 0
        for quote, text in claims:
            start = max(output.find(quote, start), 0)
            quoted = list(re.compile(r"\S+").finditer(output, start, start + len(quote)))
            wrong = [any(a < w.end() and w.start() < b for a, b in self.faults) for w in quoted]
            # A claim is its quote less some markup, and with figures spelt anew.
            own = text.split()
            found.append([False] * len(own))
            for _, a, b, first, end in _compared([word[0] for word in quoted], own):
                same = wrong[a:b] if b - a == end - first else [any(wrong[a:b])] * (end - first)
                found[-1][first:end] = same
        return found if self.faithful or any(map(any, found)) else None


def shuffled(items, key=repr):
    """In an order that looks random and is always the same."""
    return sorted(items, key=lambda item: hashlib.sha256(key(item).encode()).digest())


@cache
def public_set(name, part):
    """The set's examples for `train` or for `tune`."""
    groups = {}
    for example in _examples(name):
        groups.setdefault(example.group, {}).setdefault(example.answer, example)
    order = shuffled(groups)
    first, last = (round(share * len(order)) for share in SHARES[name])
    parts = {"tune": order[:first] + order[-last:], "train": order[first:-last]}
    found = []
    for group in parts[part]:
        examples = shuffled(groups[group].values(), lambda example: example.answer.output)
        if name == "summedits":
            examples = list(_with_edits_as_faults(examples))
        found += examples[: MOST_OF_A_CONTEXT[part]]
    return found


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
    return ()


def _with_edits_as_faults(examples):
    """SummEdits labels no stretches, but a context's summaries are all edits of one.

    So the fault is among the words that differ from the nearest faithful summary, and most
    likely among those that no faithful one has.
    """
    faithful = [example.answer.output.split() for example in examples if example.faithful]
    for example in examples:
        if example.faithful or not faithful:
            yield example
            continue
        found = list(re.finditer(r"\S+", example.answer.output))
        own = [word[0] for word in found]
        nearest = max(faithful, key=lambda other: SequenceMatcher(None, other, own).ratio())
        changed = [
            word
            for change, _, _, first, end in _compared(nearest, own)
            for word in found[first : max(end, first + 1)]
            if change != "equal"
        ]
        never_backed = [word for word in changed if not any(word[0] in other for other in faithful)]
        yield replace(example, faults=tuple(word.span() for word in never_backed or changed))


def _compared(old_words, new_words):
    return SequenceMatcher(None, old_words, new_words, autojunk=False).get_opcodes()
