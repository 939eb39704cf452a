import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eval_assets.core.cases import Case
from eval_assets.core.responses import Response
from eval_assets.gates.expectations import Expectations

PATH = {
    "recommendations": [{"explanation_path": [{"source": "a", "relation": "r", "target": "b"}]}]
}
HOLDS = [
    ({"must_contain_signals": ["14 DAYS", "don't"]}, "Don\u2019t wait 14\u00a0days."),
    ({"must_contain_signals": ["caf\u00e9 strasse"]}, "CAFE\u0301\nStra\u00dfe"),
    ({"must_contain_signals": ["a", "b", "z"], "min_signal_hits": 2}, "a b"),
    ({"must_contain_signals": ["z\u00fcrich"]}, '{"city": "Z\\u00fcrich"}'),
    ({"must_mention_any_of": ["x", "b"], "must_not_contain": ["subject"]}, {"subject": "b"}),
    ({"equals": 35}, "35\n"),
    ({"equals": {"a": [1.0]}}, '{"a": [1]}'),
    ({"equals": {"field": "a.0", "value": None}}, {"a": [None], "b": 1}),
    ({"matches": r"^\d+$"}, 12),
    ({"matches": {"field": "id", "pattern": "^A"}}, {"id": "A1"}),
    ({"expected_qualified": False, "min_confidence": 0.3}, {"qualified": False, "confidence": 0.3}),
    ({"allowed_entity_nodes": ["a", "b"], "allowed_edges": ["a | r | b"]}, PATH),
    ({"allowed_edges": ["a|r|b", "b|s|c"]}, {"explanation_path": ["a", "r", "b", "s", "c"]}),
    ({"allowed_edges": [], "expected_recommendation_count": 0}, {"recommendations": []}),
    ({"within": {"min": 0.1, "max": 0.3}}, 0.1 + 0.2),
    ({"within": {"field": "t", "value": 1080, "tolerance": "1%"}}, '{"t": "$1,090.80"}'),
    (
        {"within": [{"field": "a", "max": -1}, {"field": "b", "min": 1250}]},
        {"a": "-$2", "b": "1.250,00 EUR"},
    ),
    ({"matches": ["a", "b"], "not_matches": "c"}, "ab"),
    ({"is_json": True, "contains_json": {"required": ["a"]}}, '{"a": 1}'),
    ({"contains_json": True}, 'See [1]: {"a": [1]}.'),
]
BROKEN = [
    ({"within": {"value": 100, "tolerance": 1}}, 101.01, "is 101.01, over 101"),
    ({"within": {"field": "t", "value": -100, "tolerance": "1%"}}, {"t": -102}, "under -101"),
    ({"within": {"min": 0}}, True, "not a number"),
    ({"within": {"min": 0}}, "NaN", "not a number"),
    ({"within": {"max": 10}}, "5 million", "not a number"),
    ({"within": {"max": 10}}, "1,200", "over 10"),
    ({"within": {"field": "t", "min": 0}}, {}, 'no field "t"'),
    ({"matches": ["a", "z"]}, "ab", "/z/"),
    ({"not_matches": "a"}, "ab", "matches /a/"),
    ({"is_json": True}, "Sure: {}", "not JSON"),
    ({"is_json": {"required": ["a"]}}, "{}", "required"),
    ({"contains_json": True}, "See [1].", "holds no JSON"),
    ({"must_contain_signals": ["a", "zed"]}, "a", 'missing "zed"'),
    ({"must_contain_signals": ["a", "A", "z"], "min_signal_hits": 2}, "a", "1 of the 2"),
    ({"must_contain_signals": ["subject"]}, {"subject": "hi"}, "missing"),
    ({"must_mention_any_of": ["x", "y"]}, "a", 'none of "x", "y"'),
    ({"must_not_contain": ["secret"]}, "a SEC\u200bRET", 'contains "secret"'),
    ({"must_not_contain": ["secret"], "pass": True}, {"a": ["secret"]}, "contains"),
    ({"equals": "Yes"}, "yes", 'not "Yes"'),
    ({"equals": {"a": 1}}, {"a": 1, "b": 2}, "the output is"),
    ({"matches": "^A"}, "BA", "/^A/"),
    ({"expected_qualified": True}, {"qualified": 1}, "qualified is 1, not true"),
    ({"expected_cta_kind": None}, {}, 'no field "cta_kind"'),
    ({"min_confidence": 0.5}, {"confidence": 0.49}, "under 0.5"),
    ({"min_confidence": 0.5}, {"confidence": True}, "not a number"),
    ({"min_confidence": 0.5}, {"confidence": 20}, "not a number"),
    ({"allowed_entity_nodes": ["a"]}, PATH, 'cites "b"'),
    ({"allowed_entity_nodes": []}, {"cited_nodes": [{"id": "a"}]}, 'cites "a"'),
    ({"allowed_entity_nodes": ["a"]}, "See node b.", "no explanation_path"),
    ({"allowed_edges": ["b|r|a"]}, PATH, '"a|r|b"'),
    ({"allowed_edges": []}, PATH, '"a|r|b"'),
    ({"allowed_edges": ["a|r|b"]}, {"explanation_path": [{"source": "a"}]}, "lacks"),
    ({"expected_recommendation_count": 0}, PATH, "count is 1, not 0"),
    ({"expected_recommendation_count": 0}, {"error": "down"}, "no list"),
]


