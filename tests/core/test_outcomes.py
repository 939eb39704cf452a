import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eval_assets.core.grades import BAR, CaseStatus, Check, GateResult, GradedCase, Status, worst
from eval_assets.core.results import EvalResult


def cases(status, count, **fields):
    return [GradedCase(f"{status}-{n}", [Check("gate", status)], **fields) for n in range(count)]


def result_of(passed=0, failed=0, errored=0, extra=()):
    graded = [
        *cases(CaseStatus.PASSED, passed),
        *cases(CaseStatus.FAILED, failed),
        *cases(CaseStatus.ERRORED, errored),
    ]
    return EvalResult.of([*graded, *extra], tier=None, bar=BAR)


@pytest.mark.parametrize(
    ("counts", "status"),
    [
        ((4, 1, 0), "passed"),
        ((8, 0, 2), "passed"),
        ((7999, 2001, 0), "failed"),
        ((2, 0, 8), "error"),
        ((7, 2, 1), "error"),
        ((6, 3, 1), "failed"),
        ((0, 0, 0), "error"),
    ],
)
def test_an_eval_is_held_to_the_bar_by_its_counts(counts, status):
    assert result_of(*counts).status == status


@settings(derandomize=True, max_examples=200)
@given(st.integers(0, 40), st.integers(0, 40), st.integers(0, 40))
def test_only_four_passes_in_five_are_green(passed, failed, errored):
    total = passed + failed + errored
    green = result_of(passed, failed, errored).status is Status.PASSED
    assert green == (total > 0 and 5 * passed >= 4 * total)


@pytest.mark.parametrize(("ended", "status"), [("failed", "failed"), ("errored", "error")])
def test_a_critical_case_must_pass_whatever_the_accuracy(ended, status):
    assert result_of(99, extra=cases(CaseStatus(ended), 1, critical=True)).status == status


def test_easy_cases_cannot_outvote_a_stratum():
    result = result_of(99, extra=cases(CaseStatus.FAILED, 1, stratum="spread"))
    assert (result.status, result.cause) == ("failed", "spread: 0 of 1 passed")


def test_a_case_that_nothing_checked_is_errored():
    assert GradedCase("bare", []).status is CaseStatus.ERRORED


def test_a_failed_check_settles_a_case_that_also_errored():
    checks = [Check.errored("judge", "down"), Check("gate", CaseStatus.FAILED)]
    assert GradedCase("both", checks).status is CaseStatus.FAILED


def test_a_failure_outranks_an_error_in_the_exit_code():
    assert worst([Status.ERROR, Status.FAILED, Status.PASSED]).exit_code == 1
    assert worst([Status.PASSED, Status.DEFERRED]).exit_code == 2
    assert worst([Status.PASSED]).exit_code == 0


def test_a_failed_gate_result_is_false():
    assert GateResult(1.0)
    assert not GateResult(0.99)
    assert not GateResult(float("nan"))
