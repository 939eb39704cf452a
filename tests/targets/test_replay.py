"""Replay as a step of the watch, with a real worker and a loopback model."""

import json
from dataclasses import replace
from datetime import datetime, timedelta

import pytest

from eval_assets.core.cases import Case
from eval_assets.core.errors import BadInput
from eval_assets.core.seen import Evidence
from eval_assets.evaluation.recording import record_project
from eval_assets.project.folder import load_project
from eval_assets.targets import open_target
from eval_assets.targets.replay import matching
from eval_assets.targets.replay.keys import KEYS
from eval_assets.targets.replay.recordings import drop_expired, keep_recent
from eval_assets.targets.replay.step import Replay
from tests.conftest import binding, component
from tests.model_server import ModelServer

KEY = "made-up-key-1"
APP = """\
import json, os, urllib.request
from concurrent.futures import ThreadPoolExecutor

KEY, URL = os.environ["OPENAI_API_KEY"], os.environ["OPENAI_BASE_URL"]

def ask(body):
    body = {"model": "m", "messages": [{"role": "user", "content": "hello"}], **body}
    url = f"{URL}/chat/completions?key={KEY}{body.pop('query', '')}"
    request = urllib.request.Request(url, json.dumps(body).encode(), {"Authorization": KEY})
    with urllib.request.urlopen(request) as reply:
        text = reply.read().decode()
        return text if body.get("stream") else json.loads(text)["choices"][0]["message"]["content"]

def answer(bodies):
    return [ask(body) for body in bodies]
"""


@pytest.fixture
def model(monkeypatch):
    for name in KEYS:
        monkeypatch.delenv(name, raising=False)
    with ModelServer(lambda _: f"sample {len(server.requests)}") as server:
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        monkeypatch.setenv("OPENAI_BASE_URL", f"{server.url}/v1")
        yield server


@pytest.fixture
def project(make_project):
    rows = [{"id": "c", "input": [{}, {"stream": True}]}]
    return load_project(
        make_project(
            [component(target={"python": "app:answer"})],
            [binding(golden="cases.jsonl", gates=["expectations"])],
            files={"app.py": APP, "cases.jsonl": rows},
        )
    )


def call(project, **inputs):
    """As `run --changed` does."""
    answer = project.components["answer"]
    replay = Replay.of_recent_runs(project, answer)
    with open_target(project, answer, replay=replay) as target:
        replies = target.call([Case(id=id, input=asked) for id, asked in inputs.items()], None)
        seen = target.seen()
    keep_recent(project, "answer", "cases", replay.recordings())
    return replies, seen


def later(project, days):
    return replace(project, now=project.now + timedelta(days))


def without_secrets(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "")  # as a fork's pull request gets it
    monkeypatch.delenv("OPENAI_BASE_URL")


def test_the_same_requests_get_the_same_replies_and_a_stream_stays_one(project, model):
    asked = [{}, {}, {"stream": True}]
    [live], _ = call(project, c=asked)
    [again], seen = call(later(project, 1), renamed=asked)
    assert again.response.output == live.response.output
    assert len(set(live.response.output)) == 3 and live.response.output[2].startswith("data:")
    assert (seen.evidence, seen.requests, seen.replayed) == (Evidence.REPLAYED, 0, 3)
    assert (len(model.requests), seen.replies_from) == (3, project.now)


def test_any_other_request_and_any_repeat_goes_live(project, model):
    call(project, c=[{}])
    others = [{"temperature": 1}, {"model": "n"}, {"stream": True}, {"query": "&v=2"}, {}]
    _, seen = call(project, c=[{}, *others], twin=[{}])
    assert (seen.evidence, seen.requests, seen.replayed) == (Evidence.LIVE, 6, 1)


def test_replaying_does_not_make_a_reply_younger(project, model):
    sent = [call(later(project, days), c=[{}])[1].requests for days in (0, 6, 8)]
    assert sent == [1, 0, 1]
    drop_expired(later(project, 8))
    assert len(list(project.state.replies.glob("*/*"))) == 1


def test_an_error_is_never_replayed_and_ends_the_reply_before_it(project, model):
    call(project, c=[{}])
    model.script, answer, daily = (lambda _: 404), project.components["answer"], Replay()
    with open_target(project, answer, replay=daily) as target:
        target.call([Case(id="c", input=[{}])], None)
    keep_recent(project, "answer", "cases", daily.recordings())
    [reply], seen = call(project, c=[{}])
    assert (seen.requests, seen.replayed, reply.response) == (1, 0, None)


