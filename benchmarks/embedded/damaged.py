"""Real faithful answers, each with one fact changed by rule."""

import random
import re

from benchmarks.embedded.made import labelled
from eval_assets.judges.claims import split_claims

_NUMBER = re.compile(
    r"(?<=[a-z] )(?<!assage )(?<!tep )(?<!ages )(?<!and )\$?\d{2,4}\b(?![,.:/-]\d)"
)
_NAME = re.compile(r"(?<=[a-z,] )(?!Passage|Step)[A-Z][a-z]{2,}(?: [A-Z][a-z]+)*")
_OPPOSITES = [
    *(("before", "after"), ("more", "less"), ("higher", "lower"), ("increase", "decrease")),
    *(("above", "below"), ("with", "without"), ("first", "last"), ("always", "never")),
    *(("minimum", "maximum"), ("high", "low"), ("larger", "smaller"), ("hot", "cold")),
]


def damaged(examples):
    """One for each faithful answer that has a fact to change."""
    rng = random.Random("damaged")
    for example in examples:
        answer = example.answer
        claims = [claim for claim in split_claims(answer.output) if not claim.endswith(":")]
        context = " ".join(answer.context)
        edits = {}
        for claim in claims if example.faithful else ():
            for kind, changed in _edits(claim, context, rng):
                edits.setdefault(kind, []).append((claim, changed))
        if edits:
            claim, changed = rng.choice(edits[rng.choice(sorted(edits))])
            output = answer.output.replace(claim, changed, 1)
            yield labelled(answer.question, answer.context, output, changed, example.group)


def _edits(claim, context, rng):
    for kind, pattern in (("number", _NUMBER), ("name", _NAME)):
        own = [found for found in pattern.finditer(claim) if found[0] in context]
        others = sorted(
            other
            for other in set(pattern.findall(context))
            if not any(word in claim for word in other.split())
        )
        if own and others:
            moved = rng.choice(own)
            yield kind, claim[: moved.start()] + rng.choice(others) + claim[moved.end() :]
    for pair in _OPPOSITES:
        for word, opposite in (pair, pair[::-1]):
            if f" {word} " in claim and f" {word} " in context and opposite not in claim:
                yield "opposite", claim.replace(f" {word} ", f" {opposite} ", 1)
    if re.search(r"\b(?:is|are|can|should|will|was) not ", claim):
        yield "negation", claim.replace(" not ", " ", 1)
    elif not re.search(r"not|n't", claim):
        negated = re.sub(
            r"\b(is|are|can|should|will|was) (?!also)(?=[a-z])", r"\1 not ", claim, count=1
        )
        if negated != claim:
            yield "negation", negated
