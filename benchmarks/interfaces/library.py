"""The Python functions that need no project's history: 10 calls or items, and 1,000."""

import os
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from types import SimpleNamespace

import eval_assets
from benchmarks.interfaces.live import write_project
from benchmarks.interfaces.rows import Row, function
from benchmarks.timing import EVAL_ASSETS, time_once
from eval_assets.evaluation.langsmith import langsmith_evaluators
from eval_assets.project.settings import JudgeSettings
from tests.mock_endpoint import MockEndpoint

UNTIMED = dict.fromkeys(["start_time", "end_time"], datetime(2027, 1, 2, tzinfo=UTC))
QUERY = "WITH t AS (SELECT a, {} AS s FROM x GROUP BY a) SELECT * FROM t JOIN y USING (a)"
CV = "Senior engineer with {} years of Python and PostgreSQL at Fernhollow Foods. " * 30


def auditor(numbers):
    components = [eval_assets.Component(f"c{n}", "tool", ["cost"]) for n in numbers]
    bindings = [
        eval_assets.EvalBinding(c.id, "cost", "2027-01-01", "2027-01-01") for c in components
    ]
    cells = eval_assets.EvalCoverageAuditor(components, bindings, now="2027-01-02").audit()
    return list(cells.values()).count(eval_assets.Coverage.COVERED)


def grounding(number):
    cv = CV.replace("{}", str(number))
    return eval_assets.check_grounding(cv, cv).score == 1


def costs(top, numbers):
    from eval_assets.telemetry import configure_telemetry

    configure_telemetry(spool=top / "spool", log=False, features={"email_": "outreach"})
    for n in numbers:
        eval_assets.record_graph_cost("email_draft", model="small", calls=1, tokens=n, cost_usd=0.1)
    return sum(len(file.read_text().splitlines()) for file in (top / "spool").glob("*.jsonl"))


def judged(url, make_metrics, numbers):
    """One answer for each hundred, since DeepEval's metrics ask for one after the other."""
    from deepeval.test_case import LLMTestCase

    with eval_assets.make_judge(JudgeSettings(model="gpt-4o", base_url=url)) as judge:
        passed = [eval_assets.run_faithfulness_probe(judge).passed]
        for n in numbers[::100]:
            said = f"Your order {n} has left."
            case = LLMTestCase(
                input=f"Has my order {n} left?",
                actual_output=said,
                expected_output=said,
                retrieval_context=[said],
            )
            passed += [metric.measure(case) >= metric.threshold for metric in make_metrics(judge)]
    return passed


def in_langsmith(top, numbers):
    [gates] = langsmith_evaluators("answer/correctness", top / "evals")["evaluators"]
    for n in numbers:
        expected = {"expect": {"must_contain_signals": [f"{n}"]}}
        inputs = {"input": f"Where is order {n}"}
        example = SimpleNamespace(id=n, inputs=inputs, outputs=expected, metadata={})
        run = SimpleNamespace(outputs={"output": f"Order {n} has left."}, error=None, **UNTIMED)
        yield gates(run, example)["results"][0]["score"] == 1


def help_text(top):
    with (top / "help.txt").open("w") as printed:
        seconds = time_once([*EVAL_ASSETS, "--help"], stdout=printed).cpu
    return seconds, (top / "help.txt").read_text()


@contextmanager
def rows(top, *, is_large):
    numbers = range(1, 1001 if is_large else 11)

    def each(name, passes, **options):
        return function(name, lambda: [passes(n) for n in numbers], all, **options)

    def set_up():
        write_project(top, server.url, numbers)
        # What is imported on first use is no part of a call.
        eval_assets.check_read_only_sql("SELECT 1")
        grounding(0)
        auditor([0])
        judged(server.url, eval_assets.make_generation_metrics, [0])

    # For good, since DeepEval reads them again as the process exits.
    os.environ.update(DEEPEVAL_TELEMETRY_OPT_OUT="1", DEEPEVAL_DISABLE_DOTENV="1")
    with MockEndpoint() as server:
        makers = eval_assets.make_generation_metrics, eval_assets.make_extraction_metrics
        yield (
            set_up,
            [
                Row("--help", partial(help_text, top), lambda text: "judge-check" in text),
                each(
                    "check_read_only_sql",
                    lambda n: eval_assets.check_read_only_sql(QUERY.format(n)).score,
                ),
                each("check_grounding, on 2 KB", grounding),
                function("EvalCoverageAuditor", partial(auditor, numbers), len(numbers).__eq__),
                function("record_graph_cost", partial(costs, top, numbers), len(numbers).__eq__),
                each(
                    "feature_for_graph",
                    lambda n: eval_assets.feature_for_graph(f"email_{n}") == "outreach",
                    after=["record_graph_cost"],
                ),
                *(
                    function(
                        f"{make.__name__}, with the probe",
                        partial(judged, server.url, make, numbers),
                        all,
                    )
                    for make in makers
                ),
                function("langsmith_evaluators", lambda: list(in_langsmith(top, numbers)), all),
            ],
        )
