"""Whether a text says a phrase, as a reader would see it: in whole words, whatever the markup."""

import html
import re
import unicodedata
from functools import lru_cache

from eval_assets.core.outputs import fold

_LINK = re.compile(r"!?\[([^\[\]]*)\]\(([^()\s]*)[^()\n]*\)")
_TAG = re.compile(r"</?(?:b|i|u|em|strong|code|mark)>|^ {0,3}(?:> ?)+", re.I | re.M)
_ESCAPED = re.compile(r"\\([!-/:-@\[-`{-~])")
_EMPHASIS = [
    re.compile(r"(?!(?<=\d)\*\d)(\*{1,3})(?=[^\s*])([^*]+)(?<=\S)\1"),  # 2*3*4 is a product
    re.compile(r"(?<!\w)(_{1,3})(?=[^\s_])((?:[^_]|_(?=[^\W_])){1,300}+)(?<=\S)\1(?!\w)"),
    re.compile(r"(~~|`{1,2})(?<!```)([^`~]+)\1"),
]
_STRAY_STARS = re.compile(r"\*(?<=[^\W_]\*)\**+(?![^\W_])|\*(?<![\w*]\*)\**+(?=[^\W_])")
_ENTITY = re.compile(r"&#?\w{1,10};")
# Capitals lose the Greek accent and the difference between the two Turkish i's.
_CASELESS = str.maketrans("άέήίόύώ\u0131", "αεηιουωi")  # noqa: RUF001

# Chinese, Japanese, Thai and their neighbours leave no spaces between words. Korean, Arabic and
# Hebrew write particles onto them.
_NO_WORD_EDGES = re.compile(
    "[\u0590-\u06ff\u0e00-\u109f\u1100-\u11ff\u1780-\u17ff\u2e80-\ud7ff\uf900-\ufaff"
    "\U00020000-\U0003ffff]"
)
_HAN_NUMERALS = "零一二三四五六七八九十百千万萬亿億"
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_GROUPED = re.compile(r"\d{1,3}(?:,\d{2,3})*,\d{3}(?:\.\d+)?")
# Spaces group digits only in an amount of money: "step 1 500 g" holds two numbers.
_SPACED = re.compile(
    r"(?<![\w.,])\d{1,3}(?:'\d{3})+(?!\d)|(?<=[$€£])\d{1,3}(?: \d{3})+(?!\d)|(?<![\w.,])\d{1,3}"
    r"(?: \d{3})+(?=(?:[.,]\d+)? ?(?:[$€£₽](?!\d)|(?:eur|euros?|usd|chf|kr|zł|kč|руб)\b))"  # noqa: RUF001
)
_SCALE = re.compile(r"(?:k|m|mm|mn|b|bn| ?(?:thousand|[mb]illion|trillion))\b|[万萬亿億]|[a-z]+\d")
_MINUS = re.compile(r"(?:^|[ (])-[$€£]?\Z|[$€£]-\Z")
_CURRENCY_CODE = re.compile(r"\b(?:usd|eur|gbp|chf|rs)\Z")
_PREFIX = re.compile(r"\b(?:non|un|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)-\Z")
_LETTERS = re.compile(r"([^\W\d_]+)")
_SHORT_SYLLABLE = re.compile(r"(?:qu|[^aeiou])*[aeiou][^aeiouwxy]")
_CYRILLIC_ENDING = "(?:[аеиуыюя]|[ое][мвй]|[ая](?:х|ми?))"  # noqa: RUF001
_LONGEST_NUMBER = 64


class Passage:
    """A text, made ready once for all the phrases that are looked for in it."""

    __slots__ = ("as_read", "as_written")

    def __init__(self, text: str) -> None:
        self.as_written = self.as_read = caseless(text)
        if _may_be_markdown(text):
            self.as_read = caseless(_STRAY_STARS.sub("", _without_markdown(text)))

    def says(self, phrase: str, *, inflected: bool = True) -> bool:
        """In whole words and numbers. "refunded" says "refund"; "114 days" is not "14 days"."""
        text = self.as_read
        for usual in _usual_places(phrase):
            place = text.find(usual)
            # A space may group digits.
            if place >= 0 and (usual[1].isalpha() or not text[place - 1].isdecimal()):
                return True
        written, read, _ = _spellings(phrase)
        if _stands_in(text, read, inflected):
            return True
        # A phrase such as `__init__` or `**` means its marks.
        return _may_be_markdown(written) and _stands_in(self.as_written, written, inflected)

    def contains(self, phrase: str) -> bool:
        """Also inside longer words, which is how a forbidden phrase is looked for."""
        written, read, stem = _spellings(phrase)
        if written in self.as_written:
            return True
        if written != written.strip():  # " free " is not meant to catch "freedom"
            return self.says(phrase, inflected=False)
        text = self.as_read
        return stem in text and (read in text or bool(_inflections(read, "|ly").search(text)))


def caseless(text: str) -> str:
    """Text in which letter case does not count, in any script."""
    text = fold(text)
    return text if text.isascii() else text.translate(_CASELESS).replace("i\u0307", "i")


@lru_cache(maxsize=1 << 14)
def _spellings(phrase: str) -> tuple[str, str, str]:
    """As it is written, as it reads, and a part of it that every inflection keeps."""
    written, read = caseless(phrase), caseless(_without_markdown(phrase)).strip()
    if not read or re.fullmatch(r"__\w+__", written):
        read = written
    return written, read, max(read.split(" "), key=len)[:-1]


@lru_cache(maxsize=1 << 14)
def _usual_places(phrase: str) -> tuple[str, ...]:
    """Most phrases that are said at all stand like this, which is quick to look for."""
    read = _spellings(phrase)[1]
    return (f" {read} ", f" {read}.") if read[-1:].isalpha() else ()


