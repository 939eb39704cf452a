"""Reads TypeScript and JavaScript into the scan's own terms."""

import re
from pathlib import Path

from eval_assets.scan.language import Code, Files, Language, Resolver, SourceReader

# The TSX grammar reads JavaScript too, so there is one set of node names.
GRAMMARS = {
    **dict.fromkeys((".ts", ".mts", ".cts"), "typescript"),
    **dict.fromkeys((".tsx", ".js", ".jsx", ".mjs", ".cjs"), "tsx"),
}
_TEST_NAME = re.compile(r".*[.-](test|spec)\.\w+|.*\.(eval|stories)\.\w+")
_BUNDLE_BYTES = 500_000


def _is_test(name: str, in_test_folder: bool) -> bool:
    """A framework serves `app/test/route.ts`, though nothing imports it."""
    is_served = name.startswith(("route.", "page.", "+"))
    return _TEST_NAME.fullmatch(name) is not None or (in_test_folder and not is_served)


def _is_built(file: Path) -> bool:
    is_script = file.name.endswith("js") and file.is_file()
    return is_script and (file.name.endswith(".min.js") or file.stat().st_size > _BUNDLE_BYTES)


def _reader() -> SourceReader:
    from eval_assets.scan.typescript.idioms import BUILTIN_METHODS
    from eval_assets.scan.typescript.outline import TypeScriptOutline
    from eval_assets.scan.typescript.statements import read_module

    return SourceReader(
        read_module=read_module, outline=TypeScriptOutline, builtin_methods=BUILTIN_METHODS
    )


def _code(source: bytes, suffix: str) -> Code:
    from eval_assets.scan.typescript.code import read_code

    return read_code(source, suffix)


def _resolver(files: Files, *_: object) -> Resolver:
    from eval_assets.scan.typescript.resolver import TypeScriptResolver

    return TypeScriptResolver(files)


TYPESCRIPT = Language(
    name="TypeScript",
    runtime="node",
    suffixes=frozenset(GRAMMARS),
    is_test=_is_test,
    reader=_reader,
    code=_code,
    resolver=_resolver,
    loads_by_name=re.compile(rb"""\b(import|require)\(\s*+(?!["'][^"']*["']\s*[,)])|meta\.glob"""),
    index="index",
    is_built=_is_built,
    libraries=(Path(__file__).with_name("libraries.yaml"),),
    camel_case=True,
    id_mark="js:",
    parser="ast-grep-py",
)
