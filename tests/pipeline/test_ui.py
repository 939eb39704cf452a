"""What Dagster's UI is given to show, and how its home is kept."""

import os
import socket
import time
import urllib.error
import urllib.request
from datetime import timedelta
from pathlib import Path

import dagster as dg
import pytest

from eval_assets import build_definitions
from eval_assets.core.errors import CannotEvaluate
from eval_assets.defs import home
from eval_assets.defs.components import CHECK_NAME, component_key
from eval_assets.defs.serving import serve
from eval_assets.project.folder import load_project
from eval_assets.project.settings import Retention
from eval_assets.project.state import State
from eval_assets.report import server
from tests.conftest import component
from tests.pipeline.running import GOLDEN, gated, phrase_cases, run
from tests.servers import free_port

CRASHES = "def answer(text):\n    raise KeyError('no order for jane@example.com')\n"


def test_the_only_failing_eval_of_sixty_comes_first_with_its_cases_and_no_personal_data(
    make_project,
):
    names = [f"part-{n}" for n in range(60)]
    components = [*map(component, names), component("last", target={"python": "app:answer"})]
    files = {GOLDEN: phrase_cases(55), "app.py": CRASHES}
    result = run(make_project(components, map(gated, [*names, "last"]), files=files)).result

    [tiers] = result.asset_materializations_for_node("tier_matrix")
    assert tiers.metadata["preview"].records[0].data["binding"] == "last/correctness"
    assert tiers.metadata["left out of preview"].value.startswith("11 of 61 rows")
    red = [
        check for check in result.get_asset_check_evaluations() if "failing cases" in check.metadata
    ]
    assert [check.check_name for check in red] == [
        "gates_meet_the_bar",
        "evals_meet_the_bar",
        "verdict",
    ]
    for check in red:
        assert "case-0: target: KeyError: 'no order for [EMAIL]'" in check.description
        assert check.metadata["left out of failing cases"].value.startswith("5 of 55 rows")
    assert "jane@example.com" not in str(result.all_events)


def test_failing_uncovered_and_covered_components_differ(make_project):
    components = [component(name) for name in ("good", "bad", "bare")]
    files = {GOLDEN: phrase_cases(2), "bad.jsonl": phrase_cases(0, 2)}
    bindings = [gated("good"), gated("bad", golden="bad.jsonl")]
    root = make_project(components, bindings, files=files)
    run(root)
    definitions, instance = build_definitions(root), dg.DagsterInstance.ephemeral()
    sensor, context = (
        definitions.resolve_sensor_def("component_states"),
        dg.build_sensor_context(instance),
    )

    def look(name):
        key = dg.AssetCheckKey(component_key(name), CHECK_NAME)
        check = instance.get_latest_asset_check_evaluation_record(key).evaluation
        if not check.passed and check.severity.value == "ERROR":
            return "red"
        return "green" if instance.get_latest_materialization_event(key.asset_key) else "grey"

    sensor(context)
    assert [look(name) for name in ("good", "bad", "bare")] == ["green", "red", "grey"]
    make_project(components, bindings[1:])
    assert sensor(context).skip_message == "Components that changed: 1."
    assert look("good") == "grey"

    job = definitions.resolve_implicit_global_asset_job_def()
    asked = job.get_subset(
        asset_selection=set(),
        asset_check_selection={dg.AssetCheckKey(component_key("bad"), CHECK_NAME)},
    )
    [check] = asked.execute_in_process().get_asset_check_evaluations()
    assert "case-0" in check.description


def test_a_bad_schedule_is_named_and_leaves_the_pipeline_working(make_project):
    root = make_project(None, [gated()], {"schedule": "daily at 6"}, {GOLDEN: phrase_cases(2)})
    with pytest.raises(CannotEvaluate, match=r"settings.yaml:2: .*not a cron expression"):
        serve(load_project(root), 0, print)
    dg.Definitions.validate_loadable(build_definitions(root))
    assert "not a cron expression" in run(root).finding("schedule").detail


