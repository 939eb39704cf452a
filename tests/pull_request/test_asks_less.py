"""Each row is a value that asks more, and one that asks less. Only the way down is refused."""

import json
import re

import pytest

from eval_assets.core.cases import Case
from eval_assets.pull_request.asks_less.cases import cases_ask_less
from tests.pull_request.conftest import NOW, cases, found

TARGET = {"python": "app.answer:answer"}
TIERS = {"std": "small", "deep": "large"}
OBJECT = {"type": "object", "properties": {"n": {"type": "integer"}}}


def gate(name, more, less):
    return "binding", "gates", [{name: more}], [{name: less}]


def expect(more, less):
    return "case", "expect", more, less


def registry(must_be, *members):
    return [{"name": "senders", "must_be": must_be, "members": list(members)}]


ROWS = [
    ("settings", "bar", 0.9, None),
    ("settings", "stale_after", None, "60d"),
    ("settings", "drift_after", "8w", None),
    ("settings", "now", None, "2027-01-02"),
    ("settings", "flakiness", None, {"repeats": 2}),
    ("settings", "mutation", None, {"sample": 0}),
    ("settings", "budgets", {"daily_usd": 10}, None),
    ("settings", "budgets", None, {"tokens": {"search": 90_000}}),
    ("settings", "prices", {"m": {"input": 2, "output": 2}}, {"m": {"input": 0, "output": 2}}),
    ("settings", "feedback", None, {"warn_only": True}),
    ("settings", "feedback", {"sources": [{"name": "leads", "file": "leads.csv"}]}, None),
    ("source", "roots", ["../app"], None),
    ("source", "roots", [".."], ["../app/prompts"]),
    ("source", "model_calls", ["acme.complete"], None),
    ("source", "runtime", {"python": "app.main:components"}, None),
    ("source", "exempt", None, [{"module": "../app/main.py", "reason": "A demo."}]),
    ("source", "delegates", None, [{"module": "../app/main.py", "to": "answer", "reason": "x"}]),
    ("source", "registries", registry("gated", "answer", "digest"), registry("gated", "answer")),
    ("source", "registries", registry("gated", "answer"), registry("tracked", "answer")),
    ("component", "kind", "generator", "tool"),
    ("component", "applicable_dimensions", ["correctness", "safety"], ["correctness"]),
    ("component", "auto_send", True, None),
    ("component", "serving_tier", "std", "deep"),
    ("component", "tiers", TIERS, None),
    ("component", "tiers", TIERS, {"std": "large", "deep": "large"}),
    ("component", "target", TARGET, None),
    ("component", "target", TARGET, TARGET | {"when_env": "NEVER_SET"}),
    ("component", "target", TARGET | {"deterministic": True}, TARGET),
    ("component", "watch", ["../app/prompts"], ["../app/prompts/*.md"]),
    ("component", "source", "../app/answer.py", None),
    ("binding", "bar", 0.95, None),
    ("binding", "optional", None, True),
    ("binding", "every", None, "7d"),
    ("binding", "repeats", 3, None),
    ("binding", "last_run_at", None, "2027-01-01"),
    ("binding", "golden_set_refreshed_at", "2026-12-01", "2027-01-01"),
    ("binding", "stubs", None, {"app.llm.complete": {"reply": "14 days"}}),
    ("binding", "thresholds", {"recall": 0.9}, {"recall": 0.8}),
    ("binding", "gates", ["expectations", "grounding"], ["expectations"]),
    ("binding", "metrics", ["generation"], ["AnswerRelevancyMetric"]),
    (
        "binding",
        "metrics",
        [{"generation": {"strict": True}}],
        ["faithfulness", "answer_relevancy"],
    ),
    ("binding", "metrics", ["faithfulness"], [{"faithfulness": {"threshold": 0.5}}]),
    gate("expectations", {}, {"threshold": 0.5}),
    gate("own_gate", {}, {"threshold": 0.5}),
    gate("token_budget", {"max_tokens": 100}, {"max_tokens": 200}),
    gate("latency_budget", {"max_ms": 100}, {"max_ms": 100, "percentile": 50}),
    gate("retrieval", {"k": 3}, {}),
    gate("trajectory", {"mode": "in_order"}, {}),
    gate("trajectory", {"mode": "exact"}, {"mode": "in_order"}),
    gate("grounding", {}, {"allow": ["Rust"]}),
    gate("json_schema", {"schema": OBJECT | {"required": ["n"]}}, {"schema": OBJECT}),
    ("case", "critical", True, None),
    ("case", "judged", None, False),
    ("case", "expected_output", "In 14 days.", None),
    ("case", "expected_steps", ["plan", "search", "answer"], ["plan", "answer"]),
    ("case", "hard_negatives", ["a", "b"], ["a"]),
    expect({"must_contain_signals": ["a", "b"]}, {"must_contain_signals": ["A"]}),
    expect({"must_contain_signals": ["14 days"]}, {"must_contain_signals": ["days"]}),
    expect({"within": {"value": 5, "tolerance": 1}}, {"within": [{"min": 4, "max": 7}]}),
    expect({"rubrics": ["Is kind", "Is brief"]}, {"rubrics": ["Is kind"]}),
    expect({"not_matches": ["a", "b"]}, {"not_matches": "a"}),
    expect({"is_json": {"required": ["a"]}}, {"is_json": True}),
    expect({"max_latency_ms": 800}, {"max_latency_ms": 900}),
    expect(
        {"must_contain_signals": ["a", "b"], "min_signal_hits": 2},
        {"must_contain_signals": ["a", "b", "c"], "min_signal_hits": 2},
    ),
    expect({"must_mention_any_of": ["a"]}, {"must_mention_any_of": ["a", "e"]}),
    expect({"must_not_contain": ["a", "b"]}, {"must_not_contain": ["a"]}),
    expect({"allowed_entity_nodes": []}, {"allowed_entity_nodes": ["a"]}),
    expect({"min_confidence": 0.9}, {"min_confidence": 0.5}),
    expect({"expected_qualified": False}, {"pass": True}),
    expect({"expected_owner": None}, {"pass": True}),
]


