"""Reading a source's values and summing them, in one pass of DuckDB."""

from dataclasses import dataclass

import duckdb

from eval_assets.feedback.calibration import BANDS, Tally
from eval_assets.feedback.columns import ROLES
from eval_assets.records.errors import BadInput
from eval_assets.records.outcomes import ROUNDING

_POSITIVE = "'1', 'true', 't', 'yes', 'y', 'correct', 'right', 'positive', 'pass', 'success'"
_NEGATIVE = "'0', 'false', 'f', 'no', 'n', 'incorrect', 'wrong', 'negative', 'fail', 'failure'"
_BLANK = "'', 'null', 'none', 'nan', 'na', 'n/a', '#n/a', '<na>', 'pending', 'unknown', '\\n'"

# In each CASE the common spelling comes first, and DuckDB does not evaluate the rest.
_MACROS = f"""
CREATE OR REPLACE MACRO tidy(cell) AS trim(cell::VARCHAR, ' ' || chr(9) || chr(160));
CREATE OR REPLACE MACRO word(cell) AS lower(tidy(cell));
CREATE OR REPLACE MACRO is_blank(cell) AS cell IS NULL OR word(cell) IN ({_BLANK});
CREATE OR REPLACE MACRO to_number(cell) AS CASE
    WHEN ends_with(tidy(cell), '%')
        THEN try_cast(replace(tidy(cell)[:-2], ',', '.') AS DOUBLE) / 100
    ELSE try_cast(replace(tidy(cell), ',', '.') AS DOUBLE) END;
CREATE OR REPLACE MACRO to_outcome(cell) AS CASE
    WHEN cell = '1' OR cell = 'true' THEN 1
    WHEN cell = '0' OR cell = 'false' THEN 0
    WHEN is_blank(cell) THEN NULL
    WHEN word(cell) IN ({_POSITIVE}) OR to_number(cell) = 1 THEN 1
    WHEN word(cell) IN ({_NEGATIVE}) OR to_number(cell) = 0 THEN 0
    ELSE -1 END;
CREATE OR REPLACE MACRO to_time(cell) AS coalesce(
    try_cast(tidy(cell) AS DOUBLE), epoch(try_cast(tidy(cell) AS TIMESTAMPTZ)));
"""
_BAD_CONFIDENCE = f"coalesce(c NOT BETWEEN {-ROUNDING} AND {1 + ROUNDING}, true)"
_BAD_OUTCOME = "coalesce(o < 0, false)"


@dataclass(frozen=True)
class Rows:
    """A source as DuckDB reads it."""

    relation: str  # SQL
    columns: dict[str, str]  # the SQL for each role that it has; text, unless it is a DOUBLE
    ordered: bool = True  # whether later rows are newer


def tally(database: duckdb.DuckDBPyConnection, rows: Rows, limit: int | None) -> list[Tally]:
    """Sums by group, class and band. A value that cannot be read is refused, never skipped."""
    database.execute(_MACROS)
    parsed = _parsed(rows, numbered=limit is not None)
    if limit is not None:
        parsed = _newest(database, rows, parsed, limit)
    sums = database.execute(_sums(parsed, grouped="group" in rows.columns)).fetchall()
    if any(unreadable for *_, unreadable in sums):
        raise _first_unreadable(database, parsed if limit else _parsed(rows, numbered=True))
    return [Tally(*row[:-1]) for row in sums]


def _parsed(rows: Rows, numbered: bool) -> str:
    named = ", ".join(f'{rows.columns.get(role, "NULL::VARCHAR")} AS "{role}"' for role in ROLES)
    position = "row_number() OVER ()" if numbered else "NULL"
    return f"""(
        SELECT *, coalesce(try_cast(confidence AS DOUBLE), to_number(confidence)) AS c,
            to_outcome(outcome) AS o
        FROM (SELECT {named}, {position} AS position FROM {rows.relation})
    )"""


_FILLED = "CASE WHEN c IS NOT NULL OR o IS NOT NULL THEN true ELSE NOT is_blank(confidence) END"


def _sums(parsed: str, grouped: bool) -> str:
    band = f"least(floor((c + {ROUNDING}) * {BANDS}), {BANDS - 1})"
    group = """coalesce(nullif(tidy("group"), ''), '(blank)')""" if grouped else "NULL"
    # Names are tidied after the grouping, on few rows. `calibrate` joins those that then agree.
    return f"""
        SELECT {group}, nullif(tidy("class"), ''), try_cast(band AS INTEGER), n, total,
            coalesce(positives, 0), coalesce(squares, 0), unreadable
        FROM (
            SELECT "group", "class", CASE WHEN o IS NOT NULL THEN {band} END AS band,
                count(*) AS n, fsum(c) AS total, sum(o) AS positives,
                fsum((c - o) * (c - o)) AS squares,
                bool_or({_BAD_CONFIDENCE} OR {_BAD_OUTCOME}) AS unreadable
            FROM {parsed} WHERE {_FILLED} GROUP BY ALL
        )"""


def _newest(database: duckdb.DuckDBPyConnection, rows: Rows, parsed: str, limit: int) -> str:
    timed = "time" in rows.columns
    if not timed and not rows.ordered:
        raise BadInput("the limit keeps the newest rows. Select a time, and set `columns.time`.")
    if timed:
        database.execute("SET TimeZone = 'UTC'")
    # Rows whose time cannot be read sort first, so that none can drop out unseen.
    database.execute(f"""
        CREATE TABLE newest AS SELECT *, {'to_time("time")' if timed else 0} AS moment
        FROM {parsed} WHERE {_FILLED}
        ORDER BY moment DESC NULLS FIRST, position DESC LIMIT {limit}""")
    undated = database.execute(
        'SELECT position, "time" FROM newest WHERE NOT coalesce(isfinite(moment), false) ORDER BY 1'
    ).fetchone()
    if undated:
        fix = "Write it as 2026-12-01 or 2026-12-01T10:00:00Z."
        raise _refusal(undated[0], "time", undated[1], f"is not a date. {fix}")
    return "newest"


def _first_unreadable(database: duckdb.DuckDBPyConnection, parsed: str) -> BadInput:
    [(position, confidence, outcome, bad_outcome)] = database.execute(f"""
        SELECT position, confidence, outcome, {_BAD_OUTCOME} FROM {parsed}
        WHERE {_FILLED} AND ({_BAD_CONFIDENCE} OR {_BAD_OUTCOME})
        ORDER BY position LIMIT 1""").fetchall()
    if bad_outcome:
        fix = "Use 1 or 0, true or false, yes or no, or leave it empty until it is known."
        return _refusal(position, "outcome", outcome, f"is neither right nor wrong. {fix}")
    fix = "Write it as 0.85 or 85%, or leave the row out."
    return _refusal(position, "confidence", confidence, f"is not from 0 to 1. {fix}")


def _refusal(position: int, role: str, cell: object, problem: str) -> BadInput:
    shown = "" if cell is None else str(cell)[:60]
    return BadInput(f'data row {position}: the {role} "{shown}" {problem}')
