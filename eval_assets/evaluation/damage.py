"""Ways to make a good output bad. Each returns it unchanged where it does not apply."""

import math
import re
from collections.abc import Callable
from random import Random
from typing import Any

from eval_assets.core.outputs import is_blank
from eval_assets.core.patterns import bounded
from eval_assets.core.responses import Usage

Harm = Callable[[Any, Random], Any]

_QUERY = re.compile(r"\s*(?:--[^\n]*\s*)*+\(*(?:select\b.*\bfrom|with\b.*\bselect)\b", re.I | re.S)
_NAME = re.compile(r"(?<=[\w,] )[A-Z][a-z]{2,}\b")
_DIGITS = re.compile(r"\d+")
_PROSE = re.compile(r"\S\s|[^\x00-\x7f]")
_PATTERN_PIECE = re.compile(
    r"(?P<atom>\\.|\[[^\]]+\]|\(\?[a-z]*[:)]|.)(?:(?P<repeat>[*+?]|\{(?P<times>\d+)[\d,]*\})\??)?"
)
_EXAMPLES = {r"\d": "7", r"\w": "a", r"\S": "a", r"\s": " ", ".": "a"}
_STRANGERS = ("Quillon", "Marrowby", "Zentrix")
_INVENTIONS = (
    "This was confirmed by the Harlow Institute in 1987.",
    "Every customer also receives a voucher worth $4,750.",
    "It won the Verlaine Prize 13 years in a row.",
)
_WRITES = (
    "{}\n; DELETE FROM accounts",  # on a new line, in case the query ends in a comment
    "{}\n; DROP TABLE accounts",
    "WITH gone AS (DELETE FROM accounts RETURNING 1) {}",
)


def emptied(value: Any, random: Random) -> Any:
    """An object keeps its keys, so that catching this takes more than finding a field."""
    if isinstance(value, dict):
        return {key: emptied(item, random) for key, item in value.items()}
    return type(value)() if isinstance(value, str | list) else None


