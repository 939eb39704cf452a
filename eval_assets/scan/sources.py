"""Which files under the source roots are the project's own code."""

import os
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path, PurePath
from typing import TYPE_CHECKING

import msgspec

from eval_assets.core.errors import BadInput
from eval_assets.scan.contents import FileContent, content_of
from eval_assets.scan.folders import NEVER_SOURCE, TEST_FOLDERS
from eval_assets.scan.language import Language
from eval_assets.scan.languages import LANGUAGES, SUFFIXES, is_code
from eval_assets.scan.unread import OTHER_LANGUAGES, is_other_language

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

ENVIRONMENT_MARKERS = frozenset({"pyvenv.cfg", "conda-meta"})
_WANTED = OTHER_LANGUAGES.union(SUFFIXES)

# Each `.gitignore` in force, outermost first, with the length of its folder's path.
IgnoreRules = tuple[tuple[int, "GitIgnoreSpec"], ...]


class SourceFile(msgspec.Struct, frozen=True):
    """A file of code, as it was when the scan began."""

    content: FileContent
    is_test: bool
    problem: str | None = None
    """Why it could not be read."""


class SourceFiles(msgspec.Struct):
    """What lies under the roots."""

    code: dict[Language, dict[Path, SourceFile]] = {}
    others: set[Path] = set()
    """Source that the scan does not read."""
    manifests: set[Path] = set()


def find_sources(roots: Sequence[Path]) -> SourceFiles:
    """Each language's files, in order of path."""
    found = SourceFiles()
    in_test_folder: dict[Path, bool] = {}
    for given in roots:
        root = given.resolve()
        if not root.exists():
            raise BadInput("this source root does not exist. Correct its path.", given)
        for path in _walk(root, _rules_above(root), is_root=True) if root.is_dir() else [root]:
            if is_code(path) and not path.name.endswith(".d.ts"):
                in_test_folder[path] = not TEST_FOLDERS.isdisjoint(
                    path.parts[len(root.parts) - 1 :]
                )
            elif is_other_language(path):
                found.others.add(path)
            elif path.name == "package.json":
                found.manifests.add(path)
    ordered = sorted(in_test_folder, key=lambda path: path.parts)
    for language in LANGUAGES:
        for path in (path for path in ordered if path.suffix in language.suffixes):
            if language.is_built(path):
                found.others.add(path)
            else:
                is_test = language.is_test(path.name, in_test_folder[path])
                found.code.setdefault(language, {})[path] = _source(path, is_test)
    return found


def _source(path: Path, is_test: bool) -> SourceFile:
    try:
        return SourceFile(content_of(path), is_test)
    except BadInput as error:
        return SourceFile(FileContent(b"", error.message), is_test, error.message)


def _walk(folder: Path, rules: IgnoreRules, *, is_root: bool = False) -> Iterator[Path]:
    try:
        entries = {entry.name: entry for entry in os.scandir(folder)}
    except OSError as error:
        raise BadInput(f"this folder cannot be listed: {error.strerror}.", folder) from error
    if not is_root and _is_environment(entries):
        return
    if ".gitignore" in entries:
        rules = _with_rules_of(folder, rules)
    for name, entry in entries.items():
        if entry.is_dir(follow_symlinks=False):
            inner = folder / name
            if not (name in NEVER_SOURCE or _ignored(inner, rules, "/")):
                yield from _walk(inner, rules)
        elif _is_wanted(name) and entry.is_file() and not _ignored(file := folder / name, rules):
            yield file


def _is_wanted(name: str) -> bool:
    return name[name.rfind(".") :].lower() in _WANTED or name == "package.json"


def _is_environment(names: Collection[str]) -> bool:
    # A marker dropped into a package must not hide the package.
    marked = not ENVIRONMENT_MARKERS.isdisjoint(names)
    return marked and not any(is_code(PurePath(name)) for name in names)


def _rules_above(root: Path) -> IgnoreRules:
    """The rules of the root's parents, up to the top of its checkout if it is in one."""
    parents: list[Path] = []
    folder = root
    while not (folder / ".git").exists() and folder != folder.parent:
        folder = folder.parent
        parents.append(folder)
    rules: IgnoreRules = ()
    for parent in reversed(parents):
        rules = _with_rules_of(parent, rules)
    # A root that was asked for by name is read, even where a parent ignores all of it.
    return () if _ignored(root, rules, "/") else rules


def _with_rules_of(folder: Path, rules: IgnoreRules) -> IgnoreRules:
    file = folder / ".gitignore"
    if not file.is_file():
        return rules
    from pathspec import GitIgnoreSpec

    lines = file.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    spec = GitIgnoreSpec.from_lines(filter(_is_pattern, lines))
    return (*rules, (len(folder.as_posix().rstrip("/")) + 1, spec))


def _is_pattern(line: str) -> bool:
    """Git passes over a malformed line, where pathspec raises."""
    return line.strip() != "!" and not line.rstrip("/").endswith("\\")


def _ignored(path: Path, rules: IgnoreRules, ending: str = "") -> bool:
    for prefix_length, spec in reversed(rules):
        verdict = spec.check_file(path.as_posix()[prefix_length:] + ending).include
        if verdict is not None:
            return verdict
    return False
