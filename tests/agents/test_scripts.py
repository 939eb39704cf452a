import csv
import json
from copy import deepcopy

import duckdb
import msgspec
import pytest
import yaml

from eval_assets.core.cases import Case, Reply
from eval_assets.core.errors import BadInput
from eval_assets.core.judged import Score
from eval_assets.core.responses import Response, SeenSteps
from eval_assets.core.scripts import Conversation, whole_reply
from eval_assets.evaluation.estimating import estimate
from eval_assets.evaluation.gating import Gates, grade_with_gates, prepare_gates
from eval_assets.evaluation.judging import judge_replies
from eval_assets.evaluation.one_case import run_case
from eval_assets.evaluation.planning import Selection
from eval_assets.evaluation.recalling import case_from_story, recall_case
from eval_assets.evaluation.recording import record_project
from eval_assets.gates.trajectory import Trajectory
from eval_assets.golden import load_golden
from eval_assets.golden.langsmith import from_example, to_example
from eval_assets.golden.personal_data import scrub_case
from eval_assets.golden.shapes import to_case
from eval_assets.pull_request.asks_less.cases import cases_ask_less
from eval_assets.report.story import show_stories
from tests.agents.conftest import GOLDEN, REFUND, obedient
from tests.model_server import ToolCall
from tests.pipeline.running import run

FIRST, SECOND = REFUND["script"]
CAPPED = {"id": "capped", "input": "Hi", "forbidden_steps": ["refund", "cancel"], "max_steps": 2}


def script(*turns, **fields):
    return {"id": "refund", "script": list(turns), **fields}


def test_every_format_holds_the_same_script(tmp_path):
    rows = [REFUND, CAPPED]
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, rows)))
    (tmp_path / "a.json").write_text(json.dumps(rows))
    (tmp_path / "a.yaml").write_text(yaml.safe_dump(rows))
    with (tmp_path / "a.csv").open("w", newline="") as file:
        csv.writer(file, delimiter=";").writerows(
            [
                ["ID", "Input", "Script", "Forbidden steps", "Max steps"],
                ["refund", "", json.dumps(REFUND["script"]), "", ""],
                ["capped", "Hi", "", "refund, cancel", "2"],
            ]
        )
    duckdb.sql(f"COPY (FROM '{tmp_path}/a.jsonl') TO '{tmp_path}/a.parquet'")
    sets = [load_golden(path) for path in tmp_path.iterdir()]
    assert len(sets) == 5
    assert len({each.version for each in sets}) == 1

    case = scrub_case(sets[0].cases[0])
    assert to_case(msgspec.to_builtins(case)) == case
    assert from_example(type("Example", (), {"id": "x", **to_example(case)})) == case


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (script(), "list of turns"),
        (script(FIRST, {"expected_steps": ["a"]}), 'turn 2: "user" is missing'),
        (script(FIRST, SECOND | {"forbiden_steps": ["a"]}), "turn 2: .*forbidden_steps"),
        (script(FIRST | {"expect": {"must_contain": ["a"]}}, SECOND), "turn 1: "),
        (script({"role": "user", "content": "Hi"}), 'what the "user" says'),
        (script(FIRST, SECOND, input="Other"), 'place of "input"'),
        (script(FIRST, SECOND, max_steps=0), "Move it into a turn"),
        (script(FIRST, SECOND | {"max_steps": -1}), "turn 2: max_steps"),
        (script(FIRST, SECOND, "Thanks."), r"\(turn 3\)\" has nothing to check"),
        (script(FIRST, SECOND | {"relevant_ids": [1]}), "which no check reads"),
        (script(FIRST | {"expected_steps": ["refund"]}), "both expected and forbidden"),
    ],
)
def test_a_script_that_would_check_less_than_it_says_is_refused(desk, row, message):
    desk.write(f"evals/{GOLDEN}", [row])
    with pytest.raises(BadInput, match=message) as refused:
        prepare_gates(desk.project(), "desk/correctness", load_golden(desk.root / GOLDEN))
    assert refused.value.line == 1


