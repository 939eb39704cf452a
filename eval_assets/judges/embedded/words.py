"""The words and numbers of an English text, in a form that can be compared."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

import snowballstemmer  # type: ignore[import-untyped]

FUNCTION_WORDS = frozenset(
    """a about above after again all also am an and another any are as at be because been before
    being below between both but by can could did do does doing down during each either else even
    for from further had has have having he her here hers him his how i if in into is it its itself
    just may me might more most much must my of off on once only onto or other our out over own
    per s same shall she should since so some such than that the their them themselves then there
    these they this those through to too under until up upon us very via was we were what when
    where whether which while who whom whose why will with within would yet you your yourself ll re
    ve d m t""".split()  # noqa: SIM905
)
NEGATIONS = frozenset("no not never none nor neither non without cannot nothing nobody".split())  # noqa: SIM905
_CONNECTIVES = frozenset(
    """additionally however therefore overall furthermore moreover finally including include
    includes included following example instance like well various several etc generally typically
    usually specifically according based mention mentions mentioned passage passages provide
    provides provided use using used make sure need help helps yes""".split()  # noqa: SIM905
)
_EMPTY = FUNCTION_WORDS | NEGATIONS | _CONNECTIVES
_NUMBER_WORDS = {
    word: str(value)
    for value, word in [
        *enumerate(
            """zero one two three four five six seven eight nine ten eleven twelve thirteen
            fourteen fifteen sixteen seventeen eighteen nineteen""".split()  # noqa: SIM905
        ),
        *zip(
            range(20, 100, 10),
            ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"),
            strict=True,
        ),
    ]
}
_SCALES = {"k": 3, "thousand": 3, "m": 6, "million": 6, "b": 9, "bn": 9, "billion": 9}
_NUMBER = re.compile(
    r"(\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?)(?:((?:k|m|bn?)| (?:thousand|[mb]illion))\b)?"
)
_COMPOUND = re.compile(r"\b([a-z]+ty)[- ](one|two|three|four|five|six|seven|eight|nine)\b")
_TIME = re.compile(r"(?<![\d:])([01]?\d|2[0-3]):([0-5]\d|0)(?![\d:])(?: ?([ap])\.?m\b)?", re.I)
_CURRENCIES = {"€": "euros", "£": "pounds"}
_MONEY = re.compile(r"([€£]) ?(\d(?:[\d,.]*\d)?(?:(?:[km]|bn?| [mb]illion)\b)?)", re.IGNORECASE)
_POINTER = re.compile(r"\b(?:passage|step|option|method)s? \d\d?\b(?:(?:,| and| &|-) ?\d\d?\b)*")
_WORD = re.compile(r"[^\W\d_]+|\d+(?:\.\d+)?")


def tokens(text: str) -> list[str]:
    """Every word in lower case, with one spelling for each number, time and negation."""
    text = unicodedata.normalize("NFKD", text.casefold())
    text = _POINTER.sub("", re.sub(r"[\u0300-\u036f]", "", text))
    text = re.sub(r"\b(?:can't|cannot)", "can not", text).replace("won't", "will not")
    text = plain_figures(text.replace("n't", " not")).replace("%", " percent ")
    text = _NUMBER.sub(_one_spelling, _COMPOUND.sub(_compound, text))
    return [_NUMBER_WORDS.get(word, word) for word in _WORD.findall(text)]


def content_words(text: str) -> list[str]:
    return [word for word in tokens(text) if word not in _EMPTY]


def terms(text: str) -> list[str]:
    """The stems of the words that carry content, numbers included."""
    return [stem(word) for word in content_words(text)]


def numbers(text: str) -> set[str]:
    # "One" and "two" mostly count things that the context lists without counting them.
    figures = re.sub(r"(?<!-)\b(?:one|two)\b", "", text, flags=re.IGNORECASE)
    return {word for word in tokens(figures) if word[0].isdigit()}


def negates(text: str) -> bool:
    return not NEGATIONS.isdisjoint(tokens(text))


def plain_figures(text: str) -> str:
    """Write 17:30 as 5:30 pm, 9:00 as 9, and €5 as 5 euros."""

    def rewrite(time: re.Match[str]) -> str:
        hour, minutes = int(time[1]), int(time[2])
        half = " pm" if hour > 12 else f" {time[3].lower()}m" if time[3] else ""
        return f"{(hour - 1) % 12 + 1}{f':{minutes:02}' if minutes else ''}{half}"

    text = _MONEY.sub(lambda money: f"{money[2]} {_CURRENCIES[money[1]]}", text)
    return _TIME.sub(rewrite, text)


@lru_cache(maxsize=65_536)
def stem(word: str) -> str:
    # A stemmer holds state, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(word))


def _compound(match: re.Match[str]) -> str:
    if match[1] not in _NUMBER_WORDS:
        return match[0]
    return str(int(_NUMBER_WORDS[match[1]]) + int(_NUMBER_WORDS[match[2]]))


def _one_spelling(match: re.Match[str]) -> str:
    value = Decimal(f"{match[1].replace(',', '')}e{_SCALES.get((match[2] or '').strip(), 0)}")
    digits = f"{value:f}"
    return f" {digits.rstrip('0').rstrip('.') if '.' in digits else digits} "
