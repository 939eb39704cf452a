"""Other tools' result files: the import, and the sensor's decision to start one."""

import json
import os
import shutil
import time
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from eval_assets.importers.arrivals import arrivals
from eval_assets.importers.importing import import_results
from eval_assets.importers.sensor import RETRY_SECONDS, WRITING_SECONDS, SensorCursor, next_watch
from eval_assets.project.folder import load_project
from tests.conftest import binding, cli, component
from tests.pipeline.running import deepeval_results, query, run

IMPORTED = binding(results="results/answer/*")
FILE = "results/answer/run.json"


def imported(root, **options):
    return run(root, job="import_results", **options)


def take(root):
    project = load_project(root)
    return import_results(project, arrivals(project))


def test_a_file_covers_its_cell_and_is_held_to_the_bar(make_project):
    root = make_project(bindings=[IMPORTED], files={FILE: deepeval_results(4, 1)})
    ran = imported(root)
    assert (ran.code, ran.cell().state, ran.cell().evidence) == (0, "covered", "imported")
    assert ran.summary.basis.startswith("1 ran now, 0 on stored results")
    assert imported(root).summary.basis.startswith("0 ran now, 1 on stored results")
    (root / FILE).write_text(deepeval_results(1, 4))
    assert imported(root).code == 1


def test_each_content_is_taken_once_whatever_its_name_or_age(make_project):
    files = {f"results/answer/{n}.json": deepeval_results(1) + " " * n for n in range(1000)}
    root = make_project(bindings=[IMPORTED], files=files)
    assert len(take(root).results) == 1000
    shutil.copy(root / "results/answer/1.json", root / "results/answer/copy.json")
    (root / "results/answer/2.json").write_text(deepeval_results(2))
    os.utime(root / "results/answer/2.json", (0, 0))
    assert len(take(root).results) == 1
    assert not take(root).results
    assert query(root, "SELECT count(*) FROM cases") == [(1002,)]


def test_an_old_file_neither_freshens_a_cell_nor_hides_a_newer_result(make_project):
    old = "results/answer/test_run_20260901_120000.json"
    root = make_project(bindings=[IMPORTED], files={old: deepeval_results(5)})
    assert imported(root).cell().reason == "stale"
    (root / FILE).write_text(deepeval_results(0, 5))
    take(root)
    (root / old.replace("0901", "1230")).write_text(deepeval_results(6))
    assert imported(root).code == 1


def test_a_committed_file_does_not_look_new_in_a_later_clone(make_project):
    root = make_project(bindings=[IMPORTED], files={FILE: deepeval_results(5)})
    take(root)
    cli("audit", "--write", "--project", root)
    shutil.rmtree(root / ".state")
    assert imported(root, now="2027-02-20").cell().reason == "stale"


def test_a_file_with_no_graded_case_covers_nothing(make_project):
    link = json.dumps({"testRunLink": "https://example.com/run"})
    ran = imported(make_project(bindings=[IMPORTED], files={FILE: link}))
    assert (ran.code, ran.cell().state) == (2, "uncovered")


def test_unreadable_and_unbound_files_are_reported_and_block_no_other(make_project):
    files = {FILE: deepeval_results(5), "results/answer/cut.json": "{", "results/stray.json": "{}"}
    ran = imported(make_project(bindings=[IMPORTED], files=files))
    assert (ran.code, ran.cell().state) == (2, "covered")
    assert "cut.json" in ran.finding("unreadable-file").message
    assert not ran.finding("unmatched-file").blocks


def test_a_file_for_one_tier_does_not_hide_the_others_failure(make_project):
    def promptfoo(model, success):
        grading = {
            "pass": success,
            "score": float(success),
            "reason": "checked",
            "componentResults": [
                {
                    "pass": success,
                    "score": float(success),
                    "reason": "checked",
                    "assertion": {"type": "contains"},
                }
            ],
        }
        result = {
            "provider": {"id": model},
            "success": success,
            "score": float(success),
            "vars": {},
            "gradingResult": grading,
        }
        return json.dumps({"results": {"version": 3, "results": [result]}})

    tiered = component(tiers={"std": "small", "deep": "large"})
    root = make_project([tiered], [IMPORTED], files={FILE: promptfoo("openai:large", False)})
    take(root)
    (root / FILE).write_text(promptfoo("openai:small", True))
    ran = imported(root)
    assert (ran.code, ran.summary.tiers.rows[0].line) == (1, "FAIL deep")


@pytest.mark.parametrize(("max_tokens", "code"), [(5000, 0), (100, 1)])
def test_a_trace_is_held_to_the_budget_gates(make_project, shared_data, max_tokens, code):
    trace = (shared_data / "results" / "otlp" / "genai-tempo-export.json").read_text()
    budget = {**IMPORTED, "gates": [{"token_budget": {"max_tokens": max_tokens}}]}
    ran = imported(make_project(bindings=[budget], files={FILE: trace}))
    assert (ran.code, ran.evals[0].total) == (code, 2)


def test_ingest_loads_a_file_from_anywhere_only_when_told_its_binding(make_project, tmp_path):
    root, file = make_project(bindings=[IMPORTED]), tmp_path / "elsewhere.json"
    file.write_text(deepeval_results(3, 2))
    dry = cli("ingest", file, "--dry-run", "--json", cwd=tmp_path.parent)
    assert (dry.code, dry.json["files"][0]["failed"]) == (0, 2)
    assert cli("ingest", file, "--project", root).code == 2
    assert cli("ingest", file, "--project", root, "--binding", "answer/correctness").code == 1
    assert query(root, "SELECT passed, total FROM evals") == [(3, 5)]


