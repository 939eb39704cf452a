"""`within`: a number lies in a range, or near a value."""

import re
from typing import Any

from eval_assets.core.grades import meets
from eval_assets.core.outputs import as_number, plain
from eval_assets.gates.base import quoted
from eval_assets.golden.expect import limits_of

_UNIT = r"(?:[$€£¥%]|[A-Z]{3})?"
_AMOUNT = re.compile(rf"(-?){_UNIT} ?(-?\d[\d.,]*?) ?{_UNIT}\.?")
_GROUPED = re.compile(r"-?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?")
_DECIMAL_COMMA = re.compile(r"-?(?:\d+|\d{1,3}(?:\.\d{3})+),\d+")


def out_of_range(what: str, actual: Any, wanted: dict[str, Any]) -> str | None:
    """Why the value is not within what one item of `within` allows. Both ends are inside."""
    if (number := _number(actual)) is None:
        return f"{what} is {quoted(actual)}, not a number"
    low, high = limits_of(wanted)
    if not meets(number, low):
        return f"{what} is {number:.12g}, under {low:.12g}"
    return None if meets(high, number) else f"{what} is {number:.12g}, over {high:.12g}"


def _number(value: Any) -> float | None:
    """A number, or an amount alone such as "$1,080.00". In a sentence it could mean anything."""
    if not isinstance(value, str) or not (amount := _AMOUNT.fullmatch(plain(value).strip())):
        return as_number(value)
    digits = amount[1] + amount[2]
    if _GROUPED.fullmatch(digits):
        digits = digits.replace(",", "")
    elif _DECIMAL_COMMA.fullmatch(digits):
        digits = digits.replace(".", "").replace(",", ".")
    return as_number(digits)
