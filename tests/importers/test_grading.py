import pytest

from eval_assets.core.grades import Status, Tier
from tests.importers.making import (
    deepeval_case,
    graded,
    inspect_log,
    inspect_sample,
    promptfoo,
    promptfoo_result,
    status,
)

RAGAS = """user_input,response,faithfulness,context_precision,answer_relevancy
q1,a1,0.9,0.9,0.7
q2,a2,0.8,0.9,0.2
q3,a3,,0.9,0.9
"""
TIERS = ("gpt-4o-mini", "gpt-4o")


def statuses(path, **binding):
    return [case.status for case in graded(path, **binding)[None]]


@pytest.mark.parametrize(
    ("binding", "expected"),
    [
        ({}, ["passed", "failed", "errored"]),
        ({"thresholds": {"Answer Relevancy": 0.8}}, ["failed", "failed", "passed"]),
        ({"metrics": ["faithfulness"]}, ["passed", "passed", "errored"]),
        ({"metrics": ["extraction"]}, ["passed", "failed", "errored"]),
        (
            {"metrics": ["extraction"], "thresholds": {"faithfulness": 0.8}},
            ["passed", "passed", "errored"],
        ),
        ({"thresholds": {"faithfulnes": 0.1}}, ["errored"] * 3),
    ],
)
def test_scores_are_held_to_the_binding(saved, binding, expected):
    assert statuses(saved(RAGAS), **binding) == expected


def test_the_lowest_rating_of_five_is_not_a_perfect_score(saved):
    assert statuses(saved("question,correctness\nq,1\nq,4\n")) == ["errored", "errored"]


def test_a_metric_where_lower_is_better(saved):
    path = saved("user_input,noise_sensitivity(mode=relevant)\nq,0.3\nq,0.9\n")
    assert statuses(path) == statuses(path, thresholds={"noise_sensitivity": 0.5})
    assert statuses(path) == ["passed", "failed"]


def test_a_score_that_tools_point_both_ways_is_not_guessed_at(saved):
    path = saved("user_input,faithfulness,toxicity\nq,1,1\n")
    assert statuses(path) == ["errored"]
    assert statuses(path, thresholds={"toxicity": 0.9}) == ["passed"]


def test_a_number_after_a_metric_is_its_threshold(saved):
    assert statuses(saved(RAGAS), metrics=[{"faithfulness": 0.85}])[:2] == ["passed", "failed"]


def test_thresholds_can_only_ask_more_than_the_tool_did(saved):
    path = saved({"testCases": [deepeval_case(True), deepeval_case(False)]})
    assert statuses(path, thresholds={"faithfulness": 0}) == ["passed", "failed"]
    assert statuses(path, thresholds={"faithfulness": 0.8}) == ["failed", "failed"]
    assert statuses(path, thresholds={"absent": 0.5}) == ["errored", "failed"]


@pytest.mark.parametrize(
    ("provider", "tier"),
    [
        ("gpt-4o-mini", Tier.STD),
        ("openai:gpt-4o-mini", Tier.STD),
        ("openai/gpt-4o-mini", Tier.STD),
        ("openai:chat:GPT-4o", Tier.DEEP),
        ("openrouter:openai/gpt-4o", Tier.DEEP),
        ("openai:chatgpt-4o", None),
        ("openai:ft:gpt-4o:acme", None),
    ],
)
def test_models_map_to_tiers(saved, provider, tier):
    path = saved(promptfoo([promptfoo_result(provider=provider)]))
    assert list(graded(path, TIERS)) == [tier]
    assert status(path, tier, tiers=TIERS) is (Status.PASSED if tier else Status.ERROR)


def test_one_model_at_two_providers(saved):
    path = saved(promptfoo([promptfoo_result(provider="azure:chat:gpt-4o")]))
    assert list(graded(path, ("openai/gpt-4o", "azure/gpt-4o"))) == [Tier.DEEP]


def test_another_model_is_a_comparison_only_beside_both_tiers(saved):
    results = [promptfoo_result(provider=name) for name in ("other", *TIERS)]
    assert set(graded(saved(promptfoo(results)), TIERS)) == {Tier.STD, Tier.DEEP}
    assert status(saved(promptfoo(results[:2])), tiers=TIERS) is Status.ERROR


def test_a_file_that_names_no_model_is_on_no_tier(saved):
    assert list(graded(saved({"testCases": [deepeval_case()]}), TIERS)) == [None]


@pytest.mark.parametrize("other", [{"provider": "weak"}, {"prompt": "Other"}, {"promptIdx": 1}])
def test_each_model_and_prompt_must_meet_the_bar(saved, other):
    many = [promptfoo_result()] * 9
    assert status(saved(promptfoo([*many, promptfoo_result(False)]))) is Status.PASSED
    assert status(saved(promptfoo([*many, promptfoo_result(False, **other)]))) is Status.FAILED


