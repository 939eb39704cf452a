"""The files that code imports, and a digest of each in which comments and layout do not count.

Nothing is run, and the answers are the same in every clone and under every version of Python.
"""

import ast
import hashlib
import inspect
import io
import sys
import tokenize
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from eval_assets.project.files import module_at, read_bytes
from eval_assets.project.git import Tree
from eval_assets.scan.files import NEVER_SOURCE, TEST_FOLDERS
from eval_assets.scan.python.syntax import parse

_UNPARSABLE = (SyntaxError, ValueError, RecursionError, tokenize.TokenError)
_LAYOUT_FIELDS = {"ctx", "kind", "type_comment", "type_ignores"}
_EVERYTHING = "*"


class _Import(NamedTuple):
    level: int
    module: str
    name: str | None = None  # none for `import module`
    passed_on_as: str | None = None  # its name here, if this file makes no use of it


class _Code(NamedTuple):
    digest: str
    imports: Sequence[_Import] = ()


_by_content: dict[tuple[str, bool], _Code] = {}  # a change and its base share most of their files


class Dependencies:
    """Follows imports through one tree of files, inside the source roots or not."""

    def __init__(self, tree: Tree, import_roots: Sequence[Path]) -> None:
        self._tree, self._roots = tree, import_roots
        self._codes: dict[Path, _Code] = {}
        self._places: dict[tuple[Path, str], Path | None] = {}

    def digest(self, file: Path) -> str:
        """Of a file's content. Line endings do not count, nor do a module's comments and layout."""
        return self._code(file).digest

    def module_files(self, module: str) -> list[Path]:
        """The files that importing `module` runs first: its packages, then its own."""
        parts = module.split(".")
        base = self._base(self._roots[0], parts)
        files = list(self._along(base, parts)) if base else []
        self._tree.fetch(files)
        return files

    def imported_by(self, files: Iterable[Path], packages: Iterable[Path] = ()) -> set[Path]:
        """All that `files` import, at any depth. `packages` are only passed through on the way."""
        wave = {(file, _EVERYTHING) for file in files} | {(file, "") for file in packages}
        seen = set(wave)
        while wave:
            self._tree.fetch(file for file, _ in wave if file not in self._codes)
            wave = {step for file, name in wave for step in self._steps(file, name)} - seen
            seen |= wave
        return {file for file, _ in seen}

    def _steps(self, file: Path, wanted: str) -> Iterator[tuple[Path, str]]:
        """Each file that this one imports, with the name that is asked of it."""
        for each in self._code(file).imports if file.suffix == ".py" else ():
            parts = each.module.split(".") if each.module else []
            above = file.parents[each.level - 1 : each.level]
            base = next(iter(above), None) if each.level else self._base(file.parent, parts)
            if base is None:
                continue
            place = base.joinpath(*parts)
            submodule = self._file_at(place / each.name) if each.name else None
            # What a package only passes on belongs to those who ask for it.
            passed_on = file.name == "__init__.py" and each.passed_on_as and not submodule
            if passed_on and wanted not in (_EVERYTHING, each.passed_on_as):
                continue
            yield from ((package, "") for package in self._along(base, parts))
            if submodule:
                yield submodule, _EVERYTHING
            if module := self._file_at(place):
                named = each.name and module.name == "__init__.py"
                yield module, str(each.name) if named else _EVERYTHING

    def _along(self, base: Path, parts: list[str]) -> Iterator[Path]:
        places = (base.joinpath(*parts[:depth]) for depth in range(1, len(parts) + 1))
        return filter(None, map(self._file_at, places))

    def _file_at(self, place: Path) -> Path | None:
        return next(filter(self._tree.has, module_at(place)), None)

    def _base(self, folder: Path, parts: list[str]) -> Path | None:
        """The folder that an absolute import starts from. None for a library."""
        if not parts or parts[0] in sys.stdlib_module_names or parts[0] == "eval_assets":
            return None
        key = folder, ".".join(parts)
        if key not in self._places:
            found = (base for base in self._bases(folder, parts[0]) if self._holds(base, parts))
            self._places[key] = next(found, None)
        return self._places[key]

    def _holds(self, base: Path, parts: list[str]) -> bool:
        place = base.joinpath(*parts)
        return bool(self._file_at(place)) or place in self._folders

    def _bases(self, folder: Path, name: str) -> Iterator[Path]:
        """How the project sets `sys.path` is unknown, so these are the likely ways, best first."""
        top = self._tree.top
        above = [each for each in (folder, *folder.parents) if each.is_relative_to(top)]
        yield from (each for each in above if not self._is_package(each))
        yield from self._roots
        yield folder  # a script's own folder is on the path even when it is also a package
        elsewhere = (each for each in self._holders[name] if not self._is_package(each))
        yield from sorted(elsewhere, key=lambda each: (-len({*each.parents} & {*above}), each))

    def _is_package(self, folder: Path) -> bool:
        return self._tree.has(folder / "__init__.py")

    @cached_property
    def _modules(self) -> list[Path]:
        names = (name for name in self._tree.names if name.endswith(".py"))
        foreign = NEVER_SOURCE | TEST_FOLDERS
        return [self._tree.top / name for name in names if foreign.isdisjoint(name.split("/"))]

    @cached_property
    def _folders(self) -> set[Path]:
        """Those with modules in them, which can be imported from with no `__init__.py`."""
        return {module.parent for module in self._modules}

    @cached_property
    def _holders(self) -> dict[str, set[Path]]:
        """For each name that can be imported, the folders of the repository that hold it."""
        holders = defaultdict(set)
        for module in self._modules:
            holders[module.stem].add(module.parent)
        for folder in self._folders:
            holders[folder.name].add(folder.parent)
        return holders

    def _code(self, file: Path) -> _Code:
        if file not in self._codes:
            content = read_bytes(file).replace(b"\r\n", b"\n")  # git changes them between clones
            key = _hashed(content), file.suffix == ".py"
            if key not in _by_content:
                _by_content[key] = _read_python(content) if key[1] else _Code(key[0])
            self._codes[file] = _by_content[key]
        return self._codes[file]