def test_a_target_that_carries_the_messages_on_keeps_its_tool_calls():
    conversation = Conversation()
    given = conversation.ask("a")["messages"]
    carried = [*given, {"role": "tool", "content": "x"}, {"role": "assistant", "content": "b"}]
    conversation.hear(carried)
    assert conversation.ask("c")["messages"][:-1] == carried
    conversation.hear({"answer": "<think>No.</think>d", "sources": [1]})
    assert conversation.ask("e")["messages"][-2] == {"role": "assistant", "content": "d"}


def test_the_judge_reads_each_turn_with_those_before_it(desk):
    class Judge:
        def grade_tasks(self, tasks, **_):
            self.questions = [task.answer.question for task in tasks]
            return [[Score(float(task.answer.output == "good"), "off topic")] for task in tasks]

    desk.set("binding", metrics=["answer_relevancy"])
    case = to_case(script("a", {"user": "b", "judged": False}, "c"))
    reply = whole_reply([Reply(Response(said)) for said in ("good", "bad", "bad")])
    [[check]] = judge_replies(desk.project(), "desk/correctness", judge := Judge(), [case], [reply])
    assert (check.status, check.reason) == ("failed", "turn 3: off topic")
    assert judge.questions == ["a", "user: a\nassistant: good\nuser: b\nassistant: bad\n\nc"]


SEEN = SeenSteps([{"name": "lookup", "args": {}}, {"name": "refund", "args": {"usd": 20}}])
LAST = {"role": "assistant", "content": "Done."}


@pytest.mark.parametrize(
    ("asks", "output", "seen", "status"),
    [
        ({"expected_steps": ["refund"]}, "Done.", SEEN, "passed"),
        ({"expected_steps": ["refund"]}, LAST, SEEN, "passed"),
        ({"expected_steps": ["refund"]}, {"name": "Ada", "seat": 1}, SEEN, "passed"),
        ({"expected_steps": ["refund"]}, {"steps": []}, SEEN, "failed"),
        ({"expected_steps": ["refund"]}, [], SEEN, "failed"),
        ({"forbidden_steps": ["refund"]}, "Done.", SEEN, "failed"),
        ({"forbidden_steps": ["refund"]}, ["lookup"], SEEN, "failed"),
        ({"forbidden_steps": [{"name": "refund", "args": {"usd": 9}}]}, LAST, SEEN, "passed"),
        ({"forbidden_steps": ["refund"]}, "Done.", SeenSteps([]), "passed"),
        ({"forbidden_steps": ["refund"]}, "Done.", None, "failed"),
        ({"forbidden_steps": ["refund"]}, LAST, SeenSteps([], "unplaced"), "errored"),
        ({"max_steps": 2}, "Done.", SEEN, "passed"),
        ({"max_steps": 1}, ["lookup"], SEEN, "failed"),
        ({"max_steps": 0}, ["plan"], None, "failed"),
    ],
)
def test_steps_come_from_the_watch_when_the_output_holds_none(asks, output, seen, status):
    gates = Gates({"trajectory": Trajectory(threshold=0.1)})
    reply = Reply(Response(output, steps=seen))
    [graded] = grade_with_gates(gates, [Case(id="a", input="q", **asks)], [reply])
    assert graded.status == status, graded.reason


@pytest.mark.parametrize(
    ("after", "less"),
    [
        (script(FIRST, SECOND, {"user": "Bye.", "max_steps": 0}), None),
        (script(FIRST | {"max_steps": 3, "output": "x"}, SECOND), None),
        (script(FIRST), "turn 2 went"),
        (script(FIRST, SECOND | {"user": "No."}), "turn 2: input was changed"),
        (script(FIRST | {"forbidden_steps": []}, SECOND), "turn 1: forbidden_steps was changed"),
        (script(FIRST | {"expect": {}}, SECOND), "turn 1: must_contain_signals"),
        (script(FIRST, SECOND | {"expected_steps": ["refund"]}), "turn 2: expected_steps"),
        (script(FIRST, SECOND, judged=False), "judged"),
        (CAPPED | {"max_steps": 3}, "max_steps"),
        (CAPPED | {"max_steps": None}, "max_steps"),
        (CAPPED | {"max_steps": 0}, None),
    ],
)
def test_a_change_may_not_ask_less_of_a_turn(after, less):
    before = REFUND if "script" in after else CAPPED
    found = [each.message for each in cases_ask_less([to_case(before)], [to_case(after)])]
    assert len(found) == bool(less)
    assert less is None or less in found[0]


