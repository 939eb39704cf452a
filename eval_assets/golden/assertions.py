"""Other tools' assertions as a case's `expect`. One with no counterpart is kept by its name."""

import csv
import re
from typing import Any

from eval_assets.core.cases import RUBRICS, UNSUPPORTED, as_text
from eval_assets.core.grades import meets
from eval_assets.golden.javascript_patterns import from_javascript, literal
from eval_assets.golden.lists import as_texts, printed_data

_RUBRIC_KINDS = ("llm-rubric", "model-graded-closedqa")
_CHANGING_KEYS = ("transform", "rubricPrompt", "normalizeUnicode")


class Assertions:
    """Gathers one case's assertions. Problems raise `ValueError`."""

    def __init__(self) -> None:
        self.expect: dict[str, Any] = {}

    def add(self, field: str, *items: Any) -> None:
        """Add to an expectation that is a list."""
        listed = self.expect.setdefault(field, [])
        listed += [item for item in items if item not in listed]

    def add_promptfoo(self, assertions: list[Any], threshold: Any, whose: str = "a test") -> None:
        """An `assert` with its variables filled in, and the share of it that must hold, if any."""
        for assertion in assertions:
            if not isinstance(assertion, dict) or not isinstance(assertion.get("type"), str):
                raise ValueError('each assertion needs a "type". Add it.')
        counted = [each for each in assertions if each.get("weight") != 0]  # those never fail
        if threshold is not None and not _asks_for_all(counted, threshold):
            self.add(UNSUPPORTED, f"the threshold of {whose}")
        for assertion in counted:
            kind, own = assertion["type"], assertion.get("threshold")
            changing = [key for key in _CHANGING_KEYS if assertion.get(key)]
            if changing:
                self.add(UNSUPPORTED, f"{kind} with {changing[0]}")
            elif kind == "assert-set":
                self.add_promptfoo(assertion.get("assert") or [], own, "an assert-set")
            elif not self._add_promptfoo(kind, _as_printed(assertion.get("value")), own):
                self.add(UNSUPPORTED, kind)

    def _add_promptfoo(self, kind: str, value: Any, threshold: Any) -> bool:
        negated = kind.startswith("not-")
        if found := re.fullmatch(r"(?:not-)?(i?)contains(?:-(all|any))?", kind):
            listed = _split(value) if found[2] and isinstance(value, str) else value
            texts = [literal(text) for text in _texts(kind, _each_printed(listed))]
            if found[2] == "all" and negated:
                texts = ["(?s)^" + "".join(f"(?=.*{text})" for text in texts)]
            elif found[2] == "any":
                texts = ["|".join(texts)]
            self._search(*(f"(?i){text}" if found[1] else text for text in texts), negated=negated)
            return True
        match kind.removeprefix("not-"), kind:
            case "regex", _:
                for pattern in map(from_javascript, _texts(kind, value)):
                    if pattern is None:
                        self.add(UNSUPPORTED, f"{kind} in a syntax that JavaScript lacks")
                    else:
                        self._search(pattern, negated=negated)
            case "starts-with", _:
                self._search(*(f"^{literal(t)}" for t in _texts(kind, value)), negated=negated)
            case _, "not-equals" if isinstance(value, str):
                self._search(rf"^{literal(value)}\Z", negated=True)
            case _, "equals" if value is not None:
                self._equal(value)  # it shows the difference, but forgives spacing and types
                if isinstance(value, str):
                    self._search(rf"^{literal(value)}\Z")
                else:
                    self._schema("is_json", {"const": value}, kind)
            case _, "is-json" | "contains-json":
                schema = printed_data(value.strip()) if isinstance(value, str) else value
                self._schema(kind.replace("-", "_"), schema or True, kind)
                if kind == "contains-json":  # promptfoo looks for no list
                    self._schema("contains_json", {"type": "object"}, kind)
            case _ if kind in _RUBRIC_KINDS and threshold:
                self.add(UNSUPPORTED, f"{kind} with a threshold")
            case _ if kind in _RUBRIC_KINDS:
                self.add(
                    RUBRICS, *_texts(kind, as_text(value) if isinstance(value, dict) else value)
                )
            case _, "latency":
                self._at_most("max_latency_ms", threshold, kind)
            case _, "cost":
                self._at_most("max_cost_usd", threshold, kind)
            case _:
                return False
        return True

    def add_pydantic(self, evaluator: Any, expected_output: Any) -> None:
        """One of pydantic-evals' `evaluators`: a name, `{name: value}` or `{name: {options}}`."""
        if isinstance(evaluator, dict) and len(evaluator) == 1:
            [(name, given)] = evaluator.items()
        else:
            name, given = as_text(evaluator), {}

        def option(key: str) -> Any:
            return given.get(key) if isinstance(given, dict) else given

        if name == "EqualsExpected":
            if expected_output is not None:  # pydantic-evals skips such a case too
                self._equal(expected_output)
        elif name == "Equals":
            self._equal(option("value"))
        elif name == "Contains" and isinstance(option("value"), str):
            flags = "(?i)" if option("case_sensitive") is False else ""
            self._search(flags + literal(option("value")))
        elif name == "LLMJudge":
            self.add(RUBRICS, *_texts(name, option("rubric")))
        elif name == "MaxDuration" and isinstance(seconds := option("seconds"), int | float):
            self._at_most("max_latency_ms", 1000 * seconds, name)
        else:
            self.add(UNSUPPORTED, name)

    def add_deepeval(self, expectations: Any) -> None:
        """A golden's `expectations`, which DeepEval has a model judge."""
        if not isinstance(expectations, dict):
            raise ValueError('"expectations" must be an object with "must" or "must_not".')
        for key, verb in ("must", "must"), ("must_not", "must not"), ("mustNot", "must not"):
            if wanted := expectations.get(key):
                self.add(RUBRICS, *(f"The output {verb}: {text}" for text in _texts(key, wanted)))

    def _search(self, *patterns: str, negated: bool = False) -> None:
        searches = ({"pattern": pattern, "as_json": True} for pattern in patterns)
        self.add("not_matches" if negated else "matches", *searches)

    def _equal(self, value: Any) -> None:
        whole = {"field": ".", "value": value} if isinstance(value, dict) else value
        if self.expect.setdefault("equals", whole) != whole:
            self.add(UNSUPPORTED, "a second equals")

    def _schema(self, field: str, schema: Any, kind: str) -> None:
        """A case has room for one, so a second must add to the first without changing it."""
        earlier = self.expect.get(field, True)
        if earlier is True or earlier == schema:
            self.expect[field] = schema
        elif _can_be_joined(earlier, schema):
            self.expect[field] = earlier | schema
        elif schema is not True:
            self.add(UNSUPPORTED, f"{kind} with a second schema")

    def _at_most(self, field: str, limit: Any, kind: str) -> None:
        if not isinstance(limit, int | float):
            raise ValueError(f'{kind} needs a number as its "threshold". Add one.')
        self.expect[field] = min(limit, self.expect.get(field, limit))


