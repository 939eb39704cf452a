"""The parts of a long text that explain a failure, with what is wrong in them marked."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from difflib import SequenceMatcher
from itertools import accumulate
from typing import NamedTuple

from eval_assets.core.outputs import shared_start
from eval_assets.gates.phrases import Passage

ROOM = 1_500  # a text up to this long is shown whole
_OPENING, _AROUND, _LONGEST_MARK, _PLACES = 240, 160, 500, 6
_TOKEN = re.compile(r"[A-Za-z0-9\u00c0-\u07ff]+|\s+|.", re.S)  # elsewhere a character is a word
_SENTENCE = re.compile(r"[^.\n。]+[.\n。]?|[.\n。]")
_PAIRS_COMPARED = 40_000

_Span = tuple[int, int]


class Highlight(NamedTuple):
    """A stretch of a text. `kind` is a class in the style sheet."""

    start: int
    end: int
    kind: str


class Piece(NamedTuple):
    """Text as it is shown: plain, marked, or a `gap` that says how much was left out."""

    text: str
    kind: str = ""


def excerpt(text: str, marks: Iterable[Highlight] = (), room: int = ROOM) -> list[Piece]:
    """The whole text if it is short. Else its opening, and what lies around the first marks."""
    ordered = sorted(marks)
    pieces, shown = [], 0
    for start, end in _windows(len(text), ordered, room):
        if start > shown:
            pieces.append(_gap(start - shown))
        shown = start
        for mark in ordered:
            first, last = max(mark.start, shown), min(mark.end, end)
            if first < last:
                pieces += [Piece(text[shown:first]), Piece(text[first:last], mark.kind)]
                shown = last
        pieces.append(Piece(text[shown:end]))
        shown = end
    if shown < len(text):
        pieces.append(_gap(len(text) - shown))
    return [piece for piece in pieces if piece.text]


def _gap(length: int) -> Piece:
    return Piece(f"{length:,} more character{'s' * (length != 1)}", "gap")


def _windows(length: int, marks: list[Highlight], room: int) -> list[_Span]:
    if length <= room or all(mark.end <= room for mark in marks):
        return [(0, min(length, room))]
    windows = [(0, _OPENING)]
    for mark in marks:
        start = max(0, mark.start - _AROUND)
        end = min(length, min(mark.end, mark.start + _LONGEST_MARK) + _AROUND)
        if start <= windows[-1][1] + _AROUND and end - windows[-1][0] <= room:
            windows[-1] = windows[-1][0], max(end, windows[-1][1])
        elif end > windows[-1][1] and len(windows) <= _PLACES:
            windows.append((max(start, windows[-1][1]), end))
    return windows


def find_literal(text: str, phrase: str, kind: str) -> list[Highlight]:
    """The first place of a phrase, in any letter case."""
    start = text.find(phrase) if phrase else -1
    if start >= 0:
        return [Highlight(start, start + len(phrase), kind)]
    folded = text.lower()
    start = folded.find(phrase.lower()) if phrase and len(folded) == len(text) else -1
    return [Highlight(start, start + len(phrase), kind)] if start >= 0 else []


def find_forbidden(text: str, phrases: list[str]) -> list[Highlight]:
    """Also where markup, an inflection or an invisible character disguises a phrase."""

    def find(phrase: str) -> list[Highlight]:
        return find_literal(text, phrase, "wrong") or find_by(
            text, lambda part: Passage(part).contains(phrase)
        )

    held = filter(Passage(text).contains, phrases) if phrases else ()
    return [mark for phrase in held for mark in find(phrase)]


def find_by(text: str, holds: Callable[[str], bool]) -> list[Highlight]:
    """The first and shortest stretch that a check objects to, for one that only says yes or no."""
    if not holds(text):
        return []
    end = bisect_left(range(len(text)), True, key=lambda end: holds(text[:end]))
    length = bisect_left(range(end), True, key=lambda length: holds(text[end - length : end]))
    return [Highlight(end - length, end, "wrong")]


class TextDifference(NamedTuple):
    """Where two texts differ, word by word."""

    in_first: list[Highlight]
    in_second: list[Highlight]
    similarity: float


def difference(first: str, second: str, kinds: tuple[str, str]) -> TextDifference:
    """Where only one has something, the other gets an empty mark, so that both show the place."""
    start = shared_start(first, second)
    tail = shared_start(first[start:][::-1], second[start:][::-1])
    # Out to whole words, so that 14 against 114 is marked as a number.
    start -= _word_length(first[max(0, start - 30) : start][::-1])
    tail -= _word_length(first[len(first) - tail :][:30])
    middles = first[start : len(first) - tail], second[start : len(second) - tail]
    found = TextDifference([], [], 1.0)
    for spans in _changes(*middles) if first != second else ():
        for marks, (begin, end), kind in zip(found[:2], spans, kinds, strict=True):
            marks.append(Highlight(start + begin, start + end, kind))
    changed = sum(mark.end - mark.start for mark in found.in_first + found.in_second)
    return found._replace(similarity=1 - changed / (len(first) + len(second) or 1))


def _word_length(text: str) -> int:
    word = re.match("[A-Za-z0-9\u00c0-\u07ff]*", text)
    return word.end() if word else 0


def _changes(first: str, second: str) -> Iterator[tuple[_Span, _Span]]:
    """By words where that is quick. Else by sentences, and by words within a few changed ones."""
    if by_words := _compared(first, second, _TOKEN, longest=ROOM):
        yield from by_words
        return
    whole = (0, len(first)), (0, len(second))
    changes = _compared(first, second, _SENTENCE, longest=50 * ROOM) or [whole]
    for old, new in changes:
        parts = first[slice(*old)], second[slice(*new)]
        if len(changes) <= _PLACES and (finer := _compared(*parts, _TOKEN, longest=ROOM)):
            yield from ((_moved(one, old[0]), _moved(other, new[0])) for one, other in finer)
        else:
            yield old, new


def _moved(span: _Span, by: int) -> _Span:
    return span[0] + by, span[1] + by


def _compared(
    first: str, second: str, token: re.Pattern[str], longest: int
) -> list[tuple[_Span, _Span]]:
    """The stretches that differ. Empty where finding them would take long."""
    if max(len(first), len(second)) > longest:
        return []
    old, new = token.findall(first), token.findall(second)
    if len(old) * len(new) > _PAIRS_COMPARED:
        return []
    at_old, at_new = ([0, *accumulate(map(len, tokens))] for tokens in (old, new))
    return [
        ((at_old[i1], at_old[i2]), (at_new[j1], at_new[j2]))
        for change, i1, i2, j1, j2 in SequenceMatcher(str.isspace, old, new, False).get_opcodes()
        if change != "equal"
    ]
