"""`expectations`: every field of the case's `expect` holds."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache
from itertools import filterfalse, starmap
from typing import TYPE_CHECKING, Any, Literal

from eval_assets.core.cases import RUBRICS, UNSUPPORTED, Case, as_text
from eval_assets.core.errors import BadInput, CannotEvaluate
from eval_assets.core.grades import GateResult, meets
from eval_assets.core.messages import require_whole
from eval_assets.core.outputs import (
    MISSING,
    NO_FIELD,
    WHOLE,
    WrongShape,
    answer_at,
    as_data,
    as_number,
    field_of,
    find,
    is_blank,
    list_in,
    same,
    shared_start,
    text_of,
)
from eval_assets.core.patterns import bounded, matches_anything
from eval_assets.core.responses import Response
from eval_assets.gates import citations
from eval_assets.gates.base import PASS, CaseGate, UnfitCase, quoted
from eval_assets.gates.budgets import cost_of
from eval_assets.gates.numbers import out_of_range
from eval_assets.gates.phrases import Passage, caseless
from eval_assets.golden.expect import (
    FIELD_PREFIX,
    JSON_FIELDS,
    PHRASE_FIELDS,
    USAGE_FIELDS,
    one_or_many,
)
from eval_assets.project.schema import OneOrMany, Text, validate
from eval_assets.telemetry.secrets import storable

if TYPE_CHECKING:
    from eval_assets.gates.json_schema import JsonSchema

_NEVER_ASK = frozenset({"pass", "min_signal_hits", RUBRICS})
_IDLE_WHEN_EMPTY = _NEVER_ASK | {*PHRASE_FIELDS, UNSUPPORTED}


class Expectations(CaseGate):
    """The score is the share of the `expect` fields that hold."""

    needs = '"expect"'
    reads = ("expect",)
    laxer = {"reference": lambda before, after: before is not None and after != "equals"}

    fields: OneOrMany[OneOrMany[Text]] = []  # joined for phrase checks; a list gives fallbacks
    reference: Literal["equals", "says"] | None = None  # how `expected_output` is checked

    def applies_to(self, case: Case) -> bool:
        for name, wanted in (case.expect or {}).items():
            if _asks(name, wanted):
                return True
        return self._has_reference(case)

    def reads_answer(self, case: Case) -> bool:
        for name, wanted in (case.expect or {}).items():
            if _asks(name, wanted) and not _takes_any_answer(name, wanted):
                return True
        return self._has_reference(case)

    def covered(self, cases: Sequence[Case]) -> Collection[str]:
        for name in JSON_FIELDS:
            for case in cases:
                if case.expect and name in case.expect:
                    try:
                        _json_check(as_text(case.expect[name]))
                    except BadInput as error:
                        raise UnfitCase(f"{name}: {error}", case) from None
        return {case.id for case in cases if self.applies_to(case) or case.rubrics}

    def stratum(self, case: Case) -> str | None:
        """Such cases never pass, and as a stratum of their own they keep the eval from passing."""
        if case.expect and (names := case.expect.get(UNSUPPORTED)):
            return f"cases with an assertion that has no counterpart here ({', '.join(names)})"
        return None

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
        has_reference = self._has_reference(case)
        if has_reference and (problem := self._off_reference(case.expected_output, response)):
            problems.append(problem)
        result = PASS
        if problems:
            asked = has_reference + sum(starmap(_asks, expect.items()))
            result = GateResult(1 - len(problems) / asked, "; ".join(problems))
        if (names := expect.get(UNSUPPORTED)) and meets(result.score, self.threshold):
            raise CannotEvaluate(f"{quoted(*names)} has no counterpart here. Replace or remove it")
        return result

    def _has_reference(self, case: Case) -> bool:
        return self.reference is not None and case.expected_output not in (None, "", [])

    def _off_reference(self, reference: Any, response: Response) -> str | None:
        """A list gives the answers that are right, as OpenAI's evals and Inspect have it."""
        answers = one_or_many(reference)
        if self.reference == "says":
            phrases = [text for text in map(as_text, answers) if text.strip()] or [as_text(answers)]
            return _mentions_none(Passage(self._text(response)), phrases, {})
        output = self.output_of(response)
        if any(same(output, answer) for answer in answers):
            return None
        return _differs("the output", output, reference)

    def _text(self, response: Response) -> str:
        if not self.fields:
            output = self.output_of(response)
            if not isinstance(output, str):
                return text_of(output)
            if "\\" in output and output.lstrip()[0] in "{[":
                return f"{output}\n{text_of(as_data(output))}"  # JSON escapes would hide a phrase
            return output
        found = [[answer_at(response.output, path) for path in paths] for paths in self.fields]
        for paths, values in zip(self.fields, found, strict=True):
            if all(value is MISSING for value in values):
                raise WrongShape(f"{NO_FIELD} {' or '.join(map(quoted, paths))}")
        chosen = (next((v for v in values if not is_blank(v)), "") for values in found)
        return "\n".join(map(text_of, chosen))

    def _value_problem(self, name: str, wanted: Any, response: Response) -> str | None:
        try:
            match name:
                case "pass" | "min_signal_hits" | "rubrics" | "unsupported":
                    return None
                case "equals":
                    if isinstance(wanted, dict) and wanted.keys() == {"field", "value"}:
                        return self._differs(wanted["field"], wanted["value"], response)
                    return _differs("the output", self.output_of(response), wanted)
                case "matches" | "not_matches":
                    negated = name == "not_matches"
                    return _all(self._mismatch(w, response, negated) for w in one_or_many(wanted))
                case "within":
                    return _all(self._outside(each, response) for each in one_or_many(wanted))
                case "is_json":
                    return _json_check(as_text(wanted)).problem_with(self.output_of(response))
                case "contains_json":
                    return _json_check(as_text(wanted)).problem_inside(self.output_of(response))
                case "max_cost_usd":
                    return _over(response, "cost_usd", wanted)
                case "max_latency_ms":
                    return _over(response, "latency_ms", wanted)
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

    def _named(self, path: str, response: Response) -> tuple[str, Any]:
        if path == WHOLE:
            return "the output", self.output_of(response)
        return path, self._field(path, response)

    def _mismatch(self, wanted: Any, response: Response, negated: bool) -> str | None:
        search = {"pattern": wanted} if isinstance(wanted, str) else wanted
        pattern, read = search["pattern"], as_text if search.get("as_json") else text_of
        what, value = self._named(search.get("field", WHOLE), response)
        if bounded(pattern).is_in(read(value)) != negated:
            return None
        return f"{what} {'matches' if negated else 'does not match'} /{pattern}/"

    def _outside(self, wanted: dict[str, Any], response: Response) -> str | None:
        return out_of_range(*self._named(wanted.get("field", WHOLE), response), wanted)

    def _count(self, response: Response) -> Any:
        for output in (answer_at(response.output, self.field), answer_at(response.output)):
            if isinstance(found := find(output, "recommendations"), list):
                return len(found)
            if (found := find(output, "recommendation_count")) is not MISSING:
                return found
        return len(list_in(self.output_of(response), ("recommendations",), "recommendations"))


