import json
import os
import shutil
import xml.etree.ElementTree as ET

import pytest

from eval_assets.core.errors import BadInput
from eval_assets.project.git import current_commit
from eval_assets.pull_request.annotations import junit
from eval_assets.pull_request.gate import gate_against_ref
from eval_assets.pull_request.reports import gate_markdown
from tests.conftest import NOW, cli, component
from tests.pull_request import conftest
from tests.pull_request.conftest import BASE, Checkout, cases, feature


def test_every_output_names_the_violation(pr, tmp_path):
    pr.write("app/extra.py", feature("extra"))
    pr.add_generator("draft", ["correctness"])
    files = {name: tmp_path / name for name in ("markdown", "sarif", "junit")}
    options = [word for name, file in files.items() for word in (f"--{name}", file)]
    done = cli("gate", "--base", BASE, "--now", NOW, "--json", *options, cwd=pr.top)
    assert (done.code, done.json["status"]) == (1, "failed")
    violations = done.json["violations"]
    assert {"rule": 1, "component_id": "draft", "dimension": "safety"}.items() <= violations[
        1
    ].items()

    assert "golden: golden/draft_safety.jsonl" in files["markdown"].read_text()
    results = json.loads(files["sarif"].read_text())["runs"][0]["results"]
    assert results[-2]["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "app/extra.py"},
        "region": {"startLine": 4},
    }
    suite = ET.parse(files["junit"]).find("testsuite")
    assert int(suite.get("failures")) == len(results) == len(violations)


def test_users_text_stays_text(pr):
    with pr.components() as components:
        components.append(component("```\n@everyone <img src=x>\x1b[2J", kind="tool"))
    report = pr.gate()
    markdown = gate_markdown(report)
    assert "\x1b" not in markdown and "````text\n```\n@everyone" in markdown
    assert ET.fromstring(junit("gate", report.violations)).find(".//img") is None


@pytest.mark.parametrize("command", [("gate", "--base", BASE), ("scan", "--base", BASE)])
def test_nothing_runs_nothing_changes_and_nothing_heavy_loads(pr, tmp_path, command):
    ran = tmp_path / "ran"
    pr.write("evals/own_gates.py", f"open({str(ran)!r}, 'w')\n")
    pr.set("settings", plugins=["own_gates"])
    pr.set("source", runtime={"python": "own_gates:components"})
    pr.write(".gitattributes", "* filter=marker diff=marker\n")
    pr.merge()
    pr.write("app/extra.py", feature("extra"))
    pr.write("marker.sh", f"#!/bin/sh\ntouch '{ran}'\ncat\n")
    marker = pr.top / "marker.sh"
    marker.chmod(0o755)
    for key in ("filter.marker.clean", "filter.marker.smudge", "diff.marker.textconv"):
        pr.git("config", key, marker)
    pr.git("config", "core.fsmonitor", marker)
    os.utime(pr.top / "app/answer.py", (1, 1))

    def snapshot():
        return {file: file.read_bytes() for file in pr.top.rglob("*") if file.is_file()}

    before = snapshot()
    done = cli(*command, "--now", NOW, cwd=pr.top, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert done.code == 1 and "MISSING app/extra.py:4" in done.out
    assert not ran.exists() and snapshot() == before
    imported = {line.rpartition("|")[2].strip() for line in done.err.splitlines()}
    assert "pydantic" in imported
    assert not imported & {"pandas", "dagster", "deepeval", "duckdb"}


def test_a_shallow_clone_is_told_what_to_fetch(upstream, tmp_path):
    upstream.git("clone", "-q", "--depth=1", "--branch=main", upstream.top.as_uri(), tmp_path / "s")
    shallow = Checkout(tmp_path / "s")
    shallow.git("update-ref", "-d", f"refs/remotes/{BASE}")
    with pytest.raises(BadInput, match="shallow") as refused:
        shallow.gate()
    shallow.git(*str(refused.value).split("`")[1].split()[1:])
    assert not shallow.gate().violations


@pytest.mark.parametrize("ref", ["--output=x", "-h", "", "nowhere", "HEAD:evals", "^HEAD"])
def test_a_base_that_is_no_commit_is_bad_input(pr, ref):
    with pytest.raises(BadInput):
        gate_against_ref(pr.root, ref)


def test_a_base_that_cannot_be_read_is_not_an_adoption(pr):
    good = (pr.root / "bindings.yaml").read_text()
    pr.write("evals/bindings.yaml", "bindings: [\n")
    pr.merge()
    pr.write("evals/bindings.yaml", good)
    with pytest.raises(BadInput, match=r"base cannot be read\. \w{12}:evals/bindings.yaml:\d"):
        pr.gate()


def test_the_current_commit_is_none_outside_a_repository(pr):
    assert current_commit(pr.root) == pr.git("rev-parse", "HEAD")
    shutil.rmtree(pr.top / ".git/objects")
    assert current_commit(pr.root) is None


def test_a_real_run_earns_new_cells_and_outranks_what_the_change_claims(pr):
    def run_then_gate():
        code = cli("run", "--changed", BASE, "--now", NOW, cwd=pr.top).code
        return code, conftest.found(pr.gate())

    pr.write("app/legacy.py", feature("legacy"))
    pr.merge()
    pr.add_generator("draft")
    assert run_then_gate() == (0, {(5, "app/draft.py")}), "recorded outputs only claim its call"

    pr.write("evals/golden/draft.jsonl", [{**case, "output": "No."} for case in cases()])
    pr.record({"draft/correctness"}, at=conftest.NOW.replace(hour=23))
    assert run_then_gate()[1] == {(3, "draft/correctness"), (5, "app/draft.py")}
