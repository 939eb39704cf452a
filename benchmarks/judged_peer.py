"""DeepEval's `evaluate()` on a golden set, as the peer that `benchmarks.judged` times.

python -m benchmarks.judged_peer {defaults,tuned} URL GOLDEN IN_FLIGHT SCORES
"""

import json
import sys
from pathlib import Path

import openai
from deepeval import evaluate
from deepeval.evaluate import AsyncConfig, CacheConfig, DisplayConfig
from deepeval.metrics import AnswerRelevancyMetric, FaithfulnessMetric
from deepeval.models import OpenAIModel
from deepeval.test_case import LLMTestCase

# Each case has up to three requests open: truths, claims and statements.
REQUESTS_FOR_A_CASE = 3


def main(way, url, golden, in_flight, scores):
    cases = [
        LLMTestCase(
            name=f"{row['id']} {tier}",
            input=row["input"],
            actual_output=output,
            retrieval_context=row["context"],
        )
        for row in map(json.loads, Path(golden).read_text().splitlines())
        for tier, output in row["recorded"].items()
    ]
    tuned = way == "tuned"
    model = OpenAIModel("gpt-4o", base_url=url, api_key="none")
    settings = {}
    if tuned:
        client = openai.AsyncOpenAI(base_url=url, api_key="none")
        model.load_model = lambda async_mode=False: client
        settings = {
            "display_config": DisplayConfig(show_indicator=False, print_results=False),
            "cache_config": CacheConfig(write_cache=False),
        }
    shared = {"model": model, "threshold": 0.7, "include_reason": not tuned}
    metrics = [
        FaithfulnessMetric(**shared, penalize_ambiguous_claims=True),
        AnswerRelevancyMetric(**shared),
    ]
    at_once = AsyncConfig(max_concurrent=int(in_flight) // REQUESTS_FOR_A_CASE)
    results = evaluate(cases, metrics, async_config=at_once, **settings).test_results
    found = {
        f"{result.name} {metric.name.lower().replace(' ', '_')}": metric.score
        for result in results
        for metric in result.metrics_data
    }
    Path(scores).write_text(json.dumps(found))


if __name__ == "__main__":
    main(*sys.argv[1:])
