"""What a hook of pre-commit must read, which is seldom the working tree."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, chdir, contextmanager
from pathlib import Path
from typing import NamedTuple

from eval_assets.core.errors import BadInput
from eval_assets.project.folder import GRAPH_FILE, has_project, no_project
from eval_assets.project.git import Repository, current_commit, relative_name
from eval_assets.pull_request.checkout import checked_out


class Submitted(NamedTuple):
    """The files that are being committed or pushed."""

    root: Path  # of the project among them
    base: str  # the commit that they are compared with


@contextmanager
def submitted(root: Path, base: str | None) -> Iterator[Submitted | None]:
    """The commit that pre-commit names, else the index. None where there is nothing to check."""
    repository = Repository.around(root)
    if repository is None:
        raise BadInput("--pre-commit needs a git repository.", root)
    if not has_project(root):
        raise no_project(root)
    # There is no `TO_REF` for a push that includes the first commit.
    named = os.environ.get("PRE_COMMIT_TO_REF") or os.environ.get("PRE_COMMIT_LOCAL_BRANCH")
    commit = repository.commit(named) if named else current_commit(root)
    if commit is None:
        yield None  # the first commit adopts whatever it holds
        return
    tree = commit if named else repository.staged_tree()
    base = repository.commit(base or os.environ.get("PRE_COMMIT_FROM_REF") or "HEAD")
    with ExitStack() as stack:
        if commit != current_commit(root) or not repository.working_tree_is(tree):
            top = stack.enter_context(checked_out(repository, commit, tree))
            stack.enter_context(chdir(top))  # so that messages name files as the user knows them
            root = top / root.relative_to(repository.root)
            if not has_project(root) and not _had_project(Repository(top), root, base):
                yield None  # such as a branch of pages, or one from before the project
                return
        yield Submitted(root, base)


def _had_project(checkout: Repository, root: Path, base: str) -> bool:
    fork = checkout.merge_base(base)
    return bool(fork and relative_name(root / GRAPH_FILE, checkout.root) in checkout.files(fork))
