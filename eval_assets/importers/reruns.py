"""Whether a later file has run the tests that did not pass in an earlier one.

Many tools name a test by its place, which a partial run changes, so its input tells it where there
is one. Its key also says how often that input was run, on several providers or prompts, and which
score fell short.
"""

from collections import Counter
from collections.abc import Sequence

from eval_assets.core.cases import ASSERTION_PREFIX, as_text
from eval_assets.core.grades import CaseStatus, GradedCase
from eval_assets.core.results import case_key


def keys_to_rerun(cases: Sequence[GradedCase], *, by_name: bool) -> set[str]:
    """Of the tests that did not pass. An error that stands for a whole file or run is no test."""
    tests = _tests(cases, by_name)
    times, keys = Counter(tests), set()
    for test, case in zip(tests, cases, strict=True):
        is_test = not case.id.startswith(ASSERTION_PREFIX)
        if is_test and case.status is CaseStatus.FAILED:
            failed = (check for check in case.checks if check.status is CaseStatus.FAILED)
            keys |= {_key(test, times[test], "" if c.score is None else c.name) for c in failed}
        elif is_test and case.status is CaseStatus.ERRORED and not case.critical:
            keys.add(_key(test, times[test], ""))
    return keys


def keys_run(cases: Sequence[GradedCase], *, by_name: bool) -> set[str]:
    """Every key of `keys_to_rerun` that these cases answer."""
    tests = _tests(cases, by_name)
    times = Counter(tests)
    scores = {
        (test, name)
        for test, case in zip(tests, cases, strict=True)
        for name in ["", *(check.name for check in case.checks)]
    }
    return {_key(test, n + 1, name) for test, name in scores for n in range(times[test])}


def _tests(cases: Sequence[GradedCase], by_name: bool) -> list[str]:
    return [case.id if by_name or case.input is None else as_text(case.input) for case in cases]


def _key(test: str, times: int, score: str) -> str:
    return case_key(f"{times} {score} {test}")
