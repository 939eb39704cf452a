"""Folders that mean the same in any language, and walking up from a path that is text."""

NEVER_SOURCE = frozenset({
    ".git", ".hg", ".ipynb_checkpoints", ".next", ".nox", ".svn", ".tox", ".venv", "__pycache__",
    "__pypackages__", "node_modules", "site-packages",
})  # fmt: skip
TEST_FOLDERS = frozenset({
    "__mocks__", "__tests__", "integration_tests", "test", "tests", "unit_tests",
})  # fmt: skip


def parent_of(path: str) -> str:
    """The folder that holds a path."""
    return path.rpartition("/")[0]


def folders_above(folder: str, top: str) -> list[str]:
    """The folder and those around it, nearest first, as far as `top` if it lies inside that."""
    found = []
    while folder:
        found.append(folder)
        folder = "" if folder == top else parent_of(folder)
    return found
