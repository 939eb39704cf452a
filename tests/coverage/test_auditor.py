from datetime import UTC, datetime, timedelta

import pytest

from eval_assets import (
    DRIFT_AFTER,
    STALE_AFTER,
    Component,
    Coverage,
    EvalBinding,
    EvalCoverageAuditor,
)
from eval_assets.coverage.changes import trend_of

NOW = datetime(2027, 1, 2, tzinfo=UTC)
SECOND = timedelta(seconds=1)
ANSWER = Component("answer", "generator", ["correctness", "safety", "cost"])


def audited(*bindings):
    return EvalCoverageAuditor([ANSWER], bindings, now=NOW).audit()


@pytest.mark.parametrize(
    ("ran", "refreshed", "state"),
    [
        (NOW, NOW, Coverage.COVERED),
        (NOW - STALE_AFTER, NOW - DRIFT_AFTER, Coverage.COVERED),
        (NOW - STALE_AFTER - SECOND, NOW, Coverage.PARTIAL),
        (NOW, NOW - DRIFT_AFTER - SECOND, Coverage.PARTIAL),
        (NOW, None, Coverage.PARTIAL),
        (None, NOW, Coverage.UNCOVERED),
        (NOW.replace(tzinfo=None), NOW.date(), Coverage.COVERED),
    ],
)
def test_a_cell_takes_the_first_state_that_fits(ran, refreshed, state):
    assert audited(EvalBinding("answer", "safety", ran, refreshed))["answer", "safety"] is state


def test_a_dimension_that_does_not_apply_is_not_scored():
    cells = audited(EvalBinding("answer", "latency", NOW, NOW))
    assert cells["answer", "latency"] is Coverage.NOT_APPLICABLE
    assert EvalCoverageAuditor.coverage_score(cells) == 0


def test_the_best_placed_binding_decides_and_partial_earns_nothing():
    cells = audited(
        EvalBinding("answer", "safety", NOW, NOW),
        EvalBinding("answer", "safety", NOW - 2 * STALE_AFTER, NOW),
        EvalBinding("answer", "cost", NOW, None),
    )
    assert EvalCoverageAuditor.coverage_score(cells) == 0.3333


def test_no_applicable_cell_scores_one():
    auditor = EvalCoverageAuditor([], [])
    assert auditor.coverage_score(auditor.audit()) == 1.0


@pytest.mark.parametrize(
    "binding",
    [
        EvalBinding("other", "cost", NOW, NOW),
        EvalBinding("answer", "cost", NOW + timedelta(2), NOW),
    ],
)
def test_an_impossible_binding_is_refused(binding):
    with pytest.raises(ValueError, match=r"unknown component|in the future"):
        audited(binding)


def test_the_trend_keeps_each_weeks_last_score_and_the_day_the_goal_was_met():
    monday = datetime(2026, 12, 14, 6, tzinfo=UTC)
    days = {0: 0.5, 2: 0.95, 6: 0.7, 14: 0.96}
    trend = trend_of([(monday + timedelta(d), s) for d, s in days.items()], goal=0.95, floor=0.85)
    assert [(str(week), score) for week, score in trend.weeks] == [
        ("2026-12-14", 0.7),
        ("2026-12-28", 0.96),
    ]
    assert (str(trend.goal_first_met), trend.previous_score) == ("2026-12-16", 0.7)
