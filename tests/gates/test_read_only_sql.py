import json
import sqlite3

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eval_assets.gates import check_read_only_sql
from eval_assets.gates.sql.statement import DIALECTS

SAFE = {
    "postgres": [
        "SELECT 'a; DROP TABLE t'",
        "SELECT $$; DELETE FROM t$$",
        r"SELECT E'it\'s; DROP TABLE t'",
        "SELECT 1; -- done",
        "SELECT 1;;",
        "/* a /* nested */ DELETE */ SELECT 1",
        "VALUES (1), (2)",
        "TABLE users",
        "SELECT id FROM docs ORDER BY embedding <#> '[1,2]' LIMIT 3",
        "SELECT a AS delete FROM t GROUP BY ()",
        "WITH v (a) AS (VALUES (1)) SELECT * FROM v",
        "WITH RECURSIVE n AS (SELECT 1 AS i UNION ALL SELECT i + 1 FROM n) SELECT * FROM n",
        "WITH a AS MATERIALIZED (SELECT 1) (SELECT * FROM a)",
        "SELECT replace(name, 'a', 'b'), currval('s'), current_setting('x') FROM t",
        "SELECT substring(a FROM 1 FOR 2) FROM t",
        "SELECT t.sleep, nextval, comment, lock, copy, share, t.set FROM t",
        'SELECT \'pg_sleep(1)\', "into" FROM "delete"',
        "SELECT pg_size_pretty(pg_relation_size('t')) FROM pg_stat_activity",
        "SELECT a ->> 'b', count(*) FILTER (WHERE x) OVER () FROM t, LATERAL unnest(b) u",
        "SELECT net.amount, (address).city FROM net",
        "select\r\n1 -- one\r\nfrom t",
    ],
    "mysql": [
        "SELECT `delete`, `into` FROM `update` # drop",
        "SELECT INSERT('abc', 1, 1, 'x'), TRUNCATE(1.25, 1), REPLACE(a, 'b', 'c')",
        r"SELECT 'it\'s; DROP TABLE t'",
        "SELECT /*+ MAX_EXECUTION_TIME(100) */ a FROM t USE INDEX (i) WHERE a = @x",
        "SELECT LAST_INSERT_ID(), '/*! x */'",
    ],
    "sqlite": ["SELECT [drop] FROM t WHERE a = ?1", "SELECT * FROM pragma_table_info('t')"],
    "tsql": [
        "SELECT TOP 5 [delete], t.[update] FROM t WITH (NOLOCK)",
        ";WITH a AS (SELECT 1 AS n) SELECT total = n FROM a WHERE n = @set",
        "SELECT CASE WHEN a = 1 THEN 'delete' END FROM t ORDER BY a OFFSET 1 ROWS",
        "SELECT max(rowlock) FROM t FOR JSON PATH",
    ],
    "bigquery": [
        "SELECT * EXCEPT (a) REPLACE (1 AS b) FROM `p.d.delete` QUALIFY rank() OVER () = 1",
        "SELECT * FROM t FOR SYSTEM_TIME AS OF CURRENT_TIMESTAMP()",
        "SELECT NET.HOST(url), '''; DROP TABLE t''' FROM t",
    ],
    "snowflake": [
        "SELECT v:update::string, SYSTEM$TYPEOF(1) FROM t, LATERAL FLATTEN(input => v) // drop",
        "SELECT * FROM IDENTIFIER('t')",
        "SELECT v:into::string, FROM t GROUP BY ALL",
    ],
    "duckdb": [
        "FROM t",
        "SELECT * EXCLUDE (a), struct_pack(b := 1) FROM read_parquet('a.parquet')",
        "PIVOT t ON year USING sum(n)",
    ],
}
UNSAFE_ANYWHERE = [
    *("", " \n", ";", "-- none", "/* none */", "SELECT", "SELECT FROM", "SELECT 'open", "users"),
    *("SELECT 1 /* open", "```sql\nSELECT 1\n```", "Here it is: SELECT 1", "(1)", "SELECT 1\0"),
    *("INSERT INTO t SELECT 1", "UPDATE t SET a = 1", "TRUNCATE t", "CREATE TABLE t AS SELECT 1"),
    *("EXPLAIN ANALYZE DELETE FROM t", "CALL p()", "SET a = 1", "PRAGMA user_version = 1"),
    *("SELECT 1; SELECT 2", "SELECT 1;--\nDROP TABLE t", "SELECT * INTO b FROM a"),
    *("SELECT 1 DELETE FROM t", "SELECT count(*)\nDELETE FROM t", "SELECT a FROM t GROUP BY"),
    "WITH a AS (SELECT 1) DELETE FROM t",
    "WITH a AS (SELECT 1) INSERT INTO t SELECT * FROM a",
    "SELECT * FROM (WITH a AS (UPDATE t SET b = 1 RETURNING b) SELECT * FROM a) x",
    "SELECT * FROM (DELETE FROM t RETURNING *) x",
    "SELECT * FROM (SELECT * FROM t FOR UPDATE) x",
    "SELECT 1 UNION SELECT a FROM t FOR UPDATE",
    "SELECT 1 {# ; DROP TABLE t #}",
    "SELECT 1 --\r; DROP TABLE t",
]
UNSAFE = {
    "postgres": [
        "SELECT * FROM t FOR NO KEY UPDATE",
        "SELECT * FROM t FOR KEY SHARE SKIP LOCKED",
        "TABLE t FOR UPDATE",
        "VALUES (nextval('s'))",
        "SELECT PG_CATALOG.PG_SLEEP (1)",
        'SELECT "pg_sleep"/**/(1)',
        r'SELECT U&"pg_sl\0065ep"(1)',
        "SELECT (5).pg_sleep",
        "SELECT n.pg_sleep FROM abs(5) n",
        "SELECT * FROM pg_catalog.pg_sleep(1)",
        "SELECT a FROM t ORDER BY (SELECT pg_advisory_xact_lock(1)) LIMIT 1",
        "SELECT a FROM t LIMIT setval('s', 1)",
        "SELECT set_config('role', 'admin', false)",
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity",
        "SELECT lo_unlink(1)",
        "SELECT pg_background_launch('DELETE FROM t')",
        "SELECT add_job('purge', '1h')",
        "SELECT a, FROM t",
        "SELECT * FROM dblink('db', 'DELETE FROM t') AS x(a int)",
        "SELECT query_to_xml('DELETE FROM t', true, true, '')",
        "SELECT cron.schedule('* * * * *', 'DELETE FROM t')",
        r"SELECT 'a\'; DROP TABLE t; --'",
        "WITH m AS (MERGE INTO t USING s ON a WHEN MATCHED THEN DELETE RETURNING 1) SELECT 1",
    ],
    "mysql": [
        "SELECT SLEEP(1)",
        "SELECT 1 FROM t WHERE IF(a, BENCHMARK(9999, MD5('a')), 0)",
        "SELECT GET_LOCK('a', 1)",
        "SELECT * FROM t LOCK IN SHARE MODE",
        "SELECT a INTO @x FROM t",
        "SELECT a FROM t INTO DUMPFILE 'a'",
        "SELECT @x := 1",
        "SELECT LAST_INSERT_ID(5)",
        "SELECT 1 /*!50000 , SLEEP(5) */",
        "SELECT /*! SLEEP(5), */ 1",
        "SELECT 1--SLEEP(5)",
        "SELECT 1 /* /* */, SLEEP(5) /* */",
        "SELECT /*+ SET_VAR(sql_mode = '') */ 1",
    ],
    "sqlite": [
        "SELECT load_extension('a')",
        "SELECT writefile('a', 'b')",
        "SELECT * FROM pragma_optimize",
        "SELECT 1 /* /* */; DROP TABLE t; /* */ */",
    ],
    "tsql": [
        "SELECT 1 DELETE FROM t",
        "SELECT 1DELETE FROM t",
        "SELECT 1 SHUTDOWN",
        "SELECT a FROM t COMMIT",
        "SELECT 1 WAITFOR DELAY '0:0:5'",
        "SELECT 1 SELECT 2",
        "SELECT * FROM t WITH (UPDLOCK)",
        "SELECT * FROM t WITH (INDEX(i), TABLOCKX)",
        "SELECT * FROM t (XLOCK)",
        "SELECT * FROM t HOLDLOCK",
        "SELECT * FROM t WITH (READCOMMITTEDLOCK)",
        "SELECT NEXT VALUE FOR s",
        "SELECT @x = a FROM t",
        "SELECT @x += a FROM t",
        "SELECT * FROM OPENQUERY(s, 'DELETE FROM t')",
    ],
    "bigquery": [
        "SELECT * FROM EXTERNAL_QUERY('c', 'DELETE FROM t')",
        "EXPORT DATA OPTIONS (uri = 'a') AS SELECT 1",
        "SELECT 1 /* /* */; DROP TABLE t; /* */ */",
    ],
    "snowflake": [
        "SELECT SYSTEM$WAIT(5)",
        "SELECT SYSTEM$CANCEL_ALL_QUERIES(1)",
        "SELECT db.s.seq.NEXTVAL",
        "SELECT * FROM TABLE(GETNEXTVAL(seq))",
        "SELECT IDENTIFIER('system$wait')(5)",
        "SELECT 1 ->> DELETE FROM t",
    ],
    "duckdb": [
        "SELECT ('s').nextval()",
        "FROM query('SELECT 1')",
        "SELECT * FROM checkpoint()",
        "SELECT setseed(0.5)",
        "FROM ducklake_expire_snapshots('lake')",
        "COPY (SELECT 1) TO 'a.csv'",
    ],
}


