import pytest

from eval_assets.targets import CannotStart
from eval_assets.telemetry.secrets import read_secret, redact
from tests.targets.conftest import ask, cases

KEY = "k3y/with+Signs=0123"


@pytest.mark.parametrize(
    "name",
    [
        "OPENAI_API_KEY",
        "GH_TOKEN",
        "PGPASSWORD",
        "AWS_SECRET_ACCESS_KEY",
        "SLACK_WEBHOOK_URL",
        "SENTRY_DSN",
        "my_apikey",
    ],
)
def test_values_of_secret_variables_go(monkeypatch, name):
    monkeypatch.setenv(name, KEY + "\n")
    assert redact(f"{KEY}, k3y%2Fwith%2BSigns%3D0123") == "[redacted], [redacted]"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("MAX_TOKENS", "1000000"),
        ("TOKENIZERS_PARALLELISM", "disabled"),
        ("SSH_AUTH_SOCK", "/run/agent"),
        ("OLDPWD", "/home/app"),
        ("MONKEY", "capuchin"),
        ("API_KEY", "x"),
        ("POSTGRES_PASSWORD", "postgres"),
    ],
)
def test_other_variables_stay(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    assert redact(value) == value


def test_a_variable_read_as_a_secret_is_one(monkeypatch):
    monkeypatch.setenv("GATEWAY", KEY)
    assert redact(read_secret("GATEWAY")) == "[redacted]"


def test_a_password_inside_a_variable_goes_too(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgresql://app:hunter%402@db/leads")
    assert redact("wrong password hunter@2") == "wrong password [redacted]"


@pytest.mark.parametrize(
    "text",
    [
        "postgresql://app:hunter2@db:5432/leads",
        "postgresql://app:p@hunter2@db/leads",
        "postgresql://app:p/hunter2@db/leads",
        "redis://:hunter2@cache",
        "https://hunter2@git.example/repo",
        "host=db password=hunter2 user=app",
        "password='two hunter2'",
        "Server=db;Pwd={a;hunter2};",
        "https://api.example/v1?key=hunter2&page=2",
        "{'Authorization': 'Bearer hunter2.abc-def'}",
        '{"api_key": "hunter2"}',
        "Authorization: Bearer abcdefgh",
        "Authorization: Basic hunter2==",
        "https://hooks.slack.com/services/T0/B0/hunter2",
        "Incorrect key sk-proj-hunter2hunter2hunter2",
    ],
)
def test_credentials_go_by_their_shape(text):
    assert "hunter2" not in redact(text) and "abcdefgh" not in redact(text)
    assert redact(redact(text)) == redact(text)


@pytest.mark.parametrize(
    "text",
    [
        "a bearer token is missing",
        "cannot reach http://127.0.0.1:8000/users/a@b.example",
        "max_tokens=100, task-list-of-considerable-length-here",
    ],
)
def test_ordinary_text_stays(text):
    assert redact(text) == text


LEAKING = """
    import os
    from types import SimpleNamespace
    KEY = os.environ["SHOP_KEY"]
    def fail(): raise OSError("x" * 1980 + KEY)
    def die(): print(KEY, "x" * 590); os._exit(1)
    def answer(q): return eval(q)
"""


def test_errors_and_outputs_hold_no_secret(opened, monkeypatch):
    monkeypatch.setenv("SHOP_KEY", KEY)
    batch = cases("fail()", "die()", "SimpleNamespace(output={KEY: [KEY, 1]}, context=[KEY])")
    with opened(LEAKING) as target:
        replies = target.call(batch, None)
    assert KEY[:5] not in repr(replies) and KEY[-5:] not in repr(replies)
    assert replies[2].response.output == {"[redacted]": ["[redacted]", 1]}
    with pytest.raises(CannotStart, match="redacted"), opened(LEAKING + "\n    int(KEY)"):
        pass


def test_redaction_never_turns_a_leak_into_a_pass(opened, monkeypatch):
    monkeypatch.setenv("SHOP_KEY", KEY)
    with opened(LEAKING) as target:
        for phrase in (KEY, "K3Y/"):
            [reply] = ask(target, "KEY", expect={"must_not_contain": [phrase]})
            assert "which the case forbids" in reply


def test_redaction_leaves_the_rest_of_an_output_to_be_graded(opened, monkeypatch):
    monkeypatch.setenv("SHOP_KEY", "products")
    with opened(LEAKING) as target:
        text = "Our products connect with password=example"
        assert ask(target, repr(text)) == [text]
