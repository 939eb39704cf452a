from functools import partial

import pytest

from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.grades import CaseStatus, Check, GradedCase
from eval_assets.evaluation.gating import grade_with_gates
from eval_assets.evaluation.mutation import mutate

ALWAYS = """
from eval_assets import GateResult, register_gate
register_gate("always")(lambda case, response: GateResult(1))
"""
TEXT = "Ask Maria for a refund within 14 days."
OUTPUTS = [TEXT, {"body": TEXT, "ok": True}, f'{{"body": "{TEXT}"}}', ["a", "b"], 0.5, False, ""]
SAID = {"role": "assistant", "content": f"<think>Hm.</think>{TEXT}", "stop_reason": "end_turn"}
OUTPUTS += [SAID, SAID["content"], {"messages": [("user", "Hi"), SAID], "turns": 1}]
ANYTHING = {"matches": ".*"}
USED = {"output": "a", "usage": {"total_tokens": 0, "cost_usd": 0, "latency_ms": 1}}


def mutation(run, grade=None, sample=50, seed=0):
    grade = grade or partial(grade_with_gates, run.gates)
    field = run.binding.output_field
    return mutate(
        run.cases, run.replies, run.graded, grade, sample=sample, seed=seed, output_field=field
    )


def caught(result):
    return {damage.kind for damage in result.damages if damage.caught}


@pytest.mark.parametrize("output", OUTPUTS)
def test_a_check_that_cannot_fail_catches_nothing(grade, output):
    row = {"output": output, "expect": ANYTHING}
    assert mutation(grade("always", row, code=ALWAYS)).catches_nothing
    assert mutation(grade("expectations", row)).catches_nothing


@pytest.mark.parametrize("output", OUTPUTS)
def test_a_forbidden_phrase_is_brought_in_so_that_its_check_can_show_that_it_fails(grade, output):
    row = {"output": output, "expect": {"must_not_contain": ["xylophone"]}}
    assert caught(mutation(grade("expectations", row))) == {"forbidden phrase"}


@pytest.mark.parametrize("output", OUTPUTS[1:3])
def test_finding_a_field_does_not_count_as_catching(grade, output):
    row = {"output": output, "expect": ANYTHING}
    assert mutation(grade("expectations", row, output_field="body")).catches_nothing
    assert mutation(grade("always", row, code=ALWAYS, output_field="body")).catches_nothing
    assert mutation(grade({"expectations": {"fields": "body"}}, row)).catches_nothing
    assert mutation(grade({"always": {"field": "body"}}, row, code=ALWAYS)).catches_nothing


@pytest.mark.parametrize(
    ("gate", "rows", "kinds"),
    [
        (
            "expectations",
            [{"output": TEXT, "expect": {"must_contain_signals": ["14 days", "Maria"]}}],
            {"empty", "cut short", "changed number", "changed name"},
        ),
        ("grounding", [{"input": TEXT, "output": TEXT}], {"invented sentence", "changed name"}),
        ("read_only_sql", [{"output": "SELECT a FROM t;"}], {"added write"}),
        (
            {"trajectory": {"mode": "in_order"}},
            [{"output": ["a", "b"], "expected_steps": ["a", "b"]}],
            {"dropped step", "reordered steps"},
        ),
        ("retrieval", [{"output": ["a"], "relevant_ids": "a"}], {"wrong values"}),
        ("bands", [{"output": "0.5", "expected_band": "mid"}], {"changed number"}),
        (
            "guardrail",
            [{"output": label, "expected_pass": label} for label in (True, False)],
            {"flipped verdict", "another case's answer"},
        ),
        ({"json_schema": {"schema": {}}}, [{"output": {"a": 1}}], {"broken structure"}),
        ("spread", [{"output": 0.1}, {"output": 0.9}], {"one answer for every case"}),
        ("ordering", [{"output": 0.1}, {"output": 0.9, "outranks": "c0"}], {"answers exchanged"}),
        (
            "metamorphic",
            [{"output": 0.5}, {"output": 0.5, "variant_of": "c0"}],
            {"values changed at random"},
        ),
        (
            {"one_per_group": {"key": "lead", "value": "role"}},
            [{"input": {"lead": 1}, "output": {"role": "cto"}}] * 2,
            {"values changed at random"},
        ),
    ],
)
def test_a_real_check_catches_the_damage_that_it_is_for(grade, gate, rows, kinds):
    assert caught(mutation(grade(gate, *rows))) >= kinds


def test_a_field_beside_the_output_field_is_damaged_too(grade):
    row = {"output": {"body": TEXT, "kind": "demo"}, "expect": {"expected_kind": "demo"}}
    assert caught(mutation(grade("expectations", row, output_field="body"))) == {"wrong values"}


@pytest.mark.parametrize(
    ("gate", "cap"),
    [("token_budget", "max_tokens"), ("cost_budget", "max_usd"), ("latency_budget", "max_ms")],
)
def test_a_budget_is_tried_with_overspending_alone(grade, gate, cap):
    [damage] = mutation(grade({gate: {cap: 10}}, USED)).damages
    assert (damage.kind, damage.caught, damage.total) == ("overspent", 1, 1)
    assert mutation(grade({gate: {cap: 10**12}}, USED)).catches_nothing


def test_the_sample_is_bounded_seeded_and_leaves_the_replies_alone(grade):
    run = grade(
        "expectations", *({"output": [f"{TEXT} {n}"], "expect": ANYTHING} for n in range(40))
    )
    result = mutation(run, sample=5)
    assert {damage.total for damage in result.damages} == {5}
    assert all(len(damage.missed) == 3 for damage in result.damages)
    assert result == mutation(run, sample=5) != mutation(run, sample=5, seed=1)
    assert [reply.response.output for reply in run.replies] == [[f"{TEXT} {n}"] for n in range(40)]


def test_failing_cases_are_not_damaged(grade):
    assert mutation(grade("expectations", {"output": TEXT, "expect": {"equals": "a"}})).total == 0


def test_a_judge_outage_is_not_a_catch(grade):
    def judge(cases, replies, answers):
        passed = Check("faithfulness", CaseStatus.PASSED, 1.0)
        down = Check.errored("faithfulness", "timed out")
        rows = zip(cases, replies, strict=True)
        return [GradedCase(c.id, [passed if answers(r.response.output) else down]) for c, r in rows]

    run = grade("expectations", {"output": TEXT, "expect": ANYTHING})
    result = mutation(run, partial(judge, answers=lambda output: output == ""))
    assert (result.caught, result.total) == (0, 1)
    with pytest.raises(CannotEvaluate, match="timed out"):
        mutation(run, partial(judge, answers=lambda output: False))


def test_tripping_over_a_field_does_not_count_as_catching(grade):
    code = ALWAYS.replace("GateResult(1)", 'GateResult(1, response.output["body"].strip())')
    assert mutation(grade("always", {"output": {"body": TEXT}}, code=code)).catches_nothing


@pytest.mark.parametrize(
    ("expect", "output", "kind"),
    [
        ({"within": {"field": "total", "min": 0}}, '{"total": 5}', "out of range"),
        ({"not_matches": r"\b\d{3}-[A-Z]{2}\s*x?$"}, "Hello there", "forbidden pattern"),
        ({"not_matches": r"(?i)^\s*(?:sorry|alas)"}, "Hello there", "forbidden pattern"),
        ({"max_cost_usd": 1}, "Hello there", "overspent"),
    ],
)
def test_what_a_case_rules_out_is_tried(grade, expect, output, kind):
    row = USED | {"output": output, "expect": expect}
    assert kind in caught(mutation(grade("expectations", row)))
