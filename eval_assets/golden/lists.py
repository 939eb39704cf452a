"""A list that stands in one cell or one piece of text. Problems raise `ValueError`.

Taken for a single item it would never be found, and a forbidden phrase would then always pass.
"""

import ast
import json
import re
from typing import Any

import msgspec

_STRING = r"""(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"""
_NUMBER = r"-?\d+(?:\.\d+)?"
_ITEM = re.compile(rf"(?:np\.\w+\()?({_STRING}|{_NUMBER})(?![\d.])\)?", re.DOTALL)
_ITEMS = re.compile(rf"(?>\s*{_ITEM.pattern}\s*[,;]?)+\s*", re.DOTALL)
_ARRAY = re.compile(r"(?:np\.)?(?:array|list|Index)\((\[.*\])(?:,\s*dtype=\S+)?\)", re.DOTALL)
_INNER_ARRAY = re.compile(r"(?<=': )array\((\[[^\]]*\])(?:,\s*dtype=\w+)?\)")
_BRACKETS = ("[]", "()", "{}")
_CURLY_QUOTES = str.maketrans("\u201c\u201d\u201e\u2018\u2019", '"""\'\'')
_BARE_LIST = re.compile(r"\[[a-z][^A-Z\[\]]*\]")  # as DuckDB prints one; `[NAME]` is a phrase
_BULLET = re.compile(r"^(?:[-*\u2022]|\d{1,2}[.)])\s+")
_COMMA = re.compile(r"[;\uff1b\uff0c\u3001\u060c\t]|(?<!\d),|,(?!\d{3}(?!\d)|\d\d?(?![\d,]))")


class SpeltNumber(float):
    """A number that Python would write otherwise. As a phrase, `19.90` stays as it was typed."""

    spelling: str

    def __str__(self) -> str:
        return self.spelling


def number_as_typed(spelling: str) -> float:
    """A decoder's hook for numbers with a fraction."""
    if repr(number := float(spelling)) == spelling:
        return number
    spelt = SpeltNumber(spelling)
    spelt.spelling = spelling
    return spelt


decode_json = msgspec.json.Decoder(float_hook=number_as_typed).decode


def as_json_data(value: Any) -> Any:
    """As JSON has it: keys are text, an alias is a copy, and a number has no spelling."""
    return msgspec.json.decode(msgspec.json.encode(value, enc_hook=float))


def printed_data(text: str) -> Any:
    """A list or an object, in JSON or as Python prints it. Anything else stays text."""
    if text[:1] + text[-1:] not in ("[]", "{}"):
        return text
    try:
        return decode_json(text)
    except (msgspec.DecodeError, RecursionError):
        pass
    # Python would read NumPy's ['a' 'b'] as ['ab'].
    if text[0] == "[" and "'" in text and (items := _plain_items(text)):
        return items
    try:
        value = ast.literal_eval(_INNER_ARRAY.sub(r"\1", text))
        return text if type(value) is set else as_json_data(value)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return text


def printed_list(text: str) -> list[Any] | None:
    """The list that JSON, Python, NumPy or a spreadsheet's formula wrote, if one did."""
    if array := _ARRAY.fullmatch(text):
        text = array[1]
    if isinstance(value := printed_data(text), list):
        return value
    if items := _plain_items(text) or _plain_items(text.translate(_CURLY_QUOTES)):
        return items
    if re.match(r"""\[\s*["'{\u201c\u2018]""", text) or re.search(r"\bdtype: \w+\Z", text):
        raise ValueError('this list is not valid JSON. Write it as ["a", "b"].')
    return None


def _plain_items(text: str) -> list[Any] | None:
    bracketed = text[:1] + text[-1:] in _BRACKETS
    inside = text[1:-1] if bracketed else text
    if not _ITEMS.fullmatch(inside):
        return None
    items = _ITEM.findall(inside)
    quoted = all(item[0] in "\"'" for item in items)
    # `(415)` and `"no"` are phrases.
    if not (text[0] == "[" or (quoted and (bracketed or len(items) > 1))):
        return None
    try:
        return [decode_json(i) if i[-1].isdigit() else ast.literal_eval(i) for i in items]
    except (ValueError, SyntaxError):
        return None


def phrases_in(text: str, *, in_cell: bool = False) -> list[Any]:
    """A phrase may hold a comma, so one that does is ambiguous. So is `|`, except in a cell."""
    if (items := printed_list(text.strip())) is not None:
        return items
    items = _split(text, r"[|\n]" if in_cell else r"\n")
    if len(items) > 1:
        return items if "|" in text else [item.rstrip(",;") or item for item in items]
    bare = text.strip()[1:-1] if _BARE_LIST.fullmatch(text.strip()) else text
    if len(parts := _split(bare, rf"{_COMMA.pattern}|\|")) > 1 or bare is not text:
        several, one = (json.dumps(each, ensure_ascii=False) for each in (parts[:3], items))
        raise ValueError(
            f"this may be a list or one phrase. Write it as {several[:80]}, or as {one[:80]}."
        )
    return items if in_cell or "\n" in text.strip() else [text]


def names_in(text: str) -> list[Any]:
    """Ids and the names of steps. Commas separate them where nothing else does."""
    if (items := printed_list(text := text.strip())) is not None:
        return items
    if len(items := _split(text, r"[|\n]")) > 1:
        return items
    return _split(text[1:-1] if text[:1] + text[-1:] in ("[]", "{}") else text, "[,;]")


def edges_in(text: str) -> list[Any]:
    """An edge holds `|` itself."""
    items = printed_list(text.strip())
    return _split(text, r"[;\n]") if items is None else items


def sentences_in(text: str, *, in_cell: bool = False) -> list[Any]:
    """Rubrics, which hold commas and may run over several lines."""
    items = printed_list(text.strip())
    return (_split(text, r"\|") if in_cell else [text]) if items is None else items


def passages_in(cell: str) -> list[Any]:
    """A cell's passages lie between `|`, unless those draw a Markdown table."""
    if isinstance(value := printed_data(cell), list):
        return value
    if cell.startswith(("[", "array(")) and (items := printed_list(cell)) is not None:
        return items
    if re.search(r"^[ \t]*\|.*\|[ \t]*$|--:? ?\| ?:?--", cell, re.MULTILINE):
        return [cell]
    return [passage.strip() for passage in cell.split("|") if passage.strip()]


def as_texts(items: list[Any]) -> list[Any]:
    """Each number as it was typed."""
    return [str(i) if isinstance(i, float) or type(i) is int else i for i in items]


def _split(text: str, separators: str) -> list[str]:
    items = [item.strip() for item in re.split(separators, text) if item.strip()]
    if len(items) > 1 and all(map(_BULLET.match, items)):
        return [_BULLET.sub("", item) for item in items]
    return items
