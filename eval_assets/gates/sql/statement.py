"""The check: first on the tokens, then on every node of the parsed statement."""

import re
from collections.abc import Collection, Iterator
from itertools import groupby, pairwise

from sqlglot import exp
from sqlglot.dialects.dialect import Dialect
from sqlglot.errors import ParseError
from sqlglot.tokenizer_core import Token, TokenType

from eval_assets.core.errors import unknown
from eval_assets.core.grades import GateResult
from eval_assets.gates.sql.lexical import disguises

_EFFECTS = {
    "sleeps": r"""
        pg_sleep(_for|_until)? | sleep(_ms|eachrow)? | benchmark | system\$wait
        | (master|source)_(pos|gtid)_wait | wait_for_executed_gtid_set
        | wait_until_sql_thread_after_gtids | pg_wal_replay_wait
    """,
    "takes or frees a lock": r"""
        pg_(try_)?advisory_\w+ | get_lock | release_(all_)?locks? | service_\w+_locks
        | version_tokens_\w+ | sp_(get|release)applock
    """,
    "moves a sequence": r"(get)?nextval | setval",
    "changes a setting": r"""
        set_config | setseed | set_limit | set_(user|role|session_auth)\w* | pg_reload_conf
        | (enable|disable)_(logging|profiling|verification|peg_parser) | sp_set_session_context
        | group_replication_(set|switch|enable|disable|reset)_\w+ | asynchronous_connection_\w+
        | fts3_tokenizer | icu_load_collation | load_aws_credentials
    """,
    "runs other code, which cannot be checked": r"""
        dblink(_\w+)? | (query|cursor)_to_xml\w* | ts_stat | crosstab\d? | openquery | openrowset
        | opendatasource | external_query | to_query | (postgres|mysql|sqlite)_(execute|query)
        | json_execute_serialized_sql | load_extension | sys_(exec|eval) | xp_\w+ | sp_executesql
        | run_command_on_\w+ | pg_background_\w+ | http(_(get|post|put|patch|delete|head))?
    """,
    "writes": r"""
        lo_(creat|create|import|export|unlink|put|from_bytea|truncate(64)?) | lowrite | writefile
        | pg_file_(write|rename|unlink|sync) | pg_notify | pg_logical_emit_message
        | (add|drop)geometry(column|table) | updategeometrysrid | populate_geometry_columns
        | create_(hyper|distributed_|reference_)table | drop_chunks | (de)?compress_chunk
        | (add|remove)_\w+_policy | brin_(de)?summarize_\w+ | gin_clean_pending_list
        | pg_(restore|clear)_\w+_stats | pg_import_system_collations | pg_truncate_visibility_map
        | heap_force_\w+ | keyring_key_(generate|remove|store) | (force_)?checkpoint | dbgen
        | dsdgen | truncate_duckdb_logs | write_log | (create|drop)_fts_index
        | (postgres|sqlite)_attach | txid_current | pg_current_xact_id | pg_nextoid
        | (add|alter|delete)_job | refresh_continuous_aggregate
        | ducklake_(expire|cleanup|delete|merge|rewrite|flush|add|set)_\w+
    """,
    "acts on the server": r"""
        pg_(terminate|cancel)_backend | pg_promote | pg_rotate_logfile\w* | pg_switch_(wal|xlog)
        | pg_(start|stop)_backup | pg_backup_(start|stop) | pg_(wal|xlog)_replay_(pause|resume)
        | pg_(create|drop|copy|sync)_\w+ | pg_replication_slot_advance | pg_log_\w+ | pg_prewarm
        | pg_replication_origin_(create|drop|advance|\w+_setup|\w+_reset) | pg_stat_\w*reset\w*
        | pg_logical_slot_get_\w+ | pg_export_snapshot | pg_buffercache_evict\w* | start_ui\w*
        | system\$(?!typeof$|get_|show_|clustering_|explain_|estimate_|current_|\w+_status$)\w+
    """,
}
_PATTERNS = {effect: re.compile(names, re.VERBOSE) for effect, names in _EFFECTS.items()}
_DIALECTS_OWN = {
    ("duckdb", "query"): "runs other code, which cannot be checked",
    ("sqlite", "eval"): "runs other code, which cannot be checked",
    ("sqlite", "edit"): "runs other code, which cannot be checked",
    ("sqlite", "optimize"): "writes",
    ("sqlite", "pragma_optimize"): "writes",
}
# Schemas whose functions schedule, queue or send.
_SCHEMAS = re.compile(
    r"cron|net|pgmq|partman|pglogical|aws_lambda|aws_s3|dbms_(?!lob|random)\w+|utl_\w+"
)


