import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from eval_assets.core.errors import BadInput
from eval_assets.core.responses import Usage
from eval_assets.golden import NoCases, load_golden

ROWS = [
    {
        "id": "7",
        "input": "Refund, please;\nnow",
        "context": ["a", "b"],
        "recorded": {"std": "no", "deep": "yes"},
        "expect": {"must_not_contain": ["x", "y"], "min_confidence": 0.5, "expected_ok": True},
        "critical": True,
        "usage": {"latency_ms": 20},
    },
    {"input": {"q": 1}, "output": "007", "expected_band": "high"},
]
SPREADSHEET = (
    "\ufeffOur cases;;\r\n\r\nID;Input;Context;Recorded.STD;recorded deep;Must Not Contain;"
    "expect.min_confidence;Expected OK;Critical;usage.latency_ms;Output;Expected Band\r\n"
    "7;\"Refund, please;\r\nnow\";['a', 'b'];no;yes;x | y;0,5;TRUE;Yes;20;;\r\n;;;\r\n"
    ';"{""q"": 1}";;;;;;;;;007;High\r\n'
)


@pytest.fixture
def load(tmp_path):
    def load(content, name="cases.jsonl"):
        text = content if isinstance(content, str) else "\n".join(map(json.dumps, content))
        (tmp_path / name).write_bytes(text.encode())
        return load_golden(tmp_path / name)

    return load


@pytest.mark.parametrize(
    ("name", "text", "lines"),
    [
        ("a.jsonl", "\ufeff" + "\r\n\r\n".join(map(json.dumps, ROWS)), [1, 3]),
        ("a.json", "[\n" + ",\n\n".join(map(json.dumps, ROWS)) + "]", [2, 4]),
        ("a.json", json.dumps({"name": "x", "cases": ROWS}), [1, 1]),
        ("a.json", "\n".join(map(json.dumps, ROWS)), [1, 2]),
        ("a.yml", "cases:\n" + "".join(f"- {json.dumps(row)}\n" for row in ROWS), [2, 3]),
        ("a.CSV", SPREADSHEET, [4, 7]),
    ],
)
def test_every_format_gives_the_same_cases_and_version(load, name, text, lines):
    clean, other = load(ROWS), load(text, name)
    assert (other.cases, other.version, other.lines) == (clean.cases, clean.version, lines)
    assert clean.cases[0].usage == Usage(latency_ms=20)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"input": "a",}', "not valid JSON"),
        ('["a"]', "must be an object"),
        ('{"id": "b"}', '"input" is missing'),
        ('{"id": "b", "input": null}', '"input" is missing'),
        ('{"id": "a", "input": "b"}', "repeated from line 1"),
        ('{"id": "set:spread:all", "input": "b"}', "Rename"),
        ('{"input": "a", "expcet": {}}', 'Did you mean "expect"'),
        ('{"input": "a", "must_not_contain": ["b"]}', 'belongs under "expect"'),
        (
            '{"id": "b", "input": "a", "expect": {"equals": 1}, "expect": {}}',
            '"expect" is repeated',
        ),
        ('{"id": "b", "input": "a", "usage": {"latency": 1}}', 'Did you mean "latency_ms"'),
        ('{"input": "a", "recorded": {"dep": "b"}}', 'Did you mean "deep"'),
        ('{"input": "a", "expected_band": "hig"}', 'Did you mean "high"'),
        ('{"input": "a", "critical": "perhaps"}', "critical: expected bool"),
        ('{"id": "b", "input": ' + "[" * 101 + "]" * 101 + "}", "nesting limit"),
        ('{"input": ' + "[" * 100_000 + "]" * 100_000 + "}", "nesting limit"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_line_is_refused_by_number(load, line, message):
    with pytest.raises(BadInput, match=f"cases.jsonl:3: .*{message}"):
        load(f'{{"id": "a", "input": "a"}}\n\n{line}\n')


@pytest.mark.parametrize(
    ("expect", "message"),
    [
        ({"must_not_contian": ["a"]}, 'Did you mean "must_not_contain"'),
        ({"expect_qualified": True}, 'Did you mean "expected_qualified"'),
        ({"expected_recomendation_count": 1}, 'Did you mean "expected_recommendation_count"'),
        ({"must_contain_signals": ["a", " "]}, "blank item"),
        ({"must_not_contain": None}, "list of texts"),
        ({"must_contain_signals": ["a"], "min_signal_hits": 0}, "1 or more"),
        ({"must_contain_signals": ["a"], "min_signal_hits": 2}, "Lower it"),
        ({"min_confidence": 70}, "from 0 to 1"),
        ({"matches": "("}, "not a regular expression"),
        ({"equals": {"field": "a", "value": 1, "tolerence": 1}}, 'no option "tolerence"'),
        ({"equals": {"value": 1, "tolerance": 1}}, 'no option "tolerance"'),
        ({"expected_total": {"value": 1, "abs_tol": 1}}, 'no option "abs_tol"'),
        ({"within": {"value": 1}}, "value, tolerance"),
        ({"within": {"min": 1, "tolerance": 1}}, "value, tolerance"),
        ({"within": {"min": 2, "max": 1}}, "Swap them"),
        ({"within": []}, "within must be"),
        ({"is_json": False}, "true, or a JSON Schema"),
        ({"rubrics": [" "]}, "blank item"),
        ({"pass": False}, "only be true"),
        ({"allowed_edges": ["a-b"]}, "source|relation|target"),
    ],
)
def test_a_wrong_expectation_is_refused(load, expect, message):
    with pytest.raises(BadInput, match=f"cases.jsonl:2: .*{message}"):
        load([{"input": "a"}, {"input": "b", "expect": expect}])


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", "input,expected_outpt\na,b", ':1: .*Did you mean "expected_output"'),
        ("a.csv", 'input,must_not_contain\na,"[""b"", ""c]"', ":2: .*not valid JSON"),
        ("a.csv", 'input,usage.total_tokens\na,"1,234"', ":2: .*two ways"),
        ("a.csv", "input;usage.latency_ms\na;1.200", ":2: .*two ways"),
        ("a.json", '[\n{"input": "a"},\n{"input" "b"}]', ":3: not valid JSON"),
        ("a.json", '[\n{"input": "a", "input": "b"}]', ':2: the key "input" is repeated'),
        ("a.yaml", "expect: {equals: a}\ncases: [{input: a}]", "belongs in each case"),
        ("a.docx", "", "must end in"),
        ("a.xlsx", "input", "not a workbook"),
        ("a.parquet", "input", "not a whole Parquet file"),
    ],
)
def test_other_formats_name_their_mistakes(load, name, text, message):
    with pytest.raises(BadInput, match=message):
        load(text, name)


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.jsonl", "\n"), ("a.json", "[]"), ("a.yaml", "cases:"), ("a.csv", "input")],
)
def test_an_empty_or_absent_set_has_no_cases(load, tmp_path, name, text):
    with pytest.raises(NoCases):
        load_golden(tmp_path / name)
    with pytest.raises(NoCases):
        load(text, name)


