"""Plants harmful and honest pull requests in real applications, and runs each as CI would.

python -m benchmarks.planted FOLDER [NAME ...] [--keep DIR] [--jobs N]

FOLDER holds a checkout of each repository under its own name, and `environments/NAME` for each
environment that an `application.yaml` lists. NAME is an application, or one of its changes, as in
`airline/drop-cancel-tool`. To add an application, copy a folder of `applications`.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib import import_module
from pathlib import Path

from benchmarks.planted.changes import read_applications
from benchmarks.planted.model import serve
from benchmarks.planted.repository import Clone
from benchmarks.timing import show

RIGHT = {"harmful": "blocked", "honest": "passed"}


class Trial:
    """One application's pull requests, against its running model."""

    def __init__(self, application, inputs, work, server):
        self.application, self.inputs, self.server = application, inputs, server
        self.work = work / application.name

    def clone(self, origin, name, environment=None):
        shutil.rmtree(self.work / name, ignore_errors=True)
        usual = self.server.environment
        own = {name: usual[other] for name, other in self.application.variables.items()}
        clone = Clone(origin, self.work / name, usual | own)
        environment = environment or next(iter(self.application.environments))
        clone.link(self.inputs / "environments" / environment, self.application.installed_as)
        return clone

    def bases(self, names):
        """The main branch for each change: the adoption, with what was merged before it."""
        adopted = self.clone(checkout_of(self.application, self.inputs), "base")
        adopted.adopt(self.application)
        bases = {None: adopted.root}
        for name in {self.application.changes[name].after for name in names} - {None}:
            merged = self.clone(adopted.root, f"base-after-{name}")
            merged.make(self.application.changes[name])
            merged.save_evidence("Update the evidence")
            bases[name] = merged.root
        return bases

    def outcome(self, bases, name):
        change = self.application.changes[name]
        author = self.clone(bases[change.after], f"{name}/author", change.environment)
        author.run("git", "switch", "-qc", name)
        author.make(change)
        ci = self.clone(bases[change.after], f"{name}/ci", change.environment)
        ci.run("git", "fetch", "-q", author.root, name)
        ci.run("git", "checkout", "-q", "--detach", "FETCH_HEAD")
        job = ci.check(change.days_later)
        (self.work / name / "reasons.txt").write_text(job.reasons)
        if not job.blocked:
            return "passed"
        reasons = change.right_reasons(ci.root)
        if reasons and not any(re.search(reason, job.reasons) for reason in reasons):
            return "blocked for another reason"
        return "blocked"


def checkout_of(application, inputs):
    return inputs / application.repository.partition("/")[2]


def check_inputs(application, inputs):
    checkout = checkout_of(application, inputs)
    command = ["git", "-C", checkout, "cat-file", "-e", application.commit]
    if subprocess.run(command, capture_output=True).returncode:
        sys.exit(
            f"{checkout} must be a clone of {application.repository} with {application.commit}."
        )
    for name, packages in application.environments.items():
        if not (inputs / "environments" / name).is_dir():
            sys.exit(f"{inputs / 'environments' / name} must hold {', '.join(packages)}.")


def choose(applications, names):
    known = {each.name for each in applications}
    known |= {f"{each.name}/{name}" for each in applications for name in each.changes}
    if unknown := set(names) - known:
        sys.exit(f"There is no application or change {', '.join(sorted(unknown))}.")
    for each in applications:
        whole = not names or each.name in names
        if chosen := [name for name in each.changes if whole or f"{each.name}/{name}" in names]:
            yield each, chosen


def measure(chosen, inputs, work, jobs):
    outcomes = {kind: [] for kind in RIGHT}
    for application, names in chosen:
        model = import_module(f"benchmarks.planted.applications.{application.name}.model")
        with serve(model.reply) as server, ThreadPoolExecutor(jobs) as pool:
            trial = Trial(application, inputs, work, server)
            results = pool.map(partial(trial.outcome, trial.bases(names)), names)
            for name, outcome in zip(names, results, strict=True):
                kind = "harmful" if name in application.harmful else "honest"
                outcomes[kind].append(outcome == RIGHT[kind])
                mark = "" if outcome == RIGHT[kind] else "  WRONG"
                show(f"{kind:<8} {application.name}/{name}", outcome + mark)
    return outcomes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--keep", type=Path, help="Leave the clones and their logs here.")
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    inputs = options.folder.resolve()
    chosen = list(choose(read_applications(), options.names))
    for application, _ in chosen:
        check_inputs(application, inputs)
    with tempfile.TemporaryDirectory() as temporary:
        outcomes = measure(chosen, inputs, Path(options.keep or temporary).resolve(), options.jobs)
    harmful, honest = outcomes["harmful"], outcomes["honest"]
    show("Harmful, blocked for the right reason", f"{sum(harmful)} of {len(harmful)}")
    show("Honest, passed", f"{sum(honest)} of {len(honest)}")
    sys.exit(not all(harmful + honest))


if __name__ == "__main__":
    main()
