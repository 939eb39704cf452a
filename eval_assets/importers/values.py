"""JSON, and single values, as other tools spell them: numbers, times, scores and verdicts."""

import math
import re
from collections.abc import Iterable
from datetime import datetime
from email.utils import parsedate_to_datetime
from pathlib import Path
from typing import Any

import pydantic_core

from eval_assets.core.errors import BadInput
from eval_assets.core.grades import CaseStatus
from eval_assets.importers.result_file import Mark
from eval_assets.project.files import MAX_NESTING
from eval_assets.project.schema import to_moment

# Half of a surrogate pair, which JavaScript leaves when it cuts a text inside an emoji.
# The group is what stays: a whole pair, or an escaped backslash.
_ESCAPE = re.compile(rb"(\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w)|\\ud[89a-f]\w\w", re.IGNORECASE)


def parse_json(data: bytes, path: Path, line: int | None = None) -> Any:
    try:
        return pydantic_core.from_json(data, allow_inf_nan=True, cache_strings="keys")
    except ValueError as error:
        mended = _ESCAPE.sub(lambda escape: escape[1] or rb"\ufffd", data)
        if mended != data:
            return parse_json(mended, path, line)
        if "recursion limit" in str(error):
            message = f"over the nesting limit of {MAX_NESTING} levels. Flatten it."
        elif "EOF while" in str(error):
            message = "the JSON is cut short. Wait until it is written, or export it again."
        else:
            message = f"not valid JSON ({error}). Export it again."
        raise BadInput(message, path, line) from None


def parse_json_lines(data: bytes, path: Path) -> list[Any] | None:
    """The values of a JSONL file, or `None` when the text is not one."""
    first, _, rest = data.partition(b"\n")
    if not (first.rstrip().endswith(b"}") and rest.lstrip().startswith(b"{") and first[:1] == b"{"):
        return None
    lines = enumerate(data.split(b"\n"), start=1)
    return [parse_json(line, path, number) for number, line in lines if line.strip()]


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
