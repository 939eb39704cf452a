"""The workflows' own scripts, run by bash against a `gh` that answers from a file."""

import json
import os
import shutil
import subprocess

import pytest
import yaml

from eval_assets.pull_request.reports import MARKER
from eval_assets.scaffold.ci import ci_files
from tests.conftest import need

GH = """\
#!/bin/bash
echo "$*" >> calls
if [ "${*: -2:1}" = --jq ]; then jq -r "${*: -1}" answer.json; fi
"""


@pytest.fixture
def workflows(tmp_path):
    files = ci_files(tmp_path / "evals", tmp_path, None)
    return {path.stem: yaml.safe_load(files[path]) for path in files if path.suffix == ".yml"}


@pytest.fixture
def step(workflows, tmp_path):
    """Runs a step, and returns its exit code, its output and its calls that change or fetch."""
    need(shutil.which("jq"), "jq is not installed")
    (tmp_path / "gh").write_text(GH)
    (tmp_path / "gh").chmod(0o755)

    def run(workflow, name, answer, **variables):
        jobs = workflows[workflow]["jobs"].values()
        [found] = [one for job in jobs for one in job["steps"] if one.get("name") == name]
        (tmp_path / "answer.json").write_text((answer and json.dumps(answer)) or "[]")
        (tmp_path / "calls").write_text("")
        environment = {
            **workflows[workflow]["env"],
            **found.get("env", {}),
            "PATH": f"{tmp_path}:{os.environ['PATH']}",
            "HOME": str(tmp_path),
            "GITHUB_REF_NAME": "main",
            "GITHUB_REPOSITORY": "a/b",
            "GITHUB_STEP_SUMMARY": "summary",
            "GITHUB_OUTPUT": "/dev/stdout",
            **variables,
        }
        command = ["bash", "-ec", found["run"]]
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        calls = [
            line for line in (tmp_path / "calls").read_text().splitlines() if "--jq" not in line
        ]
        return done.returncode, done.stdout, calls

    return run


def history(day, branch="main", repository=1, expired=False):
    run = {"id": 100 + day, "head_branch": branch, "repository_id": 1}
    about = {"id": day, "created_at": f"2027-01-{day:02}", "expired": expired}
    return {**about, "workflow_run": {**run, "head_repository_id": repository}}


HISTORIES = [*map(history, [1, 4, 2, 3]), history(5, "other"), history(6, repository=2)]


def test_the_newest_history_of_this_branch_is_restored_and_three_are_kept(step):
    answer = {"artifacts": HISTORIES}
    assert step("eval-daily", "Restore the history", answer)[2] == [
        "run download 104 --name eval-history --dir evals/.state"
    ]
    assert step("eval-daily", "Keep the three newest histories", answer)[2] == [
        "api --method DELETE repos/a/b/actions/artifacts/1"
    ]


@pytest.mark.parametrize(("number", "lost"), [("1", False), ("2", True)])
def test_a_lost_history_is_said(step, number, lost):
    answer = {"artifacts": [history(1, expired=True)]}
    code, said, calls = step("eval-daily", "Restore the history", answer, GITHUB_RUN_NUMBER=number)
    assert (code, "::warning" in said, calls) == (0, lost, [])


def test_an_outage_does_not_start_an_empty_history(step):
    assert step("eval-daily", "Restore the history", {"message": "Server Error"})[0] != 0


def test_the_comment_is_posted_once_and_then_updated(step, tmp_path):
    quoted = {"id": 1, "user": {"login": "someone"}, "body": MARKER}
    ours = {"id": 2, "user": {"login": "github-actions[bot]"}, "body": f"{MARKER}\nPASSED"}
    name, place = "Post the summary, or update it", {"GH_REPO": "a/b", "NUMBER": "7"}
    assert "api repos/a/b/issues/7/comments -F" in step("eval-gate", name, [quoted], **place)[2][-1]
    updated = step("eval-gate", name, [quoted, ours], **place)[2][-1]
    assert "PATCH repos/a/b/issues/comments/2 -F" in updated
    assert (tmp_path / "summary.md").read_text().startswith(f"{MARKER}\n\n## PR gate ERROR")


def test_the_models_are_stored_again_only_when_they_change(step, tmp_path):
    def key():
        step("eval-gate", "Name the models by their files", None, GITHUB_OUTPUT="output")
        return (tmp_path / "output").read_text().splitlines()[-1:]

    (tmp_path / "output").touch()
    assert key() == []
    model = tmp_path / ".cache/huggingface/hub/model/snapshots/1"
    model.mkdir(parents=True)
    (model / "weights").touch()
    first = key()
    assert first == key() != []
    model.rename(model.with_name("2"))
    assert key() != first


def test_a_merge_queue_gets_the_check(workflows):
    gate = workflows["eval-gate"]
    assert "merge_group" in gate[True]  # YAML reads `on` as true
    assert "merge_group.base_sha" in gate["jobs"]["gate"]["env"]["BASE"]