def test_a_reply_with_a_secret_is_not_kept(project, model):
    model.script = lambda _: f"The key is {KEY}"
    call(project, c=[{}, {"stream": True}])
    assert not any(KEY in path.read_text() for path in project.state.replies.glob("*/*"))
    assert call(project, c=[{}, {"stream": True}])[1].requests == 2
    [done], _ = record_project(project, [])
    assert "holds a secret" in done.problem and not (project.root / "recordings").exists()


def test_committed_recordings_answer_where_there_is_no_key(project, model, monkeypatch):
    [done], sent = record_project(project, [])
    text = done.files[0].read_text()
    assert sent == 2 and KEY not in text and "127.0.0.1" not in text
    assert call(project, c=[{}])[1].requests == 1, "a run with a key does not use them"

    without_secrets(monkeypatch)
    (known, new), seen = call(project, c=[{}, {"stream": True}], d=[{"temperature": 1}])
    assert known.response.output[0] == "sample 1"
    assert "no recording and no key. Set OPENAI_API_KEY" in new.error
    assert (len(model.requests), seen.evidence) == (3, Evidence.REPLAYED)
    assert "Set OPENAI_API_KEY" in record_project(project, [])[0][0].problem
    assert done.files[0].read_text() == text


def test_a_committed_recording_outlives_the_clock_in_its_prompt(project, model, monkeypatch):
    def asking(now, until="2027-03-01"):
        return [{"messages": [{"role": "user", "content": f"It is {now}.\nValid to {until}."}]}]

    def set_clock(day):
        class Clock:
            now = staticmethod(lambda zone: datetime(2027, 3, day, 12, tzinfo=zone))

        monkeypatch.setattr(matching, "datetime", Clock)

    set_clock(5)
    row = {"id": "c", "input": asking("2027-03-05T12:00:01.250Z")}
    (project.root / "cases.jsonl").write_text(json.dumps(row))
    assert "Valid" not in record_project(project, [])[0][0].files[0].read_text()
    without_secrets(monkeypatch)
    set_clock(9)
    for now in "2027-03-09T11:59:58.001Z", "Tuesday, March 9, 2027 at 1:05 PM":
        assert call(project, c=asking(now))[0][0].response.output == ["sample 1"]
    [reply], _ = call(project, c=asking("2027-03-09", until="2027-04-01"))
    assert 'nearest at messages.0.content: "Valid to 2027-04-01."' in reply.error


def test_a_replayed_reply_keeps_its_time_and_its_tokens(project, model, monkeypatch):
    path = record_project(project, [])[0][0].files[0]
    recorded = json.loads(path.read_text())
    recorded["replies"][0]["seconds"] = 600
    path.write_text(json.dumps(recorded))
    without_secrets(monkeypatch)
    [reply], _ = call(project, c=[{}])
    assert (reply.response.usage.latency_ms >= 600_000, reply.response.usage.tokens) == (True, 15)

    path.write_text(json.dumps(recorded | {"recorded_at": "2030-01-01T00:00:00Z"}))
    with pytest.raises(BadInput, match="in the future"):
        call(project, c=[{}])


def test_recording_again_drops_what_is_no_longer_asked(project, model):
    path = record_project(project, [])[0][0].files[0]
    path.with_name("gone.json").write_text(path.read_text())
    path.with_name("theirs.json").write_text("{}")
    (project.root / "cases.jsonl").write_text('{"id": "c", "input": [{"seed": 1}]}\n')
    record_project(project, [])
    assert len(json.loads(path.read_text())["replies"]) == 1
    assert sorted(each.name for each in path.parent.iterdir()) == ["answer.json", "theirs.json"]


def test_a_prompt_is_replayed_with_no_key(make_project, model, monkeypatch):
    files = {"prompt.md": "Say {{input}}", "cases.jsonl": [{"id": "c", "input": "hello"}]}
    bound = [binding(golden="cases.jsonl", gates=["expectations"])]
    target = {"prompt": "prompt.md", "model": "m"}
    project = load_project(make_project([component(target=target)], bound, files=files))
    record_project(project, [])
    without_secrets(monkeypatch)
    [reply], seen = call(project, c="hello")
    assert (reply.response.output, seen.replayed) == ("sample 1", 1)
