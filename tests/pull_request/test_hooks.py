"""The hooks, with the variables that pre-commit sets for them."""

import pytest

from eval_assets.core.errors import BadInput
from eval_assets.project.git import Repository
from eval_assets.pull_request.checkout import checked_out
from eval_assets.pull_request.gate import gate_against_ref
from eval_assets.pull_request.hooks import submitted
from tests.conftest import cli
from tests.pull_request.conftest import BASE, NOW, feature, found

EXTRA = {(5, "app/extra.py")}


def hooked(pr, base=None):
    with submitted(pr.root, base) as files:
        return files and found(gate_against_ref(*files, now=NOW))


def test_a_commit_is_judged_by_what_is_staged(pr):
    pr.write("app/extra.py", feature("extra"))
    assert hooked(pr) == set()
    pr.git("add", "app/extra.py")
    assert hooked(pr) == EXTRA
    pr.write("app/extra.py", "")
    done = cli("scan", "--pre-commit", "--now", NOW.isoformat(), cwd=pr.top)
    assert done.code == 1 and "MISSING app/extra.py:4" in done.out


@pytest.mark.parametrize("variable", ["PRE_COMMIT_TO_REF", "PRE_COMMIT_LOCAL_BRANCH"])
def test_a_push_is_judged_by_the_branch_that_is_pushed(pr, monkeypatch, variable):
    pr.git("switch", "-qc", "feature")
    pr.write("app/extra.py", feature("extra"))
    pr.commit()
    monkeypatch.setenv(variable, "main")
    assert hooked(pr, BASE) == set()
    pr.git("switch", "-q", "main")
    monkeypatch.setenv(variable, "feature")
    assert hooked(pr, BASE) == EXTRA
    assert not pr.git("status", "--porcelain") and len(pr.git("worktree", "list").splitlines()) == 1


def test_from_ref_is_the_base(pr, monkeypatch):
    pr.write("app/extra.py", feature("extra"))
    pr.commit()
    monkeypatch.setenv("PRE_COMMIT_FROM_REF", "HEAD~1")
    monkeypatch.setenv("PRE_COMMIT_TO_REF", "HEAD")
    assert hooked(pr) == EXTRA


def test_a_branch_without_the_project_passes_unless_it_deleted_it(pr, monkeypatch):
    monkeypatch.setenv("PRE_COMMIT_TO_REF", "before")
    assert hooked(pr, BASE) is None
    pr.git("switch", "-qc", "feature")
    pr.git("rm", "-qr", "evals")
    pr.commit()
    pr.git("switch", "-q", "main")
    monkeypatch.setenv("PRE_COMMIT_TO_REF", "feature")
    with pytest.raises(BadInput, match="no project here"):
        hooked(pr, BASE)


def test_a_checkout_borrows_what_git_ignores_but_no_bytecode(pr):
    pr.append(".gitignore", ".env\n.venv/\n")
    for name in (".env", ".venv/lib/sdk.py", "app/__pycache__/llm.pyc", "app/scratch.py"):
        pr.write(name, "here")
    with checked_out(Repository(pr.top), pr.git("rev-parse", "before")) as top:
        assert (top / ".env").read_text() == (top / ".venv/lib/sdk.py").read_text() == "here"
        assert (top / "app/llm.py").exists()
        assert not any((top / name).exists() for name in ("app/__pycache__", "app/scratch.py"))
    assert (pr.top / ".venv/lib/sdk.py").exists()