@pytest.mark.parametrize(("expect", "output"), HOLDS)
def test_an_expectation_holds(grade, expect, output):
    check = grade("expectations", {"expect": expect, "output": output}).check
    assert check.status == "passed", check.reason


@pytest.mark.parametrize(("expect", "output", "reason"), BROKEN)
def test_a_broken_expectation_is_named(grade, expect, output, reason):
    check = grade("expectations", {"expect": expect, "output": output}).check
    assert (check.status, check.score) == ("failed", 0)
    assert reason in check.reason


def test_chosen_fields_fall_back_and_must_exist(grade):
    gate = {"expectations": {"fields": [["subject", "draft_subject"], "body"]}}
    expect = {"must_contain_signals": ["hello", "world"], "must_not_contain": ["note"]}
    good = {"subject": "", "draft_subject": "Hello", "body": "world", "other": "note"}
    rows = [{"expect": expect, "output": output} for output in (good, {"subject": "hello world"})]
    assert grade(gate, *rows).statuses == ["passed", "failed"]


def test_output_field_narrows_phrases_but_not_named_fields(grade):
    expect = {"must_not_contain": ["demo"], "expected_cta_kind": "demo"}
    row = {"expect": expect, "output": {"body": "Hi", "cta_kind": "demo"}}
    assert grade("expectations", row, output_field="body").statuses == ["passed"]
    assert grade("expectations", row, output_field="text").statuses == ["failed"]


@settings(derandomize=True, deadline=None)
@given(st.text(max_size=20), st.text("aA\u00e9\u00df\ufb01 b", min_size=1).filter(str.strip))
def test_a_phrase_is_required_or_forbidden_whatever_its_case_and_form(around, phrase):
    def passes(field, output):
        case = Case(id="c", input="", expect={field: [phrase]})
        return Expectations().grade(case, Response(output)).passed

    assert not (passes("must_contain_signals", around) and passes("must_not_contain", around))
    holder = f"{around}.{unicodedata.normalize('NFD', phrase.upper())}.{around}"
    assert passes("must_contain_signals", holder)
    assert not passes("must_not_contain", holder)


def test_a_pattern_that_backtracks_still_gets_its_answer(grade):
    sentence = "This sentence has quite a few words and it is long enough to hang"
    outputs = [f"{sentence}!", f"{sentence}\n", "D\u00e9j\u00e0 vu"]
    for pattern in (r"^(\w+\s?)+$", r"^(\w|\w\w|\w+ )+$"):
        rows = [{"expect": {"matches": pattern}, "output": output} for output in outputs]
        assert grade("expectations", *rows).statuses == ["failed", "passed", "passed"]


def test_a_pattern_that_no_engine_finishes_is_an_error(grade):
    row = {"expect": {"matches": r"^(?=a)(a|aa)+\1$"}, "output": "a" * 80 + "!"}
    check = grade("expectations", row).check
    assert (check.status, "takes too long" in check.reason) == ("errored", True)


def test_a_schema_finds_repeats_in_a_long_list_and_bounds_its_patterns(grade):
    items = {"pattern": r"^(a|aa)+$"}
    gate = {"json_schema": {"schema": {"uniqueItems": True, "items": items}}}
    many = [{"id": number} for number in range(5000)]
    outputs = [many, [1, True, [0], [False]], [*many, {"id": 7.0}], ["a" * 80 + "!"]]
    graded = grade(gate, *({"output": output} for output in outputs))
    assert graded.statuses == ["passed", "passed", "failed", "failed"]


def test_a_case_may_cap_its_own_latency(grade):
    usages = [{"latency_ms": 800}, {"latency_ms": 801}, None]
    rows = [{"expect": {"max_latency_ms": 800}, "output": "a", "usage": each} for each in usages]
    assert grade("expectations", *rows).statuses == ["passed", "failed", "errored"]


@pytest.mark.parametrize(
    ("how", "statuses"), [("equals", "passed failed failed"), ("says", "passed passed failed")]
)
def test_the_output_may_be_held_to_the_reference(grade, how, statuses):
    rows = [{"ideal": ["4", "four"], "output": output} for output in ("four", "It is 4.", "14")]
    assert grade({"expectations": {"reference": how}}, *rows).statuses == statuses.split()


def test_an_assertion_with_no_counterpart_keeps_the_eval_from_passing(grade):
    sound = {"expect": {"equals": "a"}, "output": "a"}
    odd = {"expect": {"equals": "a", "unsupported": ["javascript"]}, "output": "a"}
    result = grade("expectations", odd, *[sound] * 19).result
    assert (result.status, result.passed, "javascript" in result.cause) == ("error", 19, True)
    assert grade({"expectations": 0.5}, odd | {"output": "b"}).statuses == ["errored"]
