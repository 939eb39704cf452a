import json

import pytest
from msgspec.structs import replace

from eval_assets.core.cases import Case
from eval_assets.core.errors import BadInput, CannotEvaluate
from eval_assets.core.grades import Tier
from eval_assets.core.responses import Usage
from eval_assets.golden import load_golden
from eval_assets.golden.langsmith import pull, push
from tests.conftest import cli
from tests.golden.langsmith_server import KEY

CASES = [
    Case(id="a", input="Où?", context=["Ici."], expect={"must_contain_signals": ["ici"]}),
    Case(id="b", input={"messages": [{"role": "user", "content": "hi"}]}, critical=True),
    Case(id="c", input={"input": "looks wrapped"}, expected_output={"expect": 1, "equals": 2}),
    Case(id="d", input=[1], expected_output={"answer": "x"}, expected_pass=False, judged=False),
    Case(id="e", input={}, recorded={Tier.STD: "s"}, usage=Usage(1, 2), metadata={"k": "v"}),
    Case(id="f", input="", expected_output="text", expected_steps=[], outranks=["a"], context=[]),
]
PRIVATE = Case(
    id="ann@example.com",
    input={"text": "Ann Lee here, +44 20 7946 0958", "First Name": "Ann", "card": 4111111111111111},
    context=["Write to ann@example.com"],
    recorded={Tier.DEEP: "Done, ann@example.com"},
    metadata={"ann@example.com": "seen"},
    must_drop=["Ann Lee"],
)


def test_a_set_comes_back_as_it_went(server):
    assert push(CASES, "set").created == 6
    assert pull("set") == CASES
    assert push(CASES, "set").unchanged == 6


def test_only_what_changed_is_sent_and_nothing_is_deleted_unasked(server):
    cases = [Case(id=f"n{n:03}", input="q", expected_output="old") for n in range(230)]
    push(cases, "set")
    cases = [replace(cases[0], expected_output=None), *cases[1:110]]
    pushed = push(cases, "set")
    assert (pushed.updated, pushed.unchanged, pushed.only_in_langsmith) == (1, 109, 120)
    assert len(server.examples) == 230
    assert push(cases, "set", prune=True).deleted == 120
    assert pull("set") == cases


def test_personal_data_never_leaves(server):
    assert push([PRIVATE, *CASES], "set").scrubbed == 1
    for private in (b"ann@", b"Ann", b"7946", b"41111111"):
        assert private not in server.received
    assert push([PRIVATE], "set").unchanged == 1
    assert pull("set", [PRIVATE])[0] == PRIVATE


def test_a_label_added_in_langsmith_is_not_overwritten(server):
    push(CASES[1:2], "set")
    [example] = server.examples.values()
    example["outputs"] = {"must_not_contain": ["sorry"]}
    with pytest.raises(BadInput, match="edited in LangSmith"):
        push(CASES, "set")
    [labelled] = pull("set", CASES[1:2])
    assert labelled.expect == {"must_not_contain": ["sorry"]}
    assert push(CASES[1:2], "set", force=True).updated == 1


def test_examples_made_in_langsmith(server):
    push(CASES[:1], "set")
    [ours] = server.examples.values()
    copy = server.add_example("set", inputs={"input": "copy"}, metadata=ours["metadata"])
    made = server.add_example("set", inputs={"question": "bo@example.com?"}, outputs={"a": 1})
    cases = {case.id: case for case in pull("set")}
    assert cases.keys() == {"a", copy["id"], made["id"]}
    assert cases[made["id"]].input == {"question": "[EMAIL]?"}
    assert push(list(cases.values()), "set").created == 0


def test_a_wrong_key_or_a_refusal_shows_no_key(server, monkeypatch):
    server.refusal = 403
    with pytest.raises(CannotEvaluate, match="403") as raised:
        push(CASES, "set")
    assert KEY[:5] not in str(raised.value)
    monkeypatch.setenv("LANGSMITH_API_KEY", "wrong")
    with pytest.raises(CannotEvaluate, match="Check LANGSMITH_API_KEY"):
        pull("set")


def test_a_missing_or_empty_dataset(server):
    with pytest.raises(BadInput, match="no dataset"):
        pull("set")
    server.add_example("set", inputs={})
    server.examples.clear()
    with pytest.raises(BadInput, match="no examples"):
        pull("set")


def test_the_commands(server, make_project, tmp_path):
    root = make_project(files={"golden/support.jsonl": [{"id": "a", "input": "Hello?"}]})
    path = root / "golden/support.jsonl"
    assert (
        cli("golden", "push", "golden/support.jsonl", "--json", cwd=tmp_path).json["created"] == 1
    )
    [example] = server.examples.values()

    example["outputs"] = {"expect": {"must_contain": ["hi"]}}
    misspelt = cli("golden", "pull", path, "--force")
    assert (misspelt.code, "Did you mean" in misspelt.err) == (2, True)

    example["outputs"] = {"expected_output": "Hi."}
    refused = cli("golden", "pull", path)
    assert (refused.code, json.loads(path.read_text())) == (2, {"id": "a", "input": "Hello?"})
    assert cli("golden", "pull", path, "--force").code == 0
    assert load_golden(path).cases == [Case(id="a", input="Hello?", expected_output="Hi.")]
