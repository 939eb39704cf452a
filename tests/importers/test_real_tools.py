"""What the current tools write for retries, outages, broken files and self-graded runs."""

import json
from pathlib import Path

import pytest

from eval_assets.core.grades import Status
from eval_assets.importers.formats import read_results
from tests.importers import making
from tests.importers.making import graded, status

WRITTEN = Path(__file__).parent / "written"


def outcomes(path, **binding):
    return {case.id.rpartition("::")[2]: case.status for case in graded(path, **binding)[None]}


def test_pytests_retries_are_one_case():
    assert outcomes(WRITTEN / "pytest-reruns.xml") == {
        "test_flaky": "passed",
        "test_wrong": "failed",
        "test_right": "passed",
        "test_setup": "errored",
    }


@pytest.mark.parametrize(
    ("attributes", "attempts", "expected"),
    [
        ("", ["", "", "<failure/>"], ["failed"]),
        ('tests="1"', ["<failure/>", ""], ["passed"]),
        ('tests="3"', ["<failure/>", "<failure/>", ""], ["failed", "failed", "passed"]),
        ('name="pytest"', ["<failure/>", ""], ["failed"]),
        ("", ["<flakyFailure/><flakyFailure/>"], ["passed"]),
    ],
)
def test_namesakes_are_retries_only_where_the_file_shows_it(saved, attributes, attempts, expected):
    tests = [f'<testcase classname="t" name="x">{inner}</testcase>' for inner in attempts]
    path = saved(making.junit(*tests, passing=0, attributes=attributes))
    assert list(outcomes(path).values()) == expected


def test_a_vitest_file_or_group_that_never_ran_is_an_error():
    path = WRITTEN / "vitest.xml"
    assert status(path) is Status.ERROR
    short = {name for name, outcome in outcomes(path).items() if outcome != "passed"}
    assert short == {"v/broken.test.js", "suite"}
    assert read_results(path).counts()["passed"] == 14


@pytest.mark.parametrize(("name", "errored"), [("jest.xml", 0), ("jest-errors.xml", 2)])
def test_jests_todo_is_no_pass(name, errored):
    file = read_results(WRITTEN / name)
    counts = file.counts()
    assert [counts[key] for key in ("passed", "failed", "skipped", "errored")] == [5, 2, 2, errored]
    assert (file.ran_at.year, file.clock) == (2027, "UTC")


def test_promptfoo_outages_and_passes_with_no_score_are_errors():
    assert outcomes(WRITTEN / "promptfoo.jsonl") == {
        **dict.fromkeys(["right", "weighed", "counted"], "passed"),
        **dict.fromkeys(["outage and wrong", "threw"], "failed"),
        **dict.fromkeys(["outage", "lax", "factual", "negated", "set"], "errored"),
    }
    assert outcomes(WRITTEN / "promptfoo.csv")["outage"] == "errored"


def test_promptfoos_junit_says_what_it_can_of_a_grader(saved):
    reasons = {case.id: case.reason for case in graded(WRITTEN / "promptfoo.xml")[None]}
    assert (
        "llm-rubric: Its grader failed it or was down" in reasons["[app] prompt 1::test 2: outage"]
    )
    assert reasons["[app] prompt 1::test 5: threw"] == "test: javascript: Assertion failed"
    text = (WRITTEN / "promptfoo.xml").read_text()
    told = saved(text.replace("Reason: Assertion failed", "Reason: API error: 503", 1))
    assert graded(told)[None][1].status == "errored"


def test_a_named_rubric_that_passes_with_no_score_is_an_error_in_promptfoos_csv(saved):
    text = (WRITTEN / "promptfoo.csv").read_text()
    named = outcomes(saved(text.replace("d,Paris,PASS,0.50,,", "d,Paris,PASS,0.50,,0.00")))
    assert (named["lax"], named["counted"], named["weighed"]) == ("errored", "passed", "passed")


def test_promptfoo_usage_has_the_thinking_and_not_the_grader():
    usages = {case.usage for case in graded(WRITTEN / "promptfoo.jsonl")[None]}
    assert {(each.input_tokens, each.output_tokens, each.tokens) for each in usages} == {
        (10, 50, 60)
    }


def test_each_provider_meets_the_bar_alone_in_promptfoos_junit(saved):
    assert {case.model for case in read_results(WRITTEN / "promptfoo.xml").cases} == {"app"}
    suites = "".join(
        f'<testsuite name="[{name}] prompt 1">'
        + "".join(
            f'<testcase name="{n}">{"<failure/>" * (n < failing)}</testcase>' for n in range(10)
        )
        + "</testsuite>"
        for name, failing in [("strong", 0), ("weak", 3)]
    )
    assert status(saved(f'<testsuites name="promptfoo">{suites}</testsuites>')) is Status.FAILED


def test_a_ragas_experiment():
    cases = graded(WRITTEN / "ragas-experiment.csv")[None]
    assert [case.status for case in cases] == ["passed", "passed", "failed"]
    assert [check.name for check in cases[0].checks] == ["score", "result"]


def test_inspects_grader_uses_none_of_the_applications_tokens_and_its_outage_is_an_error():
    first, second = graded(WRITTEN / "inspect-self-graded.eval")[None]
    assert (first.usage.tokens, first.usage.input_tokens, second.usage.tokens) == (115, 110, 15)
    assert (first.output, first.status, second.status) == ("Paris", "passed", "errored")


def test_an_older_inspect_log_tells_its_grader_by_steps(saved):
    def call(tokens):
        return {"event": "model", "output": {"usage": {"total_tokens": tokens}}}

    scoring = {"event": "step", "type": "scorer", "action": "begin"}
    sample = making.inspect_sample(1, s="I") | {"events": [call(5), call(7), scoring, call(900)]}
    sample["scores"]["s"]["explanation"] = "Grade not found in model output: hm"
    [case] = graded(saved(making.inspect_log([sample])))[None]
    assert (case.usage.tokens, case.status) == (12, "errored")


def deepeval_run(*cases):
    """As the installed DeepEval writes it."""
    from deepeval.test_run import LLMApiTestCase, MetricData, TestRun

    run = TestRun()
    for number, (metrics, fields) in enumerate(cases):
        case = LLMApiTestCase(name=str(number), input="q", actualOutput="a", **fields)
        for metric in metrics:
            case.update_metric_data(MetricData(**{"name": "Tone", "threshold": 0.5, **metric}))
        run.add_test_case(case)
    return json.dumps(run.model_dump(by_alias=True, exclude_none=True))


def test_what_the_installed_deepeval_writes(saved):
    good, bad = {"score": 0.9, "success": True}, {"score": 0.1, "success": False}
    run = deepeval_run(
        ([{**good, "inputTokenCount": 900}], {"inputTokenCount": 10, "outputTokenCount": 5}),
        ([good, {**bad, "flaky": True}], {}),
        ([{**bad, "success": True}], {}),
        ([good, {**bad, "expectationsData": bad}], {}),
        ([{**good, "expectationsData": good}], {}),
    )
    cases = graded(saved(run))[None]
    assert [case.status for case in cases] == ["passed", "passed", "errored", "failed", "passed"]
    assert cases[0].usage.tokens == 15


def test_a_deepeval_metric_that_fails_on_high_scores_passes_on_low_ones(saved):
    low, high = {"score": 0.1, "success": True}, {"score": 0.9, "success": False}
    cases = graded(saved(deepeval_run(([low], {}), ([high], {}))))[None]
    assert [case.status for case in cases] == ["passed", "failed"]
