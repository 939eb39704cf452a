"""Joining what the gates and the judge said of each case, and its repeats, into one grade."""

from collections.abc import Iterable, Sequence
from itertools import repeat

from eval_assets.evaluation.gating import TARGET_CHECK
from eval_assets.records.cases import Case, Reply
from eval_assets.records.grades import Check, GradedCase
from eval_assets.records.outcomes import CaseStatus
from eval_assets.records.results import Spend

_WORST_FIRST = (CaseStatus.FAILED, CaseStatus.ERRORED, CaseStatus.PASSED)


def combine(
    cases: Sequence[Case],
    replies: Sequence[Reply],
    gated: Iterable[GradedCase],
    judged: Iterable[list[Check]] | None,
) -> list[GradedCase]:
    """Each case that something checked, with its text, then the assertions about the whole set."""
    from_gates = {graded.id: graded for graded in gated}
    combined = []
    for case, reply, checks in zip(cases, replies, judged or repeat([]), strict=False):
        graded = from_gates.pop(case.id, None) or GradedCase(case.id, [], case.critical)
        graded.checks += checks
        graded.input = case.input
        if reply.response:
            graded.output, graded.usage = reply.response.output, reply.response.usage
        if reply.error is not None and not graded.checks:
            graded.checks.append(Check.errored(TARGET_CHECK, reply.error))
        if graded.checks:
            combined.append(graded)
    return combined + list(from_gates.values())


def worst_of_repeats(repeats: Sequence[list[GradedCase]]) -> list[GradedCase]:
    """A case passes only if it passed every time."""
    if len(repeats) == 1:
        return repeats[0]
    attempts: dict[str, list[GradedCase]] = {}
    for graded in repeats:
        for case in graded:
            attempts.setdefault(case.id, []).append(case)
    return [
        min(tries, key=lambda case: _WORST_FIRST.index(case.status)) for tries in attempts.values()
    ]


def spend_of(graded: Iterable[GradedCase]) -> Spend:
    """What the responses cost, as measured or recorded."""
    usages = [case.usage for case in graded if case.usage]
    return Spend(
        calls=len(usages),
        tokens=sum(usage.tokens or 0 for usage in usages),
        priced_usd=sum(usage.cost_usd or 0.0 for usage in usages),
        unpriced_calls=sum(usage.cost_usd is None for usage in usages),
    )
