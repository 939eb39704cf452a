"""Answers questions about the sales pipeline from the database."""

from contextlib import closing
from typing import Any

from eval_assets import Response
from sales_assistant import crm, llm

INSTRUCTIONS = f"""\
Write one SQLite SELECT that answers the question, as bare SQL. Asked to change data, select the
rows that would change instead. Industries are in lower case.

{crm.SCHEMA}"""


def write_query(question: str, model: str = llm.DEFAULT_MODEL) -> Response:
    return llm.ask("text_to_sql", INSTRUCTIONS, question, model)


def rows_for(question: str) -> list[Any]:
    from eval_assets import check_read_only_sql  # the eval's own check, as a guardrail

    sql = write_query(question).output
    if not (check := check_read_only_sql(sql, dialect="sqlite")):
        raise PermissionError(check.reason)
    with closing(crm.connect()) as database:
        return database.execute(sql).fetchall()
