"""Every benchmark beside its peers: python -m benchmarks [--applications FOLDER]

It needs the `dev` extra, Redis, PostgreSQL and the public data, and takes about an hour. The
peers go into a temporary environment. Three of them need checkouts of applications in FOLDER.
`against_release` needs another installed version, and is run on its own.
"""

import argparse
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

PEERS = ["pydantic-evals", "inspect-ai", "junitparser", "deepeval==4.3.1"]
ON_APPLICATIONS = "scan_accuracy scan_speed large_repository planted"
ALONE = (
    "interfaces judged gate embedded.measure feedback telemetry cost_rows "
    "regressions inside report large_inputs large_history crashes scale_out"
)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--applications", metavar="FOLDER")
    applications = parser.parse_args().applications
    with tempfile.TemporaryDirectory() as folder:
        venv.create(folder, with_pip=True)
        peer = str(Path(folder) / "bin" / "python")
        subprocess.run([peer, "-m", "pip", "install", "-q", *PEERS], check=True)
        benchmarks = [
            ["recorded_cases", "--peer", peer],
            ["targets", "--peer", peer],
            ["watch", "--peer", peer],
            ["importers", peer],
            *([name] for name in ALONE.split()),
            *([name, applications] for name in ON_APPLICATIONS.split() if applications),
        ]
        failed = []
        for name, *arguments in benchmarks:
            print(f"\n== {name}", flush=True)
            if subprocess.run([sys.executable, "-m", f"benchmarks.{name}", *arguments]).returncode:
                failed.append(name)
    sys.exit(f"These did not finish: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
