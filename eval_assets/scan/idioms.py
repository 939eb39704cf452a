"""Names that mean the same in any program, whichever model library it uses."""

ITEM_READS = frozenset({"get", "items", "pop", "setdefault", "values"})
ITEM_WRITES = frozenset({
    "add", "append", "appendleft", "extend", "insert", "set", "setdefault", "update",
})  # fmt: skip
RETURNS_ARGUMENTS = frozenset({
    "Request", "choice", "cycle", "deepcopy", "dict", "dumps", "enter_async_context",
    "enter_context", "enumerate", "gather", "getenv", "iter", "list", "next", "reversed", "set",
    "sorted", "staticmethod", "sync_to_async", "async_to_sync", "tqdm", "tuple", "urljoin",
    "wait_for", "zip",
})  # fmt: skip
# Calls that are given a function only to look at it or to list it.
NEVER_RUNS_ARGUMENTS = frozenset({
    *ITEM_READS, *ITEM_WRITES, *RETURNS_ARGUMENTS, "add_conditional_edges", "add_node", "cast",
    "get_type_hints", "getdoc", "getsource", "iscoroutinefunction", "object", "partial", "patch",
    "path", "re_path", "signature", "update_wrapper", "wraps",
})  # fmt: skip
# Attributes that run a decorated function: a tool, a runnable, a queued task.
RUNS_FUNCTION = frozenset({
    "abatch", "aio", "ainvoke", "apply_async", "arun", "astream", "batch", "delay", "fn", "func",
    "invoke", "kiq", "local", "remote", "run", "s", "si", "spawn", "stream",
})  # fmt: skip

# What is sent on one of these goes back to a visitor.
ANSWERS_A_REQUEST = frozenset({"reply", "res"})
# Base classes that never run a subclass's methods.
PASSIVE_BASES = frozenset({"ABC", "BaseModel", "BaseSettings", "Generic", "Protocol", "TypedDict"})
# A method of one of these names says nothing about whose method it is.
COMMON_METHODS = frozenset({
    "acquire", "apply", "build", "call", "cancel", "check", "close", "commit", "compile", "connect",
    "convert", "create", "debug", "delete", "dump", "emit", "error", "evaluate", "execute", "fetch",
    "filter", "first", "fit", "flush", "forward", "from_dict", "generate", "group", "handle",
    "info", "init", "initialize", "invoke", "ainvoke", "json", "list", "load", "main", "match",
    "next", "open", "parse", "post", "predict", "process", "put", "query", "read", "render",
    "request", "reset", "result", "run", "save", "search", "select", "send", "send_message", "set",
    "setup", "start", "step", "stop", "stream", "submit", "to_dict", "transform", "validate",
    "wait", "warning", "write",
})  # fmt: skip