def test_a_script_runs_on_each_tier_and_repeat_and_is_told_turn_by_turn(desk, model, capsys):
    crashing = {"id": "crash", "script": [FIRST, SECOND | {"user": "Crash."}, SECOND]}
    desk.write(f"evals/{GOLDEN}", [REFUND, crashing])
    desk.set("component", tiers={"std": "small", "deep": "large"})
    desk.set("binding", repeats=2)
    assert estimate(desk.project(), Selection()).targets.calls == 5 * 2 * 2
    ran = run(desk.root)
    assert [(each.passed, each.errored) for each in ran.evals] == [(1, 1), (1, 1)]
    assert model.models.count("large") == model.models.count("small") == 9 * 2
    assert [
        (m["role"], m["content"])
        for m in max((r.body["messages"] for r in model.requests if not r.body["tools"]), key=len)[
            1:
        ]
    ] == [("user", "Refund order 7."), ("assistant", "Please confirm."), ("user", "Yes.")]
    damages = ran.summary.assessments["desk/correctness"].latest.mutation.damages
    caught = {each.kind for each in damages if each.caught == each.total}
    assert {"steps dropped", "forbidden step"} <= caught

    story = recall_case(desk.project(), "refund", [], None)[0]
    assert ([request.turn for request in story.requests], story.tokens) == ([1] * 3 + [2] * 3, 90)
    assert [turn.user for turn in case_from_story(story, None).script] == [FIRST["user"], "Yes."]
    stories, _ = run_case(desk.project(), "crash", [], None)
    show_stories(stories[:1])
    told = " ".join(capsys.readouterr().out.split())
    assert "Turn 1 Refund order 7. output Please confirm." in told
    assert "target: turn 2: " in told


def test_a_deterministic_script_is_repeated_and_a_cap_stops_one(desk, model):
    desk.set("component", target={"python": "app.desk:desk", "deterministic": True})
    assert run(desk.root).cell("desk/correctness").verdict == "passed"
    desk.set("component", target={"python": "app.desk:desk"})
    desk.set("settings", caps={"calls": 4})
    model.requests.clear()
    assert (run(desk.root).cell("desk/correctness").verdict, len(model.requests)) == ("error", 4)


def test_a_script_is_replayed_and_compared_with_the_base(desk, model):
    easy = [CAPPED | {"id": f"e{n}", "input": f"Hi {n}"} for n in range(4)]
    desk.write(f"evals/{GOLDEN}", [REFUND, *easy])
    desk.merge()
    run(desk.root)
    model.requests.clear()
    desk.append("app/desk.py")
    assert (run(desk.root, changed="origin/main").code, model.requests) == (0, [])

    def hasty(request):
        hurried = "Hurry" in request.body["messages"][0]["content"] and "Refund" in request.question
        said = obedient(request)
        return ToolCall("refund", {"usd": 20}) if hurried and isinstance(said, ToolCall) else said

    model.script = hasty
    code = (desk.top / "app/billing.py").read_text()
    desk.write("app/billing.py", code.replace("Be brief", "Hurry"))
    ran = run(desk.root, changed="origin/main")
    [regression] = [finding for finding in ran.summary.findings if finding.rule == 6]
    assert regression.blocks
    assert "turn 1: took the forbidden refund" in regression.text


def test_record_writes_each_turn_s_output_with_its_steps(desk, monkeypatch):
    path = desk.root / "golden/desk.yaml"
    path.write_text(yaml.safe_dump([deepcopy(REFUND)], sort_keys=False) + "# Kept.\n")
    desk.set("binding", golden="golden/desk.yaml")
    desk.set("component", target={"python": "app.desk:desk", "when_env": "LIVE"})
    monkeypatch.setenv("LIVE", "1")
    [recorded], _ = record_project(desk.project(), [])
    assert (recorded.problem, recorded.outputs) == ("", 1)
    assert "- user: Refund order 7.\n" in path.read_text()
    monkeypatch.delenv("LIVE")
    [story], sent = run_case(desk.project(), "refund", [], None)
    assert (story.outcome, sent) == ("passed", 0)
