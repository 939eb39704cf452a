"""`llm_cost_log`: adding the spool's rows to it, and the sums that the cost report needs.

Every query is bounded by time, and rows arrive roughly in time order, so DuckDB skips old years.
"""

import json
from collections.abc import Mapping
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from duckdb import DuckDBPyConnection as Connection

from eval_assets.core.responses import Usage
from eval_assets.history.database import literal
from eval_assets.production.cost.records import TokenOverrun
from eval_assets.production.cost.spool_files import Spool, SpoolChunk
from eval_assets.production.cost.summary import Gaps, Group, PriceList
from eval_assets.telemetry.rows import MAX_NUMBER, MAX_TEXT
from eval_assets.telemetry.secrets import redact
from eval_assets.telemetry.settings import ANY_WORKFLOW, DEFAULT_TOKEN_BUDGET

_TEXTS = ("graph", "feature", "vertical", "model", "error")
_COUNTS = (
    "calls",
    "deep_calls",
    "retries",
    "tokens",
    "input_tokens",
    "output_tokens",
    "token_budget",
    "lost_rows",
)
_AMOUNTS = ("time", "cost_usd", "latency_ms")
_COLUMNS = (
    dict.fromkeys(_TEXTS, "VARCHAR")
    | dict.fromkeys(_COUNTS, "BIGINT")
    | dict.fromkeys(_AMOUNTS, "DOUBLE")
)
# Other programs may write to the spool too, so an implausible number is unknown here as well.
_PLAUSIBLE = ", ".join(
    f"CASE WHEN {name} BETWEEN 0 AND {MAX_NUMBER} THEN {name} END AS {name}"
    for name in (*_COUNTS, *_AMOUNTS)
)
_IS_ROW = "stamp IS NOT NULL AND graph IS NOT NULL"
_IS_LOSS = "stamp IS NOT NULL AND graph IS NULL AND lost_rows IS NOT NULL"
_USED_NOTHING = "calls = 0 AND coalesce(greatest(tokens, input_tokens, output_tokens), 0) = 0"
_PRICEABLE = "cost_usd IS NULL AND input_tokens IS NOT NULL AND output_tokens IS NOT NULL"


def load_spool(connection: Connection, spool: Spool, scratch: Path) -> None:
    """Add the new rows, and how far each file was read. The caller's transaction makes it once."""
    keys = sorted({file.key for file in spool.files})
    loaded: dict[str, int] = dict(
        connection.execute(
            f"""SELECT file, max(loaded_bytes) FROM llm_cost_files
                WHERE file >= {literal(keys[0])}
                    AND file IN (SELECT key FROM {_pairs(dict.fromkeys(keys))})
                GROUP BY file"""
        ).fetchall()
    )
    [(earlier_rows,)] = connection.execute("SELECT count(*) FROM llm_cost_log").fetchall()
    for batch in spool.batches(loaded, scratch):
        if _add_rows(connection, batch) < batch.lines:
            _add_gaps(connection, batch)
    if advanced := {key: end for key, end in spool.read_to.items() if end != loaded.get(key)}:
        connection.execute(f"INSERT INTO llm_cost_files FROM {_pairs(advanced)}")
        _redact_errors(connection, earlier_rows)


def _lines(batch: SpoolChunk) -> str:
    """A line that is not a JSON object comes out as a row of NULLs."""
    return f"""(
        SELECT {", ".join(_TEXTS)}, {_PLAUSIBLE},
            CASE WHEN time BETWEEN 0 AND 1e10 THEN make_timestamp((time * 1e6)::BIGINT) END AS stamp
        FROM read_json({literal(batch.path)}, format = 'newline_delimited', records = true,
            ignore_errors = true, hive_partitioning = false, columns = {_COLUMNS}))"""


def _add_rows(connection: Connection, batch: SpoolChunk) -> int:
    [(added,)] = connection.execute(
        f"""INSERT INTO llm_cost_log
            SELECT stamp, graph, feature, vertical, if(error <> '', 'error', 'ok'), model,
                calls, deep_calls, retries, coalesce(tokens, input_tokens + output_tokens),
                input_tokens, output_tokens, coalesce(cost_usd, if({_USED_NOTHING}, 0, NULL)),
                latency_ms, token_budget, left(nullif(error, ''), {MAX_TEXT})
            FROM {_lines(batch)} WHERE {_IS_ROW}"""
    ).fetchall()
    return int(added)


def _add_gaps(connection: Connection, batch: SpoolChunk) -> None:
    connection.execute(
        f"""INSERT INTO llm_cost_gaps
            SELECT if({_IS_LOSS}, stamp, {_time(batch.written_at)}) AS noticed_at,
                sum(if({_IS_LOSS}, lost_rows, 0)), count_if(NOT ({_IS_LOSS}))
            FROM {_lines(batch)} WHERE NOT ({_IS_ROW}) GROUP BY noticed_at"""
    )


