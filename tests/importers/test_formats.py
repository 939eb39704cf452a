import json
from datetime import UTC, datetime
from types import SimpleNamespace

import msgspec
import pytest

from eval_assets.core.grades import Status
from eval_assets.core.responses import Usage
from eval_assets.importers.formats import read_results
from tests.importers import making
from tests.importers.making import graded, status


def statuses(path, **binding):
    return [case.status for case in graded(path, **binding)[None]]


@pytest.mark.parametrize(
    ("name", "year"),
    [
        ("test_run_20250102_030405.json", 2025),
        ("test_run_20250102_030405_2.json", 2025),
        ("20250102_030405", 2025),
        ("copy-test_run_20250102_030405.json", None),
        ("99999999_999999", None),
    ],
)
def test_deepeval_run_time_comes_only_from_its_own_file_name(saved, name, year):
    ran_at = read_results(saved({"testCases": [making.deepeval_case()]}, name)).ran_at
    assert (ran_at and ran_at.year) == year


def test_deepeval_success_with_no_metric_is_not_a_pass(saved):
    unchecked = making.deepeval_case(metricsData=[])
    only_scored = making.deepeval_case(metricsData=[{"name": "Tone", "score": 0.1}])
    assert graded(saved({"testCases": [unchecked]})) == {}
    assert statuses(saved({"testCases": [unchecked, only_scored]})) == ["errored", "failed"]


def test_deepeval_usage_is_the_applications_and_not_the_judges(saved):
    case = making.deepeval_case(evaluationCost=9, runDuration=9, tokenCost=0.5, completionTime=2)
    [result] = graded(saved({"testCases": [case]}))[None]
    assert (result.input, result.output) == ("q", "a")
    assert result.usage == Usage(cost_usd=0.5, latency_ms=2000)


def test_promptfoo_keeps_no_config(saved):
    result = making.promptfoo_result()
    result["provider"]["config"] = result["prompt"]["config"] = {"apiKey": "hunter2-secret"}
    assert b"hunter2" not in msgspec.json.encode(read_results(saved(making.promptfoo([result]))))


def test_promptfoo_errors_before_failure_reason_existed(saved):
    failed = making.promptfoo_result(False, error="Expected 5")
    down = making.promptfoo_result(False, error="HTTP 500", gradingResult=None, response=None)
    assert statuses(saved(making.promptfoo([failed, down]))) == ["failed", "errored"]


def test_promptfoo_cached_latency_and_unpriced_cost_are_unknown(saved):
    cached = {"output": "4", "cached": True, "tokenUsage": {"cached": 12, "total": 12}}
    results = [making.promptfoo_result(cost=0), making.promptfoo_result(response=cached)]
    assert [case.usage for case in graded(saved(making.promptfoo(results)))[None]] == [
        Usage(10, 2, None, 250, 12),
        Usage(total_tokens=12),
    ]


def test_promptfoo_with_its_failures_cut_out_is_not_a_pass(saved):
    file = making.promptfoo([making.promptfoo_result()], stats={"successes": 1, "failures": 5})
    assert status(saved(file)) is Status.ERROR


@pytest.mark.parametrize(
    "content",
    [
        'q,[m] P\n1,"[PASS] (1.00)\n\nyes\n\nPass Reason: ok"\n2,"[FAIL] (0.00)\n\n[PASS] no"\n',
        'P,q\n[PASS] (1.00) yes,1\n"[FAIL] (0.00) Expected\n---\nno",2\n',
        "[m] P,Status,Score\nyes,PASS,1\n[PASS] no,FAIL,0\n",
        "q;[m] P;Reasoning;Status;Score;Grader Reason\n1;yes;;PASS;1,00;ok\n2;no;;FAIL;0,00;bad\n",
        "q,[m] P,Grader Reason,Comment\n1,[PASS] yes,ok,\n2,[FAIL] no,bad,\n",
    ],
)
def test_promptfoo_csv_layouts(saved, content):
    cases = graded(saved(content))[None]
    assert [case.status for case in cases] == ["passed", "failed"]
    assert cases[0].output == "yes"


