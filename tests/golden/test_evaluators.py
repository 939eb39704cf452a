from contextlib import closing

import pytest
from langsmith import Client

from eval_assets.core.errors import BadInput
from eval_assets.core.responses import Response
from eval_assets.evaluation.langsmith import langsmith_evaluators
from eval_assets.golden import load_golden
from eval_assets.golden.langsmith import push
from tests.conftest import binding
from tests.golden.langsmith_server import KEY

# The SDK warns about its own call to `create_feedback`.
pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:langsmith")

ROWS = [{"id": word, "input": word, "expect": {"must_contain_signals": [word]}} for word in "vwxyz"]


@pytest.fixture
def experiment(server, make_project):
    """Runs `target` in LangSmith, and gives the scores that reached the server, by key."""

    def run(target, rows=ROWS, gates=("expectations",), pushed=slice(None)):
        bound = binding(golden="set.jsonl", gates=list(gates))
        root = make_project(bindings=[bound], files={"set.jsonl": rows})
        push(load_golden(root / "set.jsonl", with_unlabelled=True).cases[pushed], "set")
        with closing(Client(api_url=server.url, api_key=KEY)) as client:
            client.evaluate(target, data="set", **langsmith_evaluators("answer/correctness", root))
        scores = {}
        for feedback in server.feedback:
            scores.setdefault(feedback["key"], []).append(feedback["score"])
        return {key: sorted(values) for key, values in scores.items()}

    return run


def test_four_of_five_meets_the_bar(experiment):
    scores = experiment(lambda inputs: inputs["input"].replace("z", "?"))
    assert scores == {"expectations": [0, 1, 1, 1, 1], "accuracy": [0.8], "meets_bar": [1]}


def test_a_critical_case_must_pass(experiment):
    rows = [*ROWS[:4], ROWS[4] | {"critical": True}]
    scores = experiment(lambda inputs: Response(inputs["input"].replace("z", "?")), rows)
    assert (scores["accuracy"], scores["meets_bar"]) == ([0.8], [0])


def crash(inputs):
    raise RuntimeError("down")


@pytest.mark.parametrize("target", [crash, lambda inputs: None])
def test_no_answer_scores_zero(experiment, target):
    scores = experiment(target, [{"input": "q", "expect": {"must_not_contain": ["secret"]}}])
    assert scores == {"target": [0], "expectations": [0], "accuracy": [0], "meets_bar": [0]}


def test_a_dataset_that_lacks_cases_does_not_meet_the_bar(experiment):
    assert experiment(lambda inputs: inputs["input"], pushed=slice(2))["meets_bar"] == [0]


def test_an_unlabelled_example_does_not_meet_the_bar(experiment, server):
    server.add_example("set", inputs={"input": "nothing is expected of this"})
    assert experiment(lambda inputs: inputs["input"])["meets_bar"] == [0]


def test_an_example_that_waits_for_its_label_is_left_out(experiment):
    rows = [*ROWS, {"input": "from production", "metadata": {"needs_label": True}}]
    scores = experiment(lambda inputs: inputs["input"], rows)
    assert (scores["accuracy"], scores["meets_bar"]) == ([1], [1])


@pytest.mark.parametrize("question", ["Who bought it?", "I am bo@example.com. Who bought it?"])
def test_scrubbing_does_not_blunt_a_check(experiment, server, question):
    rows = [{"input": question, "expect": {"must_not_contain": ["ann@example.com"]}}]
    assert experiment(lambda inputs: "ann@example.com did", rows)["expectations"] == [0]
    assert "ann@" not in str(server.feedback)


def test_a_gate_that_reads_the_whole_set(experiment):
    scores = experiment(lambda inputs: {"score": 0.5}, [{"input": "a"}, {"input": "b"}], ["spread"])
    assert scores == {"accuracy": [0], "meets_bar": [0]}


def test_an_unknown_binding(make_project):
    root = make_project(bindings=[binding(golden="set.jsonl", gates=["expectations"])])
    with pytest.raises(BadInput, match='Did you mean "answer/correctness"'):
        langsmith_evaluators("answer/correct", root)
