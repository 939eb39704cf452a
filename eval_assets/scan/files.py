"""Which files under the source roots are the project's own code."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pathspec import GitIgnoreSpec

from eval_assets.core.errors import BadInput

OTHER_LANGUAGES = frozenset({
    ".c", ".cc", ".cjs", ".clj", ".cpp", ".cs", ".dart", ".ex", ".exs", ".go", ".ipynb", ".java",
    ".jl", ".js", ".jsx", ".kt", ".lua", ".mjs", ".php", ".pyx", ".r", ".rb", ".rs", ".scala",
    ".sh", ".svelte", ".swift", ".ts", ".tsx", ".vue",
})  # fmt: skip
NEVER_SOURCE = frozenset({
    ".git", ".hg", ".ipynb_checkpoints", ".nox", ".svn", ".tox", ".venv", "__pycache__",
    "__pypackages__", "node_modules", "site-packages",
})  # fmt: skip
ENVIRONMENT_MARKERS = frozenset({"pyvenv.cfg", "conda-meta"})
TEST_FOLDERS = frozenset({"test", "tests", "unit_tests", "integration_tests"})

# Each `.gitignore` in force, outermost first, with the length of its folder's path.
IgnoreRules = tuple[tuple[int, GitIgnoreSpec], ...]


@dataclass
class SourceFiles:
    python: dict[Path, bool] = field(default_factory=dict)
    """Each Python file, and whether it is a test."""
    others: set[Path] = field(default_factory=set)

    def unread(self) -> dict[str, int]:
        return dict(sorted(Counter(path.suffix.lower() for path in self.others).items()))


def find_sources(roots: Sequence[Path]) -> SourceFiles:
    found = SourceFiles()
    for given in roots:
        root = given.resolve()
        if not root.exists():
            raise BadInput("this source root does not exist. Correct its path.", given)
        paths = _walk(root, _rules_above(root)) if root.is_dir() else [root]
        for path in paths:
            if path.suffix == ".py":
                found.python[path] = _is_test(path.parts[len(root.parts) - 1 :])
            elif path.suffix.lower() in OTHER_LANGUAGES:
                found.others.add(path)
    found.python = dict(sorted(found.python.items()))
    return found


def _is_test(parts: tuple[str, ...]) -> bool:
    *folders, name = parts
    return (
        name.startswith("test_")
        or name.endswith("_test.py")
        or name in ("conftest.py", "tests.py")
        or not TEST_FOLDERS.isdisjoint(folders)
    )


def _walk(folder: Path, rules: IgnoreRules) -> Iterator[Path]:
    try:
        entries = {entry.name: entry for entry in os.scandir(folder)}
    except OSError as error:
        raise BadInput(f"this folder cannot be listed: {error.strerror}.", folder) from error
    rules = _with_rules_of(folder, rules)
    for name, entry in entries.items():
        if entry.is_dir(follow_symlinks=False):
            inner = folder / name
            if not (name in NEVER_SOURCE or _is_environment(inner) or _ignored(inner, rules, "/")):
                yield from _walk(inner, rules)
        elif entry.is_file() and not _ignored(folder / name, rules):
            yield folder / name


def _is_environment(folder: Path) -> bool:
    # A marker dropped into a package must not hide the package.
    marked = any((folder / marker).exists() for marker in ENVIRONMENT_MARKERS)
    return marked and not any(folder.glob("*.py"))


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
