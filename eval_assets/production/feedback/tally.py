"""Finding a source's columns, and summing its values in one pass of DuckDB."""

from collections.abc import Sequence
from dataclasses import dataclass

import duckdb

from eval_assets.core.errors import BadInput, unknown
from eval_assets.core.grades import ROUNDING
from eval_assets.production.feedback.calibration import BANDS, OutcomeSums
from eval_assets.project.settings import FeedbackColumns
from eval_assets.project.tables import column_name

ROLES = ("confidence", "outcome", "class", "time", "group")
_REQUIRED = ("confidence", "outcome")
_USUAL_NAMES = {
    "confidence": ["confidence"],
    "outcome": ["outcome"],
    "class": ["class"],
    "time": ["time", "timestamp", "created_at", "ts", "datetime", "date"],
    "group": [],  # only on request
}


def wanted_names(mapped: FeedbackColumns) -> dict[str, list[str]]:
    """For each role, the names to look for, the likeliest first."""
    given = mapped.model_dump(by_alias=True)
    return {
        role: [column_name(given[role])] if given[role] else _USUAL_NAMES[role] for role in ROLES
    }


def find_columns(headings: Sequence[str], mapped: FeedbackColumns) -> dict[str, int]:
    """The position of each role that the source has. Letter case and spacing do not matter."""
    given = mapped.model_dump(by_alias=True)
    names = [column_name(heading) for heading in headings]
    found = {}
    for role, wanted in wanted_names(mapped).items():
        name = next((name for name in wanted if name in names), None)
        if name and names.count(name) > 1:
            raise BadInput(f'two columns are named "{name}". Keep one.')
        if name:
            found[role] = names.index(name)
        elif given[role] or role in _REQUIRED:
            missing = unknown("column", given[role] or role, headings)
            raise BadInput(f"{missing} Rename the column, or set `columns.{role}`.")
    return found


_POSITIVE = ["true", "t", "yes", "y", "correct", "positive", "pass", "passed", "success"]
_NEGATIVE = ["false", "f", "no", "n", "incorrect", "wrong", "negative", "fail", "failed", "failure"]
_BLANK = ["", "null", "none", "nan", "na", "n/a", "#n/a", "<na>", "pending", "unknown"]

# A plain number comes first in its CASE, so that DuckDB tidies only the other spellings.
_MACROS = f"""
CREATE OR REPLACE MACRO tidy(cell) AS trim(cell::VARCHAR, ' ' || chr(9) || chr(160));
CREATE OR REPLACE MACRO word(cell) AS lower(tidy(cell));
CREATE OR REPLACE MACRO is_blank(cell) AS cell IS NULL OR word(cell) IN {tuple(_BLANK)};
CREATE OR REPLACE MACRO to_number(cell) AS CASE
    WHEN try_cast(cell AS DOUBLE) IS NOT NULL THEN try_cast(cell AS DOUBLE)
    WHEN ends_with(tidy(cell), '%')
        THEN try_cast(replace(tidy(cell)[:-2], ',', '.') AS DOUBLE) / 100
    ELSE try_cast(replace(tidy(cell), ',', '.') AS DOUBLE) END;
CREATE OR REPLACE MACRO to_outcome(cell) AS CASE
    WHEN is_blank(cell) THEN NULL
    WHEN word(cell) IN {tuple(_POSITIVE)} OR to_number(cell) = 1 THEN 1
    WHEN word(cell) IN {tuple(_NEGATIVE)} OR to_number(cell) = 0 THEN 0
    ELSE -1 END;
CREATE OR REPLACE MACRO to_time(cell) AS coalesce(
    try_cast(tidy(cell) AS DOUBLE), epoch(try_cast(tidy(cell) AS TIMESTAMPTZ)));
"""
_IN_RANGE = f"c BETWEEN {-ROUNDING} AND {1 + ROUNDING}"
_BAD_CONFIDENCE = f"NOT coalesce({_IN_RANGE}, false)"
# Not an empty row. As a CASE, its costly tests run only on rows with no plain confidence.
_FILLED = """CASE
    WHEN c IS NULL THEN NOT (is_blank(confidence) AND is_blank(outcome)) ELSE true END"""
_BAD_OUTCOME = "coalesce(o < 0, false)"


@dataclass(frozen=True)
class Rows:
    """A source as DuckDB reads it."""

    relation: str  # SQL
    columns: dict[str, str]  # the SQL for each role that it has
    ordered: bool = True  # whether later rows are newer
    strays: str | None = None  # SQL for the positions of rows that look empty, but have other keys


def tally(database: duckdb.DuckDBPyConnection, rows: Rows, limit: int | None) -> list[OutcomeSums]:
    """Sums by group, class and band. A value that cannot be read is refused, never skipped."""
    database.execute(_MACROS)
    parsed = _parsed(rows, numbered=limit is not None)
    if limit is not None:
        parsed = _newest(database, rows, parsed, limit)
    sums = database.execute(_sums(parsed, grouped="group" in rows.columns)).fetchall()
    filled = [OutcomeSums(*row) for *row, _, empty in sums if not empty]
    if rows.strays and (limit is not None or len(filled) < len(sums)):
        _refuse_strays(database, rows.strays)
    if any(unreadable and not empty for *_, unreadable, empty in sums):
        raise _first_unreadable(database, parsed if limit else _parsed(rows, numbered=True))
    return filled


def _refuse_strays(database: duckdb.DuckDBPyConnection, strays: str) -> None:
    if stray := database.execute(f"{strays} ORDER BY 1 LIMIT 1").fetchone():
        fix = "Give every row the same keys, in the same letter case."
        raise BadInput(f"data row {stray[0]}: it has neither a confidence nor an outcome. {fix}")


def _parsed(rows: Rows, numbered: bool) -> str:
    named = ", ".join(f'{rows.columns.get(role, "NULL::VARCHAR")} AS "{role}"' for role in ROLES)
    position = "row_number() OVER ()" if numbered else "NULL"
    return f"""(
        SELECT *, to_number(confidence) AS c
        FROM (SELECT {named}, {position} AS position FROM {rows.relation})
    )"""


def _sums(parsed: str, grouped: bool) -> str:
    group = """coalesce(nullif(tidy("group"), ''), '(blank)')""" if grouped else "NULL"
    # Names and outcomes have few spellings, so they are read after the grouping, on few rows.
    # `calibrate` joins the sums that then agree. A confidence that cannot be read is in band -1.
    return f"""
        SELECT {group}, nullif(tidy("class"), ''), CASE WHEN o IS NOT NULL THEN band END, n, total,
            coalesce(o * n, 0), greatest(squares - 2 * o * total + o * n, 0),
            coalesce(band, -1) < 0 OR {_BAD_OUTCOME}, band IS NULL AND o IS NULL
        FROM (
            SELECT "group", "class", to_outcome(outcome) AS o, band,
                count(*) AS n, fsum(c) AS total, sum(c * c) AS squares
            FROM (
                SELECT "group", "class", outcome, c, CASE
                    WHEN {_IN_RANGE} THEN least(floor((c + {ROUNDING}) * {BANDS}), {BANDS - 1})
                    WHEN NOT is_blank(confidence) THEN -1 END::TINYINT AS band
                FROM {parsed}
            ) GROUP BY "group", "class", outcome, band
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
        SELECT position, confidence, outcome, {_BAD_OUTCOME}
        FROM (SELECT *, to_outcome(outcome) AS o FROM {parsed})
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
