"""Records as rows of history's tables."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from functools import cache, partial
from importlib.metadata import version
from itertools import islice
from typing import Any

import msgspec
from msgspec.structs import replace

from eval_assets.core.cases import Case, as_text
from eval_assets.core.grades import CaseStatus, Check, GradedCase, Tier
from eval_assets.core.judged import JudgeAgreement
from eval_assets.core.responses import Usage
from eval_assets.core.results import BindingRun
from eval_assets.history.batches import Batch, json_lines, new_batch
from eval_assets.history.database import History
from eval_assets.project.files import to_json
from eval_assets.project.state import next_sequence
from eval_assets.telemetry.secrets import key_spans, secret_values, storable

_UNKNOWN_USAGE = Usage()
_ROWS_AT_ONCE = 5000


class _CaseRow(msgspec.Struct, omit_defaults=True, gc=False):
    sequence: int
    binding: str
    tier: Tier | None
    case_id: str
    status: CaseStatus
    checks: list[Check]
    input: str | None
    output: str | None
    reason: str | None = None
    tokens: int | None = None
    cost_usd: float | None = None
    latency_ms: float | None = None
    expected: dict[str, Any] | None = None
    context: list[str] | None = None
    critical: bool | None = None
    stratum: str | None = None


def stored(moment: datetime) -> datetime:
    """History's times are UTC, with no zone attached."""
    return moment.astimezone(UTC).replace(tzinfo=None)


def add_cases(
    batch: Batch,
    sequence: int,
    binding: str,
    tier: Tier | None,
    cases: Iterable[GradedCase],
    golden: Iterable[Case] = (),
) -> None:
    """A row for each case. One that did not pass also keeps what `golden` expected of it."""
    golden_by_id = cache(lambda: {case.id: case for case in golden})

    def rows() -> Iterator[_CaseRow]:
        for case in cases:
            status, usage = case.status, case.usage or _UNKNOWN_USAGE
            row = _CaseRow(
                sequence,
                binding,
                tier,
                case.id,
                status,
                case.checks,
                None if case.input is None else as_text(case.input),
                None if case.output is None else as_text(case.output),
                None if status is CaseStatus.PASSED else case.reason,
                tokens if (tokens := usage.tokens) is None or abs(tokens) < 2**63 else None,
                usage.cost_usd,
                usage.latency_ms,
            )
            if status is not CaseStatus.PASSED:
                asked = golden_by_id().get(case.id)
                row.expected = asked.expected if asked else None
                row.context, row.critical, row.stratum = case.context, case.critical, case.stratum
            yield row

    unwritten = rows()
    while some := list(islice(unwritten, _ROWS_AT_ONCE)):
        lines = json_lines(some)
        # One search of them all clears the usual case, in which nothing has leaked.
        if _holds_a_secret(lines):
            lines = json_lines(map(_without_secrets, some))
        batch.add_lines("cases", lines)


def _holds_a_secret(lines: bytes) -> bool:
    if any(to_json(secret)[1:-1] in lines for secret in secret_values().values()):
        return True
    return any(key_spans(lines.decode("latin-1")))  # keys are ASCII, and this decoding is a copy


def _without_secrets(row: _CaseRow) -> _CaseRow:
    """A reason may quote a key whole, or a piece of one that the input or the output holds."""
    if not _holds_a_secret(to_json(row)):
        return row
    clean = partial(storable, quoting=f"{row.input} {row.output} {row.expected}")
    return replace(
        row,
        input=storable(row.input),
        output=storable(row.output),
        expected=storable(row.expected),
        context=storable(row.context),
        stratum=storable(row.stratum),
        reason=clean(row.reason),
        checks=[
            replace(check, reason=clean(check.reason), unsupported=clean(check.unsupported))
            for check in row.checks
        ],
    )


def add_run(
    batch: Batch,
    results: list[BindingRun],
    *,
    sequence: int,
    run_id: str,
    kind: str,
    ran_at: datetime,
    git_commit: str | None = None,
) -> None:
    """Add a run's row, and one for each of its evals."""
    run = {"sequence": sequence, "run_id": run_id}
    versions = {"product_version": _PRODUCT_VERSION, "git_commit": git_commit}
    batch.add("runs", [{**run, **versions, "kind": kind, "ran_at": stored(ran_at)}])
    batch.add("evals", ({**run, **row} for result in results for row in _eval_rows(result)))


_PRODUCT_VERSION = version("eval-assets")


def _eval_rows(run: BindingRun) -> Iterator[dict[str, object]]:
    for result in run.evals:
        yield {
            **run.row(result),
            "ran_at": stored(run.ran_at),
            "cost_usd": result.spend.cost_usd if result.spend.calls else None,
            "flaky": any(flake.tier == result.tier for flake in run.flakes),
            "mutants": run.mutation.total if run.mutation else None,
            "mutants_caught": run.mutation.caught if run.mutation else None,
            "data_version": run.fingerprint.cases or run.file_digest,
            "code_version": run.fingerprint.code or None,
            "judge": run.fingerprint.judge or None,
        }


def record_judge_check(history: History, agreement: JudgeAgreement, now: datetime) -> None:
    """Keep a `judge-check`, so that reports can say how far to trust the judge."""
    batch = new_batch(history.state)
    row = {"sequence": next_sequence(), "checked_at": stored(now), "judge": agreement.judge}
    batch.add("judge_checks", [{**row, "result": agreement}])
    batch.submit(history)
