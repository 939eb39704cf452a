"""What a run reads back. Each query names its runs' sequences, and so skips all older rows."""

from collections.abc import Iterable
from datetime import UTC, datetime

import msgspec

from eval_assets.core.grades import CaseStatus, Check, Status, Tier
from eval_assets.core.judged import JudgeAgreement
from eval_assets.core.results import BindingRun, Discordance
from eval_assets.history.database import Connection, literal
from eval_assets.history.failures import Attempt, FailingCase, Failures, Movement

FAILING_CASES = 400
TEXT_LENGTH = 1500
NEWLY_FAILING_IDS = 20

_Eval = tuple[int, str, Tier | None]  # sequence, binding, tier


def imported_files(connection: Connection) -> list[tuple[str, str, str, int]]:
    """The binding, content, path and sequence of every import so far, in order."""
    query = "SELECT binding, digest, path, sequence FROM imported_files ORDER BY sequence"
    return connection.execute(query).fetchall()


def scores(connection: Connection) -> list[tuple[datetime, float]]:
    query = "SELECT taken_at, coverage_score FROM snapshots ORDER BY sequence"
    return [(at.replace(tzinfo=UTC), score) for at, score in connection.execute(query).fetchall()]


def last_architecture(connection: Connection) -> str | None:
    query = "SELECT arg_max(architecture, sequence) FROM snapshots"
    [(architecture,)] = connection.execute(query).fetchall()
    return architecture if isinstance(architecture, str) else None


def judge_agreement(connection: Connection, judge: str) -> JudgeAgreement | None:
    query = f"SELECT arg_max(result, sequence) FROM judge_checks WHERE judge = {literal(judge)}"
    [(result,)] = connection.execute(query).fetchall()
    return result and msgspec.json.decode(result, type=JudgeAgreement)


def cases_of(evals: Iterable[_Eval]) -> str:
    wanted = set(evals)
    sequences = ", ".join(sorted({str(sequence) for sequence, _, _ in wanted}))
    rows = ", ".join(f"({at}, {literal(key)}, {literal(tier or '')})" for at, key, tier in wanted)
    return f"""(
        SELECT cases.* FROM cases JOIN (VALUES {rows}) AS wanted(sequence, binding, tier)
        ON (cases.sequence = wanted.sequence AND cases.binding = wanted.binding
            AND coalesce(cases.tier, '') = wanted.tier)
        WHERE cases.sequence IN ({sequences})
    )"""


def failing_cases(connection: Connection, runs: Iterable[BindingRun]) -> Failures:
    """Bindings take turns, so that one with thousands of failures does not crowd out the rest."""
    troubled = [run for run in runs if any(e.passed < e.total for e in run.evals)]
    if not troubled:
        return Failures()
    cases = cases_of(
        (run.origin_of(e).sequence, run.binding, e.tier) for run in troubled for e in run.evals
    )
    below_bar = (run for run in troubled if any(e.status is not Status.PASSED for e in run.evals))
    urgent = ", ".join(literal(run.binding) for run in below_bar)
    rows = connection.execute(f"""
        WITH failing AS (
            SELECT binding, case_id, count(*) OVER () AS total,
                row_number() OVER (PARTITION BY binding ORDER BY count(*) DESC, case_id) AS turn
            FROM {cases} WHERE status != 'passed' GROUP BY binding, case_id
        ), chosen AS (
            FROM failing ORDER BY turn, binding IN [{urgent}] DESC, binding LIMIT {FAILING_CASES}
        )
        SELECT total, binding, case_id, {_cut("input")}, tier, status, {_cut("output")},
            {_cut("reason")}, checks
        FROM {cases} JOIN chosen USING (binding, case_id)
        ORDER BY binding IN [{urgent}] DESC, binding, turn, tier DESC
    """).fetchall()
    found: dict[tuple[str, str], FailingCase] = {}
    for _, binding, case_id, text, tier, status, output, reason, checks in rows:
        case = FailingCase(binding=binding, case_id=case_id, input=text, attempts=[])
        found.setdefault((binding, case_id), case).attempts.append(
            Attempt(
                tier=tier and Tier(tier),
                status=CaseStatus(status),
                output=output,
                reason=reason,
                checks=msgspec.json.decode(checks, type=list[Check]),
            )
        )
    return Failures(list(found.values()), rows[0][0] if rows else 0)


def _cut(column: str) -> str:
    return f"if(length({column}) > {TEXT_LENGTH}, left({column}, {TEXT_LENGTH}) || '…', {column})"


def movements(connection: Connection, runs: Iterable[BindingRun]) -> list[Movement]:
    """The evals in which some case changed sides since the run before."""
    pairs = [(run, e.tier) for run in runs if run.previous and run.concluded for e in run.evals]
    if not pairs:
        return []
    before = cases_of((run.previous, run.binding, tier) for run, tier in pairs)
    after = cases_of((run.sequence, run.binding, tier) for run, tier in pairs)
    rows = connection.execute(f"""
        SELECT a.binding, a.tier, count_if(b.status = 'passed'), count_if(a.status = 'passed'),
            min(a.case_id, {NEWLY_FAILING_IDS}) FILTER (b.status = 'passed')
        FROM {after} AS a JOIN {before} AS b
        ON a.binding = b.binding AND a.case_id = b.case_id AND a.tier IS NOT DISTINCT FROM b.tier
        WHERE (a.status = 'passed') != (b.status = 'passed')
        GROUP BY ALL ORDER BY 3 DESC, 1, 2
    """).fetchall()
    return [
        Movement(
            binding=binding,
            tier=tier and Tier(tier),
            discordance=Discordance(worse, better),
            newly_failing=ids or [],
        )
        for binding, tier, worse, better, ids in rows
    ]
