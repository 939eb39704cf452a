"""Whole answers from the model-written files in `written/answers/`, as assistants word them.

An answer's [backed|unbacked] places give a faithful example, and two that share out the faults.
"""

import random
import re
from pathlib import Path

import yaml

from benchmarks.embedded.made import SIDES
from benchmarks.embedded.public import Example
from eval_assets.core.judged import Answer

KINDS = ("how_to", "explained", "chat", "summary", "one_fact", "searched", "support")
_TUNING_EVERY = 15


def written_answers(kind, part):
    """The examples of one kind, for `train` or for `tune`."""
    examples = []
    for path in sorted((Path(__file__).with_name("written") / "answers").glob(f"{kind}_*.yaml")):
        for number, item in enumerate(yaml.load(path.read_bytes(), yaml.CSafeLoader), start=1):
            if (number % _TUNING_EVERY == 0) == (part == "tune"):
                examples += _examples(item, f"{path.stem}-{number}", part)
    return examples


def _examples(item, group, part):
    rng = random.Random(group)
    context = tuple(chunk.strip() for chunk in item["context"])
    for marked in map(str.strip, item["answers"]):
        count = len(SIDES.findall(marked))
        places = rng.sample(range(count), count)
        # One fault alone is the hardest to see, and the commonest.
        for wrong in [(), places[:1], *[places[1:4]] * (count > 1 and part == "train")]:
            output, faults = _chosen(marked, wrong)
            yield Example(
                Answer(item.get("question", ""), context, output), not wrong, group, faults
            )


def _chosen(marked, wrong):
    """The text with the second side at the places in `wrong`, and where those stand in it."""
    output, *rest = SIDES.split(marked)
    faults = []
    for place, (backed, unbacked, after) in enumerate(zip(*[iter(rest)] * 3, strict=True)):
        if place in wrong:
            # Where words were dropped, the fault is in the next one.
            stretch = unbacked or re.match(r"\W*\w*", after)[0]
            faults.append((len(output), len(output) + len(stretch)))
        output += (unbacked if place in wrong else backed) + after
    return output, tuple(faults)
