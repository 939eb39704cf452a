"""Files as the real tools wrote them."""

import json
from datetime import UTC, datetime

import pytest

from eval_assets.core.grades import Status, Tier
from eval_assets.importers.formats import read_results
from tests.importers.making import graded, status

COUNTS = ("format", "cases", "passed", "failed", "errored", "skipped")


@pytest.fixture
def results(shared_data):
    return shared_data / "results"


def test_every_file_gives_its_true_counts(results):
    expected = json.loads((results / "expected.json").read_text())
    assert len(expected) > 30
    for entry in expected:
        counts = read_results(results / entry["file"]).counts()
        keys = [key for key in (*COUNTS, "input_tokens", "output_tokens") if key in entry]
        assert {key: counts[key] for key in keys} == {key: entry[key] for key in keys}, entry[
            "file"
        ]


def test_every_file_grades_to_unique_ids_and_the_same_failures(results):
    for entry in json.loads((results / "expected.json").read_text()):
        cases = graded(results / entry["file"]).get(None, [])
        assert len({case.id for case in cases}) == len(cases)
        if entry["failed"] is not None and entry.get("status") != "cancelled":
            assert sum(case.status == "failed" for case in cases) == entry["failed"], entry["file"]


def test_traces_give_the_innermost_calls(results):
    calls = read_results(results / "otlp/genai-tempo-export.json").calls
    assert sorted(round(call.usage.latency_ms, 1) for call in calls) == [1816.3, 2703.3]
    assert all(call.model.startswith("gpt-4.1-mini") for call in calls)


@pytest.mark.parametrize(
    "name",
    [
        "deepeval/link-only.latest_test_run.json",
        "inspect/unscored-0.3.58.eval",
        "promptfoo/v3-2024-simple-cli.json",  # passes, with no assertions
        "otlp/openinference-rag.json",
        "goldens/deepeval-goldens.csv",
    ],
)
def test_a_file_that_graded_nothing_is_no_evidence(results, name):
    assert graded(results / name) == {}


@pytest.mark.parametrize(
    "name", ["junit/collection-errors-2025.xml", "inspect/cancelled-0.3.95.json"]
)
def test_a_run_that_broke_off_is_not_a_run(results, name):
    assert status(results / name) is Status.ERROR


def test_run_times(results):
    def ran_at(name):
        return read_results(results / name).ran_at

    assert ran_at("inspect/cancelled-0.3.95.json") == datetime(2025, 5, 13, 0, 28, 13, tzinfo=UTC)
    assert ran_at("deepeval/20250717_143822") == datetime(2025, 7, 17, 14, 38, 22, tzinfo=UTC)
    assert ran_at("deepeval/sample-test_run_20270102_074227.json") is None
    assert ran_at("promptfoo/v2-node-package.json").date().isoformat() == "2024-06-05"
    assert ran_at("junit/horovod-fail-2020.xml").year == 2020
    assert ran_at("otlp/openinference-rag.json").year == 2025


@pytest.mark.parametrize("suffix", ["json", "jsonl", "csv"])
def test_one_promptfoo_run_grades_alike_however_it_was_written(results, suffix):
    tiers = graded(results / f"promptfoo/sample-results.{suffix}", tiers=("local-stub", "echo"))
    assert {tier: [(case.id, case.status) for case in cases] for tier, cases in tiers.items()} == {
        tier: [
            *[("adds", "passed"), ("adds #2", "passed")],
            *[("wrong", "failed"), ("wrong #2", "failed")],
            *[("outage", outage), ("outage #2", outage)],
        ]
        for tier, outage in [(Tier.STD, "errored"), (Tier.DEEP, "passed")]
    }
    assert tiers[Tier.STD][0].input == {"q": "2+2 = 4"}
    assert tiers[Tier.STD][0].output == "4"
