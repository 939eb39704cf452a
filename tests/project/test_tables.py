import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eval_assets.core.errors import BadInput
from eval_assets.project.tables import read_table, sniff_layout


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "table.csv").write_bytes(text.encode())
        return tmp_path / "table.csv"

    return save


@pytest.mark.parametrize("expected", [(), ["case_id"]])
@pytest.mark.parametrize(
    ("text", "skip", "line"),
    [
        ('case_id,score\na,"0,5"\n', 0, 2),
        ("\ufeff Case ID ;SCORE\r\n;\r\na;0,5\r\n\r\n", 0, 3),
        ("sep=;\ncase-id;score\na;0,5", 1, 2 + 1),
        ("Scores, by case\n\ncase_id\tscore\t\ra\t0,5\t\r", 2, 4),
        ('"Two\nlines";;\ncase_id;score;\na;0,5;\n', 2, 4),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(saved, text, skip, line, expected):
    table = read_table(saved(text), expected)
    assert list(table.records()) == [(line, {"case_id": "a", "score": "0,5"})]
    assert sniff_layout(table.path, expected) == table.layout
    assert table.layout.skip == skip


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('a,b\n1,2\n3,"open\n5,6\n', ":3: not valid CSV"),
        ("a,b\n1,2\n1,2,3\n", ':3: "3" is under no column'),
        ("a,A\n1,2\n", ':1: the column "a" is repeated'),
    ],
)
def test_a_cell_is_never_lost_silently(saved, text, message):
    with pytest.raises(BadInput, match=message):
        list(read_table(saved(text), ["a"]).records())


def test_huge_cells_short_rows_and_empty_files(saved):
    table = read_table(saved(f'a,b\n"{"x" * 2_000_000}",1\n2\n'))
    assert [[len(cell) for cell in row.cells] for row in table.rows] == [[2_000_000, 1], [1, 0]]
    assert read_table(saved("\n")).rows == []


CELL = st.text('ab,;\t|"\n\u2028', max_size=8).map("x{}".format)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.lists(CELL, min_size=2, max_size=2), max_size=5), st.sampled_from(",;\t"))
def test_whatever_was_written_is_read_back(tmp_path_factory, rows, delimiter):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows([["one", "two"], *rows])
    path = tmp_path_factory.getbasetemp() / "written.csv"
    path.write_bytes(text.getvalue().encode())
    assert [row.cells for row in read_table(path, ["one", "two"]).rows] == rows
