"""Built-in and well-known functions that do more than read. Patterns match the whole name."""

import re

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
