"""Which failing cases fit on the page, and which parts of their outputs to mark."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import groupby
from operator import itemgetter

import msgspec

from eval_assets.history.failures import Attempt, FailingCase

MAX_TEXT = 2_000  # of any one text on the page


def fitting(
    cases: Sequence[FailingCase], render: Callable[[FailingCase, int], str], most_bytes: int
) -> dict[int, str]:
    """The markup of each case that fits, by its index. Bindings take turns at the room."""
    seen: Counter[str] = Counter()
    turns = []
    for index, case in enumerate(cases):
        seen[case.binding] += 1
        turns.append((seen[case.binding], index))
    chosen = {}
    for _, index in sorted(turns):
        markup = render(cases[index], index)
        most_bytes -= len(markup.encode(errors="replace"))
        if most_bytes < 0:
            break
        chosen[index] = markup
    return dict(sorted(chosen.items()))


def readable(text: str) -> str:
    """Structured data with a line for each field. Any other text stays as it is."""
    try:
        spread = msgspec.json.format(text, indent=2) if text.startswith(("{", "[")) else text
    except (msgspec.DecodeError, RecursionError):
        return text
    return spread if len(spread) <= MAX_TEXT and spread.count("\n") < 30 else text


def marked(attempt: Attempt) -> list[tuple[str, bool]]:
    """The output in pieces, each with whether the judge found it unsupported."""
    output = readable(attempt.output or "")
    found = [sentence for sentence in _unsupported(attempt) if sentence in output]
    if not found:
        return [(output, False)]
    flags = [False] * len(output)
    for sentence in found:
        start = output.index(sentence)
        flags[start : start + len(sentence)] = [True] * len(sentence)
    pieces = groupby(zip(output, flags, strict=True), key=itemgetter(1))
    return [("".join(letter for letter, _ in piece), flag) for flag, piece in pieces]


def unmarked(attempt: Attempt) -> list[str]:
    """Unsupported sentences that the output, as cut or as JSON, does not show word for word."""
    return [text for text in _unsupported(attempt) if text not in (attempt.output or "")]


def _unsupported(attempt: Attempt) -> list[str]:
    return list(dict.fromkeys(text for check in attempt.checks for text in check.unsupported))
