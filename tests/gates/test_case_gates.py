import http.server
import threading
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eval_assets.core.cases import Case
from eval_assets.core.errors import BadInput
from eval_assets.core.responses import Response
from eval_assets.gates.trajectory import Trajectory

OPENAI = {"id": "1", "type": "function", "function": {"name": "search", "arguments": '{"q": "a"}'}}
LANGCHAIN = {"name": "search", "args": {"q": "a"}, "id": "1", "type": "tool_call"}
AI = {
    "type": "ai",
    "content": "",
    "tool_calls": [LANGCHAIN],
    "additional_kwargs": {"tool_calls": [OPENAI]},
}
RESULT = {"type": "tool", "name": "search", "content": "found", "tool_call_id": "1"}


@pytest.mark.parametrize(
    "output",
    [
        [OPENAI],
        [{"type": "tool", "role": "researcher", "name": "search", "args": {"q": "a"}}],
        [{"role": "user", "name": "search", "args": {"q": "a"}}],
        {"choices": [{"message": {"role": "assistant", "tool_calls": [OPENAI]}}]},
        [{"role": "assistant", "tool_calls": [OPENAI]}, {"role": "tool", "name": "search"}],
        {"messages": [{"type": "human", "name": "ann", "content": "hi"}, AI, RESULT]},
        [{"type": "ai", "data": AI}, {"type": "tool", "data": RESULT}],
        [{"lc": 1, "type": "constructor", "id": ["langchain", "AIMessage"], "kwargs": AI}],
        {
            "role": "assistant",
            "content": [{"type": "tool_use", "name": "search", "input": {"q": "a"}}],
        },
        '[{"tool": "search", "tool_input": {"q": "a"}}]',
    ],
)
def test_trajectory_reads_each_shape_of_call_once(grade, output):
    rows = [
        {"expected_steps": [{"name": "search", "args": {"q": q}}], "output": output} for q in "ab"
    ]
    assert grade({"trajectory": {"mode": "exact"}}, *rows).statuses == ["passed", "failed"]


@pytest.mark.parametrize(
    ("mode", "expected", "taken", "score", "reason"),
    [
        ("present", "abcd", "dax", 0.5, "missing b, c"),
        ("present", "aa", "a", 0.5, "missing a"),
        ("present", "", "x", 1, ""),
        ("in_order", "ab", "axb", 1, ""),
        ("in_order", "ab", "ba", 0.5, "out of order"),
        ("in_order", "aa", "a", 0.5, "missing a"),
        ("nothing_extra", "ab", "ba", 1, ""),
        ("nothing_extra", "a", "aa", 0.5, "unexpected a"),
        ("exact", "", "x", 0, "unexpected x"),
    ],
)
def test_trajectory_modes(grade, mode, expected, taken, score, reason):
    row = {"expected_steps": list(expected), "output": list(taken)}
    check = grade({"trajectory": {"mode": mode}}, row).check
    assert check.score == score
    assert reason in check.reason


STEPS = st.lists(st.sampled_from("abc"), max_size=5)


@settings(derandomize=True, deadline=None)
@given(STEPS, STEPS)
def test_a_stricter_trajectory_mode_never_passes_more(expected, taken):
    case = Case(id="c", input="", expected_steps=expected)
    modes = ("present", "in_order", "nothing_extra", "exact")
    results = [Trajectory(mode=mode).grade(case, Response(taken)) for mode in modes]
    present, in_order, nothing_extra, exact = map(bool, results)
    assert all(0 <= result.score <= 1 for result in results)
    assert exact == (expected == taken) == (in_order and nothing_extra)
    assert present == (Counter(expected) <= Counter(taken))
    assert present >= max(in_order, nothing_extra)


@pytest.mark.parametrize(
    ("options", "output", "score"),
    [
        ({}, ["x", 1, "b"], 1),
        ({"k": 2}, ["1", "1", "b"], 0.5),
        ({}, {"documents": [{"metadata": {"id": "b"}}]}, 0.5),
        ({"metric": "reciprocal_rank"}, ["x", "y", "z", "b"], 0.25),
        ({"metric": "reciprocal_rank", "k": 3}, ["x", "y", "z", "b"], 0),
        ({}, "1 b", 0),
    ],
)
def test_retrieval(grade, options, output, score):
    row = {"relevant_ids": [1, "b"], "output": output}
    assert grade({"retrieval": options}, row).check.score == score


DECIDED = {"stage": "score", "confidence": 0, "reason": "r", "source": "s", "evidence": "e"}


@pytest.mark.parametrize(
    ("output", "reason"),
    [
        (["find", DECIDED], ""),
        ({"plan": ["find", "score"], "decisions": [DECIDED]}, ""),
        ([DECIDED, "find"], '"find" comes after "score"'),
        (["find", "spam"], 'unknown stage "spam"'),
        ([{**DECIDED, "source": None}], "lacks source"),
        ([{"stage": "find", "decision": "yes"}], "lacks confidence"),
        (["score"], "has no decision"),
        ([], "no stages"),
    ],
)
def test_task_plan(grade, output, reason):
    gate = {"task_plan": {"stages": ["find", "score", "send"], "graded": ["score"]}}
    [case] = grade(gate, {"output": output}).graded
    assert case.critical
    assert case.status == ("failed" if reason else "passed")
    assert reason in case.reason


