"""Numbers, amounts, lengths of time and dates, compared by what they mean."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from eval_assets.gates.grounding.vocabulary import MONTHS, SKILLS

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: value for value, word in enumerate(_SMALL.split())} | {
    word: 10 * value for value, word in enumerate(_TENS.split(), 2)
}
_SCALES = {"hundred": 100, "dozen": 12, "k": 10**3, "thousand": 10**3} | {
    **dict.fromkeys(("m", "mm", "mn", "million"), 10**6),
    **dict.fromkeys(("b", "bn", "billion"), 10**9),
}
_UNITS = {
    **dict.fromkeys(("year", "yr", "decade"), "year"),
    **dict.fromkeys(("month", "mo"), "month"),
    **dict.fromkeys(("%", "percent", "per cent"), "%"),
    **dict.fromkeys(("$", "dollar", "usd"), "$"),
    **dict.fromkeys(("€", "euro", "eur"), "€"),
    **dict.fromkeys(("£", "gbp"), "£"),
    "week": "week",
    "day": "day",
    "hour": "hour",
}
# How a quantity can start. Looking for that first spares most words the whole pattern.
_OPENINGS = "|".join(sorted({r"an?\ ", "usd", "eur", "gbp", *(word[:3] for word in _WORDS)}))
_BACKING_UNITS: dict[str | None, tuple[str | None, ...]] = {
    None: (None, *{*_UNITS.values()} - {"month", "%"}),
    **{currency: (currency, None) for currency in "$€£"},
}
_QUANTITY = re.compile(
    rf"""(?:(?=[$€£])|(?<![^\W_])(?=\d|{_OPENINGS}))
    (?P<currency>[$€£]|\b(?:usd|eur|gbp)\ ?)?
    (?:(?P<digits>(?<![^\W_])(?:\d{{1,3}}(?:,\d{{3}})+(?:\.\d+)?|\d+(?:\.\d+)*))
      |\b(?P<words>(?:{_TENS.replace(" ", "|")})(?:[ -](?:{"|".join(_SMALL.split()[1:10])}))?
        |{_SMALL.replace(" ", "|")}
        |an?(?=\ (?:decade|dozen|hundred|thousand|million|billion|year)\b))\b)
    (?:\ ?(?P<scale>{"|".join(_SCALES)})\b)?
    (?:\+|[ -]plus)?
    (?:[ -]?(?P<unit>%|(?:{"|".join(unit for unit in _UNITS if unit[0].isalpha())})(?=s?\b))s?)?
    (?=(?:'?\ (?:of|in|with)\ (?:experience\ (?:in|with)\ )?(?P<subject>[\w+\#]+))?)""",
    re.VERBOSE | re.IGNORECASE,
)
_RANGE_END = re.compile(rf"\ ?(?:-|to|or)\ ?{_QUANTITY.pattern}", _QUANTITY.flags)
_MONTH = "|".join(f"{name[:3]}(?:{name[3:]})?" for name in MONTHS) + "|sept"
_MONTH_OPENINGS = [name[:3] for name in MONTHS]
_MONTH_NAME = re.compile(rf"(?=[ADFJMNOS])\b(?ai:{_MONTH})\b")
_MAY_THE_VERB = re.compile(r"(?<![a-z] )May [a-zI]")
_YEAR = r"(?:19|20)\d\d"
_DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th)?"
_DATES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"\b(?P<year>{_YEAR})-(?P<month>0\d|1[0-2])(?:-(?P<day>[0-3]\d))?\b(?!/)",
        rf"\b(?=[\dadfjmnos])(?:{_DAY} (?:of )?)?"
        rf"(?P<month>{_MONTH})\.?,? (?:of )?(?P<year>{_YEAR})\b",
        rf"\b(?=[adfjmnos])(?P<month>{_MONTH})\.? {_DAY},? (?P<year>{_YEAR})\b",
        rf"(?<![\d/.])(?P<month>0?[1-9]|1[0-2])[/.](?P<year>{_YEAR})\b",
    )
]
_PERIOD = re.compile(
    rf"\b({_YEAR}) ?(?:-+|\u2014|to|until|through) ?({_YEAR}|present|now|today|current|date)\b"
    rf"|\bbetween ({_YEAR}) and ({_YEAR})\b",
    re.IGNORECASE,
)
_LIST_NUMBER = re.compile(r"^[ \t]*\d{1,2}[.)] ", re.MULTILINE)


class _Quantity(NamedTuple):
    text: str
    value: Decimal | str  # a version, such as 3.11.2, stays text
    unit: str | None
    subject: str | None  # "python" in "5 years of Python"


