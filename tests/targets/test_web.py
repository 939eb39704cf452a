"""URL and prompt targets, against a server on loopback."""

import json
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from eval_assets.core.grades import Tier
from eval_assets.models.meter import Meter
from eval_assets.project.settings import Caps, Price
from eval_assets.targets import CannotStart
from tests.targets.conftest import TIERS, ask, cases, outputs

KEY = "gateway-0123456789"


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.seen.append((self.path, self.headers, body))
        if answer := self.server.answer(body):
            status, content, headers = answer
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(
                content if isinstance(content, bytes) else json.dumps(content).encode()
            )

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.seen, server.done = [], threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.done.set()
        server.shutdown()


@pytest.mark.parametrize(
    ("setting", "header", "value"),
    [({}, "Authorization", f"Bearer {KEY}"), ({"auth_header": "X-Key"}, "X-Key", KEY)],
)
def test_a_url_gets_the_request_and_the_key(opened, server, monkeypatch, setting, header, value):
    monkeypatch.setenv("GATEWAY", KEY)
    server.answer = lambda body: (200, {"output": [body["input"], KEY]}, {"Set-Cookie": "a=b"})
    url = server.url + "/answer?v=1"
    with opened(url=url, api_key_env="GATEWAY", tiers=TIERS, concurrency=1, **setting) as target:
        replies = ask(target, "é", "b", tier=Tier.STD, context=["c"])
    assert replies == [["é", "gateway-0123456789"], ["b", "gateway-0123456789"]]
    path, headers, body = server.seen[1]
    assert (path, headers[header], headers["Cookie"]) == ("/answer?v=1", value, None)
    assert body == {"id": body["id"], "input": "b", "context": ["c"], "model": "small"}


def test_each_http_fault_errors_only_its_own_case(opened, server):
    answers = {
        "500: boom": (500, b"boom", {}),
        "access is refused": (401, b"", {}),
        "a redirect": (307, b"", {"Location": server.url + "/elsewhere"}),
        "must answer with": (200, b"<html>Sign in</html>", {}),
        "no output": (200, {"answer": "a"}, {}),
        "wrong shape": (200, ["a"], {}),
        "no such lead": (200, {"output": "a", "error": "no such lead"}, {}),
        "did not answer": None,
        "time-out": None,
        "fine": (200, b'\xef\xbb\xbf{"output": "fine"}', {}),
    }

    def answer(body):
        if body["input"] == "time-out":
            server.done.wait()
        return answers[body["input"]]

    server.answer = answer
    with opened(url=server.url, timeout=1, concurrency=3) as target:
        *faults, fine = ask(target, *answers)
    assert fine == "fine" and len(server.seen) == len(answers)
    for reply, cause in zip(faults, answers, strict=False):
        assert reply.startswith("!") and cause in reply


def test_a_rate_limit_is_waited_out(opened, server):
    answers = [(200, {"output": "a"}, {}), (429, b"", {"Retry-After": "1.1"})]
    server.answer = lambda body: answers.pop()
    with opened(url=server.url, timeout=1) as target:
        assert ask(target, "") == ["a"]


def test_a_url_that_cannot_be_called_does_not_start(opened, server):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}/?code=hunter2"
        with pytest.raises(CannotStart, match="cannot reach") as refused, opened(url=url):
            pass
    assert "hunter2" not in str(refused.value)
    with pytest.raises(CannotStart, match="UNSET"), opened(url=server.url, api_key_env="UNSET"):
        pass


def completion(finish_reason="stop", **message):
    choices = [{"message": message, "finish_reason": finish_reason}]
    return 200, {"choices": choices, "usage": {"prompt_tokens": 10, "completion_tokens": 5}}, {}


@pytest.fixture
def prompted(opened, server):
    def open_(text, **target):
        target = {"prompt": "answer.md", "base_url": server.url, "model": "small", **target}
        return opened(files={"answer.md": text}, **target)

    server.answer = lambda body: completion(content="reply")
    return open_


def test_a_prompt_runs_on_each_tier_and_is_metered_once(prompted, server):
    meter = Meter(Caps(calls=2), {"large": Price(input=1000, output=2000)})
    settings = {"tiers": TIERS, "parameters": {"temperature": 0}, "options": {"meter": meter}}
    with prompted(
        "\ufeffFacts:\r\n{{context}}\r\nQ: {{input}}", system="Be brief.", **settings
    ) as app:
        replies = app.call(cases("a", "a", "a", context=["one", "two"]), Tier.DEEP)
    assert outputs(replies)[:2] == ["reply", "reply"] and "cap of 2" in replies[2].error
    assert replies[0].response.usage.cost_usd == pytest.approx(0.02)
    assert (meter.spend.calls, meter.spend.tokens, len(server.seen)) == (2, 30, 2)
    assert server.seen[0][2] == {
        "model": "large",
        "temperature": 0,
        "messages": [
            {"role": "system", "content": "Be brief."},
            {"role": "user", "content": "Facts:\none\n\ntwo\nQ: a"},
        ],
    }


def test_tool_calls_are_kept_and_an_answer_never_reached_is_an_error(prompted, server):
    calls = [{"id": "c", "type": "function", "function": {"name": "search", "arguments": "{}"}}]
    answers = [completion("length", content="It is 14"), completion(tool_calls=calls)]
    server.answer = lambda body: answers.pop()
    with prompted("Help.", concurrency=1) as target:
        called, cut_off = ask(target, "a", "b")
    assert called["tool_calls"] == calls and "cut off (length)" in cut_off


@pytest.mark.parametrize(
    ("text", "target", "cause"),
    [
        (" ", {}, "prompt is empty"),
        ("Help.", {"prompt": "absent.md"}, "absent.md: cannot be read"),
        ("Help.", {"model": None}, "needs a `model`"),
        ("Help.", {"api_key_env": "UNSET"}, "UNSET is not set"),
    ],
)
def test_a_prompt_that_cannot_start_says_why(prompted, text, target, cause):
    with pytest.raises(CannotStart, match=cause), prompted(text, **target):
        pass


def test_the_kill_switch_stops_prompt_targets(prompted, server, monkeypatch):
    monkeypatch.setenv("LLM_KILL_SWITCH", "1")
    with pytest.raises(CannotStart, match="LLM_KILL_SWITCH"), prompted("Help."):
        pass
    assert not server.seen
