"""Grading a few small cases with a judge on the scripted server."""

from eval_assets.core.cases import Case
from eval_assets.core.responses import Response
from eval_assets.judges import Metric, judge_responses, make_judge
from eval_assets.project.bindings import EvalBinding
from eval_assets.project.settings import JudgeSettings

PROTOCOLS = ("deepeval", "single_call")
BINDING = EvalBinding("answer", "faithfulness")
FAITHFULNESS = [Metric.core("faithfulness")]
GENERATION = [Metric.core("faithfulness"), Metric.core("answer_relevancy")]


def judge_at(server, protocol="deepeval", *, state=None, meter=None, model="gpt-4o", **settings):
    settings = JudgeSettings(model=model, base_url=server.url, protocol=protocol, **settings)
    return make_judge(settings, state=state, meter=meter)


def case(name="Acme", **fields):
    fact = f"{name} was founded in 1999."
    given = {"input": f"When was {name} founded?", "context": [fact], "output": fact, **fields}
    return Case(id=name, **given)


def grade(judge, cases, metrics=FAITHFULNESS, **options):
    responses = [Response(each.output) for each in cases]
    return judge_responses(judge, metrics, BINDING, cases, responses, **options)


def statuses(rows):
    return [check.status.value for row in rows for check in row]
