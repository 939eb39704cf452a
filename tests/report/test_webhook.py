import json
import logging
import socket
import threading
import traceback
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from eval_assets.core.errors import CannotEvaluate
from eval_assets.report import alerts

SECRET = "T000-B000-hunter2"


@pytest.fixture
def hook(monkeypatch):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            server.received.append((self.path, self.headers["Content-Type"], json.loads(body)))
            self.send_response(server.status)
            self.send_header("Location", "/login")
            self.end_headers()
            self.wfile.write(self.path.encode())

        def do_GET(self):
            self.send_response(200)
            self.end_headers()

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.received, server.status = [], 200
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("HOOK", f"http://127.0.0.1:{server.server_port}/{SECRET}\n")
        yield server
        server.shutdown()


def refusal():
    with pytest.raises(CannotEvaluate) as raised:
        alerts.post("HOOK", "text")
    assert SECRET not in "".join(traceback.format_exception(raised.value))
    assert raised.value.__context__ is None
    return str(raised.value)


def test_text_arrives_escaped_and_the_address_is_not_logged(hook, caplog):
    caplog.set_level(logging.DEBUG)
    alerts.post("HOOK", '<!channel> R&D "é"')
    [(path, kind, body)] = hook.received
    assert (path, kind) == (f"/{SECRET}", "application/json")
    assert (body["text"], body["mrkdwn"]) == ('&lt;!channel&gt; R&amp;D "é"', False)
    assert SECRET not in caplog.text


def test_a_long_text_is_cut_between_entities(hook):
    alerts.post("HOOK", "&" * 10_000)
    assert hook.received[0][2]["text"] == "&amp;" * (alerts.MAX_CHARACTERS - 1) + "…"


@pytest.mark.parametrize("status", [302, 404, 429, 500])
def test_anything_but_success_is_an_error(hook, status):
    hook.status = status
    assert refusal() == f"the webhook in HOOK answered with HTTP {status}."


def test_a_server_that_never_answers(monkeypatch):
    monkeypatch.setattr(alerts, "TIMEOUT_SECONDS", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setenv("HOOK", f"http://127.0.0.1:{silent.getsockname()[1]}/{SECRET}")
        assert "could not be reached (TimeoutError)" in refusal()


@pytest.mark.parametrize("value", ["", SECRET, f"file:///{SECRET}", f"http://[{SECRET}"])
def test_a_bad_address_names_only_the_variable(monkeypatch, value):
    monkeypatch.setenv("HOOK", value)
    assert "HOOK" in refusal()
