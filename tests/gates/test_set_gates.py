import pytest

from eval_assets.core.errors import BadInput


def by_id(graded):
    return {case.id: case.status for case in graded.graded}


def test_ordering_is_strict_and_each_pair_is_a_case(grade):
    scores = [{"output": 0.3}, {"output": 0.1 + 0.7}, {"output": {"score": None}}, {}]
    graded = grade("ordering", {"output": 0.8, "outranks": ["c1", "c2", "c3", "c4"]}, *scores)
    assert by_id(graded) == {
        "c4": "errored",
        "set:ordering:c0>c1": "passed",
        "set:ordering:c0>c2": "failed",
        "set:ordering:c0>c3": "failed",
        "set:ordering:c0>c4": "errored",
    }
    assert "score_error" in graded.graded[3].reason


def test_a_pair_must_name_a_case_that_exists(grade):
    with pytest.raises(BadInput, match=r'cases.jsonl:2: ordering: unknown case "c00"'):
        grade("ordering", {"output": 1}, {"output": 1, "outranks": "c00"})


def test_a_critical_case_makes_its_assertions_critical(grade):
    weaker = [{"output": 0.1}] * 4 + [{"output": 0.9, "critical": True}]
    graded = grade("ordering", {"output": 0.5, "outranks": [f"c{n}" for n in range(1, 6)]}, *weaker)
    assert (graded.result.accuracy, graded.result.status) == (0.8, "failed")


@pytest.mark.parametrize(
    ("scores", "status"),
    [
        ([0.2, 0.3], "passed"),
        ([0.5, 0.59], "failed"),
        ([0.1, 0.9, "high"], "failed"),
        ([0.5, None], "error"),
    ],
)
def test_spread(grade, scores, status):
    assert grade("spread", *({"output": score} for score in scores)).result.status == status


def test_passing_cases_cannot_outvote_a_constant_scorer(grade):
    graded = grade(["bands", "spread"], *[{"output": 0.5, "expected_band": "mid"}] * 20)
    assert graded.result.status == "failed"


@pytest.mark.parametrize(
    ("relation", "base", "variant", "status"),
    [
        (None, {"score": 0.5}, {"score": 0.5}, "passed"),
        ("equal", "yes", "no", "failed"),
        ("equal", " ", " ", "failed"),
        ("no_lower", 0.5, 0.5, "passed"),
        ("no_lower", 0.5, 0.4, "failed"),
        ("No Higher", 0.5, 0.4, "passed"),
        ("no_higher", 0.5, 0.6, "failed"),
    ],
)
def test_metamorphic(grade, relation, base, variant, status):
    rows = {"output": base}, {"output": variant, "variant_of": "c0", "relation": relation}
    assert grade("metamorphic", *rows).check.status == status


def test_one_per_group_asserts_only_shared_keys(grade):
    records = [(1, "cto"), (1, "cto"), (2, "cto"), (2, "vp"), (3, "vp")]
    rows = [{"input": {"lead": lead}, "output": {"role": role}} for lead, role in records]
    graded = grade({"one_per_group": {"key": "lead", "value": "role"}}, *rows, {"output": {}})
    assert by_id(graded) == {
        "set:one_per_group:case c5": "failed",
        "set:one_per_group:lead=1": "passed",
        "set:one_per_group:lead=2": "failed",
    }
    empty = grade({"one_per_group": {"key": "lead", "value": "role"}}, {"output": []})
    assert empty.result.status == "error"


@pytest.mark.parametrize(
    ("latencies", "status"),
    [
        ([100] * 19 + [900], "passed"),
        ([100] * 18 + [900] * 2, "failed"),
        ([100] * 19 + [None], "errored"),
        ([900] * 19 + [None], "failed"),
    ],
)
def test_latency_at_a_percentile(grade, latencies, status):
    rows = [{"output": "a", "usage": {"latency_ms": latency}} for latency in latencies]
    assert grade({"latency_budget": {"max_ms": 100}}, *rows).check.status == status