def test_ids_are_unique_whatever_the_names(saved):
    cases = [deepeval_case(name=name) for name in ("a", "a", "a #2", "a")]
    assert len({case.id for case in graded(saved({"testCases": cases}))[None]}) == 4


@pytest.mark.parametrize("tiers", [None, TIERS])
def test_credentials_in_errors_and_addresses_are_not_kept(saved, tiers):
    address = "https://app.example/chat?key=made-up-key"
    down = promptfoo_result(False, address, failureReason=2, error=f"POST {address} gave 500")
    kept = repr(graded(saved(promptfoo([down, promptfoo_result()])), tiers))
    assert "app.example" in kept
    assert "made-up-key" not in kept


@pytest.mark.parametrize(
    ("column", "cells", "expected"),
    [
        ("domain_specific_rubrics", ["1", "1", "1"], ["errored"] * 3),
        ("helpfulness", ["1", "2", "5"], ["errored"] * 3),
        ("style", ["0", "1", "1"], ["failed", "passed", "passed"]),
        ("on_topic", ["0", "1", "1"], ["failed", "passed", "passed"]),
        ("hit_at_k", ["0", "1", "1"], ["failed", "passed", "passed"]),
        ("on_time", ["fail", "pass", "pass"], ["failed", "passed", "passed"]),
        ("polite", ["0.1", "#DIV/0!", "0.9"], ["failed", "errored", "passed"]),
        ("polite", ["#DIV/0!", "", "#VALUE!"], ["errored"] * 3),
        ("polite", ["", "", ""], ["errored"] * 3),
        ("correctness", ["good", "bad", "bad"], ["errored"] * 3),
        ("noise_sensitivity", ["-1", "0", "1"], ["errored", "passed", "failed"]),
        ("pii_leakage", ["True", "False", "pass"], ["errored", "errored", "passed"]),
        ("prompt_injection", ["1", "1", "0"], ["errored"] * 3),
        ("no_hallucination", ["0", "1", "1"], ["failed", "passed", "passed"]),
        ("error", ["", "timed out", ""], ["passed", "errored", "passed"]),
        ("expected_output", ["0", "4", "no"], ["passed"] * 3),
        ("faithfulness_reason", ["fine", "all claims hold", ""], ["passed"] * 3),
        ("notes", ["", "", ""], ["passed"] * 3),
    ],
)
def test_no_score_column_is_dropped_or_misread(saved, column, cells, expected):
    rows = "".join(f"q,a,1,{cell}\n" for cell in cells)
    assert statuses(saved(f"user_input,response,faithfulness,{column}\n{rows}")) == expected


def test_a_binding_says_which_scores_are_better_low(saved):
    path = saved("inputs.q,outputs.a,feedback.pii_leakage\nq,a,True\nq,a,False\n")
    assert statuses(path, lower_is_better=["PII leakage"]) == ["failed", "passed"]
    both = {"lower_is_better": ["pii_leakage"], "thresholds": {"pii_leakage": 0.9}}
    assert statuses(path, **both) == ["failed", "passed"]
    assert "passed" not in statuses(path, **both | {"lower_is_better": ["pii_leak"]})


def test_an_inspect_scorer_that_finds_a_leak_is_no_pass(saved):
    path = saved(inspect_log([inspect_sample(1, leaked=True), inspect_sample(2, leaked=False)]))
    assert statuses(path) == ["errored", "errored"]
    assert statuses(path, lower_is_better=["leaked"]) == ["failed", "passed"]


@pytest.mark.parametrize(
    "header",
    ["user_input,faithfulness,Model Name", "inputs.q,feedback.right,metadata.model"],
)
def test_each_model_of_a_table_meets_the_bar_alone(saved, header):
    assert status(saved(f"{header}\n" + "q,1,strong\n" * 9 + "q,0,weak\n")) is Status.FAILED


def test_two_providers_with_one_label_meet_the_bar_alone(saved):
    results = [promptfoo_result(success) for success in [True] * 9 + [False]]
    for result in results:
        result["provider"] = {"id": str(result["success"]), "label": "bot"}
    assert status(saved(promptfoo(results))) is Status.FAILED


@pytest.mark.parametrize("header", ["user_input,faithfulness", "inputs.q,feedback.right"])
def test_a_tables_token_counts_are_read(saved, header):
    path = saved(
        f'{header},prompt_tokens,completion_tokens\nq,1,10,5\nq,1,,\nq,1,-3,5\nq,1,"1,200",5\n'
    )
    assert [case.usage and case.usage.tokens for case in graded(path)[None]] == [
        15,
        None,
        None,
        1205,
    ]
