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
_MONTH = "|".join(f"{name[:3]}(?:{name[3:]})?" for name in MONTHS) + "|sept"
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
_LIST_NUMBER = re.compile(r"^\s*\d{1,2}[.)] ", re.MULTILINE)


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
    source_dates, source = _dates(source)
    dates, derived = _dates(_LIST_NUMBER.sub("", derived))
    for date in dates:
        if not any(date[1:] in (each[1:], (*each[1:3], None)) for each in source_dates):
            yield date.text
    known = list(_quantities(source))
    for quantity in _quantities(derived):
        # "One of the first" and "twice a year" count nothing.
        idiom = quantity.text.lower() in ("one", "zero", "a year")
        if not idiom and not _is_backed(quantity, known):
            yield quantity.text
    if periods := set(_periods(source).values()):
        yield from (text for text, period in _periods(derived).items() if period not in periods)


def _is_backed(quantity: _Quantity, known: list[_Quantity]) -> bool:
    """A team of 8 does not back 8 years, and 5 years of Python do not back 5 years of Go."""
    if quantity.unit:
        known = [each for each in known if each.unit == quantity.unit]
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
        unit = _UNITS.get((match["currency"] or spelt).strip().lower())
        if unit == "year":  # in months, so that 24 months back 2 years
            value, unit = value * (120 if spelt == "decade" else 12), "month"
        yield _Quantity(match[0], value, unit, (match["subject"] or "").lower() or None)


def _dates(text: str) -> tuple[list[_Date], str]:
    """The dates that name a month, and the text with only their years left."""
    dates = []

    def note(match: re.Match[str]) -> str:
        month, day = match["month"].lower(), match.groupdict().get("day")
        number = int(month) if month.isdigit() else [m[:3] for m in MONTHS].index(month[:3]) + 1
        dates.append(_Date(match[0], int(match["year"]), number, int(day) if day else None))
        return match["year"]

    for pattern in _DATES:
        text = pattern.sub(note, text)
    return dates, text


def _periods(text: str) -> dict[str, tuple[str, str]]:
    periods = {}
    for match in _PERIOD.finditer(text):
        start, end = filter(None, match.groups())
        periods[match[0]] = (start, end if end.isdigit() else "now")
    return periods
