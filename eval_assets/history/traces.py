"""Traces in history: adding a run's, and reading one case back with its own."""

from collections.abc import Iterable, Sequence
from datetime import UTC
from itertools import islice
from typing import Any, NamedTuple

import msgspec

from eval_assets.core.grades import GradedCase, Tier
from eval_assets.core.stories import Story
from eval_assets.core.traces import Trace
from eval_assets.history.batches import Batch
from eval_assets.history.database import Connection, literal
from eval_assets.telemetry.secrets import storable

_ROWS_AT_ONCE = 500


def add_traces(
    batch: Batch, sequence: int, binding: str, tier: Tier | None, cases: Iterable[GradedCase]
) -> None:
    """A row for each case that has a request, a traceback or a context."""
    eval_ = {"sequence": sequence, "binding": binding, "tier": tier}
    traced = (case for case in cases if case.trace or case.context)
    while some := list(islice(traced, _ROWS_AT_ONCE)):
        batch.add("traces", ({**eval_, "case_id": case.id, **_seen(case)} for case in some))


def _seen(case: GradedCase) -> Any:
    return storable({"context": case.context, **msgspec.to_builtins(case.trace or Trace())})


class StoredCase(NamedTuple):
    """A case from history, with what its eval rested on."""

    story: Story
    evidence: str
    data_version: str | None


def last_runs_of(connection: Connection, case_id: str, bindings: Sequence[str]) -> list[StoredCase]:
    """The case in the last run that had it, for each of these bindings and each tier."""
    cursor = connection.execute(f"""
        WITH last AS (
            FROM cases WHERE case_id = {literal(case_id)} AND {_among(bindings)}
            QUALIFY sequence = max(sequence) OVER (PARTITION BY binding)
        )
        SELECT last.case_id, last.binding, last.tier, last.status AS outcome, ran_at, input, output,
            checks, last.tokens, last.cost_usd, latency_ms, last.expected, requests,
            coalesce(traces.context, last.context) AS context, requests_left_out, traceback,
            evidence, data_version
        FROM last JOIN evals ON {_same_eval("evals")}
        LEFT JOIN traces ON {_same_eval("traces")} AND traces.case_id = last.case_id
        ORDER BY last.binding, last.tier DESC
    """)
    names = [column[0] for column in cursor.description]
    return [_stored(dict(zip(names, row, strict=True))) for row in cursor.fetchall()]


def case_ids(connection: Connection, bindings: Sequence[str]) -> list[str]:
    """Some of the newest, for a message to choose the nearest from."""
    query = f"SELECT case_id FROM cases WHERE {_among(bindings)} ORDER BY sequence DESC LIMIT 5000"
    return list({id for (id,) in connection.execute(query).fetchall()})


def _among(bindings: Sequence[str]) -> str:
    return f"binding IN [{', '.join(map(literal, bindings))}]"


def _same_eval(table: str) -> str:
    return (
        f"{table}.sequence = last.sequence AND {table}.binding = last.binding "
        f"AND {table}.tier IS NOT DISTINCT FROM last.tier"
    )


def _stored(row: dict[str, Any]) -> StoredCase:
    for name in ("checks", "context", "expected", "requests"):
        row[name] = row[name] and msgspec.json.decode(row[name])
    row["ran_at"] = row["ran_at"].replace(tzinfo=UTC)
    present = {name: value for name, value in row.items() if value is not None or name == "tier"}
    return StoredCase(msgspec.convert(present, Story), row["evidence"], row["data_version"])
