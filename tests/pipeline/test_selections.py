"""No selection of assets loses a failure, or is green while one is on record."""

import dagster as dg
import pandas as pd
import pytest

from eval_assets import build_definitions
from eval_assets.coverage import step as covering
from tests.conftest import binding, component
from tests.pipeline.running import (
    GOLDEN,
    deepeval_results,
    gated,
    materialize,
    phrase_cases,
    query,
    run,
    write_rows,
)

TO_GATES = ["golden_fixtures", "responses", "deterministic_gates"]
TO_TIERS = [*TO_GATES, "o65_flakiness", "tier_matrix"]
CALLS_A_MODEL = "import openai\nopenai.OpenAI().chat.completions.create(model='m', messages=[])\n"


@pytest.fixture
def mixed(make_project):
    """One eval that passes, and one that fails."""
    return make_project(
        [component("good"), component("bad")],
        [gated("good"), gated("bad", golden="bad.jsonl")],
        files={GOLDEN: phrase_cases(5), "bad.jsonl": phrase_cases(1, 2)},
    )


def badge(root):
    return (root / ".state" / "reports" / "badge.svg").read_text()


def table(root, name):
    return build_definitions(root).load_asset_value(name)


@pytest.mark.parametrize("assets", [TO_GATES, TO_TIERS], ids=["gates", "tiers"])
def test_a_failure_reaches_history_however_few_assets_are_selected(make_project, assets):
    root = make_project(bindings=[gated()], files={GOLDEN: phrase_cases(5)})
    assert run(root).code == 0
    write_rows(root / GOLDEN, phrase_cases(1, 4))
    materialize(root, *assets)
    assert query(root, "SELECT status FROM evals ORDER BY sequence") == [("passed",), ("failed",)]
    assert "failed" in badge(root)
    assert run(root, "rollup").code == 1


def test_gates_alone_record_neither_a_pass_nor_what_the_judge_could_make_up_for(make_project):
    judged_only = [{"id": f"j{n}", "input": "q", "output": "a", "context": "a"} for n in range(8)]
    root = make_project(
        [component("a"), component("b")],
        [gated("a"), gated("b", golden="b.jsonl", metrics=["faithfulness"])],
        files={GOLDEN: phrase_cases(5), "b.jsonl": phrase_cases(1, 1, context="a") + judged_only},
    )
    assert materialize(root, *TO_GATES).red_checks == {"gates_meet_the_bar"}
    assert not (root / ".state" / "history.duckdb").exists()


def test_a_failure_found_before_a_crash_is_kept(mixed, monkeypatch):
    monkeypatch.setattr("eval_assets.evaluation.grading.find_flakes", lambda _: 1 / 0)
    assert materialize(mixed).summary is None
    assert query(mixed, "SELECT binding, status FROM evals") == [("bad/correctness", "failed")]


def test_a_gap_in_the_chain_stops_the_run_and_records_no_pass(make_project):
    root = make_project(bindings=[gated()], files={GOLDEN: phrase_cases(5)})
    ran = materialize(root, *TO_GATES, "tier_matrix")
    assert "no files from o65_flakiness" in str(ran.result.get_step_failure_events())
    assert not (root / ".state" / "history.duckdb").exists()


def test_one_component_neither_empties_the_tier_matrix_nor_turns_a_check_green(mixed):
    red = {"gates_meet_the_bar", "evals_meet_the_bar", "verdict"}
    assert run(mixed).red_checks == red
    assert run(mixed, select=["good"]).red_checks == red
    assert list(table(mixed, "tier_matrix").status) == ["failed", "passed"]
    assert materialize(mixed, "tier_matrix").red_checks == {"evals_meet_the_bar"}


