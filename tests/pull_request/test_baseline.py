import shutil
from datetime import timedelta

import pytest

from eval_assets.core.errors import BadInput
from eval_assets.pull_request.gate import gate_against_baseline
from tests.pull_request.conftest import NOW, cases, feature, found


@pytest.fixture
def gate(pr, tmp_path):
    baseline = shutil.copy(pr.root / "coverage.json", tmp_path / "baseline.json")
    shutil.rmtree(pr.top / ".git")
    return lambda now=NOW: gate_against_baseline(pr.root, baseline, now=now)


@pytest.mark.parametrize("days", [0, 31, 100])
def test_time_alone_never_fails_and_the_limits_are_said(gate, days):
    report = gate(NOW + timedelta(days=days))
    assert not report.violations and report.unchecked


def test_a_new_generator_must_be_covered(pr, gate):
    pr.add_generator("draft")
    assert {(1, "draft/safety"), (2, "draft/safety")} <= found(gate())
    pr.record()
    assert not found(gate())


def test_a_touched_component_must_run_again_and_pass(pr, gate):
    pr.append("app/answer.py")
    assert (3, "answer/safety") in found(gate(NOW + timedelta(days=31)))
    pr.record({"answer/safety", "answer/correctness"}, at=NOW, failed=3)
    assert found(gate()) == {(3, "answer/safety"), (3, "answer/correctness")}


@pytest.mark.parametrize(
    ("place", "values"),
    [
        ("settings", {"bar": 0.5}),
        ("settings", {"now": "2027-01-01"}),
        ("settings", {"stale_after": "60d"}),
        ("source", {"roots": None}),
        ("source", {"exempt": [{"module": "../app/digest.py", "reason": "Later."}]}),
        ("binding", {"optional": True}),
        ("binding", {"last_run_at": "2027-01-01"}),
        ("binding", {"golden_set_refreshed_at": "2027-01-01"}),
        ("binding", {"gates": [{"expectations": {"threshold": 0.5}}]}),
        ("binding", {"gates": ["read_only_sql"]}),
        ("component", {"kind": "tool"}),
        ("component", {"applicable_dimensions": ["safety"]}),
        ("binding", {"golden": None, "gates": None, "last_run_at": "2027-01-01"}),
    ],
)
def test_asking_less(pr, gate, place, values):
    pr.set(place, **values)
    assert 4 in {rule for rule, _ in found(gate())}


def test_fewer_cases(pr, gate):
    pr.write("evals/golden/answer.jsonl", cases(2))
    pr.record(at=NOW)
    assert (4, "answer/safety") in found(gate())


def test_a_new_model_call(pr, gate):
    pr.write("app/extra.py", feature("extra"))
    assert found(gate()) == {(5, "app/extra.py")}


@pytest.mark.parametrize("cells", ["{}", '{"answer/speed": "covered"}', "["])
def test_an_empty_or_corrupt_baseline_is_bad_input(pr, cells):
    text = f'{{"format": 1, "coverage_score": 1, "bindings": {{}}, "cells": {cells}}}'
    pr.write("baseline.json", text)
    with pytest.raises(BadInput):
        gate_against_baseline(pr.root, pr.top / "baseline.json", now=NOW)


def test_new_cases_a_new_date_and_another_gate_ask_no_less(pr, gate):
    pr.write("evals/golden/answer.jsonl", cases(6))
    pr.set("binding", golden_set_refreshed_at="2027-01-01", gates=["expectations", "grounding"])
    pr.record(at=NOW)
    assert not found(gate())


def test_what_sends_by_itself_may_age_but_may_not_drop_the_flag(pr, tmp_path):
    pr.set("component", auto_send=True)
    pr.record()
    baseline = shutil.copy(pr.root / "coverage.json", tmp_path / "baseline.json")
    assert not found(gate_against_baseline(pr.root, baseline, now=NOW + timedelta(days=40)))
    pr.set("component", auto_send=None)
    assert found(gate_against_baseline(pr.root, baseline, now=NOW)) == {(4, "answer")}
