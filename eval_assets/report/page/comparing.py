"""A failing case's output, set against what was expected and against earlier outputs."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from eval_assets.core.cases import as_text
from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.grades import CaseStatus
from eval_assets.core.outputs import MISSING, WHOLE, answer_at, as_data, same
from eval_assets.core.patterns import bounded
from eval_assets.gates.phrases import Passage
from eval_assets.golden.expect import FIELD_PREFIX, PHRASE_FIELDS, one_or_many
from eval_assets.history.failures import Attempt, EarlierAttempt
from eval_assets.report.page.excerpts import (
    Highlight,
    Piece,
    difference,
    excerpt,
    find_by,
    find_forbidden,
    find_literal,
)

_ALIKE = 0.5  # texts that share less would be marked nearly all over, which shows nothing
_QUOTATION = re.compile(r'"([^"]{3,}?)(?:\.\.\.)?"')
_ROWS = 12


class Expectation(NamedTuple):
    """One thing that a case asks for."""

    name: str
    wanted: list[Piece]
    got: list[Piece]  # where it is about one part of the output


class ShownAttempt(NamedTuple):
    """An attempt, ready to show."""

    output: list[Piece]
    expectations: list[Expectation]
    unplaced: list[str]  # unsupported sentences that the output does not show word for word


def readable(value: Any) -> str:
    """Structured data with a line for each field. Any other text stays as it is."""
    if isinstance(value, str) and not value.startswith(("{", "[")):
        return value
    text = as_text(value)
    try:
        spread = msgspec.json.format(text, indent=2)
    except (msgspec.DecodeError, RecursionError):
        return text
    return text if len(text) < 60 else spread


def compare(attempt: Attempt, expected: dict[str, Any], output_field: str | None) -> ShownAttempt:
    """Mark in the output what its checks objected to."""
    output = readable(attempt.output or "")
    failed = attempt.status is CaseStatus.FAILED and attempt.output is not None
    marks, expectations = [], []
    for name, value in list(expected.items())[:_ROWS]:
        if name in PHRASE_FIELDS and failed:
            expectations.append(Expectation(name, _phrases(name, value, output), []))
            continue
        path, wanted = _path_and_value(name, value, output_field)
        got = _part(attempt.output, path) if failed and path else MISSING
        if got is MISSING or same(got, wanted):
            expectations.append(Expectation(name, excerpt(readable(value)), []))
            continue
        wanted_text, got_text = readable(_in_order_of(got, wanted)), readable(got)
        found = difference(wanted_text, got_text, ("wanted", "wrong"))
        if name == "expected_output" and found.similarity < _ALIKE:  # a judge reads it for sense
            expectations.append(Expectation(name, excerpt(wanted_text), []))
        elif got_text == output:
            marks += found.in_second
            expectations.append(Expectation(name, excerpt(wanted_text, found.in_first), []))
        else:
            label = name if path == WHOLE or name.endswith(path) else f"{name} ({path})"
            sides = excerpt(wanted_text, found.in_first), excerpt(got_text, found.in_second)
            expectations.append(Expectation(label, *sides))
    if failed:
        marks += _objections(attempt, expected, output, quoted=not marks)
    sentences = dict.fromkeys(text for check in attempt.checks for text in check.unsupported)
    places = {text: find_literal(output, text, "unsupported") for text in sentences}
    marks += [mark for found_at in places.values() for mark in found_at]
    unplaced = [text for text, found_at in places.items() if not found_at]
    return ShownAttempt(excerpt(output, marks), expectations, unplaced)


def against_now(earlier: EarlierAttempt, attempt: Attempt) -> list[Piece]:
    """An earlier output, with what is no longer there marked."""
    then = readable(earlier.output or "")
    now = readable(attempt.output or "")
    if 2 * min(len(then), len(now)) < _ALIKE * (len(then) + len(now)):
        return excerpt(then)
    found = difference(then, now, ("changed", ""))
    return excerpt(then, found.in_first if found.similarity >= _ALIKE else ())


def _phrases(name: str, phrases: list[str], output: str) -> list[Piece]:
    """One on each line, marked if the output lacks it or, for a forbidden one, holds it."""
    passage, marks, start = Passage(output), [], 0
    for phrase in phrases:
        if name == "must_not_contain":
            kind = "wrong" * passage.contains(phrase)
        else:
            kind = "wanted" * (not passage.says(phrase))
        marks.append(Highlight(start, start + len(phrase), kind))
        start += len(phrase) + 1
    met = name == "must_mention_any_of" and not all(mark.kind for mark in marks)
    return excerpt("\n".join(phrases), (mark for mark in marks if mark.kind and not met))


def _path_and_value(name: str, value: Any, output_field: str | None) -> tuple[str, Any]:
    """The part of the output that must equal a value. No path for any other expectation."""
    if name == "equals" and isinstance(value, dict) and value.keys() == {"field", "value"}:
        return str(value["field"]), value["value"]
    if name in ("equals", "expected_output"):
        return output_field or WHOLE, value
    return name.removeprefix(FIELD_PREFIX) if name.startswith(FIELD_PREFIX) else "", value


def _part(output: str | None, path: str) -> Any:
    try:
        return answer_at(as_data(output) if output and output[0] in "{[" else output, path)
    except CannotEvaluate:  # a reply that is not whole, which its check has already said
        return MISSING


def _in_order_of(got: Any, wanted: Any) -> Any:
    """The order of keys is no difference."""
    if isinstance(got, dict) and isinstance(wanted, dict):
        return {key: _in_order_of(got[key], wanted[key]) for key in got if key in wanted} | {
            key: value for key, value in wanted.items() if key not in got
        }
    if isinstance(got, list) and isinstance(wanted, list):
        return [*map(_in_order_of, got, wanted), *wanted[len(got) :]]
    return wanted


def _objections(
    attempt: Attempt, expected: dict[str, Any], output: str, *, quoted: bool
) -> Iterator[Highlight]:
    yield from find_forbidden(output, expected.get("must_not_contain") or [])
    for pattern in one_or_many(expected.get("not_matches")):
        text = pattern if isinstance(pattern, str) else pattern["pattern"]
        if any(f"matches /{text}/" in check.reason for check in attempt.checks):
            yield from find_by(output, bounded(text).is_in)
    # Other gates quote the offender. The phrases that a case asks for are none.
    asked = as_text(expected)
    for check in attempt.checks if quoted else ():
        quotations = _QUOTATION.findall(check.reason) if check.status is CaseStatus.FAILED else []
        for quotation in quotations[:_ROWS]:
            if quotation not in asked and quotation != output[: len(quotation)]:
                yield from find_literal(output, quotation, "wrong")
