"""A red day in Dagster's UI, in a real browser."""

import json
import os
import re
import signal
import subprocess

import pytest

from tests.browser import launched
from tests.conftest import EVAL_ASSETS, cli, component
from tests.pipeline.running import GOLDEN, gated, phrase_cases, query
from tests.servers import free_port

pytestmark = pytest.mark.servers
ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
APP = """
def answer(text):
    if text == "question 1":
        raise KeyError("no order for jane@example.com")
    return "No idea."
"""


@pytest.fixture
def page():
    with launched(ONLY_LOOPBACK) as browser:
        page = browser.new_page(viewport={"width": 1500, "height": 950}, reduced_motion="reduce")
        page.set_default_timeout(180_000)
        yield page


@pytest.fixture
def root(make_project):
    """Sixty components, of which the last failed in a run from the terminal."""
    names = [f"part_{n}" for n in range(59)]
    root = make_project(
        [*map(component, names), component("refunds", target={"python": "app:answer"})],
        map(gated, [*names[1:], "refunds"]),
        {"schedule": "0 0 29 2 *"},  # it cannot tick during the test
        {GOLDEN: phrase_cases(3), "app.py": APP},
    )
    assert cli("run", "--project", root).code == 1
    return root


@pytest.fixture
def url(root):
    command = [EVAL_ASSETS, "ui", "--json", "--project", root, "--port", str(free_port())]
    with subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True) as server:
        try:
            announced = json.loads(b"".join(iter(server.stdout.readline, b"}\n")) + b"}")
            assert announced["reports"], "another program has the reports' port"
            yield announced["url"]
        finally:
            os.killpg(server.pid, signal.SIGKILL)


def reexecute(page, choice, outcome):
    before = page.url
    page.get_by_role("button", name="Re-execute").locator("xpath=following::button[1]").click()
    page.get_by_role("menuitem", name=choice).click()
    page.wait_for_url(lambda now: now.partition("?")[0] != before.partition("?")[0])
    page.get_by_text(page.url.partition("/runs/")[2][:8]).first.wait_for()
    page.get_by_text(re.compile(r"^Process for run exited")).wait_for()
    page.get_by_text(outcome, exact=True).first.wait_for()


def test_the_failing_case_is_found_and_its_run_is_reexecuted(root, url, page):
    page.goto(f"{url}/locations/eval_assets.definitions/jobs/eval_pipeline/runs")
    page.get_by_role("link", name="View", exact=True).click()
    page.get_by_text("case-1: target: KeyError: 'no order for [EMAIL]'").last.wait_for()
    assert "jane@example.com" not in page.content()
    terminal_run = page.url

    page.goto(f"{url}/assets/rollup?view=checks")
    with page.expect_popup() as opened:
        page.locator("a[href$='.html']").first.click()
    opened.value.get_by_text("refunds/correctness").first.wait_for(state="attached")
    assert "FAILED" in opened.value.title()
    opened.value.close()

    page.goto(f"{url}/assets/components/refunds?view=checks")
    page.get_by_role("cell", name="case-2", exact=True).first.wait_for()

    page.goto(terminal_run)
    reexecute(page, "From failure", "Failure")
    (root / "app.py").write_text("def answer(_):\n    return 'Within 14 days.'\n")
    reexecute(page, "From asset failure", "Success")  # this one was started in the UI

    later = "SELECT component_id, status FROM evals ORDER BY sequence OFFSET 59"
    assert query(root, later) == [("refunds", "failed"), ("refunds", "passed")]