def _hashed(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _read_python(content: bytes) -> _Code:
    with suppress(*_UNPARSABLE), warnings.catch_warnings(action="ignore"):
        tree = ast.parse(content)
        return _Code(_hashed(_spelling(tree).encode(errors="surrogatepass")), _imports(tree))
    with suppress(*_UNPARSABLE):
        # The tree of a file in newer syntax is a rewritten one, which leaves parts of it out.
        tokens = tokenize.tokenize(io.BytesIO(content).readline)
        words = [t.string for t in tokens if t.type not in (tokenize.COMMENT, tokenize.NL)]
        return _Code(_hashed(ascii(words).encode()), _imports(parse(content)))
    return _Code(_hashed(content))


def _spelling(tree: ast.Module) -> str:
    """`ast.dump` differs between versions of Python. Docstrings count: models read them."""
    words: list[str] = []
    stack: list[object] = [tree]
    while stack:
        node = stack.pop()
        if isinstance(node, list):
            words.append(str(len(node)))
            stack += node
        elif isinstance(node, ast.Expr) and isinstance(text := _text_of(node.value), str):
            words.append(ascii([line.rstrip() for line in inspect.cleandoc(text).splitlines()]))
        elif isinstance(node, ast.JoinedStr):
            words.append("f")
            stack.append([part for part in node.values if _text_of(part) != ""])
        elif isinstance(node, ast.AST):
            words.append(type(node).__name__)
            for name, value in ast.iter_fields(node):
                if value is not None and value != [] and name not in _LAYOUT_FIELDS:
                    words.append(name)
                    stack.append(value)
        else:
            words.append(ascii(node))
    return " ".join(words)


def _text_of(node: ast.AST) -> object:
    return node.value if isinstance(node, ast.Constant) else None


def _imports(tree: ast.Module) -> list[_Import]:
    """Those inside functions too, and those by `import_module` with a name that is spelt out."""
    found: list[tuple[_Import, str | None]] = []
    used: set[str] = set()
    queue: list[ast.AST] = [tree]
    for node in queue:
        match node:
            case ast.Name(name):
                used.add(name)
            case ast.If(ast.Name("TYPE_CHECKING") | ast.Attribute(attr="TYPE_CHECKING")):
                queue += node.orelse
            case ast.Import(names):
                found += [(_Import(0, alias.name), None) for alias in names]
            case ast.ImportFrom(module, names, level):
                for alias in names:
                    bound = None if alias.name == _EVERYTHING else alias.asname or alias.name
                    found.append((_Import(level, module or "", alias.name), bound))
            case ast.Call(
                ast.Name("import_module" | "__import__") | ast.Attribute(attr="import_module"),
                [ast.Constant(str(dotted)), *_],
            ):
                module = dotted.lstrip(".")
                found.append((_Import(len(dotted) - len(module), module), None))
            case _:
                queue += ast.iter_child_nodes(node)
    return [each._replace(passed_on_as=None if name in used else name) for each, name in found]