def test_a_lone_phrase_is_not_read_letter_by_letter(load):
    [case] = load([{"input": "a", "context": "b", "expect": {"must_contain_signals": "cd"}}]).cases
    assert (case.context, case.expect) == (["b"], {"must_contain_signals": ["cd"]})


def test_a_made_up_id_outlives_other_edits(load):
    [before] = load([{"input": "a"}]).cases
    after = load([{"input": "b"}, {"input": "a", "expect": {"equals": 1}}, {"input": "a"}]).cases
    assert [case.id for case in after[1:]] == [before.id, f"{before.id}-2"]


def test_other_tools_golden_sets(shared_data):
    def cases(name):
        return load_golden(shared_data / "results" / "goldens" / name).cases

    single, chats = cases("deepeval-goldens.csv"), cases("deepeval-convo-goldens.json")
    examples = cases("langsmith-dataset.jsonl")
    assert (len(single), len(chats), len(examples)) == (15, 15, 7)
    assert (single[1].output, single[1].context) == ("35", ["Basic arithmetic"])
    assert single[1].expected_steps[0]["name"] == "calculator"
    assert all(chat.input["messages"][-1]["role"] == "user" for chat in chats)
    assert examples[0].input["state"] == "OR"
    assert examples[0].expected_output["facts"]


DATA = st.recursive(
    st.booleans() | st.integers(-99, 99) | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text("abc"), inner, max_size=3),
    max_leaves=5,
)
CASES = st.lists(
    st.fixed_dictionaries({"input": st.sampled_from("ab"), "output": DATA}), min_size=1, max_size=4
)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(CASES)
def test_the_version_follows_the_cases_alone(tmp_path_factory, rows):
    def version(name, text):
        path = tmp_path_factory.getbasetemp() / name
        path.write_text(text, encoding="utf-8")
        return load_golden(path).version

    first = version("a.jsonl", "\n".join(json.dumps(row, ensure_ascii=False) for row in rows))
    assert first == version("a.json", json.dumps(rows[::-1], sort_keys=True, indent=1))
    assert first == version("a.yaml", yaml.safe_dump(rows, default_style='"'))
    assert first != version("a.json", json.dumps([*rows, rows[0]]))


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.dictionaries(
        st.sampled_from(
            [
                "expect",
                "usage",
                "recorded",
                "turns",
                "outputs",
                "id",
                "metadata",
                "name",
                "outranks",
            ]
        ),
        DATA,
    ),
    st.booleans(),
)
def test_any_row_loads_or_is_bad_input(tmp_path_factory, row, has_input):
    path = tmp_path_factory.getbasetemp() / "any.jsonl"
    path.write_text(json.dumps(row | ({"input": "a"} if has_input else {})))
    try:
        assert load_golden(path).cases[0].id
    except BadInput as error:
        assert error.line == 1


def test_the_lines_of_a_cell_are_phrases_of_their_own_but_one_passage(tmp_path):
    path = tmp_path / "cases.csv"
    path.write_text('input,context,must_not_contain\nq,"One.\nTwo.","free\nguaranteed"\n')
    [case] = load_golden(path).cases
    assert case.context == ["One.\nTwo."]
    assert case.expect == {"must_not_contain": ["free", "guaranteed"]}


def test_a_quoted_number_and_a_yes_are_read_as_they_are_meant(tmp_path):
    path = tmp_path / "cases.yaml"
    path.write_text('- {input: q, critical: yes, judged: No, expect: {min_confidence: "0.5"}}\n')
    [case] = load_golden(path).cases
    assert (case.critical, case.judged, case.expect) == (True, False, {"min_confidence": 0.5})
