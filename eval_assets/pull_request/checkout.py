"""Another version of the repository, whole, in a temporary folder."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from eval_assets.core.errors import CannotEvaluate
from eval_assets.project.git import SUBMODULE, Repository


@contextmanager
def checked_out(repository: Repository, commit: str, tree: str | None = None) -> Iterator[Path]:
    """The top of a checkout of `commit`, or of `tree` as it would follow that commit.

    What git ignores, such as `.venv`, `.env` or a built index, is linked from the working tree.
    """
    with tempfile.TemporaryDirectory(prefix="eval-assets-checkout-") as temporary:
        top = Path(temporary).resolve() / repository.root.name
        _fill(repository, commit, tree or commit, top)
        yield top


def _fill(repository: Repository, commit: str, tree: str, top: Path) -> None:
    repository.check_out(commit, tree, top)
    for name, entry in repository.files(tree).items():
        if entry.mode == SUBMODULE and (repository.root / name / ".git").exists():
            with suppress(CannotEvaluate):  # a shallow one lacks that commit, and stays empty
                inner = Repository(repository.root / name)
                _fill(inner, entry.object_id, entry.object_id, top / name)
    for name in repository.ignored():
        link = top / name
        # Bytecode is of the working tree's code. A parent that is a link has all this already.
        wanted = link.name != "__pycache__" and link.parent.resolve() == link.parent
        if wanted and not (link.exists() or link.is_symlink()):
            with suppress(FileExistsError, NotADirectoryError):  # a file there, in this version
                link.parent.mkdir(parents=True, exist_ok=True)
                _link(repository.root / name, link, repository.root.resolve(), top)


def _link(original: Path, link: Path, working: Path, top: Path) -> None:
    """`node_modules` links to the repository's own packages, which must be the checkout's."""
    is_scope = original.name.startswith("@") and original.parent.name == "node_modules"
    if (is_scope or original.name == "node_modules") and original.is_dir():
        link.mkdir()
        for entry in original.iterdir():
            _link(entry, link / entry.name, working, top)
        return
    real = original.resolve()
    is_workspace = "node_modules" in original.parts and "node_modules" not in real.parts
    is_inside = is_workspace and real.is_relative_to(working)
    link.symlink_to(top / real.relative_to(working) if is_inside else original)
