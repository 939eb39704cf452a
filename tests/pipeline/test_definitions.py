"""The pipeline as Dagster sees it."""

import os
import subprocess
import sys

import dagster as dg
import pytest

import eval_assets
from eval_assets import build_definitions
from eval_assets.defs.factory import own_code_location
from tests.conftest import component
from tests.pipeline.running import GOLDEN, gated, phrase_cases, run


def test_it_merges_into_another_code_location(make_project):
    @dg.asset
    def orders():
        return 1

    theirs = dg.Definitions(assets=[orders], resources={"io_manager": dg.mem_io_manager})
    root = make_project(bindings=[gated()], files={GOLDEN: phrase_cases(5)})
    merged = dg.Definitions.merge(theirs, build_definitions(root))
    dg.Definitions.validate_loadable(merged)
    assert merged.resolve_job_def("eval_pipeline").execute_in_process().success


def test_every_asset_explains_itself_and_runs_without_being_asked(make_project):
    definitions = build_definitions(make_project(), show_components=False)
    for spec in definitions.resolve_all_asset_specs():
        assert spec.description and spec.kinds and spec.freshness_policy
        assert spec.group_name != "default"
        assert "dagster/code_references" in spec.metadata
    automation = [*definitions.schedules, *definitions.sensors]
    assert [each.default_status.value for each in automation] == ["RUNNING", "RUNNING"]


def test_scores_are_numbers_and_every_asset_has_a_preview(make_project):
    ran = run(make_project(bindings=[gated()], files={GOLDEN: phrase_cases(4, 1)}))
    events = ran.result.get_asset_materialization_events()
    metadata = {event.asset_key.path[0]: event.materialization.metadata for event in events}
    assert all("preview" in entries for entries in metadata.values())
    assert metadata["rollup"]["coverage_score"] == dg.FloatMetadataValue(1.0)
    assert metadata["tier_matrix"]["accuracy answer/correctness"] == dg.FloatMetadataValue(0.8)


def test_components_appear_with_their_edges_owners_and_state(make_project):
    components = [
        component("plan", depends_on=["act now!", "plan"], owner="Growth & Sales"),
        component("act now!", depends_on=["plan"], owner="oncall@example.com"),
    ]
    root = make_project(components)
    definitions = build_definitions(root)
    dg.Definitions.validate_loadable(definitions)
    specs = [s for s in definitions.resolve_all_asset_specs() if s.key.path[0] == "components"]
    assert sorted(spec.owners[0] for spec in specs) == ["oncall@example.com", "team:Growth_Sales"]
    assert sum(len(spec.deps) for spec in specs) == 1
    observed = run(root).result.asset_observations_for_node("rollup")
    assert [event.metadata["correctness"].value for event in observed] == ["uncovered"] * 2


def test_a_broken_project_still_loads_and_its_run_says_why(make_project):
    definitions = build_definitions(make_project(files={"bindings.yaml": "bindings: ["}))
    result = definitions.resolve_job_def("eval_pipeline").execute_in_process(raise_on_error=False)
    assert "bindings.yaml:" in result.get_step_failure_events()[0].step_failure_data.error.message


@pytest.mark.parametrize("name", ["responses", "deterministic_gates", "eval_history"])
def test_a_stage_alone_is_never_green_on_nothing(make_project, name):
    job = build_definitions(make_project(bindings=[gated()])).resolve_job_def("eval_pipeline")
    result = job.execute_in_process(asset_selection=[dg.AssetKey(name)], raise_on_error=False)
    assert not result.success


def test_importing_the_package_loads_no_heavy_library():
    code = (
        "import sys, eval_assets\n"
        "from eval_assets import EvalCoverageAuditor, record_graph_cost, register_gate\n"
        "print(sorted({'dagster', 'deepeval', 'pandas', 'duckdb'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_every_public_name_resolves():
    assert all(getattr(eval_assets, name) is not None for name in dir(eval_assets))


def test_a_step_that_breaks_leaves_no_secret_in_dagsters_log(make_project, monkeypatch):
    def leak(_):
        raise RuntimeError(f"cannot use {os.environ['JUDGE_API_KEY']}")

    monkeypatch.setenv("JUDGE_API_KEY", "a-very-secret-value")
    monkeypatch.setattr("eval_assets.evaluation.grading.run_gates", leak)
    job = build_definitions(make_project()).resolve_job_def("eval_pipeline")
    events = str(job.execute_in_process(raise_on_error=False).all_events)
    assert "cannot use [redacted]" in events
    assert "a-very-secret-value" not in events


def test_a_star_import_brings_the_public_names():
    names = {}
    exec("from eval_assets import *", names)
    assert {"make_judge", "record_graph_cost", "Component"} <= names.keys()


def test_materialize_all_runs_in_one_process(make_project, monkeypatch):
    root = make_project(bindings=[gated()], files={GOLDEN: phrase_cases(1)})
    monkeypatch.setenv("EVAL_ASSETS_PROJECT", str(root))
    job = own_code_location().resolve_implicit_global_asset_job_def()
    assert job.executor_def.name == "in_process"
    assert job.execute_in_process().success
