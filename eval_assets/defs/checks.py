"""An asset check's result: the findings that it speaks for, and the cases behind them."""

from collections.abc import Iterable, Sequence
from typing import Any

import dagster as dg

from eval_assets.core.console import span
from eval_assets.core.grades import CaseStatus
from eval_assets.core.verdicts import Finding
from eval_assets.coverage.findings import worst_first
from eval_assets.coverage.step import READ_HISTORY, audit_of
from eval_assets.defs.metadata import PREVIEW_ROWS, preview
from eval_assets.defs.reexecution import assets_of_this_run
from eval_assets.golden.personal_data import shareable
from eval_assets.history.failing import failing_cases
from eval_assets.history.failures import FailingCase, Failures
from eval_assets.report.causes import shareable_reason
from eval_assets.report.figures import shortened
from eval_assets.report.notices import announce_failure
from eval_assets.run.folder import Run

_TEXT_LENGTH = 400
_CASES_DESCRIBED = 3


def check(
    run: Run, findings: Iterable[Finding], failures: Failures | None = None, **options: Any
) -> dg.AssetCheckResult:
    """A step's check. If it is red and no verdict will follow, the last one is withdrawn."""
    found = worst_first(findings)
    result = result_of(found, failures, **options)
    if found and found[0].blocks and "rollup" not in assets_of_this_run():
        announce_failure(run.project.root, found[0].message)
        dg.OpExecutionContext.get().instance.report_runless_asset_event(
            dg.AssetCheckEvaluation(
                dg.AssetKey("rollup"),
                "verdict",
                False,
                result.metadata,
                description=result.description,
            )
        )
    return result


def result_of(
    findings: Iterable[Finding],
    failures: Failures | None = None,
    *,
    alerts_pass: bool = False,
    **metadata: Any,
) -> dg.AssetCheckResult:
    """Red for a finding that blocks, and a warning for an alert."""
    found = worst_first(findings)
    blocking = [finding for finding in found if finding.blocks]
    counted = blocking if alerts_pass else found
    rows = (
        {"finding": _shown(f.message), "detail": _shown(f.detail), "remedy": f.remedy}
        for f in found[:PREVIEW_ROWS]
    )
    places = {finding.subject: place for place, finding in reversed(list(enumerate(counted)))}
    cases = (
        _taking_turns([c for c in failures.cases if c.binding in places], places)
        if failures
        else []
    )
    if failures and cases:
        total = len(cases) + failures.left_out
        metadata |= preview("failing cases", map(_case_row, cases[:PREVIEW_ROWS]), total)
    return dg.AssetCheckResult(
        passed=not counted,
        severity=dg.AssetCheckSeverity.WARN
        if counted and not blocking
        else dg.AssetCheckSeverity.ERROR,
        description=_description(counted, cases) if counted else None,
        metadata=metadata
        | preview("findings", rows, len(found))
        | {"blocking": len(blocking), "alerts": len(found) - len(blocking)},
    )


def stored_failures(run: Run, findings: Iterable[Finding]) -> Failures:
    """From history, the cases that did not pass in the evals that these findings are about."""
    if subjects := {finding.subject for finding in findings}:
        results = [a.latest for key, a in audit_of(run).assessments.items() if key in subjects]
        with run.surviving(READ_HISTORY), run.history.reading() as connection:
            return failing_cases(connection, results)
    return Failures()


def _taking_turns(cases: list[FailingCase], places: dict[str, int]) -> list[FailingCase]:
    """So that an eval with hundreds of failing cases does not hide another's only one."""
    turns = dict.fromkeys(places, 0)

    def turn(case: FailingCase) -> tuple[int, int]:
        turns[case.binding] += 1
        return turns[case.binding], places[case.binding]

    return sorted(cases, key=turn)


def _case_row(case: FailingCase) -> dict[str, str]:
    attempts = [attempt for attempt in case.attempts if attempt.status is not CaseStatus.PASSED]
    return {
        "case": _shown(case.case_id),
        "reason": _shown(shareable_reason(case, attempts[-1].reason or "")),
        "binding": case.binding,
        "status": ", ".join(f"{a.status} on {a.tier}" if a.tier else a.status for a in attempts),
    }


def _description(findings: Sequence[Finding], cases: Sequence[FailingCase]) -> str:
    """The UI reads this as Markdown, so whatever can quote a name or an output stands in code."""
    worst, *others = findings
    own = [_case_row(case) for case in cases if case.binding == worst.subject][:_CASES_DESCRIBED]
    details = [_shown(worst.detail), *(f"{row['case']}: {row['reason']}" for row in own)]
    lines = [span(_shown(worst.message)), *(f"- {span(text)}" for text in details if text)]
    return "\n".join(lines) + (f"\n\nAnd {len(others):,} more, under findings." if others else "")


def _shown(text: str) -> str:
    return shortened(shareable(text), _TEXT_LENGTH)
