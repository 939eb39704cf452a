import json
import random

import duckdb
import pytest

from tests.feedback.conftest import rows

CLEAN = "confidence,outcome,class\n0.85,1,a\n0.7,0,b\n0.5,,b\n"
RECORDS = [
    {"confidence": 0.85, "outcome": True, "class": "a"},
    {"confidence": "70%", "outcome": 0, "class": "b"},
    {"confidence": 0.5, "class": "b"},
]
JSONL = "".join(json.dumps(record) + "\n" for record in RECORDS)


@pytest.mark.parametrize(
    "content",
    [
        "confidence,outcome,class\n85%,yes,a\n70 %,NO,b\n50%,n/a,b\n",
        "Confidence;OUTCOME; Class\r\n0,85;TRUE;a\r\n0,7;FALSE;b\r\n0,5;;b\r\n",
        "\ufeffsep=;\nclass;outcome;confidence\na;1.0;0.85\nb;0.0;.7\nb;NaN;0.5",
        CLEAN + ",,\n",
        "Feedback, December\n\nconfidence,outcome,class\n0.85,1,a\n\n,,\n0.7,0,b\n0.5,,b\n",
        'confidence\toutcome\tclass\tnote\n 0.85 \t1\t a\t"two\nlines"\n0.7\t0\tb\n0.5\t\tb\t\n',
        ",confidence,outcome,class\n0,0.85,1,a\n1,0.7,0,b\n2,0.5,,b\n",
        JSONL,
        "\ufeff" + JSONL.replace("\n", "\r\n\r\n"),
        json.dumps(RECORDS, indent=2),
    ],
)
def test_a_file_as_people_save_it_equals_a_clean_one(check, content):
    clean = check(CLEAN)
    assert clean.sources[0].n == 2
    assert check(content) == clean


@pytest.mark.parametrize("kind", ["FLOAT", "DOUBLE", "DECIMAL(3,2)"])
def test_parquet(check, tmp_path, kind):
    duckdb.execute(f"""
        COPY (SELECT p::{kind} AS "it's ""p"" ", outcome, "class"
              FROM (VALUES (0.85, true, 'a'), (0.7, false, 'b'), (0.5, NULL, 'b'))
              v(p, outcome, "class"))
        TO '{tmp_path}/rows.parquet'""")
    source = {"file": "rows.parquet", "columns": {"confidence": 'it\'s "p"'}}
    assert check(source=source) == check(CLEAN)


def test_a_file_name_is_not_a_pattern(check, tmp_path):
    (tmp_path / "it's1.csv").write_text(rows((50, "0.9,0,a")))
    assert check(CLEAN, {"file": "it's[1].csv"}).sources[0].n == 2


def test_a_key_that_first_appears_late_is_found(check):
    late = '{"confidence": 0.9}\n' * 3000 + '{"confidence": 0.9, "Outcome": 1}\n'
    assert check(late).sources[0].n == 1


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN + "85,1,a\n", 'data row 4: the confidence "85" is not from 0 to 1'),
        (CLEAN + "-0.1,1,a\n", 'the confidence "-0.1"'),
        (CLEAN + "nan,1,a\n", 'the confidence "nan"'),
        (CLEAN + "inf,1,a\n", 'the confidence "inf"'),
        (CLEAN + "1e308,1,a\n1e308,1,a\n", 'the confidence "1e308"'),
        (CLEAN + "high,,a\n", 'the confidence "high"'),
        (CLEAN + ",0,a\n", 'the confidence ""'),
        (CLEAN + "0.9,maybe,a\n", 'the outcome "maybe"'),
        (CLEAN + "0.9,2,a\n", 'the outcome "2"'),
        (CLEAN + "0,9,1,a\n", "rows:5: this row has more cells"),
        (CLEAN + '0.9,1,"a\n0.9,0,a\n', "Close the quote"),
        ("confidance,outcome\n0.9,1\n", 'Did you mean "confidance"'),
        ("confidence,outcome,Outcome\n0.9,1,0\n", 'two columns are named "outcome"'),
        (CLEAN.encode("utf-16"), "UTF-8"),
        (JSONL + '{"confidence": 0.', "cannot be read"),
        (b"PAR1 and no more", "cannot be read"),
    ],
)
def test_what_cannot_be_read_is_refused_by_name(check, content, message):
    assert message in check(content).errors[0].message


def test_a_mapped_column_must_exist(check):
    assert '"team"' in check(CLEAN, {"columns": {"group": "team"}}).errors[0].message


def test_damaged_files_give_figures_or_name_the_file(check):
    draw = random.Random(11)
    for _ in range(80):
        data = bytearray(draw.choice([CLEAN, JSONL]).encode())
        for _ in range(draw.randint(1, 4)):
            at = draw.randrange(len(data))
            data[at : at + draw.randint(0, 3)] = draw.choices(b'\0\xff",;\n\r%{}[e9-', k=2)
        [source] = check(bytes(data), limit=draw.choice([None, 2])).sources
        if source.error:
            assert "/rows:" in source.error or source.error.startswith(("it has no", "no row")), (
                data
            )
        else:
            assert 0 <= source.ece <= 1


@pytest.mark.parametrize("limit", [None, 100])
def test_json_rows_under_other_keys_are_refused_and_empty_ones_are_not(check, limit):
    empty = '{}\n{"confidence": null, "class": "a"}\n'
    assert check(JSONL + empty, limit=limit).sources[0].n == 2
    [error] = check(JSONL + '{"score": 0.99, "right": false}\n', limit=limit).errors
    assert "data row 4: it has neither a confidence nor an outcome" in error.message