def tick(root, watch=None, after=5):
    return next_watch(load_project(root), watch or SensorCursor(), time.time() + after)


def test_the_sensor_asks_once_for_a_settled_file_and_again_only_if_the_import_failed(make_project):
    root = make_project(bindings=[IMPORTED], files={FILE: deepeval_results(5)})
    assert tick(root, after=-5) is None
    asked = tick(root)
    assert asked
    assert tick(root, asked) is None
    assert tick(root, asked, after=RETRY_SECONDS[0] + 10).retries == 1
    take(root)
    assert tick(root, asked, after=10_000) is None


def test_a_half_written_file_waits_and_is_reported_once_if_it_stays_so(make_project):
    root = make_project(bindings=[IMPORTED], files={FILE: deepeval_results(5)[:-20]})
    assert tick(root) is None
    reported = tick(root, after=WRITING_SECONDS + 5)
    assert reported
    assert tick(root, reported, after=10_000) is None
    (root / FILE).write_text(deepeval_results(5))
    assert tick(root, reported)


def test_a_file_is_taken_once_a_binding_is_edited_to_match_it(make_project):
    root = make_project(files={FILE: deepeval_results(5)})
    reported = tick(root)
    assert tick(root, reported) is None
    make_project(bindings=[IMPORTED])
    assert tick(root, reported).waiting


def junit_part(classname, passing, failing, time="11:00"):
    outcomes = [""] * passing + ["<failure/>"] * failing
    tests = (
        f'<testcase classname="{classname}" name="t{n}">{outcome}</testcase>'
        for n, outcome in enumerate(outcomes)
    )
    return f'<testsuite timestamp="2027-01-02T{time}:00">{"".join(tests)}</testsuite>'


def test_a_run_that_is_split_over_files_is_held_to_the_bar_as_one(make_project):
    files = {
        "results/answer/yesterday.xml": junit_part("Retired", 9, 0, "02:00"),
        "results/answer/a.xml": junit_part("A", 0, 4),
        "results/answer/b.xml": junit_part("B", 2, 0, "11:01"),
    }
    root = make_project(bindings=[IMPORTED], files=files)

    def counts():
        ran = imported(root)
        return ran.code, ran.evals[0].passed, ran.evals[0].total

    assert counts() == (1, 2, 6)
    (root / "results/answer/late.xml").write_text(junit_part("C", 1, 0, "11:02"))
    assert counts() == (1, 3, 7)
    (root / "results/answer/a-again.xml").write_text(junit_part("A", 4, 0, "11:30"))
    assert counts() == (0, 7, 7)
    assert not take(root).results
    assert query(root, "SELECT count(*) FROM imported_files") == [(5,)]


def test_a_file_that_may_not_be_opened_blocks_no_other(make_project, monkeypatch):
    files = {FILE: deepeval_results(5), "results/answer/locked.json": deepeval_results(4)}
    root, really_open = make_project(bindings=[IMPORTED], files=files), Path.open

    def refusing(path, *arguments, **options):  # File modes do not stop root.
        if path.name == "locked.json":
            raise PermissionError(13, "Permission denied")
        return really_open(path, *arguments, **options)

    monkeypatch.setattr(Path, "open", refusing)
    imports = take(root)
    assert [result.evals[0].total for result in imports.results] == [5]
    assert "Permission denied" in imports.findings[0].detail


@pytest.mark.parametrize(
    ("gate", "code"),
    [
        ({"latency_budget": {"max_ms": 3000}}, 0),
        ({"latency_budget": {"max_ms": 1000}}, 1),
        ({"cost_budget": {"max_usd": 0.01}}, 1),
        ({"token_budget": {"max_tokens": 100}}, 2),
        ("read_only_sql", 2),
    ],
)
def test_a_gate_on_an_imported_run_is_never_ignored(make_project, gate, code):
    results = json.loads(deepeval_results(10))
    for case in results["testCases"]:
        case |= {"completionTime": 2, "tokenCost": 0.5}
    root = make_project(bindings=[{**IMPORTED, "gates": [gate]}], files={FILE: json.dumps(results)})
    assert imported(root).code == code


def test_a_files_name_stays_text_in_a_checks_description(make_project):
    root = make_project(bindings=[IMPORTED], files={"results/answer/`![x](y)": "{"})
    checks = imported(root).result.get_asset_check_evaluations()
    [said] = [check.description for check in checks if check.check_name == "files_meet_the_bar"]
    assert "![x](y)" in said
    assert "<img" not in MarkdownIt().render(said)


def test_a_file_that_goes_back_to_an_earlier_failure_fails_again(make_project):
    root = make_project(bindings=[IMPORTED], files={FILE: deepeval_results(0, 5)})
    take(root)
    cli("audit", "--write", "--project", root)
    (root / FILE).write_text(deepeval_results(5))
    assert imported(root, now="2027-01-03").code == 0
    (root / FILE).write_text(deepeval_results(0, 5))
    assert imported(root, now="2027-01-04").code == 1
    assert not take(root).results


def test_the_lock_that_deepeval_leaves_is_not_a_result(make_project):
    files = {"results/answer/.test_run.lock": "", "results/answer/.latest_test_run.json": "{}"}
    root = make_project(bindings=[binding(results="results/answer/*")], files=files)
    assert [found.path.name for found in arrivals(load_project(root))] == [".latest_test_run.json"]
