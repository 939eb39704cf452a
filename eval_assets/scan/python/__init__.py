"""Reads Python into the scan's own terms."""

import re

from eval_assets.scan.language import Language
from eval_assets.scan.python.code import read_code
from eval_assets.scan.python.outline import PythonOutline
from eval_assets.scan.python.resolver import PythonResolver
from eval_assets.scan.python.statements import read_module


def _is_test(name: str, in_test_folder: bool) -> bool:
    named = name.startswith("test_") or name.endswith("_test.py")
    return in_test_folder or named or name in ("conftest.py", "tests.py")


PYTHON = Language(
    name="Python",
    runtime="python",
    suffixes=frozenset({".py"}),
    is_test=_is_test,
    read=read_module,
    outline=lambda _, source: PythonOutline(source),
    code=lambda source, _: read_code(source),
    resolver=PythonResolver,
    loads_by_name=re.compile(rb"import_module|__import__|spec_from_file|_modules\(|walk_packages"),
    index="__init__",
    builtin_methods=frozenset(name for kind in (str, list, dict, set, bytes) for name in dir(kind)),
)
