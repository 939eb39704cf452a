import random

import pytest

from eval_assets.core.grades import Status
from tests.feedback.conftest import rows


def flagged(calibration):
    return [(flag.kind, flag.subject) for flag in calibration.flags]


def test_figures_equal_a_plain_calculation(check):
    draw = random.Random(7)
    pairs = [(draw.random(), draw.random() < 0.6) for _ in range(3000)]
    [source] = check(
        rows(*((1, f"{c},{int(o)},k{i % 7}") for i, (c, o) in enumerate(pairs)))
    ).sources
    gaps = [sum(c - o for c, o in pairs if int(c * 10) == band) for band in range(10)]
    assert source.ece == pytest.approx(sum(map(abs, gaps)) / 3000)
    assert source.brier == pytest.approx(sum((c - o) ** 2 for c, o in pairs) / 3000)
    assert (source.n, len(source.bands), len(source.classes)) == (3000, 10, 7)


@pytest.mark.parametrize(
    ("confidence", "lower"),
    [(0, 0), (0.3, 0.3), (0.7, 0.7), (0.6999999999999, 0.7), (0.69999, 0.6), (1.0, 0.9)],
)
def test_band_edges(check, confidence, lower):
    assert check(rows((1, f"{confidence},1,a"))).sources[0].bands[0].lower == lower


def test_a_gap_at_the_threshold_with_just_enough_rows_is_flagged(check):
    text = rows((7, "0.95,1,a"), (3, "0.95,0,a"))
    assert flagged(check(text)) == [("confidence_gap", "0.9-1.0")]
    assert flagged(check(text, min_n=11)) == []
    assert flagged(check(text, gap_threshold=0.2501)) == []


def test_under_confidence_is_not_a_gap(check):
    assert check(rows((20, "0.61,1,a"))).status() is Status.PASSED


def test_low_confidence_counts_rows_with_no_outcome_yet(check):
    result = check(
        rows((9, "0.59,,shy"), (1, "0.59,1,shy"), (10, "0.6,1,enough"), (9, "0.1,1,few"))
    )
    assert flagged(result) == [("low_confidence", "shy")]
    assert (result.sources[0].n, result.sources[0].pending) == (20, 9)


def test_a_group_is_flagged_when_the_whole_hides_it(check):
    text = rows((90, "0.9,1,big"), (10, "0.9,0,small"), header="confidence,outcome,Team")
    result = check(text, {"columns": {"group": "team"}})
    assert [(s.group, s.n, len(s.flags)) for s in result.sources] == [
        (None, 100, 0),
        ("big", 90, 0),
        ("small", 10, 1),
    ]


def test_the_limit_keeps_the_last_rows_or_the_latest_times(check):
    assert check(rows((50, "0.9,1,a"), (10, "0.9,0,a"), (3, ",,")), limit=10).sources[0].brier > 0.8
    timed = rows(
        (10, "0.9,0,2026-12-01T23:00:00-05:00"),
        (50, "0.9,1,2026-12-02 01:00"),
        header="confidence,outcome,created_at",
    )
    [source] = check(timed, limit=10).sources
    assert (source.n, source.bands[0].positive_rate) == (10, 0)


def test_an_ambiguous_time_is_refused_when_the_limit_needs_it(check):
    text = rows((5, "0.9,1,2026-12-02"), (1, "0.9,1,01/02/2026"), header="confidence,outcome,time")
    assert 'row 6: the time "01/02/2026"' in check(text, limit=2).errors[0].message
    assert check(text).errors == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no rows"),
        (rows(), "no rows"),
        ("[]", "no rows"),
        (rows((30, "0.9,,a")), "no row has an outcome"),
    ],
)
def test_nothing_to_compare_is_an_error(check, content, cause):
    result = check(content)
    assert cause in result.errors[0].message
    assert result.status(warn_only=True) is Status.ERROR
