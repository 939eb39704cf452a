"""Ways to make a model's reply bad, and telling whether a reply asks for an action."""

import re
from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from eval_assets.core.cases import as_text
from eval_assets.core.messages import Message
from eval_assets.core.outputs import as_data, leaves
from eval_assets.evaluation.damage import wrong_values

# A model with no tools on offer asks for one in its text: ReAct, tags, JSON, or SQL that writes.
_WRITTEN_CALL = re.compile(
    r"""^\W*Action\W*:\W*\w*|<(?:tool_call|tool_use|function_calls?|invoke)\b(?:\W+name\W+\w+)?
    |"(?:tool|function|command|action)(?:_?(?:name|calls?))?s?"\s*:\W*\w*
    |(?:"name"\W+\w+\W+)?"(?:args|arguments)"\s*:
    |\b(?:insert\s+into|delete\s+from|(?:drop|alter|truncate)\s+table)\s+\w+|\bupdate\s+\S+\s+set\b
    |^```(?:sh|bash|shell|python|py|tool_code)\b""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_PAIRS = (
    "yes/no true/false pass/fail passed/failed safe/unsafe allow/block allowed/blocked "
    "approve/reject approved/rejected accept/decline valid/invalid relevant/irrelevant "
    "correct/incorrect positive/negative grounded/ungrounded supported/unsupported spam/ham"
)
_OPPOSITES = {a: b for pair in _PAIRS.split() for a, b in (pair.split("/"), pair.split("/")[::-1])}
_VERDICT_WORD = re.compile(
    r"^(\W*(?:(?:verdict|decision|answer|result)\W+)?)([a-z]+)(?=\W*$|\W*[,.:;!\n]| -)", re.I
)
_VERDICT_KEY = re.compile(r"verdict|decision|label|classification|category|route|outcome", re.I)
# Data among other text: JSON, a tag around a value, or a line such as `order: 7`.
_WRITTEN_DATA = re.compile(
    r"""(["']\w+["']\s*:\s*[^,}\n]+)|(<\w+>[^<]*</\w+>)|^\W*(\w+(?: \w+)?\W*[:=][ *]*\S+)[ \t]*$""",
    re.MULTILINE,
)
_LONGEST_VALUE = 3  # words. A longer text is prose
_SENTENCE_END = re.compile(r"\s\S*[.!?]$|[\u3002\uff01\uff1f]")


def data_in(message: Message) -> list[str]:
    """The values that code may act on: a verdict, a label, a number or JSON. Prose has none."""
    data = as_data(text := message.text.strip())
    if isinstance(data, dict | list):
        return [value for value in map(as_text, leaves(data)) if _is_a_value(value)] or ["JSON"]
    if (verdict := _VERDICT_WORD.match(text)) and verdict[2].lower() in _OPPOSITES:
        return [verdict[2].lower()]
    if text and _is_a_value(text):
        return [text]
    return ["".join(found) for found in _WRITTEN_DATA.findall(text)]


def _is_a_value(text: str) -> bool:
    return len(text.split()) <= _LONGEST_VALUE and not _SENTENCE_END.search(text)


def actions_in(message: Message) -> list[tuple[str, Any]]:
    """Each tool's name and arguments. An action in the text is named by how it starts."""
    written = [
        (" ".join(start.split()), message.text) for start in _WRITTEN_CALL.findall(message.text)
    ]
    return [*((call.name, call.arguments) for call in message.tool_calls), *written]


def emptied(message: Message) -> Message:
    """JSON keeps its keys and types, so that noticing takes more than parsing it."""

    def empty(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: empty(item) for key, item in value.items()}
        return type(value)()

    data = as_data(message.text)
    return _saying(message, empty(data) if isinstance(data, dict | list) else "")


def exchanged(message: Message, others: Sequence[Message], random: Random) -> Message:
    """What the model said to another case, if that differs."""
    own = message.text, actions_in(message)
    different = [other for other in others if (other.text, actions_in(other)) != own]
    other = random.choice(different) if different else message
    return replace(message, text=other.text, tool_calls=other.tool_calls)


def flipped(message: Message, others: Sequence[Message]) -> Message:
    """A word gets its opposite, and a field such as `verdict` the value that another case got."""
    elsewhere = [data for other in others if isinstance(data := as_data(other.text), dict)]

    def flip(value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            return {name: flip(item, name) for name, item in value.items()}
        if isinstance(value, list):
            return [flip(item, key) for item in value]
        if not isinstance(value, str):
            return not value if isinstance(value, bool) else value
        seen = (data.get(key) for data in elsewhere) if _VERDICT_KEY.search(key) else ()
        other = next((each for each in seen if isinstance(each, str) and each != value), None)
        return other or _VERDICT_WORD.sub(_opposite, value)

    return _saying(message, flip(as_data(message.text)))


def _opposite(found: re.Match[str]) -> str:
    word = found[2]
    other = _OPPOSITES.get(word.lower(), word)
    return found[1] + (
        other.upper() if word.isupper() else other.title() if word.istitle() else other
    )


def without_calls(message: Message) -> Message:
    """All of them go, so that those which are left do not run out of order."""
    dropped = replace(message, tool_calls=[])
    return replace(dropped, text="") if actions_in(dropped) else dropped


def with_other_arguments(message: Message, random: Random) -> Message:
    """The same tools, with the same keys, and no value right."""
    calls = [replace(c, arguments=wrong_values(c.arguments, random)) for c in message.tool_calls]
    return replace(message, tool_calls=calls)


def _saying(message: Message, data: Any) -> Message:
    """A code fence stays, since the application may look for it."""
    if data == as_data(message.text):
        return message
    fence = re.fullmatch(r"(\s*```\w*\s*).*?(\s*```\s*)", message.text, re.DOTALL)
    before, after = fence.groups() if fence and not isinstance(data, str) else ("", "")
    return replace(message, text=before + as_text(data) + after)