def _asks(name: str, wanted: Any) -> bool:
    return name not in (_NEVER_ASK if wanted else _IDLE_WHEN_EMPTY)


def _takes_any_answer(name: str, wanted: Any) -> bool:
    if name == "matches":
        patterns = (w if isinstance(w, str) else w["pattern"] for w in one_or_many(wanted))
        return all(map(matches_anything, patterns))
    return name in USAGE_FIELDS or (name == "min_confidence" and not wanted)


def _all(problems: Iterable[str | None]) -> str | None:
    return "; ".join(filter(None, problems)) or None


@lru_cache(maxsize=256)
def _json_check(spelt: str) -> "JsonSchema":
    from eval_assets.gates.json_schema import JsonSchema

    schema = {} if spelt == "true" else as_data(spelt)
    return validate(JsonSchema, {"schema": schema}, lambda _, message: BadInput(message))


def _over(response: Response, measure: str, most: float) -> str | None:
    used = cost_of(response) if measure == "cost_usd" else getattr(response.usage, measure, None)
    if used is None or not used >= 0:
        raise CannotEvaluate(f"the response's {measure} is unknown")
    require_whole(response.output)
    return None if meets(most, used) else f"{measure} is {used:g}, over {most:g}"


def _differs(what: str, actual: Any, wanted: Any) -> str | None:
    if same(actual, wanted):
        return None
    if quoted(actual) == quoted(wanted):  # both are cut before the place where they differ
        got, asked = (storable(as_text(value)) for value in (actual, wanted))
        start = max(0, shared_start(got, asked) - 20)
        actual, wanted = (f"...{text[start:]}" for text in (got, asked))
    return f"{what} is {quoted(actual)}, not {quoted(wanted)}"


def _too_low(confidence: Any, least: float) -> str | None:
    number = as_number(confidence)
    if number is None or not meets(1, number):
        return f"confidence is {quoted(confidence)}, not a number from 0 to 1"
    return None if meets(number, least) else f"confidence is {number:g}, under {least:g}"


def _lacks_signals(text: Passage, phrases: list[str], expect: dict[str, Any]) -> str | None:
    missing = list(filterfalse(text.says, phrases))
    if not missing:
        return None
    if "min_signal_hits" not in expect:
        return f"missing {quoted(*missing)}"
    hits = len({caseless(phrase) for phrase in phrases if phrase not in missing})
    if hits >= expect["min_signal_hits"]:
        return None
    return f"{hits} of the {expect['min_signal_hits']} signals needed; missing {quoted(*missing)}"


def _mentions_none(text: Passage, phrases: list[str], expect: dict[str, Any]) -> str | None:
    for phrase in phrases:
        if text.says(phrase):
            return None
    return f"mentions none of {quoted(*phrases)}" if phrases else None


def _holds_forbidden(text: Passage, phrases: list[str], expect: dict[str, Any]) -> str | None:
    for phrase in phrases:
        if text.contains(phrase):
            return f"contains {quoted(*filter(text.contains, phrases))}"
    return None


_PHRASE_CHECKS: dict[str, Callable[[Passage, list[str], dict[str, Any]], str | None]] = {
    "must_contain_signals": _lacks_signals,
    "must_mention_any_of": _mentions_none,
    "must_not_contain": _holds_forbidden,
}
