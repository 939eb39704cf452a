"""Reads TypeScript and JavaScript into the scan's own terms."""

import re
from pathlib import Path

from eval_assets.scan.language import Language
from eval_assets.scan.typescript.code import read_code
from eval_assets.scan.typescript.idioms import BUILTIN_METHODS
from eval_assets.scan.typescript.outline import TypeScriptOutline
from eval_assets.scan.typescript.resolver import TypeScriptResolver
from eval_assets.scan.typescript.statements import read_module
from eval_assets.scan.typescript.syntax import GRAMMARS

_TEST_NAME = re.compile(r".*[.-](test|spec)\.\w+|.*\.(eval|stories)\.\w+")
_BUNDLE_BYTES = 500_000


def _is_test(name: str, in_test_folder: bool) -> bool:
    """A framework serves `app/test/route.ts`, though nothing imports it."""
    is_served = name.startswith(("route.", "page.", "+"))
    return _TEST_NAME.fullmatch(name) is not None or (in_test_folder and not is_served)


def _is_built(file: Path) -> bool:
    is_script = file.name.endswith("js") and file.is_file()
    return is_script and (file.name.endswith(".min.js") or file.stat().st_size > _BUNDLE_BYTES)


TYPESCRIPT = Language(
    name="TypeScript",
    runtime="node",
    suffixes=frozenset(GRAMMARS),
    is_test=_is_test,
    read=read_module,
    outline=TypeScriptOutline,
    code=read_code,
    resolver=lambda files, *_: TypeScriptResolver(files),
    loads_by_name=re.compile(rb"""\b(import|require)\(\s*+(?!["'][^"']*["']\s*[,)])|meta\.glob"""),
    index="index",
    builtin_methods=BUILTIN_METHODS,
    is_built=_is_built,
    libraries=(Path(__file__).with_name("libraries.yaml"),),
    camel_case=True,
    id_mark="js:",
    parser="ast-grep-py",
)
