"""`run`, `show`, `run --case`, `run --plan` and `observe`, on one small application."""

import subprocess
import sys
from datetime import UTC, datetime
from textwrap import dedent

import pytest

from eval_assets.core.results import Spend
from eval_assets.evaluation.estimating import estimate
from eval_assets.evaluation.one_case import run_case
from eval_assets.evaluation.planning import Selection
from eval_assets.evaluation.recalling import case_from_story, recall_case
from eval_assets.golden import load_golden
from eval_assets.history.database import History
from eval_assets.history.pruning import prune_text
from eval_assets.project.folder import load_project
from tests.conftest import binding, cli, component
from tests.model_server import ToolCall
from tests.targets.conftest import LLM, TIERS

BOT = """
    import os
    from app.llm import ask

    def answer(q):
        plan = ask("You plan an answer, step by step.", q)
        if q == "crash":
            raise KeyError(os.environ["OPENAI_API_KEY"])
        if q == "idle":
            return ask("You are only ever run by a case with no check.", q)
        return ask("You write the answer from the plan.", plan or "no plan")

    if __name__ == "__main__":
        print(ask("You run as a script, from the command line.", "a"))
        raise SystemExit(3)
"""
SUITE = """
    from app.bot import answer
    def test_answer():
        assert "says" in answer("a")
"""
CASES = [
    *(
        {"id": id, "input": id, "expect": {"must_contain_signals": ["says"]}}
        for id in ("a", "crash")
    ),
    {
        "id": "wrong",
        "input": "b",
        "context": ["A passage."],
        "expect": {"must_contain_signals": ["never"]},
    },
    {"id": "idle", "input": "idle", "expect": {"pass": True}},
]


@pytest.fixture
def application(tmp_path):
    files = {"app/__init__.py": "", "app/llm.py": LLM, "app/bot.py": BOT, "test_bot.py": SUITE}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(dedent(text))
    subprocess.run(["git", "init", "-q", tmp_path], check=True)
    return tmp_path


@pytest.fixture
def root(application, make_project):
    gates = ["expectations"]
    return make_project(
        [component(source="../app/bot.py", target={"python": "app.bot:answer"}, tiers=TIERS)],
        [binding(golden="cases.jsonl", gates=gates)],
        {"source": {"roots": ["../app"]}, "prices": {"small": {"input": 1, "output": 1}}},
        {"cases.jsonl": CASES},
    )


def states(sites):
    return {site["line"]: site["state"] for site in sites if site["path"] == "app/bot.py"}


def test_a_run_counts_its_requests_and_keeps_each_case_s_story(root, server):
    server.script = lambda request: request.question == "b" and ToolCall("look_up", {"id": 7})
    ran = cli("run", "--json", "--project", root)
    assert ran.json["model_requests"] == len(server.requests) == 14
    scanned = cli("scan", "--json", "--project", root).json["sites"]
    assert states(scanned) == {6: "reached", 10: "unreached", 11: "reached", 14: "unreached"}

    shown = cli("show", "wrong", "--tier", "deep", "--project", root).out
    for part in ("A passage.", "Request 2 of 2: app/llm.py", "large in place of small", "never"):
        assert part in shown
    assert 'calls look_up({"id":7})' in shown and "You plan an answer" in shown
    crashed = cli("show", "crash", "--json", "--project", root).json
    assert len(crashed["requests"]) == 1 and "KeyError: '[redacted]'" in crashed["traceback"]

    cli("golden", "add", root / "more.jsonl", "--case", "wrong", "--project", root)
    [whole] = load_golden(root / "more.jsonl", with_unlabelled=True).cases
    assert (whole.id, whole.input, whole.context) == ("wrong", "b", ["A passage."])
    assert whole.metadata["needs_label"] and whole.metadata["failed"]

    project = load_project(root)
    step = case_from_story(recall_case(project, "wrong", [], None)[0], request=2)
    assert (step.id, step.input, step.metadata["source_id"]) == (
        "wrong-request-2",
        "no plan",
        "wrong",
    )

    [planned] = estimate(project, Selection()).evals
    assert planned.targets == Spend(14, 210, pytest.approx(105e-6), 7)
    (project.state.root / "watched.json").unlink()  # history says the same
    assert estimate(project, Selection()).evals == [planned]

    prune_text(History(project.state), datetime(2030, 1, 1, tzinfo=UTC))
    [story, _] = recall_case(project, "crash", [], None)
    assert (story.requests, story.traceback) == ([], None) and "pruned" in story.notes[0]
    assert b"You plan an answer" not in project.state.history.read_bytes()


def test_one_case_exits_as_it_ends_and_is_no_evidence(root, server):
    for id, code in ("a", 0), ("wrong", 1), ("crash", 2), ("idle", 2):
        done = cli("run", "--select", "answer", "--case", id, "--tier", "std", "--project", root)
        assert done.code == code and "Request 1 of" in done.out
        assert "made-up-key" not in done.out
    assert set(server.models) == {"small"} and not (root / ".state").exists()
    assert 'Did you mean "wrong"' in cli("run", "--case", "wrng", "--project", root).err


def test_one_case_is_compared_with_its_partner(make_project):
    rows = [
        {"id": "strong", "input": "a", "output": 1, "outranks": ["weak"]},
        {"id": "weak", "input": "b", "output": 2},
    ]
    root = make_project(
        None, [binding(golden="c.jsonl", gates=["ordering"])], None, {"c.jsonl": rows}
    )
    [story], _ = run_case(load_project(root), "strong", [], None)
    assert story.outcome == "failed" and "weak" in story.checks[0].name


PYTEST = [sys.executable, "-m", "pytest", "-q", "-c", "/dev/null", "--rootdir", "."]


@pytest.fixture
def suite(monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")


def test_observe_needs_no_project(application, server, suite):
    done = cli("observe", "--json", "--", *PYTEST, cwd=application)
    assert (done.code, done.json["exit_code"], done.json["model_requests"]) == (0, 0, 2)
    reached = {6: "reached", 10: "unreached", 11: "reached", 14: "unreached"}
    assert states(done.json["sites"]) == reached

    script = [sys.executable, "app/bot.py", "--json"]
    done = cli("observe", "--", *script, cwd=application, env={"PYTHONPATH": "."})
    assert done.code == 3 and done.out.startswith("small says: a\n")
    assert "2 of 5 model calls reached. 1 request sent." in done.out

    done = cli("observe", "--", "true", cwd=application)
    assert done.code == 2 and "Nothing was watched" in done.out


def test_observe_makes_an_imported_eval_s_evidence(application, make_project, server, suite):
    root = make_project(
        [component(source="../app/bot.py")],
        [binding(results="results/*.xml")],
        {"source": {"roots": ["../app"]}, "now": None},
    )
    observe = ["observe", "--binding", "answer/correctness", "--", *PYTEST]

    def scanned():
        return states(cli("scan", "--json", "--project", root).json["sites"])

    forgot = cli(*observe, cwd=application)
    assert forgot.code == 2 and "no new result" in forgot.err
    assert cli(*observe, "--junitxml=evals/results/a.xml", cwd=application).code == 0
    assert scanned() == {6: "reached", 10: "unreached", 11: "reached", 14: "unreached"}
    (application / "test_bot.py").write_text("def test_nothing(): pass")
    assert "reached" not in scanned().values()
