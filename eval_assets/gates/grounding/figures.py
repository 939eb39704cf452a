"""Numbers, amounts, lengths of time and dates, compared by what they mean."""

import re
from collections.abc import Iterator
from decimal import Decimal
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
_QUANTITY = re.compile(
    rf"""(?P<currency>[$€£]|\b(?:usd|eur|gbp)\ ?)?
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
_MONTH_NAME = re.compile(rf"\b(?=[A-Z])(?ai:{_MONTH})\b")
_MAY_THE_VERB = re.compile(r"(?<![a-z] )May [a-zI]")
_YEAR = r"(?:19|20)\d\d"
_DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th)?"
_DATES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"\b(?P<year>{_YEAR})-(?P<month>0\d|1[0-2])(?:-(?P<day>[0-3]\d))?\b(?!/)",
        rf"\b(?:{_DAY} (?:of )?)?(?P<month>{_MONTH})\.?,? (?:of )?(?P<year>{_YEAR})\b",
        rf"\b(?P<month>{_MONTH})\.? {_DAY},? (?P<year>{_YEAR})\b",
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


def invented_figures(source: str, derived: str) -> Iterator[str]:
    """The figures of `derived` that `source` does not give, as they are written."""
    months = {_month_number(name) for name in _MONTH_NAME.findall(source.title())}
    source_dates, source = _dates(source)
    source_dates += _either_way(source)
    months.update(date.month for date in source_dates)
    dates, derived = _dates(_LIST_NUMBER.sub("", derived))
    for date in dates:
        if not any(date[1:] in (each[1:], (*each[1:3], None)) for each in source_dates):
            yield date.text
    for match in _MONTH_NAME.finditer(derived):
        if _month_number(match[0]) not in months and not _MAY_THE_VERB.match(
            derived, match.start()
        ):
            yield match[0]
    days = [_Quantity("", Decimal(date.day), None, None) for date in source_dates if date.day]
    known = list({*_quantities(source), *days})
    for quantity in dict.fromkeys(_quantities(derived)):
        # "One of the first" and "twice a year" count nothing.
        idiom = quantity.text.lower() in ("one", "zero", "a year")
        if not idiom and not _is_backed(quantity, known):
            yield quantity.text
    if periods := set(_periods(source).values()):
        yield from (text for text, period in _periods(derived).items() if period not in periods)


def _is_backed(quantity: _Quantity, known: list[_Quantity]) -> bool:
    """A team of 8 does not back 8 years, and 5 years of Python do not back 5 years of Go."""
    if quantity.unit:
        units = (quantity.unit, None) if quantity.unit in "$€£" else (quantity.unit,)
        known = [each for each in known if each.unit in units]
        if quantity.subject in SKILLS:
            known = [each for each in known if each.subject == quantity.subject] or known
    else:
        known = [each for each in known if each.unit not in ("month", "%")]
    return any(each.value == quantity.value for each in known)


def _quantities(text: str) -> Iterator[_Quantity]:
    for match in _QUANTITY.finditer(text):
        digits, spelt = (match["digits"] or "").replace(",", ""), (match["unit"] or "").lower()
        if digits.count(".") > 1:
            yield _Quantity(match[0], digits, None, None)
            continue
        words = re.split("[ -]", (match["words"] or "").lower())
        value = Decimal(digits or sum(_WORDS.get(word, 1) for word in words))
        value *= _SCALES.get((match["scale"] or "").lower(), 1)
        if not spelt and (span := _RANGE_END.match(text, match.end())):
            spelt = (span["unit"] or "").lower()  # "3 to 5 years" gives both their unit
        unit = _UNITS.get((match["currency"] or spelt).strip().lower())
        if unit == "year":  # in months, so that 24 months back 2 years
            value, unit = value * (120 if spelt == "decade" else 12), "month"
        yield _Quantity(match[0], value, unit, (match["subject"] or "").lower() or None)


def _dates(text: str) -> tuple[list[_Date], str]:
    """The dates that name a month, and the text with only their years left."""
    dates = []

    def note(match: re.Match[str]) -> str:
        number, day = _month_number(match["month"]), match.groupdict().get("day")
        dates.append(_Date(match[0], int(match["year"]), number, int(day) if day else None))
        return match["year"]

    for pattern in _DATES:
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
    return [name[:3] for name in MONTHS].index(month[:3].lower()) + 1


def _periods(text: str) -> dict[str, tuple[str, str]]:
    periods = {}
    for match in _PERIOD.finditer(text):
        start, end = filter(None, match.groups())
        periods[match[0]] = (start, end if end.isdigit() else "now")
    return periods
