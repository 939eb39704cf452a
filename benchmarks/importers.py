"""Reading large result files, beside each format's own Python reader.

The files are the public samples, repeated. The peers run under the interpreter given as the
argument, else this one. A peer that is not installed there is left out.
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.timing import SHARED_DATA, show, time_command
from eval_assets.importers.archive import zipfile

RESULTS = SHARED_DATA / "results"
OURS = """
from pathlib import Path
from eval_assets.importers.formats import read_results
assert read_results(Path({path!r})).counts()["cases"] == {cases}
"""
DEEPEVAL = """
from deepeval.test_run import TestRun
assert len(TestRun.load(open({path!r})).test_cases) == {cases}
"""
INSPECT = """
from inspect_ai.log import read_eval_log
assert len(read_eval_log({path!r}).samples) == {cases}
"""
JUNITPARSER = """
from junitparser import JUnitXml
assert len([case.result for suite in JUnitXml.fromfile({path!r}) for case in suite]) == {cases}
"""
QUIET = {"DEEPEVAL_TELEMETRY_OPT_OUT": "1", "DEEPEVAL_DISABLE_DOTENV": "1"}


def deepeval_run(path, cases):
    run = json.loads((RESULTS / "deepeval/sample-test_run_20270102_074227.json").read_text())
    path.write_text(json.dumps({**run, "testCases": run["testCases"][:2] * (cases // 2)}))


def inspect_log(path, cases):
    with (
        zipfile.ZipFile(RESULTS / "inspect/sample-zstd-errors-epochs.eval") as source,
        zipfile.ZipFile(path, "w", zipfile.ZIP_ZSTANDARD) as log,
    ):
        log.writestr("header.json", source.read("header.json"))
        sample = json.loads(source.read("samples/1_epoch_1.json"))
        for number in range(cases):
            log.writestr(f"samples/{number}_epoch_1.json", json.dumps({**sample, "id": number}))


def junit_report(path, cases):
    report = (RESULTS / "junit/horovod-fail-2020.xml").read_text()
    tests = re.search(r"<testcase.*(</testcase>|/>)", report, re.DOTALL)[0]
    # Each copy has its own class, or the copies would be read as reruns.
    copies = (tests.replace('classname="', f'classname="c{n}.') for n in range(cases // 5))
    path.write_text(report.replace(tests, "".join(copies)))


def installed(module, interpreters):
    probe = f"import importlib.util as u; raise SystemExit(not u.find_spec({module!r}))"
    return next((i for i in interpreters if subprocess.call([i, "-c", probe]) == 0), None)


def main():
    with tempfile.TemporaryDirectory() as folder:
        for name, cases, write, module, peer in [
            ("run.json", 50_000, deepeval_run, "deepeval", DEEPEVAL),
            ("log.eval", 5_000, inspect_log, "inspect_ai", INSPECT),
            ("report.xml", 100_000, junit_report, "junitparser", JUNITPARSER),
        ]:
            path = Path(folder, name)
            write(path, cases)
            python = installed(module, [*sys.argv[1:], sys.executable])
            for label, interpreter, code in [
                ("ours", sys.executable, OURS),
                (module, python, peer),
            ]:
                if interpreter:
                    command = [interpreter, "-c", code.format(path=str(path), cases=cases)]
                    timing = time_command(command, cwd=folder, env=QUIET)
                    show(f"{name}, {cases:,} cases: {label}", timing)


if __name__ == "__main__":
    main()
