"""JSON, and single values, as other tools spell them: numbers, times, scores and verdicts."""

import math
import re
import zlib
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

import pydantic_core

from eval_assets.core.errors import BadInput
from eval_assets.core.grades import CaseStatus
from eval_assets.core.responses import Usage
from eval_assets.core.usage import UnreadableUsage, read_usage
from eval_assets.importers.result_file import LOCAL_CLOCK, UTC_CLOCK, Mark
from eval_assets.project.files import MAX_NESTING
from eval_assets.project.schema import to_moment

# Half of a surrogate pair, which JavaScript leaves when it cuts a text inside an emoji.
# The group is what stays: a whole pair, or an escaped backslash.
_ESCAPE = re.compile(rb"(\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w)|\\ud[89a-f]\w\w", re.IGNORECASE)


def parse_json(data: bytes, path: Path, line: int | None = None) -> Any:
    """JSON as tools write it, with `NaN` and broken surrogates."""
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


_ZONE = re.compile(r":\d\d(\.\d+)? ?(Z|UTC|GMT|[+-]\d\d(:?\d\d)?)$")
_BLANKS = {"", "nan", "none", "null", "n/a", "na", "<na>", "#n/a"}
_VERDICTS = {
    **dict.fromkeys(("pass", "passed", "correct"), True),
    **dict.fromkeys(("fail", "failed", "incorrect"), False),
}
_LABELS = {**_VERDICTS, "true": True, "yes": True, "false": False, "no": False}
_FAULT = re.compile(r"#[A-Z/0]+[!?]|Err:\d+|-?inf|error\b", re.IGNORECASE)
_RAGAS_RESULT = re.compile(r"MetricResult\(value=([^,)]*)")
_NO_USE = Usage()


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
    """A number of things, or unknown."""
    parsed = amount(value)
    return None if parsed is None else int(parsed)


def usage(
    block: object, *, cost_usd: float | None = None, latency_ms: float | None = None
) -> Usage:
    """A block of counts, with what the file gives beside it. Unreadable counts are unknown."""
    if block:
        with suppress(UnreadableUsage):
            return read_usage(block, cost_usd=cost_usd, latency_ms=latency_ms)
    if cost_usd is None and latency_ms is None:
        return _NO_USE
    return Usage(cost_usd=cost_usd, latency_ms=latency_ms)


def milliseconds(seconds: object) -> float | None:
    """A duration, or unknown."""
    parsed = amount(seconds)
    return None if parsed is None else parsed * 1000


def text(value: object) -> str | None:
    """Text, or none for nothing."""
    return None if value is None or value == "" else str(value)


def earliest(stamps: Iterable[object]) -> datetime | None:
    """When a run began. A time that cannot be read is an error: it could hide an old file."""
    moments = map(_moment, {str(stamp).strip() for stamp in stamps if stamp})
    # jest-junit dates a file that never started at the start of 1970.
    return min((moment for moment in moments if moment.year != 1970), default=None)


def clock(stamps: Iterable[object], host: str | None = None) -> str:
    """A time with no zone can be compared only with another from the same machine."""
    if all(_ZONE.search(str(stamp).strip()) for stamp in stamps if stamp):
        return UTC_CLOCK
    return f"{LOCAL_CLOCK} {zlib.crc32(host.encode()):08x}" if host else LOCAL_CLOCK


def _moment(stamp: str) -> datetime:
    if stamp[:1].isalpha():  # as in mail headers: Sat, 03 Dec 2022 23:10:07 GMT
        from email.utils import parsedate_to_datetime

        return to_moment(parsedate_to_datetime(stamp))
    return to_moment(re.sub(r" ?(UTC|GMT)$", "Z", stamp))


def verdict(success: object) -> CaseStatus | None:
    """The verdict that `true` or `false` gives."""
    if not isinstance(success, bool):
        return None
    return CaseStatus.PASSED if success else CaseStatus.FAILED


def joint_verdict(marks: Iterable[Mark]) -> CaseStatus | None:
    """The verdict of all the marks together, if each has one."""
    verdicts = {mark.verdict for mark in marks}
    if not verdicts or None in verdicts:
        return None
    worst_first = (CaseStatus.FAILED, CaseStatus.ERRORED, CaseStatus.PASSED)
    return next(status for status in worst_first if status in verdicts)


def is_blank(cell: object) -> bool:
    """Whether a cell holds nothing, however that is spelt."""
    return str(cell).strip().lower() in _BLANKS


def is_fault(cell: object) -> bool:
    """Whether a cell holds what is left of a score that went wrong, such as `#DIV/0!`."""
    return isinstance(cell, str) and _FAULT.match(cell.strip()) is not None


def is_verdict(cell: object) -> bool:
    """Whether a cell holds a word such as `pass`, which is good under any heading."""
    return isinstance(cell, str) and _unwrapped(cell).strip().lower() in _VERDICTS


def _unwrapped(cell: str) -> str:
    found = _RAGAS_RESULT.match(cell)
    return found[1] if found else cell


def label(cell: object) -> bool | None:
    """Whether a word such as `yes` or `FAIL` means success."""
    return _LABELS.get(str(cell).strip().lower())


def score(cell: object) -> float | None:
    """A score as a table holds it, even after a spreadsheet: 0.85, `0,85`, `85%` or `TRUE`."""
    parsed = number(cell)
    if parsed is not None or not isinstance(cell, str):
        return parsed
    cell = _unwrapped(cell)
    if (success := label(cell)) is not None:
        return float(success)
    spelt = cell.strip().replace(",", ".").replace("\N{MINUS SIGN}", "-")
    parsed = number(spelt.removesuffix("%"))
    return parsed / 100 if parsed is not None and spelt.endswith("%") else parsed


def scored(name: str, cell: object, *, lower_is_better: bool | None = None) -> Mark:
    """The mark for a cell of a score column."""
    value = score(cell)
    unreadable = value is None and not is_blank(cell)
    reason = f'"{str(cell)[:80]}" is not a score.' if unreadable else ""
    is_word = value in (0, 1) and is_verdict(cell)
    return Mark(name, value, None, reason, False if is_word else lower_is_better)


def contradicted(name: str, score: float | None, reason: str) -> Mark:
    """The mark for a pass that its own score denies. One of the two is wrong."""
    shown = "no number" if score is None else f"{score:.4g}"
    reason = f"the file calls this a pass, but its score is {shown}. {reason}".strip()
    return Mark(name, score, CaseStatus.ERRORED, reason)
