import re

import pytest

from eval_assets.core.errors import BadInput
from eval_assets.project.yaml_edits import with_item

ITEM = {"id": "new", "gates": ["safety"]}
BLOCK = "  - id: new\n    gates: [safety]\n"
FLOW = '{"id": "new", "gates": ["safety"]}'


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", f"bindings:\n{BLOCK}"),
        ("# none yet", f"# none yet\nbindings:\n{BLOCK}"),
        ("bindings: # a\n  # - id: b\n", f"bindings: # a\n  # - id: b\n{BLOCK}"),
        ("bindings: []  # é\n", f"bindings:  # é\n{BLOCK}"),
        (
            "bindings:\n  - id: a # b\n    # c\n# d\n",
            f"bindings:\n  - id: a # b\n    # c\n{BLOCK}# d\n",
        ),
        (
            "bindings:\n- id: |\n    a\n",
            "bindings:\n- id: |\n    a\n- id: new\n  gates: [safety]\n",
        ),
        ("bindings:\n  id: a # b\n  x: 1\n", f"bindings:\n  - id: a # b\n    x: 1\n{BLOCK}"),
        ("bindings: [{id: a}, # b\n]\n", f"bindings: [{{id: a}}, {FLOW}, # b\n]\n"),
        ('{"bindings": []}\n', f'{{"bindings": [{FLOW}]}}\n'),
        (
            "\ufeffbindings:\r\n  - id: a\r\n",
            f"\ufeffbindings:\n  - id: a\n{BLOCK}".replace("\n", "\r\n"),
        ),
    ],
)
def test_an_item_is_added_and_every_comment_stays(tmp_path, before, after):
    (path := tmp_path / "bindings.yaml").write_bytes(before.encode())
    assert with_item(path, ["bindings"], ITEM).decode() == after


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (" [a]  # b\n", " [a, safety]  # b\n"),
        (" a\n", " [a, safety]\n"),
        ("\n  - a\n  owner: b\n", "\n  - a\n  - safety\n  owner: b\n"),
    ],
)
def test_a_word_is_added_to_one_component(tmp_path, before, after):
    head = "components:\n- id: a\n  dimensions:"
    (path := tmp_path / "graph.yaml").write_text(head + before)
    assert with_item(path, ["components", 0, "dimensions"], "safety").decode() == head + after


def test_a_list_that_others_share_is_refused(tmp_path):
    (path := tmp_path / "graph.yaml").write_text("components: [{d: &usual [a]}, {d: *usual}]")
    with pytest.raises(BadInput, match=re.escape("Add this to it, and try again: safety")):
        with_item(path, ["components", 0, "d"], "safety")
