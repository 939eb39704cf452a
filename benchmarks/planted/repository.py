"""Clones of an application: the one that adopts eval-assets, an author's, and CI's."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

import yaml

from benchmarks.planted.changes import APPLICATIONS

WORKFLOW = ".github/workflows/eval-gate.yml"
IDENTITY = {
    f"GIT_{role}_{key}": value
    for role in ("AUTHOR", "COMMITTER")
    for key, value in (("NAME", "planted"), ("EMAIL", "planted@example.com"))
}


@dataclass
class Job:
    """What CI said. `reasons` holds only what failed it, and none of its warnings."""

    blocked: bool
    reasons: str


class Clone:
    """A fresh clone on a machine of its own: no history, no cache, and only the loopback model."""

    def __init__(self, origin, folder, model_variables):
        self.folder, self.root = folder, folder / "repository"
        (folder / "temporary").mkdir(parents=True)
        self.variables = {
            **IDENTITY,
            **model_variables,
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "HOME": str(folder),
            "TMPDIR": str(folder / "temporary"),
            "LANG": "C.UTF-8",
            "COLUMNS": "200",
        }
        subprocess.run(["git", "clone", "-q", origin, self.root], check=True, capture_output=True)

    def run(self, *command, check=True, **variables):
        done = subprocess.run(
            command,
            cwd=self.root,
            env=self.variables | variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )
        with (self.folder / "log.txt").open("a") as log:
            log.write(f"$ {' '.join(map(str, command))}\n{done.stdout}exit {done.returncode}\n\n")
        if check and done.returncode:
            raise RuntimeError(f"{command} failed in {self.root}:\n{done.stdout}")
        return done

    def link(self, environment, name):
        """Stands for installing the application's dependencies."""
        (self.root / name).mkdir()
        for entry in environment.iterdir():
            (self.root / name / entry.name).symlink_to(entry)
        (self.root / ".git/info/exclude").write_text(f"/{name}\n")

    def commit(self, title):
        self.run("git", "add", "--all")
        self.run("git", "commit", "-q", "--allow-empty", "-m", title)

    def adopt(self, application):
        """Follows the tutorial: draft a project, fill it in, run it, and commit the evidence."""
        self.run("git", "checkout", "-q", "-B", "main", application.commit)
        self.run("eval-assets", "init")
        project = self.root / "evals"
        shutil.rmtree(project / "golden")
        shutil.copytree(APPLICATIONS / application.name / "evals", project, dirs_exist_ok=True)
        self.save_evidence("Adopt eval-assets")

    def save_evidence(self, title):
        self._date_bindings()
        # A gap that the application had before fails this run, and is no fault of its evals.
        self.run("eval-assets", "run", check=False)
        self.run("eval-assets", "audit", "--write", check=False)
        bindings = json.loads((self.root / "evals/coverage.json").read_text())["bindings"]
        if {binding.get("verdict") for binding in bindings.values()} != {"passed"}:
            raise RuntimeError(
                f"The base's evals do not pass:\n{(self.folder / 'log.txt').read_text()}"
            )
        self.commit(title)

    def make(self, change):
        for step in change.steps:
            if step.run:
                self.commit(change.title)
                self.run(*step.run, check=False)
            else:
                step.edit(self.root)
                self._date_bindings()
        self.commit(change.title)

    def _date_bindings(self):
        bindings = self.root / "evals/bindings.yaml"
        bindings.write_text(bindings.read_text().replace("TODAY", str(datetime.now(UTC).date())))

    def check(self, days_later):
        """Runs the two steps of the workflow that `init` wrote, with the base's daily evidence."""
        evidence = self.folder / "coverage.json"
        evidence.write_text(self.run("git", "show", "origin/main:evals/coverage.json").stdout)
        clock = f"--now {(datetime.now(UTC) + timedelta(days_later)).isoformat()}"
        options = f'--json {clock if days_later else ""} >"$RESULT"'
        steps = yaml.safe_load((self.root / WORKFLOW).read_text())["jobs"]["gate"]["steps"]
        job = Job(blocked=False, reasons="")
        for command in ("run", "gate"):
            script = next(s["run"] for s in steps if f"eval-assets {command}" in s.get("run", ""))
            result = self.folder / f"{command}.json"
            done = self.run(
                *(
                    "bash",
                    "-ec",
                    f'eval-assets() {{ command eval-assets "$@" {options}; }}\n{script}',
                ),
                check=False,
                BASE="origin/main",
                EVIDENCE=str(evidence),
                RESULT=str(result),
                RUNNER_TEMP=self.variables["TMPDIR"],
                GITHUB_STEP_SUMMARY=str(self.folder / "summary.md"),
            )
            if done.returncode:
                job.blocked = True
                job.reasons += "".join(f"{command}: {each}\n" for each in _reasons(result))
        return job


def _reasons(result):
    fields = json.loads(result.read_text() or "{}")
    failures = [each for each in fields.get("findings", []) if each["status"] != "passed"]
    for each in failures + fields.get("violations", []):
        yield f"{each.get('file')}:{each.get('line')} {each['message']} {each.get('detail', '')}"
    if "error" in fields:
        yield fields["error"]