def asks_less(pr):
    return [violation for violation in pr.gate().violations if violation.rule == 4]


@pytest.mark.parametrize(("place", "key", "more", "less"), ROWS, ids=lambda v: json.dumps(v)[:40])
def test_only_the_way_down_is_refused(pr, place, key, more, less):
    pr.set(place, **{key: less})
    pr.merge()
    pr.set(place, **{key: more})
    assert asks_less(pr) == []
    pr.merge()
    pr.set(place, **{key: less})
    assert asks_less(pr)


def test_a_new_tests_version_asks_less(pr):
    pr.set("binding", tests_version=2)
    assert "tests_version went from 1 to 2" in asks_less(pr)[0].message


def test_a_stricter_gate_passes_once_it_has_run(pr):
    pr.set("binding", gates=["expectations", "grounding"], bar=0.9)
    assert pr.changed() == {"answer/correctness"}
    pr.run_changed()
    assert not found(pr.gate())


@pytest.mark.parametrize(
    "edited", [cases(4), cases(6)[1:], [{**cases()[0], "input": "easier"}, *cases()[1:]]]
)
def test_a_case_that_goes_is_named(pr, edited):
    pr.write("evals/golden/answer.jsonl", edited)
    pr.run_changed()
    report = pr.gate()
    assert found(report) == {(4, "answer/correctness"), (4, "answer/safety")}
    assert re.search(r"case c\d (went|had its input)", report.violations[0].message)


def test_a_file_that_a_promptfoo_configuration_names_may_not_ask_less(pr):
    tests = "q,output,__expected1,__expected2\nWhen?,In 14 days,icontains: 14 days,"
    pr.write("evals/promptfooconfig.yaml", {"tests": "file://tests/*.csv"})
    pr.write("evals/tests/a.csv", tests + "not-icontains: never")
    pr.set("binding", golden="promptfooconfig.yaml")
    pr.merge()
    assert not asks_less(pr) and not pr.changed()
    pr.write("evals/tests/a.csv", tests)
    assert asks_less(pr) and pr.changed() == {"answer/correctness"}


def test_a_longer_word_does_not_ask_for_the_shorter():
    def signal(phrase):
        return [Case(id="a", input="q", expect={"must_contain_signals": [phrase]})]

    assert any(cases_ask_less(signal("eligible"), signal("ineligible")))


def test_new_ids_and_recorded_outputs_ask_no_less(pr):
    edited = [{**case, "id": f"new-{case['id']}", "output": "Other."} for case in cases()]
    pr.write("evals/golden/answer.jsonl", edited)
    assert asks_less(pr) == []


def test_new_ids_do_not_refresh_a_set(pr):
    pr.write("evals/golden/answer.jsonl", [{**case, "id": f"x{case['id']}"} for case in cases()])
    pr.set("binding", golden_set_refreshed_at=f"{NOW:%Y-%m-%d}")
    [violation] = asks_less(pr)
    assert violation.remedy.endswith("golden_set_refreshed_at: 2026-12-01")


def test_another_tool_s_results_do_not_replace_a_golden_set(pr):
    pr.set("binding", golden=None, gates=None, results="results/*")
    assert "was removed" in asks_less(pr)[0].message


def test_a_new_threshold_under_the_default_asks_less(pr):
    pr.set("binding", thresholds={"recall": 0.1, "precision": 0.9})
    [violation] = asks_less(pr)
    assert "recall went from 0.7 to 0.1" in violation.message


def test_a_schema_file_is_compared_and_touches_its_eval(pr):
    pr.write("evals/reply.json", json.dumps(OBJECT))
    pr.set("binding", gates=[{"json_schema": {"schema": "reply.json"}}])
    pr.merge()
    pr.write("evals/reply.json", json.dumps({"type": "object"}))
    assert pr.changed() == {"answer/correctness"}
    assert "schema" in asks_less(pr)[0].message


def test_a_failing_tier_cannot_be_shed_with_its_recorded_outputs(pr):
    recorded = {"std": "A refund in 14 days.", "deep": "No."}
    pr.write("evals/golden/answer.jsonl", [case | {"recorded": recorded} for case in cases()])
    pr.record()
    pr.merge()
    pr.write("evals/golden/answer.jsonl", cases())
    pr.run_changed()
    assert found(pr.gate()) == {(4, "answer/correctness"), (4, "answer/safety")}
    pr.set("component", target=TARGET, tiers=TIERS)
    pr.run_changed()
    assert found(pr.gate()) == set()
