"""One query on SQLite or PostgreSQL, which can change nothing. The column names come first."""

import math
import re
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from eval_assets.core.errors import BadInput, CannotEvaluate
from eval_assets.telemetry.secrets import read_secret

_SQLITE_READS = {
    sqlite3.SQLITE_SELECT,
    sqlite3.SQLITE_READ,
    sqlite3.SQLITE_FUNCTION,
    sqlite3.SQLITE_RECURSIVE,
}
_ONE_SELECT = "It must be one SELECT that changes nothing."
_CONNECT_SECONDS = 10
# The driver's own message quotes parts of the connection string, so only its gist is shown.
_CONNECTION_CAUSES = {
    "authentication failed|no password|pg_hba": "the server refused the login",
    "does not exist": "the database or the role does not exist",
    "timeout": "the server did not answer in time",
    "refused|No such file|resolve|translate host": "the server is not reachable",
    "SSL|certificate": "the secure connection failed",
}


def query_sqlite(path: Path, query: str, timeout: float) -> Iterator[Sequence[object]]:
    """The column names, then the rows. The file is opened read-only."""
    if not path.is_file():
        raise BadInput("there is no such database. Check the path.", path)
    deadline = time.monotonic() + timeout
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as database:
            # Read-only mode alone would still let ATTACH and VACUUM INTO write other files.
            database.set_authorizer(_only_reads)
            database.set_progress_handler(lambda: time.monotonic() > deadline, 100_000)
            cursor = database.execute(query)
            yield [column[0] for column in cursor.description or ()]
            yield from cursor
    except sqlite3.Error as error:
        if time.monotonic() > deadline:
            raise _too_slow(timeout) from None
        raise BadInput(f"the query failed: {str(error).rstrip('.')}. {_ONE_SELECT}", path) from None


def _only_reads(action: int, *_: object) -> int:
    return sqlite3.SQLITE_OK if action in _SQLITE_READS else sqlite3.SQLITE_DENY


def query_postgres(variable: str, query: str, timeout: float) -> Iterator[Sequence[object]]:
    """The column names, then the rows, from a read-only transaction."""
    address = read_secret(variable)
    if not address:
        raise CannotEvaluate(f"{variable} is not set. Set it to the connection string.")
    try:
        import psycopg
    except ImportError:
        raise CannotEvaluate("PostgreSQL needs `pip install 'eval-assets[postgres]'`.") from None

    try:
        connection = psycopg.connect(
            re.sub(r"^(postgres(?:ql)?)\+\w+://", r"\1://", address),  # SQLAlchemy's spelling
            connect_timeout=min(_CONNECT_SECONDS, math.ceil(timeout)),
        )
    except (psycopg.Error, ValueError) as error:
        causes = (gist for text, gist in _CONNECTION_CAUSES.items() if re.search(text, str(error)))
        cause = next(causes, "the connection string or the server is at fault")
        raise CannotEvaluate(f"cannot connect: {cause}. Check {variable}.") from None

    deadline = time.monotonic() + timeout
    try:
        with closing(connection):  # never committed
            connection.read_only = True
            milliseconds = str(math.ceil(timeout * 1000))
            connection.execute("SELECT set_config('statement_timeout', %s, true)", [milliseconds])
            # A named cursor streams its rows, and takes one query and nothing after it.
            with connection.cursor("feedback") as cursor:
                cursor.execute(query)
                yield [column.name for column in cursor.description or ()]
                while batch := cursor.fetchmany(50_000):
                    if time.monotonic() > deadline:
                        raise _too_slow(timeout)
                    yield from batch
    except psycopg.errors.QueryCanceled:
        raise _too_slow(timeout) from None
    except psycopg.Error as error:
        cause = error.diag.message_primary or "the connection was lost"
        raise BadInput(f"the query failed: {cause}. {_ONE_SELECT}") from None


def _too_slow(timeout: float) -> CannotEvaluate:
    return CannotEvaluate(f"the query took over {timeout:g} s. Narrow it, or raise `timeout`.")
