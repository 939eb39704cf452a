"""Matching a request with a committed recording, which holds none of its text."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime
from functools import cache
from typing import Any

from eval_assets.core.cases import as_text
from eval_assets.telemetry.secrets import redact

_WEEKDAY = r"(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*,? )?"
_TIME = (
    r"(?:(?:T|,? | at )\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?:\s?[AP]M)?"
    r"(?:Z|[+-]\d\d:?\d\d| (?:UTC|GMT)(?:[+-]\d{4})?)?)?"
)
_LONGEST_SHOWN = 200


def without_clock(value: Any) -> Any:
    """With today's date, and a time after it, blanked. Any other date is part of the prompt."""
    now = datetime.now(UTC)
    today = _spellings(now.date(), now.astimezone().date())

    def blanked(part: Any) -> Any:
        if isinstance(part, dict):
            return {key: blanked(item) for key, item in part.items()}
        if isinstance(part, list):
            return list(map(blanked, part))
        return today.sub("<now>", part) if isinstance(part, str) else part

    return blanked(value)


@cache
def _spellings(*days: date) -> re.Pattern[str]:
    forms = []
    for each in days:
        year, month, day = each.year, f"0?{each.month}", f"0?{each.day}"
        name, nth = f"(?:{each:%B}|{each:%b})", f"{day}(?:st|nd|rd|th)?"
        forms += [f"{year}[-/]{month}[-/]{day}", f"{month}/{day}/{year}"]
        forms += [f"{day}[./]{month}[./]{year}", f"{name} {nth},? {year}", f"{nth} {name},? {year}"]
    return re.compile(rf"{_WEEKDAY}(?<!\d)(?:{'|'.join(forms)})(?!\d){_TIME}")


def line_digests(body: Any) -> str:
    """Enough to tell which line of a later request is new, and too little to read one."""
    return " ".join(_digest(place, line) for place, line in _lines(without_clock(body)))


def difference(body: Any, recorded: Iterable[str]) -> str:
    """Where a request departs from the nearest of these `line_digests`, in a sentence."""
    lines = {_digest(*each): each for each in _lines(without_clock(body))}
    candidates = (set(digests.split()) for digests in recorded if digests)
    nearest = min(candidates, key=lambda digests: len(digests ^ lines.keys()), default=None)
    if nearest is None:
        return ""
    for digest, (place, line) in lines.items():
        if digest not in nearest:
            return f'It differs from the nearest at {place}: "{redact(line)[:_LONGEST_SHOWN]}".'
    if gone := len(nearest - lines.keys()):
        return f"It lacks {gone} of the lines of the nearest."
    return "The nearest has the same lines, in another order or to another address."


def _lines(value: Any, place: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _lines(item, f"{place}.{key}" if place else str(key))
    else:
        yield from ((place, line) for line in as_text(value).split("\n"))


def _digest(place: str, line: str) -> str:
    return hashlib.sha256(f"{place}\n{line}".encode(errors="replace")).hexdigest()[:4]
