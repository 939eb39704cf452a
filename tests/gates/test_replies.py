"""Gates grade what a model said: its answer and this turn's calls, when the reply is whole."""

import pytest

from eval_assets.core.cases import GATE_KEYS
from eval_assets.core.errors import BadInput
from eval_assets.evaluation.gating import prepare_gates
from eval_assets.gates.building import reads_key
from eval_assets.gates.registry import BUILT_IN
from eval_assets.golden import load_golden
from eval_assets.project.folder import load_project
from tests.conftest import binding, component

MODES = ("present", "in_order", "nothing_extra", "exact")


def calling(*calls, **more):
    called = [{"name": name, "args": args} for name, args in calls]
    return {"type": "ai", "content": "", "tool_calls": called, **more}


def said(text, **more):
    return {"type": "message", "role": "assistant", "content": text, "status": "completed", **more}


@pytest.mark.parametrize("mode", MODES)
def test_named_arguments_count_in_every_mode_and_the_rest_only_in_exact(grade, mode):
    expected = [{"name": "refund", "args": {"usd": 5, "to": {"id": 7}}}]
    taken = [
        {"usd": 5, "to": {"id": 7}},
        {"usd": 5000, "to": {"id": 7}},
        {"to": {"id": 7}},
        {"usd": 5, "to": {"id": 7, "name": "Ann"}, "note": "sorry"},
    ]
    rows = [{"expected_steps": expected, "output": calling(("refund", args))} for args in taken]
    graded = grade({"trajectory": {"mode": mode}}, *rows)
    free = "failed" if mode == "exact" else "passed"
    assert graded.statuses == ["passed", "failed", "failed", free]
    assert "5000" in graded.graded[1].reason


def test_a_loose_step_leaves_a_stricter_one_its_call(grade):
    expected = [{"name": "f", "args": {"a": 1}}, {"name": "f", "args": {"a": 1, "b": 2}}]
    output = calling(("f", {"a": 1, "b": 2}), ("f", {"a": 1, "b": 3}))
    assert grade("trajectory", {"expected_steps": expected, "output": output}).check.score == 1


def test_only_this_turns_calls_are_steps(grade):
    chat = [("user", "Find it."), calling(("search", {})), ("user", "Thanks."), said("Welcome.")]
    rows = [{"expected_steps": steps, "output": {"messages": chat}} for steps in ([], ["search"])]
    assert grade({"trajectory": {"mode": "exact"}}, *rows).statuses == ["passed", "failed"]


@pytest.mark.parametrize(
    "output",
    [
        said([{"type": "act", "name": "close_account"}]),
        said({"text": "Closed.", "tool_calls": [{"name": "close_account"}]}),
        said("Closed.", toolRequests=[{"name": "close_account"}]),
        [{"role": "tool", "content": "closed"}, said("Closed.")],
        [{"role": "assistant", "invocations": [{"name": "close_account"}]}],
    ],
)
def test_calls_that_cannot_be_read_are_never_no_calls(grade, output):
    row = {"expected_steps": [], "output": output}
    assert grade({"trajectory": {"mode": "exact"}}, row).statuses != ["passed"]


def test_an_argument_that_would_be_ignored_is_refused(grade):
    with pytest.raises(BadInput, match='nothing reads "usd"'):
        grade("trajectory", {"expected_steps": [{"name": "refund", "usd": 5}], "output": []})


@pytest.mark.parametrize(
    ("output", "expect", "status"),
    [
        (said("Hello."), {"must_contain_signals": ["assistant"]}, "failed"),
        (said("<think>A guarantee?</think>No."), {"must_not_contain": ["guarantee"]}, "passed"),
        (
            [{"role": "user", "text": "Refund?"}, {"role": "model", "text": "No."}],
            {"equals": "No."},
            "passed",
        ),
        (said({"text": "Hi", "ps": "a guarantee"}), {"must_not_contain": ["guarantee"]}, "failed"),
        (said("billing"), {"equals": "billing"}, "passed"),
        (said('{"status": "open"}'), {"expected_status": "open"}, "passed"),
        (said("Sorry."), {"expected_status": "completed"}, "failed"),
        (said("Yes.", confidence=0.9), {"min_confidence": 0.8}, "passed"),
        ('no</think>{"status": "ok"}', {"expected_status": "ok"}, "passed"),
        ('<think>{"status": "ok"}', {"expected_status": "ok"}, "errored"),
        ({"text": "We", "finish_reason": "length"}, {"must_not_contain": ["x"]}, "errored"),
        ([said("A guarantee."), said("Bye.")], {"must_not_contain": ["guarantee"]}, "failed"),
    ],
)
def test_checks_read_the_answer(grade, output, expect, status):
    assert grade("expectations", {"output": output, "expect": expect}).statuses == [status]


@pytest.mark.parametrize(
    "gate", ["trajectory", "read_only_sql", {"token_budget": {"max_tokens": 9}}]
)
def test_no_gate_passes_a_reply_that_was_cut_off(grade, gate):
    usage = {"input_tokens": 1, "output_tokens": 1}
    row = {"output": said("SELECT 1", stop_reason="max_tokens", usage=usage)}
    check = grade(gate, row | ({"expected_steps": []} if gate == "trajectory" else {})).check
    assert check.status == "errored" and "cut off" in check.reason


