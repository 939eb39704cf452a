import json
import random
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eval_assets.core.cases import Case
from eval_assets.core.errors import BadInput
from eval_assets.golden import load_golden, sampling
from eval_assets.golden.logs import Prompt, read_prompts
from eval_assets.golden.personal_data import scrub_text
from tests.conftest import binding, cli

NOW = datetime(2027, 1, 2, tzinfo=UTC)
RARE = [
    "Do you deliver to Iceland?",
    "The invoice shows a wrong tax rate",
    "How can one delete an account?",
    "Are these boots waterproof?",
    "返品はできますか",
]


def draw(prompts, **options):
    prompts = [Prompt(p, NOW) if isinstance(p, str) else p for p in prompts]
    return sampling.draw_sample(prompts, start=NOW - timedelta(days=90), end=NOW, **options)


def inputs(sample):
    return [case.input for case in sample.cases]


def order_questions(count):
    letters = random.Random(0)
    return [f"Where is my order {''.join(letters.choices('abcdefgh', k=9))}?" for _ in range(count)]


def test_repeats_are_one_case_even_when_only_personal_data_differs():
    spellings = ["Reset ann@example.com", "reset  bo@example.org!", "RESET ann@example.com"]
    sample = draw([*spellings, "Order 12345", "Order 99999", "2+3", "2+4"])
    seen = sorted(case.metadata["times_seen"] for case in sample.cases)
    assert (seen, sample.repeats, sample.scrubbed) == ([1, 1, 2, 3], 3, 1)
    assert "example" not in str(sample.cases)


@pytest.mark.parametrize("seed", range(3))
def test_rare_kinds_are_not_crowded_out(seed):
    assert set(RARE) < set(inputs(draw(order_questions(1000) + RARE, size=10, seed=seed)))


def test_a_template_does_not_fill_the_pool(monkeypatch):
    monkeypatch.setattr(sampling, "POOL_SIZE", 200)
    assert set(RARE) < set(inputs(draw(RARE + order_questions(3000), size=10)))


def test_what_a_golden_set_has_is_left_out_and_its_like_comes_last():
    orders = order_questions(20)
    sample = draw(orders + RARE, golden=[Case(id="a", input=orders[0].upper())], size=5)
    assert (set(inputs(sample)), sample.already_golden) == (set(RARE), 1)


def test_the_seed_decides_and_the_order_of_rows_does_not(monkeypatch):
    monkeypatch.setattr(sampling, "POOL_SIZE", 30)
    prompts = order_questions(100)
    assert inputs(draw(prompts, size=9)) == inputs(draw(prompts[::-1], size=9))
    assert inputs(draw(prompts, size=9)) != inputs(draw(prompts, size=9, seed=1))


def test_only_recent_prompts():
    sample = draw([Prompt("old", NOW - timedelta(days=91)), Prompt("undated"), None, "new"])
    assert sorted(inputs(sample)) == ["new", "undated"]
    assert (sample.outside_window, sample.undated, sample.no_prompt) == (1, 1, 1)


FRAGMENTS = [
    "a@b.co",
    "password=",
    "api_key: ",
    "https://",
    "u:p@",
    "Bearer ",
    "x1y2z3w4",
    " ",
    "?key=",
]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from([*FRAGMENTS, "415-555-2671", "10.0.0.1"])).map("".join))
def test_scrubbing_twice_changes_nothing(text):
    assert scrub_text(scrub_text(text)) == scrub_text(text)


@pytest.mark.parametrize(
    ("name", "content", "field"),
    [
        ("a.log", '\ufeff{"Prompt": "Hi", "ts": 1798848000123}\r\n\r\n', None),
        ("a.json", '[{"query": "Hi", "created_at": "2027-01-02"}]', None),
        ("a.csv", "Export\n\nTimestamp;Question\n2027-01-02 01:00:00+01:00; Hi \n;\n", None),
        ("a.jsonl", '{"inputs": {"text": "Hi"}, "start_time": 1798848000.5}', "inputs.text"),
        ("a.csv", "inputs.text,time\nHi,2027-01-02 00:00:00 UTC", "inputs.text"),
    ],
)
def test_logs_as_they_are_saved(tmp_path, name, content, field):
    (tmp_path / name).write_text(content, encoding="utf-8")
    assert list(read_prompts(tmp_path / name, field)) == [Prompt("Hi", NOW)]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("plain text", "no rows. Give one JSON object a line"),
        ('{"text": "Hi"}', "Its rows have: text. Name it with --field"),
        (
            'starting\n{"input": "Hi", "time": "01/02/2027"}',
            'a.jsonl:2: "01/02/2027" is not a date',
        ),
    ],
)
def test_a_log_that_cannot_be_read_says_why(tmp_path, content, message):
    (tmp_path / "a.jsonl").write_text(content)
    with pytest.raises(BadInput, match=message):
        list(read_prompts(tmp_path / "a.jsonl"))


def test_the_command(make_project, tmp_path):
    bound = binding(golden="golden/set.jsonl", gates=["expectations"])
    root = make_project(bindings=[bound], files={"golden/set.jsonl": [{"input": RARE[0]}]})
    row = {"context": ["Call +44 20 7946 0958"], "output": "Ask ann@example.com", "ip": "10.1.2.3"}
    log = tmp_path / "log.jsonl"
    log.write_text("".join(json.dumps({"input": text, **row}) + "\n" for text in RARE))

    figures = cli("golden", "sample", log, "--json", cwd=tmp_path).json
    assert (figures["cases"], figures["already_golden"], figures["scrubbed"]) == (4, 1, 4)
    case = load_golden(root / "golden/sample-2027-01-02.jsonl", with_unlabelled=True).cases[0]
    assert (case.context, case.output) == (["Call [PHONE]"], None)
    assert case.metadata == {
        "needs_label": True,
        "times_seen": 1,
        "production_output": "Ask [EMAIL]",
    }

    again = cli("golden", "sample", log, cwd=tmp_path)
    assert (again.code, "may hold labels" in again.err) == (2, True)


@pytest.mark.parametrize(
    "text",
    [
        '[\n {"prompt": "one"},\n {"prompt": "two"}\n]',
        '{"prompt": "one"}\r{"prompt": "two"}\r',
        '{"prompt": "one", "score": NaN}\n{"input": NaN, "prompt": "two", "time": NaN}\n',
    ],
)
def test_a_log_is_read_by_its_content(tmp_path, text):
    (tmp_path / "log.jsonl").write_text(text)
    assert [prompt.input for prompt in read_prompts(tmp_path / "log.jsonl")] == ["one", "two"]
