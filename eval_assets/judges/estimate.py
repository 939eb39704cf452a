"""What a hosted judge will be asked, counted before anything is sent."""

from collections.abc import Iterator, Mapping, Sequence

from eval_assets.core.cases import Case, as_text
from eval_assets.core.responses import Usage
from eval_assets.core.results import Spend
from eval_assets.judges.judge import Metric
from eval_assets.judges.probe import BUILT_IN_PROBE
from eval_assets.models.meter import CHARACTERS_PER_TOKEN, price_of
from eval_assets.project.metrics import ANSWER_RELEVANCY, CONTEXTUAL_PRECISION, FAITHFULNESS, G_EVAL
from eval_assets.project.settings import JudgeSettings, Price

# In tokens. The last two stand in for what a live target has yet to return.
_INSTRUCTIONS, _VERDICTS, _TYPICAL_OUTPUT, _TYPICAL_CONTEXT = 400, 60, 150, 600

_Request = tuple[int, int]  # tokens sent beside the instructions, and tokens received


def estimate_judge_calls(
    settings: JudgeSettings,
    metrics: Sequence[Metric],
    cases: Sequence[Case],
    tiers: int,
    prices: Mapping[str, Price] | None = None,
    *,
    with_rubrics: bool = False,
) -> Spend:
    """The requests of a run with an empty cache and no retry, and their likely tokens and cost."""
    if settings.model is None:
        return Spend()
    names = {metric.name for metric in metrics}
    shared: dict[object, _Request] = {}  # asked once, whatever the number of tiers
    requests: list[_Request] = []
    for case in (case for case in cases if case.judged):
        requests += [
            *_requests(settings, names, case, case.rubrics if with_rubrics else [])
        ] * tiers
        if FAITHFULNESS in names and settings.protocol == "deepeval":
            if case.context:
                shared[tuple(case.context)] = (_tokens(case.context),) * 2
            else:
                requests += [(_TYPICAL_CONTEXT, _TYPICAL_CONTEXT)] * tiers
    for metric in metrics:
        if requests and metric.name.startswith(G_EVAL) and "evaluation_steps" not in metric.options:
            shared[metric.name] = (0, _VERDICTS)
    requests += shared.values()
    if not requests:
        return Spend()

    sent = sum(_INSTRUCTIONS + tokens for tokens, _ in requests)
    received = sum(tokens for _, tokens in requests)
    usage = Usage(sent, received, requests=len(requests))
    cost = price_of(settings.model, usage, prices, settings.base_url)
    return Spend(len(requests), sent + received, cost or 0.0, len(requests) if cost is None else 0)


def estimate_probe(settings: JudgeSettings, prices: Mapping[str, Price] | None = None) -> Spend:
    """What the probe adds, once to each run that has a judged metric."""
    probe = settings.probe or BUILT_IN_PROBE
    case = Case(id="probe", input=probe.input, context=probe.context, output=probe.clean_output)
    one_answer = estimate_judge_calls(settings, [Metric.core(FAITHFULNESS)], [case], 1, prices)
    return one_answer + one_answer


def _requests(
    settings: JudgeSettings, names: set[str], case: Case, rubrics: list[str]
) -> Iterator[_Request]:
    """Those of one answer, apart from the ones that answers share."""
    recorded = [case.output, *(case.recorded or {}).values(), case.expected_output]
    output = next((_tokens(value) for value in recorded if value is not None), _TYPICAL_OUTPUT)
    context = _tokens(case.context) if case.context else _TYPICAL_CONTEXT
    question = _tokens(case.input)
    for rubric in rubrics:
        yield question + _tokens(case.context) + output + _tokens(rubric), _VERDICTS
    if settings.protocol == "single_call" and names & {FAITHFULNESS, ANSWER_RELEVANCY}:
        yield question + context * (FAITHFULNESS in names) + output, _VERDICTS
        names = names - {FAITHFULNESS, ANSWER_RELEVANCY}
    for name in names:
        if name == CONTEXTUAL_PRECISION or name.startswith(G_EVAL):
            yield question + context + output, _VERDICTS
        else:  # DeepEval's usual shape: list what the output says, then judge each item.
            yield output, output
            yield output + (context if name == FAITHFULNESS else question), _VERDICTS


def _tokens(value: object) -> int:
    return len(as_text(value)) // CHARACTERS_PER_TOKEN
