"""What a run reads back. Each query names its runs' sequences, and so skips all older rows."""

from collections.abc import Iterable
from datetime import UTC, datetime

import msgspec

from eval_assets.core.grades import Tier
from eval_assets.core.judged import JudgeAgreement
from eval_assets.core.results import BindingRun, Discordance
from eval_assets.history.database import Connection, inline_table, literal
from eval_assets.history.failures import Movement

NEWLY_FAILING_IDS = 20

_Eval = tuple[int, str, Tier | None]  # sequence, binding, tier
_EVAL_COLUMNS = {"sequence": "BIGINT", "binding": "VARCHAR", "tier": "VARCHAR"}


def imported_files(connection: Connection) -> list[tuple[str, str, str, int]]:
    """The binding, content, path and sequence of every import so far, in order."""
    query = "SELECT binding, digest, path, sequence FROM imported_files ORDER BY sequence"
    return connection.execute(query).fetchall()


def scores(connection: Connection) -> list[tuple[datetime, float]]:
    """Each run's time and coverage score, in the order recorded."""
    query = "SELECT taken_at, coverage_score FROM snapshots ORDER BY sequence"
    return [(at.replace(tzinfo=UTC), score) for at, score in connection.execute(query).fetchall()]


def last_architecture(connection: Connection) -> str | None:
    """The digest of the graph at the last run."""
    query = "SELECT arg_max(architecture, sequence) FROM snapshots"
    [(architecture,)] = connection.execute(query).fetchall()
    return architecture if isinstance(architecture, str) else None


def judge_agreement(connection: Connection, judge: str) -> JudgeAgreement | None:
    """This judge's last `judge-check`."""
    query = f"SELECT arg_max(result, sequence) FROM judge_checks WHERE judge = {literal(judge)}"
    [(result,)] = connection.execute(query).fetchall()
    return result and msgspec.json.decode(result, type=JudgeAgreement)


def cases_of(evals: Iterable[_Eval]) -> str:
    """A subquery for the cases of these evals, which skips all other runs' rows."""
    wanted = set(evals)
    sequences = ", ".join(sorted({str(sequence) for sequence, _, _ in wanted}))
    rows = inline_table(_EVAL_COLUMNS, ((at, key, tier or "") for at, key, tier in wanted))
    return f"""(
        SELECT cases.* FROM cases JOIN {rows} AS wanted
        ON (cases.sequence = wanted.sequence AND cases.binding = wanted.binding
            AND coalesce(cases.tier, '') = wanted.tier)
        WHERE cases.sequence IN ({sequences})
    )"""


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
