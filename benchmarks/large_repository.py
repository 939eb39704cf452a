"""`run --changed` and `gate` on a large application, beside a bare `ast.parse` of its Python.

python -m benchmarks.large_repository FOLDER

FOLDER is a checkout, such as bytedance/deer-flow. It is copied, and gets the project that `init`
drafts, with a recorded eval on each component.
"""

import argparse
import json
import shutil
import tempfile
from datetime import UTC, datetime
from pathlib import Path

import yaml

from benchmarks.gate import run
from benchmarks.scan_speed import code_in, cpu_seconds, parse_all
from benchmarks.timing import EVAL_ASSETS, show, time_once
from eval_assets.scan import scan_source

GIT = ["git", "-c", "user.name=B", "-c", "user.email=b@example.com"]
CASE = {"input": "When?", "output": "In 14 days.", "expect": {"must_contain_signals": ["14 days"]}}


def set_up(top):
    """Gives the source of one component."""
    run(top, *GIT, "init", "-b", "main")
    run(top, *EVAL_ASSETS, "init", "evals")
    components = yaml.safe_load((top / "evals/architecture_graph.yaml").read_text())["components"]
    bindings = [
        {
            "component_id": component["id"],
            "dimension": "correctness",
            "golden": "golden/recorded.jsonl",
            "golden_set_refreshed_at": f"{datetime.now(UTC):%Y-%m-%d}",
            "gates": ["expectations"],
        }
        for component in components
    ]
    (top / "evals/golden/recorded.jsonl").write_text(json.dumps(CASE) + "\n")
    (top / "evals/bindings.yaml").write_text(yaml.safe_dump({"bindings": bindings}))
    settings = yaml.safe_load((top / "evals/settings.yaml").read_text())
    broken = [module.path for module in scan_source([top]).modules if module.error]
    settings["source"]["exempt"] = [
        {"module": f"../{path.relative_to(top)}", "reason": "A template."} for path in broken
    ]
    (top / "evals/settings.yaml").write_text(yaml.safe_dump(settings))
    time_once([*EVAL_ASSETS, "run"], cwd=top, exit_codes=(0, 1))
    time_once([*EVAL_ASSETS, "audit", "--write"], cwd=top, exit_codes=(0, 1))
    run(top, *GIT, "add", ".")
    run(top, *GIT, "commit", "-m", "Base")
    return top / "evals" / components[0]["source"].partition(":")[0]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    with tempfile.TemporaryDirectory() as temporary:
        top = Path(shutil.copytree(folder, Path(temporary, "app"), ignore=lambda *_: [".git"]))
        module = set_up(top)
        python = [path for path in code_in([top]) if path.suffix == ".py"]

        def time_both(label, cache):
            options = {"cwd": top, "env": {"EVAL_ASSETS_CACHE": f"{temporary}/{cache}"}}
            running, gating = (
                time_once([*EVAL_ASSETS, *command, "main"], exit_codes=(0, 1), **options).cpu
                for command in (("run", "--changed"), ("gate", "--base"))
            )
            parse = cpu_seconds(parse_all, python)
            both = (running + gating) / parse
            show(
                label, f"parse {parse:.2f} s  run {running:.2f} s  gate {gating:.2f} s  {both:.1f}x"
            )

        (top / "README.md").write_text("Edited.\n")
        time_both("README edited, cold cache", "first")
        time_both("README edited, warm cache", "first")
        module.write_text(module.read_text() + "\n# A comment.\n")
        time_both("A module edited, warm cache", "first")
        time_both("A module edited, cold cache", "second")


if __name__ == "__main__":
    main()
