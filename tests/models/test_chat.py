import asyncio
import shutil
import socket
import ssl
import subprocess
import time
from email.utils import formatdate

import pytest

from eval_assets.core.errors import CannotEvaluate
from eval_assets.models.chat import ChatClient
from eval_assets.models.failures import MAX_REPLY_BYTES, Address, CallFailed, Unusable, failure_of
from eval_assets.models.meter import CapReached, Meter
from eval_assets.project.settings import Caps
from tests.conftest import need
from tests.mock_endpoint import NEVER, MockEndpoint, Reply


def ask(url, prompts=("hello",), *, models=("gpt-4o",), **options):
    """The completion or the error of each prompt, all asked at once."""

    async def main():
        async with ChatClient(base_url=url, **options) as client:
            calls = [
                client.complete(model, [{"role": "user", "content": prompt}])
                for model in models
                for prompt in prompts
            ]
            return await asyncio.gather(*calls, return_exceptions=True)

    return asyncio.run(main())


def in_turn(*replies):
    waiting = iter(replies)
    return lambda _: next(waiting, None)


def test_replies_are_metered_and_requests_in_flight_are_capped():
    meter = Meter()
    with MockEndpoint(delay=0.05) as server:
        replies = ask(server.url, "abcdefghi", concurrency=3, meter=meter)
    assert [reply.text for reply in replies] == list("abcdefghi")
    assert server.most_in_flight <= 3
    assert meter.spend.calls == 9
    assert meter.spend.cost_usd == pytest.approx(sum(reply.usage.cost_usd for reply in replies))


def test_retry_after_is_honoured_and_is_not_latency():
    with MockEndpoint(in_turn(Reply(status=429, headers={"Retry-After": "1"}))) as server:
        [reply] = ask(server.url)
        ended = time.time()
    refused, accepted = server.requests
    assert accepted.at - refused.at >= 1
    assert reply.usage.latency_ms / 1000 <= ended - refused.at - 1


@pytest.mark.parametrize("name", ["retry-after", "retry-after-ms"])
def test_retry_after_may_be_a_date_or_milliseconds(name):
    headers = {name: "100000" if "ms" in name else formatdate(time.time() + 100, usegmt=True)}
    address = Address.of("http://127.0.0.1/v1", None)
    failure = failure_of(429, headers, "", address=address, model="m", has_answered=False)
    assert failure.retry_after == pytest.approx(100, abs=20)


def test_a_wait_of_hours_fails_the_call_instead():
    with MockEndpoint(lambda _: Reply(status=429, headers={"Retry-After": "7200"})) as server:
        [error] = ask(server.url)
    assert isinstance(error, CallFailed)
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    "fault", [Reply(status=503), Reply(body="<html>"), Reply(body='{"choices": []}'), NEVER]
)
def test_a_passing_fault_is_retried(fault):
    with MockEndpoint(in_turn(fault)) as server:
        [reply] = ask(server.url, timeout=1)
    assert reply.text == "hello"


@pytest.mark.parametrize(
    ("fault", "fix"),
    [
        (Reply(status=401), "api_key_env"),
        (Reply(status=403), "api_key_env"),
        (Reply("The model does not exist", status=404), "Check `model`"),
        (Reply("Model Not Exist", status=400), "Check `model`"),
        (Reply("insufficient_quota", status=429), "out of credit"),
        (Reply("Insufficient Balance", status=402), "out of credit"),
        (Reply("Your credit balance is too low to access the API.", status=400), "out of credit"),
        (Reply(body='[{"error": {"message": "API key not valid."}}]', status=400), "key not valid"),
        (Reply(body='{"error": {"code": 401, "message": "No such user"}}'), "No such user"),
    ],
)
def test_a_bad_key_or_an_unknown_model_stops_at_once(fault, fix):
    with MockEndpoint(lambda _: fault) as server:
        errors = ask(server.url, "abcdef", concurrency=1)
    assert all(isinstance(error, Unusable) and fix in str(error) for error in errors)
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        (Reply("Hel", finish_reason="content_filter"), "content filter"),
        (Reply(body='{"choices": [{"finish_reason": "content_filter"}]}'), "content filter"),
        (Reply("It triggers our content management policy", status=400), "content filter"),
        (Reply(body='{"error": {"message": "Upstream is on fire"}}'), "Upstream is on fire"),
        (Reply("Hel", finish_reason="error"), "ended the reply with an error"),
    ],
)
def test_a_failure_is_told_in_the_providers_words(fault, said):
    with MockEndpoint(lambda _: fault) as server:
        [error] = ask(server.url, retries=0)
    assert isinstance(error, CallFailed) and said in str(error) and "base_url" not in str(error)


def test_a_refused_keys_two_ends_are_not_repeated():
    with MockEndpoint(lambda _: Reply("Incorrect API key: ab12****yz89.", status=401)) as server:
        [error] = ask(server.url)
    assert "Incorrect API key" in str(error) and "yz89" not in str(error)


