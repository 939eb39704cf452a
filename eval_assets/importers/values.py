"""Single values as other tools spell them: numbers, times, scores and verdicts."""

import math
import re
from collections.abc import Iterable
from datetime import datetime
from email.utils import parsedate_to_datetime

from eval_assets.importers.result_file import Mark
from eval_assets.project.schema import to_moment
from eval_assets.records.outcomes import CaseStatus

_BLANKS = {"", "nan", "none", "null", "n/a", "na", "<na>", "#n/a"}
_LABELS = {
    **dict.fromkeys(("true", "yes", "pass", "passed", "correct"), True),
    **dict.fromkeys(("false", "no", "fail", "failed", "incorrect"), False),
}


def number(value: object) -> float | None:
    """A finite number, or text that spells one. Anything else is unknown."""
    if not isinstance(value, int | float | str):
        return None
    try:
        parsed = float(value)
    except (ValueError, OverflowError):
        return None
    return parsed if math.isfinite(parsed) else None


def amount(value: object) -> float | None:
    """A cost or a duration. A negative one would offset real use, so it is unknown."""
    parsed = number(value)
    return None if parsed is None or not 0 <= parsed < 1e15 else parsed


def count(value: object) -> int | None:
    parsed = amount(value)
    return None if parsed is None else int(parsed)


def total(values: Iterable[object]) -> int | None:
    """The sum of some counts, which one unknown count makes unknown."""
    counts = [count(value) for value in values]
    return sum(filter(None, counts)) if counts and None not in counts else None


def milliseconds(seconds: object) -> float | None:
    parsed = amount(seconds)
    return None if parsed is None else parsed * 1000


def text(value: object) -> str | None:
    return None if value is None or value == "" else str(value)


def earliest(stamps: Iterable[object]) -> datetime | None:
    """When a run began. A time that cannot be read is an error: it could hide an old file."""
    return min(map(_moment, {str(stamp).strip() for stamp in stamps if stamp}), default=None)


def _moment(stamp: str) -> datetime:
    if stamp[:1].isalpha():  # as in mail headers: Sat, 03 Dec 2022 23:10:07 GMT
        return to_moment(parsedate_to_datetime(stamp))
    return to_moment(re.sub(r" ?(UTC|GMT)$", "Z", stamp))


def verdict(success: object) -> CaseStatus | None:
    if not isinstance(success, bool):
        return None
    return CaseStatus.PASSED if success else CaseStatus.FAILED


def joint_verdict(marks: Iterable[Mark]) -> CaseStatus | None:
    """The verdict of all the marks together, if each has one."""
    verdicts = {mark.verdict for mark in marks}
    return verdict(verdicts == {CaseStatus.PASSED}) if verdicts and None not in verdicts else None


def is_blank(cell: object) -> bool:
    return str(cell).strip().lower() in _BLANKS


def label(cell: object) -> bool | None:
    """Whether a word such as `yes` or `FAIL` means success."""
    return _LABELS.get(str(cell).strip().lower())


def score(cell: object) -> float | None:
    """A score as a table holds it, even after a spreadsheet: 0.85, `0,85`, `85%` or `TRUE`."""
    parsed = number(cell)
    if parsed is not None or not isinstance(cell, str):
        return parsed
    if (success := label(cell)) is not None:
        return float(success)
    spelt = cell.strip().replace(",", ".").replace("\N{MINUS SIGN}", "-")
    parsed = number(spelt.removesuffix("%"))
    return parsed / 100 if parsed is not None and spelt.endswith("%") else parsed


def scored(name: str, cell: object, *, lower_is_better: bool = False) -> Mark:
    """The mark for a cell of a score column."""
    value = score(cell)
    unreadable = value is None and not is_blank(cell)
    reason = f'"{str(cell)[:80]}" is not a score.' if unreadable else ""
    return Mark(name, value, None, reason, lower_is_better)
