"""Beside DeepEval: the same scores, metrics that work in its own tests, and no traces left."""

import json
import os
import subprocess
import sys

import pytest

from eval_assets.judges import make_judge, run_faithfulness_probe
from tests.conftest import need
from tests.judges.scripted import GENERATION, case, grade, judge_at
from tests.mock_endpoint import MockEndpoint, Reply

FACT = "Acme was founded in 1999."
OUTPUTS = [FACT, f"{FACT} Acme sells rockets.", f"{FACT} Cats purr. Dogs bark.", "Cats purr."]

PLAIN_TEST = """
import json, sys
from eval_assets import make_extraction_metrics, make_generation_metrics
from deepeval import assert_test, evaluate
from deepeval.evaluate import DisplayConfig
from deepeval.metrics import AnswerRelevancyMetric, FaithfulnessMetric
from deepeval.models import OpenAIModel
from deepeval.test_case import LLMTestCase

url, fact, *outputs = sys.argv[1:]
given = dict(input="When was Acme founded?", retrieval_context=[fact], expected_output=fact)
cases = [LLMTestCase(name=output, actual_output=output, **given) for output in outputs]

def asserted(case, metrics):
    try:
        assert_test(case, metrics)
    except AssertionError:
        return False
    return True

def scores(metrics):
    quiet = DisplayConfig(show_indicator=False, print_results=False)
    ran = evaluate(cases, metrics, display_config=quiet)
    by_name = {result.name: result.metrics_data for result in ran.test_results}
    return [[metric.score for metric in by_name[output]] for output in outputs]

seen = {
    "generation": [asserted(case, make_generation_metrics()) for case in cases],
    "extraction": asserted(cases[0], make_extraction_metrics()),
    "ours": scores(make_generation_metrics()),
}
if url:
    model = OpenAIModel("gpt-4o", base_url=url, api_key="none")
    faithfulness = FaithfulnessMetric(model=model, penalize_ambiguous_claims=True)
    seen["stock"] = scores([faithfulness, AnswerRelevancyMetric(model=model)])
print(json.dumps(seen))
"""

PIPELINE = """
import json, os, sys
reached = []
sys.addaudithook(lambda event, about: event == "socket.connect" and reached.append(about[1][0]))
import eval_assets.judges as judging
loaded = [name for name in ("deepeval", "openai", "numpy") if name in sys.modules]
passed = judging.run_faithfulness_probe().passed
print(json.dumps({
    "loaded at import": loaded, "passed": passed, "deepeval": "deepeval" in sys.modules,
    "reached": sorted(set(reached)), "dotenv": os.environ.get("FROM_DOTENV"),
}))
"""


def python(script, *arguments, cwd):
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("DEEPEVAL", "CONFIDENT"))}
    command = [sys.executable, "-c", script, *arguments]
    done = subprocess.run(command, cwd=cwd, env=kept, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])


def test_a_plain_deepeval_test_and_the_pipeline_give_deepevals_scores(make_project):
    with MockEndpoint() as server, judge_at(server) as judge:
        root = make_project(settings={"judge": {"model": "gpt-4o", "base_url": server.url}})
        seen = python(PLAIN_TEST, server.url, FACT, *OUTPUTS, cwd=root.parent)
        rows = grade(judge, [case(output=output) for output in OUTPUTS], GENERATION)
    assert seen["stock"] == [[1, 1], [0.5, 1], [1 / 3, 1 / 3], [0, 0]]
    assert seen["ours"] == seen["stock"] == [[check.score for check in row] for row in rows]
    assert (seen["generation"], seen["extraction"]) == ([True, False, False, False], True)


def test_the_embedded_judge_works_in_a_plain_deepeval_test(tmp_path):
    probe = run_faithfulness_probe(make_judge(root=tmp_path))
    need(probe.clean_score is not None, probe.reason)
    assert probe.passed
    seen = python(PLAIN_TEST, "", FACT, FACT, "Acme was founded in 2015.", " ", cwd=tmp_path)
    assert (seen["generation"], seen["extraction"]) == ([True, False, False], True)


def test_a_metric_that_could_not_grade_is_an_error_with_no_score():
    from eval_assets import make_generation_metrics

    test_case = pytest.importorskip("deepeval.test_case").LLMTestCase
    with MockEndpoint(lambda _: Reply({})) as server, judge_at(server) as judge:
        metric, _ = make_generation_metrics(judge, strict=True)
        returned = metric.measure(
            test_case(input="?", actual_output=FACT, retrieval_context=[FACT])
        )
    assert (metric.__name__, metric.threshold) == ("Faithfulness", 0.85)
    assert (metric.score, metric.is_successful(), returned >= 0) == (None, False, False)
    assert "invalid" in metric.error


@pytest.mark.parametrize("protocol", ["deepeval", "single_call"])
def test_grading_loads_reads_writes_and_contacts_only_what_it_must(make_project, protocol):
    with MockEndpoint() as server:
        judge = {"model": "gpt-4o", "base_url": server.url, "protocol": protocol}
        home = make_project(settings={"judge": judge}).parent
        (home / ".env").write_text("FROM_DOTENV=1\n")
        seen = python(PIPELINE, cwd=home)
    assert seen == {
        "loaded at import": [],
        "passed": True,
        "deepeval": protocol == "deepeval",
        "reached": ["127.0.0.1"],
        "dotenv": None,
    }
    assert sorted(path.name for path in home.iterdir()) == [".env", "evals"]
