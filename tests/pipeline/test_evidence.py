"""What `audit` and `tiers` make of earlier runs."""

import shutil

import pytest

from eval_assets import query_history
from eval_assets.core.errors import BadInput
from eval_assets.coverage.auditing import audit_with, gather_evidence
from eval_assets.project.folder import load_project
from eval_assets.project.schema import to_moment
from tests.conftest import cli, component
from tests.pipeline.running import GOLDEN, gated, phrase_cases, run, write_rows

ANSWER = component(source="app.py", watch=["prompts/*.md"], tiers={"std": "a", "deep": "b"})
RECORDED = {"std": "No idea.", "deep": "Within 14 days."}
FILES = {GOLDEN: phrase_cases(5, recorded=RECORDED), "app.py": "x = 1\n", "prompts/a.md": "Hello"}


@pytest.fixture
def root(make_project):
    root = make_project([ANSWER], [gated()], files=FILES)
    assert run(root).code == 0
    return root


def cell(root, now=None):
    project = load_project(root, now and to_moment(now))
    return audit_with(project, gather_evidence(project)).matrix.cells[0]


def test_changing_what_an_eval_tests_makes_its_cell_partial(root, make_project):
    edits = {
        "code": lambda: (root / "app.py").write_text("x = 2\n"),
        "code ": lambda: (root / "prompts" / "a.md").write_text("Goodbye"),
        "cases": lambda: write_rows(root / GOLDEN, phrase_cases(6)),
        "checks": lambda: make_project([ANSWER], [gated(gates=["expectations", "trajectory"])]),
        "judge": lambda: make_project([ANSWER], [gated(metrics=["faithfulness"])]),
        "models": lambda: make_project([{**ANSWER, "tiers": {"std": "c", "deep": "b"}}], [gated()]),
    }
    for part, edit in edits.items():
        edit()
        assert (cell(root).reason, part.strip() in cell(root).detail) == ("changed", True)
        make_project([ANSWER], [gated()], files=FILES)
        assert cell(root).state == "covered"


def test_line_endings_and_the_order_of_cases_change_nothing(root):
    (root / "app.py").write_bytes(b"x = 1\r\n")
    write_rows(root / GOLDEN, FILES[GOLDEN][::-1])
    assert cell(root).state == "covered"


def test_a_cell_goes_stale_and_is_listed_before_it_does(root):
    assert cell(root, "2027-02-01T12:00").state == "covered"
    assert cell(root, "2027-02-01T12:01").reason == "stale"
    soon = cli("audit", "--project", root, "--now", "2027-01-20")
    assert "turns partial (stale) on 2027-02-01" in soon.out
    assert cli("audit", "--project", root, "--now", "2027-02-02").code == 0
    assert cli("audit", "--project", root, "--now", "2027-02-02", "--strict").code == 1


def test_an_error_keeps_the_last_run_but_shows_as_the_verdict(root):
    (root / GOLDEN).rename(root / "away")
    assert run(root, now="2027-01-03").code == 2
    (root / "away").rename(root / GOLDEN)
    assert (cell(root).state, cell(root).last_run_at.day) == ("covered", 2)


def test_a_clone_audits_from_coverage_json_and_writes_nothing(root, tmp_path):
    assert cli("audit", "--write", "--project", root).code == 0
    written = (root / "coverage.json").read_text()
    published = shutil.copy(root / ".state" / "reports" / "coverage.json", tmp_path)
    shutil.rmtree(root / ".state")

    [first, *_] = cli("audit", "--json", "--write", "--project", root).json["cells"]
    assert (first["state"], first["verdict"]) == ("covered", "deep-only")
    assert (root / "coverage.json").read_text() == written
    assert not (root / ".state").exists()

    (root / "coverage.json").unlink()
    assert cli("audit", "--json", "--project", root).json["coverage_score"] == 0
    assert (
        cli("audit", "--json", "--project", root, "--evidence", published).json["coverage_score"]
        == 1
    )


def test_audit_refuses_a_bad_golden_line(root):
    (root / GOLDEN).write_text('{"input": "q", "expct": {}}\n')
    done = cli("audit", "--project", root)
    assert (done.code, "cases.jsonl:1" in done.err) == (2, True)


def test_the_written_tier_matrix_is_checked_again_and_ages(root):
    written = cli("tiers", "--write", "--json", "--project", root).json
    assert (written["deep_only"], written["rows"][0]["p_value"]) == (
        ["answer"],
        pytest.approx(0.0625),
    )
    assert written["advice"][0]["cheapest"] == "deep"
    shutil.rmtree(root / ".state")
    assert cli("tiers", "--json", "--project", root).json == written
    write_rows(root / GOLDEN, phrase_cases(6))
    outdated = cli("tiers", "--project", root)
    assert (outdated.code, "older cases" in outdated.out) == (2, True)
    (root / "eval_tier_matrix.json").unlink()
    assert cli("tiers", "--project", root).code == 2


def test_a_loosened_schema_file_changes_its_cell(make_project):
    files = {GOLDEN: [{"input": "q", "output": {"a": 1}}], "schema.json": '{"required": ["a"]}'}
    root = make_project(
        bindings=[gated(gates=[{"json_schema": {"schema": "schema.json"}}])], files=files
    )
    assert run(root).cell().state == "covered"
    (root / "schema.json").write_text('{"type": "object"}')
    assert cell(root).reason == "changed"


def test_watching_too_many_files_is_refused_by_name(root, monkeypatch):
    monkeypatch.setattr("eval_assets.coverage.fingerprint.MAX_WATCHED_FILES", 1)
    with pytest.raises(BadInput, match="answer is over the limit"):
        cell(root)


def test_history_comes_as_a_data_frame(root):
    frame = query_history("SELECT tier, accuracy FROM eval_results ORDER BY accuracy", root)
    assert frame.to_dict("list") == {"tier": ["std", "deep"], "accuracy": [0, 1]}


def test_a_recorded_pair_of_tiers_does_not_leave_the_matrix_by_breaking(make_project):
    rows = phrase_cases(2, recorded={"std": "14 days", "deep": "14 days"})
    bindings = [gated(), gated("other", golden="other.jsonl")]
    files = {GOLDEN: rows, "other.jsonl": rows}
    root = make_project([component(), component("other")], bindings, files=files)
    assert run(root).summary.tiers.status == "passed"
    (root / "other.jsonl").unlink()
    tiers = run(root).summary.tiers
    assert (tiers.status, [row.line for row in tiers.rows]) == ("error", ["", "DEFERRED"])
    assert cli("tiers", "--write", "--project", root).code == 2
    assert cli("tiers", root / "eval_tier_matrix.json").code == 2
