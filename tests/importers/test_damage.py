"""Whatever is in a file, reading it gives a result or a clear error."""

import copy
import json
import random

import msgspec
import pytest

from eval_assets.core.errors import BadInput
from eval_assets.core.grades import GradedCase
from eval_assets.importers import archive
from eval_assets.importers.archive import zipfile
from eval_assets.importers.formats import read_results
from tests.importers import making

SAMPLES = [making.inspect_sample(1, s="C"), making.inspect_sample(2, s={"a": 0.5})]
DOCUMENTS = [
    {"testCases": [making.deepeval_case(), making.deepeval_case(False, trace={"llmSpans": [{}]})]},
    making.promptfoo([making.promptfoo_result(testIdx=0), making.promptfoo_result(False)]),
    making.inspect_log(SAMPLES),
    making.trace(making.span("a", "b", (1, 2)), making.span("b", "a")),
    [{"user_input": "q", "response": "a", "faithfulness": 0.9, "model": "m"}] * 2,
    [{"inputs.q": "q", "feedback.ok": 1, "error": None, "start_time": "2026-12-01"}] * 2,
]
SELF_CLOSING = [
    *map(making.as_bytes, DOCUMENTS),
    making.inspect_archive(SAMPLES),
    making.inspect_archive(SAMPLES, zipfile.ZIP_DEFLATED),
    making.junit(passing=2, attributes='timestamp="2026-12-01T00:00:00"').encode(),
]
TABLES = [
    b'q,[m] P,Status,Score\n1,"a\nb",PASS,1\n2,no,FAIL,0\n',
    b"user_input,response,faithfulness\nq,a,0.9\nq,a,\n",
    f"{json.dumps(making.promptfoo_result())}\n".encode() * 2,
]
ODD_VALUES = [None, True, -1, 10**400, 1e308, float("nan"), "", "x", "\0", [], [[]], {}, {"a": 1}]


def reads_or_refuses(path):
    try:
        file = read_results(path)
    except BadInput as error:
        assert error.path == path
        return False
    json.dumps(file.counts(), allow_nan=False)
    for tiers in (None, ("gpt-4o-mini", "gpt-4o")):
        for cases in making.graded(path, tiers).values():
            # History takes these records, so each field must have its declared type.
            msgspec.json.decode(msgspec.json.encode(cases), type=list[GradedCase])
    return True


def places(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def test_any_value_in_any_place(saved):
    outcomes = set()
    for document in DOCUMENTS:
        damaged = copy.deepcopy(document)
        for holder, key in places(damaged):
            original = holder[key]
            for holder[key] in ODD_VALUES:
                outcomes.add(reads_or_refuses(saved(damaged)))
            holder[key] = original
    assert outcomes == {True, False}


def test_damaged_bytes(saved):
    draw = random.Random(3)
    outcomes = set()
    for _ in range(2500):
        data = bytearray(draw.choice(SELF_CLOSING + TABLES))
        for _ in range(draw.randint(1, 3)):
            at = draw.randrange(len(data))
            data[at : at + draw.choice([0, 1, 1, 1, 9])] = draw.choices(b'\0\xff",\n<>{}[]9a', k=1)
        outcomes.add(reads_or_refuses(saved(bytes(data))))
    assert outcomes == {True, False}


def test_a_half_written_file_is_refused(saved):
    for data in SELF_CLOSING:
        assert reads_or_refuses(saved(data))
        for end in range(0, len(data), 7):
            assert not reads_or_refuses(saved(data[:end])), data[:end]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (" \n", "is empty"),
        ("notes on the run\n", "not a result file"),
        ({"name": "package"}, "not a result file"),
        ("faithfulness,answer_relevancy\n0.9,0.9\n", "not a result file"),  # a run's averages
        (making.archive({"a.txt": "a"}), "not a result file"),
        ("<html/>", "holds <html>"),
        ('<!DOCTYPE t [<!ENTITY a "aaaa">]><testsuite name="&a;"/>', "DOCTYPE"),
        ("<testsuite>" * 5000 + "</testsuite>" * 5000, "nesting limit"),
        ("[" * 100_000, "nesting limit"),
        (making.junit(attributes='timestamp="01/02/2026"'), "is not a date"),
        (TABLES[0][:-8], "results:4: the last row is cut short"),
        (TABLES[0][:-7], "results:4: the last row is cut short"),
        (TABLES[2] + b'{"success": tr', "results:3: the JSON is cut short"),
        (making.archive({"header.json": "{}"}, zipfile.ZIP_BZIP2), "only deflate and zstd"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals_name_their_cause(saved, content, message):
    with pytest.raises(BadInput, match=message):
        read_results(saved(content))


def test_an_archive_that_expands_too_far(saved, monkeypatch):
    monkeypatch.setattr(archive, "MAX_EXPANDED_BYTES", 10_000)
    with pytest.raises(BadInput, match="archive expansion limit"):
        read_results(saved(making.archive({"header.json": " " * 10_001})))