def test_a_schedule_that_was_edited_but_not_loaded_alerts(make_project):
    job = build_definitions(make_project()).resolve_job_def("eval_pipeline")
    make_project(settings={"schedule": "0 7 * * *"})
    *_, verdict = job.execute_in_process(raise_on_error=False).get_asset_check_evaluations()
    assert "Reload the code location" in str(verdict.metadata["findings"])


def test_a_taken_port_is_refused(make_project):
    project = load_project(make_project())
    taken = socket.create_server(("127.0.0.1", 0))
    with taken, pytest.raises(CannotEvaluate, match="already in use"):
        serve(project, taken.getsockname()[1], print)
    assert not project.state.dagster_home.exists()


@dg.asset(check_specs=[dg.AssetCheckSpec("fine", asset="little")])
def little():
    return dg.MaterializeResult(check_results=[dg.AssetCheckResult(passed=True)])


@pytest.fixture
def instance(tmp_path):
    with dg.DagsterInstance.from_config(str(home.local_home(State(tmp_path)))) as opened:
        yield opened


def test_what_an_application_prints_is_not_kept(instance):
    @dg.asset
    def talkative():
        os.write(2, b"jane@example.com")

    dg.materialize([talkative], instance=instance)
    files = (path for path in Path(instance.root_directory).rglob("*") if path.is_file())
    assert not any(b"jane@example.com" in path.read_bytes() for path in files)


def test_a_killed_run_is_ended_and_a_live_one_is_not(instance):
    job = dg.Definitions([little]).resolve_implicit_global_asset_job_def()
    started = dg.DagsterRunStatus.STARTED
    runs = [instance.create_run_for_job(job, status=started).run_id for _ in range(3)]
    live, killed, _just_begun = runs
    home.stay_alive(instance, live)
    Path(instance.root_directory, "alive", killed).touch()
    home.end_killed_runs(instance)
    statuses = [instance.get_run_by_id(each).status.value for each in runs]
    assert statuses == ["STARTED", "FAILURE", "STARTED"]


def test_old_runs_leave_no_file_and_the_last_one_stays(instance, tmp_path):
    runs = [dg.materialize([little], instance=instance).run_id for _ in range(3)]

    def kept(**retention):
        home.delete_old_runs(instance, Retention().model_copy(update=retention))
        names = " ".join(path.name for path in tmp_path.rglob("*"))
        listed = [each for each in runs if instance.has_run(each)]
        assert listed == [each for each in runs if each in names]
        return listed

    assert kept() == runs
    assert kept(most_dagster_runs=2) == runs[1:]
    assert kept(dagster_runs=timedelta(0)) == runs[2:]


def test_old_pages_go_and_the_link_follows_reports_url(make_project):
    files = {
        GOLDEN: phrase_cases(2),
        ".state/reports/runs/old.html": "",
        ".state/reports/runs/recent.html": "",
    }
    root = make_project(None, [gated()], {"reports_url": "https://evals.example/shop/"}, files)
    os.utime(root / ".state/reports/runs/old.html", (0, time.time() - 121 * 86400))
    ran = run(root)
    page = ran.summary.page
    assert {each.name for each in page.parent.iterdir()} == {"recent.html", page.name}
    [rollup] = ran.result.asset_materializations_for_node("rollup")
    assert rollup.metadata["report"].url == f"https://evals.example/shop/runs/{page.name}"


def test_reports_are_served_to_loopbacks_own_names_only(tmp_path, monkeypatch):
    (tmp_path / "reports").mkdir()
    (tmp_path / "reports" / "index.html").write_text("the report")
    monkeypatch.setattr(server, "_PORTS", [free_port()])
    url = server.serve_reports(State(tmp_path))
    assert urllib.request.urlopen(url).read() == b"the report"
    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.urlopen(urllib.request.Request(url, headers={"Host": "other.example"}))