def _redact_errors(connection: Connection, earlier_rows: int) -> None:
    """Rows from other programs come unmasked. One pass over all the texts clears the usual case."""
    new = f"llm_cost_log.rowid >= {earlier_rows} AND error IS NOT NULL"
    found = connection.execute(f"SELECT DISTINCT error FROM llm_cost_log WHERE {new}").fetchall()
    together = "\n".join(error for (error,) in found)
    if redact(together) != together:
        clean = {error: redact(error) for (error,) in found}
        connection.execute(
            f"""UPDATE llm_cost_log SET error = clean.value FROM {_pairs(clean, "VARCHAR")} AS clean
                WHERE {new} AND error = clean.key AND error <> clean.value"""
        )


def groups_since(connection: Connection, first: date) -> list[Group]:
    """The sums by day, feature, workflow and model."""
    rows = connection.execute(
        f"""SELECT recorded_at::DATE, feature, graph, model, count(*),
                coalesce(sum(calls), 0), coalesce(sum(tokens), 0), count(error),
                coalesce(fsum(cost_usd), 0), count(*) - count(cost_usd), count_if({_PRICEABLE}),
                sum(if({_PRICEABLE}, input_tokens, 0)), sum(if({_PRICEABLE}, output_tokens, 0))
            FROM llm_cost_log WHERE recorded_at >= {_time(first)} GROUP BY ALL"""
    ).fetchall()
    return [Group(*row) for row in rows]


def gaps_since(connection: Connection, first: date) -> dict[date, Gaps]:
    """The rows that never reached the log, by day."""
    rows = connection.execute(
        f"""SELECT noticed_at::DATE, sum(lost_rows), sum(unreadable_rows)
            FROM llm_cost_gaps WHERE noticed_at >= {_time(first)} GROUP BY ALL"""
    ).fetchall()
    return {day: Gaps(lost, unreadable) for day, lost, unreadable in rows}


def token_overruns(
    connection: Connection, today: date, budgets: Mapping[str, int]
) -> list[TokenOverrun]:
    """Today's and yesterday's. Where both project and application set a budget, the lower holds."""
    day = timedelta(days=1)
    in_project = f"coalesce(named.value, {budgets.get(ANY_WORKFLOW, 'NULL')})"
    rows = connection.execute(
        f"""SELECT graph, min(budget) FILTER (tokens > budget),
                count_if(tokens > budget) AS runs_over, count(*), max(tokens)
            FROM (SELECT graph, tokens,
                    coalesce(least({in_project}, token_budget), {DEFAULT_TOKEN_BUDGET}) AS budget
                FROM llm_cost_log LEFT JOIN {_pairs(budgets)} AS named ON named.key = graph
                WHERE recorded_at >= {_time(today - day)} AND recorded_at < {_time(today + day)})
            GROUP BY graph HAVING runs_over > 0 ORDER BY runs_over DESC, graph"""
    ).fetchall()
    return [
        TokenOverrun(graph=graph, budget=budget, runs_over=over, runs=runs, most_tokens=most)
        for graph, budget, over, runs, most in rows
    ]


def newest_usage(
    connection: Connection,
    graph: str,
    *,
    start: datetime,
    end: datetime,
    limit: int,
    prices: PriceList,
) -> list[tuple[datetime, Usage]]:
    """What a workflow's runs used between two times, newest first."""
    rows = connection.execute(
        f"""SELECT recorded_at, model, input_tokens, output_tokens, cost_usd, latency_ms, tokens
            FROM llm_cost_log
            WHERE graph = {literal(graph)} AND recorded_at BETWEEN {_time(start)} AND {_time(end)}
            ORDER BY ALL DESC LIMIT {limit:d}"""
    ).fetchall()
    usages = []
    for moment, model, tokens_in, tokens_out, stated, latency, tokens in rows:
        usd = prices.cost(model, tokens_in, tokens_out) if stated is None else stated
        usage = Usage(tokens_in, tokens_out, usd, latency, tokens)
        usages.append((moment.replace(tzinfo=UTC), usage))
    return usages


def _pairs(mapping: Mapping[str, object], value_type: str = "BIGINT") -> str:
    """A mapping as a table of `key` and `value`."""
    as_map = f"{literal(json.dumps(dict(mapping)))}::JSON::MAP(VARCHAR, {value_type})"
    return f"(SELECT unnest(map_entries({as_map}), recursive := true))"


def _time(moment: date) -> str:
    if isinstance(moment, datetime):
        moment = moment.astimezone(UTC).replace(tzinfo=None)
    return f"TIMESTAMP '{moment.isoformat()}'"
