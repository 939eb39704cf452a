"""Names that mean the same in any JavaScript program, whichever model library it uses."""

import re

# Globals that hold nothing of the project's.
BUILTINS = frozenset({
    "Array", "Boolean", "Buffer", "Date", "Error", "JSON", "Map", "Math", "Number", "Object",
    "Promise", "RegExp", "Request", "Set", "String", "URL", "console", "document", "expect",
    "process", "undefined",
})  # fmt: skip
ITEM_WRITES = frozenset({"add", "push", "set", "unshift"})
# Methods that call their argument on each item, and those among them that give its results.
MAPS = frozenset({"flatMap", "map", "then"})
VISITS = MAPS | {"every", "filter", "find", "findLast", "forEach", "some", "sort"}
RETURNS_OWNER = (VISITS - MAPS) | {
    "at", "bind", "catch", "concat", "finally", "flat", "pop", "replace", "shift", "slice",
    "toString", "trim", "values",
}  # fmt: skip
SPECIAL_METHODS = VISITS | RETURNS_OWNER | ITEM_WRITES | {"create", "extend", "get", "pipe"}
RETURNS_ARGUMENTS = frozenset({
    "Array.from", "JSON.stringify", "Map", "Object.assign", "Object.freeze", "Promise.all",
    "Promise.allSettled", "Promise.race", "Promise.resolve", "Request", "Set", "String", "URL",
})  # fmt: skip
RETURNS_FIELDS = frozenset({"Object.entries", "Object.values"})
HTTP_CLIENTS = frozenset({"axios", "got", "ky", "ofetch"})
# These give back a function or a client that does what the one they were given does.
ONLY_WRAPS = frozenset({
    "cache", "debounce", "forwardRef", "memo", "memoize", "observe", "observeOpenAI", "op",
    "promisify", "throttle", "traceable", "unstable_cache", "useCallback", "wrapAISDK",
    "wrapAnthropic", "wrapOpenAI", "wrapSDK", "wrapTraced",
})  # fmt: skip
may_wrap = re.compile(r"(with|wrap|define)[A-Z]\w*|entrypoint|task").fullmatch

PLAIN_TYPES = frozenset({"string", "number", "boolean", "void"})
CONTAINER_TYPES = frozenset({
    "Array", "AsyncGenerator", "AsyncIterable", "Awaited", "Iterable", "Map", "NonNullable", "Omit",
    "Partial", "Pick", "Promise", "Readonly", "ReadonlyArray", "Record", "Required", "Set",
})  # fmt: skip
BUILTIN_METHODS = frozenset({
    *ITEM_WRITES, *RETURNS_OWNER, *VISITS, "apply", "call", "clear", "delete", "emit", "entries",
    "get", "has", "includes", "join", "keys", "match", "on", "reduce", "split", "test", "text",
})  # fmt: skip