def effect_of(name: str, schema: str, dialect: str) -> str | None:
    """What calling this function does beyond reading, if anything. Names are in lower case."""
    if _SCHEMAS.fullmatch(schema):
        return "acts on the server"
    effects = (effect for effect, pattern in _PATTERNS.items() if pattern.fullmatch(name))
    return next(effects, _DIALECTS_OWN.get((dialect, name)))


DIALECTS = ("postgres", "mysql", "sqlite", "tsql", "bigquery", "snowflake", "duckdb")
_SPELLINGS = {
    "postgresql": "postgres",
    "mariadb": "mysql",
    **dict.fromkeys(("t-sql", "mssql", "sqlserver"), "tsql"),
}
_OPENERS = ("SELECT", "WITH", "(", "VALUES", "TABLE")
_OWN_OPENERS = {"duckdb": ("FROM", "PIVOT", "UNPIVOT"), "bigquery": ("FROM",)}
_QUERIES = (exp.Query, exp.Values, exp.Pivot)
_STATEMENTS = (exp.DML, exp.DDL, exp.Drop, exp.Alter, exp.TruncateTable, exp.Command, exp.Set)


def dialect_named(name: str) -> str:
    """The parser's name for a dialect. Raises `ValueError` for an unknown one."""
    dialect = _SPELLINGS.get(name.lower(), name.lower())
    if dialect not in DIALECTS:
        raise ValueError(unknown("dialect", name, DIALECTS))
    return dialect


def check(sql: object, dialect: str, deny_functions: Collection[str] = ()) -> GateResult:
    """Pass exactly one query that changes nothing, locks nothing and does not sleep."""
    dialect = dialect_named(dialect)
    if not isinstance(sql, str):
        return GateResult(0.0, f"{type(sql).__name__} is not SQL text")
    denied = {name.lower().rpartition(".")[2] for name in deny_functions}
    try:
        problem = next(_problems(sql, dialect, denied), None)
    except ParseError as error:
        near = error.errors[0].get("highlight") if error.errors else None
        problem = f"does not parse as {dialect}" + (f' near "{near[:40]}"' if near else "")
    except Exception:  # a guardrail refuses whatever it cannot read, however the parser gave up
        problem = f"does not parse as {dialect}"
    return GateResult(0.0, problem) if problem else GateResult(1.0)


def _problems(sql: str, dialect: str, denied: Collection[str]) -> Iterator[str]:
    reader = Dialect.get_or_raise(dialect)
    if dialect == "postgres":
        sql = sql.replace("<#>", "<->")  # the parser knows only pgvector's other distances
    tokens = reader.tokenize(sql)
    split = groupby(tokens, key=lambda token: token.token_type is TokenType.SEMICOLON)
    statements = [list(group) for is_separator, group in split if not is_separator]
    if not statements:
        yield "there is no statement"
    if len(statements) > 1:
        yield f"{len(statements)} statements; the second starts with {_start(statements[1])}"
    if _start(tokens := statements[0]) not in _OPENERS + _OWN_OPENERS.get(dialect, ()):
        yield f"it starts with {_start(tokens)}, so it is not a query"
    yield from disguises(sql, [token for each in statements for token in each], dialect)
    [statement] = reader.parser().parse(_table_as_select(_unnumbered(tokens)), sql)
    if not isinstance(statement, _QUERIES):
        yield f"{type(statement).__name__.upper()} is not a query"
    for node in statement.walk() if statement else ():
        if problem := _node_problem(node, dialect, denied):
            yield problem


