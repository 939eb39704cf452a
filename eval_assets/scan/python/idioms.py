"""Names that mean the same in any Python program, whichever model library it uses."""

from eval_assets.scan.idioms import ITEM_READS, ITEM_WRITES, RETURNS_ARGUMENTS

RETURNS_OWNER = frozenset({"copy", "encode", "format", "popleft", "result", "rstrip", "strip"})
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

PLAIN_TYPES = frozenset({"Path", "UUID", "bool", "bytes", "datetime", "float", "int", "str"})
TYPE_FORMS = frozenset({"Annotated", "Optional", "Union"})
CONTAINER_TYPES = frozenset({
    "AsyncGenerator", "AsyncIterator", "Awaitable", "ClassVar", "Collection", "Dict", "Final",
    "Generator", "Iterable", "Iterator", "List", "Mapping", "Sequence", "Set", "Tuple", "Type",
    "defaultdict", "dict", "list", "set", "tuple", "type",
})  # fmt: skip
