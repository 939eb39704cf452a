"""Other tools' assertions as a case's `expect`. One with no counterpart is kept by its name."""

import csv
import re
from typing import Any

from eval_assets.core.cases import RUBRICS, UNSUPPORTED, as_text
from eval_assets.golden.lists import as_texts, printed_data


class Assertions:
    """Gathers one case's assertions. Problems raise `ValueError`."""

    def __init__(self) -> None:
        self.expect: dict[str, Any] = {}

    def add(self, field: str, *items: Any) -> None:
        """Add to an expectation that is a list."""
        listed = self.expect.setdefault(field, [])
        listed += [item for item in items if item not in listed]

    def add_promptfoo(self, assertion: Any) -> None:
        """One item of a test's `assert`, with its variables already filled in."""
        if not isinstance(assertion, dict) or not isinstance(assertion.get("type"), str):
            raise ValueError('each assertion needs a "type". Add it.')
        kind, value = assertion["type"], assertion.get("value")
        if assertion.get("transform"):
            self.add(UNSUPPORTED, f"{kind} with transform")
        elif kind == "assert-set" and assertion.get("threshold") is None:
            for inner in assertion.get("assert") or ():
                self.add_promptfoo(inner)
        elif not self._add_promptfoo(kind, value, assertion.get("threshold")):
            self.add(UNSUPPORTED, kind)

    def _add_promptfoo(self, kind: str, value: Any, threshold: Any) -> bool:
        if found := re.fullmatch(r"(not-)?(i?)contains(?:-(all|any))?", kind):
            phrases = _texts(kind, _split(value) if found[3] and isinstance(value, str) else value)
            if found[1]:
                self._forbid(phrases, together=found[3] == "all")
            else:
                self._require(phrases, any_one=found[3] == "any", in_their_case=not found[2])
            return True
        patterns = "not_matches" if kind.startswith("not-") else "matches"
        match kind.removeprefix("not-"), kind:
            case "regex", _:
                self.add(patterns, *_texts(kind, value))
            case "starts-with", _:
                self.add(patterns, *(f"^{re.escape(text)}" for text in _texts(kind, value)))
            case "equals", _ if value is not None:
                self._equal(value, negated=kind != "equals")
            case _, "is-json" | "contains-json":
                schema = printed_data(value.strip()) if isinstance(value, str) else value
                self._once(kind.replace("-", "_"), schema or True, kind)
            case _, "llm-rubric" | "model-graded-closedqa":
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
            self._require([option("value")], in_their_case=option("case_sensitive") is not False)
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

    def _require(self, phrases: list[str], *, any_one: bool = False, in_their_case: bool) -> None:
        """Our phrases ignore letter case, so where that counts a pattern is added."""
        spelt = list(map(re.escape, phrases))
        has_case = in_their_case and any(text.lower() != text.upper() for text in phrases)
        if not any_one:
            self.add("must_contain_signals", *phrases)
        elif "must_mention_any_of" not in self.expect:
            self.add("must_mention_any_of", *phrases)
        elif not has_case:
            self.add("matches", f"(?i){'|'.join(spelt)}")
        if has_case:
            self.add("matches", *(["|".join(spelt)] if any_one else spelt))

    def _forbid(self, phrases: list[str], *, together: bool) -> None:
        if together:
            self.add("not_matches", "(?is)^" + "".join(f"(?=.*{re.escape(p)})" for p in phrases))
        else:
            self.add("must_not_contain", *phrases)

    def _equal(self, value: Any, *, negated: bool = False) -> None:
        if not negated:
            whole = {"field": ".", "value": value} if isinstance(value, dict) else value
            self._once("equals", whole, "equals")
        elif isinstance(value, dict | list):
            self.add(UNSUPPORTED, "not-equals with data")
        else:
            self.add("not_matches", rf"^\s*{re.escape(as_text(as_texts([value])[0]))}\s*$")

    def _once(self, field: str, value: Any, kind: str) -> None:
        """A schema takes the place of a bare `true`, since it asks for that too."""
        earlier = self.expect.get(field, value)
        if earlier == value or (earlier is True and field != "equals"):
            self.expect[field] = value
        elif value is not True or field == "equals":
            self.add(UNSUPPORTED, f"a second {kind}")

    def _at_most(self, field: str, limit: Any, kind: str) -> None:
        if not isinstance(limit, int | float):
            raise ValueError(f'{kind} needs a number as its "threshold". Add one.')
        self.expect[field] = min(limit, self.expect.get(field, limit))


def _split(listed: str) -> list[str]:
    """As promptfoo does: at commas, except inside quotes."""
    cells = next(csv.reader([listed.replace("\n", " ")], skipinitialspace=True))
    return [cell.strip() for cell in cells if cell.strip()]


def _texts(kind: str, value: Any) -> list[str]:
    texts = as_texts(value if isinstance(value, list) else [value])
    if not texts or not all(isinstance(text, str) and text.strip() for text in texts):
        raise ValueError(f"{kind} needs text as its value. Give it some, in quotes.")
    return texts
