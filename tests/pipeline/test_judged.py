"""Judged metrics, through the whole pipeline."""

import json

import dagster as dg
import pytest

from tests.conftest import binding, cli, component
from tests.mock_endpoint import MockEndpoint, Reply
from tests.pipeline.running import GOLDEN, query, run

FAITHFUL = component(applicable_dimensions=["faithfulness"])
JUDGED = binding(dimension="faithfulness", golden=GOLDEN, metrics=["faithfulness"])
FACT = "Sale items can be returned within 14 days."


def hosted(endpoint):
    return {"judge": {"model": "mock", "base_url": endpoint.url}}


def rows(count, **fields):
    return [
        {"input": f"Returns? {n}", "context": [FACT], "output": FACT, **fields}
        for n in range(count)
    ]


def test_a_judge_that_passes_everything_makes_every_judged_eval_an_error(make_project):
    def lenient(request):
        if request.step == "claims":
            return Reply({"claims": ["It opened."]})
        return Reply({"verdicts": [{"verdict": "yes"}]}) if request.step == "faithfulness" else None

    with MockEndpoint(lenient) as endpoint:
        ran = run(make_project([FAITHFUL], [JUDGED], hosted(endpoint), {GOLDEN: rows(5)}))
    assert (ran.code, ran.evals[0].errored) == (2, 5)
    assert "failed the probe" in ran.finding("error").detail


def test_a_case_that_skips_the_judge_is_not_counted_as_a_pass(make_project):
    skipped = [{"input": f"skip {n}", "output": "x", "judged": False} for n in range(9)]
    invented = rows(1, output="Zeppelins deliver every parcel overnight.")
    with MockEndpoint() as endpoint:
        root = make_project([FAITHFUL], [JUDGED], hosted(endpoint), {GOLDEN: skipped + invented})
        ran = run(root)
    assert (ran.code, ran.evals[0].total) == (1, 1)
    assert query(root, "SELECT judge FROM evals") == [("mock (deepeval)",)]
    assert ran.summary.judge_spend.calls == len(endpoint.requests)


def test_mutating_a_judged_binding_shows_what_the_judge_catches(make_project):
    with MockEndpoint() as endpoint:
        root = make_project([FAITHFUL], [JUDGED], hosted(endpoint), {GOLDEN: rows(3)})
        assert cli("mutate", "--project", root).code == 2
        assert not endpoint.requests
        done = cli("mutate", "--judged", "--json", "--project", root)
    assert done.code == 0
    assert done.json["bindings"][0]["caught"] > 0


@pytest.fixture(scope="module")
def ragtruth(shared_data):
    questions = {}
    for line in (shared_data / "judge" / "ragtruth_qa.jsonl").read_text().splitlines():
        row = json.loads(line)
        questions.setdefault(row["group"], {})[row["model"]] = row
    return [
        answers
        for answers in questions.values()
        if {"gpt-4-0613", "llama-2-7b-chat"} <= set(answers)
    ]


def test_real_answers_are_deep_only_and_fail_with_the_tiers_swapped(make_project, ragtruth):
    def project(std, deep):
        cases = [
            {
                "input": answers[std]["question"],
                "context": answers[std]["context"],
                "recorded": {"std": answers[std]["answer"], "deep": answers[deep]["answer"]},
            }
            for answers in ragtruth
        ]
        return make_project([FAITHFUL], [JUDGED], files={GOLDEN: cases})

    done = cli("run", "--project", project("llama-2-7b-chat", "gpt-4-0613"))
    assert (done.code, "DEEP-ONLY" in done.out) == (0, True)

    root = project("gpt-4-0613", "llama-2-7b-chat")
    done = cli("run", "--project", root)
    assert (done.code, "FAIL deep" in done.out) == (1, True)
    assert query(root, "SELECT count(*) FROM cases") == [(4 * len(ragtruth),)]
    assert "FAIL deep" in (root / ".state" / "reports" / "latest.md").read_text()
    with dg.DagsterInstance.from_config(str(root / ".state" / "dagster")) as instance:
        assert [launched.status.value for launched in instance.get_runs()] == ["FAILURE", "SUCCESS"]


def test_no_cache_answers_a_repeat(make_project):
    live = {**FAITHFUL, "target": {"python": "app:answer"}}
    files = {GOLDEN: [{"input": "Returns?", "context": [FACT]}]}
    files["app.py"] = f"def answer(question): return {FACT!r}"
    with MockEndpoint() as endpoint:
        ran = run(make_project([live], [{**JUDGED, "repeats": 3}], hosted(endpoint), files))
    verdicts = [r for r in endpoint.requests if r.step == "faithfulness" and FACT in r.prompt]
    assert (ran.code, len(verdicts)) == (0, 3)