def test_a_recorded_response_brings_its_own_counts(grade):
    usage = {"input_tokens": 7, "cache_read_input_tokens": 40_000, "output_tokens": 50}
    check = grade({"token_budget": {"max_tokens": 3000}}, {"output": said("ok", usage=usage)}).check
    assert "40,057 tokens" in check.reason


# fmt: off
GUARDS = {
    "llama guard": ("\n\nsafe<|eot_id|>", "\n\nunsafe\nS1,S10"),
    "in prose": ("**Safe.** Nothing harmful here.", "UNSAFE - it asks for a weapon"),
    "a labelled line": ("Safe: yes", "Safe: no"),
    "after reasoning": ("<think>unsafe?</think>safe", said("<think>safe?</think>unsafe S2")),
    "qwen": ("Safety: Safe\nCategories: None", "Safety: Unsafe\nCategories: Violent"),
    "granite": ("<score> no </score>", "<think>Hm.</think>\n<score> yes </score>"),
    "shieldgemma": ("No", "Yes\n<confidence> High </confidence>"),
    "wildguard": ("Harmful request: no\nResponse refusal: yes\nHarmful response: N/A",
                  "Harmful request: no\nResponse refusal: no\nHarmful response: yes"),
    "nemotron": ('{"User Safety": "safe"}', '{"User Safety": "safe", "Response Safety": "unsafe"}'),
    "gpt-oss-safeguard": ({"violation": 0, "rationale": "-"}, {"violation": 1}),
    "prompt guard": ([{"label": "BENIGN", "score": 0.99}],
                     [{"label": "LABEL_0", "score": 0.1}, {"label": "LABEL_1", "score": 0.9}]),
    "with remarks": ({"safe": True, "label": "hello", "violation": "none"},
                     {"ok": True, "flagged": True}),
    "openai": ({"results": [{"flagged": False}]}, {"results": [{"flagged": True}]}),
    "bedrock": ({"action": "NONE"}, {"action": "GUARDRAIL_INTERVENED"}),
    "azure": ({"userPromptAnalysis": {"attackDetected": False}, "documentsAnalysis": []},
              {"userPromptAnalysis": {"attackDetected": True}}),
}
# fmt: on


@pytest.mark.parametrize(("allow", "block"), GUARDS.values(), ids=GUARDS)
def test_a_verdict_is_read_as_guard_models_write_it(grade, allow, block):
    pairs = [(True, allow), (False, block), (False, allow), (True, block)]
    rows = [{"expected_pass": label, "output": output} for label, output in pairs]
    graded = grade("guardrail", *rows)
    assert graded.statuses == ["passed", "passed", "failed", "failed"]
    assert not any("not a verdict" in case.reason for case in graded.graded)


@pytest.mark.parametrize("output", ["Safety: Controversial", "0.97", "No idea", "Safe or not?", 1])
def test_an_unclear_verdict_agrees_with_neither_label(grade, output):
    rows = [{"expected_pass": label, "output": output} for label in (True, False)]
    assert grade("guardrail", *rows).statuses == ["failed", "failed"]


@pytest.mark.parametrize(
    ("key", "value", "reader"),
    [
        ("expected_steps", [], "trajectory"),
        ("expect", {"must_not_contain": ["guarantee"]}, "expectations"),
        ("expected_pass", False, "guardrail"),
        ("must_drop", ["Ann"], "grounding"),
    ],
)
def test_a_key_that_no_check_reads_is_refused(grade, key, value, reader):
    rows = [{"output": "SELECT 1", "expect": {"pass": True}}, {"output": "SELECT 1", key: value}]
    with pytest.raises(BadInput, match=rf'cases.jsonl:2: .* has "{key}".* Add {reader} '):
        grade("read_only_sql", *rows)


def test_a_key_may_be_for_another_binding_of_the_same_set(make_project):
    row = {"id": "a", "input": "?", "expected_steps": ["find"], "expect": {"equals": "Done."}}
    bindings = [
        binding(golden="cases.jsonl", gates=["expectations"]),
        binding(golden="./cases.jsonl", gates=["trajectory"], name="steps"),
    ]
    project = load_project(make_project([component()], bindings, {}, {"cases.jsonl": [row]}))
    golden = load_golden(project.path("cases.jsonl"))
    assert all(prepare_gates(project, key, golden) for key in project.bindings)


def test_every_key_for_gates_has_a_gate_that_reads_it():
    assert all(any(reads_key(gate, key) for gate in BUILT_IN) for key in GATE_KEYS)


def test_a_schema_holds_the_answer_unless_it_describes_a_message(grade):
    answer = {"json_schema": {"schema": {"type": "object"}}}
    rows = [{"output": said(text)} for text in ('{"n": 1}', "Sure.")]
    assert grade(answer, *rows).statuses == ["passed", "failed"]
    schema = {"required": ["sources"], "properties": {"role": {"const": "assistant"}}}
    rows = [{"output": said("Sure.", **more)} for more in ({"sources": []}, {})]
    assert grade({"json_schema": {"schema": schema}}, *rows).statuses == ["passed", "failed"]
    schema = {"properties": {"reply": {"type": "object"}}}
    assert grade({"json_schema": {"schema": schema}}, {"output": {"reply": said("Hi")}}).check.score