def test_an_untrusted_certificate_is_named(tmp_path):
    need(shutil.which("openssl"), "openssl is not installed")
    pem = tmp_path / "own.pem"
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost"
    subprocess.run([*make.split(), "-keyout", pem, "-out", pem], check=True, capture_output=True)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(pem)
    with MockEndpoint(ssl=context) as server:
        [error] = ask(server.url)
    assert isinstance(error, Unusable) and "SSL_CERT_FILE" in str(error)


@pytest.mark.parametrize("status", [200, 500])
def test_a_reply_over_the_limit_is_an_error(status):
    with MockEndpoint(lambda _: Reply(body=" " * (MAX_REPLY_BYTES + 1), status=status)) as server:
        [error] = ask(server.url)
    assert "limit of 64 MB" in str(error) and len(server.requests) == 1


def test_a_server_that_takes_one_request_at_a_time_times_none_out():
    with MockEndpoint(delay=0.05, at_once=1) as server:
        replies = ask(server.url, map(str, range(50)), concurrency=32, timeout=1, retries=0)
    assert [reply.text for reply in replies] == list(map(str, range(50)))


def test_a_request_that_hangs_among_others_still_times_out():
    with MockEndpoint(lambda request: request.prompt == "a" and NEVER) as server:
        hung, answered = ask(server.url, "ab", timeout=1, retries=0)
    assert "no reply in 1 s" in str(hung) and answered.text == "b"


def test_credit_that_is_held_for_requests_in_flight_is_waited_for():
    held = Reply("Insufficient credits for now", status=402, headers={"Retry-After": "0.01"})
    with MockEndpoint(lambda _: server.in_flight >= 2 and held, delay=0.01) as server:
        replies = ask(server.url, map(str, range(40)), concurrency=32)
    assert [reply.text for reply in replies] == list(map(str, range(40)))


def test_one_unknown_model_leaves_the_other_tier_working():
    with MockEndpoint(lambda asked: asked.body["model"] == "typo" and Reply(status=404)) as server:
        error, reply = ask(server.url, models=("typo", "gpt-4o"), concurrency=1)
    assert isinstance(error, Unusable)
    assert reply.text == "hello"


def test_a_firewall_that_blocks_one_prompt_stops_no_other():
    with MockEndpoint(lambda request: request.prompt == "b" and Reply(status=403)) as server:
        first, blocked, last = ask(server.url, "abc", concurrency=1)
    assert (first.text, type(blocked), last.text) == ("a", CallFailed, "c")


def test_an_endpoint_that_is_down_is_given_up_on():
    with MockEndpoint(lambda _: Reply(status=500)) as server:
        errors = ask(server.url, ["hello"] * 200, concurrency=4, retries=0)
    assert "gave up" in str(errors[-1])
    assert len(server.requests) <= 12


def test_a_closed_port_is_named():
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{bound.getsockname()[1]}/v1"
        [error] = ask(url, retries=0)
    assert f"cannot reach {url}" in str(error)


def test_the_kill_switch_and_the_cap_send_nothing(monkeypatch):
    with MockEndpoint() as server:
        [capped] = ask(server.url, meter=Meter(Caps(calls=0)))
        monkeypatch.setenv("LLM_KILL_SWITCH", "1")
        [killed] = ask(server.url)
    assert isinstance(capped, CapReached)
    assert "LLM_KILL_SWITCH" in str(killed)
    assert not server.requests


def test_what_the_environment_holds_for_openai_goes_only_where_it_is_named(monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "ambient-secret")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Gateway-Key: ambient-secret")
    with MockEndpoint() as server:
        ask(server.url)
        ask(server.url, api_key_env="OPENAI_API_KEY")
    unnamed, named = server.requests
    assert "ambient-secret" not in str(unnamed.headers)
    assert named.headers["authorization"] == "Bearer ambient-secret"


@pytest.mark.parametrize("status", [400, 401, 404, 500])
def test_secrets_that_a_server_echoes_stay_out_of_messages(monkeypatch, status):
    monkeypatch.setenv("KEY", "sk-hunter1")

    def echo(request):
        return Reply(f"{request.headers['authorization']} {request.query}", status=status)

    with MockEndpoint(echo) as server:
        url = server.url.replace("//", "//admin:hunter2@") + "?key=hunter3"
        errors = ask(url, api_key_env="KEY", retries=0) + ask(url, retries=0)
    assert server.requests[0].query == {"key": "hunter3"}
    login = server.requests[1].headers["authorization"].removeprefix("Basic ")
    for error in errors:
        assert server.url in str(error)
        assert "hunter" not in str(error)
        assert login not in str(error)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"base_url": "admin:hunter2@127.0.0.1/v1"}, "not a web address"),
        ({"base_url": "http://127.0.0.1/v1", "api_key_env": "UNSET_KEY"}, "UNSET_KEY is not set"),
    ],
)
def test_a_wrong_setting_is_refused_before_any_call(options, message):
    with pytest.raises(CannotEvaluate, match=message) as refused:
        ChatClient(**options)
    assert "hunter2" not in str(refused.value)
