from io import StringIO

import pytest
from rich.console import Console
from rich.text import Text

from eval_assets.core import console

ROWS = [["answer/safety", Text("failed", "red"), ""], ["日本語", "passed", "a long last cell"]]


def printed(width, monkeypatch):
    terminal = Console(file=StringIO(), width=width)
    monkeypatch.setattr(console, "console", lambda: terminal)
    console.table(["Cell", "Verdict", "Note"], ROWS)
    return terminal.file.getvalue()


@pytest.mark.parametrize("width", [30, 41, 42, 120])
def test_a_table_looks_the_same_whether_or_not_rich_lays_it_out(width, monkeypatch):
    quick = printed(width, monkeypatch)
    monkeypatch.setattr(console, "_unfolded", lambda *_: None)
    assert quick == printed(width, monkeypatch)
