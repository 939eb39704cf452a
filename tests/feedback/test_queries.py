import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from tests.servers import free_port

TABLE = """
    DROP TABLE IF EXISTS decisions;
    CREATE TABLE decisions (score REAL, correct BOOLEAN, intent TEXT, at TIMESTAMPTZ);
    INSERT INTO decisions VALUES
        (0.7, true, 'refund, "late"', '2026-12-03'),
        (0.9, false, '50% off', '2026-12-02'),
        (0.5, NULL, NULL, '2026-12-01');
"""
COLUMNS = {"confidence": "score", "outcome": "correct", "class": "intent", "time": "at"}


@pytest.fixture(params=["sqlite", "postgres"])
def ask(request, check, tmp_path, monkeypatch):
    if request.param == "sqlite":
        with closing(sqlite3.connect(tmp_path / "app?.db")) as database:
            database.executescript(TABLE)
        place = {"sqlite": "app?.db"}
    else:
        server = request.getfixturevalue("postgres")
        server.execute(TABLE)
        monkeypatch.setenv("FEEDBACK_DB", server.url.replace("://", "+psycopg://"))
        place = {"postgres_env": "FEEDBACK_DB"}

    def run(query="SELECT * FROM decisions", columns=COLUMNS, timeout=60, **settings):
        source = {**place, "query": query, "columns": columns, "timeout": timeout}
        return check(source=source, **settings).sources[0]

    return run


def test_a_query(ask):
    source = ask("SELECT * FROM decisions WHERE coalesce(intent, '') LIKE '%';")
    assert (source.n, source.pending, source.ece) == (2, 1, pytest.approx(0.6))
    assert [band.lower for band in source.bands] == [0.7, 0.9]
    assert [each.name for each in source.classes] == ["50% off", 'refund, "late"']


def test_the_limit_goes_by_time_and_needs_one(ask):
    assert [band.lower for band in ask(limit=1).bands] == [0.7]
    assert "columns.time" in ask(columns={**COLUMNS, "time": None}, limit=1).error


@pytest.mark.parametrize(
    "query",
    [
        "DELETE FROM decisions RETURNING *",
        "SELECT * FROM decisions; COMMIT; DELETE FROM decisions; COMMIT",
        "WITH gone AS (DELETE FROM decisions RETURNING *) SELECT * FROM gone",
        "VACUUM INTO 'copy.db'",
        "ATTACH 'other.db' AS other",
        "SELECT * FROM no_such_table",
    ],
)
def test_only_one_query_that_reads_is_run(ask, query, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "one SELECT" in ask(query).error
    assert ask().n == 2
    assert {path.name for path in tmp_path.iterdir()} <= {"app?.db"}


def test_no_rows_is_an_error(ask):
    assert "no rows" in ask("SELECT * FROM decisions WHERE false").error


def test_an_endless_query_is_stopped(ask):
    endless = "WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n FROM r) SELECT count(*) FROM r"
    assert "took over" in ask(f"SELECT *, ({endless}) FROM decisions", timeout=0.2).error


def test_a_missing_sqlite_file_is_not_created(check, tmp_path):
    assert "no such database" in check(source={"sqlite": "a.db", "query": "x"}).errors[0].message
    assert list(tmp_path.iterdir()) == []


def test_a_function_that_writes_is_refused_by_postgres(check, postgres, monkeypatch):
    postgres.execute(f"""{TABLE}
        CREATE OR REPLACE FUNCTION wipe() RETURNS int LANGUAGE sql
        AS 'DELETE FROM decisions; SELECT 1'""")
    monkeypatch.setenv("FEEDBACK_DB", postgres.url)
    query = "SELECT wipe() AS confidence, 1 AS outcome"
    [error] = check(source={"postgres_env": "FEEDBACK_DB", "query": query}).errors
    assert "read-only" in error.message


def test_no_part_of_the_connection_string_is_shown(check, postgres, monkeypatch):
    for address, cause in [
        (replace(postgres, password="wrong-password").url, "refused the login"),
        (replace(postgres, port=free_port()).url, "not reachable"),
        (replace(postgres, database="absent").url, "does not exist"),
        ("evals_owner wrong-password", "connection string"),
        ("", "is not set"),
    ]:
        monkeypatch.setenv("FEEDBACK_DB", address)
        [error] = check(source={"postgres_env": "FEEDBACK_DB", "query": "SELECT 1"}).errors
        assert cause in error.message
        assert "FEEDBACK_DB" in error.message
        assert not any(part in error.message for part in ("-password", "127.0", "evals_owner"))
