"""The live path against a real server with SmolLM2-135M-Instruct, which is too weak to judge.

Opt in by setting EVAL_ASSETS_TEST_SERVER to the server's address, such as http://127.0.0.1:8080/v1.
"""

import os

import pytest

from eval_assets.judges import make_judge, run_faithfulness_probe
from eval_assets.project.settings import JudgeSettings
from tests.judges.scripted import PROTOCOLS

URL = os.environ.get("EVAL_ASSETS_TEST_SERVER")


@pytest.mark.skipif(not URL, reason="EVAL_ASSETS_TEST_SERVER names no server")
@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_a_weak_model_ends_in_a_clear_probe_failure(protocol):
    settings = JudgeSettings(
        model="HuggingFaceTB/SmolLM2-135M-Instruct",
        base_url=URL,
        protocol=protocol,
        concurrency=2,
        timeout=300,
        parameters={"max_tokens": 200},
    )
    with make_judge(settings) as judge:
        probe = run_faithfulness_probe(judge)
    print(probe.reason, judge.spend)
    assert judge.spend.tokens > 0, "the model never answered"
    assert not probe.passed
    assert "stronger model" in probe.reason
