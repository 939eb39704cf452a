"""A gate of this project's own. `plugins` in settings.yaml loads it."""

import sqlite3
from contextlib import closing

from sales_assistant.crm import SCHEMA

from eval_assets import Case, GateResult, Response, register_gate

SAMPLE_ROWS = """
INSERT INTO leads VALUES
    (1, 'Fernhollow Foods', 'wholesale', 0.9), (2, 'Tarnwick Tools', 'distribution', 0.8),
    (3, 'Ossery Books', 'retail', 0.4), (4, 'Quenby Paper', 'wholesale', 0.7);
INSERT INTO deals VALUES
    (1, 1, 'won', 9600), (2, 1, 'open', 4800), (3, 2, 'won', 7200), (4, 2, 'won', 3000),
    (5, 3, 'lost', 2400), (6, 1, 'open', 1200);
"""


@register_gate("same_rows")
def same_rows(case: Case, response: Response) -> GateResult:
    """However the query is worded, it returns the case's `expected_output` from the sample."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(SCHEMA + SAMPLE_ROWS)
        # A model wrote the query: let it open no file, and stop it if it runs away.
        database.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
        database.set_progress_handler(lambda: True, 100_000)
        try:
            rows = [list(row) for row in database.execute(response.output)]
        except sqlite3.Error as error:
            return GateResult(0.0, f"the query does not run: {error}")
    if len(rows) == len(case.expected_output) and all(row in rows for row in case.expected_output):
        return GateResult(1.0)
    return GateResult(0.0, f"returns {rows}, not {case.expected_output}")