@pytest.mark.parametrize("write", [making.inspect_log, making.inspect_archive])
@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("C", "passed"),
        ("P", "failed"),
        ("N", "failed"),
        (True, "passed"),
        (0.7, "passed"),
        (0, "failed"),
        (float("nan"), "errored"),
        ("helpful", "errored"),
    ],
)
def test_inspect_scores(saved, write, value, expected):
    samples = [making.inspect_sample(1, s=value), making.inspect_sample(2, s="C")]
    cases = graded(saved(write(samples)))[None]
    assert [(case.status, case.output) for case in cases] == [(expected, "a"), ("passed", "a")]


def test_a_promptfoo_column_with_no_verdicts_is_not_dropped(saved):
    assert statuses(saved("q,[a] P,[b] P\n1,[PASS] yes,yes\n")) == ["passed", "errored"]


def test_inspect_needs_every_scorer_on_every_sample(saved):
    samples = [
        making.inspect_sample(1, a="C", b={"x": 1, "y": "I"}),
        making.inspect_sample(2, a="C"),
        making.inspect_sample(3),
    ]
    assert statuses(saved(making.inspect_log(samples))) == ["failed", "errored", "errored"]


@pytest.mark.parametrize("value", ["C", "I"])
@pytest.mark.parametrize(
    "header",
    [
        {"status": "cancelled"},
        {"status": "started"},
        {"status": "error"},
        {"invalidated": True},
        {"results": {"total_samples": 100}},
    ],
)
def test_an_unfinished_inspect_log_has_no_verdict(saved, header, value):
    samples = [making.inspect_sample(id, s=value) for id in range(20)]
    assert status(saved(making.inspect_log(samples, **header))) is Status.ERROR


def test_an_inspect_archive_in_progress(saved):
    members = {
        "_journal/start.json": {"eval": making.inspect_log([])["eval"]},
        "samples/1_epoch_1.json": making.inspect_sample(1, s="C"),
    }
    assert status(saved(making.archive(members))) is Status.ERROR


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (making.junit('<testcase name="x"><error message="fixture"/></testcase>'), "passed"),
        (
            making.junit('<testcase name="m"><error message="collection failure"/></testcase>'),
            "error",
        ),
        (making.junit('<testcase time="0.000"/>'), "error"),
        (making.junit('<error message="setup"/>'), "error"),
        (making.junit(attributes='errors="1"'), "error"),
        (making.junit('<testcase name="x" status="failed"/>', passing=1), "failed"),
        (making.junit('<testcase name="x"><skipped/><failure/></testcase>', passing=1), "failed"),
        (making.junit('<testcase name="x"><skipped/></testcase>', passing=1), "passed"),
        (making.junit(attributes='xmlns="urn:junit"').encode("utf-16"), "passed"),
    ],
)
def test_junit(saved, content, expected):
    assert status(saved(content)) == expected


def test_junit_with_everything_skipped_is_no_evidence(saved):
    tests = ['<testcase name="a"><skipped/></testcase>', '<testcase name="b" status="notrun"/>']
    assert graded(saved(making.junit(*tests, passing=0))) == {}


@pytest.mark.parametrize(
    "stamp", ["2022-12-03T23:10:07", "2022-12-04T00:10:07+01:00", "Sat, 03 Dec 2022 23:10:07 GMT"]
)
def test_junit_times(saved, stamp):
    file = read_results(saved(making.junit(attributes=f'timestamp="{stamp}"')))
    assert file.ran_at == datetime(2022, 12, 3, 23, 10, 7, tzinfo=UTC)


def test_ragas_metrics_are_told_from_other_numbers(saved):
    text = ",user_input,response,faithfulness,is_polite,latency_s,cost,chunks\n"
    text += "0,q,a,0.9,1,0.2,0.001,4\n1,q,a,90%,0,0.3,0.002,5\n,Mean,,0.9,0.5,,,"
    first, second = graded(saved(text))[None]
    assert [check.name for check in first.checks] == ["faithfulness", "is_polite"]
    assert (first.status, second.status) == ("passed", "failed")


def test_a_ragas_metric_that_failed_on_every_row_is_not_dropped(saved):
    rows = [{"user_input": "q", "faithfulness": None, "answer_relevancy": 1}] * 2
    assert statuses(saved(rows)) == ["errored", "errored"]