def _may_be_markdown(text: str) -> bool:
    emphasis = "*" in text or "_" in text or "`" in text or "~" in text
    return emphasis or "\\" in text or "]" in text or ">" in text or "&" in text


def _without_markdown(text: str) -> str:
    addresses = [link[2] for link in _LINK.finditer(text)]
    text = _TAG.sub("", _LINK.sub(r"\1", text))
    for _ in range(2):  # one emphasis may lie inside another
        for emphasis in _EMPHASIS:
            text = emphasis.sub(r"\2", text)
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), _ESCAPED.sub(r"\1", text))
    return "\n".join([text, *addresses])


def _stands_in(text: str, phrase: str, inflected: bool) -> bool:
    start = text.find(phrase) if phrase else -1  # it may be all invisible characters
    while start >= 0:
        if _is_whole(text, start, start + len(phrase)):
            return True
        start = text.find(phrase, start + 1)
    if not (phrase and inflected) or max(phrase.split(" "), key=len)[:-1] not in text:
        return False
    return any(_is_whole(text, *found.span()) for found in _inflections(phrase).finditer(text))


@lru_cache(maxsize=1 << 12)
def _inflections(phrase: str, more_endings: str = "") -> re.Pattern[str]:
    parts = _LETTERS.split(phrase)  # words stand at the odd places
    spelt = (
        _word_forms(part, more_endings) if place % 2 else re.escape(part)
        for place, part in enumerate(parts)
    )
    return re.compile("".join(spelt))


def _word_forms(word: str, more_endings: str) -> str:
    """By the rules of spelling, so that "not" does not become "noted", nor "car" "card"."""
    stem, last = word[:-1], word[-1]
    if len(word) < 3:
        return word if last in "aeious" or len(word) == 1 else f"{word}s?"
    if "\u0400" <= last <= "\u04ff":
        return f"{word}{_CYRILLIC_ENDING}?"
    if last == "y" and stem[-1] not in "aeiou":
        return f"{stem}(?:ie[sd]|y(?:ing{more_endings})?)"
    if last == "e":
        past = "" if len(word) == 3 and stem[-1] == "e" else "|d" if len(word) == 3 else "|d|n"
        return f"{stem}(?:e(?:ing|s{past}{more_endings})?|ing)"
    plural = "es" if word.endswith(("s", "x", "z", "ch", "sh")) else "e?s" if last == "o" else "s"
    doubled = last if _SHORT_SYLLABLE.fullmatch(word) else f"{last}?"
    return f"{word}(?:{doubled}(?:ed|ing)|{plural}{more_endings})?"


def _is_whole(text: str, start: int, end: int) -> bool:
    if _splits_an_amount(text, start) or _splits_an_amount(text, end):
        return False
    return _starts_whole(text, start) and _ends_whole(text, start, end)


def _splits_an_amount(text: str, place: int) -> bool:
    """Whether the place lies inside a number such as `1 500 €` or `1'500`."""
    before, after = text[max(0, place - 2) : place], text[place : place + 2]
    if not (before.strip(" '")[-1:].isdecimal() and after.strip(" '")[:1].isdecimal()):
        return False
    nearby = _SPACED.finditer(text, max(0, place - _LONGEST_NUMBER), place + _LONGEST_NUMBER)
    return any(amount.start() < place < amount.end() for amount in nearby)


def _starts_whole(text: str, start: int) -> bool:
    if not start:
        return True
    first, before = text[start], text[max(0, start - 12) : start]
    if (first.isdecimal() or first in "$€£") and _MINUS.search(before):
        return False
    if first.isdecimal():
        if before[-1] == "." and not before[-2:-1].isalnum() and before[-2:-1] != ".":
            return False  # .5
        glued = _in_a_word(before[-1]) and not _CURRENCY_CODE.search(before)
        return not glued and _number_around(text, start)[0] == start
    if first in _HAN_NUMERALS:
        return before[-1] not in _HAN_NUMERALS
    glued = _in_a_word(before[-1]) and not before[-1].isdecimal()  # "kg" stands in "5kg"
    return not (_in_a_word(first) and (glued or _PREFIX.search(before)))


def _ends_whole(text: str, start: int, end: int) -> bool:
    last, after = text[end - 1], text[end : end + 1]
    if not after:
        return True
    if last.isdecimal():
        first, beyond = _number_around(text, end - 1)
        number, rest = text[first:end], text[end:beyond]
        # $50.00 is $50 and 0.30 is 0.3, but version 3.10 is not 3.1.
        zeros = "0+" if number.startswith("0.") else "" if "." in number else "[.,]00?"
        return (not rest or bool(re.fullmatch(zeros, rest))) and not _SCALE.match(text, beyond)
    if last in _HAN_NUMERALS:
        return after not in _HAN_NUMERALS
    if after.isdecimal() and _CURRENCY_CODE.search(text[start:end]):
        return True
    return not (_in_a_word(last) and (_in_a_word(after) or text[end : end + 2] == "'t"))


def _number_around(text: str, place: int) -> tuple[int, int]:
    """The span of the number that has a digit at this place. `1,2,3` is three numbers."""
    nearby = _NUMBER.finditer(text, max(0, place - _LONGEST_NUMBER), place + _LONGEST_NUMBER)
    number = next(each for each in nearby if each.end() > place)
    start, end = number.span()
    if number[0].count(",") < 2 or _GROUPED.fullmatch(number[0]):
        return start, end
    comma = text.find(",", place, end)
    return max(start, text.rfind(",", start, place) + 1), end if comma < 0 else comma


def _in_a_word(character: str) -> bool:
    if character.isascii():
        return character.isalnum() or character == "_"
    return unicodedata.category(character)[0] in "LMN" and not _NO_WORD_EDGES.match(character)
