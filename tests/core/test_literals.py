import pytest

from eval_assets.core.literals import literals_in


@pytest.mark.parametrize(
    ("name", "code", "texts"),
    [
        ("a.py", "x = 'One, two'  # it's 'not' this\ny = \"#3\"", {"one two", "3"}),
        ("a.py", 'f"{said}\\nSee you {when}. Bye"', {"see you", "bye"}),
        ("a.py", '"""Two\nlines"""; \'{"days": 14}\'', {"two lines", "days 14"}),
        ("a.ts", "const a = `Hi ${name} there`; // 'no'", {"hi", "there"}),
        ("a.py", "'" + "\\a" * 200, set()),
        ("a.md", "'Prose'", set()),
    ],
)
def test_the_quoted_texts_of_a_file(tmp_path, name, code, texts):
    (tmp_path / name).write_text(code)
    assert {" ".join(words) for words in literals_in([tmp_path / name])} == texts