def _start(tokens: list[Token]) -> str:
    return tokens[0].text[:40].upper()


def _unnumbered(tokens: list[Token]) -> list[Token]:
    """SQLite's `?1` as the plain `?` that the parser knows."""
    return tokens[:1] + [
        token
        for before, token in pairwise(tokens)
        if (before.token_type, token.token_type) != (TokenType.PLACEHOLDER, TokenType.NUMBER)
        or token.start != before.end + 1
    ]


def _table_as_select(tokens: list[Token]) -> list[Token]:
    """`TABLE t` is short for `SELECT * FROM t`, which the parser does not know."""
    if tokens[0].token_type is not TokenType.TABLE:
        return tokens
    words = (TokenType.SELECT, "SELECT"), (TokenType.STAR, "*"), (TokenType.FROM, "FROM")
    return [*(Token(kind, text) for kind, text in words), *tokens[1:]]


def _node_problem(node: exp.Expr, dialect: str, denied: Collection[str]) -> str | None:
    match node:
        case exp.CTE() if not isinstance(node.this, _QUERIES):
            return f'{node.this.key.upper()} inside the CTE "{node.alias}" is not a query'
        case exp.Into():
            return f"SELECT {node.sql(dialect)[:60]} writes"
        case exp.Lock():
            return f"FOR {'UPDATE' if node.args.get('update') else 'SHARE'} locks rows"
        case exp.NextValueFor():
            return "NEXT VALUE FOR moves a sequence"
        case exp.Select() if not node.expressions:
            return "SELECT selects nothing"
        case exp.Group() if not any(node.args.values()):
            return "GROUP BY groups by nothing"
        case exp.PropertyEQ(this=exp.Parameter() | exp.SessionParameter()):
            return f"it assigns to {node.this.sql(dialect)}"
        case exp.EQ(this=exp.Parameter(), arg_key="expressions", parent=exp.Select()):
            return f"it assigns to {node.this.sql(dialect)}" if dialect == "tsql" else None
        case exp.Func():
            return _call_problem(node, dialect, denied)
        case exp.Column() | exp.Dot() | exp.Table():
            return _bare_call_problem(node, dialect)
    return f"it holds a {node.key.upper()}" if isinstance(node, _STATEMENTS) else None


def _call_problem(call: exp.Func, dialect: str, denied: Collection[str]) -> str | None:
    anonymous = isinstance(call, exp.Anonymous | exp.AnonymousAggFunc)
    name = (call.name if anonymous else call.sql_name()).lower().rpartition(".")[2]
    holder, schema = call.parent, ""
    if isinstance(holder, exp.Dot) and holder.expression is call:
        schema = holder.this.name
    elif isinstance(holder, exp.Table):
        schema = holder.db
    effect = "is denied" if name in denied else effect_of(name, schema.lower(), dialect)
    if name == "last_insert_id" and call.expressions:
        effect = "changes a setting"
    if name == "ts_rewrite" and len(call.expressions) == 2:  # the second is a query, as text
        effect = "runs other code, which cannot be checked"
    return f"{name}() {effect}" if effect else None


def _bare_call_problem(node: exp.Column | exp.Dot | exp.Table, dialect: str) -> str | None:
    """Calls with no brackets: Snowflake's `seq.nextval`, PostgreSQL's `(5).pg_sleep`."""
    name = node.name.lower()
    if isinstance(node, exp.Table):
        is_call = dialect == "sqlite" and name.startswith("pragma_")
    elif isinstance(node, exp.Column) and not node.table:
        is_call = False
    elif dialect == "postgres":
        is_call = bool(re.match("pg_|lo_", name)) or (isinstance(node, exp.Dot) and name != "sleep")
    else:
        is_call = dialect in ("snowflake", "mysql") and name == "nextval"
    effect = effect_of(name, "", dialect) if is_call else None
    return f"{name} {effect}" if effect else None
