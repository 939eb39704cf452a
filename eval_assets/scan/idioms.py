"""Names that mean the same in any program, whichever model library it uses."""

ITEM_READS = frozenset({"get", "items", "pop", "setdefault", "values"})
ITEM_WRITES = frozenset({
    "add", "append", "appendleft", "extend", "insert", "set", "setdefault", "update",
})  # fmt: skip
RETURNS_OWNER = frozenset({"copy", "encode", "format", "popleft", "result", "rstrip", "strip"})
RETURNS_ARGUMENTS = frozenset({
    "Request", "choice", "cycle", "deepcopy", "dict", "dumps", "enter_async_context",
    "enter_context", "enumerate", "gather", "getenv", "iter", "list", "next", "reversed", "set",
    "sorted", "staticmethod", "sync_to_async", "async_to_sync", "tqdm", "tuple", "urljoin",
    "wait_for", "zip",
})  # fmt: skip
# Calls that run one of their arguments on those after it, and that argument's position.
RUNS_ARGUMENT = {
    "Depends": 0, "add_task": 0, "call_soon": 0, "imap": 0, "imap_unordered": 0, "map": 0,
    "run_in_executor": 1, "run_in_threadpool": 0, "starmap": 0, "start_soon": 0, "submit": 0,
    "to_thread": 0,
}  # fmt: skip
RUNS_KEYWORD = {
    "Field": "default_factory",
    "PrivateAttr": "default_factory",
    "Process": "target",
    "Thread": "target",
    "field": "default_factory",
}
ALL = frozenset({
    *ITEM_READS, *ITEM_WRITES, *RETURNS_ARGUMENTS, *RETURNS_OWNER, *RUNS_ARGUMENT,
    *RUNS_KEYWORD, "cast", "getattr", "import_module", "partial", "super",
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
HTTP_SENDS = frozenset({"post", "request", "send", "stream", "urlopen"})

PLAIN_TYPES = frozenset({"Path", "UUID", "bool", "bytes", "datetime", "float", "int", "str"})
# Base classes that never run a subclass's methods.
PASSIVE_BASES = frozenset({"ABC", "BaseModel", "BaseSettings", "Generic", "Protocol", "TypedDict"})
TYPE_FORMS = frozenset({"Annotated", "Optional", "Union"})
CONTAINER_TYPES = frozenset({
    "AsyncGenerator", "AsyncIterator", "Awaitable", "ClassVar", "Collection", "Dict", "Final",
    "Generator", "Iterable", "Iterator", "List", "Mapping", "Sequence", "Set", "Tuple", "Type",
    "defaultdict", "dict", "list", "set", "tuple", "type",
})  # fmt: skip

BUILTIN_METHODS = frozenset(name for kind in (str, list, dict, set, bytes) for name in dir(kind))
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
