"""JSON as lines of words, which is what a language model was trained to read."""

import json
import re
from collections.abc import Iterator

_DESCRIBES = re.compile(r"^(?:is|in|on) |(?:ed|ble|ive)$")
_LONGEST_FIELD = 12
_LONGEST_RECORD = 40


def as_prose(text: str) -> str:
    """A line for each fact when the text is a JSON object or array, else the text itself."""
    body = re.sub(r"\A```(?:json)?\n|\n```\Z", "", text.strip())
    if not body.startswith(("{", "[")):
        return text
    try:
        return "\n".join(_lines(json.loads(body), ""))
    except (ValueError, RecursionError):
        return text


def _lines(value: object, label: str) -> Iterator[str]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _field(inner, _spaced(key), label)
    elif isinstance(value, list):
        for item in value:
            yield from _record(item, label)
    elif value is not None:  # Null says nothing, either way.
        yield f"{label}: {value}" if label else str(value)


def _field(value: object, key: str, parent: str) -> Iterator[str]:
    if isinstance(value, bool):
        return _lines(_flag(key, value), parent)
    return _lines(value, key if parent in key else f"{parent} {key}")


def _flag(key: str, value: bool) -> str:
    """The model takes "pool: no" for a pool, and reads "it does not have pool" correctly."""
    subject = re.sub(r"^(?:is|has) ", "", key)
    if not key.startswith("has ") and _DESCRIBES.search(key):
        return f"it is {subject}" if value else f"it is not {subject}"
    return f"it has {subject}" if value else f"it does not have {subject}"


def _record(item: object, label: str) -> Iterator[str]:
    """One item of an array. Its short fields stay together, so a price stays with its product."""
    lines = list(_lines(item, "" if isinstance(item, dict) else label))
    short = [line for line in lines if len(line.split()) <= _LONGEST_FIELD]
    if isinstance(item, dict) and short:
        fits = len(" ".join(short).split()) <= _LONGEST_RECORD
        for line in [", ".join(short)] if fits else [f"{short[0]}, {rest}" for rest in short[1:]]:
            yield f"{label}: {line}" if label else line
        lines = [line for line in lines if line not in short]
    yield from lines


def _spaced(key: str) -> str:
    return re.sub(r"(?<=[a-z]{2})(?=[A-Z])|_", " ", key).lower()