def _asks_for_all(assertions: list[dict[str, Any]], threshold: Any) -> bool:
    """Whether their weighted score meets the threshold just when every one of them holds."""
    weights = [each.get("weight", 1) for each in assertions]
    if not all(isinstance(number, int | float) for number in [threshold, *weights]):
        raise ValueError('a "threshold" or a "weight" must be a number. Correct it.')
    if any(each["type"] in (*_RUBRIC_KINDS, "assert-set") for each in assertions):
        return False  # these have scores between 0 and 1
    if not weights or min(weights) < 0:
        return False
    return threshold <= 1 and not meets(1 - min(weights) / sum(weights), threshold)


def _can_be_joined(first: Any, second: Any) -> bool:
    if not (isinstance(first, dict) and isinstance(second, dict)):
        return False
    stands_alone = any(schema.keys() <= {"type", "const"} for schema in (first, second))
    return stands_alone and first | second == second | first


def _as_printed(value: Any) -> Any:
    """A number or a boolean as JavaScript prints it, so 19.90 is 19.9."""
    if isinstance(value, float):
        return repr(float(value)).removesuffix(".0")
    return as_text(value) if isinstance(value, int) else value


def _each_printed(value: Any) -> Any:
    return list(map(_as_printed, value)) if isinstance(value, list) else value


def _split(listed: str) -> list[str]:
    """As promptfoo does: at commas, except inside quotes."""
    cells = next(csv.reader([listed.replace("\n", " ")], skipinitialspace=True))
    return [cell.strip() for cell in cells if cell.strip()]


def _texts(kind: str, value: Any) -> list[str]:
    texts = as_texts(value if isinstance(value, list) else [value])
    if not texts or not all(isinstance(text, str) and text.strip() for text in texts):
        raise ValueError(f"{kind} needs text as its value. Give it some, in quotes.")
    return texts
