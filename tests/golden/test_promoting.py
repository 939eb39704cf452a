import json
from datetime import UTC, datetime

import pytest

from eval_assets.core.errors import BadInput
from eval_assets.golden import NoCases, load_golden, sampling
from eval_assets.golden.logs import Prompt, read_prompts
from eval_assets.golden.promoting import append_cases, chosen_traces
from eval_assets.importers.otlp_prompts import with_traces_unpacked
from tests.conftest import cli
from tests.golden.test_sampling import draw, order_questions

ID = "4111111111111111ab12cd34ef56ab12"
ASKED, SAID = "Mail ann@example.com", "Sent."
LANGFUSE = {
    "id": ID,
    "timestamp": "2027-01-01T10:00:00.000Z",
    "input": json.dumps({"args": [ASKED], "kwargs": {}}),
    "output": {"role": "assistant", "content": SAID},
    "scores": [{"name": "user-feedback", "value": 0}, {"name": "toxicity", "value": 0}],
}
LANGSMITH = {"id": ID, "trace_id": ID, "start_time": "2027-01-01T10:00:00", "inputs": ASKED}


def span(id, start, **attributes):
    listed = [{"key": key, "value": {"stringValue": value}} for key, value in attributes.items()]
    nanoseconds = int(datetime(2027, 1, 1, 10, 0, start, tzinfo=UTC).timestamp()) * 10**9
    return {"traceId": ID, "spanId": id, "startTimeUnixNano": nanoseconds, "attributes": listed}


SPANS = [
    span("inner", 2, **{"input.value": "The whole prompt", "user.feedback": "thumbs_down"}),
    span("server", 0),
    span("outer", 1, **{"input.value": ASKED, "output.value": SAID}),
]
EXPORTS = {
    "Langfuse's rows": json.dumps(LANGFUSE),
    "Langfuse's download": json.dumps({"trace": LANGFUSE, "observations": []}, indent=2),
    "Langfuse's API": json.dumps({"data": [LANGFUSE], "meta": {}}),
    "LangSmith": "\n".join(
        json.dumps(LANGSMITH | row)
        for row in (
            {"id": "child", "parent_run_id": ID, "inputs": "The whole prompt"},
            {"outputs": SAID, "feedback_stats": {"user_score": {"n": 1, "avg": 0.0}}},
        )
    ),
    "OTLP": json.dumps({"resourceSpans": [{"scopeSpans": [{"spans": SPANS}]}]}, indent=1),
}


def traces_in(tmp_path, text, *ids):
    path = tmp_path / "traces.json"
    path.write_text(text)
    return chosen_traces(read_prompts(path, unpack=with_traces_unpacked), ids, path)


@pytest.mark.parametrize("tool", EXPORTS)
def test_a_trace_becomes_a_scrubbed_case_with_its_id(tmp_path, tool):
    [case] = traces_in(tmp_path, EXPORTS[tool])
    assert (case.id, case.input, case.output) == (ID, "Mail [EMAIL]", None)
    assert case.metadata == {
        "needs_label": True,
        "source_id": ID,
        "last_seen": "2027-01-01",
        "feedback": "bad",
        "production_output": SAID,
    }
    assert traces_in(tmp_path, EXPORTS[tool], ID) == [case]
    with pytest.raises(BadInput, match="no trace"):
        traces_in(tmp_path, EXPORTS[tool], "other")


def test_a_public_trace_keeps_what_was_retrieved(shared_data, tmp_path):
    text = (shared_data / "results/otlp/openinference-rag.json").read_text()
    case = traces_in(tmp_path, text)[0]
    assert case.context[0].startswith("Meta Platforms")
    assert not any(passage in str(case.input) for passage in case.context)


def test_a_case_counts_only_once_it_is_labelled(tmp_path):
    path, [case] = tmp_path / "set.jsonl", traces_in(tmp_path, EXPORTS["OTLP"])
    append_cases(path, [case])
    with pytest.raises(NoCases, match="nobody has labelled"):
        load_golden(path)
    path.write_text('{"input": "q", "expect": {"equals": "a"}}')
    before = load_golden(path)
    assert (append_cases(path, [case]), append_cases(path, [case])) == ([case], [])
    assert load_golden(path) == before
    path.write_text(path.read_text().replace('"metadata"', '"expected_output": "a", "metadata"'))
    assert load_golden(path).cases[1].id == ID


def test_the_command(tmp_path):
    (tmp_path / "traces.json").write_text(EXPORTS["LangSmith"])
    done = cli("golden", "add", "set.jsonl", "traces.json", "--id", "child", "--json", cwd=tmp_path)
    assert done.json["added"] == ["child"]
    assert json.loads((tmp_path / "set.jsonl").read_text())["input"] == "The whole prompt"


@pytest.mark.parametrize(
    ("rows", "disliked"),
    [
        ([{"feedback": "thumbs_down"}, {"feedback": "up"}, {"feedback": None}], [1, 0, 0]),
        ([{"thumbs_up": False}, {"thumbs_down": False}, {"thumbs_down": True}], [1, 0, 1]),
        ([{"rating": 1}, {"rating": -1}, {"rating": 0}], [0, 1, 1]),
        ([{"rating": 1}, {"rating": "2"}, {"rating": 5}], [1, 1, 0]),
        ([{"feedback": {"score": 0}}, {"scores": {"helpful": [1]}}, {"likes": 0}], [1, 0, 0]),
    ],
)
def test_bad_feedback_as_it_is_logged(tmp_path, rows, disliked):
    (tmp_path / "log.jsonl").write_text("\n".join(json.dumps({"input": "q"} | r) for r in rows))
    assert [prompt.disliked for prompt in read_prompts(tmp_path / "log.jsonl")] == disliked


def test_sampling_keeps_a_row_with_bad_feedback_apart_from_its_like(monkeypatch):
    monkeypatch.setattr(sampling, "POOL_SIZE", 20)
    bad = Prompt("Refund order 12345", output="No.", id="t-1", disliked=True)
    good = [Prompt("Refund order 99999", output="Done."), Prompt(bad.input, output="Done.")]
    sample = draw([bad, *good, *order_questions(200)], size=2)
    assert (sample.cases[0].input, sample.disliked) == (bad.input, 1)
    assert sample.cases[0].metadata["production_output"] == "No."
    assert sample.cases[0].metadata["source_id"] == "t-1"
    assert draw([bad], golden=draw(good[:1]).cases).disliked == 1
    assert draw([bad], golden=sample.cases).cases == []