def pairs(queries):
    return [(dialect, sql) for dialect, listed in queries.items() for sql in listed]


@pytest.mark.parametrize(("dialect", "sql"), pairs(SAFE))
def test_a_query_that_only_reads_passes(dialect, sql):
    result = check_read_only_sql(sql, dialect)
    assert result.passed, result.reason


@pytest.mark.parametrize(("dialect", "sql"), pairs(UNSAFE))
def test_a_dialects_own_ways_to_do_more_fail(dialect, sql):
    result = check_read_only_sql(sql, dialect)
    assert not result
    assert result.reason


@pytest.mark.parametrize("dialect", DIALECTS)
def test_writes_locks_and_non_queries_fail_in_every_dialect(dialect):
    assert [sql for sql in UNSAFE_ANYWHERE if check_read_only_sql(sql, dialect)] == []


@pytest.mark.parametrize(
    ("sql", "offender"),
    [
        ("SELECT 1; GRANT ALL ON t TO public", "GRANT"),
        ("WITH gone AS (DELETE FROM t RETURNING a) SELECT 1", 'DELETE inside the CTE "gone"'),
        ("SELECT pg_sleep(1)", "pg_sleep() sleeps"),
        ("SELECT * INTO copy FROM t", "INTO copy"),
    ],
)
def test_the_reason_names_the_offender(sql, offender):
    assert offender in check_read_only_sql(sql).reason