class _Date(NamedTuple):
    text: str
    year: int
    month: int
    day: int | None


class SourceFigures:
    """The figures that a source gives."""

    def __init__(self, source: str) -> None:
        self._months = {_month_number(name) for name in _MONTH_NAME.findall(source.title())}
        dates, source = _dates(source)
        dates += _either_way(source)
        self._months.update(date.month for date in dates)
        self._dates = {date[1:] for date in dates} | {(*date[1:3], None) for date in dates}
        self._periods = set(_periods(source).values())
        days = [_Quantity("", Decimal(date.day), None, None) for date in dates if date.day]
        # The values given in each unit, and those of them that are about each subject.
        self._values: dict[tuple[str | None, str | None], set[Decimal | str]] = {}
        for _, value, unit, subject in [*_quantities(source), *days]:
            for about in {None, subject if subject in SKILLS else None}:
                self._values.setdefault((unit, about), set()).add(value)

    def invented_in(self, derived: str) -> Iterator[str]:
        """The figures of `derived` that the source does not give, as they are written."""
        dates, derived = _dates(_LIST_NUMBER.sub("", derived))
        yield from (date.text for date in dates if date[1:] not in self._dates)
        for match in _MONTH_NAME.finditer(derived):
            is_verb = _MAY_THE_VERB.match(derived, match.start())
            if _month_number(match[0]) not in self._months and not is_verb:
                yield match[0]
        for quantity in dict.fromkeys(_quantities(derived)):
            # "One of the first" and "twice a year" count nothing.
            idiom = quantity.text.lower() in ("one", "zero", "a year")
            if not idiom and not self._backs(quantity):
                yield quantity.text
        if self._periods:
            yield from (
                text for text, ends in _periods(derived).items() if ends not in self._periods
            )

    def _backs(self, quantity: _Quantity) -> bool:
        """A team of 8 does not back 8 years, and 5 years of Python do not back 5 years of Go."""
        _, value, unit, subject = quantity
        units = _BACKING_UNITS.get(unit, (unit,))
        if not (unit and any((each, subject) in self._values for each in units)):
            subject = None
        return any(value in self._values.get((each, subject), ()) for each in units)


def _quantities(text: str) -> Iterator[_Quantity]:
    for match in _QUANTITY.finditer(text):
        unit = match["unit"]
        if not unit and (span := _RANGE_END.match(text, match.end())):
            unit = span["unit"]  # "3 to 5 years" gives both their unit
        parts = match.group(0, "currency", "digits", "words", "scale", "subject")
        yield _quantity(unit, *parts)


@lru_cache(maxsize=1 << 14)
def _quantity(spelt: str | None, text: str, *parts: str | None) -> _Quantity:
    spelt, currency, digits, words, scale, subject = ((p or "").lower() for p in (spelt, *parts))
    digits = digits.replace(",", "")
    if digits.count(".") > 1:
        return _Quantity(text, digits, None, None)
    value = Decimal(digits or sum(_WORDS.get(word, 1) for word in re.split("[ -]", words)))
    value *= _SCALES.get(scale, 1)
    unit = _UNITS.get((currency or spelt).strip())
    if unit == "year":  # in months, so that 24 months back 2 years
        value, unit = value * (120 if spelt == "decade" else 12), "month"
    return _Quantity(text, value, unit, subject or None)


def _dates(text: str) -> tuple[list[_Date], str]:
    """The dates that name a month, and the text with only their years left."""
    dates = []

    def note(match: re.Match[str]) -> str:
        number, day = _month_number(match["month"]), match.groupdict().get("day")
        dates.append(_Date(match[0], int(match["year"]), number, int(day) if day else None))
        return match["year"]

    names_a_month = any(map(text.lower().__contains__, _MONTH_OPENINGS))
    for pattern in _DATES if names_a_month else (_DATES[0], _DATES[-1]):
        text = pattern.sub(note, text)
    return dates, text


def _either_way(text: str) -> Iterator[_Date]:
    """03/04/2019 backs both March and April."""
    for first, second, year in re.findall(rf"\b(\d\d?)[/.](\d\d?)[/.]({_YEAR})\b", text):
        yield _Date("", int(year), int(first), int(second))
        yield _Date("", int(year), int(second), int(first))


def _month_number(month: str) -> int:
    if month.isdigit():
        return int(month)
    return _MONTH_OPENINGS.index(month[:3].lower()) + 1


def _periods(text: str) -> dict[str, tuple[str, str]]:
    periods = {}
    for match in _PERIOD.finditer(text):
        start, end = filter(None, match.groups())
        periods[match[0]] = (start, end if end.isdigit() else "now")
    return periods
