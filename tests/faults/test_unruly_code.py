"""Targets and plugins that misbehave, odd text, and odd paths."""

from tests.conftest import binding, cli, component
from tests.faults.running import CASES, counts, query, small_project

APP = r"""
import os, subprocess, sys, time

print("imported")

def answer(input):
    print("{")
    os.write(1, b"}\n")
    number = int(input[-2])
    if number == 0:
        time.sleep(3600)
    if number == 1:
        sys.exit(0)
    if number == 2:
        os._exit(0)
    return "Within 14 days."

def odd(input):
    if input.endswith("0?"):
        raise ValueError("\0 \ud800 ' \"")
    odd = {"1": "\0", "2": "\ud800", "3": "word " * 10_000_000}
    return "Within 14 days. " + odd.get(input[-2], "")
"""
PLUGIN = r"""
import atexit, os, subprocess, sys
from eval_assets import GateResult, register_gate

os.write(1, b"imported\n")
atexit.register(print, "goodbye")

@register_gate("noisy")
def noisy(case, response):
    os.write(1, b"}\n")
    print("{", file=sys.__stdout__)
    if case.id == "case-9":
        subprocess.run([sys.executable, "-c", "print('child')"])
        sys.exit(0)
    return GateResult(1, "")
"""


def test_code_that_hangs_exits_or_prints_harms_only_its_own_cases(make_project):
    root = small_project(
        make_project,
        target={"python": "app:answer", "timeout": 2, "concurrency": 1},
        checks={"gates": ["expectations", "noisy"]},
        settings={"plugins": ["plugin"]},
        files={"app.py": APP, "plugin.py": PLUGIN},
    )
    done = cli("run", "--json", "--project", root)
    assert (done.code, done.json["status"]) == (2, "error")
    errored = query(root, "SELECT case_id FROM cases WHERE status = 'errored' ORDER BY 1")
    assert errored == [("case-0",), ("case-1",), ("case-2",), ("case-9",)]
    assert counts(root, "cases WHERE status = 'passed'") == [6]


def test_odd_text_under_an_odd_path(make_project, tmp_path):
    name = "o'b\"rien [1] {a,b} *; x=1 %20 é"
    broken = 'raise ValueError("\\0 \\ud800")'
    root = make_project(
        [
            component(name, target={"python": "app:odd"}),
            component("broken\0", target={"python": "broken:answer"}),
        ],
        [binding(id, golden="cases.jsonl", gates=["expectations"]) for id in (name, "broken\0")],
        files={"cases.jsonl": CASES, "app.py": APP, "broken.py": broken},
        root=tmp_path / name / "evals",
    )
    done = cli("run", "--json", "--project", root)
    assert "findings" in done.json, done
    assert not [finding for finding in done.json["findings"] if finding["kind"] == "stage"]
    statuses = {row["component_id"]: row["status"] for row in done.json["evals"]}
    assert statuses == {name: "passed", "broken\0": "deferred"}
    lengths = dict(query(root, "SELECT case_id, length(output) FROM cases"))
    assert (lengths["case-1"], lengths["case-3"]) == (17, 50_000_016)