@pytest.mark.parametrize("container", ["csv", "json", "jsonl"])
def test_a_table_from_the_langsmith_sdk(saved, container):
    runner = pytest.importorskip("langsmith.evaluation._runner")

    def row(id, score, error=None):
        start, end = (datetime(2026, 12, 1, 0, 0, second, tzinfo=UTC) for second in (0, 2))
        run = {"outputs": {"answer": "a"}, "error": error, "start_time": start, "end_time": end}
        feedback = SimpleNamespace(key="correct", score=score, value=None)
        return {
            "example": SimpleNamespace(inputs={"question": "q"}, outputs={"answer": "a"}),
            "run": SimpleNamespace(**run, id=f"run-{id}", reference_example_id=id),
            "evaluation_results": {"results": [feedback]},
        }

    table = runner._to_pandas([row("a", True), row("b", 0.2), row("c", None), row("d", 1, "boom")])
    lines = container == "jsonl"
    path = saved(
        table.to_csv() if container == "csv" else table.to_json(orient="records", lines=lines)
    )
    cases = graded(path)[None]
    assert [case.status for case in cases] == ["passed", "failed", "errored", "errored"]
    assert (cases[0].id, cases[0].input, cases[0].usage.latency_ms) == (
        "a",
        {"question": "q"},
        2000,
    )
    counts = read_results(path).counts()
    assert (counts["format"], counts["passed"], counts["errored"]) == (
        f"langsmith-{container}",
        None,
        1,
    )


def test_a_langsmith_table_with_whole_inputs(saved):
    text = "id,inputs,outputs,status,latency,tokens,total_cost,correctness\n"
    text += "a,{},{},success,0.5,120,0.001,1\nb,{},{},success,0.5,120,0.001,0\nc,{},,pending,,,,\n"
    assert statuses(saved(text)) == ["passed", "failed", "errored"]


def calls(path):
    return {call.id: call.usage.tokens for call in read_results(path).calls}


def test_a_trace_counts_each_innermost_call_once(saved):
    request = making.trace(
        making.span("agent", tokens=(30, 3), kind="invoke_agent"),
        making.span("wrapper", "agent", (10, 1)),
        making.span("http", "wrapper", kind="other"),
        making.span("first", "http", (10, 1)),
        making.span("second", "agent", (20, 2)),
        making.span("client", "second"),
        making.span("unknown", "agent"),
        making.span("agent", tokens=(5, 5), trace="t2"),
    )
    path = saved(f"{json.dumps(request)}\n" * 2)
    assert calls(path) == {"t1/first": 11, "t1/second": 22, "t1/unknown": None, "t2/agent": 10}
    assert read_results(path).calls[0].usage.latency_ms == 250


def test_missing_usage_is_unknown(saved):
    counts = read_results(saved(making.trace(making.span("a")))).counts()
    assert (counts["input_tokens"], counts["calls_without_usage"]) == (None, 1)


def test_a_text_that_was_cut_inside_an_emoji_costs_one_character(saved):
    row = rb'{"user_input": "q", "response": "\ud83d\ude00 \\ud83d \ud83d", "faithfulness": 1}'
    [case] = read_results(saved(row)).cases
    assert case.output == "\U0001f600 \\ud83d \ufffd"


def test_a_table_as_pandas_saves_it_by_default(saved):
    columns = {"user_input": {"0": "a", "1": "b"}, "faithfulness": {"0": 1.0, "1": 0.25}}
    cases = read_results(saved(columns)).cases
    assert [(case.input, case.marks[0].score) for case in cases] == [("a", 1.0), ("b", 0.25)]


@pytest.mark.parametrize(
    "content",
    [
        "q,[m] P,Status,Score\nsum,2,PASS,1\ntotal,4,FAIL,0\nTotal:,1/2 passed,,1\nMean,,,0.5\n",
        "q,[m] P\na,[PASS] yes\nb,[FAIL] no\nGrand Total,50%\n",
        "inputs.q,outputs.a,feedback.correct\na,b,1\nc,d,0\nTotal,,1\n",
    ],
)
def test_a_row_of_totals_is_no_case(saved, content):
    assert statuses(saved(content)) == ["passed", "failed"]