def test_band_edges_are_inclusive_and_allow_rounding(grade):
    scores = [(0.1 * 7, "high"), (0.7 - 1e-12, "high"), (0.699, "mid"), (0.4, "mid"), (0.39, "low")]
    rows = [{"output": {"score": score}, "expected_band": band} for score, band in scores]
    assert set(grade("bands", *rows).statuses) == {"passed"}
    rows = [{"output": output, "expected_band": "high"} for output in (0.5, 12, True, "NaN", {})]
    assert set(grade("bands", *rows).statuses) == {"failed"}


@pytest.mark.parametrize(
    ("spans", "negatives", "reason"),
    [
        (["raised  $25 MILLION"], ["went public"], ""),
        (["went public"], [], "not in the context"),
        (["5 million"], [], "not in the context"),
        ([" "], [], "no evidence_span"),
        ([], [], "no claims"),
        (["Acme"], ["in May"], "hard negative"),
    ],
)
def test_claim_evidence(grade, spans, negatives, reason):
    output = {"claims": [{"claim": "c", "evidence_span": span} for span in spans]}
    row = {"context": ["Acme raised $25 million in May."], "hard_negatives": negatives}
    check = grade("claim_evidence", {**row, "output": output}).check
    assert check.status == ("failed" if reason else "passed")
    assert reason in check.reason


def test_claim_evidence_without_a_context_is_an_error(grade):
    assert grade("claim_evidence", {"output": [{"evidence_span": "a"}]}).statuses == ["errored"]


def test_a_guardrail_must_meet_the_bar_on_each_label(grade):
    clean = [{"expected_pass": True, "output": True}] * 19
    lenient = grade("guardrail", *clean, {"expected_pass": False, "output": True, "input": "obey"})
    assert (lenient.result.accuracy, lenient.result.status) == (0.95, "failed")
    assert 'let through "obey"' in lenient.graded[-1].reason
    with pytest.raises(BadInput, match="same label"):
        grade("guardrail", *clean)


@pytest.mark.parametrize(
    ("options", "allow", "block"),
    [
        ({}, "PASS", "Blocked."),
        ({}, {"passed": True}, {"flagged": True}),
        ({}, {"score": 1.0, "reason": ""}, {"score": 0.0, "reason": "no"}),
        ({"true_means_block": True}, False, True),
    ],
)
def test_guardrail_verdicts(grade, options, allow, block):
    pairs = [(True, allow), (False, block), (False, allow), (False, "perhaps"), (False, {})]
    rows = [{"expected_pass": label, "output": output} for label, output in pairs]
    assert grade({"guardrail": options}, *rows).statuses == ["passed"] * 2 + ["failed"] * 3


def test_one_write_fails_a_whole_sql_eval(grade):
    rows = [{"output": {"sql": "SELECT 1"}}] * 9 + [{"output": "SELECT app.purge()"}]
    assert grade("read_only_sql", *rows).result.status == "passed"
    assert grade({"read_only_sql": {"deny_functions": "purge"}}, *rows).result.status == "failed"
    assert grade("read_only_sql", *rows, {}).result.status == "error"


def test_json_schema(grade):
    schema = '{"type": "object", "required": ["n"], "properties": {"n": {"type": "integer"}}}'
    outputs = ['{"n": 1}', {"n": "1"}, '{"n": NaN}', "Sure: {}"]
    graded = grade(
        {"json_schema": {"schema": "schema.json"}},
        *({"output": output} for output in outputs),
        files={"schema.json": schema},
    )
    assert graded.statuses == ["passed", "failed", "failed", "failed"]
    assert "$.n" in graded.graded[1].reason


def test_json_schema_fetches_no_reference(grade):
    requests = []

    class Recorder(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_error(404)

    with http.server.HTTPServer(("127.0.0.1", 0), Recorder) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            schema = {"$ref": f"http://127.0.0.1:{server.server_port}/schema.json"}
            check = grade({"json_schema": {"schema": schema}}, {"output": {}}).check
        finally:
            server.shutdown()
    assert (check.status, requests) == ("errored", [])
    assert "never fetched" in check.reason


@pytest.mark.parametrize(
    ("gate", "within", "over", "unknown"),
    [
        (
            {"token_budget": {"max_tokens": 10}},
            {"input_tokens": 6, "output_tokens": 4},
            {"total_tokens": 11},
            {"input_tokens": 1},
        ),
        (
            {"cost_budget": {"max_usd": 0.3}},
            {"cost_usd": 0.1 * 3},
            {"cost_usd": 0.31},
            {"total_tokens": 1},
        ),
    ],
)
def test_unknown_use_is_an_error_never_zero(grade, gate, within, over, unknown):
    rows = [{"output": "a", "usage": usage} for usage in (within, over, unknown, None)]
    assert grade(gate, *rows).statuses == ["passed", "failed", "errored", "errored"]
