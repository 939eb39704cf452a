"""Naming metrics in a binding, and the DeepEval metrics behind the names."""

import pytest

from eval_assets.core.errors import BadInput
from eval_assets.judges import resolve_metrics
from eval_assets.project.folder import load_project
from tests.conftest import binding
from tests.judges.scripted import case, grade, judge_at, statuses
from tests.mock_endpoint import MockEndpoint, Reply

HOSTED = {"model": "gpt-4o"}


@pytest.fixture
def resolve(make_project):
    def resolve(metrics, judge=None):
        bindings = [binding(golden="golden.jsonl", metrics=metrics)]
        root = make_project(bindings=bindings, settings={"judge": judge or {}})
        return resolve_metrics(load_project(root), "answer/correctness")

    return resolve


@pytest.mark.parametrize(
    ("metrics", "thresholds"),
    [
        ("generation", {"faithfulness": 0.7, "answer_relevancy": 0.7}),
        ({"generation": {"strict": True}}, {"faithfulness": 0.85, "answer_relevancy": 0.7}),
        ({"generation": {"with_faithfulness": False}}, {"answer_relevancy": 0.7}),
        ("extraction", {"faithfulness": 0.85, "contextual_precision": 0.7}),
        ({"AnswerRelevancyMetric": {"threshold": 0.9}}, {"answer_relevancy": 0.9}),
        (["faithfulness", {"Faithfulness": {"strict": True}}], {"faithfulness": 0.85}),
    ],
)
def test_profiles_and_names_give_their_thresholds(resolve, metrics, thresholds):
    assert {metric.name: metric.threshold for metric in resolve(metrics)} == thresholds


@pytest.mark.parametrize(
    ("metrics", "judge", "message"),
    [
        ("faithfullness", None, 'Did you mean "faithfulness"'),
        ("toxcity", HOSTED, 'Did you mean "toxicity"'),
        ("toxicity", None, "name a hosted judge"),
        ({"faithfulness": {"treshold": 0.9}}, None, 'Did you mean "threshold"'),
        ({"faithfulness": {"threshold": 0}}, None, "above 0"),
        ({"faithfulness": {"threshold": 70}}, None, "at most 1"),
        ({"faithfulness": {"strict": "no"}}, None, "true or false"),
        ({"generation": {"threshold": 0.9}}, None, "list the metrics by name"),
        ({"faithfulness": {"penalize_ambiguous_claims": False}}, HOSTED, "unknown"),
        ({"faithfulness": {"model": "other"}}, HOSTED, "unknown"),
        ("g_eval", HOSTED, "needs `criteria`"),
        ([{"g_eval": {"criteria": "a"}}, {"g_eval": {"criteria": "b"}}], HOSTED, "its own `name`"),
        ({"g_eval": {"criteria": "a", "evaluation_params": ["input"]}}, HOSTED, "any output"),
        ("misuse", HOSTED, "domain"),
        ("tool_correctness", HOSTED, "needs more than"),
        ("task_completion", HOSTED, "needs more than"),
    ],
)
def test_a_wrong_metric_is_refused_at_its_line(resolve, metrics, judge, message):
    with pytest.raises(BadInput, match=r"bindings\.yaml:2: ") as refused:
        resolve(metrics, judge)
    assert message in str(refused.value)


def test_an_endpoint_with_no_model_is_not_quietly_the_embedded_judge(resolve):
    with pytest.raises(BadInput, match="needs `model`"):
        resolve("generation", {"base_url": "http://127.0.0.1:8000/v1"})


def test_g_eval_derives_its_steps_once(resolve):
    metrics = resolve({"GEval": {"name": "tone", "criteria": "It is polite."}}, HOSTED)
    with MockEndpoint() as server, judge_at(server) as judge:
        [polite], [curt] = grade(judge, [case(output="Please wait."), case(output="No.")], metrics)
    assert (polite.name, polite.status, polite.score) == ("g_eval:tone", "passed", 0.9)
    assert (curt.status, curt.reason) == ("failed", "curt")
    assert [request.step for request in server.requests].count("steps") == 1


@pytest.mark.parametrize("cached", [True, False])
def test_another_metric_asks_for_a_reason_only_when_it_fails(resolve, cached):
    def script(request):
        asked = request.body["response_format"]["json_schema"]["name"]
        said = [word for word in ("Zounds", "Splendid", "Mixed") if word in request.prompt]
        if asked == "Opinions":
            return Reply({"opinions": said * (2 if "Mixed" in said else 1)})
        if asked == "Verdicts":
            return Reply({"verdicts": [{"verdict": "yes" if "Zounds" in said else "no"}]})
        return Reply({"reason": "It is rude."})

    cases = [case(output=word) for word in ("Zounds", "Splendid", "Mixed")]
    with MockEndpoint(script) as server, judge_at(server, retries=0) as judge:
        rows = grade(judge, cases, resolve("toxicity", HOSTED), cached=cached)
    assert statuses(rows) == ["failed", "passed", "errored"]
    assert rows[0][0].reason == "It is rude."
    assert len(server.requests) == 3 * 2 + 1
