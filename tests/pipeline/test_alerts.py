"""What the webhook hears."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.conftest import component
from tests.pipeline.running import GOLDEN, gated, phrase_cases, run

ALERTS = {"alerts": {"webhook_env": "TEAM_HOOK"}}


@pytest.fixture
def webhook(monkeypatch):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if server.status == 200:
                server.lines += body["text"].splitlines()[1:]
            self.send_response(server.status)
            self.end_headers()

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.status, server.lines = 200, []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setenv("TEAM_HOOK", f"http://127.0.0.1:{server.server_port}/hook")
        yield server
        server.shutdown()


def test_an_alert_is_sent_when_it_starts_and_when_it_ends(make_project, webhook):
    root = make_project(settings=ALERTS)
    run(root)
    run(root)
    uncovered = "UNCOVERED answer/correctness: no eval"
    score = "Coverage is 0.0%, under 85%. This is the first run."
    nothing = "No eval has a result for this version"
    assert sorted(webhook.lines) == [f"[P1] {nothing}", f"[P2] {score}", f"[P2] {uncovered}"]

    webhook.lines.clear()
    run(make_project(bindings=[gated()], settings=ALERTS, files={GOLDEN: phrase_cases(5)}))
    assert sorted(webhook.lines) == [f"[Resolved] {text}" for text in (score, nothing, uncovered)]


def test_a_failed_bar_is_sent_as_names_and_figures_and_later_if_the_webhook_is_down(
    make_project, webhook
):
    root = make_project(bindings=[gated()], settings=ALERTS, files={GOLDEN: phrase_cases(1, 1)})
    webhook.status = 500
    assert not run(root).finding("stage").blocks
    webhook.status = 200
    run(root)
    assert webhook.lines == ["[P1] FAIL answer/correctness: 1/2 = 0.50, 0.30 under the 0.80 bar"]


def test_the_score_alert_says_when_the_architecture_changed(make_project):
    run(make_project(bindings=[gated()], files={GOLDEN: phrase_cases(5)}))
    ran = run(make_project([component(), component("new")], [gated()]))
    assert ran.finding("score").message.endswith("The architecture changed.")


def test_many_alerts_all_arrive(make_project, webhook):
    run(make_project([component(f"component_{n}") for n in range(200)], settings=ALERTS))
    assert len(set(webhook.lines)) == len(webhook.lines) == 202
