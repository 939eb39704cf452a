"""Reading an output, which may be text, data, or data written as JSON text."""

import math
import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from eval_assets.core.cases import as_text
from eval_assets.core.grades import ROUNDING
from eval_assets.core.messages import answer_in, read_message, read_text, require_whole

MISSING: Any = object()
WHOLE = "."
NO_FIELD = "the output has no field"
_FOLDED_ASCII = re.sub(r"\s", " ", "".join(map(chr, range(128))).lower()).encode().ljust(256)
_FENCED = re.compile(r"\s*```[\w-]*[ \t]*\r?\n(.*)```\s*", re.DOTALL)
_PLAIN: dict[int, str | None] = {
    **dict.fromkeys(map(ord, "\u2018\u2019\u201b\u02bc"), "'"),
    **dict.fromkeys(map(ord, "\u201c\u201d\u201e"), '"'),
    **dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2212"), "-"),
    **dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff")),
}


class WrongShape(Exception):
    """The output lacks what a gate reads. That is the output's fault, so the case fails."""


def plain(text: str) -> str:
    """One Unicode form, with typographic quotes and hyphens as typed, and nothing invisible."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text.translate(_PLAIN))


def fold(text: str) -> str:
    """Text for comparing: letter case, Unicode form and the kind of white space do not count."""
    if text.isascii():  # the same, in fewer passes
        text = text.encode().translate(_FOLDED_ASCII).decode()
        return re.sub("  +", " ", text) if "  " in text else text
    text = plain(plain(text).casefold())
    return text if text.isprintable() and "  " not in text else re.sub(r"\s+", " ", text)


def shared_start(first: str, second: str) -> int:
    """How many characters two texts have in common before they differ."""
    places = range(min(len(first), len(second)))
    return bisect_left(places, True, key=lambda place: not first.startswith(second[: place + 1]))


def unfenced(text: str) -> str:
    """The code inside, if the whole text is one Markdown code block."""
    match = _FENCED.fullmatch(text)
    return match[1] if match and "```" not in match[1] else text


def as_data(value: Any) -> Any:
    """The data that a text spells in JSON. Any other value stays as it is."""
    if not isinstance(value, str):
        return value
    try:
        return msgspec.json.decode(unfenced(value))
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return value


def find(value: Any, path: str) -> Any:
    """The value at a path such as `email.subject`, `steps.0` or `steps.*.name`, else `MISSING`."""
    if path == WHOLE:
        return value
    value = as_data(read_text(value).text if isinstance(value, str) else value)
    if isinstance(value, dict) and path in value:
        return value[path]
    step, _, rest = path.partition(".")
    rest = rest or WHOLE
    if isinstance(value, dict) and step in value:
        return find(value[step], rest)
    if isinstance(value, list):
        if step == "*":
            found = [find(item, rest) for item in value]
            return MISSING if any(item is MISSING for item in found) else found
        if re.fullmatch(r"-?[0-9]+", step) and -len(value) <= int(step) < len(value):
            return find(value[int(step)], rest)
    return MISSING


def answer_at(output: Any, path: str | None = None) -> Any:
    """What a check reads: the output's answer, or a field of it, else `MISSING`.

    A field of a message is looked for in the JSON that its answer spells, and then beside that.
    Raises `UnusableReply` for a reply that is not whole.
    """
    if path is None or path == WHOLE:
        return answer_in(output)
    places = [output]
    if turn := require_whole(output):
        data = as_data(output)
        is_state = isinstance(data, dict) and not read_message(data)
        places = [data, turn.text] if is_state else [turn.text, _without_labels(data)]
    for place in places:
        if (found := find(place, path)) is not MISSING:
            return answer_in(found)
    return MISSING


def _without_labels(message: Any) -> Any:
    """An answer that lacks its `status` or `type` must not borrow the provider's."""
    if not isinstance(message, dict):
        return message
    is_providers = message.get("object") == "response" or message.get("type") == "message"
    labels = ("type", "role", "object", "status") if is_providers else ("type", "role", "object")
    return {key: value for key, value in message.items() if key not in labels}


def field_of(output: Any, path: str | None) -> Any:
    """As `answer_at`, but an output that lacks the field fails."""
    found = answer_at(output, path)
    if found is MISSING:
        raise WrongShape(f'{NO_FIELD} "{path}"')
    return found


def first_of(value: Any, keys: Iterable[str]) -> Any:
    """The value of the first of these keys that an object has and does not leave null."""
    if isinstance(value, dict):
        for key in keys:
            if value.get(key) is not None:
                return value[key]
    return MISSING


def list_in(value: Any, keys: tuple[str, ...], what: str) -> list[Any]:
    """The output if it is a list, else the list under the first of the usual keys."""
    value = as_data(value)
    found = first_of(value, keys) if isinstance(value, dict) else value
    if not isinstance(found, list | tuple):
        raise WrongShape(f"the output is no list of {what}, and has none under {', '.join(keys)}")
    return list(found)


def leaves(value: Any) -> Iterator[Any]:
    """The single values in nested data, without keys and nulls."""
    if isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from leaves(item)
    elif value is not None:
        yield value


def text_of(value: Any) -> str:
    """Text as it is; of other data, the values without the keys, one to a line."""
    return value if isinstance(value, str) else "\n".join(map(as_text, leaves(value)))


def is_blank(value: Any) -> bool:
    """Absent, null, or only white space."""
    return value is None or value is MISSING or (isinstance(value, str) and not value.strip())


def as_number(value: Any) -> float | None:
    """A finite number, or text that spells one. True and false are not numbers."""
    value = as_data(value)
    return float(value) if type(value) in (int, float) and math.isfinite(value) else None


def same(actual: Any, expected: Any) -> bool:
    """Equal as data. `"35"` is 35, and 1 is 1.0, but 1 is not true."""
    if isinstance(actual, str) and isinstance(expected, str):
        return plain(actual).strip() == plain(expected).strip()
    actual, expected = as_data(actual), as_data(expected)
    if isinstance(actual, dict) and isinstance(expected, dict):
        return actual.keys() == expected.keys() and all(
            same(actual[k], expected[k]) for k in actual
        )
    if isinstance(actual, list | tuple) and isinstance(expected, list | tuple):
        return len(actual) == len(expected) and all(map(same, actual, expected))
    if {type(actual), type(expected)} in ({float}, {int, float}):
        return bool(abs(actual - expected) <= ROUNDING)
    return type(actual) is type(expected) and bool(actual == expected)