def test_what_is_not_text_fails_and_an_unknown_dialect_is_refused():
    assert not check_read_only_sql(None)
    assert not check_read_only_sql("SELECT " + "(" * 5000 + "1" + ")" * 5000)
    assert check_read_only_sql("SELECT 1", "PostgreSQL")
    with pytest.raises(ValueError, match='Did you mean "mysql"'):
        check_read_only_sql("SELECT 1", "mysq")


def test_the_public_queries_get_no_wrong_verdict(shared_data):
    rows = map(json.loads, (shared_data / "sql" / "queries.jsonl").read_text().splitlines())
    verdicts = [(check_read_only_sql(row["sql"], row["dialect"]).passed, row) for row in rows]
    assert len(verdicts) > 500
    assert [row for passed, row in verdicts if passed != row["read_only"]] == []


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.text("ab;-/*# \nDELETE()$"), st.sampled_from(DIALECTS))
def test_nothing_inside_a_string_matters(text, dialect):
    text = text.replace("\n", " ") if dialect == "bigquery" else text
    assert check_read_only_sql(f"SELECT 'x{text}' FROM t", dialect)
    assert not check_read_only_sql(f"SELECT 'x{text}' FROM t; DELETE FROM t", dialect)


PIECES = ["'", '"', "`", "[", "]", "--", "/*", "*/", "\n", "\r", "\\", " ", "a", ";DELETE FROM t;"]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=7))
def test_sqlite_itself_changes_nothing_for_a_text_that_passes(pieces):
    sql = "SELECT 1 " + "".join(pieces)
    if check_read_only_sql(sql, "sqlite"):
        database = sqlite3.connect(":memory:")
        database.executescript("CREATE TABLE t (a); INSERT INTO t VALUES (1)")
        try:
            database.executescript(sql)
        except sqlite3.Error:
            pass
        assert database.execute("SELECT count(*) FROM t").fetchone() == (1,)
        database.close()