def test_the_other_checks_speak_for_the_evals_that_a_run_leaves_out(make_project):
    app = "import itertools\nn = itertools.count()\ndef answer(_):\n    return f'Score {next(n)}'\n"
    rows = [{"id": "first", "input": "q", "expect": {"must_contain_signals": ["Score 0"]}}]
    flaky = component("flaky", target={"python": "app:answer", "deterministic": True})
    root = make_project(
        [component("good"), flaky, component("empty"), component("imported")],
        [
            gated("good"),
            gated("flaky", golden="flaky.jsonl"),
            gated("empty", golden="empty.jsonl"),
            binding("imported", results="results/*"),
        ],
        files={
            GOLDEN: phrase_cases(5),
            "flaky.jsonl": rows,
            "empty.jsonl": "",
            "app.py": app,
            "results/run.json": deepeval_results(1, 3),
        },
    )
    red = run(root).red_checks
    assert {"fixtures_load", "gates_are_stable", "files_meet_the_bar"} <= red
    assert run(root, select=["good"]).red_checks >= red


def test_the_tier_matrix_alone_is_not_green_on_nothing(mixed):
    assert materialize(mixed, "tier_matrix").red_checks == {"evals_meet_the_bar"}


def test_a_skipped_source_check_keeps_its_findings_for_as_long_as_the_code_does(make_project):
    files = {GOLDEN: phrase_cases(5), "app/chat.py": CALLS_A_MODEL}
    root = make_project(bindings=[gated()], settings={"source": {"roots": ["app"]}}, files=files)
    assert run(root).code == 1
    assert run(root, "rollup").finding("MISSING").blocks
    (root / "app" / "chat.py").write_text("x = 1\n")  # as on another branch
    assert run(root, "rollup").code == 0


def test_after_a_failed_scan_the_rollup_alone_is_not_green(make_project):
    settings = {"source": {"roots": ["app"]}}
    root = make_project(bindings=[gated()], settings=settings, files={GOLDEN: phrase_cases(5)})
    assert run(root).red_checks == {"source_is_readable", "model_calls_have_evals", "verdict"}
    assert run(root, "rollup").code == 2


def test_an_import_that_broke_blocks_until_it_runs_again(make_project, monkeypatch):
    root = make_project(bindings=[gated()], files={GOLDEN: phrase_cases(5)})
    with monkeypatch.context() as broken:
        broken.setattr("eval_assets.importers.importing.arrivals", lambda _: 1 / 0)
        assert run(root).code == 2
    assert run(root, "rollup").code == 2
    materialize(root, "imported_results")
    assert run(root, "rollup").code == 0


def test_this_runs_own_failure_counts(make_project, monkeypatch):
    """Even where the record does not show it, as when an overlapping run has replaced it."""
    root = make_project(bindings=[gated()], files={GOLDEN: phrase_cases(5)})
    assert run(root).code == 0
    passing = covering.history_evidence(run(root, "rollup").summary.project)
    write_rows(root / GOLDEN, phrase_cases(1, 4))
    monkeypatch.setattr(covering, "history_evidence", lambda _: list(passing))
    ran = run(root)
    assert (ran.code, ran.red_checks >= {"evals_meet_the_bar", "verdict"}) == (1, True)


@pytest.mark.parametrize("shards", [1, 2])
def test_a_users_asset_takes_each_table_in_the_same_run_or_a_later_one(make_project, shards):
    seen = []

    @dg.asset
    def mine(
        tier_matrix: pd.DataFrame, coverage_matrix: pd.DataFrame, rollup: pd.DataFrame
    ) -> None:
        covered = coverage_matrix[coverage_matrix.state == "covered"]
        seen.append((list(tier_matrix.accuracy), list(covered.dimension), list(rollup.run_status)))
        assert tier_matrix.ran_at.dt.year[0] == 2027

    root = make_project(None, [gated()], {"shards": shards}, {GOLDEN: phrase_cases(4, 1)})
    merged = dg.Definitions.merge(dg.Definitions([mine]), build_definitions(root))
    job = merged.resolve_implicit_global_asset_job_def()
    assert job.execute_in_process().success
    assert job.execute_in_process(asset_selection=[mine.key]).success
    assert seen == [([0.8], ["correctness"], ["passed"])] * 2


def test_a_table_with_no_rows_still_has_its_columns(make_project):
    root = make_project()
    run(root)
    empty = table(root, "tier_matrix")
    assert (len(empty), str(empty.accuracy.dtype)) == (0, "float64")
