"""A run that stops leaves nothing green behind, and re-executing one hides nothing."""

import dagster as dg
import pytest

from eval_assets import build_definitions
from eval_assets.defs.automation import IMPORT_JOB, MAIN_JOB
from tests.conftest import cli, component
from tests.pipeline.running import GOLDEN, gated, materialize, phrase_cases, query, run
from tests.pull_request.conftest import BASE, Checkout

LATEST = ("latest.html", "index.html", "latest.md", "badge.svg")
APP = """
import pathlib
here = pathlib.Path(__file__).parent
def good(_):
    with (here / "calls").open("a") as calls:
        calls.write(".")
    return "Within 14 days." + (here / "policy.md").read_text()
def shaky(_):
    import os
    return "No idea." if os.environ.get("SHAKY") else "Within 14 days."
"""


@pytest.fixture
def green(make_project):
    root = make_project(bindings=[gated()], files={GOLDEN: phrase_cases(5)})
    assert run(root).code == 0
    return root


def latest(root):
    return [(root / ".state" / "reports" / name).read_text() for name in LATEST]


def says(root, word):
    return all(word in text.lower() and "PASSED" not in text for text in latest(root))


@pytest.mark.parametrize("start", ["terminal", "dagster"])
def test_a_typo_withdraws_the_green_report_and_badge(green, start):
    (green / "bindings.yaml").write_text("bindings: [{component_id: <b>answr, dimension: safety}]")
    if start == "terminal":
        assert cli("run", "--project", green).code == 2
    else:
        job = build_definitions(green).resolve_job_def(MAIN_JOB)
        assert not job.execute_in_process(raise_on_error=False).success
    assert says(green, "stopped")
    [earlier] = (green / ".state" / "reports" / "runs").iterdir()
    page = latest(green)[0]
    assert "&lt;b&gt;answr" in page and f'href="runs/{earlier.name}"' in page


def test_nothing_is_green_during_a_run_or_after_a_step_crashes(green, monkeypatch):
    def crash(_):
        raise RuntimeError(f"unfinished: {says(green, 'unfinished')}, for jane@example.com")

    monkeypatch.setattr("eval_assets.evaluation.grading.run_gates", crash)
    events = str(materialize(green).result.all_events)
    assert says(green, "stopped")
    assert "unfinished: True, for [EMAIL]" in latest(green)[2]
    assert "jane@example.com" not in events


@pytest.mark.parametrize("stop", ["typo", "crash"])
def test_an_import_is_not_green_after_a_run_that_stopped(green, monkeypatch, stop):
    if stop == "typo":
        assert cli("run", "--select", "answr", "--project", green).code == 2
    else:
        with monkeypatch.context() as broken:
            broken.setattr("eval_assets.evaluation.grading.run_gates", lambda _: 1 / 0)
            materialize(green)
    imported = run(green, job=IMPORT_JOB)
    assert imported.code == 2 and "last run of the evals" in imported.finding("stage").message
    assert run(green).code == 0


def test_a_shard_that_fails_every_time_loses_no_failure_on_the_gates(make_project, monkeypatch):
    root = make_project(
        bindings=[gated()], settings={"shards": 2}, files={GOLDEN: phrase_cases(0, 2)}
    )
    monkeypatch.setattr("eval_assets.defs.sharding._RETRIES", dg.RetryPolicy(max_retries=1))
    monkeypatch.setattr("eval_assets.defs.evals.judge_shard", lambda *_: 1 / 0)
    assert not materialize(root).result.success
    assert query(root, "SELECT DISTINCT status FROM evals") == [("failed",)]


def test_a_plan_or_a_passing_asset_leaves_the_report_alone(green):
    before = latest(green)
    assert cli("run", "--plan", "--select", "nobody", "--project", green).code == 2
    materialize(green, "coverage_matrix")
    assert latest(green) == before


def job_of(root):
    return build_definitions(root, show_components=False).resolve_job_def(MAIN_JOB)


@pytest.fixture
def launch(make_project, tmp_path):
    """Starts the job, or re-executes the last run from its failure."""
    components = [component(name, target={"python": f"app:{name}"}) for name in ("good", "shaky")]
    files = {GOLDEN: phrase_cases(2), "app.py": APP, "policy.md": ""}
    root = make_project(components, [gated("good"), gated("shaky")], files=files)
    recipe = dg.build_reconstructable_job(__name__, "job_of", (str(root),))
    config = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}
    quiet = {"compute_logs": {"module": NO_LOGS, "class": "NoOpComputeLogManager"}}
    with dg.instance_for_test(quiet, temp_dir=str(tmp_path)) as instance:

        def start(**asked):
            config["ops"] = (
                {"golden_fixtures": {"config": asked}} if asked else config.get("ops", {})
            )
            last = next(iter(instance.get_runs(limit=1)), None)
            again = last and dg.ReexecutionOptions.from_failure(last.run_id, instance)
            return dg.execute_job(recipe, instance, config, reexecution_options=again).success

        start.root = root
        yield start


NO_LOGS = "dagster._core.storage.noop_compute_log_manager"


def test_reexecuting_a_red_run_runs_its_failed_evals_and_keeps_its_report(launch, monkeypatch):
    root, pages = launch.root, launch.root / ".state" / "reports" / "runs"
    monkeypatch.setenv("SHAKY", "1")
    assert not launch()
    [red] = pages.iterdir()
    written = red.read_text()
    assert not launch()
    assert "FAILED" in latest(root)[2]

    monkeypatch.delenv("SHAKY")
    assert launch()
    assert "PASSED" in latest(root)[2]
    assert (red.read_text(), len(list(pages.iterdir()))) == (written, 3)
    assert (root / "calls").read_text() == ".."
    shaky = "SELECT status FROM evals WHERE component_id = 'shaky' ORDER BY sequence"
    assert query(root, shaky) == [("failed",), ("failed",), ("passed",)]


@pytest.mark.parametrize("edited", [None, "app.py", "policy.md"])
def test_a_run_that_broke_goes_on_with_its_responses_unless_they_are_outdated(
    launch, monkeypatch, edited
):
    with monkeypatch.context() as broken:
        broken.setattr("eval_assets.evaluation.grading.run_gates", lambda _: 1 / 0)
        assert not launch()
    if edited:
        (launch.root / edited).write_text(APP.replace("14 days", "a year"))
    assert launch() is (edited is None)
    assert (launch.root / "calls").read_text() == ".."
    assert says(launch.root, "stopped") is bool(edited)


@pytest.mark.parametrize("broke", [False, True])
def test_reexecuting_a_pull_request_s_run_still_compares_it_with_its_base(
    launch, monkeypatch, broke
):
    checkout = Checkout(launch.root)
    checkout.write(GOLDEN, phrase_cases(5))
    checkout.write(".gitignore", "calls\n__pycache__\n")
    checkout.git("init", "-q", "-b", "main")
    checkout.merge()
    checkout.write("app.py", APP.replace('os.environ.get("SHAKY")', '_ == "question 0"'))
    with monkeypatch.context() as broken:
        if broke:
            broken.setattr("eval_assets.evaluation.grading.run_gates", lambda _: 1 / 0)
        assert not launch(changed=BASE)
    assert not launch()
    assert "Blocked by 1 regression" in latest(launch.root)[2]
    checkout.write("app.py", APP + "LIMIT = 2\n")
    assert launch()
