"""Reads Python into the scan's own terms."""

import re

from eval_assets.scan.language import Code, Language, SourceReader
from eval_assets.scan.python.resolver import PythonResolver


def _is_test(name: str, in_test_folder: bool) -> bool:
    named = name.startswith("test_") or name.endswith("_test.py")
    return in_test_folder or named or name in ("conftest.py", "tests.py")


def _reader() -> SourceReader:
    from eval_assets.scan.python.outline import PythonOutline
    from eval_assets.scan.python.statements import read_module

    kinds = (str, list, dict, set, bytes)
    return SourceReader(
        read_module=read_module,
        outline=lambda _, source: PythonOutline(source),
        builtin_methods=frozenset(name for kind in kinds for name in dir(kind)),
    )


def _code(source: bytes, suffix: str) -> Code:
    from eval_assets.scan.python.code import read_code

    return read_code(source)


PYTHON = Language(
    name="Python",
    runtime="python",
    suffixes=frozenset({".py"}),
    is_test=_is_test,
    reader=_reader,
    code=_code,
    resolver=PythonResolver,
    loads_by_name=re.compile(rb"import_module|__import__|spec_from_file|_modules\(|walk_packages"),
    index="__init__",
    is_built=lambda file: False,
)
