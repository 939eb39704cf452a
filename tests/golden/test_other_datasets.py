import json

import duckdb
import openpyxl
import pytest
from msgspec.structs import asdict

from eval_assets.core.errors import BadInput
from eval_assets.golden import load_golden

ASKED = [{"role": "user", "content": "q"}]
ANSWERED = [*ASKED, {"role": "assistant", "content": "a"}]
PLAIN = {"input": "q", "expected_output": "a"}


def given(case):
    return {k: v for k, v in asdict(case).items() if v and k not in ("id", "judged")}


@pytest.mark.parametrize(
    ("row", "case"),
    [
        (
            {"user_input": "q", "retrieved_contexts": ["c"], "response": "r", "reference": "a"},
            PLAIN | {"context": ["c"], "output": "r"},
        ),
        (
            {"question": "q", "contexts": ["c"], "answer": "r", "ground_truth": "a"},
            PLAIN | {"context": ["c"], "output": "r"},
        ),
        (
            {"user_input": [{"content": "q", "type": "human"}, {"content": "a", "type": "ai"}]},
            {"input": {"messages": ASKED}, "output": "a"},
        ),
        ({"input": "q", "target": "a"}, PLAIN),
        ({"input": ASKED, "ideal": "a"}, PLAIN | {"input": {"messages": ASKED}}),
        # A published dataset's answer is the reference, and never the application's own.
        ({"question": "q", "answer": "a", "level": 3}, PLAIN | {"metadata": {"level": 3}}),
        ({"instruction": "q", "input": "", "output": "a"}, PLAIN),
        ({"instruction": "q", "context": "", "response": "a"}, PLAIN),
        ({"text": "q", "label": "a"}, PLAIN),
        ({"messages": ANSWERED}, PLAIN | {"input": {"messages": ASKED}}),
        (
            {"question": "q", "context": "c", "answers": {"text": ["a"], "answer_start": [0]}},
            {"input": "q", "context": ["c"], "expected_output": ["a"]},
        ),
        (
            {"question": "q", "choices": ["z", "a"], "answer": 1},
            PLAIN | {"input": {"question": "q", "choices": ["z", "a"]}},
        ),
        (
            {"input": "q", "expectations": {"must": ["greet"], "mustNot": ["swear"]}},
            {
                "input": "q",
                "expect": {"rubrics": ["The output must: greet", "The output must not: swear"]},
            },
        ),
    ],
)
def test_a_row_of_another_tool(tmp_path, row, case):
    (tmp_path / "a.jsonl").write_text(json.dumps(row))
    assert list(map(given, load_golden(tmp_path / "a.jsonl").cases)) == [case]


@pytest.mark.parametrize("key", ["must_not_contian", "expcet", "forbidden_words", "critcal"])
def test_a_key_that_may_hold_a_check_is_not_taken_for_a_note(tmp_path, key):
    (tmp_path / "a.jsonl").write_text(json.dumps({"question": "q", key: "a"}))
    with pytest.raises(BadInput, match=key):
        load_golden(tmp_path / "a.jsonl")


def test_pydantic_evals_evaluators_of_the_case_and_of_the_dataset(tmp_path):
    (tmp_path / "a.yaml").write_text(
        """
name: capitals
cases:
- {name: france, inputs: q, expected_output: Paris, evaluators: [{LLMJudge: Is brief}]}
- {name: peru, inputs: r, evaluators: [{Contains: {value: lima, case_sensitive: false}}, Own]}
evaluators: [EqualsExpected, {MaxDuration: 2}]
"""
    )
    golden = load_golden(tmp_path / "a.yaml")
    assert {case.id: case.expect for case in golden.cases} == {
        "france": {"rubrics": ["Is brief"], "equals": "Paris", "max_latency_ms": 2000},
        "peru": {
            "matches": [{"pattern": "(?i)lima", "as_json": True}],
            "unsupported": ["Own"],
            "max_latency_ms": 2000,
        },
    }
    assert "expect" not in golden.borrowed


