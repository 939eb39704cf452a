"""New outputs go into a golden file, and nothing else in it moves."""

import pytest

from eval_assets.core.errors import BadInput
from eval_assets.golden import load_golden
from eval_assets.golden.rewriting import rewritten

NEW = {"a": {"output": 'Né "x": #1\nno'}, "b": {"output": "same"}, "c": {"output": "added"}}
SPELT = '"Né \\"x\\": #1\\nno"'
FILES = {
    "cases.yaml": (
        "# héad\ncases:\n- id: a\n  output: >- # why\n    old # text\n\n  # next\n"
        "  input: &q q # 1\n- {id: b, input: *q, output: same}\n"
        "- id: c\n  input: 19.90 # price\n# end\n",
        f"# héad\ncases:\n- id: a\n  output: # why\n    {SPELT}\n\n  # next\n  input: &q q # 1\n"
        '- {id: b, input: *q, output: same}\n- id: c\n  input: 19.90 # price\n  output: "added"\n'
        "# end\n",
    ),
    "cases.jsonl": (
        '{"id":"a", "input":"😀", "actual_output":"old"}\r\n\r\n'
        '{"id":"b","input":1.50,"output":"same"}\r\n{"id":"c","input":"q"}',
        f'{{"id":"a", "input":"😀", "actual_output": {SPELT}}}\r\n\r\n'
        '{"id":"b","input":1.50,"output":"same"}\r\n{"id":"c","input":"q", "output": "added"}',
    ),
    "cases.json": (
        '\ufeff[\n\t{"id": "a", "output": {"x": 1}, "input": "q"}\n]\n',
        f'\ufeff[\n\t{{"id": "a", "output": {SPELT}, "input": "q"}}\n]\n',
    ),
    "cases.csv": (
        'Our cases\nID;Input;Output;Notes\na;"two\nlines";old;keep\n\n"b";q;same;\nc;q\n',
        'Our cases\nID;Input;Output;Notes\na;"two\nlines";"Né ""x"": #1\nno";keep\n\n"b";q;same;\n'
        "c;q;added;\n",
    ),
}


@pytest.mark.parametrize("name", FILES)
def test_only_the_outputs_change(tmp_path, name):
    before, after = (text.encode() for text in FILES[name])
    (tmp_path / name).write_bytes(before)
    assert rewritten(tmp_path / name, NEW).decode() == after.decode()
    (tmp_path / name).write_bytes(after)
    assert rewritten(tmp_path / name, NEW) is None
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_comments_inside_an_output_stay(tmp_path):
    path = tmp_path / "cases.yml"
    path.write_text(
        "- id: a\n  input: q\n  recorded:\n    # cheap\n    std:\n    - x # one\n    # two\n"
        "    - y\n    deep: old # strong\n"
    )
    path.write_bytes(rewritten(path, {"a": {"recorded": {"std": ["no"], "deep": "12"}}}))
    assert load_golden(path).cases[0].recorded == {"std": ["no"], "deep": "12"}
    assert all(f"# {word}\n" in path.read_text() for word in ("cheap", "one", "two", "strong"))


def test_a_table_gets_the_columns_that_it_lacks(tmp_path):
    path = tmp_path / "cases.csv"
    path.write_text("id,input\na,q\n")
    values = {"recorded": {"std": "x", "deep": "y"}, "usage": {"total_tokens": 3}}
    assert rewritten(path, {"a": values}).decode().splitlines() == [
        "id,input,recorded.std,recorded.deep,usage.total_tokens",
        "a,q,x,y,3",
    ]


def test_an_output_that_something_else_refers_to_is_left_alone(tmp_path):
    path = tmp_path / "cases.yaml"
    path.write_text("- {id: a, input: q, output: &o old, expected_output: *o}\n")
    with pytest.raises(BadInput, match="so it is as it was"):
        rewritten(path, NEW)
