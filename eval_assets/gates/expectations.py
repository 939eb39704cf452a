"""`expectations`: every field of the case's `expect` holds."""

from collections.abc import Callable
from itertools import filterfalse
from typing import Any

from eval_assets.core.cases import Case
from eval_assets.core.grades import GateResult, meets
from eval_assets.core.outputs import (
    MISSING,
    NO_FIELD,
    WrongShape,
    answer_at,
    as_data,
    as_number,
    field_of,
    find,
    is_blank,
    list_in,
    same,
    text_of,
)
from eval_assets.core.patterns import bounded
from eval_assets.core.responses import Response
from eval_assets.gates import citations
from eval_assets.gates.base import PASS, CaseGate, quoted
from eval_assets.gates.phrases import Passage, caseless
from eval_assets.golden.expect import FIELD_PREFIX, PHRASE_FIELDS
from eval_assets.project.schema import OneOrMany, Text


class Expectations(CaseGate):
    """The score is the share of the `expect` fields that hold."""

    needs = '"expect"'
    reads = ("expect",)

    fields: OneOrMany[OneOrMany[Text]] = []  # joined for phrase checks; a list gives fallbacks

    def applies_to(self, case: Case) -> bool:
        for name, wanted in (case.expect or {}).items():
            if name not in ("pass", "min_signal_hits") and (wanted or name not in PHRASE_FIELDS):
                return True
        return False

    def grade(self, case: Case, response: Response) -> GateResult:
        expect = case.expect or {}
        text = None
        problems = []
        for name, wanted in expect.items():
            if phrase_check := _PHRASE_CHECKS.get(name):
                if text is None:
                    text = Passage(self._text(response))
                problem = phrase_check(text, wanted, expect)
            else:
                problem = self._value_problem(name, wanted, response)
            if problem:
                problems.append(problem)
        if not problems:
            return PASS
        asked = sum(
            name not in ("pass", "min_signal_hits") and (bool(wanted) or name not in PHRASE_FIELDS)
            for name, wanted in expect.items()
        )
        return GateResult(1 - len(problems) / asked, "; ".join(problems))

    def _text(self, response: Response) -> str:
        if not self.fields:
            output = self.output_of(response)
            if isinstance(output, str) and "\\" in output and output.lstrip()[0] in "{[":
                return f"{output}\n{text_of(as_data(output))}"  # JSON escapes would hide a phrase
            return text_of(output)
        found = [[answer_at(response.output, path) for path in paths] for paths in self.fields]
        for paths, values in zip(self.fields, found, strict=True):
            if all(value is MISSING for value in values):
                raise WrongShape(f"{NO_FIELD} {' or '.join(map(quoted, paths))}")
        chosen = (next((v for v in values if not is_blank(v)), "") for values in found)
        return "\n".join(map(text_of, chosen))

    def _value_problem(self, name: str, wanted: Any, response: Response) -> str | None:
        try:
            match name:
                case "pass" | "min_signal_hits":
                    return None
                case "equals":
                    if isinstance(wanted, dict) and wanted.keys() == {"field", "value"}:
                        return self._differs(wanted["field"], wanted["value"], response)
                    return _differs("the output", self.output_of(response), wanted)
                case "matches":
                    return self._mismatch(wanted, response)
                case "min_confidence":
                    return _too_low(self._field("confidence", response), wanted)
                case "allowed_entity_nodes":
                    return citations.stray_nodes(as_data(answer_at(response.output)), wanted)
                case "allowed_edges":
                    return citations.stray_edges(as_data(answer_at(response.output)), wanted)
                case "expected_recommendation_count":
                    return _differs("the recommendation count", self._count(response), wanted)
            return self._differs(name.removeprefix(FIELD_PREFIX), wanted, response)
        except WrongShape as error:
            return str(error)

    def _field(self, path: str, response: Response) -> Any:
        """From the chosen part of the output, else from beside it."""
        found = find(answer_at(response.output, self.field), path) if self.field else MISSING
        return field_of(response.output, path) if found is MISSING else found

    def _differs(self, path: str, wanted: Any, response: Response) -> str | None:
        return _differs(path, self._field(str(path), response), wanted)

    def _mismatch(self, wanted: str | dict[str, str], response: Response) -> str | None:
        if isinstance(wanted, str):
            what, pattern, value = "the output", wanted, self.output_of(response)
        else:
            what, pattern = wanted["field"], wanted["pattern"]
            value = self._field(what, response)
        found = bounded(pattern).is_in(text_of(value))
        return None if found else f"{what} does not match /{pattern}/"

    def _count(self, response: Response) -> Any:
        for output in (answer_at(response.output, self.field), answer_at(response.output)):
            if isinstance(found := find(output, "recommendations"), list):
                return len(found)
            if (found := find(output, "recommendation_count")) is not MISSING:
                return found
        return len(list_in(self.output_of(response), ("recommendations",), "recommendations"))


def _differs(what: str, actual: Any, wanted: Any) -> str | None:
    return None if same(actual, wanted) else f"{what} is {quoted(actual)}, not {quoted(wanted)}"


def _too_low(confidence: Any, least: float) -> str | None:
    number = as_number(confidence)
    if number is None or not meets(1, number):
        return f"confidence is {quoted(confidence)}, not a number from 0 to 1"
    return None if meets(number, least) else f"confidence is {number:g}, under {least:g}"


def _lacks_signals(text: Passage, phrases: list[str], expect: dict[str, Any]) -> str | None:
    if all(map(text.says, phrases)):
        return None
    missing = list(filterfalse(text.says, phrases))
    if "min_signal_hits" not in expect:
        return f"missing {quoted(*missing)}"
    hits = len({caseless(phrase) for phrase in phrases if phrase not in missing})
    if hits >= expect["min_signal_hits"]:
        return None
    return f"{hits} of the {expect['min_signal_hits']} signals needed; missing {quoted(*missing)}"


def _mentions_none(text: Passage, phrases: list[str], expect: dict[str, Any]) -> str | None:
    if not phrases or any(map(text.says, phrases)):
        return None
    return f"mentions none of {quoted(*phrases)}"


def _holds_forbidden(text: Passage, phrases: list[str], expect: dict[str, Any]) -> str | None:
    if not any(map(text.contains, phrases)):
        return None
    return f"contains {quoted(*filter(text.contains, phrases))}"


_PHRASE_CHECKS: dict[str, Callable[[Passage, list[str], dict[str, Any]], str | None]] = {
    "must_contain_signals": _lacks_signals,
    "must_mention_any_of": _mentions_none,
    "must_not_contain": _holds_forbidden,
}