TITLES = ["ID", "Input", "Must Not Contain", "Expected Total", "Critical", "within.max"]
ROW = [7, "Caf\u00e9?", "a|b", 12.5, True, 3]


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def test_every_kind_of_table_gives_the_same_set(tmp_path):
    expect = {"must_not_contain": ["a", "b"], "expected_total": 12.5, "within": {"max": 3}}
    row = {"id": "7", "input": "Caf\u00e9?", "expect": expect, "critical": True}
    (tmp_path / "a.jsonl").write_text(json.dumps(row))
    workbook(tmp_path / "a.xlsx", notes=[["Read me"]], cases=[["Our cases"], [], TITLES, ROW])
    text = "\t".join(TITLES) + "\r\n7\tCaf\u00e9?\ta|b\t12,5\tTRUE\t3\r\n"
    (tmp_path / "a.txt").write_text(text, encoding="utf-16")
    nested = f"FROM read_json('{tmp_path / 'a.jsonl'}')"
    flat = f"SELECT id, input, critical, unnest(expect) {nested}"
    for name, query in ("a[1].parquet", nested), ("flat.parquet", flat):
        duckdb.execute(f"COPY ({query}) TO '{tmp_path / name}'")
    clean = load_golden(tmp_path / "a.jsonl")
    for name in ("a.xlsx", "a.txt", "a[1].parquet", "flat.parquet"):
        assert load_golden(tmp_path / name).version == clean.version, name
    assert load_golden(tmp_path / "a.xlsx").lines == [4]


def test_a_merged_cell_speaks_for_each_of_its_rows(tmp_path):
    book = openpyxl.Workbook()
    for row in ["input", "must_not_contain"], ["q", "free"], ["r"]:
        book.active.append(row)
    book.active.merge_cells("B2:B3")
    book.save(tmp_path / "a.xlsx")
    assert load_golden(tmp_path / "a.xlsx").cases[1].expect == {"must_not_contain": ["free"]}


def test_a_dataset_as_pandas_saves_it(tmp_path):
    answers = "{'text': array(['a'], dtype=object), 'answer_start': array([0])}"
    (tmp_path / "a.csv").write_text(f',question,answers\n0,q,"{answers}"')
    [case] = load_golden(tmp_path / "a.csv").cases
    assert given(case) == {"input": "q", "expected_output": ["a"]}


@pytest.mark.parametrize(
    ("sheets", "message"),
    [
        ({"a": [TITLES, ROW], "b": [TITLES, ROW]}, 'both "a" and "b"'),
        ({"a": [["input", "must_not_contain"], ["q", 19.9]]}, ":2: .*Format it as text"),
    ],
)
def test_a_workbook_that_would_lose_something_is_refused(tmp_path, sheets, message):
    with pytest.raises(BadInput, match=message):
        load_golden(workbook(tmp_path / "a.xlsx", **sheets))


@pytest.mark.parametrize(
    ("cell", "number"),
    [("12,5", 12.5), ("-0,125", -0.125), ("1.234,567", 1234.567), ("1,200", None), ("1.200", None)],
)
def test_a_decimal_comma_in_an_expected_column(tmp_path, cell, number):
    (tmp_path / "a.csv").write_text(f"input;expected_total\nq;{cell}")
    if number is None:
        with pytest.raises(BadInput, match="two ways"):
            load_golden(tmp_path / "a.csv")
    else:
        assert load_golden(tmp_path / "a.csv").cases[0].expect == {"expected_total": number}


def test_a_number_may_have_a_typeset_minus_or_wide_digits(tmp_path):
    (tmp_path / "a.csv").write_text("input,expected_total\na,\u22123.5\nb,\uff11\uff12", "utf-8")
    cases = load_golden(tmp_path / "a.csv").cases
    assert [case.expect["expected_total"] for case in cases] == [-3.5, 12]
