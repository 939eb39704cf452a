import csv
import json

import numpy as np
import pandas as pd
import pytest

from eval_assets.core.errors import BadInput
from eval_assets.golden import load_golden

BOTH = ["guarantee", "a refund"]


@pytest.fixture(params=["csv", "jsonl", "yaml"])
def read(request, tmp_path):
    """The case in which one cell, or one piece of text, stands for a list."""

    def read(text, key="must_not_contain"):
        path = tmp_path / f"cases.{request.param}"
        row = {"id": "a", "input": "q"}
        if request.param == "csv":
            with path.open("w", newline="", encoding="utf-8") as file:
                csv.writer(file).writerows([[*row, key], [*row.values(), text]])
        else:
            row |= {"expect": {key: text}} if key == "must_not_contain" else {key: text}
            path.write_text("- " * (request.param == "yaml") + json.dumps(row))
        [case] = load_golden(path).cases
        return case.expect[key] if case.expect else getattr(case, key)

    return read


@pytest.mark.parametrize(
    "text",
    [
        *(json.dumps(BOTH), str(BOTH), str(tuple(BOTH)), "{'guarantee', 'a refund'}"),
        *(str(np.array(BOTH)), repr(np.array(BOTH)), str(list(np.array(BOTH)))),
        repr(np.array(BOTH, dtype=object)),
        "['guarantee'\n 'a refund']",
        '{"guarantee";"a refund"}',
        '"guarantee", "a refund"',
        "[\u201cguarantee\u201d, \u201ca refund\u201d]",
        "guarantee\na refund",
        "guarantee,\na refund",
        "- guarantee\n- a refund\n",
    ],
)
def test_a_list_written_another_way_is_a_list(read, text):
    assert read(text) == read(text, "must_drop") == BOTH


@pytest.mark.parametrize(
    "text",
    [
        *("guarantee, refund", "guarantee,refund", "guarantee; refund", "[guarantee, refund]"),
        *("{guarantee,refund}", "\u4fdd\u8bc1\u3001\u9000\u6b3e", "14,30,60", "[guarantee]"),
        *("['a' ... 'z']", str(pd.Series(BOTH, dtype=object))),
    ],
)
def test_what_may_be_a_list_is_refused(read, text):
    with pytest.raises(BadInput, match=r"cases.\w+:\d: must_not_contain: .*Write it as"):
        read(text)


@pytest.mark.parametrize("text", ["$1,200", "19,90", "[NAME]", "{{name}}", "(415)", "it's 'so'"])
def test_one_phrase_stays_one(read, text):
    assert read(text) == [text]


@pytest.mark.parametrize("text", ["find, refund", "[find, refund]", "find|refund"])
def test_names_may_be_separated_by_commas(read, text):
    assert read(text, "expected_steps") == ["find", "refund"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", "- {input: [1.50], expect: {must_contain_signals: [19.90, 7]}}"),
        ("a.jsonl", '{"id":"","input":[1.50],"expect":{"must_contain_signals":[19.90,7]}}'),
        ("a.json", '[{"input": [1.50], "expect": {"must_contain_signals": [19.90, 7]}}]'),
        ("a.csv", 'input,must_contain_signals\n[1.50],"[19.90, 7]"'),
        ("a.csv", "input,must_contain_signals\n[1.50],[19.90  7]"),
    ],
)
def test_a_number_as_a_phrase_stays_as_typed(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    [case] = load_golden(tmp_path / name).cases
    assert (case.input, case.expect) == ([1.5], {"must_contain_signals": ["19.90", "7"]})
    assert type(case.input[0]) is float


@pytest.mark.parametrize(
    ("cell", "passages"),
    [
        ("One.|Two.", ["One.", "Two."]),
        ("['One.' 'Two.']", ["One.", "Two."]),
        ("Prices:\n| Plan | Price |\n| --- | --- |\n| Team | $30 |", None),
        ("Plan | Price\n--- | ---\nTeam | $30", None),
    ],
)
def test_a_table_is_one_passage(tmp_path, cell, passages):
    (tmp_path / "a.csv").write_text(f'input,context\nq,"{cell}"')
    assert load_golden(tmp_path / "a.csv").cases[0].context == (passages or [cell])
