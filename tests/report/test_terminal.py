from eval_assets.core.grades import Status
from eval_assets.core.verdicts import Finding
from eval_assets.report.terminal import show_findings


def test_every_line_of_a_chain_and_a_remedy_stands_under_its_finding(capsys):
    texts = {"message": "MISSING a.py", "detail": "a.py:1\nb.py:2", "remedy": "Add:\n  - id: a"}
    show_findings([Finding(kind="MISSING", subject="a.py", status=Status.FAILED, **texts)])
    lines = capsys.readouterr().out.splitlines()
    assert lines == ["MISSING a.py", "  a.py:1", "  b.py:2", "  Add:", "    - id: a"]