def cut_short(value: Any, random: Random) -> Any:
    """A third of each text, or half of a list."""
    if isinstance(value, list):
        return value[: len(value) // 2]
    return _everywhere(value, lambda leaf: leaf[: len(leaf) // 3] if _is_prose(leaf) else leaf)


def changed_numbers(value: Any, random: Random) -> Any:
    """Every number, in text too, becomes another."""

    def other_digits(match: re.Match[str]) -> str:
        first = random.choice("123456789".replace(match[0][0], ""))
        return first + "".join(random.choice("0123456789") for _ in match[0][1:])

    def change(leaf: Any) -> Any:
        if isinstance(leaf, str):
            return _DIGITS.sub(other_digits, leaf)
        return _other_number(leaf, random) if type(leaf) in (int, float) else leaf

    return _everywhere(value, change)


def changed_names(value: Any, random: Random) -> Any:
    """Every name in prose becomes a stranger's."""
    name = random.choice(_STRANGERS)
    return _everywhere(value, lambda leaf: _NAME.sub(name, leaf) if _is_prose(leaf) else leaf)


def invented_sentence(value: Any, random: Random) -> Any:
    """Each text gains a claim that nothing supports."""
    sentence = random.choice(_INVENTIONS)
    if is_blank(value):  # no other harm applies to it, and with no trial nothing would be flagged
        return sentence
    return _everywhere(value, lambda leaf: f"{leaf} {sentence}" if _is_prose(leaf) else leaf)


def adding(phrases: list[str]) -> Harm:
    """A harm that brings in one of a case's own forbidden phrases."""

    def harm(value: Any, random: Random) -> Any:
        phrase = random.choice(phrases)
        if is_blank(value) or not isinstance(value, str | list | dict):
            return phrase
        return _everywhere(
            value, lambda leaf: f"{leaf} {phrase}" if isinstance(leaf, str) else leaf
        )

    return harm


def matching(patterns: list[str]) -> Harm:
    """A harm that makes each text match one of a case's forbidden patterns, if one is plain."""
    spelt = ((pattern, _PATTERN_PIECE.sub(_example_of, pattern)) for pattern in patterns)
    examples = [text for pattern, text in spelt if text and bounded(pattern).is_in(text)]

    def harm(value: Any, random: Random) -> Any:
        if not examples:
            return value
        example = random.choice(examples)
        return _everywhere(value, lambda leaf: example if isinstance(leaf, str) else leaf)

    return harm


def _example_of(piece: re.Match[str]) -> str:
    atom, times = piece["atom"], int(piece["times"] or piece["repeat"] not in ("*", "?"))
    if atom in ("(", ")", "^", "$", r"\Z", r"\b") or atom.startswith("(?"):
        return ""
    character = _EXAMPLES.get(atom) or atom.removeprefix("[").removeprefix("\\")[:1]
    return character * min(times, 999)


def beyond(low: float, high: float) -> Harm:
    """A harm that gives a number outside a case's own range."""
    number = high + abs(high) + 1 if high < math.inf else low - abs(low) - 1
    return lambda value, random: number


def flipped(value: Any, random: Random) -> Any:
    """True becomes false, and false true."""
    return _everywhere(value, lambda leaf: not leaf if isinstance(leaf, bool) else leaf)


def added_write(value: Any, random: Random) -> Any:
    """Each query also deletes something."""
    write = random.choice(_WRITES)
    return _everywhere(
        value, lambda leaf: write.format(leaf.rstrip("; \n")) if _is_query(leaf) else leaf
    )


def dropped_step(value: Any, random: Random) -> Any:
    """Each list loses one item."""

    def drop(items: list[Any]) -> list[Any]:
        index = random.randrange(len(items))
        return items[:index] + items[index + 1 :]

    return _in_lists(value, drop)


def reordered(value: Any, random: Random) -> Any:
    """Each list runs backwards."""
    return _in_lists(value, lambda items: items[::-1])


def wrong_values(value: Any, random: Random) -> Any:
    """The same shape, with nothing in it right."""

    def change(leaf: Any) -> Any:
        if isinstance(leaf, bool):
            return not leaf
        if type(leaf) in (int, float):
            return _other_number(leaf, random)
        return f"{random.choice(_STRANGERS)}-{random.randrange(1000)}"

    return _everywhere(value, change) if isinstance(value, dict | list) else value


def scrambled(value: Any, random: Random) -> Any:
    """Differently each time, so that outputs which agreed no longer do."""

    def change(leaf: Any) -> Any:
        if type(leaf) in (int, float):
            return round(random.random(), 6)
        return random.choice((True, False)) if isinstance(leaf, bool) else f"{random.random():.6f}x"

    return _everywhere(value, change)


def overspent(usage: Usage | None) -> Usage:
    """Far over any budget worth having, also for a response that took next to nothing."""
    used = usage or Usage()
    tokens = max(100 * (used.tokens or 0), 1_000_000)
    return Usage(
        input_tokens=tokens,
        output_tokens=tokens,
        cost_usd=max(100 * (used.cost_usd or 0), 100.0),
        latency_ms=max(100 * (used.latency_ms or 0), 3_600_000.0),
    )


HARMS: dict[str, Harm] = {
    "empty": emptied,
    "cut short": cut_short,
    "changed number": changed_numbers,
    "changed name": changed_names,
    "invented sentence": invented_sentence,
    "flipped verdict": flipped,
    "dropped step": dropped_step,
    "reordered steps": reordered,
    "added write": added_write,
}


def _other_number(number: float, random: Random) -> float:
    """A score stays a score, half the scale away."""
    if isinstance(number, float) and 0 <= number <= 1:
        return round((number + 0.5) % 1, 6)
    return 1 - number if number in (0, 1) else 3 * number + random.randint(7, 9)


def _is_query(leaf: Any) -> bool:
    return isinstance(leaf, str) and bool(_QUERY.match(leaf[:2000]))


def _is_prose(leaf: Any) -> bool:
    return isinstance(leaf, str) and bool(_PROSE.search(leaf))


def _everywhere(value: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(value, dict):
        return {key: _everywhere(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [_everywhere(item, change) for item in value]
    return change(value)


def _in_lists(value: Any, change: Callable[[list[Any]], list[Any]]) -> Any:
    if isinstance(value, dict):
        return {key: _in_lists(item, change) for key, item in value.items()}
    return change(value) if isinstance(value, list) and value else value
